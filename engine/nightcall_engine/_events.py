"""What a move tells the room. Events are public; secrets leave only through `_secrets`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from nightcall_engine._commands import Choice, Seat

Cause: TypeAlias = Literal["night", "vote", "left", "first-victim", "shot", "heartbreak"]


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
class Spared(Event):
    """Voted out, but stays in with their card shown and no vote."""

    seat: Seat
    role: str


class Growled(Event):
    """It carries no seat, since whose neighbour is a villain is for the table to work out."""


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
    late: bool = False  # made in the night's second round


@dataclass(frozen=True)
class Effect:
    """What deeds came to. Secret until the game is over."""

    round: int
    seats: tuple[Seat, ...]  # who did it
    action: str
    targets: tuple[Choice, ...]


@dataclass(frozen=True)
class Attack:
    """By the villains."""

    round: int
    seat: Seat
    survived: bool


@dataclass(frozen=True)
class GameOver(Event):
    outcome: str
    winners: tuple[Seat, ...]
    roles: tuple[str | None, ...]  # as held at the end; None for a real card never shown
    centre: tuple[str, ...]
    right_hunches: tuple[int, ...]  # by seat
