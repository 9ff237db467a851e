"""Tells a name that isn't at the table yet from ordinary words."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._classifier import everyday_words
from nightcall_voice.understanding._masking import fold
from nightcall_voice.understanding._names import tidy_name

MOST_NAME_WORDS = 3
_RUN = 3  # with no spaces, `everyday_words` are runs of this many letters
_USUAL_UNSPACED_NAMES, _LONGEST_UNSPACED_NAME = (2, 3, 4), 8


def is_everyday(pack: Pack, word: str) -> bool:
    text, known = fold(word), everyday_words(pack)
    if pack.spaced:
        return all(part in known for part in text.split())
    text = text.replace(" ", "")
    runs = [text[at : at + _RUN] for at in range(len(text) - _RUN + 1)]
    return len(text) > _RUN and 2 * sum(run in known for run in runs) > len(runs)


def could_be_a_name(pack: Pack, text: str, among: Sequence[str] = ()) -> bool:
    """ "Will" could, and "will" or "long days" only if the table says so.

    `among` is the list that it came in: where names have capitals, so must its last word.
    """
    words = text.split()
    if len(words) > MOST_NAME_WORDS:
        return False
    if words[-1].islower() and any(other[0].isupper() for other in among):
        return False
    if not pack.spaced:
        return not is_everyday(pack, text) and (
            text.isascii() or len(text) <= _LONGEST_UNSPACED_NAME
        )
    return not any(is_everyday(pack, word) and word.islower() for word in (words[0], words[-1]))


def unknown_names(pack: Pack, line: str) -> list[str]:
    """The stretches of a line that may be a new name, as they were written."""
    line = unicodedata.normalize("NFKC", line)
    if pack.spaced:
        words = re.findall(r"[^\W\d_]+(?:[-'’][^\W\d_]{2,})*|[,.;!?]", line)
        runs = groupby(enumerate(words), lambda pair: _stands_out(pack, pair[1], first=not pair[0]))
        found = [" ".join(word for _, word in run) for stands_out, run in runs if stands_out]
        found += [word for name in found if " " in name for word in name.split()]
        return [tidy_name(name.title() if name.islower() else name) for name in found]
    return [*re.findall(r"[A-Za-z]+(?: [A-Za-z]+)*", line), *unspaced_stretches(line)]


def _stands_out(pack: Pack, word: str, *, first: bool) -> bool:
    named_by_its_capital = word.istitle() and len(word) > 2 and not first
    return word[0].isalpha() and (named_by_its_capital or not is_everyday(pack, word))


def unspaced_stretches(line: str) -> list[str]:
    """With no spaces a name's ends can't be seen, so it may be any few letters."""
    return [
        phrase[start : start + length]
        for phrase in re.findall(r"[^\W\dA-Za-z]+", line)
        for length in _USUAL_UNSPACED_NAMES
        for start in range(len(phrase) - length + 1)
    ]
