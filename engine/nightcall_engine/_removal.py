"""How one player goes out, and how a real card becomes known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from nightcall_engine._commands import Command, Reopen, Seat, ShowCard
from nightcall_engine._events import CardCalled, Cause, Out, Spared
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Automatic, Move, Question, State, Step


@dataclass(frozen=True)
class CallCard(Automatic):
    """Asks for a real card, unless it is already known."""

    seat: Seat

    def run(self, move: Move) -> None:
        if move.state.held[self.seat] is None:
            move.emit(CardCalled(self.seat))
            move.then(CardQuestion(self.seat))
        else:
            move.then()


@dataclass(frozen=True)
class CardQuestion(Question):
    defers_departure = True
    seat: Seat

    def answers(self, state: State) -> Sequence[Command]:
        unseen = Counter(state.setup.deck) - Counter(r for r in state.held if r is not None)
        return tuple(ShowCard(role) for role in unseen)

    def commands(self, state: State) -> Sequence[Command]:
        answers = self.answers(state)
        doubtful = (r for r in state.setup.deck if ShowCard(r) not in answers)
        return (*super().commands(state), *(Reopen(r) for r in doubtful if r != state.opening_card))

    def why_not(self, state: State, command: Command) -> RefusedError:
        if not isinstance(command, ShowCard):
            return RefusedError(Reason.NOT_NOW)
        reason = Reason.ALL_SHOWN if command.role in state.setup.deck else Reason.NOT_IN_DECK
        return RefusedError(reason, role=command.role)

    def accept(self, move: Move, command: Command) -> None:
        if not isinstance(command, Reopen):
            super().accept(move, command)
            return
        doubted = [seat for seat, role in enumerate(move.state.held) if role == command.role]
        for seat in doubted:
            move.hold(seat, None)
        move.then(*(CardQuestion(seat) for seat in (*doubted, self.seat)))

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, ShowCard)
        move.hold(self.seat, self.answer.role)
        move.then()


@dataclass(frozen=True)
class Remove(Automatic):
    seat: Seat
    cause: Cause

    def run(self, move: Move) -> None:
        state, seat = move.state, self.seat
        role = state.setup.roles[str(state.held[seat])]
        move.then()
        if self.cause == "vote" and role.survives_vote and seat not in state.spared:
            move.set(spared=state.spared | {seat})
            move.emit(Spared(seat, role.id))
            return
        move.set(
            alive=tuple(other for other in state.alive if other != seat),
            nominees=tuple(other for other in state.nominees if other != seat),
            rounds_with_an_out=state.rounds_with_an_out | {state.round},
        )
        if self.cause != "left":
            move.set(dead=(*state.dead, seat))
            if role.on_death == "shoot":
                move.set(shots_due=(*state.shots_due, seat))
        if self.cause == "vote":
            move.set(voted_out=(*state.voted_out, seat))
        reveal = state.setup.rules.get("reveal", "role")
        team = None if reveal == "none" else state.team(seat)
        move.emit(Out(seat, self.cause, role.id if reveal == "role" else None, team))


def removal(seat: Seat, cause: Cause) -> tuple[Step, ...]:
    return (CallCard(seat), Remove(seat, cause))
