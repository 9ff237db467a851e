"""One kiosk for a long time: `python -m benchmarks.soak --data FOLDER`.

One runtime, moderator and journal, with the real workers, on the sample-driven clock. Each round
is a batch of typed games, then a stretch of sound: a quiet room, talk, and a spoken command.
"""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import psutil
import soxr

from benchmarks.hearing import kokoro
from benchmarks.hearing.clips import real_talk, recognisers
from benchmarks.hearing.material import Material
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import PLAYBACK_RATE, Block, Playing
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._loop import Parts, Runtime
from nightcall_voice.runtime._speech import Speech, Ticket
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.runtime._voice_service import Render, VoiceChoice
from nightcall_voice.simulation._room import SimulatedRoom
from nightcall_voice.storage._journal import Journal
from nightcall_voice.understanding._intent import Intent

_ROUNDS, _WARM_UP_ROUNDS = 10, 2
_TALK_SECONDS = 40


class Cafe(SimulatedRoom):
    """While games are typed, nothing is spoken or heard."""

    typing = True

    def play(self, samples: Samples, playing: Playing) -> None:
        if not self.typing:
            super().play(samples, playing)

    def wait(self) -> list[Block]:
        blocks = super().wait()
        return [] if self.typing else blocks


class CafeVoice(Speech):
    def __init__(self, room: Cafe) -> None:
        super().__init__(VoiceChoice("en"), print)
        self._room = room

    def request(self, text: str, speed: float) -> Ticket:
        if not self._room.typing:
            return super().request(text, speed)
        return Ticket(Render(text, speed, VoiceChoice("en")), False, np.zeros(0, np.float32))


class Typist(View):
    def __init__(self, material: Material, room: Cafe) -> None:
        self._material, self._room, self._random = material, room, Random(0)
        self._games = cycle(("mafia", "one night", "murderer"))
        self.finished = self.lines = 0

    def cue(self, cue: cues.Cue) -> None:
        self.finished += isinstance(cue, cues.Ended)
        self.lines += isinstance(cue, cues.Say)

    def tick(self, status: Status) -> list[str | Intent]:
        if not self._room.typing or status.listen is None or status.listen.is_hold:
            return []
        if status.listen.question != "lobby":
            return [status.listen.onward]
        return [
            f"start {next(self._games)} with {', '.join(self._material.roster(self._random, 4))}"
        ]


def usage() -> tuple[int, int, int]:
    processes = [psutil.Process(), *psutil.Process().children()]
    rows = [(p.memory_info().rss // 10**6, p.num_threads(), p.num_fds()) for p in processes]
    megabytes, threads, files = map(sum, zip(*rows, strict=True))
    return megabytes, threads, files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--hours", type=float, default=2)
    arguments = parser.parse_args()
    material, room, readings = Material(arguments.data, "report"), Cafe(), []
    typist, talk = Typist(material, room), real_talk(material)
    call = soxr.resample(
        kokoro.speak("Moderator, help.", material.voice(0)), SAMPLE_RATE, PLAYBACK_RATE
    )

    def script() -> Iterator[None]:
        for number in range(_ROUNDS):
            room.typing = True
            while typist.finished < arguments.games * (number + 1) / _ROUNDS:
                yield
            room.typing, until = False, room.now + 3600 * arguments.hours / _ROUNDS
            part = talk[number * _TALK_SECONDS * SAMPLE_RATE :][: _TALK_SECONDS * SAMPLE_RATE]
            for sound in (soxr.resample(part, SAMPLE_RATE, PLAYBACK_RATE), 0 * call, call):
                room.speak(sound)
            while room.now < until:
                yield
            readings.append(usage())
            print(f"{typist.finished} games: MB, threads, files = {readings[-1]}", flush=True)

    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Journal(Path(folder), print)) as journal,
        closing(Hearing(recognisers(), print)) as hearing,
        closing(CafeVoice(room)) as speech,
    ):
        options = Options(kiosk=True, real_cards=True, has_screen=False, pace=0.001)
        steps = script()
        runtime = Runtime(Moderator(options), Parts(room, hearing, speech), [typist], journal.write)
        runtime.run(until=lambda: next(steps, "done") == "done")
    growth = readings[-1][0] / readings[_WARM_UP_ROUNDS - 1][0] - 1
    print(f"{typist.lines} lines said. Memory grew {growth:.1%} after {_WARM_UP_ROUNDS} rounds.")


if __name__ == "__main__":
    main()
