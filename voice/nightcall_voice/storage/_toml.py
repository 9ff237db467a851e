"""Reads a TOML file, however an editor has saved it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from nightcall_voice.storage._mistakes import SettingError

MAX_BYTES = 64_000

_BOOLEAN = re.compile(r"(=[ \t]*)(true|false)(?=[ \t]*(#.*)?$)", re.IGNORECASE | re.MULTILINE)


def read_toml(path: Path, *, may_be_absent: bool = False) -> tuple[dict[str, Any], str]:
    """Its values, and its text for finding lines in."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if may_be_absent and isinstance(error, FileNotFoundError | NotADirectoryError):
            return {}, ""
        raise SettingError(f"{path} can't be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SettingError(f"{path} is over the limit of {MAX_BYTES // 1000} kB.")
    text = _decode(path, data)
    return _parse(path, text), text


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
            cause = 'this value can\'t be read; text needs quotes, as in name = "text"'
        elif cause == "Cannot overwrite a value":
            cause = "this is set twice"
        raise SettingError(f"{path}, line {line}: {cause[:1].lower()}{cause[1:]}.") from None


def line_of(text: str, key: str, after: int = 1) -> int:
    """tomllib keeps no positions, so this looks for where the key is set."""
    pattern = re.compile(rf"""(^|[\s\[{{,."']){re.escape(key)}["']?\s*[=\].]""")
    lines = enumerate(text.split("\n"), 1)
    found = (n for n, line in lines if n >= after and pattern.search(line.partition("#")[0]))
    return next(found, after) if key else after
