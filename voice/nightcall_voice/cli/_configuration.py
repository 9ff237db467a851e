"""From flags and config.toml to the moderator's options, refusing what can't be played."""

import locale
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from nightcall_engine._game import Game
from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Reason, Refusal
from nightcall_prompts._pack import languages, load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.cli._errors import UsageError, warn
from nightcall_voice.dialogue._lobby import plan_for
from nightcall_voice.dialogue._narrator import Narrator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.runtime._debug_log import start_debug_log
from nightcall_voice.storage._config_file import read_config
from nightcall_voice.storage._folders import config_file, debug_log_file, games_folder
from nightcall_voice.storage._journal import finished_games
from nightcall_voice.storage._settings import (
    SettingError,
    Settings,
    suggestion,
    with_flags,
)
from nightcall_voice.understanding._intent import MOST_PLAYERS, Wishes
from nightcall_voice.understanding._names import same_name, sound_alike
from nightcall_voice.understanding._phrases import sounds_reserved


def load_settings(flags: Mapping[str, Any]) -> Settings:
    try:
        settings = with_flags(read_config(config_file()), flags)
    except SettingError as error:
        raise UsageError(str(error)) from None
    return replace(settings, lang=settings.lang or system_language())


def start_debugging() -> None:
    """Each run starts the log afresh."""
    path = debug_log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text("")
        start_debug_log(path)
    except OSError as error:
        raise UsageError(f"{path} can't be written: {error.strerror}.") from None
    warn(f"Logging decisions to {path}.")


def system_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows names its locales in English: "Korean_Korea".
    tag = next(filter(None, named), None) or (locale.getlocale()[0] or "").partition("_")[0]
    code = locale.normalize(tag.lower())[:2]
    return code if code in languages() else "en"


def game_named(name: str) -> Game:
    game = {"werewolf": "one-night"}.get(key := name.lower().replace(" ", "-"), key)
    if game not in GAMES:
        raise UsageError(f'There is no game "{name[:40]}". {suggestion(key, GAMES)}')
    return GAMES[game]


def refusal_text(refusal: Refusal) -> str:
    return Narrator(Wording(load_pack("en")), (), "").refusal(refusal)


def moderator_options(
    settings: Settings, *, has_screen: bool, warn: Callable[[str], None]
) -> Options:
    if settings.secrets == "screen" and not has_screen:
        raise UsageError("--secrets screen needs --display, or a terminal without --plain.")
    channels = _channels(settings)
    everyone_listens = any(name.lower() == "all" for name in settings.earpiece)
    usual = "phone" if settings.secrets == "phones" else "screen" if has_screen else ""
    usual = "earpiece" if everyone_listens else usual or next(iter(channels.values()), "")
    if settings.secrets == "cards" and (channels or everyone_listens):
        raise UsageError(
            "Real cards need sight, so they can't be mixed with an earpiece or phones."
        )
    options = Options(
        lang=settings.lang,
        players=settings.players,
        last_players=next((game.seating.people for game in finished_games(games_folder())), ()),
        bots=settings.bots,
        real_cards=settings.secrets == "cards" or not usual,
        channel=usual or "screen",
        channels=channels,
        has_screen=has_screen,
        screen_passed=settings.screen == "passed",
        by_role=settings.night == "by-role" if settings.json else settings.night != "roll-call",
        deck=settings.deck,
        rules=settings.rule,
        seed=settings.seed,
        wording_seed=settings.wording_seed,
        pace=settings.pace,
    )
    if options.bots and options.real_cards:
        raise UsageError("--bots can't hold real cards; they need a terminal to deal on.")
    if settings.night == "by-role" and options.screen_passed:
        warn("The night by role needs a shared screen, so a passed one keeps the roll call.")
    _check_playable(options)
    for first, second in combinations(settings.players, 2):
        if sound_alike(first, second):
            warn(f"{first} and {second} sound alike, so expect to be asked which is meant.")
    for name in settings.players:
        if sounds_reserved(load_pack(settings.lang), name):
            warn(f"{name} sounds like a command or a number; a seat number can stand in for it.")
    return options


def _channels(settings: Settings) -> dict[str, str]:
    channels: dict[str, str] = {}
    for channel, names in (("earpiece", settings.earpiece), ("phone", settings.phone)):
        for given in (name for name in names if (channel, name.lower()) != ("earpiece", "all")):
            name = next((player for player in settings.players if same_name(player, given)), given)
            if settings.players and name not in settings.players:
                raise UsageError(f"--{channel} {given} isn't among --players.")
            if channels.setdefault(name, channel) != channel:
                raise UsageError(f"{name} can't have both the earpiece and a phone.")
    return channels


def _check_playable(options: Options) -> None:
    seats = len(options.players) + options.bots if options.players else 0
    if seats > MOST_PLAYERS:
        raise UsageError(f"That makes {seats} players; a table seats at most {MOST_PLAYERS}.")
    games = [game for game in GAMES.values() if set(options.deck or ()) <= set(game.teams)]
    for game in games:
        plans = [
            plan_for(options, game, n, Wishes()) for n in ([seats] if seats else game.table_sizes)
        ]
        refusals = [plan for plan in plans if isinstance(plan, Refusal)]
        if len(refusals) < len(plans):
            continue
        # With no head count yet, the size is the least of a deck's troubles.
        sizing = (Reason.TABLE_SIZE, Reason.DECK_SIZE, Reason.DECK_CENTRE)
        refusal = min(refusals, key=lambda refusal: refusal.reason in sizing)
        if options.deck or refusal.reason is Reason.RULE_NEEDS_DEALER:
            raise UsageError(refusal_text(refusal))
