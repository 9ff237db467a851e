"""Rewrites names as a person would say them, since a voice spells out "Jr." and names an emoji."""

import unicodedata
from functools import cache

from nightcall_prompts._numbers import spelt
from nightcall_prompts._pack import Pack

_NUMERALS = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split()  # noqa: SIM905
_UNSPOKEN = ("So", "Sk", "Cf", "Co", "Me")  # pictures, and what joins and colours them
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def as_said(pack: Pack, text: str, names: tuple[str, ...]) -> str:
    """Only the names are touched: the "I" of "Ana, I heard" is no numeral."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, _said(pack, name))
    return text


@cache
def _said(pack: Pack, name: str) -> str:
    kept = (
        c
        for c in name
        if unicodedata.category(c) not in _UNSPOKEN and c not in _VARIATION_SELECTORS
    )
    words = "".join(kept).split()
    short_forms = dict(entry.split("=") for entry in pack.words["short_form"])
    said = [short_forms.get(word.rstrip(".").casefold(), word) for word in words]
    # "Malcolm X" and "Ana V" end in an initial.
    if len(words) > 1 and len(last := words[-1].rstrip(".")) > 1 and last in _NUMERALS:
        rule_set, frame = pack.words["numeral"]
        said[-1] = frame.format(spelt(pack, _NUMERALS.index(last) + 1, rule_set))
    return " ".join(said)
