"""Cuts a request for a game into the details that the pack knows, and the words between them."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import Any

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._durations import discussion_seconds
from nightcall_voice.understanding._intent import MOST_PLAYERS
from nightcall_voice.understanding._templates import expansions, slot_values, word_list
from nightcall_voice.understanding._text import normalise

_SEPARATOR = r"[,、;:&+/|・•—–]|(?<=\s)-(?=\s)"
_FIGURE = r"\d+[.,:]\d+"
_LONGEST_DETAIL = {True: 12, False: 24}  # in words, or with no spaces in characters


@dataclass(frozen=True)
class Piece:
    kind: str  # a key of the pack's `details`, or word, separator, and, with, filler or game
    slots: dict[str, Any] = field(default_factory=dict)
    raw: str = ""  # as written, with any space that follows


def cut_into_pieces(pack: Pack, text: str) -> list[Piece]:
    """The longest known piece at each point, or else a word, which may be part of a name."""
    units, pieces, at = _units(pack, unicodedata.normalize("NFKC", text)), [], 0
    while at < len(units):
        if re.fullmatch(rf"({_SEPARATOR}|-)\s*", units[at]):
            piece, at = Piece("separator"), at + 1
        else:
            piece, at = _longest_piece(pack, units, at)
        pieces.append(piece)
    pieces = _settle_bare_roles(pack, pieces)
    return pieces if pack.spaced else _restore_syllables(pieces)


def _units(pack: Pack, text: str) -> list[str]:
    """Words, or with no spaces characters. Latin letters and figures stay together either way."""
    unit = rf"(?:(?!{_SEPARATOR})\S)+" if pack.spaced else r"[A-Za-zÀ-ž]+|\d+|\S"
    units = re.findall(rf"(?:{_FIGURE}|{_SEPARATOR}|{unit})\s*", text)
    return [u for u in units if normalise(u) or re.fullmatch(rf"({_SEPARATOR}|-)\s*", u)]


def _longest_piece(pack: Pack, units: list[str], start: int) -> tuple[Piece, int]:
    known, stop = _known_pieces(pack), start + 1
    while stop < min(len(units), start + _LONGEST_DETAIL[pack.spaced]) and normalise(units[stop]):
        stop += 1
    for end in range(stop, start, -1):
        raw = "".join(units[start:end])
        if piece := known.get(normalise(raw, pack.spaced)):
            return replace(piece, raw=raw), end
        if seconds := discussion_seconds(pack, raw):
            return Piece("discussion", {"seconds": seconds}, raw), end
    return Piece("word", {}, units[start]), start + 1


def adds_roles(pieces: list[Piece]) -> bool:
    return any(piece.kind in ("add", "one-less") for piece in pieces)


def _settle_bare_roles(pack: Pack, pieces: list[Piece]) -> list[Piece]:
    """A role's name alone is a wish only where roles are being added: Hunter may be a player."""
    if not adds_roles(pieces):
        return [replace(p, kind="word", slots={}) if p.kind == "bare-role" else p for p in pieces]
    if not any("role" in piece.slots or piece.kind == "game" for piece in pieces):
        return [replace(p, kind="word") if p.kind == "add" else p for p in pieces]  # "add Bob"
    roles = slot_values(pack, "role")

    def as_role(piece: Piece) -> Piece:  # "mafia" and "werewolf" name roles as well as games
        role = roles.get(normalise(piece.raw, pack.spaced)) if piece.kind == "game" else None
        return Piece("bare-role", {"role": role}, piece.raw) if role else piece

    return list(map(as_role, pieces))


def _restore_syllables(pieces: list[Piece]) -> list[Piece]:
    """With no spaces, a small word is also a syllable of many names: the と of さとし."""
    spaces = sum(piece.kind == "word" and piece.raw[-1].isspace() for piece in pieces)
    separated = spaces > 1 or sum(piece.kind == "separator" for piece in pieces) > 1
    restored = list(pieces)
    for at in reversed(range(len(pieces) - 1)):
        piece, following = pieces[at], restored[at + 1].kind
        small = piece.kind in ("filler", "with") or (piece.kind == "and" and separated)
        ends_a_name = following == "separator" and at > 0 and pieces[at - 1].kind == "word"
        if small and len(piece.raw.strip()) == 1 and (following in ("word", "with") or ends_a_name):
            restored[at] = replace(piece, kind="word")
    return restored


@cache
def _known_pieces(pack: Pack) -> dict[str, Piece]:
    known = {
        word: Piece("filler" if kind == "wake" else kind)
        for kind in ("filler", "wake", "and", "with")
        for word in word_list(pack, kind)
    }
    known |= {text: Piece("game", {"game": id_}) for text, id_ in slot_values(pack, "game").items()}
    for kind, templates in pack.details.items():
        frames = (frame for template in templates for frame in expansions(pack, template))
        for frame in frames if kind != "discussion" else ():
            slots = re.findall(r"\{(\w+)\}", frame)
            for values in product(*(_values(pack, slot, slots) for slot in slots)):
                said = {slot: text for slot, (text, _) in zip(slots, values, strict=True)}
                meant = {slot: value for slot, (_, value) in zip(slots, values, strict=True)}
                if kind != "bare-role" or frame.format(**said) not in known:
                    known[frame.format(**said)] = Piece(kind, meant)
    return known


def _values(pack: Pack, slot: str, among: list[str]) -> list[tuple[str, Any]]:
    """No deck has more cards of a role than a table has seats."""
    limited = slot == "number" and "role" in among
    return [(t, v) for t, v in slot_values(pack, slot).items() if not limited or v <= MOST_PLAYERS]
