"""Plain types for audio, for the phrases to listen for, and for what comes back."""

from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000  # what every recogniser takes

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1
Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class Phrase(Generic[Meaning]):
    text: str
    meaning: Meaning


@dataclass(frozen=True)
class Hypothesis:
    text: str
    confidence: float  # from 0 to 1, on the recogniser's own scale


class ModelError(Exception):
    """A model or voice can't be had or used. The message is for the host."""
