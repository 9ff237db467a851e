"""The deal and the night, for both kinds of table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from nightcall_engine._commands import Chance, Choice, Choose, Command, Deal, Seat, Shuffle
from nightcall_engine._events import DayBroke, Deed, NightFell
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Automatic, Move, Question, State, Step


class Dealing(Step):
    def commands(self, state: State) -> Sequence[Command]:
        return ()

    def chance(self, state: State, random: Random) -> Chance:
        cards = state.setup.cards
        return Deal(tuple(random.sample(cards, len(cards))))

    def allows(self, state: State, command: Command) -> bool:
        return isinstance(command, Deal) and Counter(command.cards) == Counter(state.setup.deck)

    def accept(self, move: Move, command: Command) -> None:
        assert isinstance(command, Deal)
        seats = move.state.setup.seats
        hands = command.cards[:seats]
        move.set(dealt=hands, held=hands, centre=command.cards[seats:])
        move.then()


class DealingByHand(Step):
    """The players shuffle and deal real cards."""


class Nightfall(Automatic):
    def run(self, move: Move) -> None:
        move.set(round=move.state.round + 1, night=True, nominees=(), accused=())
        move.emit(NightFell(move.state.round))
        move.then(*move.state.setup.game.night(move.state), Dawn())


class Dawn(Automatic):
    def run(self, move: Move) -> None:
        move.set(night=False)
        move.emit(DayBroke(move.state.round))
        move.then(*move.state.setup.game.dawn(move))


@dataclass(frozen=True)
class Narration(Step):
    """A timed passage of the night, told whether or not anyone holds its role."""

    passage: str
    number: int = 0  # tells apart cards of one role, or says how many victims to pick


@dataclass(frozen=True)
class MenuQuestion(Question):
    """Answered in private from choices under freshly shuffled numbers."""

    private = True
    seat: Seat
    menu: tuple[Choice, ...] = field(default=(), kw_only=True)

    def choices(self, state: State) -> tuple[Choice, ...]:
        raise NotImplementedError

    def chance(self, state: State, random: Random) -> Chance | None:
        if self.menu:
            return None
        choices = self.choices(state)
        return Shuffle(tuple(random.sample(choices, len(choices))))

    def answers(self, state: State) -> Sequence[Command]:
        return tuple(Choose(choice) for choice in self.menu)

    def allows(self, state: State, command: Command) -> bool:
        if isinstance(command, Shuffle):
            return not self.menu and Counter(command.menu) == Counter(self.choices(state))
        return super().allows(state, command)

    def why_not(self, state: State, command: Command) -> RefusedError:
        return RefusedError(Reason.NOT_A_CHOICE if isinstance(command, Choose) else Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, Shuffle):
            move.then(replace(self, menu=command.menu))
        else:
            super().accept(move, command)


@dataclass(frozen=True)
class NightQuestion(MenuQuestion):
    index: int = 0

    def choices(self, state: State) -> tuple[Choice, ...]:
        picked = {d.choice for d in state.deeds if (d.round, d.seat) == (state.round, self.seat)}
        return tuple(c for c in state.setup.game.night_choices(state, self.seat) if c not in picked)

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, Choose)
        state, game, choice = move.state, move.state.setup.game, self.answer.choice
        passed = game.is_pass(state, self.seat, choice)
        deed = Deed(state.round, self.seat, game.action(state, self.seat), choice, passed)
        move.set(deeds=(*state.deeds, deed))
        move.then()

    def is_moot(self, state: State) -> bool:
        return self.seat not in state.present


@dataclass(frozen=True)
class PrivateLook(Step):
    """A step of its own, so that a game resumed here shows the card again."""

    private = True
    seat: Seat

    def is_moot(self, state: State) -> bool:
        return self.seat not in state.present


class SeeRole(PrivateLook):
    pass


class SeeResult(PrivateLook):
    pass


def dealing_roll_call(seats: int) -> tuple[Step, ...]:
    return (Narration("deal"), *(SeeRole(seat) for seat in range(seats)))


def roll_call(state: State, questions: int = 1) -> tuple[Step, ...]:
    return tuple(
        step
        for seat in state.alive
        for step in (*(NightQuestion(seat, index) for index in range(questions)), SeeResult(seat))
    )
