"""Whole spoken games on the sample-driven clock."""

import re

import pytest
import soundfile

from tests.support.installing import ROOT, build_wheel, environment_with
from tests.support.processes import COMMAND, run
from tests.support.voices import model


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
    source = build_wheel(tmp_path) if route == "wheel" else f"git+{ROOT.as_uri()}"
    programs = environment_with(tmp_path, source)
    assert not list(tmp_path.glob("env/lib/*/site-packages/piper"))
    table = ("--game", game, "--players", players)
    installed = (programs / "nightcall",)
    assert re.search("(wins?|loses)!", finishes(*table, command=installed, cwd=tmp_path))

    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    example = re.search("```python\n(.*?)```", manual, re.DOTALL)[1]
    own_home = {"NIGHTCALL_HOME": str(tmp_path / "library")}
    done = run("-c", example, command=(programs / "python",), cwd=tmp_path, env=own_home)
    assert done.returncode == 0, done.stderr
    assert re.search("^Winners: [A-Z]", done.stdout, re.MULTILINE)
