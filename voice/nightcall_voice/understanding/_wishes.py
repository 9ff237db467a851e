"""Reads requests for a game, which string together details and names in any order."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, product
from typing import Any

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import MANNER_COMMANDS, Intent, Wishes
from nightcall_voice.understanding._templates import expansions, slot_values, word_list
from nightcall_voice.understanding._text import normalise

_COMMAS = ",、;"
_LONGEST_DETAIL = 24


@dataclass(frozen=True)
class _Piece:
    kind: str
    slots: dict[str, Any]
    raw: str = ""


def read_wishes(pack: Pack, text: str) -> Intent | None:
    """A `start`, a `wish` about the next game, or None if anything is left unexplained."""
    pieces = list(_scan(pack, text))
    pieces = pieces if pack.spaced else _restore_syllables(pieces)
    pieces = [piece for piece in pieces if piece.kind != "filler"]
    starts = [index for index, piece in enumerate(pieces) if piece.kind == "start"]
    wishes = Wishes()
    for piece in pieces:
        wishes = wishes.updated(_wishes(piece))
    kinds = [piece.kind for piece in pieces]
    if kinds.count("head-count") > 1 or len(starts) > 1:
        return None
    if not starts:
        return None if "word" in kinds or wishes == Wishes() else Intent("wish", wishes=wishes)
    before, after = pieces[: starts[0]][::-1], pieces[starts[0] + 1 :]
    named_side, other_side = (after, before) if pack.names_follow else (before, after)
    outward = [piece.kind for piece in named_side]
    if any(piece.kind == "word" for piece in other_side):
        return None
    if "word" in outward:
        if "with" not in outward[: outward.index("word")]:
            return None
        wishes = replace(wishes, names=_names(pack, pieces))
    game = pieces[starts[0]].slots["game"]
    return Intent("start", game=game, number=wishes.head_count, wishes=wishes)


def _restore_syllables(pieces: list[_Piece]) -> list[_Piece]:
    """With no spaces, a small word is also a syllable of many names: the と of さとし."""
    by_commas = sum(piece.kind == "comma" for piece in pieces) > 1
    restored = list(pieces)
    for at in reversed(range(len(pieces) - 1)):
        piece, following = pieces[at], restored[at + 1].kind
        small = piece.kind in ("filler", "with") or (piece.kind == "and" and by_commas)
        ends_a_name = following == "comma" and at > 0 and pieces[at - 1].kind == "word"
        if small and len(piece.raw) == 1 and (following in ("word", "with") or ends_a_name):
            restored[at] = replace(piece, kind="word")
    return restored


def _wishes(piece: _Piece) -> Wishes:
    slots = piece.slots
    match piece.kind:
        case "head-count":
            return Wishes(head_count=slots["number"])
        case "role-count" | "no-role" | "one-role":
            count = slots.get("number", int(piece.kind == "one-role"))
            return Wishes(counts=((slots["role"], count),))
        case "minutes" | "seconds":
            unit = 60 if piece.kind == "minutes" else 1
            return Wishes(rules=(("discussion", slots["number"] * unit),))
        case "cards" | "no-cards":
            return Wishes(real_cards=piece.kind == "cards")
        case "same-players":
            return Wishes(same_players=True)
        case manner if manner in MANNER_COMMANDS:
            return Wishes(manner=(manner,))
    rule, _, value = piece.kind.partition("=")
    return Wishes(rules=((rule, value),)) if value else Wishes()


def _names(pack: Pack, pieces: list[_Piece]) -> tuple[str, ...]:
    runs = [
        [piece.raw for piece in run]
        for is_word, run in groupby(pieces, lambda piece: piece.kind == "word")
        if is_word
    ]
    if not pack.spaced:
        return tuple("".join(run) for run in runs)
    # With no commas, "Ana Bob Carla and Dev" is four people; with them, "Mary Jane" is one.
    by_commas = any(piece.kind == "comma" for piece in pieces) and len(runs) > 2
    names = [" ".join(run) for run in runs] if by_commas else [w for run in runs for w in run]
    return tuple(name.title() if name.islower() else name for name in names)


def _scan(pack: Pack, text: str) -> Iterator[_Piece]:
    """The longest known piece at each point, or else a word, which may be part of a name."""
    text = unicodedata.normalize("NFKC", text)
    pattern = rf"[{_COMMAS}]|[^\s{_COMMAS}]{'+' * pack.spaced}"
    units = [u for u in re.findall(pattern, text) if u in _COMMAS or normalise(u)]
    known, at = _known_pieces(pack), 0
    while at < len(units):
        if units[at] in _COMMAS:
            yield _Piece("comma", {})
            at += 1
            continue
        for end in range(min(len(units), at + _LONGEST_DETAIL), at, -1):
            span = units[at:end]
            key = normalise(" ".join(span), pack.spaced)
            if key in known and not any(unit in _COMMAS for unit in span):
                yield replace(known[key], raw="".join(span))
                break
        else:
            end = at + 1
            yield _Piece("word", {}, units[at].strip(".!?"))
        at = end


@cache
def _known_pieces(pack: Pack) -> dict[str, _Piece]:
    known = {
        word: _Piece("filler" if kind == "wake" else kind, {})
        for kind in ("filler", "wake", "and", "with")
        for word in word_list(pack, kind)
    }
    for kind, templates in pack.details.items():
        for frame in (frame for template in templates for frame in expansions(pack, template)):
            slots = re.findall(r"\{(\w+)\}", frame)
            for values in product(*(slot_values(pack, slot).items() for slot in slots)):
                said = {slot: text for slot, (text, _) in zip(slots, values, strict=True)}
                meant = {slot: value for slot, (_, value) in zip(slots, values, strict=True)}
                known[frame.format(**said)] = _Piece(kind, meant)
    return known
