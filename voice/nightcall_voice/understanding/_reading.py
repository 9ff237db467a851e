"""How kanji are read, for matching names by sound and for a voice that can't read them."""

import re
from functools import cache
from typing import Any

from nightcall_prompts._pack import languages, load_pack

_KANJI = re.compile(r"[\u3400-\u9fff々]")


def in_kana(text: str) -> str:
    """Text with no kanji comes back as it is."""
    if not _KANJI.search(text):
        return text
    fixed = _fixed_readings()
    pieces = re.split(f"({'|'.join(fixed)})", text)
    return "".join(fixed.get(piece) or _read(piece) for piece in pieces)


def _read(text: str) -> str:
    tokens = _dictionary().tokenize(text) if text.strip() else ()
    return "".join(t.surface if t.phonetic == "*" else t.phonetic for t in tokens)


@cache
def _dictionary() -> Any:
    from janome.tokenizer import Tokenizer

    return Tokenizer()


@cache
def _fixed_readings() -> dict[str, str]:
    entries = (entry for code in languages() for entry in load_pack(code).words.get("reading", ()))
    return dict(entry.split("=") for entry in entries)
