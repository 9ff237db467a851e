"""Mafia: nights of shooting, treating and inspecting; days of voting."""

from nightcall_engine._games.classic import SHARED_RULES, Classic
from nightcall_engine._rules import Rule, Rules
from nightcall_engine._state import Setup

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


class Mafia(Classic):
    id = "mafia"
    table_sizes = range(4, 21)
    town, villains = "town", "mafia"
    villain, filler = "mafia", "citizen"
    actions_by_hand = ("heal", "protect", "inspect")
    rules = (
        *SHARED_RULES,
        Rule("police_learns", "role", ("team",)),
        Rule("first_night_kill", False, (True,), needs_dealer=True),
        Rule("self_heal", True, (False,)),
    )

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        mafia, nurse, police = _DECKS[seats]
        citizen = seats - mafia - nurse - police
        return {"mafia": mafia, "citizen": citizen, "nurse": nurse, "police": police}

    def gentler_deck(self, setup: Setup) -> dict[str, int] | None:
        usual = setup.deck == self.deck(setup.seats, setup.rules)
        return _GENTLER.get(setup.seats) if usual else None

    def villains_kill(self, setup: Setup, night: int) -> bool:
        return night > 1 or bool(setup.rules["first_night_kill"])

    def inspects_roles(self, setup: Setup) -> bool:
        return setup.rules["police_learns"] == "role"
