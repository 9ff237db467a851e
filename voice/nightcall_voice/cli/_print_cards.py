"""`nightcall cards`."""

from pathlib import Path

from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Refusal
from nightcall_engine._state import Setup
from nightcall_prompts._pack import load_pack
from nightcall_voice.cli._configuration import game_named, refusal_text
from nightcall_voice.cli._errors import UsageError
from nightcall_voice.dialogue._lobby import plan_for
from nightcall_voice.dialogue._options import Options
from nightcall_voice.frontends._printable import TITLE, printable_page
from nightcall_voice.storage._settings import Settings
from nightcall_voice.understanding._intent import Wishes

_USUAL_SEATS = 10


def write_cards(settings: Settings, out: Path, game_name: str, seats: int | None) -> None:
    deck = settings.deck or {}
    fitting = [game for game in GAMES.values() if set(deck) <= set(game.teams)]
    setups: list[Setup] = []
    for game in [game_named(game_name)] if game_name else fitting:
        most = game.table_sizes[-1]
        dealt = sum(deck.values()) - (game.id == "one-night") if deck and game in fitting else 0
        count = (dealt or _USUAL_SEATS) if seats is None else seats
        count = count if game_name and seats is not None else min(count, most)
        setup = plan_for(Options(deck=settings.deck, real_cards=True), game, count, Wishes())
        if isinstance(setup, Refusal):
            raise UsageError(refusal_text(setup))
        setups.append(setup)
    try:
        if out.exists() and TITLE.encode() not in out.read_bytes()[:500]:
            raise UsageError(f"{out} is already there, and isn't a page of cards. Use --out.")
        out.write_text(printable_page(load_pack(settings.lang), setups), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"{out} can't be written: {error.strerror}.") from None
    print(f"Wrote {out}. Open it in a browser, and print it on paper that can't be seen through.")
