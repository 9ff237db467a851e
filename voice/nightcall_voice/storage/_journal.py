"""Keeps each game on disk as it is played, and finds the one to resume."""

import contextlib
import os
import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from filelock import Timeout

from nightcall_voice.dialogue._cues import Begin, Close, KeepDeck, Record, SavedGame, SetAside
from nightcall_voice.storage._decks import keep_deck
from nightcall_voice.storage._format import MAX_BYTES, Contents, UnreadableError, decode
from nightcall_voice.storage._game_file import GameFile

KEPT_GAMES = 500


def read_game(path: Path) -> Contents:
    with path.open("rb") as file:
        return decode(file.read(MAX_BYTES + 1))


def finished_games(folder: Path) -> Iterator[Contents]:
    """Newest first. Whatever isn't a whole, finished game is passed over."""
    for path in sorted((folder / "finished").glob("*.jsonl"), reverse=True):
        with contextlib.suppress(OSError, UnreadableError):
            if (contents := read_game(path)).log.state.result:
                yield contents


class Journal:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._game: GameFile | None = None
        self._behind: list[GameFile] = []  # kept through a full disk, even once they have ended
        self.failing = False

    @property
    def is_open(self) -> bool:
        return self._game is not None

    def find_unfinished(self) -> SavedGame | None:
        """The latest game that no other process is playing. It is ours from here on."""
        for path in sorted(self._folder.glob("*.jsonl"), reverse=True):
            game = GameFile(path)
            try:
                if saved := self._adopt(game):
                    self._game = game
                    return saved
            except Timeout:
                self._warn("Another Nightcall is playing a saved game, so it isn't offered here.")
            except OSError as error:
                self._warn(f"The saved game {path.name} can't be resumed: {_cause(error)}.")
            game.release()
        return None

    def write(self, record: Record) -> None:
        """Returns once the record is on disk, or the host has been told that it isn't."""
        if isinstance(record, KeepDeck):
            keep_deck(self._folder, record.deck, self._warn)
            return
        now = datetime.now(UTC)
        if isinstance(record, Begin):
            if self._game and self._game not in self._behind:
                self._game.release()
            name = f"{now:%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.jsonl"
            self._game = GameFile(self._folder / name)
        if (game := self._game) is None:
            return
        if isinstance(record, Close | SetAside):
            game.shelf, self._game = "finished" if isinstance(record, Close) else "set-aside", None
        else:
            game.append(record, now.isoformat(timespec="seconds"))
        if game not in self._behind:
            self._behind.append(game)
        self.flush()

    def flush(self) -> None:
        for game in list(self._behind):
            try:
                game.flush()
            except OSError as error:
                if not self.failing:
                    why = _cause(error)
                    self._warn(f"The game can't be saved in {self._folder}: {why}. Play goes on.")
                self.failing = True
            else:
                self._behind.remove(game)
                if game is not self._game:
                    game.release()
                    self._prune()
        self.failing = bool(self._behind)

    def close(self) -> None:
        self.flush()
        if lost := len(self._behind):
            self._warn(f"{'A game' if lost == 1 else f'{lost} games'} could not be saved.")
        for game in filter(None, (*self._behind, self._game)):
            game.release()
        self._game, self._behind = None, []

    def _adopt(self, game: GameFile) -> SavedGame | None:
        game.claim()
        try:
            contents = read_game(game.path)
        except UnreadableError as error:
            game.shelf = "set-aside"
            game.flush()
            kept = f"It is kept as {game.path}."
            self._warn(f"A saved game can't be resumed, because {error}. {kept}")
            return None
        if contents.log.state.result:
            game.shelf = "finished"
            game.flush()
            return None
        game.go_on_from(contents)
        return contents.saved_game

    def _prune(self) -> None:
        for old in sorted((self._folder / "finished").glob("*.jsonl"))[:-KEPT_GAMES]:
            with contextlib.suppress(OSError):
                old.unlink()


def _cause(error: OSError) -> str:
    if not isinstance(error, PermissionError) or not error.filename:
        return str(error.strerror)
    path = Path(error.filename)
    culprit = path if os.access(path, os.F_OK) else path.parent
    return f"{culprit} {'is read-only' if os.access(culprit, os.R_OK) else 'may not be read'}"
