import os

import pytest

from nightcall_voice.storage._folders import models_folder

os.environ["NIGHTCALL_VOSK_URL"] = ""
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["NIGHTCALL_MODELS"] = str(models_folder())  # before any test moves the home folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the settings or games of whoever runs it."""
    monkeypatch.setenv("NIGHTCALL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    (tmp_path / "home").mkdir()
    return tmp_path / "home"
