"""What is taught, how a game ends, and how the next one starts."""

from random import Random

import pytest

from benchmarks import pace
from tests.support.json_table import JsonTable, at, started

LESSONS = (
    "never a name",
    "I nominate, and the name",
    "say a name, or abstain",
    "make one up, from",
)


def taught(table, since=0):
    said = " ".join(e["text"] for e in table.events[since:] if e["type"] == "say" and not e["to"])
    return [said.count(lesson) for lesson in LESSONS]


def test_each_lesson_is_given_once_an_evening():
    table = started(by_role=True).until().send("play again").until()
    assert taught(table) == [1, 1, 1, 1]


@pytest.mark.parametrize(
    "lines",
    [
        ("we know the rules", "start mafia"),
        ("start mafia, we know the rules",),
        ("start mafia", "no", "we know the rules"),
        ("start mafia", "moderator, we know the rules"),
    ],
)
def test_a_table_that_knows_the_rules_is_taught_nothing(lines):
    assert taught(JsonTable(by_role=True).send(*lines).until()) == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("question", "lesson"),
    [
        ("night-choice", "never a name"),
        ("night-number", "remember the number"),
        ("discussion", "I nominate"),
        ("vote", "say a name, or abstain"),
    ],
)
def test_help_gives_the_lesson_for_the_moment(question, lesson):
    table = JsonTable(by_role=True).send("start mafia, we know the rules").until(question)
    assert lesson in table.send("moderator, help").said
    assert table.listen["question"] == question


@pytest.mark.parametrize("line", ["play again", "start mafia"])
def test_a_second_game_starts_at_once(line):
    table = started().until().send(line)
    assert table.listen["question"] == "night-choice"
    assert table.said.endswith(". Close your eyes. Ana, open your eyes.")
    assert table.said.count(".") == 3


def test_a_changed_game_is_still_stated_first():
    assert started().until().send("start mafia with one mafia").listen["question"] == "deck"


def test_nothing_is_said_of_a_night_on_which_nobody_could_die():
    assert "Everyone, wake up. T" in at("discussion").said


def played_at_random(game, seats, seed):
    random = Random(seed)

    def choose(table):
        closed = table.listen["expect"] in ("number", "vote")
        return random.choice(table.listen["options"]) if closed else table.listen["onward"]

    return started(game, seats, seed=seed, by_role=game == "mafia").until(choose=choose)


@pytest.mark.parametrize(
    ("game", "seats"),
    [("mafia", 7), ("mafia", 12), ("mafia", 20), ("one-night", 7), ("murderer", 8)],
)
@pytest.mark.parametrize("seed", range(2))
def test_the_recap_names_the_winners_in_under_half_a_minute(game, seats, seed):
    table = played_at_random(game, seats, seed)
    said = [event for event in table.latest if event["type"] == "say" and not event["to"]]
    began = next(event["t"] for event in said if event["text"].endswith("!"))
    recap = " ".join(event["text"] for event in said if began <= event["t"] < table.over["t"])
    assert table.over["t"] - began < 30
    assert all(name in recap for name in table.over["winners"])


def test_tell_us_everything_gives_the_rest_and_only_after_the_game():
    assert "once a game is over" in at("discussion").send("moderator, tell us everything").said
    table = played_at_random("mafia", 12, 0)
    brief, whole = table.said, table.send("tell us everything").said
    assert all(name in whole for name in table.over["roles"])
    assert whole.count("inspected") > brief.count("inspected")
    assert "once a game is over" in table.send("play again", "moderator, tell us everything").said


def test_the_whole_story_says_when_the_cards_that_it_lists_are_not_those_dealt():
    stories = [
        played_at_random("one-night", 5, n).send("tell us everything").said for n in range(8)
    ]
    assert {("swapped" in story, "cards moved" in story) for story in stories} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("table", [t for t in pace.TABLES if t.targets], ids=lambda t: t.label)
def test_the_waits_are_within_their_budgets(table):
    """On the virtual clock, so the machine's speed plays no part."""
    first, second = pace.measure(table, seeds=2)
    assert all(0 < took <= most for took, most in zip(first, table.targets, strict=True))
    assert second[0] < first[0]
