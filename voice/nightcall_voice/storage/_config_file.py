"""Reads config.toml, version 1."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from nightcall_engine._role import Role
from nightcall_voice.storage._folders import folder_named
from nightcall_voice.storage._mistakes import SettingError, suggestion
from nightcall_voice.storage._settings import KEYS, validated
from nightcall_voice.storage._toml import line_of, read_toml

VERSION = 1

_ALIASES = {"rules": "rule", "language": "lang", "recogniser": "recognizer"}


def read_config(path: Path, own_roles: Collection[Role] = ()) -> dict[str, Any]:
    stored, text = read_toml(path, may_be_absent=True)
    values: dict[str, Any] = {}
    for given, value in stored.items():
        try:
            _take(values, given, value, own_roles)
        except SettingError as error:
            line = line_of(text, error.subkey, after=line_of(text, given))
            raise SettingError(f"{path}, line {line}: {error}") from None
    return values


def roles_folder_in(path: Path) -> Path | None:
    """It is read before the rest, since a deck may name the roles that it holds."""
    named = (
        value
        for given, value in read_toml(path, may_be_absent=True)[0].items()
        if given.lower() == "roles"
    )
    folder = next(named, None)
    return folder_named(folder, path.parent) if isinstance(folder, str) and folder.strip() else None


def _take(values: dict[str, Any], given: str, value: Any, own_roles: Collection[Role]) -> None:
    key = given.lower().replace("-", "_")
    key = _ALIASES.get(key, key)
    if key == "version":
        if str(value) != str(VERSION):
            raise SettingError(f"this Nightcall reads version {VERSION}, not {value}.")
    elif key not in KEYS:
        raise SettingError(f'there is no setting "{given}". {suggestion(key, KEYS)}')
    elif key in values:
        raise SettingError(f"{key} is set twice.")
    else:
        try:
            values[key] = validated(key, value, own_roles)
        except SettingError as error:
            misplaced = error.subkey.lower().replace("-", "_") in KEYS
            advice = f"{error.subkey} must come before the first [section]."
            raise SettingError(advice if misplaced else f"{key} {error}", error.subkey) from None
