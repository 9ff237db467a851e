"""Turns a host's wishes into a game that can be played, or says why not."""

from collections.abc import Mapping

from nightcall_engine._game import Game
from nightcall_engine._refusal import Reason, Refusal, RefusedError
from nightcall_engine._rules import Rules, RuleValue, spell
from nightcall_engine._state import Setup


def plan(
    game: Game,
    seats: int,
    *,
    deck: Mapping[str, int] | None = None,
    counts: Mapping[str, int] | None = None,
    rules: Rules | None = None,
    real_cards: bool = False,
) -> Setup | Refusal:
    """`deck` replaces the usual deck; `counts` adjusts it, and plain roles make up the rest."""
    try:
        if seats not in game.table_sizes:
            sizes = game.table_sizes
            raise RefusedError(Reason.TABLE_SIZE, game=game.id, least=sizes[0], most=sizes[-1])
        in_force = _rules_in_force(game, rules or {}, real_cards)
        base = game.deck(seats, in_force) if deck is None else deck
        setup = Setup(game, seats, _adjusted(game, base, counts or {}), in_force, real_cards)
        if not setup.deck.get(game.villain):
            raise RefusedError(Reason.DECK_NEEDS_ROLE, role=game.villain)
        game.check_deck(setup)
    except RefusedError as error:
        return error.refusal
    return setup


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


def _adjusted(game: Game, base: Mapping[str, int], counts: Mapping[str, int]) -> dict[str, int]:
    deck = {**base, **counts}
    for role in deck:
        if role not in game.teams:
            raise RefusedError(Reason.UNKNOWN_ROLE, role=role, game=game.id)
    if game.filler not in counts:
        spare = sum(base.values()) - sum(deck.values())
        deck[game.filler] = max(0, deck.get(game.filler, 0) + spare)
    return {role: deck[role] for role in game.teams if deck.get(role, 0) > 0}
