"""The way in: start a game, apply a command, list what is legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from nightcall_engine._commands import Abandon, Chance, Command, Leave, Remind, Seat
from nightcall_engine._events import Event
from nightcall_engine._exits import Review, end_game, replace_witness
from nightcall_engine._game import ABANDONED
from nightcall_engine._night import Dealing, DealingByHand
from nightcall_engine._refusal import Reason, Refusal, RefusedError
from nightcall_engine._state import Automatic, Move, Setup, State


@dataclass(frozen=True)
class Accepted:
    state: State
    events: tuple[Event, ...]


def new_game(setup: Setup) -> State:
    unknown = (None,) * setup.seats
    deal = DealingByHand() if setup.real_cards else Dealing()
    agenda = (deal, *setup.game.opening(setup))
    return State(setup, agenda, tuple(range(setup.seats)), unknown, unknown)


def apply(state: State, command: Command) -> Accepted | Refusal:
    move = Move(state)
    try:
        _accept(move, command)
    except RefusedError as error:
        return error.refusal
    run_on(move)
    return Accepted(move.state, tuple(move.events))


def run_on(move: Move) -> None:
    """Plays automatic steps, until the game waits for someone."""
    while (step := move.state.step) is not None:
        if step.is_moot(move.state):
            move.then()
        elif isinstance(step, Automatic):
            step.run(move)
        else:
            break


def draw_chance(state: State, random: Random) -> Chance | None:
    """The deal or lot that the game is waiting for, if it is."""
    return state.step.chance(state, random) if state.step else None


def legal_commands(state: State) -> Iterator[Command]:
    """Every command that `apply` accepts, but for the many deals and shows of hands."""
    if state.step is None:
        return
    yield from state.step.commands(state)
    yield Abandon()
    yield from (Leave(s) for s in range(state.setup.seats) if s not in state.left + state.leaving)
    yield from (Remind(seat) for seat in state.present if state.dealt[seat] is not None)


def _accept(move: Move, command: Command) -> None:
    state, step = move.state, move.state.step
    if step is None:
        raise RefusedError(Reason.NOT_NOW)
    match command:
        case Abandon():
            end_game(move, ABANDONED)
        case Leave(seat):
            _leave(move, seat)
        case Remind(seat):
            if state.setup.real_cards:
                raise RefusedError(Reason.NO_REMINDERS)
            if seat not in state.present:
                raise RefusedError(Reason.PLAYER_OUT, seat=seat)
            if state.dealt[seat] is None:
                raise RefusedError(Reason.NOT_NOW)
        case _ if step.allows(state, command):
            step.accept(move, command)
        case _:
            raise step.why_not(state, command)


def _leave(move: Move, seat: Seat) -> None:
    state, step = move.state, move.state.agenda[0]
    if seat not in range(state.setup.seats):
        raise RefusedError(Reason.NOT_A_CHOICE)
    if seat in state.left + state.leaving:
        raise RefusedError(Reason.ALREADY_LEFT, seat=seat)
    if seat not in state.alive:
        move.set(left=(*state.left, seat))
        if not step.defers_departure:
            replace_witness(move)
    elif not state.decided and not state.setup.game.survives_departure():
        end_game(move, ABANDONED)
    else:
        move.set(leaving=(*state.leaving, seat))
        if not state.night and not step.defers_departure:
            move.then(Review(), step.afresh())
