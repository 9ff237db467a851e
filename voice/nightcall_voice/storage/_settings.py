"""Everything a host can set. pydantic checks each value, from a flag or from config.toml."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from typing import Annotated, Any, Literal, TypeAlias, get_type_hints
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from nightcall_engine._games import GAMES
from nightcall_engine._refusal import RefusedError
from nightcall_engine._role import Role
from nightcall_engine._rules import RuleValue
from nightcall_engine._setup import roles_of
from nightcall_prompts._pack import languages
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.storage._mistakes import SettingError, first_mistake, quoted, suggestion
from nightcall_voice.understanding._intent import MOST_PLAYERS
from nightcall_voice.understanding._names import name_fault, same_name, tidy_name


def as_word(value: Any) -> str:
    """In whatever width and case it was typed."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def _takes(what: str) -> WrapValidator:
    """One message for every way in which a value can be wrong."""

    def check(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(f"takes {what}, not {quoted(value)}.") from None

    return WrapValidator(check)


def _span(least: float, most: float, kind: str = "whole number") -> tuple[Any, ...]:
    return Field(ge=least, le=most), _WORD, _takes(f"a {kind} from {least} to {most}")


_WORD = BeforeValidator(as_word)
_Text: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True)]
_Switch: TypeAlias = Annotated[bool, _WORD]
_Seed: TypeAlias = Annotated[int, Field(ge=-(2**128), le=2**128), _WORD, _takes("a whole number")]
_CARDS: TypeAdapter[int] = TypeAdapter(Annotated[int, *_span(0, MOST_PLAYERS)])
_TEXT: TypeAdapter[str] = TypeAdapter(_Text)


def _items(value: Any) -> list[str]:
    parts = value if isinstance(value, list | tuple) else [value]
    pieces = (piece for part in parts for piece in re.split("[,，、]", _TEXT.validate_python(part)))
    return [piece.strip() for piece in pieces if piece.strip()]


def _names(value: Any) -> tuple[str, ...]:
    names = tuple(map(tidy_name, _items(value)))
    if len(names) > MOST_PLAYERS:
        raise SettingError(f"has {len(names)} names; a table seats at most {MOST_PLAYERS}.")
    for at, name in enumerate(names):
        if fault := name_fault(name):
            raise SettingError(f"has the name {quoted(name)}, which {fault}.")
        if any(same_name(name, other) for other in names[:at]):
            raise SettingError(f"has {name} twice. Give one of them a nickname.")
    return names


def _pairs(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, dict):
        return list(value.items())
    pairs = [item.partition("=") for item in _items(value)]
    for key, equals, _ in pairs:
        if not equals:
            raise SettingError(f"takes KEY=VALUE, not {quoted(key)}.")
    return [(key.strip(), setting.strip()) for key, _, setting in pairs]


def _rules(value: Any) -> dict[str, RuleValue]:
    known = {rule.key: rule for game in GAMES.values() for rule in game.rules}
    rules = {}
    for given, setting in _pairs(value):
        if (key := given.lower().replace("-", "_")) not in known:
            raise SettingError(f"has no {quoted(given)}. {suggestion(key, known)}", given)
        try:
            rules[key] = known[key].parse(setting)
        except RefusedError:
            message = f"{key} can't be {quoted(setting)}. It takes: {known[key].legal}."
            raise SettingError(message, given) from None
    return rules


def _deck(value: Any, info: ValidationInfo) -> dict[str, int]:
    games = [roles_of(game, info.context or ()) for game in GAMES.values()]
    roles, deck = {role for game in games for role in game}, dict[str, int]()
    for given, count in _pairs(value):
        if (role := re.sub("[ _]", "-", as_word(given))) not in roles:
            raise SettingError(f"has no role {quoted(given)}. {suggestion(role, roles)}", given)
        if role in deck:
            raise SettingError(f"has {role} twice.", given)
        try:
            deck[role] = _CARDS.validate_python(count)
        except ValidationError as error:
            raise SettingError(f"{role} {first_mistake(error)[1]}", given) from None
    if not any(set(deck) <= set(game) for game in games):
        raise SettingError("mixes the roles of different games.")
    return deck


def _language(value: Any) -> str:
    if (code := re.split("[-_.]", as_word(value))[0]) not in languages():
        raise ValueError(f"can't be {quoted(value)}. {suggestion(code, languages())}")
    return code


def _has_a_port(address: str) -> str:
    if urlsplit(address).port == 0:  # it raises past 65535
        raise ValueError
    return address


def _one_machine(address: str) -> str:
    if IPv4Address(address).is_unspecified:
        raise ValueError
    return address


def _encryption_key(value: Any) -> str:
    """Its complaint never quotes it."""
    if not re.fullmatch("[A-Za-z0-9+/]{43}=", key := str(value).strip()):
        raise ValueError("takes the speaker's encryption key: 44 characters, ending in =.")
    return key


_HOST_NAME = r"(\[[0-9a-fA-F:]+\]|[\w.-]+)"
_Names: TypeAlias = Annotated[tuple[str, ...], PlainValidator(_names)]
_Satellite: TypeAlias = Annotated[
    _Text,
    Field(pattern=rf"^((tcp|esphome)://{_HOST_NAME}:[0-9]{{1,5}}|esphome://{_HOST_NAME})$"),
    AfterValidator(_has_a_port),
    _takes("tcp://HOST:PORT or esphome://HOST[:PORT]"),
]
_Host: TypeAlias = Annotated[
    _Text, AfterValidator(_one_machine), _takes("this machine's address, such as 192.168.1.5")
]
_HYPHENATED = BeforeValidator(lambda value: re.sub("[ _]", "-", as_word(value)))


@dataclass(frozen=True)
class Settings:
    """Where a default is None or empty, it is worked out from the machine and the table."""

    lang: Annotated[str, PlainValidator(_language)] = ""
    players: _Names = ()
    bots: Annotated[int, *_span(0, MOST_PLAYERS - 1)] = 0
    secrets: Annotated[Literal["screen", "cards", "phones"] | None, _WORD] = None
    screen: Annotated[Literal["shared", "passed"] | None, _WORD] = None
    night: Annotated[Literal["roll-call", "by-role"] | None, _HYPHENATED] = None
    earpiece: _Names = ()
    phone: _Names = ()
    rule: Annotated[Mapping[str, RuleValue], PlainValidator(_rules)] = field(default_factory=dict)
    deck: Annotated[Mapping[str, int] | None, PlainValidator(_deck)] = None
    roles: _Text = ""
    story: _Switch = True
    seed: _Seed | None = None
    wording_seed: _Seed | None = None
    pace: Annotated[float, *_span(0.1, 5, "number")] = 1.0
    text: _Switch = False
    plain: _Switch = False
    json: _Switch = False
    debug: _Switch = False
    display: _Switch = False
    host: _Host = ""
    port: Annotated[int, *_span(0, 65535)] = 8437
    recognizer: Annotated[Literal["auto", "vosk", "whisper"], _WORD] = "auto"
    whisper: Annotated[Literal["base", "tiny", "small"], _WORD] = "base"
    barge_in: _Switch = True
    voice: _Text = ""
    input_device: _Text = ""
    output_device: _Text = ""
    earpiece_device: _Text = ""
    satellite: _Satellite = ""
    satellite_key: Annotated[str, PlainValidator(_encryption_key)] = field(default="", repr=False)
    invite: Annotated[float, *_span(0, 1440, "number")] = 0.0
    own_roles: tuple[OwnRole, ...] = ()  # read from the folder of `roles`


_TYPES = get_type_hints(Settings, include_extras=True)
KEYS = tuple(key for key in _TYPES if key != "own_roles")


def validated(key: str, value: Any, own_roles: Collection[Role] = ()) -> Any:
    try:
        return TypeAdapter(_TYPES[key]).validate_python(value, context=own_roles)
    except ValidationError as error:
        raise SettingError(first_mistake(error)[1]) from None


def with_flags(
    stored: Mapping[str, Any], flags: Mapping[str, Any], own_roles: Collection[Role] = ()
) -> Settings:
    """A flag beats the file. House rules are merged one by one."""
    values = dict(stored)
    for key, given in flags.items():
        if key in KEYS and given is not None and given not in ((), []):
            try:
                values[key] = validated(key, given, own_roles)
            except SettingError as error:
                raise SettingError(f"--{key.replace('_', '-')} {error}") from None
    values["rule"] = {**stored.get("rule", {}), **values.get("rule", {})}
    return Settings(**values)
