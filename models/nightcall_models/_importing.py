"""Installs models from a folder or a zip, for machines with no network."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from nightcall_models._catalogue import CATALOGUE, File, Model
from nightcall_models._download import sha256_of
from nightcall_models._speech import ModelError
from nightcall_models._store import ModelStore

MAX_UNPACKED_BYTES = 4_000_000_000
MAX_FILES = 20_000


def import_models(store: ModelStore, source: Path) -> list[Model]:
    """Takes published files, unpacked Vosk models, or a copy of another machine's models folder."""
    try:
        found = list(_from(store, source))
        if not found and zipfile.is_zipfile(source):
            found = _from_archive(store, source)
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError):
        raise ModelError(f"{source} is a damaged or locked zip") from None
    except OSError as error:
        raise ModelError(f"{source} can't be read: {error.strerror}") from None
    if not found:
        raise ModelError(f"{source} holds no whole model that Nightcall knows")
    return found


def _from_archive(store: ModelStore, source: Path) -> list[Model]:
    store.folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(source) as archive, tempfile.TemporaryDirectory(dir=store.folder) as spare:
        entries = archive.infolist()
        if len(entries) > MAX_FILES or sum(e.file_size for e in entries) > MAX_UNPACKED_BYTES:
            raise ModelError(f"{source} unpacks to over 4 GB or {MAX_FILES} files")
        archive.extractall(spare)
        return list(_from(store, Path(spare)))


def _from(store: ModelStore, source: Path) -> Iterator[Model]:
    source.stat()
    paths = [source]
    for path in source.rglob("*"):
        paths.append(path)
        if len(paths) > MAX_FILES:
            raise ModelError(f"{source} holds over {MAX_FILES} files; name the model's own folder")
    for model in CATALOGUE.values():
        published = [_find(file, paths) for file in model.files]
        if all(published):
            with store.installing(model) as incoming:
                for file, found in zip(model.files, published, strict=True):
                    shutil.copyfile(str(found), incoming / file.name)
            yield model
        elif folder := next((path for path in paths if _is_prepared(model, path)), None):
            with store.installing(model, prepared=True) as incoming:
                shutil.copytree(folder, incoming, dirs_exist_ok=True)
            yield model


def _find(file: File, paths: list[Path]) -> Path | None:
    sized = (path for path in paths if path.is_file() and path.stat().st_size == file.size_bytes)
    return next((path for path in sized if sha256_of(path) == file.sha256), None)


def _is_prepared(model: Model, path: Path) -> bool:
    if path.name == model.id and ModelStore(path.parent).has(model):
        return ModelStore(path.parent).fault(model) is None
    unpacked = model.kind == "vosk" and path.name == model.files[0].name.removesuffix(".zip")
    return unpacked and (path / "am" / "final.mdl").is_file()
