"""From flags and config.toml to the moderator's options, refusing what can't be played."""

import locale
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from nightcall_engine._game import Game
from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Reason, Refusal
from nightcall_prompts._pack import Pack, languages, load_pack
from nightcall_prompts._role_words import with_roles
from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue._decks import games_with, plan_for, which_werewolf
from nightcall_voice.dialogue._narrator import Narrator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.hosting._errors import UsageError, warn
from nightcall_voice.runtime._debug_log import start_debug_log
from nightcall_voice.storage._config_file import read_config, roles_folder_in
from nightcall_voice.storage._decks import read_decks
from nightcall_voice.storage._folders import config_file, debug_log_file, folder_named, games_folder
from nightcall_voice.storage._journal import finished_games
from nightcall_voice.storage._mistakes import SettingError, suggestion
from nightcall_voice.storage._role_files import read_roles
from nightcall_voice.storage._settings import Settings, validated, with_flags
from nightcall_voice.understanding._intent import MOST_PLAYERS, Wishes
from nightcall_voice.understanding._names import same_name, sound_alike
from nightcall_voice.understanding._phrases import sounds_reserved


def load_settings(flags: Mapping[str, Any]) -> Settings:
    try:
        own = read_roles(_roles_folder(flags.get("roles")))
        roles = [one.role for one in own]
        settings = with_flags(read_config(config_file(), roles), flags, roles)
    except SettingError as error:
        raise UsageError(str(error)) from None
    if key := os.environ.get("NIGHTCALL_SATELLITE_KEY"):
        try:
            settings = replace(settings, satellite_key=validated("satellite_key", key))
        except SettingError as error:
            raise UsageError(f"NIGHTCALL_SATELLITE_KEY {error}") from None
    return replace(settings, lang=settings.lang or system_language(), own_roles=own)


def _roles_folder(flag: str | None) -> Path | None:
    if named := folder_named(flag, Path()) if flag else roles_folder_in(config_file()):
        return named
    usual = config_file().with_name("roles")
    return usual if os.path.isdir(usual) else None  # noqa: PTH112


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


def game_named(name: str, options: Options, seats: int = 0) -> Game:
    """As when it is spoken, plain "werewolf" is One Night at a small table."""
    if (key := name.lower().replace(" ", "-")) == "werewolf":
        return which_werewolf(options, seats, Wishes())
    games = {**GAMES, "classic-werewolf": GAMES["werewolf"]}
    if key not in games:
        raise UsageError(f'There is no game "{name[:40]}". {suggestion(key, games)}')
    return games[key]


def pack_for(lang: str, own_roles: tuple[OwnRole, ...]) -> Pack:
    return with_roles(load_pack(lang), tuple(own.words_in(lang) for own in own_roles))


def refusal_text(refusal: Refusal) -> str:
    return Narrator(Wording(load_pack("en")), (), "").refusal(refusal)


def game_options(settings: Settings) -> Options:
    """Those that don't depend on the table's equipment."""
    return Options(
        lang=settings.lang,
        players=settings.players,
        by_role=settings.night == "by-role" if settings.json else settings.night != "roll-call",
        deck=settings.deck,
        rules=settings.rule,
        own_roles=settings.own_roles,
        story=settings.story,
        seed=settings.seed,
        wording_seed=settings.wording_seed,
    )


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
    options = replace(
        game_options(settings),
        decks=read_decks(games_folder(), warn),
        last_players=next((game.seating.people for game in finished_games(games_folder())), ()),
        bots=settings.bots,
        real_cards=settings.secrets == "cards" or not usual,
        channel=usual or "screen",
        channels=channels,
        has_screen=has_screen,
        screen_passed=settings.screen == "passed",
        pace=settings.pace,
    )
    if options.bots and options.real_cards:
        raise UsageError(
            "--bots can't hold real cards, and those are used with --secrets cards, or when there "
            "is no screen to deal on: with --plain, or with no terminal."
        )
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
    refused, games = [], games_with(options, set(options.deck or ()))
    for game in games:
        sizes = [seats] if seats else game.table_sizes
        plans = [plan_for(options, game, size, Wishes()) for size in sizes]
        refusals = [plan for plan in plans if isinstance(plan, Refusal)]
        if len(refusals) == len(plans):
            # With no head count yet, the size is the least of a deck's troubles.
            sizing = (Reason.TABLE_SIZE, Reason.DECK_SIZE, Reason.DECK_CENTRE)
            refused.append(min(refusals, key=lambda refusal: refusal.reason in sizing))
    for refusal in refused:
        fits_no_game = options.deck and len(refused) == len(games)
        if fits_no_game or refusal.reason is Reason.RULE_NEEDS_DEALER:
            raise UsageError(refusal_text(refusal))
