"""Downloads, against a server on loopback."""

import hashlib
import io
import shutil
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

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
        self.send_response(404 if kind == "missing" else 200)
        self.send_header("Content-Length", str(len(ARCHIVE)))
        self.end_headers()
        self.wfile.write({"cut": ARCHIVE[:300_000], "wrong": ARCHIVE[::-1]}.get(kind, ARCHIVE))

    def log_message(self, *_):
        pass


@pytest.fixture
def host(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.requests, server.address = 0, f"http://127.0.0.1:{server.server_port}"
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
def test_a_failed_download_leaves_nothing(host, store, monkeypatch, kind, why):
    monkeypatch.setenv("NIGHTCALL_VOSK_URL", f"{host.address}/{kind}")
    with pytest.raises(ModelError, match=why):
        store.fetch(LITTLE)
    assert leftovers(store) == []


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
