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


def test_a_name_can_be_insisted_on():
    intent = read("{other}, I said {name}.", "Bob", "Bob")
    assert (intent.seat, intent.sure) == (2, True)
