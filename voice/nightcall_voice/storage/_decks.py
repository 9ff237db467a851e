"""The decks that groups have named: decks.json, version 1, beside the saved games' folder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from nightcall_engine._games import GAMES
from nightcall_voice.dialogue._options import NamedDeck
from nightcall_voice.understanding._names import name_fault, same_name

Warn = Callable[[str], None]


@dataclass(frozen=True)
class _File:
    version: Literal[1]
    decks: tuple[NamedDeck, ...]


def read_decks(games_folder: Path, warn: Warn) -> tuple[NamedDeck, ...]:
    try:
        return _read(_path(games_folder))
    except (OSError, ValueError):
        warn(f"The named decks in {_path(games_folder)} can't be read, so they aren't offered.")
        return ()


def keep_deck(games_folder: Path, deck: NamedDeck, warn: Warn) -> None:
    """A file that can't be read is left as it is: it may be from a newer Nightcall."""
    path = _path(games_folder)
    try:
        others = (one for one in _read(path) if not same_name(one.name, deck.name))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_bytes(TypeAdapter(_File).dump_json(_File(1, (*others, deck)), indent=1))
        draft.replace(path)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is damaged or too new"
        warn(f"The deck is kept only for this evening, since {path} can't be updated: {cause}.")


def _path(games_folder: Path) -> Path:
    return games_folder.with_name("decks.json")


def _read(path: Path) -> tuple[NamedDeck, ...]:
    if not path.is_file():
        return ()
    decks = TypeAdapter(_File).validate_json(path.read_text(encoding="utf-8-sig")).decks
    for deck in decks:
        sizes = GAMES[deck.game].table_sizes if deck.game in GAMES else ()
        if deck.seats not in sizes or name_fault(deck.name):
            raise ValueError
    return decks
