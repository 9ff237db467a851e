"""One game's file. What can't be written now is held, and written at the next flush."""

import contextlib
import os
import secrets
from pathlib import Path

from filelock import FileLock

from nightcall_voice.dialogue._cues import Record
from nightcall_voice.storage._format import VERSION, Contents, encode, encode_whole

_OWNER_ONLY = 0o600


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.shelf: str | None = None  # the folder that it moves to, once it is all written
        self._lock: FileLock | None = None
        self._records = self._safe_bytes = 0
        self._unwritten = b""
        self._migrated = b""  # to replace a file of an older version, once play goes on

    def claim(self) -> None:
        lock_file = self.path.with_suffix(".lock")
        lock = FileLock(lock_file, timeout=0, mode=_OWNER_ONLY, thread_local=False)
        lock.acquire()
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            with contextlib.suppress(OSError):
                if not (lock_file := Path(self._lock.lock_file)).with_suffix(".jsonl").exists():
                    lock_file.unlink()
        self._lock = None

    def go_on_from(self, contents: Contents) -> None:
        if contents.version < VERSION:
            whole = self._migrated = encode_whole(contents)
        else:
            whole = self.path.read_bytes()[: contents.whole_bytes]
        self._safe_bytes = len(whole)
        self._unwritten = b"" if whole.endswith(b"\n") else b"\n"
        self._records = (whole + self._unwritten).count(b"\n")

    def append(self, record: Record, at: str) -> None:
        self._unwritten += encode(record, self._records, at)
        self._records += 1

    def flush(self) -> None:
        if self._unwritten:
            self._write()
        if self.shelf:
            self._move_to(self.path.parent / self.shelf)

    def _write(self) -> None:
        if self._lock is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.claim()
        if self._migrated:  # the original stays in place until its replacement is on disk
            _write_from(replacement := self.path.with_suffix(".new"), 0, self._migrated)
            replacement.replace(self.path)
            _sync_folder(self.path.parent)
            self._migrated = b""
        _write_from(self.path, self._safe_bytes, self._unwritten)
        if self._safe_bytes == 0:
            _sync_folder(self.path.parent)
        self._safe_bytes += len(self._unwritten)
        self._unwritten = b""

    def _move_to(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        target = folder / self.path.name
        while target.exists():
            target = target.with_stem(f"{self.path.stem}-{secrets.token_hex(2)}")
        self.path, self.shelf = self.path.rename(target), None
        self.release()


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
