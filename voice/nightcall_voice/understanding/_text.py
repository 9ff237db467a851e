"""Puts typed or transcribed text into one comparable form."""

import re
import unicodedata
from functools import lru_cache

MAX_LINE_CHARACTERS = 400

_APOSTROPHES = str.maketrans("", "", "'’`")
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


@lru_cache(maxsize=4096)
def normalise(text: str, spaced: bool = True) -> str:
    """Lower case, with no punctuation or Latin accents; with no spaces either unless `spaced`."""
    folded = unicodedata.normalize("NFKD", text.casefold()).translate(_APOSTROPHES)
    letters = unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", folded))
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters)
    return (" " if spaced else "").join(kept.split())


def printable(text: str) -> str:
    """With no character that a terminal or a speech engine would take as an instruction."""
    return "".join(c if c.isprintable() else " " for c in text)
