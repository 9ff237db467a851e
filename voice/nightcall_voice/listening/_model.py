"""Turns features into probabilities. `python -m benchmarks.hearing fit` makes its weights."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nightcall_voice.listening._features import Hypothesis

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Model:
    """A linear score and one small hidden layer, shared by every hypothesis."""

    features: list[str]
    linear: Array  # one weight for each feature, and then the bias; so too in `hidden`
    hidden: Array
    output: Array

    def probabilities(self, hypotheses: list[Hypothesis]) -> list[float]:
        """What they leave over is the probability of "none of these", whose score is zero."""
        rows = [[*(one.features[name] for name in self.features), 1.0] for one in hypotheses]
        x = np.array(rows).reshape(-1, len(self.linear))
        scores = x @ self.linear + np.tanh(x @ self.hidden) @ self.output
        return [float(p) for p in np.exp(scores - np.logaddexp.reduce([0.0, *scores]))]


@cache
def load_model() -> Model:
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    return Model(stored.pop("features"), **{name: np.array(v) for name, v in stored.items()})
