"""Games that were saved by each release must open whole in this one.

Each folder of fixtures was recorded by the release that introduced its version. Beside a game is
what that release made of it.
"""

import errno
import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.cli._history import show_history
from nightcall_voice.dialogue._board import board
from nightcall_voice.storage._journal import Journal, finished_games, read_game
from nightcall_voice.storage._settings import Settings
from tests.support.json_table import NAMES, JsonTable, started

FIXTURES = Path(__file__).parent / "fixtures"
GAMES = sorted(FIXTURES.glob("v*/*.jsonl"))
IN_THE_VOTE = FIXTURES / "v1" / "mafia-7-screen-vote.jsonl"


def expected(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def opens_as(path):
    contents = read_game(path)
    names, state, result = contents.seating.names, contents.log.state, contents.log.state.result
    return {
        "game": state.setup.game.id,
        "seats": list(names),
        "channels": list(contents.seating.channels),
        "roles": list(state.held),
        "centre": list(state.centre),
        "alive": [names[seat] for seat in state.alive],
        "phase": board(Wording(load_pack("en")), names, contents.log).phase,
        "round": state.round,
        "nominees": [names[seat] for seat in state.nominees],
        "outcome": result and result.outcome,
        "winners": result and [names[seat] for seat in result.winners],
    }


def label(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.fixture
def games(home):
    (home / "games").mkdir()
    return home / "games"


def resume(journal, **options):
    """Whoever had a phone is at the screen, since a program has no phone."""
    options |= {"has_earpiece": True, "pairs_earpiece": False}
    saved = journal.find_unfinished()
    channels = zip(saved.seating.names, saved.seating.channels, strict=False)
    phones = {name: "screen" for name, channel in channels if channel == "phone"}
    return JsonTable(0, saved=saved, record=journal.write, channels=phones, **options)


@pytest.mark.parametrize("path", GAMES, ids=label)
def test_it_opens_as_it_was_left(path):
    assert opens_as(path) | {"includes": expected(path)["includes"]} == expected(path)


@pytest.mark.parametrize("path", [p for p in GAMES if not expected(p)["outcome"]], ids=label)
def test_an_unfinished_game_plays_on_to_its_end(games, path):
    shutil.copy(path, games)
    with closing(Journal(games, pytest.fail)) as journal:
        over = resume(journal, by_role=True).until().over
    (finished,) = finished_games(games)
    assert (finished.version, finished.started) == (2, read_game(path).started)
    assert finished.log.state.result.outcome == over["outcome"]
    assert finished.log.entries[: len(read_game(path).log.entries)] == read_game(path).log.entries


@pytest.mark.parametrize(
    ("name", "outcome"),
    [("v1-mafia", "mafia"), ("v1-one-night", "village"), ("v1-murderer", "innocents")],
)
def test_the_earliest_fixtures_still_resume(games, name, outcome):
    shutil.copy(FIXTURES / f"{name}.jsonl", games)
    with closing(Journal(games, pytest.fail)) as journal:
        assert resume(journal).until().over["outcome"] == outcome


def test_history_reads_every_version_and_changes_no_file(games, capsys):
    finished = [path for path in GAMES if expected(path)["outcome"]]
    (games / "finished").mkdir()
    for number, path in enumerate(finished):
        shutil.copy(path, games / "finished" / f"{number:03}.jsonl")
    show_history(Settings(lang="en", json=True), None, everything=True)
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()][::-1]
    for number, (path, game) in enumerate(zip(finished, listed, strict=True)):
        want = expected(path)
        assert (game["outcome"], game["winners"]) == (want["outcome"], want["winners"])
        assert game["roles"] == dict(zip(want["seats"], want["roles"], strict=True))
        assert (games / "finished" / f"{number:03}.jsonl").read_bytes() == path.read_bytes()


def test_a_declined_game_is_set_aside_in_its_own_version(games):
    shutil.copy(IN_THE_VOTE, games)
    with closing(Journal(games, pytest.fail)) as journal:
        resume(journal).send("no")
    assert (games / "set-aside" / IN_THE_VOTE.name).read_bytes() == IN_THE_VOTE.read_bytes()


def test_the_original_is_kept_until_the_new_file_is_synced(games, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path, warnings = Path(shutil.copy(IN_THE_VOTE, games)), []
    with closing(Journal(games, warnings.append)) as journal:
        table = resume(journal).send("yes")
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            table.send(table.listen["onward"])
        assert (path.read_bytes(), len(warnings)) == (IN_THE_VOTE.read_bytes(), 1)
        table.send(table.listen["onward"])
        assert (read_game(path).version, read_game(path).log.state) == (2, table.state)
    assert [file.suffix for file in games.iterdir() if file.suffix != ".lock"] == [".jsonl"]


def test_what_is_saved_does_not_depend_on_how_the_night_was_run():
    def saved(**options):
        def choose(table):
            if table.listen["expect"] != "number":
                return "abstain" if table.listen["question"] == "vote" else table.listen["onward"]
            menu = table.menu_of(table.listen["player"])
            acts = menu and menu["action"] in ("heal", "inspect")
            return table.number_for(NAMES[3] if acts else "nobody") if menu else "1"

        table = started(**options).until("discussion", choose=choose)
        return table.until("vote").until("discussion", choose=choose).records[1:]

    assert saved(by_role=True) == saved() == saved(screen_passed=True, wording_seed=5, pace=3)
