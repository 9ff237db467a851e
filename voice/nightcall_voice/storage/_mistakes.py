"""Words a mistake in a setting or a file, for the person who made it."""

import difflib
import re
from collections.abc import Iterable

from pydantic import ValidationError

from nightcall_engine._rules import spell
from nightcall_voice.understanding._text import printable

MISSING = "is missing."

_WANTED = {  # by the start of pydantic's name for the error
    "string": "text in quotes",
    "bool": "true or false",
    "int": "a whole number",
    "tuple": "a list",
    "dataclass": "a [section]",
    "dict": "a [section]",
}


class SettingError(Exception):
    def __init__(self, message: str, subkey: str = "") -> None:
        super().__init__(printable(message))
        self.subkey = subkey  # the rule or role at fault, to find its line by


def suggestion(word: str, known: Iterable[str]) -> str:
    choices = sorted(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean {close[0]}?" if close else f"The choices are {', '.join(choices)}."


def quoted(value: object) -> str:
    text = spell(value) if isinstance(value, bool) else str(value)
    text = printable(text)  # pydantic can't carry a byte that was no text
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def first_mistake(errors: ValidationError) -> tuple[tuple[str, ...], str]:
    """The path of its field, and what to say after that field's name."""
    error = errors.errors()[0]
    kind, given, facts = error["type"], error["input"], error.get("ctx", {})
    wanted = _WANTED.get(kind.partition("_")[0])
    if kind == "value_error":
        complaint = str(facts["error"])
    elif kind == "literal_error":
        choices = re.findall("'(.*?)'", facts["expected"])
        complaint = f"can't be {quoted(given)}. {suggestion(str(given), choices)}"
    elif kind == "missing":
        complaint = MISSING
    elif "ge" in facts or "le" in facts:
        limit = f"least is {facts['ge']}" if "ge" in facts else f"most is {facts['le']}"
        complaint = f"can't be {quoted(given)}. The {limit}."
    else:
        complaint = (
            f"takes {wanted}, not {quoted(given)}." if wanted else f"is wrong: {error['msg']}."
        )
    return tuple(part for part in error["loc"] if isinstance(part, str)), complaint
