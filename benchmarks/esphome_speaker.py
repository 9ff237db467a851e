"""A game of Mafia with real cards, spoken by synthetic voices through linux-voice-assistant.

`python -m benchmarks.esphome_speaker --peers FOLDER`, on an otherwise idle machine. That program
is killed in the first night, and started again.
"""

import argparse
import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil

from nightcall_models._speech import SAMPLE_RATE
from nightcall_voice.storage._folders import models_folder
from tests.support.installing import environment_with
from tests.support.namespaces import ip
from tests.support.party import Party
from tests.support.processes import Terminal, free_port, run, wait_for
from tests.support.sound_card import VirtualSoundCard
from tests.support.voices import speak

_CARDS = {"Ana": "nurse", "Oscar": "mafia", "Carla": "citizen", "David": "police officer"}
_NAME = f"({'|'.join(_CARDS)})"
_ANSWERS = {
    "Welcome": "Start mafia.",
    r"Ready\?|Say yes": "Yes.",
    "To accuse someone|to talk|Talk for": "I nominate Oscar.",
    "is nominated|stands accused|When you've finished|Anyone else": "Moderator, vote now.",
    rf"^{_NAME}, (turn your card|your card|which card)": lambda m: f"I am the {_CARDS[m[1]]}.",
    rf"{_NAME}\?$|{_NAME}, who gets": lambda m: (
        f"I vote for {'Ana' if 'Oscar' in m[0] else 'Oscar'}."
    ),
}
_FLAGS = "--name test --host 127.0.0.1 --network-interface lo --disable-peripheral-api"
_PORT, _AUDIBLE = 6053, 0.005


class TimedParty(Party):
    """Times each reply from the room's recording: a line's last sound to the next one after it."""

    def __init__(self, card: VirtualSoundCard, port: int) -> None:
        super().__init__(card, port, _ANSWERS)
        self._turns: list[tuple[str, int]] = []

    def is_quiet(self, seconds: float = 1.2) -> bool:
        """Longer than the gap between two clips, so that nobody answers over the question."""
        return super().is_quiet(seconds)

    def say(self, line: str) -> None:
        self._turns.append((line, len(self.room)))
        super().say(line)

    def delays(self) -> Iterator[tuple[str, float]]:
        for line, start in self._turns:
            loud = np.flatnonzero(np.abs(self.room.since(start)) > _AUDIBLE)
            spoken = np.flatnonzero(np.abs(speak(line)) > _AUDIBLE)
            ended = loud[0] + spoken[-1] - spoken[0]
            yield line, float(loud[loud > ended + SAMPLE_RATE // 10][0] - ended) / SAMPLE_RATE


@contextlib.contextmanager
def speaker(folder: Path, card: VirtualSoundCard) -> Iterator[None]:
    command = [folder / "env/bin/python", "-m", "linux_voice_assistant", *_FLAGS.split()]
    env = os.environ | card.env
    with subprocess.Popen(command, cwd=folder, env=env) as process:
        try:
            sockets = psutil.Process(process.pid).net_connections
            wait_for(lambda: any(one.laddr.port == _PORT for one in sockets()), "it", 30)
            yield
        finally:
            process.kill()


def play(folder: Path) -> None:
    port, table = free_port(), ("--players", ",".join(_CARDS), "--secrets", "cards")
    flags = ("--plain", "--satellite", "esphome://127.0.0.1", "--display", "--port", port, *table)
    with VirtualSoundCard() as card, contextlib.ExitStack() as first_life:
        first_life.enter_context(speaker(folder, card))
        with Terminal(*flags), TimedParty(card, port) as party:
            party.play_until("Police, wake up")
            first_life.close()
            killed = time.monotonic()
            wait_for(lambda: party.was_told("Paused"), "a pause")
            print(f"Paused {time.monotonic() - killed:.1f} s after the kill.")
            with speaker(folder, card):
                listening = time.monotonic()
                wait_for(lambda: party.was_told("lost my sound"), "the sound")
                print(f"Going on {time.monotonic() - listening:.1f} s after its return.")
                party.play_until("The town wins")
    assert '"outcome": "town"' in run("history", "--json").stdout
    delays = list(party.delays())
    print(*(f"{seconds:.2f} s  {line}" for line, seconds in delays), sep="\n")
    print(f"{len(delays)} replies: median {statistics.median(s for _, s in delays):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True)
    parser.add_argument("--installed", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.installed:
        ip("link set lo up")
        os.environ["NIGHTCALL_MODELS"] = str(models_folder())
        os.environ["NIGHTCALL_HOME"] = str(arguments.installed / "nightcall")
        play(arguments.installed)
        return
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "speaker")
        shutil.copytree(arguments.peers / "linux-voice-assistant", folder)
        environment_with(folder, "--requirements", "pyproject.toml")
        # It advertises itself by mDNS, so the game is played where there is only loopback.
        isolated = ("unshare", "--net", "--map-root-user", sys.executable, "-m", __spec__.name)
        sys.exit(subprocess.call([*isolated, *sys.argv[1:], "--installed", folder]))


if __name__ == "__main__":
    main()
