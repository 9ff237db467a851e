"""A change that a table asks for in its deck."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Adjustment:
    """ "Two mafia" sets a count, "another nurse" adds to one, and "add a witch" includes her."""

    role: str
    count: int
    how: Literal["set", "add", "include"] = "set"
