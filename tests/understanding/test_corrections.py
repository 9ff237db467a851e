"""A correction must never leave standing the name that it takes back."""

import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.understanding._intent import ANSWERS, Expectation
from nightcall_voice.understanding._parser import understand

VOTE = Expectation("vote", ANSWERS["vote"], ("Aleksandre", "Alisa", "Bob"))
FRAMES = load_pack("en").words["correction"]


def read(frame, name, other):
    return understand(load_pack("en"), frame.format(name=name, other=other), VOTE)


@pytest.mark.parametrize("frame", FRAMES)
def test_a_garbled_name_is_not_the_one_taken_back(frame):
    assert read(frame, "Alec Sir", "Aleksandre") is None


@pytest.mark.parametrize("frame", FRAMES)
def test_a_garbled_name_can_be_someone_else(frame):
    intent = read(frame, "Alec Sir", "Bob")
    assert (intent.seat, intent.sure) == (0, False)


@pytest.mark.parametrize(
    "line", ["Bob no Fadmuth.", "Bob, wait Zorbin", "BOB. No, Zorbin.", "Alissa, no, Zorbin."]
)
def test_a_name_is_taken_back_even_if_the_next_is_garbled(line):
    assert understand(load_pack("en"), line, VOTE) is None


def test_no_doubt_takes_nothing_back():
    assert understand(load_pack("en"), "Bob, no doubt about it.", VOTE).seat == 2


def test_a_name_can_be_insisted_on():
    intent = read("{other}, I said {name}.", "Bob", "Bob")
    assert (intent.seat, intent.sure) == (2, True)
