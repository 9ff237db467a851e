"""Reads a folder of the user's own roles, format version 1. docs/own-roles.md describes it."""

import re
import unicodedata
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import AfterValidator, TypeAdapter, ValidationError

from nightcall_engine._games import GAMES
from nightcall_engine._role import Power, Role
from nightcall_engine._role_faults import faults_in
from nightcall_prompts._pack import languages, load_pack
from nightcall_prompts._role_words import RoleWords, with_roles
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.storage._mistakes import (
    MISSING,
    SettingError,
    first_mistake,
    quoted,
    suggestion,
)
from nightcall_voice.storage._settings import as_word
from nightcall_voice.storage._toml import line_of, read_toml
from nightcall_voice.understanding._text import normalise, printable

VERSION = 1
MOST_FILES = 50

T = TypeVar("T")
_FILE_NAME = re.compile(r"([^.~#].*?)\.toml(\.txt)?", re.IGNORECASE)  # Notepad adds the .txt
_ID = re.compile(r"[\w-]{1,32}")
_OUTCOMES = ("lovers", "everyone", "nobody", "abandoned")
_TEAMS = {"village": "town", **dict.fromkeys(("mafia", "werewolves", "wolves"), "villains")}


class _FieldError(Exception):
    """Its arguments are the field's path, and what to say after its name."""


def _sayable(most: int) -> AfterValidator:
    def check(text: str) -> str:
        if not normalise(tidy := " ".join(printable(unicodedata.normalize("NFC", text)).split())):
            raise ValueError("has no words in it.")
        if len(tidy) > most:
            raise ValueError(f"can have up to {most} characters.")
        return tidy

    return AfterValidator(check)


_Name: TypeAlias = Annotated[str, _sayable(24)]


@dataclass(frozen=True)
class _Words:
    name: _Name
    explain: Annotated[str, _sayable(300)]
    plural: _Name | None = None
    also_called: tuple[_Name, ...] = ()


def read_roles(folder: Path | None) -> tuple[OwnRole, ...]:
    try:
        paths = (
            sorted(p for p in folder.iterdir() if _FILE_NAME.fullmatch(p.name)) if folder else []
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", "it is no folder's name")
        raise SettingError(f"The folder of roles, {folder}, can't be read: {cause}.") from None
    if len(paths) > MOST_FILES:
        raise SettingError(f"{folder} has {len(paths)} role files. The limit is {MOST_FILES}.")
    games = GAMES.values()
    taken = {*_OUTCOMES, *(word for g in games for word in (g.town, g.villains, *g.roles))}
    roles: list[OwnRole] = []
    for path in paths:
        id_ = _hyphenated(_FILE_NAME.sub(r"\1", path.name))
        if not _ID.fullmatch(id_):
            raise SettingError(f"{path} needs a name of up to 32 letters, digits and hyphens.")
        if id_ in taken:
            raise SettingError(f"{path} needs another name, since {id_} is taken.")
        taken.add(id_)
        roles.append(_read_role(path, id_, roles))
    return tuple(roles)


def _read_role(path: Path, id_: str, earlier: list[OwnRole]) -> OwnRole:
    stored, text = read_toml(path)
    try:
        values = _with_plain_keys(stored, ())
        if str(version := values.pop("version", VERSION)) != str(VERSION):
            raise _FieldError(
                ("version",), f"is {quoted(version)}; this Nightcall reads {VERSION}."
            )
        words = values.pop("words", None)
        own = OwnRole(_role(id_, values), *_all_words(id_, words))
        for lang in {"en", *own.translations}:
            _refuse_a_namesake(own, lang, earlier)
        return own
    except _FieldError as error:
        (field, complaint), line = error.args, 1
        for key in field[:-1] if complaint == MISSING else field:
            line = line_of(text.lower().replace("-", "_"), key, after=line)
        raise SettingError(f"{path}, line {line}: {'.'.join(field)} {complaint}") from None


def _refuse_a_namesake(own: OwnRole, lang: str, earlier: list[OwnRole]) -> None:
    """Two roles of one name couldn't be told apart when the deck is read out."""
    pack = with_roles(load_pack(lang), tuple(other.words_in(lang) for other in earlier))
    name = own.words_in(lang).name
    if any(normalise(name) == normalise(heard[0]) for heard in pack.lists["role"].values()):
        field = ("words", lang, "name") if lang in own.translations else ("words", "name")
        raise _FieldError(field, f"can't be {quoted(name)}, which is another role's name.")


def _role(id_: str, values: dict[str, Any]) -> Role:
    if isinstance(games := values.get("games"), str):
        values["games"] = games.split(",")
    values = _with_plain_values(values)
    if isinstance(games := values.get("games"), list):
        values["games"] = ["werewolf" if game == "classic-werewolf" else game for game in games]
    if isinstance(team := values.get("team"), str):
        values["team"] = _TEAMS.get(team, team)
    if isinstance(night := values.get("night"), dict):
        _refuse_strangers(Power, night, ("night",))
    _refuse_strangers(Role, values, (), "id")
    role = _validated(Role, {**values, "id": id_}, ())
    for field, fault in faults_in(role):
        raise _FieldError(tuple(field.split(".")), f"{fault}.")
    return role


def _all_words(id_: str, values: Any) -> tuple[RoleWords, dict[str, RoleWords]]:
    if not isinstance(values, dict):
        raise _FieldError(("words",), "must be a [section], with a name and an explain.")
    translated = {lang: values.pop(lang) for lang in languages() if lang in values}
    others = {lang: _words(id_, v, ("words", lang)) for lang, v in translated.items()}
    usual = _words(id_, values, ("words",)) if values or not others else next(iter(others.values()))
    return usual, others


def _words(id_: str, values: Any, at: tuple[str, ...]) -> RoleWords:
    if isinstance(values, dict):
        _refuse_strangers(_Words, values, at)
        if isinstance(others := values.get("also_called"), str):
            values["also_called"] = re.split("[,、]", others)
    words = _validated(_Words, values, at)
    return RoleWords(id_, words.name, words.plural or words.name, words.explain, words.also_called)


def _validated(kind: type[T], values: Any, at: tuple[str, ...]) -> T:
    try:
        return TypeAdapter(kind).validate_python(values)
    except ValidationError as error:
        field, complaint = first_mistake(error)
        raise _FieldError((*at, *field), complaint) from None


def _refuse_strangers(
    kind: Any, values: dict[str, Any], at: tuple[str, ...], but: str = ""
) -> None:
    """The usual cause is a line that has slipped under the wrong [section]."""
    known = [field.name for field in fields(kind) if field.name != but]
    for key in (key for key in values if key not in known):
        if at and key in ("version", *(field.name for field in fields(Role))):
            raise _FieldError((*at, key), "must come before the first [section].")
        raise _FieldError((*at, key), f"is not a field. {suggestion(key, known)}")


def _with_plain_keys(values: dict[str, Any], at: tuple[str, ...]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for given, value in values.items():
        if (key := re.sub("[ -]", "_", as_word(given))) in plain:
            raise _FieldError((*at, key), "is set twice.")
        is_section = isinstance(value, dict) and len(at) < 2
        plain[key] = _with_plain_keys(value, (*at, key)) if is_section else value
    return plain


def _with_plain_values(value: Any, depth: int = 0) -> Any:
    if isinstance(value, dict) and depth < 2:
        return {key: _with_plain_values(one, depth + 1) for key, one in value.items()}
    if isinstance(value, list) and depth < 2:
        return [_with_plain_values(one, depth + 1) for one in value]
    return _hyphenated(value) if isinstance(value, str) else value


def _hyphenated(text: str) -> str:
    return re.sub("[ _]", "-", as_word(text))
