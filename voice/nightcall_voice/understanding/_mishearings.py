"""Puts back what a recogniser most often gets wrong: names, roles and the wake word."""

import re

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import Expectation
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._newcomers import is_everyday, unspaced_stretches

_LEAST_LIKENESS = 0.55
_LONGEST_LINE = {True: 90, False: 25}  # characters, by `spaced`
_MOST_MENDED = 2


def respellings(pack: Pack, text: str, expectation: Expectation) -> list[str]:
    """`text` with each of its likeliest mishearings mended, and with all of them."""
    if len(text) > _LONGEST_LINE[pack.spaced]:
        return []
    wake_words = [word.capitalize() for word in pack.words["wake"] if " " not in word]
    roles = (expectation.roles or pack.lists["role"]) if "card" in expectation.answers else ()
    expected = (*expectation.names, *(pack.lists["role"][role][0] for role in roles), *wake_words)
    present = [word for word in expected if word.casefold() in text.casefold()]
    keywords = [word for word in expected if word not in present]
    mendings = sorted(
        (
            (likeness(stretch, word), stretch, word)
            for stretch in _stretches(pack, text)
            if not any(one.casefold() in stretch.casefold() for one in present)
            for word in keywords
            if word not in wake_words or text.startswith(stretch)
        ),
        reverse=True,
    )
    found, all_mended = list[str](), text
    for alike, stretch, word in mendings:
        if alike >= _LEAST_LIKENESS and stretch in all_mended and len(found) < _MOST_MENDED:
            found.append(text.replace(stretch, word, 1))
            all_mended = all_mended.replace(stretch, word, 1)
    return list(dict.fromkeys([*found, all_mended])) if found else []


def _stretches(pack: Pack, text: str) -> set[str]:
    """One word or two, of which one is unusual or has a capital."""
    if not pack.spaced:
        return set(unspaced_stretches(text))
    words = re.findall(r"\w[\w'-]*", text)
    pairs = re.findall(r"(?=\b(\w[\w'-]* \w[\w'-]*))", text)
    return {
        stretch
        for stretch in (*words, *pairs)
        if not is_everyday(pack, stretch)
        or (not stretch.islower() and not text.startswith(stretch))
    }
