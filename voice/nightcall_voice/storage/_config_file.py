"""Reads config.toml, version 1, however an editor has saved it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from nightcall_voice.storage._settings import PARSERS, SettingError, suggestion

VERSION = 1
MAX_BYTES = 64_000

_ALIASES = {"rules": "rule", "language": "lang", "recogniser": "recognizer"}
_BOOLEAN = re.compile(r"(=[ \t]*)(true|false)(?=[ \t]*(#.*)?$)", re.IGNORECASE | re.MULTILINE)


def read_config(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise SettingError(f"{path} can't be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SettingError(f"{path} is over the limit of {MAX_BYTES // 1000} kB.")
    text = _decode(path, data)
    values: dict[str, Any] = {}
    for given, value in _parse(path, text).items():
        try:
            _take(values, given, value)
        except SettingError as error:
            line = _line_of(text, error.subkey, after=_line_of(text, given))
            raise SettingError(f"{path}, line {line}: {error}") from None
    return values


def _take(values: dict[str, Any], given: str, value: Any) -> None:
    key = given.lower().replace("-", "_")
    key = _ALIASES.get(key, key)
    if key == "version":
        if str(value) != str(VERSION):
            raise SettingError(f"this Nightcall reads version {VERSION}, not {value}.")
    elif key not in PARSERS:
        raise SettingError(f'there is no setting "{given}". {suggestion(key, PARSERS)}')
    elif key in values:
        raise SettingError(f"{key} is set twice.")
    else:
        try:
            values[key] = PARSERS[key](value)
        except SettingError as error:
            misplaced = error.subkey.lower().replace("-", "_") in PARSERS
            advice = f"{error.subkey} must come before the first [section]."
            raise SettingError(advice if misplaced else f"{key} {error}", error.subkey) from None


def _decode(path: Path, data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise SettingError(f"{path}, line {line}: it isn't UTF-8. Save it as UTF-8.") from None
    return re.sub(r"\r\n?", "\n", re.sub("[\u00a0\u3000]", " ", text))


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text))
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        found = re.match(r"line (\d+)", where)
        line = min(int(found[1]), len(lines)) if found else len(lines)
        if re.search("[“”‘’]", lines[line - 1]):
            cause = 'it has curly quotes; use straight ones (")'
        elif cause == "Invalid value":
            cause = 'this value can\'t be read; text needs quotes, as in lang = "en"'
        elif cause == "Cannot overwrite a value":
            cause = "this is set twice"
        raise SettingError(f"{path}, line {line}: {cause[:1].lower()}{cause[1:]}.") from None


def _line_of(text: str, key: str, after: int = 1) -> int:
    """tomllib keeps no positions, so this looks for where the key is set."""
    pattern = re.compile(rf"""(^|[\s\[{{,."']){re.escape(key)}["']?\s*[=\].]""")
    lines = enumerate(text.split("\n"), 1)
    found = (n for n, line in lines if n >= after and pattern.search(line.partition("#")[0]))
    return next(found, after) if key else after
