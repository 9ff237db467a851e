"""What happens when people answer, miss, object and interrupt."""

import pytest

from nightcall_voice.dialogue._cues import Reply, Say
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import JsonTable, at, started


def with_someone_out():
    table = at("vote").until("night-choice").until("discussion")
    assert table.all("out")[0]["player"] == "Ana"
    return table


def test_a_dead_player_is_said_to_be_out():
    table = with_someone_out()
    assert table.send("I nominate Ana").said == "Ana is out."
    assert table.until("vote").send("Ana").said.startswith("Ana is out.")


@pytest.mark.parametrize(
    "line",
    [
        *("vote Bob", "Bob", "yes", "wait", "pause", "if I nominate Bob", "don't nominate Bob"),
        *("I nominated Bob yesterday", "I nominate Bob if he lies", "ask the moderator to pause"),
        "x" * 5000,
    ],
)
def test_table_talk_changes_nothing(line):
    table = at("discussion")
    records = len(table.records)
    assert [event["type"] for event in table.send(line).latest] == ["listen"]
    assert len(table.records) == records


def test_a_nomination_is_acknowledged_and_can_be_withdrawn():
    table = at("discussion").send("I nominate Bob", "I nominate Carla")
    assert "Carla" in table.said
    table.send("moderator, withdraw Bob", "")
    assert table.said == "One minute left. Ten seconds left. Nominated: Carla. Anyone else?"


def test_only_silence_and_narration_move_the_clock():
    table = at("discussion")
    began, deadline = table.listen["t"], table.listen["deadline"]
    assert deadline - began == pytest.approx(180)
    assert table.send("chatter").listen["t"] == began
    assert table.send("moderator, one more minute", "moderator, how much time").said == (
        "Four minutes left."
    )


@pytest.mark.parametrize(
    ("question", "player", "line"), [("vote", "Oscar", "Bob"), ("night-choice", "Ana", "2")]
)
def test_words_that_are_missed_over_a_read_back_are_asked_about(question, player, line):
    table = at(question, player).send(line, "banana")
    assert table.said == "Sorry, is that right?"
    assert table.send("no").listen["question"] == question
    assert table.send(line, "banana", "").listen["player"] != player


def test_chatter_over_a_read_back_is_asked_about_only_three_times():
    table = at("vote", "Oscar").send("Bob", *["banana"] * 5)
    assert table.transcript().count("Sorry, is that right?") == 3
    assert table.send("").listen["question"] == "tally"


def hear_doubtfully(table, name):
    return table.moderator.hear(Reply(0, name, Intent(name, sure=False))).listen.question


def test_two_doubtful_noes_answer_a_light_question_but_doubtful_yeses_never_do():
    table = at("screen-check")
    assert [hear_doubtfully(table, "no") for _ in range(2)] == ["screen-check", "deck"]
    table = at("screen-check")
    assert [hear_doubtfully(table, "yes") for _ in range(2)] == ["screen-check"] * 2


def test_a_doubtful_no_is_enough_to_drop_a_doubtful_vote():
    table = at("vote")
    assert table.moderator.hear(Reply(0, "Bob", Intent("vote", 1, sure=False))).listen.doubt
    assert hear_doubtfully(table, "no") == "vote"


@pytest.mark.parametrize("command", ["resume", "undo"])
@pytest.mark.parametrize("replies", [["no"], ["", ""]])
def test_a_command_that_is_not_confirmed_in_a_pause_leaves_it_plainly_paused(command, replies):
    table = at("vote").send("moderator, pause")
    assert hear_doubtfully(table, command) == "confirm"
    for reply in replies:
        turn = table.moderator.hear(Reply(0, reply, Intent(reply) if reply else None))
    said = [cue.text for cue in turn.cues if isinstance(cue, Say)]
    assert said == ["Paused. To go on, say: moderator, resume."]


def test_a_command_that_is_not_confirmed_while_phones_join_is_said_to_be_dropped():
    table = at("join", channel="phone", phone_address="127.0.0.1:1")
    assert hear_doubtfully(table, "undo") == "confirm"
    assert table.send("no").said.startswith("We carry on")
    assert table.listen["question"] == "join"


def test_silence_is_prompted_gently_then_asked_again_then_offered_numbers_then_paused():
    table = at("vote")
    assert table.send("").said == "Take your time, Ana."
    assert table.send("").said == "Ana, who gets your vote? Just say a name."
    assert "two for Bob" in table.send("").said
    assert table.send("").listen["expect"] == "paused"
    assert table.send("Bob").listen["expect"] == "paused"
    assert table.send("moderator, resume").listen["player"] == "Ana"


@pytest.mark.parametrize("question", ["vote", "night-choice", "screen-check"])
def test_someone_who_is_thinking_is_waited_for_however_often_they_say_so(question):
    table = at(question).send(*["give me a moment"] * 6)
    assert (table.said, table.listen["question"]) == ("Take your time.", question)
    assert table.listen["deadline"] - table.listen["t"] == pytest.approx(25)


def test_an_interruption_at_night_shuts_all_eyes_and_returns_to_the_same_menu():
    table = at("night-choice", "Bob")
    menu = table.all("menu")[-1]["options"]
    table.send("moderator, pause", "moderator, resume")
    assert "Everyone, close your eyes. Bob, open your eyes." in table.said
    assert table.all("menu")[-1]["options"] == menu


@pytest.mark.parametrize("line", ["", "banana", "99"])
def test_the_menu_comes_before_every_asking(line):
    table = at("night-choice").send(line)
    assert [event["type"] for event in table.latest].count("menu") == 1


def test_undo_takes_back_a_public_input_unless_someone_objects():
    table = at("discussion").send("I nominate Bob", "moderator, undo", "no")
    assert table.state.nominees == (1,)
    assert table.send("moderator, undo", "").state.nominees == ()


def test_undo_says_why_it_cannot():
    assert "private card" in at("night-choice", "Bob").send("moderator, undo").said
    table = at("discussion").send("I nominate Bob", "moderator, remind Ana of her role")
    assert "private card" in table.send("moderator, undo").said
    assert "has been shown" in with_someone_out().send("moderator, undo").said


def test_a_reminder_is_private():
    table = at("discussion").send("moderator, remind Carla of her role")
    assert table.all("learn")[-1]["to"] == "Carla"
    assert table.state.dealt[2] not in table.said


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("who is alive", "Ana, Bob, Carla, Dev, Minjun, Priya, and Oscar"),
        ("who is nominated", "Nobody is nominated"),
        ("what is the tally", "no votes yet"),
        ("repeat", "I nominate"),
        ("help", "deal again"),
        ("explain the rules", "secretly mafia"),
        ("what does the thief do", "swap"),
        ("louder", "better"),
        ("quieter", "better"),
        ("faster", "faster"),
        ("slower", "slowly"),
        ("make me a sandwich", "didn't catch"),
    ],
)
def test_any_time_commands(line, answer):
    table = at("discussion").send(f"moderator, {line}")
    assert answer in table.said
    assert table.listen["expect"] == "discussion"


def test_the_wake_word_alone_opens_one_turn():
    assert "Ana, Bob" in at("discussion").send("moderator", "who is alive").said


@pytest.mark.parametrize("line", ["stop the game", "deal again", "Bob is leaving"])
def test_drastic_commands_are_confirmed(line):
    table = at("discussion")
    records = len(table.records)
    assert table.send(f"moderator, {line}").listen["expect"] == "yes-no"
    assert len(table.send("no").records) == records
    assert len(table.send(f"moderator, {line}", "yes").records) > records


def test_dealing_again_starts_a_new_game_with_the_same_players():
    table = at("discussion").send("moderator, deal again", "yes").until("night-choice")
    assert [start["players"] for start in table.all("start")] == [table.listen["alive"]] * 2


def test_the_wording_seed_changes_words_and_not_the_deal():
    first, second = (started(wording_seed=seed).until() for seed in (1, 2))
    assert first.over["roles"] == second.over["roles"]
    assert first.transcript() != second.transcript()


def test_one_person_can_play_with_bots():
    table = JsonTable(1, bots=6).send("start mafia").until()
    assert len(table.over["roles"]) == 7
    assert {menu["to"] for menu in table.all("menu")} == {"Ana"}
