import pytest

from nightcall_prompts._pack import load_pack
from tests.support.json_table import JsonTable, started


def naming(count="four"):
    return JsonTable(0).send(f"start mafia with {count}")


def dealt(table):
    return table.until("deck").send("").all("start")[-1]


def test_names_are_taken_clockwise_and_read_back():
    table = naming()
    for name in ("ana", "I'm Bob", "my name is Carla", "D E V"):
        table.send(name, "")
    assert dealt(table)["players"] == ("Ana", "Bob", "Carla", "Dev")


def test_names_can_come_in_the_start_command():
    table = JsonTable(0).send("start mafia with Ana, Bob, Mary Jane and Dev")
    assert dealt(table)["players"] == ("Ana", "Bob", "Mary Jane", "Dev")


def test_a_late_no_takes_back_the_last_name_and_only_that():
    table = naming().send("Ana", "", "Bop", "", "no")
    assert table.listen["alive"] == ("Ana",)
    assert "Say it again" in table.said
    assert table.send("Bob", "").listen["alive"] == ("Ana", "Bob")
    assert table.send("no", "no").listen["alive"] == ("Ana",)


@pytest.mark.parametrize(
    ("said", "seated"),
    [
        ("no, Carla", ("Ana", "Carla")),
        ("no, it's Carla", ("Ana", "Carla")),
        ("it's Carla", ("Ana", "Dev", "Carla")),
        ("sorry, Carla", ("Ana", "Dev", "Carla")),
    ],
)
def test_a_late_correction_replaces_the_last_name_only_if_it_says_no(said, seated):
    table = naming("five").send("Ana", "", "Dev", "", said, "")
    assert table.listen["alive"] == seated


def test_a_correction_after_a_name_was_taken_back_takes_back_no_other():
    table = naming().send("Ana", "", "Bop", "no", "no, Bob", "")
    assert table.listen["alive"] == ("Ana", "Bob")


@pytest.mark.parametrize("misheard", ["Now", "Noh"])
def test_a_no_that_was_written_as_a_name_still_objects(misheard):
    assert naming().send("Ana", "", "Bop", misheard).listen["alive"] == ("Ana",)


def test_a_correction_may_sound_like_no():
    assert naming().send("Ana", "", "Nora", "no, Noah").said.startswith("Noah")


@pytest.mark.parametrize("wait", [(), ("",)])
def test_a_changed_head_count_is_no_name_and_takes_none_back(wait):
    table = naming().send("Ana", "", "Bob", *wait, "no, we are six")
    assert table.listen["alive"] == ("Ana", "Bob")
    assert "Six players" in table.said


def test_the_ways_to_repeat_a_name_are_explained_once():
    table = naming().send("Xochitl", "no", "Sochi", "no")
    assert "Again, or say Otter." in table.said
    assert table.send("Otter", "").listen["alive"] == ("Otter",)


def test_after_a_miss_a_nickname_is_offered():
    assert "spell it, or say Otter" in naming().send("Xochitl", "no").said


@pytest.mark.parametrize("name", ["Dina", "Dana", "Seven", "Yes"])
def test_a_confusable_name_is_offered_a_nickname(name):
    table = naming().send("Dana", "", name)
    assert table.said.endswith("Would you go by Otter instead?")
    assert table.send("yes", "").listen["alive"] == ("Dana", "Otter")


def test_the_head_count_can_be_corrected():
    table = naming("seven").send("Ana", "", "we are four", "Bob", "", "Carla", "", "Dev", "")
    assert len(dealt(table)["players"]) == 4


def test_a_game_that_does_not_fit_suggests_one_that_does():
    assert naming("two").said.startswith("Mafia needs from four to twenty players.")
    assert naming("three").said.endswith("One Night Werewolf or The Murderer of the Night.")
    assert naming("two").listen["expect"] == "lobby"
    assert (
        "Mafia, The Murderer of the Night, or Classic"
        in JsonTable(0).send("what can we play with twelve").said
    )


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("start one night with five", "one-night"),
        ("start werewolf with five", "one-night"),
        ("Let's play murderer with 5 players.", "murderer"),
    ],
)
def test_each_game_starts(line, game):
    assert dealt(JsonTable(5).send(line))["game"] == game


def test_a_hosts_own_game_by_voice_is_stated_before_the_deal():
    table = JsonTable().send("start mafia, two mafia and no nurse, five minute days").until("deck")
    assert "three citizens" in table.said
    assert "Discussions last five minutes." in table.said
    start = dealt(table)
    assert (start["deck"].get("nurse"), start["rules"]["discussion"]) == (None, 300)


def test_a_harsh_deck_names_a_gentler_one_which_can_be_taken_up():
    table = started("mafia", 5).until("deck")
    assert "one wrong vote usually loses. For a gentler game, say one mafia." in table.said
    assert dealt(table.send("one mafia"))["deck"]["mafia"] == 1


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("start mafia with four mafia", "already won"),
        ("start mafia with cards and a secret ballot", "can't be done with real cards"),
        ("start mafia with two werewolves", "no werewolf card"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason(line, reason):
    table = JsonTable().send(line)
    assert reason in table.said
    assert table.listen["expect"] == "lobby"


def test_play_again_keeps_the_players_and_asks_about_the_screen_only_once():
    table = started("mafia", 4).until().send("play again").until()
    assert len(table.all("over")) == 2
    assert [listen["question"] for listen in table.all("listen")].count("screen-check") == 1


def test_every_explanation_takes_under_a_minute():
    lines = load_pack("en").lines
    teaching = [lines[key]["other"][0] for key in lines if key.startswith(("rules.", "explain."))]
    assert len(teaching) == 4 + 30
    assert max(len(text.split()) for text in teaching) < 120  # a slow two words a second


@pytest.mark.parametrize("line", ["Ana, Bob, Karla and Dev", "We're Ana, Bob, Karla & Dev."])
def test_a_group_can_say_all_its_names_at_once_and_mend_one_by_spelling(line):
    table = naming().send(line)
    assert "we have Ana, Bob, Karla, and Dev" in table.said
    assert table.send("It's spelt C-A-R-L-A").said.startswith("Karla is now Carla.")
    assert dealt(table)["players"] == ("Ana", "Bob", "Carla", "Dev")


def test_some_of_the_names_at_once_leave_the_rest_to_be_asked():
    assert naming().send("Ana and Bob", "").said == "Player three?"
    assert naming().send("Ana and Bob", "no").said == "Player one?"


def test_a_name_can_be_spelt_while_the_deck_is_read_out():
    table = JsonTable(0).send("start mafia with Ana, Bob, Karla and Dev").until("deck")
    assert dealt(table.send("it's spelt C A R L A"))["players"] == ("Ana", "Bob", "Carla", "Dev")


def test_the_name_just_read_back_can_be_spelt():
    assert naming().send("Shivon", "it's spelt S I O B H A N").listen["alive"] == ("Siobhan",)


def test_the_same_people_as_last_time():
    last = ("Uma", "Vic", "Wes", "Zoe", "Femi")
    table = JsonTable(0, last_players=last).send("start mafia with four")
    assert dealt(table.send("the same people as last time"))["players"] == last
    assert naming().send("the same people as last time").said.startswith("I don't remember")
