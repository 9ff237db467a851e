"""First names from many countries, and how common each is, from `script/list_first_names.py`."""

import re
from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz, process

from nightcall_prompts._pack import FIRST_NAMES_FILE, Pack
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._newcomers import is_everyday
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_UNLISTED_LOG_SHARE = -16.0
_NEAR_BY_LETTERS = 300  # of which the nearest by sound, and the commonest, are kept
_LIKENESS_IN_LOG_SHARE = 40
# Laughter is written in many ways, but always as one syllable over and over.
_HUM = re.compile(r"[hm]+|[aeou]+[hm]+|uhhuh|(ha|he)+h?|(?P<syllable>.{2,3})(?P=syllable){2,}")


@cache
def _listed() -> dict[str, tuple[str, float]]:
    """From each name to its sound, and the log of its share of all people."""
    rows = (line.split("\t") for line in FIRST_NAMES_FILE.read_text(encoding="utf-8").splitlines())
    return {name: (sound, float(share)) for name, sound, share in rows}


@cache
def _sounds() -> dict[str, str]:
    return {name: sound for name, (sound, _) in _listed().items()}


def log_share(name: str) -> float:
    return _listed().get(name, ("", _UNLISTED_LOG_SHARE))[1]


def names_like(heard: Sequence[str], count: int) -> list[str]:
    near = {
        name
        for text in heard
        for _, _, name in process.extract(
            sound_of(text), _sounds(), scorer=fuzz.ratio, limit=_NEAR_BY_LETTERS
        )
    }

    def promise(name: str) -> float:
        return _LIKENESS_IN_LOG_SHARE * max(likeness(text, name) for text in heard) + log_share(
            name
        )

    return sorted(sorted(near), key=promise, reverse=True)[:count]


def is_no_name(pack: Pack, text: str) -> bool:
    """A hum, or everyday words such as "thank you" that nobody is called."""
    if not text or text.title() in _listed():
        return False
    said = normalise(text, pack.spaced)
    hummed = _HUM.fullmatch(said.replace(" ", "")) or said in word_list(pack, "filler")
    return bool(hummed) or is_everyday(pack, text)
