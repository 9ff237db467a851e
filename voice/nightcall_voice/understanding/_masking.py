"""Replaces a line's names, numbers, roles and games by marks, leaving only its wording."""

import re
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._names import match_name
from nightcall_voice.understanding._templates import slot_values, word_list
from nightcall_voice.understanding._text import normalise

# `normalise` removes every symbol, so no line can hold one of these already.
PLAYER, OTHER_PLAYER, NUMBER, ROLE_OR_GAME = "@", "&", "#", "%"

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SHORTEST_MISSPELT_NAME = 3


@dataclass(frozen=True)
class Masked:
    pieces: tuple[str | int, ...]  # text, and a seat wherever a player is named
    unsure_seats: frozenset[int] = frozenset()  # whose names were misspelt
    numbers: tuple[int, ...] = ()
    role: str | None = None
    game: str | None = None
    is_question: bool = False

    @property
    def seats(self) -> tuple[int, ...]:
        """In the order in which they were first named."""
        return tuple(dict.fromkeys(piece for piece in self.pieces if isinstance(piece, int)))

    def text(self, subject: int | None = None) -> str:
        """With one mark for `subject`, by default the first one named, and one for the rest."""
        subject = self.seats[0] if subject is None and self.seats else subject
        marks = {seat: PLAYER if seat == subject else OTHER_PLAYER for seat in self.seats}
        return "".join(marks[piece] if isinstance(piece, int) else piece for piece in self.pieces)


def fold(text: str) -> str:
    """As `normalise`, and with one script for Japanese syllables."""
    return normalise(text).translate(_TO_HIRAGANA)


def mask(
    pack: Pack,
    line: str,
    names: tuple[str, ...],
    ordinary: Container[str],
    *,
    misspellings: bool = True,
) -> Masked:
    """`ordinary` holds the words of everyday speech, such as "will", which are seldom names."""
    text, seats = fold(line), _spellings(pack, line, names, ordinary)
    unsure = set[int]()
    for word in text.split() if pack.spaced and misspellings else ():
        unknown = word not in ordinary and word not in seats and word[:-1] not in seats
        misspelt = unknown and len(word) >= _SHORTEST_MISSPELT_NAME
        if misspelt and len((match := match_name(word, names)).seats) == 1:
            seats[word] = match.seats[0]
            unsure.update(() if match.is_clear else match.seats)
    pieces, terms = list[str | int](), list[str]()
    for at, piece in enumerate(_name_pattern(pack, tuple(seats)).split(text)):
        if at % 2:
            pieces.append(seats[piece])
        else:
            terms += _term_pattern(pack).findall(piece)
            pieces.append(_term_pattern(pack).sub(lambda term: _mark(pack, term[0]), piece))
    numbers, roles, games = (
        [value for term in terms if (value := _values(pack, slot).get(term)) is not None]
        for slot in ("number", "role", "game")
    )
    return Masked(
        tuple(pieces),
        frozenset(unsure),
        tuple(map(int, numbers)),
        str(roles[-1]) if roles else None,
        str(games[-1]) if games else None,
        "?" in unicodedata.normalize("NFKC", line),
    )


def _spellings(
    pack: Pack, line: str, names: tuple[str, ...], ordinary: Container[str]
) -> dict[str, int]:
    """In "I will vote for Bob", a player called Will hasn't been named."""
    return {
        fold(name): seat
        for seat, name in enumerate(names)
        if not pack.spaced or fold(name) not in ordinary or name in line
    }


def _mark(pack: Pack, term: str) -> str:
    """The number one keeps its word, since "no one" and "this one" aren't about a number."""
    number = _values(pack, "number").get(term)
    return ROLE_OR_GAME if number is None else term if number == 1 else NUMBER


@cache
def _values(pack: Pack, slot: str) -> dict[str, str | int]:
    return {fold(text): value for text, value in slot_values(pack, slot).items()}


def _either(texts: Iterable[str]) -> str:
    longest_first = sorted(texts, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)) or "(?!)"


@lru_cache(maxsize=64)
def _name_pattern(pack: Pack, spellings: tuple[str, ...]) -> re.Pattern[str]:
    either = _either(spellings)
    return re.compile(rf"\b({either})(?=s?\b)" if pack.spaced else f"({either})")


@cache
def _term_pattern(pack: Pack) -> re.Pattern[str]:
    things = _either([*_values(pack, "role"), *_values(pack, "game")])
    numbers = _either(_values(pack, "number"))
    if pack.spaced:
        return re.compile(rf"\b(?:{things}|{numbers})\b")
    # A number's word is also a syllable of other words, so it must have a counter or stand alone.
    counters = _either(map(fold, word_list(pack, "counter")))
    return re.compile(rf"{things}|\d+|(?:{numbers})(?= ?(?:{counters}))|\b(?:{numbers})\b")
