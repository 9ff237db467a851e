"""A game's state, and the machinery that moves it.

The state holds an agenda of steps. The first is what the game waits for; an automatic step runs
as soon as it reaches the front. A step ends by replacing itself with whatever follows it.
Steps follow the rules alone. What is said, and who is asked first, is up to the dialogue.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from nightcall_engine._commands import Chance, Choice, Command, Confirm, EndPhase, Retract, Seat
from nightcall_engine._events import Attack, Deed, Effect, Event, GameOver
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._role import Role
from nightcall_engine._rules import Rules

if TYPE_CHECKING:
    from nightcall_engine._game import Game


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: int
    deck: Mapping[str, int]
    rules: Rules
    real_cards: bool
    roles: Mapping[str, Role]  # those in the deck

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(Counter(self.deck).elements())


@dataclass(frozen=True)
class State:
    setup: Setup
    agenda: tuple[Step, ...]
    alive: tuple[Seat, ...]
    # With real cards both start as None for every seat, and `held` fills as cards are shown.
    dealt: tuple[str | None, ...]
    held: tuple[str | None, ...]
    centre: tuple[str, ...] = ()
    order: tuple[Seat, ...] = ()  # as in `Deal`; empty in a game that began in format version 1
    round: int = 0
    night: bool = True
    late: bool = False  # the night's first round of choices is over
    leaving: tuple[Seat, ...] = ()  # have said so, and go at the next review
    left: tuple[Seat, ...] = ()
    dead: tuple[Seat, ...] = ()  # in order; those who left alive aren't among them
    voted_out: tuple[Seat, ...] = ()
    spared: frozenset[Seat] = frozenset()  # have survived a vote, and lost their own
    turned: frozenset[Seat] = frozenset()  # have joined the villains
    shots_due: tuple[Seat, ...] = ()
    witness: Seat | None = None
    opening_card: str | None = None  # it put its holder out before play, so it can't be doubted
    votes: tuple[tuple[Seat, Choice], ...] = ()  # of the last count; none after a show of hands
    nominees: tuple[Seat, ...] = ()
    accused: tuple[Seat, ...] = ()
    decided: bool = False  # the accusation was the game's last
    rounds_with_an_out: frozenset[int] = frozenset()
    deeds: tuple[Deed, ...] = ()
    effects: tuple[Effect, ...] = ()  # of the nights that are over
    attacks: tuple[Attack, ...] = ()
    result: GameOver | None = None

    @property
    def step(self) -> Step | None:
        return self.agenda[0] if self.agenda else None

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat not in self.leaving)

    @property
    def tonight(self) -> tuple[Deed, ...]:
        """This round's deeds that have an effect."""
        return tuple(
            deed
            for deed in self.deeds
            if deed.round == self.round
            and not deed.passed
            and deed.seat not in self.leaving
            and deed.choice not in self.leaving
        )

    @property
    def lacks_witness(self) -> bool:
        setup = self.setup
        return setup.real_cards and setup.game.has_witness and self.witness is None

    def team(self, seat: Seat) -> str | None:
        """None for a real card that hasn't been shown."""
        game, card = self.setup.game, self.held[seat]
        if seat in self.turned:
            return game.villains
        return game.team_of(self.setup.roles[card]) if card else None

    def dealt_to(self, role: str) -> tuple[Seat, ...]:
        return tuple(seat for seat, card in enumerate(self.dealt) if card == role)


@dataclass
class Move:
    """A command's effects so far. Dropped whole if the command is refused."""

    state: State
    events: list[Event] = field(default_factory=list)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """End the current step; `steps` come before the rest of the agenda."""
        self.set(agenda=(*steps, *self.state.agenda[1:]))

    def hold(self, seat: Seat, role: str | None) -> None:
        held = self.state.held
        self.set(held=(*held[:seat], role, *held[seat + 1 :]))


@dataclass(frozen=True)
class Step:
    # A departure waits until such a step's consequences have been played out.
    defers_departure: ClassVar[bool] = False

    def commands(self, state: State) -> Sequence[Command]:
        return ()

    def chance(self, state: State, random: Random) -> Chance | None:
        return None

    def allows(self, state: State, command: Command) -> bool:
        return command in self.commands(state)

    def why_not(self, state: State, command: Command) -> RefusedError:
        return RefusedError(Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        move.then()

    def is_moot(self, state: State) -> bool:
        return False

    def afresh(self) -> Step:
        """What this step becomes when a player leaves in the middle of it."""
        return self


class Automatic(Step):
    def run(self, move: Move) -> None:
        raise NotImplementedError


class Phase(Step):
    """A part of the game that lasts until the table moves on."""

    name: ClassVar[str]  # written to saved games

    def commands(self, state: State) -> Sequence[Command]:
        return (EndPhase(self.name),)


class Choosing(Step):
    """Several players each have something to choose, and may answer in any order."""

    def choosers(self, state: State) -> tuple[Seat, ...]:
        raise NotImplementedError

    def picks(self, state: State) -> int:
        """How many choices each of them makes."""
        return 1

    def choices(self, state: State, seat: Seat, pick: int = 0) -> tuple[Choice, ...]:
        raise NotImplementedError

    def chosen(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        raise NotImplementedError

    def waiting(self, state: State) -> tuple[Seat, ...]:
        picks = self.picks(state)
        return tuple(seat for seat in self.choosers(state) if len(self.chosen(state, seat)) < picks)


@dataclass(frozen=True)
class Question(Step):
    """An answer is recorded at once, can be replaced or retracted, and counts on `Confirm`."""

    answer: Command | None = field(default=None, kw_only=True)

    def answers(self, state: State) -> Sequence[Command]:
        raise NotImplementedError

    def settle(self, move: Move) -> None:
        raise NotImplementedError

    def commands(self, state: State) -> Sequence[Command]:
        return (*self.answers(state), *((Confirm(), Retract()) if self.answer else ()))

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, Confirm):
            self.settle(move)
        else:
            move.then(replace(self, answer=None if isinstance(command, Retract) else command))
