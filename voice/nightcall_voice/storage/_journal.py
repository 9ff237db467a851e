"""Keeps each game on disk as it is played, and finds the one to resume."""

import contextlib
import os
import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from nightcall_voice.dialogue._cues import Begin, Close, KeepDeck, Record, SavedGame, SetAside
from nightcall_voice.storage._decks import keep_deck
from nightcall_voice.storage._format import (
    MAX_BYTES,
    VERSION,
    Contents,
    UnreadableError,
    decode,
    encode,
    encode_whole,
)

KEPT_GAMES = 500
_OWNER_ONLY = 0o600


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
        self._path: Path | None = None
        self._lock: FileLock | None = None
        self._records = 0
        self._safe_bytes = 0
        self._unwritten = b""  # kept through a full disk, and written once there is room
        self._migrated = b""  # to replace a file of an older version, once play goes on
        self.failing = False

    @property
    def is_open(self) -> bool:
        return self._path is not None

    def find_unfinished(self) -> SavedGame | None:
        """The latest game that no other process is playing. It is ours from here on."""
        for path in sorted(self._folder.glob("*.jsonl"), reverse=True):
            try:
                if saved := self._adopt(path):
                    return saved
            except Timeout:
                self._warn("Another Nightcall is playing a saved game, so it isn't offered here.")
            except OSError as error:
                self._warn(f"The saved game {path.name} can't be read: {error.strerror}.")
            self.close()
        return None

    def write(self, record: Record) -> None:
        """Returns once the record is on disk, or the host has been told that it isn't."""
        if isinstance(record, KeepDeck):
            keep_deck(self._folder, record.deck, self._warn)
            return
        now = datetime.now(UTC)
        if isinstance(record, Begin):
            self.close()
            self._path = self._folder / f"{now:%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.jsonl"
        if not isinstance(record, Close | SetAside):
            self._unwritten += encode(record, self._records, now.isoformat(timespec="seconds"))
            self._records += 1
        try:
            self._flush()
            if isinstance(record, Close | SetAside):
                self._file_under("finished" if isinstance(record, Close) else "set-aside")
        except OSError as error:
            if not self.failing:
                self._warn(
                    f"The game can't be saved in {self._folder}: {error.strerror}. Play goes on."
                )
            self.failing = True
        else:
            self.failing = False

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            if self._path and not self._path.exists():
                with contextlib.suppress(OSError):
                    Path(self._lock.lock_file).unlink()
        self._path = self._lock = None
        self._records, self._safe_bytes, self._unwritten, self._migrated = 0, 0, b"", b""

    def _claim(self, path: Path) -> None:
        lock = FileLock(path.with_suffix(".lock"), timeout=0, mode=_OWNER_ONLY, thread_local=False)
        lock.acquire()
        self._path, self._lock = path, lock

    def _adopt(self, path: Path) -> SavedGame | None:
        self._claim(path)
        try:
            contents = read_game(path)
        except UnreadableError as error:
            kept = self._file_under("set-aside")
            self._warn(f"A saved game can't be resumed, because {error}. It is kept as {kept}.")
            return None
        if contents.log.state.result:
            self._file_under("finished")
            return None
        if contents.version < VERSION:
            whole = self._migrated = encode_whole(contents)
        else:
            whole = path.read_bytes()[: contents.whole_bytes]
        self._safe_bytes = len(whole)
        self._unwritten = b"" if whole.endswith(b"\n") else b"\n"
        self._records = (whole + self._unwritten).count(b"\n")
        return contents.saved_game

    def _flush(self) -> None:
        if not self._unwritten or self._path is None:
            return
        if self._lock is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._claim(self._path)
        if self._migrated:  # the original stays in place until its replacement is on disk
            _write_from(replacement := self._path.with_suffix(".new"), 0, self._migrated)
            replacement.replace(self._path)
            _sync_folder(self._folder)
            self._migrated = b""
        _write_from(self._path, self._safe_bytes, self._unwritten)
        if self._safe_bytes == 0:
            _sync_folder(self._folder)
        self._safe_bytes += len(self._unwritten)
        self._unwritten = b""

    def _file_under(self, shelf: str) -> Path | None:
        if self._path is None:
            return None
        (self._folder / shelf).mkdir(mode=0o700, exist_ok=True)
        target = self._folder / shelf / self._path.name
        while target.exists():
            target = target.with_stem(f"{self._path.stem}-{secrets.token_hex(2)}")
        self._path.rename(target)
        self.close()
        for old in sorted((self._folder / "finished").glob("*.jsonl"))[:-KEPT_GAMES]:
            old.unlink(missing_ok=True)
        return target


def _write_from(path: Path, offset: int, data: bytes) -> None:
    flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags, _OWNER_ONLY), "wb") as file:
        file.truncate(offset)  # drops a record that was torn, now or last time
        file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """A new file's name is lost in a power cut unless its folder is synced too."""
    with contextlib.suppress(OSError):  # Windows can't open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
