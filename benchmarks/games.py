"""Spoken games in babble: `python -m benchmarks.games --data FOLDER`."""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.hearing import rooms
from benchmarks.hearing.clips import recognisers
from benchmarks.hearing.material import Material
from benchmarks.hearing.table_talk import quick_voices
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

_GAMES = (("mafia", 5), ("one-night", 4), ("murderer", 5))
_LONGEST_SECONDS = 2400


def noisy_game(material: Material, seed: int) -> Counter[str]:
    babble = rooms.noise_of("babble", material.data, material.half)
    room = SimulatedRoom(noise=babble * np.float32(SPEECH_LEVEL * 10 ** (-10 / 20)))
    game, seats = _GAMES[seed % len(_GAMES)]
    minds = Minds(load_pack("en"), game, material.roster(Random(seed), seats), Random(seed))
    moderator = Moderator(Options(players=minds.cast, seed=seed, by_role=True))
    with (
        closing(Speech(VoiceChoice("en"), print)) as speech,
        closing(Hearing(recognisers(), print)) as hearing,
    ):
        hearing.open()
        players = Players(minds, room, speech, quick_voices(), lambda who, text: None)
        runtime = Runtime(moderator, Parts(room, hearing, speech), [players])
        runtime.run(until=lambda: bool(minds.ended) or room.now > _LONGEST_SECONDS)
    finished = minds.ended is not None and minds.ended.outcome != "abandoned"
    return Counter(games=1, finished=int(finished), **vars(minds.score))


def noisy_games(material: Material, count: int) -> None:
    os.environ.update(OMP_NUM_THREADS="1")  # a game to each core
    total = Counter[str]()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for score in pool.map(partial(noisy_game, material), range(count)):
            total.update(score)
            print(dict(total), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=("fit", "report"), default="report")
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    material = Material(arguments.data, arguments.half)
    noisy_games(material, arguments.games)


if __name__ == "__main__":
    main()
