"""Mafia: nights of shooting, treating and inspecting; days of voting."""

from collections import Counter
from types import MappingProxyType

from nightcall_engine._ballot import LastWords
from nightcall_engine._commands import NOBODY, Choice, Seat
from nightcall_engine._day import Discussion
from nightcall_engine._events import Attack, QuietNight
from nightcall_engine._exits import NameWitness, ReportQuestion, Review, removal
from nightcall_engine._game import SUSPECT, Game
from nightcall_engine._night import Nightfall, SeeingRoles
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._rules import BALLOT, DISCUSSION, LAST_WORDS, NOMINATIONS, TIE, Rule, Rules
from nightcall_engine._secrets import Finding
from nightcall_engine._setup import require_card_each
from nightcall_engine._state import Move, Setup, State, Step

# Mafia, nurses and police by table size. Citizens fill the other seats.
_DECKS = {
    4: (1, 1, 1),
    5: (2, 1, 1),
    6: (2, 1, 2),
    7: (2, 1, 2),
    8: (3, 1, 2),
    9: (3, 2, 2),
    10: (3, 2, 3),
    11: (3, 2, 3),
    12: (4, 2, 3),
    13: (4, 2, 3),
    14: (4, 2, 3),
    15: (5, 2, 3),
    16: (5, 3, 3),
    17: (5, 3, 3),
    18: (5, 3, 4),
    19: (6, 3, 4),
    20: (6, 3, 4),
}
_GENTLER = {4: {"nurse": 2}, 5: {"mafia": 1}, 6: {"mafia": 1}, 8: {"mafia": 2}}


class Mafia(Game):
    id = "mafia"
    table_sizes = range(4, 21)
    teams = MappingProxyType(
        {"mafia": "mafia", "citizen": "town", "nurse": "town", "police": "town"}
    )
    villain = "mafia"
    learners = ("police",)
    filler = "citizen"
    rules = (
        DISCUSSION,
        NOMINATIONS,
        TIE,
        BALLOT,
        LAST_WORDS,
        Rule("split_mafia", "last", ("no_kill",)),
        Rule("reveal", "role", ("team", "none"), needs_dealer=True),
        Rule("police_learns", "role", ("team",)),
        Rule("first_night_kill", False, (True,), needs_dealer=True),
        Rule("self_heal", True, (False,)),
    )

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        mafia, nurse, police = _DECKS[seats]
        citizen = seats - mafia - nurse - police
        return {"mafia": mafia, "citizen": citizen, "nurse": nurse, "police": police}

    def check_deck(self, setup: Setup) -> None:
        require_card_each(setup)
        if 2 * setup.deck["mafia"] >= setup.seats:
            raise RefusedError(Reason.DECK_ALREADY_WON, seats=setup.seats)

    def gentler_deck(self, setup: Setup) -> dict[str, int] | None:
        usual = setup.deck == self.deck(setup.seats, setup.rules)
        return _GENTLER.get(setup.seats) if usual else None

    def opening(self, setup: Setup) -> tuple[Step, ...]:
        return (SeeingRoles(), Nightfall()) if setup.rules["first_night_kill"] else (Nightfall(),)

    def night_order(self, state: State) -> tuple[str, ...]:
        if self.may_kill(state):
            return ("mafia", "nurse", "police")
        return ("mafia", "police") if state.setup.deck["mafia"] > 1 else ("police",)

    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return (*state.alive, NOBODY)

    def action(self, state: State, seat: Seat) -> str:
        shoot = "kill" if self.may_kill(state) else SUSPECT
        powers: dict[str | None, str] = {"mafia": shoot, "nurse": "heal", "police": "inspect"}
        return powers.get(state.dealt[seat], SUSPECT)

    def is_pass(self, state: State, seat: Seat, choice: Choice) -> bool:
        treats_self = choice == seat and state.dealt[seat] == "nurse"
        return choice == NOBODY or (treats_self and not state.setup.rules["self_heal"])

    def finding(self, state: State, seat: Seat) -> Finding | None:
        for deed in state.tonight:
            if deed.seat == seat and deed.action == "inspect" and isinstance(deed.choice, int):
                role = state.dealt[deed.choice]
                assert role is not None
                team_only = state.setup.rules["police_learns"] == "team"
                return Finding(deed.choice, (self.teams[role] if team_only else role,), team_only)
        return None

    def dawn(self, move: Move) -> tuple[Step, ...]:
        state = move.state
        day = (Review(), Discussion(int(state.setup.rules["discussion"])))
        if state.setup.real_cards and self.may_kill(state):
            return (Review(), ReportQuestion("night", may_be_nobody=True), *day)
        if (target := self._target(state)) is not None:
            treated = any(d.action == "heal" and d.choice == target for d in state.tonight)
            move.set(attacks=(*state.attacks, Attack(state.round, target, treated)))
            if not treated:
                return (*removal(target, "night"), *day)
        if self.may_kill(state):
            move.emit(QuietNight())
        return day

    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        removals = (step for seat in seats for step in removal(seat, "vote"))
        steps = [*map(LastWords, seats), *removals, Review()]
        if move.state.setup.real_cards and move.state.witness is None:
            steps += [NameWitness(seats[0]), Review()]  # they may have left meanwhile
        return (*steps, Nightfall())

    def outcome(self, state: State) -> str | None:
        dead = [role for seat, role in enumerate(state.held) if seat not in state.alive]
        mafia = state.setup.deck["mafia"] - dead.count("mafia")
        if mafia == 0:
            return "town"
        return "mafia" if 2 * mafia >= len(state.alive) else None

    def may_kill(self, state: State) -> bool:
        return state.round > 1 or bool(state.setup.rules["first_night_kill"])

    def _target(self, state: State) -> Seat | None:
        named = [d.choice for d in state.tonight if d.action == "kill" and type(d.choice) is int]
        counts = Counter(named)
        leaders = [seat for seat in named if counts[seat] == max(counts.values())]
        split = len(set(leaders)) > 1 and state.setup.rules["split_mafia"] == "no_kill"
        return leaders[-1] if leaders and not split else None
