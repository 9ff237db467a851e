"""The earpiece is tried with a number before any secret goes to it."""

import re
from random import Random

import pytest

from nightcall_voice.dialogue import _channels
from nightcall_voice.dialogue._cues import Reply, Say
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import at


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    random = Random(0)
    monkeypatch.setattr(_channels, "SystemRandom", lambda: random)


def pairing():
    return at("pairing", has_earpiece=True, channels={"Ana": "earpiece"})


def whispered(table):
    return [event["text"] for event in table.all("say") if event["to"] == "Ana"]


def number(table):
    return re.search(r"test number is (\w+)\. That is number \1\.$", whispered(table)[-1])[1]


def test_the_right_number_pairs_it():
    table = pairing()
    assert table.send(number(table)).said.startswith("The earpiece works")
    table.until("night-choice", "Ana")
    assert whispered(table)[-1].startswith("You are")


def test_after_three_wrong_numbers_nothing_is_dealt():
    table = pairing()
    for _ in range(3):
        assert table.send("two" if number(table) == "one" else "one").said.startswith("That's not")
    assert "I can't trust the earpiece" in table.said
    assert (table.listen["expect"], table.all("start")) == ("lobby", [])


def test_when_it_is_overheard_the_table_is_asked_for_quiet_and_it_is_tried_again():
    beat = pairing().moderator.hear(Reply(0, "", Intent("overheard")))
    said = " ".join(cue.text for cue in beat.cues if isinstance(cue, Say))
    assert re.match("I can hear the earpiece in the room.*a moment of quiet", said)
    assert beat.listen.question == "pairing"
