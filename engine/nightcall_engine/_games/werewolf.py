"""Classic Werewolf: as Mafia, but the wolves kill from the first night."""

from nightcall_engine._games.classic import SHARED_RULES, Classic
from nightcall_engine._rules import Rule, Rules

# The cards that join the deck at each size of table.
_JOINING = {
    6: {"hunter": 1},
    7: {"witch": 1},
    9: {"cupid": 1},
    11: {"guard": 1},
    13: {"idiot": 1},
    15: {"mason": 2},
    17: {"bear-tamer": 1},
    18: {"wild-child": 1},
    19: {"vigilante": 1},
}


class Werewolf(Classic):
    id = "werewolf"
    table_sizes = range(5, 21)
    town, villains = "village", "werewolves"
    villain, filler = "werewolf", "villager"
    rules = (*SHARED_RULES, Rule("wolves_win", "parity", ("all",)))
    # Nobody is out on the first night, so victims are marked by turning their cards instead.
    has_witness = False
    actions_by_hand = ("potion", "inspect")

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        joined = (cards for size, cards in _JOINING.items() if size <= seats)
        special = {"seer": 1} | {role: count for cards in joined for role, count in cards.items()}
        wolves = (seats + 1) // 4
        return {"werewolf": wolves, "villager": seats - wolves - sum(special.values()), **special}
