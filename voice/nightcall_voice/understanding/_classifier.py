"""Linear classifiers on the words and letters of a line, fitted by `script/train_intents.py`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._masking import PLAYER, Masked

NONE = "none"
WEIGHTS_FILE = "intents.npz"
WEIGHT_STEP = 0.5  # weights are stored as small whole numbers of this

_LETTERS_SPACED, _LETTERS_UNSPACED = (3, 4, 5), (1, 2, 3, 4)
_NEAR_WORDS, _NEAR_LETTERS = 4, 8


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    rows: dict[str, int]  # from a feature to its row of weights
    weights: NDArray[np.int8]
    biases: NDArray[np.float32]

    def scores(self, features: dict[str, float]) -> NDArray[np.float64]:
        known = [feature for feature in features if feature in self.rows]
        values = np.array([features[feature] for feature in known])
        rows = self.weights[[self.rows[feature] for feature in known]]
        return np.asarray(values @ rows * WEIGHT_STEP + self.biases, np.float64)

    def probabilities(self, features: dict[str, float]) -> dict[str, float]:
        return dict(zip(self.labels, softmax(self.scores(features)).tolist(), strict=True))


def softmax(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum(), np.float64)


@cache
def classifier(pack: Pack, name: str) -> Classifier:
    """One for each situation, and `subject`, which says whom a line with several names is about."""
    with np.load(pack.folder / WEIGHTS_FILE) as file:
        labels, features = (_texts(file[f"{name}.{part}"]) for part in ("labels", "features"))
        rows = {feature: row for row, feature in enumerate(features)}
        return Classifier(labels, rows, file[f"{name}.weights"], file[f"{name}.biases"])


@cache
def everyday_words(pack: Pack) -> frozenset[str]:
    """From the example lines, which hold no names. With no spaces, runs of three letters."""
    with np.load(pack.folder / WEIGHTS_FILE) as file:
        return frozenset(_texts(file["words"]))


def _texts(stored: NDArray[np.uint8]) -> list[str]:
    return stored.tobytes().decode().split("\n")


def wording_features(pack: Pack, line: Masked) -> dict[str, float]:
    """Words and pairs of words, and runs of letters. Each of the two groups has unit length."""
    words = ["^", *line.text().split(), "$"]
    facts = {"?": line.is_question, "%role": line.role, "%game": line.game}
    by_word = {*words[1:-1], *map(" ".join, pairwise(words)), *filter(facts.get, facts)}
    if pack.spaced:
        runs = {run for word in words[1:-1] for run in _runs(f"^{word}$", _LETTERS_SPACED)}
    else:
        runs = set(_runs("".join(words), _LETTERS_UNSPACED))
    return _unit(by_word) | _unit({f"~{run}" for run in runs})


def subject_features(pack: Pack, text: str) -> dict[str, float]:
    """What comes just before and after the marked player."""
    units = text.replace(PLAYER, f" {PLAYER} ").split() if pack.spaced else [*text.replace(" ", "")]
    units, reach = ["^", *units, "$"], _NEAR_WORDS if pack.spaced else _NEAR_LETTERS
    found = set[str]()
    for at in (at for at, unit in enumerate(units) if unit == PLAYER):
        sides = {"<": units[:at][::-1][:reach], ">": units[at + 1 :][:reach]}
        for side, near in sides.items():
            found |= {side + unit for unit in near}
            found |= {side + " ".join(pair) for pair in pairwise(near)}
            found |= {side * 2 + " ".join(near[:count]) for count in (1, 2, 3)}
    return _unit(found)


def _runs(text: str, lengths: tuple[int, ...]) -> Iterator[str]:
    return (text[at : at + n] for n in lengths for at in range(len(text) - n + 1))


def _unit(features: set[str]) -> dict[str, float]:
    return dict.fromkeys(features, 1 / math.sqrt(len(features) or 1))
