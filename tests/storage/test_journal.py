import errno
import json
import os
import stat
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from nightcall_engine import _commands
from nightcall_voice.storage import _format, _journal
from nightcall_voice.storage._journal import Journal
from tests.support.json_table import JsonTable


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def opened(tmp_path, warnings):
    return lambda: closing(Journal(tmp_path / "games", warnings.append))


@pytest.fixture
def saved(tmp_path, opened):
    """The file of a game that was left in its first discussion."""
    with opened() as journal:
        table = JsonTable(record=journal.write).send("start mafia").until("discussion")
        table.send("I nominate Bob", "I nominate Dev", "moderator, undo", "")
    return next((tmp_path / "games").glob("*.jsonl"))


def resumed(journal):
    earpiece = {"has_earpiece": True, "pairs_earpiece": False}
    return JsonTable(0, saved=journal.find_unfinished(), record=journal.write, **earpiece)


def test_only_its_owner_can_read_a_game_and_it_holds_no_speech(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert stat.S_IMODE(saved.parent.stat().st_mode) == 0o700
    assert "I nominate" not in saved.read_text()


def test_a_resume_says_where_things_stood_and_reveals_nothing(saved, opened):
    with opened() as journal:
        table = resumed(journal)
        assert table.listen["expect"] == "yes-no"
        said = table.send("yes").said
    assert "It is day one" in said
    assert "Nominated: Bob." in said
    assert not [event for event in table.events if event.get("to")]


def test_a_declined_game_is_kept_and_not_offered_again(saved, opened):
    before = saved.read_bytes()
    with opened() as journal:
        resumed(journal).send("no")
        assert journal.find_unfinished() is None
    assert (saved.parent / "set-aside" / saved.name).read_bytes() == before


def test_a_last_record_torn_anywhere_is_dropped_and_play_goes_on(saved, opened, warnings):
    whole = saved.read_bytes()
    last = whole.rindex(b"\n", 0, -1) + 1
    for cut in range(last, len(whole) - 1, 5):
        saved.write_bytes(whole[:cut])
        with opened() as journal:
            assert resumed(journal).send("yes", "I nominate Ana").state.nominees == (1, 3, 0)
        assert _journal.read_game(saved).log.state.nominees == (1, 3, 0)
    assert not warnings


@pytest.mark.parametrize("seed", range(60))
def test_damage_gives_a_true_prefix_or_is_set_aside_whole(saved, opened, warnings, seed):
    random, data = Random(seed), bytearray(saved.read_bytes())
    true = [command for line in data.splitlines()[1:] if (command := json.loads(line)["do"])]
    at = random.randrange(len(data))
    data[at : at + random.choice((1, 1, 40, 4000))] = random.randbytes(random.choice((0, 1, 9)))
    saved.write_bytes(data)
    with opened() as journal:
        game = journal.find_unfinished()
    if game:
        assert [_format._NAMES[type(c)] for c in game.commands] == true[: len(game.commands)]
    else:
        assert (saved.parent / "set-aside" / saved.name).read_bytes() == data
        assert "can't be resumed" in warnings[0]
        assert "mafia" not in warnings[0]


def test_a_newer_file_is_set_aside_with_a_message(saved, opened, warnings):
    saved.write_text(saved.read_text().replace('"version": 2', '"version": 3'))
    with opened() as journal:
        assert journal.find_unfinished() is None
    assert "newer Nightcall" in warnings[0]


def test_two_processes_cannot_write_one_game(saved, opened, warnings):
    with opened() as first, opened() as second:
        assert first.find_unfinished()
        assert second.find_unfinished() is None
    assert "Another Nightcall" in warnings[0]


def full(descriptor):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_game_that_ends_on_a_full_disk_is_kept(tmp_path, opened, warnings, monkeypatch):
    with opened() as journal:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            JsonTable(record=journal.write).send("start mafia").until()
        JsonTable(record=journal.write).send("start mafia").until("discussion")
        assert len(list(_journal.finished_games(tmp_path / "games"))) == 1
        monkeypatch.setattr(os, "fsync", full)
        JsonTable(record=journal.write).send("start mafia").until()
    assert warnings[-1] == "A game could not be saved."


@pytest.mark.parametrize("folder", [False, True])
def test_what_is_read_only_is_named(saved, opened, warnings, monkeypatch, folder):
    def as_a_user(path, flags, *more, real=os.open):  # root may write to anything
        if culprit in (Path(path), Path(path).parent) and flags & (os.O_WRONLY | os.O_RDWR):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path, flags, *more)

    culprit = saved.parent if folder else saved
    saved.with_suffix(".lock").unlink(missing_ok=True)
    monkeypatch.setattr(os, "open", as_a_user)
    with opened() as journal:
        resumed(journal).send("yes", "I nominate Ana")
    assert f"{culprit} is read-only" in warnings[0]


def test_a_full_disk_warns_once_and_catches_up_later(saved, opened, warnings, monkeypatch):
    with opened() as journal:
        table = resumed(journal).send("yes")
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            table.send("I nominate Ana", "I nominate Carla")
        table.send("I nominate Dev")
    assert len(warnings) == 1
    assert "No space left" in warnings[0]
    assert _journal.read_game(saved).log.state.nominees == (1, 0, 2, 3)


def test_a_channel_chosen_in_mid_game_is_resumed(tmp_path, opened):
    with opened() as journal:
        table = JsonTable(record=journal.write, has_earpiece=True, pairs_earpiece=False)
        table.send("start mafia").until("discussion").send(
            "moderator, Bob needs the earpiece", "yes"
        )
    with opened() as journal:
        assert journal.find_unfinished().seating.channels[:3] == ("screen", "earpiece", "screen")


def test_old_games_are_pruned(tmp_path, opened, monkeypatch):
    monkeypatch.setattr(_journal, "KEPT_GAMES", 3)
    with opened() as journal:
        table = JsonTable(3, record=journal.write)
        for _ in range(5):
            table.send("start murderer").until()
    kept = _journal.finished_games(tmp_path / "games")
    assert [game.seating.serial for game in kept] == [4, 3, 2]


def test_every_command_has_a_name_in_the_format():
    abstract = {_commands.Command, _commands.Chance, _commands.PublicInput}
    kinds = {k for k in vars(_commands).values() if isinstance(k, type)}
    assert {k for k in kinds if issubclass(k, _commands.Command)} - abstract == set(_format._NAMES)
