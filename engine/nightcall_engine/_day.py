"""Talk and nominations, up to the vote."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nightcall_engine._ballot import Decide, Defence, OpenBallot
from nightcall_engine._commands import (
    Agree,
    CallVote,
    Command,
    Confirm,
    Extend,
    Nominate,
    Object,
    Seat,
    Withdraw,
)
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Move, Phase, State, Step

DEFENCE_SECONDS = 20


@dataclass(frozen=True)
class Talk(Phase):
    """Timed talk with no nominations. The steps after it are already on the agenda."""

    name = "talk"
    seconds: int

    def commands(self, state: State) -> Sequence[Command]:
        return (*super().commands(state), CallVote(), Extend())

    def why_not(self, state: State, command: Command) -> RefusedError:
        return RefusedError(
            Reason.NO_NOMINATIONS if isinstance(command, Nominate | Withdraw) else Reason.NOT_NOW
        )

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, Extend):
            move.then(replace(self, seconds=self.seconds + 60))
        else:
            move.then()


@dataclass(frozen=True)
class Discussion(Talk):
    may_agree: bool = False

    def commands(self, state: State) -> Sequence[Command]:
        return (
            *super().commands(state),
            *(Withdraw(s) if s in state.nominees else Nominate(s) for s in state.alive),
            *((Agree(),) if self.may_agree and state.nominees else ()),
        )

    def why_not(self, state: State, command: Command) -> RefusedError:
        match command:
            case Nominate(seat) if seat in state.nominees:
                return RefusedError(Reason.ALREADY_NOMINATED, seat=seat)
            case Nominate(seat):
                return RefusedError(Reason.PLAYER_OUT, seat=seat)
            case Withdraw(seat):
                return RefusedError(Reason.NOT_NOMINATED, seat=seat)
            case Agree() if self.may_agree:
                return RefusedError(Reason.NO_NOMINEE)
        return RefusedError(Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        nominees = move.state.nominees
        match command:
            case Nominate(seat):
                move.set(nominees=(*nominees, seat))
            case Withdraw(seat):
                move.set(nominees=tuple(other for other in nominees if other != seat))
            case Agree():
                move.then(Agreement(nominees[-1]))
            case Extend():
                super().accept(move, command)
            case _:
                move.then(*(Defence(seat, DEFENCE_SECONDS) for seat in nominees), OpenBallot())


@dataclass(frozen=True)
class Agreement(Step):
    """The moment in which one objection forces a vote."""

    seat: Seat

    def commands(self, state: State) -> Sequence[Command]:
        return (Confirm(), Object())

    def accept(self, move: Move, command: Command) -> None:
        move.then(self.afresh() if isinstance(command, Object) else Decide((self.seat,)))

    def afresh(self) -> Step:
        """With no time left to talk, and no second chance to agree."""
        return Discussion(0)
