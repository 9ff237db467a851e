"""Everything that can be put to a game. A game is the list of those it accepted.

Class and field names are written to saved games, so they never change.
"""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Seat: TypeAlias = int
Choice: TypeAlias = Seat | Literal["nobody", "centre"]
NOBODY: Final = "nobody"
CENTRE: Final = "centre"


@dataclass(frozen=True)
class Command:
    pass


class Chance(Command):
    """Drawn by the caller and recorded, so that replay needs no random numbers."""


@dataclass(frozen=True)
class Deal(Chance):
    cards: tuple[str, ...]  # one for each seat, then the centre
    order: tuple[Seat, ...] = ()  # the seats, shuffled; it numbers the holders of each role


@dataclass(frozen=True)
class Draw(Chance):
    seat: Seat


@dataclass(frozen=True)
class EndPhase(Command):
    """The table moves on from a part of the game that the rules name, such as the night."""

    phase: str


class Confirm(Command):
    """The table lets an answer, an agreement or a count stand."""


class Retract(Command):
    """The answer that was waiting to be confirmed is wrong."""


class Abandon(Command):
    pass


@dataclass(frozen=True)
class Choose(Command):
    """A private choice, at night or in a secret ballot. It replaces the seat's earlier one."""

    seat: Seat
    choice: Choice
    pick: int = 0  # from 0, where everyone makes several; the seat's later picks are dropped


@dataclass(frozen=True)
class Remind(Command):
    seat: Seat


class PublicInput(Command):
    """Something that the whole table heard, which is what undo can take back."""


@dataclass(frozen=True)
class Nominate(PublicInput):
    seat: Seat


@dataclass(frozen=True)
class Withdraw(PublicInput):
    seat: Seat


class Extend(PublicInput):
    """One more minute of discussion."""


class CallVote(PublicInput):
    """Stop talking early."""


class Agree(PublicInput):
    """Accuse the latest nominee without a vote."""


class Object(PublicInput):
    pass


@dataclass(frozen=True)
class Vote(PublicInput):
    seat: Seat
    choice: Choice


@dataclass(frozen=True)
class Revote(PublicInput):
    """Takes this seat's vote away, to be cast again."""

    seat: Seat


@dataclass(frozen=True)
class ShowOfHands(PublicInput):
    """The table counted for itself. These seats, in order, had the most votes."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class ShakeHands(PublicInput):
    first: Seat
    second: Seat


@dataclass(frozen=True)
class Report(PublicInput):
    """With real cards, who the table says is out."""

    choice: Choice


@dataclass(frozen=True)
class Shoot(PublicInput):
    """A dying player's last shot."""

    choice: Choice


@dataclass(frozen=True)
class ShowCard(PublicInput):
    role: str


@dataclass(frozen=True)
class Reopen(PublicInput):
    """Ask again everyone who showed this role, because there can't be so many."""

    role: str


@dataclass(frozen=True)
class Leave(PublicInput):
    seat: Seat
