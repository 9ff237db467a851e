"""`nightcall cards`."""

from dataclasses import replace
from pathlib import Path

from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._setup import roles_of
from nightcall_engine._state import Setup
from nightcall_voice.dialogue._decks import games_with, plan_for
from nightcall_voice.frontends._printable import TITLE, printable_page
from nightcall_voice.hosting._configuration import game_named, game_options, pack_for, refusal_text
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.storage._settings import Settings
from nightcall_voice.understanding._intent import Wishes

_USUAL_SEATS = {False: 10, True: 7}  # One Night's source has cards for seven


def write_cards(
    settings: Settings,
    out: Path,
    game_name: str,
    seats: int | None,
    *,
    deck_was_given: bool,
    every_role: bool,
) -> None:
    deck, options = settings.deck or {}, replace(game_options(settings), real_cards=True, rules={})
    games = games_with(options, set(deck))
    if game_name and (named := game_named(game_name, options, seats or 0)) not in games:
        stranger = next(role for role in deck if named not in games_with(options, {role}))
        refusal = Refusal(Reason.UNKNOWN_ROLE, {"role": stranger, "game": named.id})
        if deck_was_given:
            raise UsageError(refusal_text(refusal))
        deck = {}  # config.toml's deck is for the games that have its roles
    plans = []
    for game in [named] if game_name else games:
        dealt = sum(deck.values()) - game.votes_by_pointing if deck else 0  # one for the centre
        count = (dealt or _USUAL_SEATS[game.votes_by_pointing]) if seats is None else seats
        count = count if game_name and seats is not None else min(count, game.table_sizes[-1])
        plans.append(plan_for(options, game, count, Wishes()))
    setups = [plan for plan in plans if isinstance(plan, Setup)]
    if not setups and isinstance(plans[0], Refusal):
        raise UsageError(refusal_text(plans[0]))
    spares = [
        (setup.game, role)
        for setup in setups
        for role in roles_of(setup.game, options.roles).values()
        if role.id not in setup.deck and (every_role or role in options.roles)
    ]
    page = printable_page(pack_for(settings.lang, settings.own_roles), setups, spares)
    try:
        if out.exists() and TITLE.encode() not in out.read_bytes()[:500]:
            raise UsageError(f"{out} is already there, and isn't a page of cards. Use --out.")
        out.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"{out} can't be written: {error.strerror}.") from None
    print(f"Wrote {out}. Open it in a browser, and print it on paper that can't be seen through.")
