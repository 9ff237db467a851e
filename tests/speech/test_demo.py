"""Whole spoken games on the sample-driven clock."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from tests.support.processes import COMMAND, run
from tests.support.voices import model

ROOT = Path(__file__).parents[2]


def finishes(*arguments, **options):
    model("whisper-base")
    done = run("demo", *arguments, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout


def test_seven_players_from_the_start_command_to_the_recap(tmp_path):
    printed = finishes("--out", tmp_path / "game.wav")
    assert "Player seven?" in printed
    assert re.search("The (town wins|mafia win)!.*Well played.*Night one:", printed, re.DOTALL)
    assert re.search("Mafia, wake up.*make one up", printed, re.DOTALL)
    assert "; 0 typed." in printed
    assert soundfile.info(tmp_path / "game.wav").duration > 240


@pytest.mark.parametrize(
    ("lang", "players", "ending"),
    [
        ("es", "Ana,Roberto,Carmen", "¡(Gana|Pierde)"),
        ("ja", "さくら,けんた,みどり", "(勝ち|負け)です"),
    ],
)
def test_other_languages_with_no_network_at_all(lang, players, ending):
    isolated = ("unshare", "--net", "--map-root-user", *COMMAND)
    table = ("--lang", lang, "--game", "one-night", "--players", players)
    assert re.search(ending, finishes(*table, command=isolated))


@pytest.mark.parametrize(
    ("route", "game", "players"),
    [("wheel", "one-night", "Ana,Oscar,Carla"), ("git", "murderer", "Ana,Oscar,Carla,David")],
)
def test_installed_outside_the_checkout_with_no_extras(tmp_path, route, game, players):
    def do(*command):
        subprocess.run(list(map(str, command)), check=True, cwd=tmp_path, capture_output=True)

    source = f"git+{ROOT.as_uri()}"
    if route == "wheel":
        do(sys.executable, "-m", "uv", "build", "--wheel", "--out-dir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    do(sys.executable, "-m", "uv", "venv", "--python", sys.executable, "env")
    do(sys.executable, "-m", "uv", "pip", "install", "--python", "env", source)
    assert not list(tmp_path.glob("env/lib/*/site-packages/piper"))
    table = ("--game", game, "--players", players)
    installed = (tmp_path / "env" / "bin" / "nightcall",)
    assert re.search("(wins?|loses)!", finishes(*table, command=installed, cwd=tmp_path))
