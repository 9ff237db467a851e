"""Everything a host can set, and how each value is read from a flag or from config.toml."""

import contextlib
import difflib
import ipaddress
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nightcall_engine._games import GAMES
from nightcall_engine._refusal import RefusedError
from nightcall_engine._rules import RuleValue, spell
from nightcall_models._catalogue import WHISPER_SIZES
from nightcall_prompts._pack import languages
from nightcall_voice.understanding._intent import MOST_PLAYERS
from nightcall_voice.understanding._names import name_fault, same_name, tidy_name
from nightcall_voice.understanding._text import printable


class SettingError(Exception):
    def __init__(self, message: str, subkey: str = "") -> None:
        super().__init__(printable(message))
        self.subkey = subkey  # the rule or role at fault, to find its line by


@dataclass(frozen=True)
class Settings:
    lang: str = ""  # empty: the system's
    players: tuple[str, ...] = ()
    bots: int = 0
    secrets: str = ""  # empty: the best that the table has
    screen: str = ""
    night: str = ""  # empty: by role on a shared screen, but not with --json
    earpiece: tuple[str, ...] = ()
    phone: tuple[str, ...] = ()
    rule: Mapping[str, RuleValue] = field(default_factory=dict)
    deck: Mapping[str, int] | None = None
    seed: int | None = None
    wording_seed: int | None = None
    pace: float = 1.0
    text: bool = False
    plain: bool = False
    json: bool = False
    debug: bool = False
    display: bool = False
    host: str = ""
    port: int = 8437
    recognizer: str = "auto"
    whisper: str = "base"
    barge_in: bool = True
    voice: str = ""
    input_device: str = ""
    output_device: str = ""
    earpiece_device: str = ""
    satellite: str = ""
    invite: float = 0.0


def suggestion(word: str, known: Iterable[str]) -> str:
    choices = sorted(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean {close[0]}?" if close else f"The choices are {', '.join(choices)}."


def _short(value: object) -> str:
    text = spell(value) if isinstance(value, bool) else str(value)
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise SettingError(f"takes text in quotes, not {_short(value)}.")
    return value.strip()


def _one_of(*choices: str) -> Callable[[Any], str]:
    def parse(value: Any) -> str:
        if (word := unicodedata.normalize("NFKC", str(value)).strip().lower()) not in choices:
            raise SettingError(f"can't be {_short(value)}. {suggestion(word, choices)}")
        return word

    return parse


def _number(kind: type, least: float, most: float) -> Callable[[Any], Any]:
    def parse(value: Any) -> Any:
        try:
            number = kind(str(value))
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            whole = "whole " * (kind is int)
            span = f" from {least} to {most}" if most < 1e9 else ""
            raise SettingError(f"takes a {whole}number{span}, not {_short(value)}.")
        return number

    return parse


def _switch(value: Any) -> bool:
    return _one_of("true", "false", "yes", "no", "on", "off")(value) in ("true", "yes", "on")


def _items(value: Any) -> list[str]:
    parts = value if isinstance(value, list | tuple) else [value]
    pieces = (piece for part in parts for piece in re.split("[,，、]", _text(part)))
    return [piece.strip() for piece in pieces if piece.strip()]


def _names(value: Any) -> tuple[str, ...]:
    names = tuple(map(tidy_name, _items(value)))
    if len(names) > MOST_PLAYERS:
        raise SettingError(f"has {len(names)} names; a table seats at most {MOST_PLAYERS}.")
    for at, name in enumerate(names):
        if fault := name_fault(name):
            raise SettingError(f"has the name {_short(name)}, which {fault}.")
        if any(same_name(name, other) for other in names[:at]):
            raise SettingError(f"has {name} twice. Give one of them a nickname.")
    return names


def _pairs(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, dict):
        return list(value.items())
    pairs = [item.partition("=") for item in _items(value)]
    for key, equals, _ in pairs:
        if not equals:
            raise SettingError(f"takes KEY=VALUE, not {_short(key)}.")
    return [(key.strip(), setting.strip()) for key, _, setting in pairs]


def _rules(value: Any) -> dict[str, RuleValue]:
    known = {rule.key: rule for game in GAMES.values() for rule in game.rules}
    rules = {}
    for given, setting in _pairs(value):
        if (key := given.lower().replace("-", "_")) not in known:
            raise SettingError(f"has no {_short(given)}. {suggestion(key, known)}", given)
        try:
            rules[key] = known[key].parse(setting)
        except RefusedError:
            message = f"{key} can't be {_short(setting)}. It takes: {known[key].legal}."
            raise SettingError(message, given) from None
    return rules


def _deck(value: Any) -> dict[str, int]:
    roles = {role for game in GAMES.values() for role in game.teams}
    deck: dict[str, int] = {}
    for given, count in _pairs(value):
        if (role := given.lower().replace("_", "-")) not in roles:
            raise SettingError(f"has no role {_short(given)}. {suggestion(role, roles)}", given)
        if role in deck:
            raise SettingError(f"has {role} twice.", given)
        try:
            deck[role] = _number(int, 0, MOST_PLAYERS)(count)
        except SettingError as error:
            raise SettingError(f"{role} {error}", given) from None
    if not any(set(deck) <= set(game.teams) for game in GAMES.values()):
        raise SettingError("mixes the roles of different games.")
    return deck


def _language(value: Any) -> str:
    return _one_of(*languages())(re.split("[-_.]", str(value))[0])


def _night(value: Any) -> str:
    return _one_of("roll-call", "by-role")(re.sub("[ _]", "-", str(value).strip()))


def _satellite(value: Any) -> str:
    found = re.fullmatch(r"tcp://(\[[0-9a-fA-F:]+\]|[\w.-]+):(\d{1,5})", address := _text(value))
    if not found or not 0 < int(found[2]) < 65536:
        raise SettingError(f"takes tcp://HOST:PORT, not {_short(value)}.")
    return address


def _host(value: Any) -> str:
    with contextlib.suppress(ValueError):
        if not (address := ipaddress.IPv4Address(_text(value))).is_unspecified:
            return str(address)
    raise SettingError(f"takes this machine's address, such as 192.168.1.5, not {_short(value)}.")


_SEED = _number(int, -(2**128), 2**128)
PARSERS: dict[str, Callable[[Any], Any]] = {
    "lang": _language,
    "players": _names,
    "bots": _number(int, 0, MOST_PLAYERS - 1),
    "secrets": _one_of("screen", "cards", "phones"),
    "screen": _one_of("shared", "passed"),
    "night": _night,
    "earpiece": _names,
    "phone": _names,
    "rule": _rules,
    "deck": _deck,
    "seed": _SEED,
    "wording_seed": _SEED,
    "pace": _number(float, 0.1, 5),
    **dict.fromkeys(("text", "plain", "json", "debug", "display", "barge_in"), _switch),
    "host": _host,
    "port": _number(int, 0, 65535),
    "recognizer": _one_of("auto", "vosk", "whisper"),
    "whisper": _one_of(*WHISPER_SIZES),
    **dict.fromkeys(("voice", "input_device", "output_device", "earpiece_device"), _text),
    "satellite": _satellite,
    "invite": _number(float, 0, 1440),
}


def with_flags(stored: Mapping[str, Any], flags: Mapping[str, Any]) -> Settings:
    """A flag beats the file. House rules are merged one by one."""
    values = dict(stored)
    for key, given in flags.items():
        if key in PARSERS and given is not None and given not in ((), []):
            try:
                values[key] = PARSERS[key](given)
            except SettingError as error:
                raise SettingError(f"--{key.replace('_', '-')} {error}") from None
    values["rule"] = {**stored.get("rule", {}), **values.get("rule", {})}
    return Settings(**values)
