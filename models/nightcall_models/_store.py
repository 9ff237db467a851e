"""The folder of installed models. A model is either wholly there or not there at all."""

import contextlib
import importlib
import json
import shutil
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from filelock import FileLock

from nightcall_models._catalogue import Model
from nightcall_models._download import UnreachableError, download, sha256_of
from nightcall_models._speech import ModelError

_MANIFEST = "installed.json"


class ModelStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, model: Model) -> Path:
        return self.folder / model.id

    def has(self, model: Model) -> bool:
        return (self.path(model) / _MANIFEST).is_file()

    def fault(self, model: Model) -> str | None:
        """What is wrong with an installed model. Damaged weights may load, and then mishear."""
        try:
            manifest = json.loads((self.path(model) / _MANIFEST).read_text(encoding="utf-8"))
            for name, sha256 in manifest["files"].items():
                if sha256_of(self.path(model) / name) != sha256:
                    return f"{name} has changed since it was installed"
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return "a file is missing or unreadable"
        return None

    def failed_lately(self, model: Model, within_seconds: float) -> str | None:
        """Why an unreachable host is not worth waiting for again just yet."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            note = json.loads(self._failure_note(model).read_text(encoding="utf-8"))
            fresh = 0 <= time.time() - note["at"] < within_seconds
            if fresh and tuple(note["addresses"]) == model.addresses():
                return str(note["why"])
        return None

    def fetch(self, model: Model, advance: Callable[[int], None] = lambda count: None) -> None:
        if not model.addresses():
            raise ModelError("NIGHTCALL_VOSK_URL is empty")
        _check_libraries(model)
        errors: list[ModelError] = []
        parts = {file: self.folder / f".{model.id}.{file.name}.part" for file in model.files}
        for address in model.addresses():
            try:
                with self.installing(model) as incoming:
                    for file, part in parts.items():
                        download(address, file, part, advance)
                    for file, part in parts.items():
                        part.rename(incoming / file.name)
                return
            except ModelError as error:
                errors.append(error)
        why = " and ".join(map(str, errors))
        if all(isinstance(error, UnreachableError) for error in errors):
            note = {"at": time.time(), "addresses": model.addresses(), "why": why}
            with contextlib.suppress(OSError):
                self._failure_note(model).write_text(json.dumps(note), encoding="utf-8")
        raise ModelError(why)

    @contextlib.contextmanager
    def installing(self, model: Model, *, prepared: bool = False) -> Iterator[Path]:
        """Yields a folder to fill with the published files, or, if `prepared`, installed ones."""
        staging = self.folder / f".{model.id}.part"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / f".{model.id}.lock"):
                try:
                    shutil.rmtree(staging, ignore_errors=True)  # left by a kill or a power cut
                    (incoming := staging / "incoming").mkdir(parents=True)
                    yield incoming
                    self._put_in_place(model, incoming if prepared else _prepare(model, incoming))
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
        except OSError as error:
            why = error.strerror or error
            raise ModelError(f"{self.folder} can't be written: {why}") from None

    def _put_in_place(self, model: Model, ready: Path) -> None:
        files = (p for p in sorted(ready.rglob("*")) if p.is_file() and p.name != _MANIFEST)
        sums = {path.relative_to(ready).as_posix(): sha256_of(path) for path in files}
        (ready / _MANIFEST).write_text(json.dumps({"version": 1, "files": sums}), encoding="utf-8")
        if self.path(model).exists():
            self.path(model).rename(self.folder / f".{model.id}.part" / "replaced")
        ready.rename(self.path(model))
        self._failure_note(model).unlink(missing_ok=True)

    def _failure_note(self, model: Model) -> Path:
        return self.folder / f".{model.id}.unreachable"


def _check_libraries(model: Model) -> None:
    """Before a long download, and not after it."""
    library = "vosk" if model.kind == "vosk" else "onnxruntime"
    try:
        importlib.import_module(library)
    except (ImportError, OSError) as error:
        advice = "; install Microsoft's Visual C++ Redistributable" * (sys.platform == "win32")
        raise ModelError(f"{library} can't be loaded ({error}){advice}") from None


def _prepare(model: Model, incoming: Path) -> Path:
    ready = incoming.with_name("ready")
    if model.kind == "whisper":
        from nightcall_models._whisper_conversion import convert

        convert(incoming, ready)
        return ready
    if model.kind == "vosk":
        with zipfile.ZipFile(incoming / model.files[0].name) as archive:
            archive.extractall(ready)
        return ready / model.files[0].name.removesuffix(".zip")
    return incoming
