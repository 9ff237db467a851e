"""Random games over random legal decks: `python -m benchmarks.playouts [--games N]`.

Each must end, replay to the same states, and keep every night's public shape under another deal.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from nightcall_engine._games import GAMES
from tests.support.playouts import play_out

_FIRST_SEED = 1_000_000  # clear of those that the tests use


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    each = parser.parse_args().games // len(GAMES)
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            seeds = range(_FIRST_SEED, _FIRST_SEED + each)
            outcomes = Counter(pool.map(play_out, [game] * each, seeds, chunksize=200))
            print(f"{game}: {each} passed. {dict(outcomes.most_common())}", flush=True)


if __name__ == "__main__":
    main()
