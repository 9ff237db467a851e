"""The Murderer of the Night: victims by night, an accusation by day, a handshake at three."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from nightcall_engine._ballot import Decide, LastWords, OpenBallot
from nightcall_engine._commands import Choice, Command, EndPhase, Seat, ShakeHands
from nightcall_engine._day import Discussion, Talk
from nightcall_engine._events import Attack, Cleared, QuietNight
from nightcall_engine._exits import ReportQuestion, Review
from nightcall_engine._game import ABANDONED, Game
from nightcall_engine._night import Nightfall, SeeingRoles
from nightcall_engine._powers import picks_tonight
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._removal import CallCard, Remove, removal
from nightcall_engine._resolver import settle
from nightcall_engine._role import Power
from nightcall_engine._rules import BALLOT, DISCUSSION, LAST_WORDS, NOMINATIONS, TIE, Rule, Rules
from nightcall_engine._setup import require_card_each
from nightcall_engine._state import Automatic, Move, Question, Setup, State, Step

_LAST_THREE = 3
FIRST_VICTIM = "first-victim"


class Murderer(Game):
    id = "murderer"
    table_sizes = range(3, 21)
    town, villains = "innocents", "murderer"
    villain, filler = "murderer", "innocent"
    ends_in_a_handshake = True
    fewest_survivors = _LAST_THREE
    rules = (
        DISCUSSION,
        NOMINATIONS,
        TIE,
        BALLOT,
        LAST_WORDS,
        Rule("victims", "auto", numbers=range(1, 18)),
        Rule("wrongly_accused", "stays", ("leaves",)),
        Rule("first_victim", True, (False,), needs_dealer=True),
    )

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        first = int(seats > _LAST_THREE and bool(rules["first_victim"]))
        return {"murderer": 1, FIRST_VICTIM: first, "innocent": seats - 1 - first}

    def check_deck(self, setup: Setup) -> None:
        require_card_each(setup)
        usual = self.deck(setup.seats, setup.rules)[FIRST_VICTIM]
        if FIRST_VICTIM in setup.deck and not usual:
            raise RefusedError(Reason.DECK_NO_ROLE, role=FIRST_VICTIM)
        if FIRST_VICTIM not in setup.deck and usual and setup.real_cards:
            raise RefusedError(Reason.DECK_NEEDS_ROLE, role=FIRST_VICTIM)

    def opening(self, setup: Setup) -> tuple[Step, ...]:
        deal = () if setup.real_cards else (SeeingRoles(),)
        return (*deal, FirstLight(), Review(), Nightfall())

    def picks(self, state: State, power: Power) -> int:
        living, rule = len(state.alive), state.setup.rules["victims"]
        usual = 1 if living <= 8 else 2 if living <= 13 else 3
        return min(usual if rule == "auto" else int(rule), living - _LAST_THREE)

    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return tuple(other for other in state.alive if other != seat)

    def dawn(self, move: Move) -> tuple[Step, ...]:
        state = move.state
        day = (Review(), Discussion(int(state.setup.rules["discussion"]), may_agree=True))
        room = max(0, len(state.present) - _LAST_THREE)
        if state.setup.real_cards:
            # A victim who has since left is void, so then there may be nobody to report.
            reports = (
                ReportQuestion("night", bool(state.leaving), "innocent", index)
                for index in range(min(picks_tonight(state), room))
            )
            return (Review(), *reports, *day)
        victims = sorted(settle(move).dying[:room])  # the order of picking is a secret
        move.set(attacks=(*state.attacks, *(Attack(state.round, s, False) for s in victims)))
        if not victims:
            move.emit(QuietNight())
        return (*(step for seat in victims for step in removal(seat, "night")), *day)

    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        move.set(decided=len(move.state.alive) == _LAST_THREE)
        return (*(CallCard(seat) for seat in seats), Judge(seats), Review(), Nightfall())

    def outcome(self, state: State) -> str | None:
        for seat, role in enumerate(state.held):
            if role == "murderer" and (seat in state.accused or seat not in state.alive):
                return "innocents"
        if state.decided:
            return "murderer"
        return ABANDONED if len(state.alive) < _LAST_THREE else None

    def cut_short(self, state: State) -> tuple[Step, ...] | None:
        if len(state.alive) != _LAST_THREE:
            return None
        return (LastThree(int(state.setup.rules["discussion"])), HandshakeQuestion())

    def needs_witness(self, state: State) -> bool:
        return state.witness is not None and len(state.alive) > _LAST_THREE


class FirstLight(Automatic):
    """After the deal, the first victim is found."""

    def run(self, move: Move) -> None:
        state = move.state
        move.set(night=False)
        if not state.setup.real_cards:
            move.then(*(Remove(seat, "first-victim") for seat in state.dealt_to(FIRST_VICTIM)))
        elif FIRST_VICTIM in state.setup.deck:
            move.then(ReportQuestion("first-victim", role=FIRST_VICTIM))
        else:
            move.then()


@dataclass(frozen=True)
class Judge(Automatic):
    seats: tuple[Seat, ...]

    def run(self, move: Move) -> None:
        state = move.state
        caught = [seat for seat in self.seats if state.held[seat] == "murderer"]
        for seat in self.seats:
            if seat not in caught:
                move.emit(Cleared(seat))
        all_go = state.setup.rules["wrongly_accused"] == "leaves" and not state.decided
        going = self.seats if all_go else caught
        move.then(*(Remove(seat, "vote") for seat in going), *map(LastWords, going))


def _handshakes(state: State) -> tuple[Command, ...]:
    return tuple(ShakeHands(first, second) for first, second in permutations(state.alive, 2))


def _why_no_handshake(state: State, command: Command) -> RefusedError | None:
    if not isinstance(command, ShakeHands):
        return None
    for seat in (command.first, command.second):
        if seat not in state.alive:
            return RefusedError(Reason.PLAYER_OUT, seat=seat)
    return RefusedError(Reason.NOT_A_CHOICE)


class LastThree(Talk):
    """The handshake's own discussion, which an early handshake ends."""

    def commands(self, state: State) -> Sequence[Command]:
        return (*super().commands(state), *_handshakes(state))

    def why_not(self, state: State, command: Command) -> RefusedError:
        return _why_no_handshake(state, command) or super().why_not(state, command)

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, ShakeHands):
            move.set(agenda=(HandshakeQuestion(answer=command),))
        else:
            super().accept(move, command)


class HandshakeQuestion(Question):
    """With no answer, it ends when time runs out."""

    name = "handshake"

    def answers(self, state: State) -> Sequence[Command]:
        return _handshakes(state)

    def commands(self, state: State) -> Sequence[Command]:
        if self.answer:
            return super().commands(state)
        return (*self.answers(state), EndPhase(self.name))

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, EndPhase):
            self.settle(move)
        else:
            super().accept(move, command)

    def why_not(self, state: State, command: Command) -> RefusedError:
        return _why_no_handshake(state, command) or super().why_not(state, command)

    def settle(self, move: Move) -> None:
        move.set(nominees=())
        if isinstance(self.answer, ShakeHands):
            pair = (self.answer.first, self.answer.second)
            move.then(Decide(tuple(seat for seat in move.state.alive if seat not in pair)))
        else:
            move.then(OpenBallot(tie="lot", may_abstain=False))

    def afresh(self) -> Step:
        return replace(self, answer=None)
