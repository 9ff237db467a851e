"""Parts a request from the reason or remark that comes with it, and finds hedges in its clause."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._classifier import everyday_words
from nightcall_voice.understanding._masking import PLAYER, fold, mask
from nightcall_voice.understanding._templates import word_list

_STOPS = ",.;:!?、。"
_MOST_CLAUSES = 6  # that are tried, so that a long line stays quick
_LONGEST_HONORIFIC = 3  # characters


def with_reasons(pack: Pack, line: str) -> Iterator[tuple[str, str]]:
    """Each way to read the line as a request and its reason: "A because B", or "B, so A"."""
    line = unicodedata.normalize("NFKC", line)
    # Only a last clause, and no question: one that came after it could take the request back.
    because = rf"(.+?)[, 、]*{_either(pack, 'because')}([^{_STOPS}]+)[.!。 ]*"
    if found := re.fullmatch(because, line, re.IGNORECASE):
        yield found[1], found[2]
    stop = f"[{_STOPS}] *" if pack.spaced else ""  # "is that so, Bob?" gives no reason
    found = re.fullmatch(rf"(.+){stop}{_either(pack, 'therefore')}\W*(.+)", line, re.IGNORECASE)
    if found and not _opens_a_supposition(pack, line):
        yield found[2], found[1]


def before_its_reason(pack: Pack, sentence: str) -> list[str]:
    """What is complete in a sentence that is still going on: all before "because", or nothing."""
    return re.split(_either(pack, "because"), sentence, maxsplit=1, flags=re.IGNORECASE)[:-1]


def free_clauses(pack: Pack, line: str, names: tuple[str, ...]) -> Iterator[str]:
    """Of a line with several, unless one sets a condition. A bare name only addresses someone."""
    found = _split(pack, line)
    if len(found) > 1 and not any(_opens_a_supposition(pack, clause) for clause in found):
        for clause in found[:_MOST_CLAUSES]:
            if len(mask(pack, clause, names, ()).text()) > len(PLAYER) + _LONGEST_HONORIFIC:
                yield clause


def is_hedged(pack: Pack, line: str, names: tuple[str, ...], seat: int) -> bool:
    """Whether each clause that names the player has a word like "not" or "if" before the name."""
    cues = {*word_list(pack, "denial"), *word_list(pack, "supposition")}
    masked = (mask(pack, clause, names, everyday_words(pack)) for clause in _split(pack, line))
    leads = [one.text(seat).partition(PLAYER)[0] for one in masked if seat in one.seats]
    return bool(leads) and all(cues.intersection(lead.split()) for lead in leads)


def _split(pack: Pack, line: str) -> list[str]:
    joints = rf"(?<=[{_STOPS}])|{_either(pack, 'because')}|{_either(pack, 'therefore')}"
    parts = re.split(joints, unicodedata.normalize("NFKC", line), flags=re.IGNORECASE)
    return [part.strip(", 、") for part in parts if fold(part)]


def _opens_a_supposition(pack: Pack, text: str) -> bool:
    return fold(text).partition(" ")[0] in word_list(pack, "supposition")


@cache
def _either(pack: Pack, kind: str) -> str:
    words = "|".join(map(re.escape, pack.words[kind]))
    return rf"\b(?:{words})\b" if pack.spaced else f"(?:{words})"
