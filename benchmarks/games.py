"""Spoken games in babble, and taking names: `python -m benchmarks.games --data FOLDER`."""

import argparse
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import acoustics, listening, trials
from benchmarks.material import Material, expecting, voices
from nightcall_models._speech import Samples
from nightcall_prompts._pack import load_pack
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._loop import Parts, Runtime
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._voice_service import SPEECH_LEVEL, VoiceChoice
from nightcall_voice.simulation._minds import Minds
from nightcall_voice.simulation._players import Players
from nightcall_voice.simulation._room import SimulatedRoom
from nightcall_voice.understanding._intent import Intent

_GAMES = (("mafia", 5), ("one-night", 4), ("murderer", 5))
_LONGEST_SECONDS = 2400


def play(
    material: Material,
    speech: Speech,
    minds: Minds,
    options: Options,
    noise: Samples | None,
    until: Callable[[list[tuple[float, str]]], bool],
) -> list[tuple[float, str]]:
    """It gives back what the moderator said, and when."""
    room, said = SimulatedRoom(noise=noise), list[tuple[float, str]]()

    def tell(who: str, text: str) -> None:
        said.extend([(room.now, text)] * (who == "moderator"))

    with closing(Hearing(listening.systems("en")["whisper"], print)) as hearing:
        hearing.open()
        players = Players(minds, room, speech, voices("en", material.half), tell)
        runtime = Runtime(Moderator(options), Parts(room, hearing, speech), [players])
        runtime.run(until=lambda: until(said) or room.now > _LONGEST_SECONDS)
    return said


def noisy_game(material: Material, seed: int) -> Counter[str]:
    babble = acoustics.noise_of("babble", material.data) * np.float32(
        SPEECH_LEVEL * 10 ** (-10 / 20)
    )
    game, seats = _GAMES[seed % len(_GAMES)]
    minds = Minds(load_pack("en"), game, material.roster(Random(seed), seats), Random(seed))
    options = Options(players=minds.cast, seed=seed)
    with closing(Speech(VoiceChoice("en"), print)) as speech:
        play(material, speech, minds, options, babble, lambda _: bool(minds.ended))
    finished = minds.ended is not None and minds.ended.outcome != "abandoned"
    return Counter(games=1, finished=int(finished), **vars(minds.score))


def noisy_games(material: Material, count: int) -> None:
    os.environ.update(OMP_NUM_THREADS="1")  # a game to each core
    total = Counter[str]()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for score in pool.map(partial(noisy_game, material), range(count)):
            total.update(score)
            print(dict(total), flush=True)


def taking_names(material: Material, speech: Speech, count: int) -> None:
    chosen = listening.systems("en")["whisper"]
    for seed in range(count):
        minds = Minds(load_pack("en"), "mafia", material.roster(Random(seed), 8), Random(seed))
        said = play(
            material, speech, minds, Options(), None, lambda s: any("anyone" in t for _, t in s)
        )
        began = next(at for at, text in said if text.startswith("I'll take your names"))
        recognised, nicknames = 0, load_pack("en").words["nickname"]
        for seat, taken in enumerate(minds.names):
            spoken = material.speak(f"{taken if taken in nicknames else minds.cast[seat]}.", seat)
            clip = acoustics.staged(spoken, acoustics.QUIET, material.data, seat)
            found = trials.commands_in(trials.hear(chosen, clip, expecting("vote", minds.names)))
            recognised += trials.mark(found, Intent("vote", seat))["right"]
        pairs = ", ".join(map("=".join, zip(minds.cast, minds.names, strict=False)))
        print(
            f"{said[-1][0] - began:.0f} s, {recognised} of 8 recognised afterwards: {pairs}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=("tune", "report"), default="report")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rosters", type=int, default=6)
    arguments = parser.parse_args()
    material = Material(arguments.data, arguments.half)
    with closing(Speech(VoiceChoice("en"), print)) as speech:
        taking_names(material, speech, arguments.rosters)
    noisy_games(material, arguments.games)


if __name__ == "__main__":
    main()
