"""Finds the wake word in a line, and tells a call to the moderator from talk about it."""

import re
import unicodedata
from functools import cache

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_STOPS = ",.!?;:、。…—"


def called_in_passing(pack: Pack, line: str) -> str | None:
    """The rest of a line whose wake word comes late, set off by a comma or as its last word."""
    line = unicodedata.normalize("NFKC", line)
    for call in _wake_pattern(pack).finditer(line):
        before, after = line[: call.start()].rstrip(), line[call.end() :].lstrip()
        set_off = before[-1:] in _STOPS and after[:1] in _STOPS
        if (set_off or not normalise(after)) and not _ends_about(pack, before):
            return f"{before} {after.lstrip(_STOPS + ' ')}".strip(", 、")
    return None


def sentences_of(pack: Pack, text: str) -> list[str]:
    """A call starts a new one, and doesn't end at the stop after its wake word."""

    def set_apart(call: re.Match[str]) -> str:
        called = bool(call[2]) and not _ends_about(pack, text[: call.start()].rstrip())
        return f"\n{call[1]}," if called else call[0]

    marked = re.sub(
        rf"({_wake_pattern(pack).pattern})([,.!、。](?=\s*\w))?",
        set_apart,
        text,
        flags=re.IGNORECASE,
    )
    return [
        one.strip() for one in re.findall(r"[^.?!。？！\n]+[.?!。？！]*", marked) if normalise(one)
    ]


def holds_wake_word(pack: Pack, line: str) -> bool:
    return bool(_wake_pattern(pack).search(line))


def without_wake_word(pack: Pack, line: str) -> str:
    rest = _wake_pattern(pack).sub("", unicodedata.normalize("NFKC", line), count=1)
    return rest.strip(",.、 ")


def _ends_about(pack: Pack, before: str) -> bool:
    """ "Ask the moderator" calls nobody."""
    words = normalise(before).split()
    return bool(words) and before[-1] not in _STOPS and words[-1] in word_list(pack, "about")


@cache
def _wake_pattern(pack: Pack) -> re.Pattern[str]:
    either = "|".join(word.replace(" ", r"\W*") for word in word_list(pack, "wake"))
    return re.compile(rf"\b(?:{either})\b" if pack.spaced else either, re.IGNORECASE)
