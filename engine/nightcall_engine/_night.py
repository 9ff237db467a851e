"""The deal and the night, for both kinds of table."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from nightcall_engine._commands import NOBODY, Chance, Choice, Choose, Command, Deal, EndPhase, Seat
from nightcall_engine._events import DayBroke, Deed, NightFell
from nightcall_engine._game import SUSPECT
from nightcall_engine._refusal import Reason, RefusedError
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
        move.set(round=move.state.round + 1, night=True, nominees=(), accused=())
        move.emit(NightFell(move.state.round))
        move.then(NightByHand() if move.state.setup.real_cards else Night(), Dawn())


class Dawn(Automatic):
    def run(self, move: Move) -> None:
        move.set(night=False)
        move.emit(DayBroke(move.state.round))
        move.then(*move.state.setup.game.dawn(move))


class NightByHand(Phase):
    """With real cards the players act among themselves, and the game is told nothing."""

    name = "night"


class Night(Choosing, Phase):
    """Everyone chooses, whatever their role, so that nobody is singled out by being asked."""

    name = "night"

    def choosers(self, state: State) -> tuple[Seat, ...]:
        return state.present

    def picks(self, state: State) -> int:
        return state.setup.game.picks(state)

    def choices(self, state: State, seat: Seat, pick: int = 0) -> tuple[Choice, ...]:
        taken = self.chosen(state, seat)[:pick]
        return tuple(c for c in state.setup.game.night_choices(state, seat) if c not in taken)

    def chosen(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return tuple(d.choice for d in state.deeds if (d.round, d.seat) == (state.round, seat))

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
            move.then()
            return
        state, game = move.state, move.state.setup.game
        seat, choice = command.seat, command.choice
        passed = game.is_pass(state, seat, choice)
        deed = Deed(state.round, seat, game.action(state, seat), choice, passed, command.pick)
        own = [d for d in state.deeds if (d.round, d.seat) == (state.round, seat)]
        kept = (d for d in state.deeds if d not in own or d.pick < command.pick)
        move.set(deeds=(*kept, deed))

    def _open_to(self, state: State, seat: Seat) -> list[Choose]:
        """The seat's next pick, or a change to an earlier one. A hunch can always be left out."""
        picks = range(min(len(self.chosen(state, seat)) + 1, self.picks(state)))
        legal = [Choose(seat, c, pick) for pick in picks for c in self.choices(state, seat, pick)]
        if state.setup.game.action(state, seat) == SUSPECT:
            legal += [Choose(seat, NOBODY, pick) for pick in picks]
        return legal
