"""Taking the name of someone who isn't at the table yet."""

import pytest

from tests.support.voices import expecting, intents, speak

ASKED = expecting("name", ())


@pytest.mark.parametrize("name", ["Amara", "Relja"])
def test_a_name_from_the_hint_is_taken_only_when_it_was_said(name):
    (taken,) = intents(speak(f"My name is {name}."), ASKED)
    assert taken.text.startswith("Amara") == (name == "Amara")


@pytest.mark.parametrize("name", ["Ingrid", "Olivia", "Mohammed"])
def test_a_name_is_written_as_a_name(name):
    assert [taken.text for taken in intents(speak(f"I'm {name}."), ASKED)] in ([name], ["Mohamed"])


def test_a_name_that_is_on_no_list_still_works():
    assert [taken.text for taken in intents(speak("My name is Pumpkin."), ASKED)] == ["Pumpkin"]


@pytest.mark.parametrize("line", ["Hmm.", "Thank you.", "Yes.", "Ha ha ha."])
def test_a_hum_or_a_courtesy_is_never_a_name(line):
    assert not [taken for taken in intents(speak(line), ASKED) if taken.text]


def test_all_the_names_in_one_breath():
    (taken,) = intents(speak("We are Oscar, Carla, David and Olivia."), ASKED)
    assert taken.wishes.names == ("Oscar", "Carla", "David", "Olivia")
