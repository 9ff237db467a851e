"""The user's own role files, and the decks that groups have named."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from nightcall_engine._role import Power, Role
from nightcall_engine._role_faults import faults_in
from nightcall_engine._roles import ROLES
from nightcall_voice.dialogue._options import NamedDeck
from nightcall_voice.hosting._configuration import load_settings
from nightcall_voice.storage._decks import read_decks
from nightcall_voice.storage._journal import Journal
from nightcall_voice.storage._mistakes import SettingError
from nightcall_voice.storage._role_files import read_roles
from tests.support.json_table import JsonTable, at
from tests.support.processes import run

FIXTURES = Path(__file__).parent / "fixtures"
TEXT = (FIXTURES / "roles-v1" / "night-owl.toml").read_text(encoding="utf-8")


def load(home, data, name="night-owl.toml"):
    (home / "roles").mkdir(exist_ok=True)
    (home / "roles" / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_roles(home / "roles")


def test_version_1_opens_whole():
    (own,) = read_roles(FIXTURES / "roles-v1")
    night = Power("inspect", "others", uses=2)
    games = ("werewolf", "mafia")
    assert own.role == Role(id="night-owl", games=games, team="town", on_death="shoot", night=night)
    assert (own.words_in("ko").name, own.words_in("es").name) == ("night owl", "búho")


def test_the_roles_that_come_with_it_pass_the_same_checks():
    assert len({role.id for role in ROLES}) == 30
    assert not [f for role in ROLES if "murderer" not in role.games for f in faults_in(role)]


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (TEXT.encode("utf-8-sig"), "Night Owl.TOML"),
        (TEXT.encode("utf-16"), "night_owl.toml.txt"),
        (TEXT.replace("\n", "\r\n").rstrip(), "night-owl.toml"),
        (TEXT.replace(" = ", "\u00a0=\u00a0").replace("ú", "u\u0301"), "night-owl.toml"),
        (TEXT.replace("on_death", "On-Death").replace("[night]", "[Night]"), "night-owl.toml"),
        (TEXT.replace('"town"', '"Village "').replace("uses = 2", 'uses = "２"'), "night-owl.toml"),
        (TEXT.replace('", "mafia"]', ', Mafia"').replace('["were', '"were'), "night-owl.toml"),
        (TEXT.replace("version = 1", "").replace('["owl"]', '"owl"'), "night-owl.toml"),
    ],
    ids=range(8),
)
def test_however_it_is_saved_it_reads_the_same(home, data, name):
    load(home, b"\0\5\26\7", "._night-owl.toml")
    assert load(home, data, name) == read_roles(FIXTURES / "roles-v1")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"inspect"',
            '"inspekt"',
            'line 7: night.action can\'t be "inspekt". Did you mean inspect?',
        ),
        ("uses", "usse", "line 9: night.usse is not a field. Did you mean uses?"),
        ("uses = 2", "uses = 0", 'line 9: night.uses can\'t be "0". The least is 1.'),
        ("uses = 2", 'uses = "lots"', "line 9: night.uses takes a whole number"),
        ("uses = 2", 'looks = "guilty"', "line 9: night.looks must come before the first"),
        ('team = "town"', "", "team is missing."),
        ('name = "night owl"', "", "line 11: words.name is missing."),
        ('"town"', '"alone"', 'wins must be "voted-out" or "last-two"'),
        ('"inspect"', '"swap"', 'line 7: night.action can be swap only with games = ["one-night"]'),
        ('"inspect"', '"link"', "night.picks must be 2 for link."),
        ('"night owl"', '"?!"', "line 12: words.name has no words in it."),
        ('"night owl"', '"Seer"', 'line 12: words.name can\'t be "Seer", which is another'),
        ('"búho"', "7", 'line 18: words.es.name takes text in quotes, not "7".'),
        ('"night owl"', "“night owl”", "line 12: it has curly quotes"),
        ("version = 1", "version = 2", 'line 1: version is "2"; this Nightcall reads 1.'),
        (TEXT[TEXT.index("[words]") :], "", "words must be a [section]"),
    ],
)
def test_a_mistake_names_its_file_and_field(home, old, new, message):
    with pytest.raises(SettingError, match=r"night-owl\.toml, line") as error:
        load(home, TEXT.replace(old, new, 1))
    assert message in str(error.value)


def test_a_name_that_is_taken_and_a_missing_folder_are_refused(home):
    with pytest.raises(SettingError, match="witch is taken"):
        load(home, TEXT, "Witch.toml")
    done = run("play", "--json", "--roles", home / "nowhere")
    assert (done.returncode, "nowhere, can't be read" in done.stderr) == (2, True)


def test_the_folder_is_found_beside_the_config_or_where_it_is_named(home):
    load(home, TEXT)
    (home / "config.toml").write_text("[deck]\nwerewolf = 1\nnight-owl = 4\n")
    assert load_settings({}).deck == {"werewolf": 1, "night-owl": 4}
    (home / "roles").rename(home / "ours")
    assert len(load_settings({"roles": str(home / "ours")}).own_roles) == 1
    (home / "config.toml").write_text('roles = "ours"')
    assert len(load_settings({}).own_roles) == 1


def test_its_words_stay_text(home):
    roles = load(home, TEXT.replace('"night owl"', '"{count} <b>owl"').replace("too.", "{0}."))
    table = at("deck", own_roles=roles).send("add an owl")
    assert "one {count} <b>owl" in table.said
    assert "It's armed, {0}." in table.send("what does the owl do").said
    assert run("cards", "--deck", "mafia=1,night-owl=4", "--out", home / "c.html").returncode == 0
    assert "{count} &lt;b&gt;owl 4" in (home / "c.html").read_text()


def test_a_saved_game_resumes_and_is_told_after_its_role_file_is_gone(home):
    with closing(Journal(home / "games", pytest.fail)) as journal:
        table = JsonTable(own_roles=load(home, TEXT), record=journal.write)
        state = table.send("start classic werewolf, add a night owl").until("discussion").state
    shutil.rmtree(home / "roles")
    with closing(Journal(home / "games", pytest.fail)) as journal:
        table = JsonTable(0, saved=journal.find_unfinished(), record=journal.write).send("yes")
        assert table.state == state
        assert "Twice a game" in table.send("moderator, what does the night owl do").said
        assert "night-owl" in table.until().over["roles"].values()
    assert "Night owl: " in run("history", 1).stdout


def test_named_decks_of_version_1_open_and_are_added_to(home):
    shutil.copy(FIXTURES / "decks-v1.json", home / "decks.json")
    (friday,) = read_decks(home / "games", pytest.fail)
    assert friday == NamedDeck("Friday", "werewolf", 5, {"werewolf": 1, "villager": 3, "witch": 1})
    with closing(Journal(home / "games", pytest.fail)) as journal:
        at("deck", record=journal.write).send("call this deck Sunday")
    assert [deck.name for deck in read_decks(home / "games", pytest.fail)] == ["Friday", "Sunday"]


def test_a_file_of_decks_that_cannot_be_read_is_left_alone(home):
    (home / "decks.json").write_text(newer := json.dumps({"version": 2}))
    warnings = []
    assert read_decks(home / "games", warnings.append) == ()
    with closing(Journal(home / "games", warnings.append)) as journal:
        at("deck", record=journal.write).send("call this deck Sunday")
    assert (len(warnings), (home / "decks.json").read_text()) == (2, newer)
