"""The deal and the night, for both kinds of table."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from nightcall_engine._commands import NOBODY, Chance, Choice, Choose, Command, Deal, EndPhase, Seat
from nightcall_engine._events import DayBroke, Deed, NightFell
from nightcall_engine._powers import (
    SUSPECT,
    action_of,
    deed_for,
    picks_tonight,
    power_tonight,
    powers_in_play,
    result_waits,
    roles_in_play,
)
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._resolver import resolve
from nightcall_engine._state import Automatic, Choosing, Move, Phase, State, Step


class Dealing(Step):
    def chance(self, state: State, random: Random) -> Chance:
        cards, seats = state.setup.cards, range(state.setup.seats)
        shuffled = tuple(random.sample(cards, len(cards)))
        return Deal(shuffled, tuple(random.sample(seats, len(seats))))

    def allows(self, state: State, command: Command) -> bool:
        return (
            isinstance(command, Deal)
            and Counter(command.cards) == Counter(state.setup.deck)
            and sorted(command.order) in ([], list(range(state.setup.seats)))
        )

    def accept(self, move: Move, command: Command) -> None:
        assert isinstance(command, Deal)
        seats = move.state.setup.seats
        hands = command.cards[:seats]
        move.set(dealt=hands, held=hands, centre=command.cards[seats:], order=command.order)
        move.then()


class DealingByHand(Phase):
    """The players shuffle and deal real cards."""

    name = "deal"


class SeeingRoles(Phase):
    """The players look at what they were dealt, before anything else happens."""

    name = "deal"


class Nightfall(Automatic):
    def run(self, move: Move) -> None:
        move.set(round=move.state.round + 1, night=True, late=False, nominees=(), accused=())
        move.emit(NightFell(move.state.round))
        state, steps = move.state, list[Step]([Night()])
        if any(power.is_late for power in powers_in_play(state)):
            steps.append(Night())
        if binds_tonight(state) or waiting_learners(state):
            steps.append(News())
        move.then(*([NightByHand()] if state.setup.real_cards else steps), Dawn())


def binds_tonight(state: State) -> bool:
    """Whether any player at all may have to be told of a lover."""
    return any(power.action == "link" for power in powers_in_play(state))


def waiting_learners(state: State) -> list[str]:
    """The roles whose results can't be given until everyone has chosen."""
    return [
        role.id
        for role in roles_in_play(state)
        if (power := power_tonight(state, role)) and power.learns and result_waits(state, role)
    ]


class Dawn(Automatic):
    def run(self, move: Move) -> None:
        move.set(night=False)
        move.emit(DayBroke(move.state.round))
        move.then(*move.state.setup.game.dawn(move))


class NightByHand(Phase):
    """With real cards the players act among themselves, and the game is told nothing."""

    name = "night"


class News(Phase):
    """The choices are final, and players are told what depended on those of others."""

    name = "news"


class Night(Choosing, Phase):
    """Everyone chooses, whatever their role, so that nobody is singled out by being asked.

    A night has a second of these if some role may have to know what the villains chose.
    """

    name = "night"

    def choosers(self, state: State) -> tuple[Seat, ...]:
        return state.present

    def picks(self, state: State) -> int:
        return picks_tonight(state)

    def choices(self, state: State, seat: Seat, pick: int = 0) -> tuple[Choice, ...]:
        taken = self.chosen(state, seat)[:pick]
        return tuple(c for c in state.setup.game.night_choices(state, seat) if c not in taken)

    def chosen(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return tuple(deed.choice for deed in _own_deeds(state, seat))

    def commands(self, state: State) -> Sequence[Command]:
        choices = [c for seat in state.present for c in self._open_to(state, seat)]
        return choices if self.waiting(state) else [*choices, EndPhase(self.name)]

    def allows(self, state: State, command: Command) -> bool:
        if isinstance(command, Choose):
            return command.seat in state.present and command in self._open_to(state, command.seat)
        return command == EndPhase(self.name) and not self.waiting(state)

    def why_not(self, state: State, command: Command) -> RefusedError:
        return RefusedError(Reason.NOT_A_CHOICE if isinstance(command, Choose) else Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        if not isinstance(command, Choose):
            move.set(late=True)
            move.then()
            return
        state = move.state
        dropped = _own_deeds(state, command.seat)[command.pick :]
        kept = (deed for deed in state.deeds if deed not in dropped) if dropped else state.deeds
        move.set(deeds=(*kept, deed_of(state, command)))

    def _open_to(self, state: State, seat: Seat) -> list[Choose]:
        """The seat's next pick, or a change to an earlier one. A hunch can always be left out."""
        picks = range(min(len(self.chosen(state, seat)) + 1, self.picks(state)))
        legal = [Choose(seat, c, pick) for pick in picks for c in self.choices(state, seat, pick)]
        hunches = (pick for pick in picks if action_of(state, seat, pick) == SUSPECT)
        return [*legal, *(Choose(seat, NOBODY, pick) for pick in hunches)]


def deed_of(state: State, choose: Choose) -> Deed:
    victim = resolve(state).victim if action_of(state, choose.seat) == "potion" else None
    return deed_for(state, choose.seat, choose.choice, choose.pick, victim)


def _own_deeds(state: State, seat: Seat) -> list[Deed]:
    """In this round of this night."""
    now = (seat, state.round, state.late)
    return [deed for deed in state.deeds if (deed.seat, deed.round, deed.late) == now]
