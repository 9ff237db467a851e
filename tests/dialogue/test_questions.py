"""What a table asks its moderator, who comes and goes, and what happens when it isn't sure."""

from dataclasses import replace

import pytest

from nightcall_engine._commands import Deal
from nightcall_voice.dialogue import _moderator
from nightcall_voice.dialogue._cues import Reply, Say
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import NAMES, JsonTable, at, started

DEAL = ("citizen", "mafia", "police", "citizen", "nurse", "mafia", "police")
QUESTIONS = (
    *("who is dead", "what happened last night", "how did we vote", "how did Bob vote"),
    *("whose turn is it", "what is in the deck", "what is the score", "is Bob mafia?"),
    *("who are the mafia?", "who did the nurse save?", "what is Carla's role?"),
)


@pytest.fixture
def rig(monkeypatch):
    draw = _moderator.draw_chance

    def with_deal(cards):
        def rigged(state, random):
            chance = draw(state, random)
            return replace(chance, cards=cards) if isinstance(chance, Deal) else chance

        monkeypatch.setattr(_moderator, "draw_chance", rigged)

    with_deal(DEAL)
    return with_deal


def on_day_two(**options):
    """Ana was voted out and Dev was shot. The police looked at Bob, and then at Dev."""

    def choose(table):
        listen = table.listen
        if listen["question"] == "vote":
            return "abstain" if listen["player"] == "Ana" else "Ana"
        if listen["expect"] == "number":
            heals = table.menu_of(listen["player"])["action"] == "heal"
            return table.number_for(
                "nobody" if heals else "Bob" if table.state.round == 1 else "Dev"
            )
        return listen["onward"]

    table = started(**options).until("vote", choose=choose)
    return table.until("discussion", choose=choose)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's died so far?", "Two players are out. Ana was a citizen. Dev was a citizen."),
        ("what happened last night", "Last night we lost Dev. Dev was a citizen."),
        ("how did Bob vote", "Day one: Bob voted for Ana."),
        (
            "how did we vote",
            "Bob, Carla, Dev, Minjun, Priya, and Oscar voted for Ana. Ana abstained.",
        ),
        ("what was Dev's role?", "Dev was a citizen."),
        ("whose turn is it", "I'm not calling on anyone just now."),
        (
            "which roles are in this game?",
            "In the deck: two mafia, two citizens, one nurse, and two police.",
        ),
        ("what's the score", "No game has been finished yet."),
    ],
)
def test_it_answers_and_the_talk_goes_on(rig, question, answer):
    table = on_day_two()
    records = len(table.records)
    assert table.send(f"moderator, {question}").said == answer
    assert (table.listen["question"], len(table.records)) == ("discussion", records)


def test_no_answer_depends_on_a_secret(rig):
    def answers(cards):
        rig(cards)
        table = on_day_two(rules={"reveal": "none"})
        return [table.send(f"moderator, {question}").said for question in QUESTIONS]

    other_deal = ("nurse", "citizen", "mafia", "police", "police", "citizen", "mafia")
    assert answers(DEAL) == answers(other_deal)
    assert set(answers(DEAL)[-4:]) == {"Nice try. My lips are sealed.", "That would be telling."}


def test_a_secret_ballot_stays_secret():
    table = at("discussion", rules={"ballot": "secret"}).until("night-choice")
    assert (
        table.until("discussion").send("moderator, how did Bob vote").said
        == "The ballot is secret."
    )


def test_whose_turn_it_is_in_a_vote():
    table = at("vote", "Carla").send("moderator, who are we waiting for?")
    assert table.said.startswith("It's Carla's turn.")
    assert table.listen["player"] == "Carla"


def test_the_evenings_score():
    table = started("mafia", 4).until().send("play again").until().send("what's the score?")
    winners = [name for over in table.all("over") for name in over["winners"]]
    assert table.said.startswith("After two games:")
    assert [name for name in NAMES[:4] if name in table.said] == [n for n in NAMES if n in winners]


def test_a_reminder_has_every_result_so_far(rig):
    table = on_day_two().send("moderator, remind Carla of her role")
    assert table.all("learn")[-1]["cards"] == {"Carla": "police", "Bob": "mafia", "Dev": "citizen"}
    table.send("moderator, remind Bob of his role")
    assert table.all("learn")[-1]["cards"] == {"Bob": "mafia", "Priya": "mafia"}


def test_a_reminder_has_the_card_that_the_thief_took(rig):
    rig(("thief", "werewolf", "seer", "werewolf", "villager"))

    def choose(table):
        number = table.listen["expect"] == "number"
        return (
            table.number_for("Bob" if table.listen["player"] == "Ana" else "nobody")
            if number
            else table.listen["onward"]
        )

    table = started("one-night", 3).until("discussion", choose=choose)
    told = [
        e["text"]
        for e in table.send("moderator, remind Ana of her role").latest
        if e.get("to") and "text" in e
    ]
    assert told == ["You are the thief. You are now a werewolf."]


def test_people_come_and_go_between_games_and_the_rest_keep_their_seats():
    table = started("mafia", 5).until().send("Femi wants to join")
    assert table.said == "Welcome, Femi. That makes six."
    table.send("Bob will sit this one out", "play again").until()
    assert table.all("start")[-1]["players"] == ("Ana", "Carla", "Dev", "Minjun", "Femi")
    assert table.send("Bob wants to join").listen["alive"][:3] == ("Ana", "Bob", "Carla")
    assert table.send("Ana wants to join").said == "We already have Ana."


def test_joining_during_a_game_is_kept_for_the_next():
    table = at("discussion", seats=4).send("moderator, Femi wants to join")
    assert table.said == "Welcome, Femi. You're in the next game."
    assert len(table.until().over["roles"]) == 4
    assert table.send("play again").until().all("start")[-1]["players"] == (*NAMES[:4], "Femi")


def test_a_newcomer_with_no_name_is_asked_for_it():
    table = JsonTable(4).send("moderator, can we add another player?")
    assert table.said == "Who is joining?"
    assert table.send("Femi").listen["alive"][-1] == "Femi"


def said_after(table, intent):
    beat = table.moderator.hear(Reply(0, "something", intent))
    return " ".join(cue.text for cue in beat.cues if isinstance(cue, Say))


def test_a_guess_is_named():
    table = at("discussion")
    assert said_after(table, Intent("nominate", 2, sure=False, guessed=True)) == "Nominate Carla?"
    assert "Carla" in said_after(table, Intent("yes"))
    assert table.state.nominees == (2,)


def test_it_never_says_only_that_it_did_not_catch_something_twice_running():
    table = at("discussion").send("moderator, make me a sandwich")
    assert "didn't catch" in table.said
    assert "who is alive" in table.send("moderator, make me a sandwich").said
    assert said_after(table, Intent("unknown", nearest=Intent("pause"))) == "Shall I pause?"


def test_several_more_minutes():
    table = at("discussion").send("moderator, give us two more minutes")
    assert table.said == "Two more minutes."
    assert table.send("moderator, how much time").said == "Five minutes left."
