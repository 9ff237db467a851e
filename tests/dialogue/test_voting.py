"""The quick vote: its read-backs, votes out of turn, and a show of hands."""

import pytest

from nightcall_voice.dialogue._cues import Reply, Say
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import at, started

ALIKE = ("Dana", "Dina", "Minjun", "Bob")


def votes(table):
    return dict(table.state.step.votes)


@pytest.mark.parametrize(
    "line",
    [
        *("Carla", "I vote for Carla", "number three", "3", "um, Carla I guess", "karla"),
        *("let's go with Carla", "Bob, no, Carla", "not Bob, Carla", "Ana votes for Carla"),
    ],
)
def test_ways_to_vote(line):
    assert at("vote").send(line).said == "Ana: Carla. Bob?"


def test_a_name_is_found_by_its_sound():
    assert at("vote", players=ALIKE).send("men june").said == "Dana: Minjun. Dina?"


def test_deena_never_silently_becomes_dana():
    table = at("vote", "Minjun", players=ALIKE).send("deena")
    assert "Minjun: Dana" not in table.said
    assert "Dina" in table.said


def test_a_name_between_two_asks_which():
    table = at("vote", "Minjun", players=ALIKE).send("dena")
    assert table.said.startswith("Dana or Dina?")
    assert table.send("two").said == "Minjun: Dina. Bob?"


def test_the_read_back_and_the_next_call_are_one_line():
    lines = [event for event in at("vote").send("Dev").latest if event["type"] == "say"]
    assert [line["text"] for line in lines] == ["Ana: Dev. Bob?"]


@pytest.mark.parametrize(
    ("line", "choice"),
    [
        ("no, Carla", 2),
        ("I said Carla", 2),
        ("not Dev, Carla", 2),
        ("no, Bob", 1),
        ("no, Ana votes for Carla", 2),
    ],
)
def test_an_objection_mends_the_vote_just_read_back(line, choice):
    table = at("vote").send("Dev", line)
    assert (votes(table), table.listen["player"]) == ({0: choice}, "Bob")


@pytest.mark.parametrize("line", ["Dev, no, Carla", "it's Carla", "not Priya, Carla"])
def test_a_change_of_mind_is_the_next_voters_own(line):
    assert votes(at("vote").send("Dev", line)) == {0: 3, 1: 2}


def test_a_bare_no_asks_that_voter_again_and_goes_back_no_further():
    table = at("vote").send("Dev", "Dev", "no")
    assert (table.said, votes(table)) == ("Bob, who gets your vote?", {0: 3})
    assert votes(table.send("no")) == {0: 3}


def test_a_mend_that_is_not_allowed_leaves_no_wrong_vote_standing():
    table = at("vote").send("Dev", "no, Ana")
    assert table.said == "You can't vote for yourself. Ana, who gets your vote?"
    assert not votes(table)


def test_missed_words_get_the_read_back_again_and_it_can_still_be_mended():
    table = at("vote").send("Dev", "banana")
    assert table.said.startswith("Ana: Dev. Bob, who gets")
    assert votes(table.send("no, Carla")) == {0: 2}


def test_the_last_vote_can_be_mended_and_a_second_voice_gets_the_question_again():
    assert at("vote", "Oscar").send("Bob", "no, Carla").said == "Oscar: Carla."
    assert at("vote", "Oscar").send("Bob", "no").listen["player"] == "Oscar"
    table = at("vote", "Oscar").send("Bob", "Carla")
    assert table.said == "I heard two answers. Oscar, who gets your vote?"


def test_a_vote_out_of_turn_counts_when_it_names_the_voter():
    table = at("vote").send("Carla votes for Bob")
    assert table.said == "Carla: Bob. Ana?"
    assert table.send("Minjun abstains", "Dev", "Dev").said == "Bob: Dev. Dev?"
    assert votes(table) == {0: 3, 1: 3, 2: 1, 4: "nobody"}
    assert table.send("Zebedee votes for Bob", "Priya votes for Priya").listen["player"] == "Dev"
    assert len(votes(table)) == 4


def test_the_count_can_be_objected_to_before_a_role_is_shown():
    table = at("tally").send("no", "Carla", "Dev", "")
    assert "Dev has one" in table.said
    assert "Dev has two" in table.send("Oscar votes for Dev", "").said
    assert not table.all("out")


@pytest.mark.parametrize("question", ["discussion", "vote"])
def test_a_show_of_hands_is_confirmed(question):
    table = at(question)
    records = len(table.records)
    assert table.send("we voted Bob out").said == "By a show of hands, Bob. Is that right?"
    assert (table.send("no").listen["question"], len(table.records)) == (question, records)
    assert table.send("we voted Bob out", "yes").all("out")[0]["player"] == "Bob"


@pytest.mark.parametrize(
    ("line", "tied"),
    [("it's a tie between Bob and Dev", (1, 3)), ("a tie between Oscar, Ana and Dev", (0, 3, 6))],
)
def test_a_reported_tie_leads_to_the_run_off(line, tied):
    assert at("vote").send(line, "yes").until("vote").state.step.candidates == tied


def test_remembering_an_earlier_vote_is_only_talk():
    table = at("vote").send("we voted Bob out", "yes").until("discussion")
    assert table.send("we voted Bob out").said == ""
    assert table.until("vote").send("we voted Bob out").said.startswith("Bob is out.")


def test_there_is_no_show_of_hands_in_a_secret_ballot():
    table = at("discussion", rules={"ballot": "secret"}).send("we voted Bob out")
    assert (table.said, table.listen["question"]) == (
        "The ballot is secret, so there is no show of hands.",
        "discussion",
    )


def questions_until_the_vote(table):
    before = len(table.all("listen"))
    return [listen["question"] for listen in table.until("vote").all("listen")[before:]]


def test_vote_now_is_confirmed_once_and_asks_nothing_more():
    assert questions_until_the_vote(at("discussion")) == ["vote-now", "vote"]
    nominated = at("discussion").send("I nominate Bob", "I nominate Dev")
    assert questions_until_the_vote(nominated) == ["vote-now", "defence", "vote"]


def test_a_doubtful_vote_now_is_not_confirmed_twice():
    moderator = at("discussion").moderator
    asked = moderator.hear(Reply(0, "vote now", Intent("vote-now", sure=False)))
    assert asked.listen.question == "confirm"
    beat = moderator.hear(moderator.read("yes"))
    assert (beat.listen.question, beat.cues.count(Say("Ana?"))) == ("vote", 1)


def test_last_words_are_a_house_rule():
    table = started().until("deck").send("last words")
    assert "Anyone voted out gets last words." in table.said
    table.until("last-words")
    assert (table.listen["player"], table.all("out")) == ("Ana", [])
    assert table.listen["deadline"] - table.listen["t"] == pytest.approx(20)
    assert table.send("moderator, next").all("out")
    assert table.said.lower().count("close your eyes") == 1
