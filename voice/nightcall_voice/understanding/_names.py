"""Matches what was heard to players' names, by spelling and by sound."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import jellyfish
from anyascii import anyascii
from rapidfuzz import fuzz

from nightcall_voice.understanding._reading import in_kana
from nightcall_voice.understanding._text import normalise

MAX_NAME_CHARACTERS = 24

_CLEAR = 0.88
_WEAK = 0.72
_CLOSE = 0.10  # a runner-up this near the best makes the match ambiguous
_ALIKE = 0.82

# Spellings that usually make one sound. Vowels stay, since they are all that tells Dana from Dina.
_RESPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"),
        (r"ck|q|ch(?=[lr])|c(?![eihy])", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"x", "ks"),
        (r"ee|ea|ie$|ey$|y", "i"),
        (r"oo|ou", "u"),
        (r"(?<=[aeiou])h(?![aeiou])|(?<=[^aeiousc])h", ""),
        (r"(?<=[aeiou][^aeiou])e$", ""),
        (r"(.)\1+", r"\1"),
    )
]
# What is left of a name once another script has spelt it: Carla, 카를라 and カルラ are all "kara".
_ACROSS_SCRIPTS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"eo|u(?=ng)", "o"),
        (r"ae", "e"),
        (r"eu|(?<=..[^aeiou])u|(?<=[rkgs])u(?=[^aeiou][aeiou])|(?<=[td])o$", ""),
        (r"[bvf]", "p"),
        (r"l", "r"),
        (r"g", "k"),
        (r"d", "t"),
        (r"(.)\1+", r"\1"),
    )
]


@dataclass(frozen=True)
class NameMatch:
    """None, one or several seats, the likeliest first."""

    seats: tuple[int, ...] = ()
    score: float = 0.0

    @property
    def is_clear(self) -> bool:
        return len(self.seats) == 1 and self.score >= _CLEAR


@lru_cache(maxsize=8192)
def _forms(text: str) -> tuple[str, str, str]:
    spelling = re.sub(r"[^a-z0-9]", "", anyascii(normalise(in_kana(text))).lower())
    sound = spelling
    for pattern, replacement in _RESPELLINGS:
        sound = pattern.sub(replacement, sound)
    return spelling, sound, jellyfish.metaphone(sound)


def sound_of(text: str) -> str:
    return _forms(text)[1]


def is_latin(text: str) -> bool:
    return max(text, default="a") < "\u0370"


def _coarse(sound: str) -> str:
    for pattern, replacement in _ACROSS_SCRIPTS:
        sound = pattern.sub(replacement, sound)
    return sound


def likeness(first: str, second: str) -> float:
    (spelling, sound, consonants), (spelling2, sound2, consonants2) = _forms(first), _forms(second)
    letters = max(fuzz.ratio(spelling, spelling2), fuzz.ratio(sound, sound2))
    if is_latin(first) != is_latin(second):
        return max(letters, fuzz.ratio(_coarse(sound), _coarse(sound2))) / 100
    # Two consonants in common say much less than four.
    weight = 0.1 * min(len(consonants), len(consonants2), 4)
    return ((1 - weight) * letters + weight * fuzz.ratio(consonants, consonants2)) / 100


def match_name(heard: str, names: Sequence[str]) -> NameMatch:
    key = normalise(heard, spaced=False)
    if not key:
        return NameMatch()
    for seat, name in enumerate(names):
        if normalise(name, spaced=False) == key:
            return NameMatch((seat,), 1.0)
    words = normalise(heard).split()
    if len(words) > 1 and any(normalise(name) in words for name in names):
        return NameMatch()  # a name and something more, such as "not Carla"
    scores = sorted((-_score(heard, name), seat) for seat, name in enumerate(names))
    if not scores or -scores[0][0] < _WEAK:
        return NameMatch()
    best = -scores[0][0]
    seats = tuple(seat for score, seat in scores if -score >= max(best - _CLOSE, _WEAK))
    return NameMatch(seats, min(best, 0.99))


def _score(heard: str, name: str) -> float:
    """Part of a longer name will do: "Mary" for Mary Jane."""
    parts = normalise(name).split()
    by_part = max(likeness(heard, part) for part in parts) if len(parts) > 1 else 0.0
    return max(likeness(heard, name), 0.9 * by_part)


def sound_alike(first: str, second: str) -> bool:
    """Near enough to be taken for each other across a noisy table."""
    one, two = sound_of(first), sound_of(second)
    one_letter_apart = len(one) == len(two) > 2 and jellyfish.hamming_distance(one, two) <= 1
    return one_letter_apart or likeness(first, second) >= _ALIKE


def same_name(first: str, second: str) -> bool:
    return normalise(first, spaced=False) == normalise(second, spaced=False)


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_fault(name: str) -> str | None:
    """Why this can't be a name, in words for a host's command line."""
    if len(name) > MAX_NAME_CHARACTERS:
        return f"is longer than {MAX_NAME_CHARACTERS} characters"
    if not name.isprintable():
        return "has a control character in it"
    return None if normalise(name) else "has no letters in it"
