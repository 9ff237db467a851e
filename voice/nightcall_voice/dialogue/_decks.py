"""From a table's wishes to a deck; and the decks that a group has named."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random, SystemRandom

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._balance import favourite
from nightcall_engine._game import Game
from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Refusal
from nightcall_engine._setup import plan, roles_of
from nightcall_engine._state import Setup
from nightcall_engine._surprise import surprise
from nightcall_voice.dialogue._cues import KeepDeck
from nightcall_voice.dialogue._options import NamedDeck, Options
from nightcall_voice.dialogue._table import Table
from nightcall_voice.understanding._intent import Intent, Wishes
from nightcall_voice.understanding._names import match_name, same_name

MOST_NAMED_DECKS = 50
MOST_FOR_PLAIN_WEREWOLF = 7  # up to here, "werewolf" means One Night


def games_with(options: Options, roles: set[str]) -> list[Game]:
    return [game for game in GAMES.values() if roles <= set(roles_of(game, options.roles))]


def plan_for(options: Options, game: Game, seats: int, wishes: Wishes) -> Setup | Refusal:
    """The host's standing deck and rules apply to the games that have them."""
    known = {rule.key for rule in game.rules}
    rules = {key: value for key, value in options.rules.items() if key in known}
    fits = options.deck and game in games_with(options, set(options.deck))
    return plan(
        game,
        seats,
        deck=options.deck if fits else None,
        adjustments=wishes.counts,
        rules=rules | dict(wishes.rules),
        real_cards=options.real_cards if wishes.real_cards is None else wishes.real_cards,
        own_roles=options.roles,
    )


def which_werewolf(options: Options, seats: int, wishes: Wishes) -> Game:
    """One Night, unless the table is too large for that name or has asked for other cards."""
    one_night, classic = GAMES["one-night"], GAMES["werewolf"]
    asked = {change.role for change in wishes.counts if change.count} | set(options.deck or ())
    fitting = games_with(options, asked)
    if (one_night in fitting) != (classic in fitting):
        return one_night if one_night in fitting else classic
    return classic if seats > MOST_FOR_PLAIN_WEREWOLF else one_night


def as_wishes(options: Options, game: Game, seats: int, deck: Mapping[str, int]) -> Wishes:
    """The plain role is left to make up the numbers, so that the deck suits another size too."""
    usual = game.deck(seats, {rule.key: rule.default for rule in game.rules})
    roles = dict.fromkeys((*roles_of(game, options.roles), *deck))
    if sum(deck.values()) == sum(usual.values()):
        del roles[game.filler]
    return Wishes(counts=tuple(Adjustment(role, deck.get(role, 0)) for role in roles))


def surprised(table: Table, setup: Setup, wishes: Wishes) -> Wishes:
    """Whatever else was asked for in the same breath still holds."""
    options, table.surprises = table.options, table.surprises + 1
    seed = f"{options.seed} surprise {table.surprises}"
    found = surprise(setup, options.roles, SystemRandom() if options.seed is None else Random(seed))
    counts = as_wishes(options, setup.game, setup.seats, found.deck).counts
    return replace(wishes, surprise=False, counts=counts + wishes.counts)


def is_usual(setup: Setup) -> bool:
    usual = plan(setup.game, setup.seats, rules=setup.rules, real_cards=setup.real_cards)
    return isinstance(usual, Setup) and usual.deck == setup.deck


def warn_if_lopsided(table: Table, setup: Setup) -> None:
    if is_usual(setup) or not table.first_time(f"balance {setup.deck}"):
        return
    if found := favourite(setup):
        outcome, share = found
        key = f"team.{outcome}" if table.words.has(f"team.{outcome}") else f"role.{outcome}"
        table.say("deck.lopsided", side=table.words.part(key), count=int(10 * share + 0.5))


def name_deck(table: Table, name: str) -> None:
    others = [deck for deck in table.decks if not same_name(deck.name, name)]
    if (setup := table.proposed) is None:
        table.say("named-deck.nothing-yet")
    elif len(others) >= MOST_NAMED_DECKS:
        table.say("named-deck.full", most=MOST_NAMED_DECKS)
    else:
        table.decks = (*others, NamedDeck(name, setup.game.id, setup.seats, dict(setup.deck)))
        if not table.options.kiosk:  # where the next group shouldn't hear this one's words
            table.cues.append(KeepDeck(table.decks[-1]))
        table.say("named-deck.kept", name=name, example=table.line(Intent("use-deck", text=name)))


def named_deck(table: Table, name: str) -> tuple[Game, Wishes] | None:
    names = tuple(deck.name for deck in table.decks)
    if not (found := match_name(name, names).seats):
        table.say("named-deck.unknown", name=name)
        if names:
            table.say("named-deck.known", names=table.words.listed(names[-5:]))
        return None
    deck = table.decks[found[0]]
    wishes = as_wishes(table.options, GAMES[deck.game], deck.seats, deck.cards)
    return GAMES[deck.game], replace(wishes, head_count=None if table.names else deck.seats)
