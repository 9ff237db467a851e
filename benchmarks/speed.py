"""Start-up, memory, reply time and processor use, of the real process on a virtual sound card.

`python -m benchmarks.speed --data FOLDER`, on an otherwise idle machine.
"""

import argparse
import math
import os
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing import kokoro
from benchmarks.hearing.clips import real_talk
from benchmarks.hearing.material import Material
from benchmarks.hearing.rooms import at_level, speech_only
from nightcall_models._catalogue import WHISPER_SIZES
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.storage._folders import models_folder
from tests.support.party import Party
from tests.support.processes import Terminal, free_port, wait_for
from tests.support.sound_card import VirtualSoundCard

_NAMES = ("Ana", "Oscar", "Carla", "David", "Minjun", "Priya", "Elena")
_AUDIBLE = 0.005


def family(terminal: Terminal) -> list[psutil.Process]:
    parent = psutil.Process(terminal.process.pid)
    return [parent, *parent.children(recursive=True)]


def share_of_a_core(terminal: Terminal, card: VirtualSoundCard, sound: Samples) -> float:
    def spent() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family(terminal))

    before, began = spent(), time.monotonic()
    card.say(sound)
    return (spent() - before) / (time.monotonic() - began)


def seconds_to_start(card: VirtualSoundCard) -> float:
    """The welcome is shown only once the microphone, recogniser and voice are all ready."""
    began = time.monotonic()
    with Terminal(env=card.env) as terminal:
        terminal.wait_for("Welcome")
        return time.monotonic() - began


def reply_seconds(party: Party, speech: Samples) -> float:
    """From the room's own recording: the last sound of the answer to the first of the reply."""
    start, lines = len(party.room), len(party.captions.lines)
    party.card.say(np.pad(speech, 1600))
    time.sleep(1.6)
    loud = np.flatnonzero(np.abs(party.room.since(start)) > _AUDIBLE)
    spoken = np.flatnonzero(np.abs(speech) > _AUDIBLE)
    ended = loud[0] + spoken[-1] - spoken[0]
    reply = loud[loud > ended + SAMPLE_RATE // 20]
    answered = len(party.captions.lines) > lines and len(reply)
    return float(reply[0] - ended) / SAMPLE_RATE if answered else math.inf


def reply_times(terminal: Terminal, party: Party, material: Material, each: int) -> list[float]:
    """Every vote is taken back by typing. No read-back repeats, so none comes from the cache."""
    times: list[float] = []
    for seat, voter in enumerate(_NAMES[:-1]):
        *spoken, typed = (*_NAMES[seat + 1 :], *_NAMES[:seat])[: each + 1]
        for name in spoken:
            wait_for(partial(is_asked, party, voter), f"{voter}'s turn")
            text = f"I vote for {name}." if len(times) % 2 else f"{name}."
            speech = at_level(speech_only(kokoro.speak(text, material.voice(len(times) // 2))), 0.1)
            times.append(seconds := reply_seconds(party, speech))
            if seconds < math.inf and f"{voter}, who" not in party.captions.lines[-1]:
                terminal.type("no\r")
                time.sleep(0.5)
        wait_for(partial(is_asked, party, voter), f"{voter}'s turn")
        terminal.type(f"{typed}\r")
    return times


def is_asked(party: Party, voter: str) -> bool:
    line = party.captions.lines[-1]
    time.sleep(0.5)  # a caption comes before its sound
    asked = line.endswith(f"{voter}?") or f"{voter}, who gets your vote?" in line
    return asked and party.is_quiet(0.8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--votes-each", type=int, choices=range(1, 6), default=5)
    parser.add_argument("--whisper", choices=WHISPER_SIZES, default="base")
    arguments = parser.parse_args()
    material, port = Material(arguments.data, "report"), free_port()
    hiss = np.random.default_rng(0).normal(0, 3e-4, 50 * SAMPLE_RATE).astype(np.float32)
    with tempfile.TemporaryDirectory() as home, VirtualSoundCard() as card:
        os.environ.update(NIGHTCALL_HOME=home, NIGHTCALL_MODELS=str(models_folder()))
        Path(home, "config.toml").write_text(f'whisper = "{arguments.whisper}"\n')
        print("Seconds to start:", [round(seconds_to_start(card), 2) for _ in range(3)])
        with Terminal("kiosk", env=card.env) as kiosk:
            kiosk.wait_for("Listening.")
            card.say(hiss[: 8 * SAMPLE_RATE])
            print(f"An idle kiosk: {share_of_a_core(kiosk, card, hiss):.1%} of a core")
        flags = ("--players", ",".join(_NAMES), "--secrets", "cards", "--display", "--port", port)
        with Terminal(*flags, env=card.env) as terminal, Party(card, port, {}) as party:
            terminal.wait_for("Welcome")
            for line in ("start one night", "yes", "yes"):
                terminal.type(f"{line}\r")
            while not party.was_told("Your card may have"):
                terminal.type("\r")
                time.sleep(0.5)
            wait_for(lambda: party.is_quiet(1), "quiet")
            talk = real_talk(material)[: 50 * SAMPLE_RATE]
            print(f"Continuous talk: {share_of_a_core(terminal, card, talk):.0%} of a core")
            terminal.type("moderator, vote now\r")
            times = reply_times(terminal, party, material, arguments.votes_each)
            median, slowest = statistics.median(times), np.percentile(times, 95, method="higher")
            print(f"{len(times)} replies: median {median:.3f} s, 95th percentile {slowest:.3f} s")
            print(*(f"{seconds:.2f}" for seconds in times))
            statuses = (Path(f"/proc/{p.pid}/status").read_text() for p in family(terminal))
            peaks = [int(status.partition("VmHWM:")[2].split()[0]) // 1000 for status in statuses]
            print(f"Peak memory: {sum(peaks)} MB, as the sum of {peaks}")


if __name__ == "__main__":
    main()
