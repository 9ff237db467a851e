"""Makes up a deck for a table that says "surprise us"."""

from collections.abc import Iterable
from random import Random

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._balance import win_shares
from nightcall_engine._games.classic import Classic
from nightcall_engine._role import Role
from nightcall_engine._setup import plan, roles_of
from nightcall_engine._state import Setup

_TRIES, _COMPARED, _GAMES_EACH = 40, 5, 30


def surprise(setup: Setup, own_roles: Iterable[Role], random: Random) -> Setup:
    """Of a few random decks for the same table, the one that plays most evenly."""
    own_roles = tuple(own_roles)
    drawn = (random_deck(setup, own_roles, random) for _ in range(_TRIES))
    fresh = [one for one in drawn if one and one.deck != setup.deck][:_COMPARED]
    if not (fresh and isinstance(setup.game, Classic)):
        return fresh[0] if fresh else setup
    return min(fresh, key=lambda one: abs(win_shares(one, _GAMES_EACH).get(one.game.town, 0) - 0.5))


def random_deck(setup: Setup, own_roles: tuple[Role, ...], random: Random) -> Setup | None:
    """The usual villains, and special roles for half the table. None if it can't be played."""
    game, usual = setup.game, setup.game.deck(setup.seats, setup.rules)
    special = [
        role
        for role in roles_of(game, own_roles).values()
        if role.id not in (game.villain, game.filler)
        if not (setup.real_cards and game.why_not_by_hand(role))
    ]
    changes = []
    for role in random.sample(special, min(len(special), (setup.seats + 1) // 2)):
        changes.append(Adjustment(role.id, 2 if role.knows == "own-kind" else 1))
        if role.is_villain:
            changes.append(Adjustment(game.villain, -1, "add"))
    plain = {
        game.villain: usual[game.villain],
        game.filler: sum(usual.values()) - usual[game.villain],
    }
    found = plan(
        game,
        setup.seats,
        deck=plain,
        adjustments=changes,
        rules=setup.rules,
        real_cards=setup.real_cards,
        own_roles=own_roles,
    )
    return found if isinstance(found, Setup) else None
