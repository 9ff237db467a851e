import shutil
import sys

import pytest

from nightcall_voice.cli._provision import choose_voices
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.runtime._voice_service import Render, render
from nightcall_voice.storage._settings import Settings
from tests.support.processes import run
from tests.support.voices import model


def test_any_piper_file_can_be_the_voice(tmp_path):
    published = next(model("piper-ljspeech").glob("*.onnx"))
    (weights := tmp_path / "piper mine.onnx").symlink_to(published)
    settings = Settings(lang="es", voice=str(weights))
    with pytest.raises(UsageError, match=r"needs .*mine\.onnx\.json, which isn't there"):
        choose_voices(settings, print)
    shutil.copy(f"{published}.json", f"{weights}.json")
    chosen = choose_voices(settings, print)[0]
    assert chosen.piper == weights
    assert len(render(Render("Hola", 1, chosen))) > 2000


def test_piper_speaks_from_a_folder_with_an_accent(tmp_path):
    as_on_windows = f"""
import pathlib, piper.espeakbridge as bridge
from nightcall_models._voices import PiperVoice
start = bridge.initialize
bridge.initialize = lambda path: start(path.encode("ascii").decode())
print(len(PiperVoice(pathlib.Path({str(model("piper-ljspeech"))!r})).render("Hello", 1)[0]))
"""
    import piper

    (tmp_path / "José").mkdir()
    (tmp_path / "José" / "piper").symlink_to(piper.__path__[0])
    env = {"PYTHONPATH": str(tmp_path / "José")}
    assert int(run("-c", as_on_windows, command=[sys.executable], env=env).stdout) > 8000
