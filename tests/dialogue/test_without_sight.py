import re

import pytest

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import NAMES, JsonTable, abstaining, started

EARPIECE = {"has_earpiece": True, "pairs_earpiece": False}
ANA_LISTENS = {**EARPIECE, "channels": {"Ana": "earpiece"}}


@pytest.mark.parametrize("game", ["mafia", "one-night", "murderer"])
def test_nobody_is_asked_to_point_and_the_listener_keeps_her_eyes_shut(game):
    transcript = started(game, 7, **ANA_LISTENS).until().transcript()
    assert "Ana, you never need to see" in transcript
    for sighted in ("point at", "without a sound", "Ana, open your eyes"):
        assert sighted not in transcript


@pytest.mark.parametrize("by_role", [False, True])
def test_an_earpiece_reads_the_role_on_the_first_night_and_on_request(by_role):
    def heard(table):
        return [event["text"] for event in table.all("say") if event["to"] == "Ana"][-1]

    table = started(by_role=by_role, **ANA_LISTENS).until("night-choice", "Ana")
    assert heard(table).startswith("You are a nurse.")
    table.until("discussion").until("night-choice", "Ana", abstaining)
    assert heard(table).startswith("Whom do you treat? One, ")
    assert heard(table.send("repeat")).startswith("You are a nurse.")


def test_by_role_a_listener_has_a_turn_of_her_own_and_never_makes_up_a_number():
    table = started(by_role=True, **ANA_LISTENS).until("discussion")
    table.until("night-choice", choose=abstaining).send(table.number_for("Dev"))
    assert table.state.step.chosen(table.state, 0) == (3,)
    table.until("discussion")
    called = {e["player"] for e in table.all("listen") if e["question"] == "night-number"}
    assert called == set(NAMES[1:7])


def test_pointing_becomes_a_secret_ballot():
    table = started("one-night", 4, **ANA_LISTENS).until()
    assert table.all("start")[0]["rules"]["ballot"] == "secret"
    assert [menu["action"] for menu in table.all("menu")].count("vote") == 4


@pytest.mark.parametrize("game", ["mafia", "murderer"])
def test_a_secret_ballot_is_never_read_out_by_voter(game):
    table = started(game, 6, rules={"ballot": "secret"}).until()
    assert "vote" not in [event["intent"] for event in table.all("heard")]
    assert not re.search(r"^(Ana|Bob|Carla|Dev)(: | abstains)", table.transcript(), re.MULTILINE)
    assert "The count:" in table.transcript()


def test_the_first_game_asks_who_cannot_use_the_screen():
    table = started(**EARPIECE).send("yes", "Carla")
    assert table.said == "Carla will use the earpiece. Anyone else?"
    assert "Carla, listen to your earpiece" in table.until("night-choice", "Carla").said


def test_the_earpiece_follows_a_name_that_was_spelt_otherwise():
    table = JsonTable(0, **ANA_LISTENS).send("start one night with Anna, Bob and Carla")
    assert "Anna, listen to your earpiece" in table.until("night-choice").said


def test_with_only_one_output_the_phone_is_offered():
    table = JsonTable(phone_address="127.0.0.1:1").send("Ana needs the earpiece")
    assert table.said == "I have no earpiece here. Ana, will you use your phone, with headphones?"


def test_real_cards_are_refused_when_someone_plays_without_sight():
    table = JsonTable(**ANA_LISTENS).send("start mafia with cards")
    assert "start a game without cards" in table.said
    assert table.listen["expect"] == "lobby"


def test_an_earpiece_passed_round_is_confirmed_before_it_speaks():
    table = started(channel="earpiece", **EARPIECE).until("take-earpiece")
    assert not table.all("menu")
    assert not table.send("no").all("menu")
    assert table.send("yes").all("menu")[0]["to"] == "Ana"


def test_no_sentence_can_stand_for_a_tap():
    table = started(channel="phone", phone_address="127.0.0.1:1").until("join")
    assert table.send("joined", "Ana joined", "tap").listen["question"] == "join"
    assert "has joined" not in table.transcript()


class PhoneTable:
    def __init__(self, game, seats, **rules):
        options = Options(
            rules=rules, players=NAMES[:seats], seed=1, channel="phone", phone_address="127.0.0.1:1"
        )
        self.moderator, self.cards, self.said = Moderator(options), {}, []
        self._take(self.moderator.begin())
        self.say(f"start {game}")
        for name in options.players:
            self.signal("joined", name)
        self.say("yes")
        while self.listen.question != "phones":
            self.wait()

    def _take(self, beat):
        self.listen = beat.listen
        self.cards |= {cue.to: cue.card for cue in beat.cues if isinstance(cue, cues.Show)}
        self.said += [cue.text for cue in beat.cues if isinstance(cue, cues.Say)]

    def say(self, line):
        self._take(self.moderator.hear(self.moderator.read(line)))

    def wait(self):
        self._take(self.moderator.hear(cues.Reply(self.listen.seconds)))

    def signal(self, kind, name, number=None):
        self._take(
            self.moderator.hear(
                cues.Reply(1.0, kind, Intent(kind, number=number, text=name, phone=name))
            )
        )


def test_a_night_on_phones_takes_its_time_and_grows_in_steps_without_names():
    table = PhoneTable("mafia", 4)
    before = len(table.said)
    for name in ("Dev", "Bob", "Ana"):
        table.signal("tap", name, 1)
    assert table.listen.seconds == 17
    table.wait()
    table.signal("tap", "Carla", 99)
    table.signal("tap", "Carla", 1)
    assert (table.listen.question, table.listen.seconds) == ("phones", 8)
    assert table.said[before:] == ["A little longer."]
    assert "Ana" not in table.cards["Bob"].learned
    table.wait()
    assert table.cards["Bob"].learned["Ana"] == "mafia"


def test_two_victims_are_two_taps_for_everyone():
    table = PhoneTable("murderer", 11)
    for name in table.listen.alive:
        first = table.cards[name].menu
        table.signal("tap", name, 1)
        assert table.cards[name].menu == first[1:]


def test_a_dead_phone_is_replaced_in_the_open():
    table = PhoneTable("mafia", 4)
    table.say("moderator, Bob needs a new phone")
    table.say("yes")
    assert table.said[-1].startswith("Bob: on your phone")
    del table.cards["Bob"]
    table.signal("joined", "Bob")
    assert "Bob" not in table.cards
    table.say("yes")
    assert table.cards["Bob"].menu


def test_a_reminder_in_a_secret_ballot_leaves_the_phone_its_list():
    table = PhoneTable("mafia", 4, ballot="secret")
    for name in table.listen.alive:
        table.signal("tap", name, 1)
    while table.cards["Bob"].action != "vote":
        table.wait()
    table.say("moderator, remind Bob of his role")
    assert table.cards["Bob"].menu
