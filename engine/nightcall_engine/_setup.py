"""Turns a host's wishes into a game that can be played, or says why not."""

from collections.abc import Iterable, Mapping

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._game import Game
from nightcall_engine._refusal import Reason, Refusal, RefusedError
from nightcall_engine._role import Role
from nightcall_engine._rules import Rules, RuleValue, spell
from nightcall_engine._state import Setup


def plan(
    game: Game,
    seats: int,
    *,
    deck: Mapping[str, int] | None = None,
    adjustments: Iterable[Adjustment] = (),
    rules: Rules | None = None,
    real_cards: bool = False,
    own_roles: Iterable[Role] = (),
) -> Setup | Refusal:
    """`deck` replaces the usual deck. After `adjustments`, plain roles make up the rest."""
    try:
        if seats not in game.table_sizes:
            sizes = game.table_sizes
            raise RefusedError(Reason.TABLE_SIZE, game=game.id, least=sizes[0], most=sizes[-1])
        in_force, known = _rules_in_force(game, rules or {}, real_cards), roles_of(game, own_roles)
        base = _usual_deck(game, seats, in_force, real_cards) if deck is None else deck
        counts = _adjusted(game, base, list(adjustments), in_force)
        if unknown := [role for role in counts if role not in known]:
            raise RefusedError(Reason.UNKNOWN_ROLE, role=unknown[0], game=game.id)
        roles = {id_: role for id_, role in known.items() if counts.get(id_, 0) > 0}
        setup = Setup(game, seats, {id_: counts[id_] for id_ in roles}, in_force, real_cards, roles)
        _check(setup)
    except RefusedError as error:
        return error.refusal
    return setup


def roles_of(game: Game, own_roles: Iterable[Role]) -> dict[str, Role]:
    return {**game.roles, **{role.id: role for role in own_roles if game.id in role.games}}


def changed_rules(setup: Setup) -> dict[str, RuleValue]:
    return {r.key: setup.rules[r.key] for r in setup.game.rules if setup.rules[r.key] != r.default}


def require_card_each(setup: Setup) -> None:
    if (cards := sum(setup.deck.values())) != setup.seats:
        raise RefusedError(Reason.DECK_SIZE, cards=cards, seats=setup.seats)


def limit_role(setup: Setup, role: str, most: int) -> None:
    if setup.deck.get(role, 0) > most:
        raise RefusedError(Reason.DECK_ROLE_LIMIT, role=role, most=most)


def _rules_in_force(game: Game, given: Rules, real_cards: bool) -> dict[str, RuleValue]:
    known = {rule.key: rule for rule in game.rules}
    in_force = {rule.key: rule.default for rule in game.rules}
    for key, value in given.items():
        if key not in known:
            raise RefusedError(Reason.UNKNOWN_RULE, rule=key, game=game.id)
        rule = known[key]
        in_force[key] = rule.parse(value)
        if real_cards and rule.needs_dealer and in_force[key] != rule.default:
            raise RefusedError(Reason.RULE_NEEDS_DEALER, rule=key, value=spell(in_force[key]))
    return in_force


def _usual_deck(game: Game, seats: int, rules: Rules, real_cards: bool) -> dict[str, int]:
    deck = game.deck(seats, rules)
    for role in list(deck) if real_cards else ():
        if game.why_not_by_hand(game.roles[role]):
            deck[game.filler] += deck.pop(role)
    return deck


def _adjusted(
    game: Game, base: Mapping[str, int], adjustments: list[Adjustment], rules: Rules
) -> dict[str, int]:
    deck, largest = dict(base), game.deck(game.table_sizes[-1], rules)
    for change in adjustments:
        had = deck.get(change.role, 0)
        # "Add a wolf" means one more, but "add a witch" only that there should be one.
        if change.how == "include" and largest.get(change.role, 0) < 2:
            deck[change.role] = max(had, change.count)
        else:
            deck[change.role] = change.count + (0 if change.how == "set" else had)
        if deck[change.role] < 0:
            raise RefusedError(Reason.NOT_IN_DECK, role=change.role)
    if not any(change.role == game.filler and change.how == "set" for change in adjustments):
        spare = sum(base.values()) - sum(deck.values())
        deck[game.filler] = max(0, deck.get(game.filler, 0) + spare)
    return deck


def _check(setup: Setup) -> None:
    game = setup.game
    if not any(role.id == game.villain or role.hunts for role in setup.roles.values()):
        raise RefusedError(Reason.DECK_NEEDS_ROLE, role=game.villain)
    game.check_deck(setup)
    for role in setup.roles.values():
        limit_role(setup, role.id, role.most or len(setup.cards))
        if setup.real_cards and (reason := game.why_not_by_hand(role)):
            raise RefusedError(reason, role=role.id)
