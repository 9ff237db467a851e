"""How players go out, how real cards become known, and how a game ends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from nightcall_engine._commands import NOBODY, Command, Reopen, Report, Seat, ShowCard
from nightcall_engine._events import CardCalled, Cause, GameOver, Out, QuietNight, WitnessNamed
from nightcall_engine._game import ABANDONED, SUSPECT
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
        # The first victim's card made them the witness, and nights have been played on that.
        doubtful = (r for r in state.setup.deck if ShowCard(r) not in answers)
        return (*super().commands(state), *(Reopen(r) for r in doubtful if r != "first-victim"))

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
class ReportQuestion(Question):
    """With real cards, the table says who is out."""

    defers_departure = True
    cause: Cause
    may_be_nobody: bool = False
    role: str | None = None  # where the rules tell what the card must be
    index: int = 0

    def answers(self, state: State) -> Sequence[Command]:
        nobody = (Report(NOBODY),) if self.may_be_nobody else ()
        return (*(Report(seat) for seat in state.alive), *nobody)

    def why_not(self, state: State, command: Command) -> RefusedError:
        match command:
            case Report(int(seat)):
                return RefusedError(Reason.PLAYER_OUT, seat=seat)
            case Report() if self.cause == "night":
                return RefusedError(Reason.MUST_KILL)
        return RefusedError(Reason.NOT_A_CHOICE if isinstance(command, Report) else Reason.NOT_NOW)

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, Report)
        seat = self.answer.choice
        if not isinstance(seat, int):
            if not self.index:
                move.emit(QuietNight())
            move.then()
            return
        if self.role and move.state.held[seat] is None:
            move.hold(seat, self.role)
        witness = (NameWitness(seat),) if self.cause == "first-victim" else ()
        move.then(*removal(seat, self.cause), *witness)


@dataclass(frozen=True)
class Remove(Automatic):
    seat: Seat
    cause: Cause

    def run(self, move: Move) -> None:
        state, role = move.state, move.state.held[self.seat]
        assert role is not None
        reveal = state.setup.rules.get("reveal", "role")
        team = None if reveal == "none" else state.setup.game.teams[role]
        move.set(
            alive=tuple(seat for seat in state.alive if seat != self.seat),
            nominees=tuple(seat for seat in state.nominees if seat != self.seat),
            rounds_with_an_out=state.rounds_with_an_out | {state.round},
        )
        move.emit(Out(self.seat, self.cause, role if reveal == "role" else None, team))
        move.then()


def removal(seat: Seat, cause: Cause) -> tuple[Step, ...]:
    return (CallCard(seat), Remove(seat, cause))


@dataclass(frozen=True)
class NameWitness(Automatic):
    seat: Seat

    def run(self, move: Move) -> None:
        move.set(witness=self.seat)
        move.emit(WitnessNamed(self.seat))
        move.then()


class Review(Automatic):
    """Lets leavers go, then ends the game if it is decided."""

    def run(self, move: Move) -> None:
        state, game = move.state, move.state.setup.game
        if state.leaving:
            move.set(leaving=(), left=(*state.left, *state.leaving))
            living = (seat for seat in state.leaving if seat in state.alive)
            move.then(*(step for seat in living for step in removal(seat, "left")), self)
        elif (outcome := game.outcome(state)) == ABANDONED:
            end_game(move, ABANDONED)
        elif outcome:
            move.set(agenda=(*(CallCard(seat) for seat in range(state.setup.seats)), Finish()))
        elif (steps := game.cut_short(state)) is not None:
            move.set(agenda=steps)
        else:
            move.then()
            replace_witness(move)


class Finish(Automatic):
    def run(self, move: Move) -> None:
        # Judged again: the last cards shown may have corrected earlier ones. If that undoes the
        # win, every card is now face up and there is no game to go back to.
        end_game(move, move.state.setup.game.outcome(move.state) or ABANDONED)


def replace_witness(move: Move) -> None:
    state = move.state
    if state.witness not in state.left or not state.setup.game.needs_witness(state):
        return
    gone = (*state.alive, *state.left, *state.leaving)
    if dead := [seat for seat in range(state.setup.seats) if seat not in gone]:
        move.set(witness=dead[0])
        move.emit(WitnessNamed(dead[0]))
    else:
        end_game(move, ABANDONED)


def end_game(move: Move, outcome: str) -> None:
    state, game = move.state, move.state.setup.game
    winners = tuple(
        seat
        for seat, role in enumerate(state.held)
        if role and outcome in ("everyone", game.teams[role])
        if seat not in (*state.left, *state.leaving)
    )
    villains = state.dealt_to(game.villain)
    right = Counter(
        deed.seat
        for deed in state.deeds
        if deed.action == SUSPECT and deed.choice in villains and deed.seat not in villains
    )
    hunches = tuple(right[seat] for seat in range(state.setup.seats))
    result = GameOver(
        outcome, winners, state.held, state.centre, state.deeds, state.attacks, hunches
    )
    move.set(agenda=(), result=result)
    move.emit(result)
