"""One Night Werewolf: one night, one discussion, one vote."""

from types import MappingProxyType

from nightcall_engine._ballot import OpenBallot
from nightcall_engine._commands import CENTRE, NOBODY, Choice, Seat
from nightcall_engine._day import Talk
from nightcall_engine._exits import CallCard, Remove, Review
from nightcall_engine._game import SUSPECT, Game
from nightcall_engine._night import Nightfall
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._rules import BALLOT, DISCUSSION, Rules
from nightcall_engine._secrets import Finding
from nightcall_engine._setup import limit_role
from nightcall_engine._state import Move, Setup, State, Step

_MOST_IN_CENTRE = 3


class OneNight(Game):
    id = "one-night"
    table_sizes = range(3, 8)
    teams = MappingProxyType(
        {"werewolf": "werewolves", "villager": "village", "seer": "village", "thief": "village"}
    )
    villain = "werewolf"
    learners = ("seer", "thief")
    filler = "villager"
    votes_by_pointing = True
    rules = (DISCUSSION, BALLOT)

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        return {"werewolf": 2, "villager": min(seats - 2, 4), "seer": 1, "thief": 1}

    def check_deck(self, setup: Setup) -> None:
        cards, seats = sum(setup.deck.values()), setup.seats
        if not seats < cards <= seats + _MOST_IN_CENTRE:
            raise RefusedError(
                Reason.DECK_CENTRE, cards=cards, least=seats + 1, most=seats + _MOST_IN_CENTRE
            )
        limit_role(setup, "thief", 1)
        limit_role(setup, "seer", 1)
        limit_role(setup, "werewolf", seats - 1)

    def opening(self, setup: Setup) -> tuple[Step, ...]:
        return (Nightfall(),)

    def night_order(self, state: State) -> tuple[str, ...]:
        return ("seer", "werewolf", "thief")

    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return (*(other for other in state.alive if other != seat), CENTRE, NOBODY)

    def action(self, state: State, seat: Seat) -> str:
        powers: dict[str | None, str] = {"seer": "peek", "thief": "swap"}
        return powers.get(state.dealt[seat], SUSPECT)

    def may_kill(self, state: State) -> bool:
        return False

    def is_pass(self, state: State, seat: Seat, choice: Choice) -> bool:
        return choice == NOBODY or (choice == CENTRE and state.dealt[seat] != "seer")

    def finding(self, state: State, seat: Seat) -> Finding | None:
        for deed in state.tonight:
            if deed.seat == seat and deed.action != SUSPECT:
                if not isinstance(deed.choice, int):
                    return Finding(CENTRE, state.centre)
                card = state.dealt[deed.choice]
                assert card is not None
                return Finding(seat if deed.action == "swap" else deed.choice, (card,))
        return None

    def dawn(self, move: Move) -> tuple[Step, ...]:
        state = move.state
        for deed in state.tonight:
            if deed.action == "swap" and isinstance(deed.choice, int):
                move.hold(deed.seat, state.dealt[deed.choice])
                move.hold(deed.choice, state.dealt[deed.seat])
        seconds = int(state.setup.rules["discussion"])
        return (Talk(seconds), OpenBallot(may_abstain=False, all_at_once=True))

    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        move.set(decided=True)
        cards = (CallCard(seat) for seat in move.state.alive)
        return (*cards, *(Remove(seat, "vote") for seat in seats), Review())

    def outcome(self, state: State) -> str | None:
        if "werewolf" not in state.held:
            return "nobody" if state.accused else "everyone"
        caught = any(state.held[seat] == "werewolf" for seat in state.accused)
        return "village" if caught else "werewolves"

    def survives_departure(self) -> bool:
        return False
