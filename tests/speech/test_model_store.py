"""Downloads, against a server on loopback."""

import hashlib
import io
import shutil
import sys
import threading
import time
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import Mock

import pytest

from nightcall_models import _importing
from nightcall_models._catalogue import CATALOGUE, File
from nightcall_models._speech import ModelError
from nightcall_models._store import ModelStore
from tests.support.processes import free_port, run
from tests.support.voices import model

_buffer = io.BytesIO()
with zipfile.ZipFile(_buffer, "w") as _zip:
    _zip.writestr("little/am/final.mdl", bytes(600_000))
ARCHIVE = _buffer.getvalue()
LITTLE = replace(
    CATALOGUE["vosk-en"],
    files=(File("little.zip", len(ARCHIVE), hashlib.sha256(ARCHIVE).hexdigest()),),
)


class Host(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        kind = self.path.split("/")[1]
        start = int(self.headers.get("Range", "0").strip("bytes=-")) if kind == "flaky" else 0
        busy = kind == "flaky" and self.server.requests == 1
        self.send_response(404 if kind == "missing" else 429 if busy else 206 if start else 200)
        self.send_header("Content-Length", str(len(ARCHIVE) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(ARCHIVE) - 1}/{len(ARCHIVE)}")
        self.end_headers()
        self.server.starts.append(start)
        end = start + 280_000 if kind in ("cut", "flaky") else None
        self.wfile.write((ARCHIVE[::-1] if kind == "wrong" else ARCHIVE)[start:end])

    def log_message(self, *_):
        pass


@pytest.fixture
def host(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.requests, server.address = 0, f"http://127.0.0.1:{server.server_port}"
        server.starts = []
        monkeypatch.setattr("huggingface_hub.file_download.time", Mock(wraps=time, sleep=Mock()))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


@pytest.fixture
def store(tmp_path):
    return ModelStore(tmp_path / "models")


def leftovers(store):
    return [path.name for path in store.folder.iterdir() if path.is_dir()]


def test_a_download_reports_progress_and_falls_to_the_next_address(host, store, monkeypatch):
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/missing {host.address}/good")
    steps = []
    store.fetch(LITTLE, steps.append)
    assert (store.path(LITTLE) / "am" / "final.mdl").stat().st_size == 600_000
    assert store.fault(LITTLE) is None
    assert len(steps) > 1


@pytest.mark.parametrize(("kind", "why"), [("cut", "broke off"), ("wrong", "wrong checksum")])
def test_a_failed_download_installs_nothing_and_may_be_retried(host, store, monkeypatch, kind, why):
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/{kind}")
    with pytest.raises(ModelError, match=why):
        store.fetch(LITTLE)
    assert leftovers(store) == []
    assert store.failed_lately(LITTLE, 600) is None


def test_a_download_that_is_put_off_and_cut_twice_still_finishes(host, store, monkeypatch):
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/flaky")
    steps = []
    store.fetch(LITTLE, steps.append)
    assert host.starts == [0, 0, 1 << 18, 2 << 18]
    assert (store.fault(LITTLE), sum(steps)) == (None, len(ARCHIVE))


def test_the_next_start_goes_on_from_what_had_arrived(host, store, monkeypatch):
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/good")
    with pytest.raises(KeyboardInterrupt):
        store.fetch(LITTLE, Mock(side_effect=[None, None, KeyboardInterrupt]))
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/flaky")
    host.starts.clear()
    store.fetch(LITTLE)
    assert (host.starts[0], store.fault(LITTLE)) == (1 << 18, None)


def test_a_library_that_cannot_load_is_named_before_the_download(host, store, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", host.address)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr("nightcall_models._store.sys", Mock(platform="win32"))
    with pytest.raises(ModelError, match=r"onnxruntime can't be loaded .* Visual C\+\+"):
        store.fetch(CATALOGUE["whisper-base"])
    assert host.requests == 0


def test_an_interrupted_download_keeps_the_model_that_was_there(host, store, monkeypatch):
    def interrupt(count):
        raise KeyboardInterrupt

    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/good")
    store.fetch(LITTLE)
    with pytest.raises(KeyboardInterrupt):
        store.fetch(LITTLE, interrupt)
    assert (leftovers(store), store.fault(LITTLE)) == (["vosk-en"], None)


def test_a_host_that_fails_is_not_tried_on_every_start(host, tmp_path):
    shutil.copytree(model("whisper-base"), tmp_path / "m" / "whisper-base")
    env = {"NIGHTCALL_MODELS": str(tmp_path / "m"), "NIGHTCALL_VOSK_URL": f"{host.address}/missing"}
    (tmp_path / "a.wav").write_bytes(
        b"RIFF$\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x80>\0\0\0}\0\0\2\0\x10\0data\0\0\0\0"
    )
    for _ in range(2):
        done = run("hear", tmp_path / "a.wav", env=env)
        assert (done.returncode, done.stderr.count("Listening with Whisper alone")) == (0, 1)
    assert host.requests == 1


def test_no_network_and_a_corrupt_model_are_explained(tmp_path):
    folder = shutil.copytree(model("whisper-base"), tmp_path / "m" / "whisper-base")
    (folder / "model.bin").write_bytes(b"rubbish")
    nowhere = {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", "no_proxy": "127.0.0.1"}
    env = {"NIGHTCALL_MODELS": str(tmp_path / "m"), **nowhere}
    done = run("demo", env=env)
    assert done.returncode == 1
    assert "whisper-base is damaged" in done.stderr
    assert "can't be reached" in done.stderr
    assert "damaged" in run("models", env=env).stdout
    assert run("models", "get", env=env).returncode == 1


def test_importing_a_published_zip_or_a_zipped_folder(store, tmp_path, monkeypatch):
    monkeypatch.setattr(_importing, "CATALOGUE", {"vosk-en": LITTLE})
    (tmp_path / "renamed (1).zip").write_bytes(ARCHIVE)
    assert _importing.import_models(store, tmp_path / "renamed (1).zip") == [LITTLE]
    copy, other = (
        shutil.make_archive(tmp_path / "copy", "zip", store.folder),
        ModelStore(tmp_path / "o"),
    )
    assert _importing.import_models(other, tmp_path / copy) == [LITTLE]
    assert other.fault(LITTLE) is None
    for source, why in (
        (tmp_path / "home", "holds no whole model"),
        (tmp_path / "x", "can't be read"),
    ):
        with pytest.raises(ModelError, match=why):
            _importing.import_models(store, source)
