"""Plain types for audio, and the interface that every recogniser has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000  # what every recogniser takes
LONGEST_SECONDS = 12.0  # of one clip

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1
Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class Phrase(Generic[Meaning]):
    text: str
    meaning: Meaning


@dataclass(frozen=True)
class Context:
    """What is likely to be said. Each recogniser uses the parts that it can."""

    hint: str = ""  # text in the style of what is expected
    grammar: tuple[str, ...] | None = None  # the phrases to listen for; None for any words
    names: tuple[str, ...] = ()


class Recognition(Protocol):
    """One clip, as a recogniser heard it. Scores are log probabilities."""

    @property
    def transcript(self) -> str: ...

    @property
    def transcript_score(self) -> float: ...

    def scores(self, phrases: Sequence[str]) -> list[float]: ...

    def without_hint(self) -> "Recognition": ...


class Recogniser(Protocol):
    def recognise(self, samples: Samples, context: Context) -> Recognition: ...


class ModelError(Exception):
    """A model or voice can't be had or used. The message is for the host."""
