"""Reports of who is out, the review that follows any exit, and how a game ends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nightcall_engine._chain import next_in_chain
from nightcall_engine._commands import NOBODY, Command, Report, Seat
from nightcall_engine._events import Cause, GameOver, QuietNight, WitnessNamed
from nightcall_engine._game import ABANDONED
from nightcall_engine._powers import SUSPECT
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._removal import CallCard, removal
from nightcall_engine._state import Automatic, Move, Question, State


@dataclass(frozen=True)
class ReportQuestion(Question):
    """With real cards, the table says who is out."""

    defers_departure = True
    cause: Cause
    may_be_nobody: bool = False
    role: str | None = None  # where the rules tell what the card must be
    index: int = 0
    more: int = 0  # how many others may have died too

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
        steps = list(removal(seat, self.cause))
        if self.cause == "first-victim":
            move.set(opening_card=self.role)
            steps.append(NameWitness(seat))
        if self.more:
            steps.append(replace(self, answer=None, index=self.index + 1, more=self.more - 1))
        move.then(*steps)


@dataclass(frozen=True)
class NameWitness(Automatic):
    seat: Seat

    def run(self, move: Move) -> None:
        move.set(witness=self.seat)
        move.emit(WitnessNamed(self.seat))
        move.then()


class Review(Automatic):
    """Lets leavers go and deaths chain, and only then ends the game if it is decided."""

    def run(self, move: Move) -> None:
        state, game = move.state, move.state.setup.game
        if state.leaving:
            move.set(leaving=(), left=(*state.left, *state.leaving))
            living = (seat for seat in state.leaving if seat in state.alive)
            move.then(*(step for seat in living for step in removal(seat, "left")), self)
        elif consequences := next_in_chain(move):
            move.then(*consequences, self)
        elif (outcome := game.outcome(move.state)) == ABANDONED:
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
    gone = (*state.left, *state.leaving)
    winners = tuple(seat for seat in game.winners(state, outcome) if seat not in gone)
    roles = state.setup.roles
    villains = [seat for seat, card in enumerate(state.dealt) if card and roles[card].is_villain]
    right = Counter(
        deed.seat
        for deed in state.deeds
        if deed.action == SUSPECT and deed.choice in villains and deed.seat not in villains
    )
    hunches = tuple(right[seat] for seat in range(state.setup.seats))
    result = GameOver(outcome, winners, state.held, state.centre, hunches)
    move.set(agenda=(), result=result)
    move.emit(result)
