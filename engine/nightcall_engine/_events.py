"""What a move tells the room. Events are public; secrets leave only through `_secrets`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from nightcall_engine._commands import Choice, Seat

Cause: TypeAlias = Literal["night", "vote", "left", "first-victim"]


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class NightFell(Event):
    round: int


@dataclass(frozen=True)
class DayBroke(Event):
    round: int


class QuietNight(Event):
    """Nobody died, though someone could have. It carries no reason, so none can be told."""


@dataclass(frozen=True)
class Out(Event):
    seat: Seat
    cause: Cause
    role: str | None
    team: str | None


@dataclass(frozen=True)
class CardCalled(Event):
    """A real card is about to be turned over."""

    seat: Seat


@dataclass(frozen=True)
class WitnessNamed(Event):
    seat: Seat


@dataclass(frozen=True)
class Tied(Event):
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class LotDrawn(Event):
    seat: Seat


@dataclass(frozen=True)
class Verdict(Event):
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Cleared(Event):
    """Accused, and not the murderer."""

    seat: Seat


@dataclass(frozen=True)
class Deed:
    """One night answer. Secret until the game is over."""

    round: int
    seat: Seat
    action: str
    choice: Choice
    passed: bool
    pick: int = 0


@dataclass(frozen=True)
class Attack:
    round: int
    seat: Seat
    survived: bool


@dataclass(frozen=True)
class GameOver(Event):
    outcome: str
    winners: tuple[Seat, ...]
    roles: tuple[str | None, ...]  # as held at the end; None for a real card never shown
    centre: tuple[str, ...]
    deeds: tuple[Deed, ...]
    attacks: tuple[Attack, ...]
    right_hunches: tuple[int, ...]  # by seat
