"""The night by role, the roll call, and the steps that are left out."""

from itertools import pairwise

import pytest

from tests.support.json_table import NAMES, JsonTable, abstaining, at, started


def second_night(game="mafia", seats=7, **options):
    """Nobody is out, and the first number is being asked for."""
    table = started(game, seats, by_role=True, **options).until("discussion")
    return table.until("night-number", choose=abstaining)


def choosing(**targets):
    """Whoever has a menu picks the target given for their action. The rest say a number."""

    def choose(table):
        listen = table.listen
        if listen["expect"] != "number":
            return abstaining(table)
        menu = table.menu_of(listen["player"])
        return table.number_for(targets.get(menu["action"], "nobody")) if menu else "3"

    return choose


def test_menus_go_only_to_those_who_answer_and_everyone_is_asked_alike():
    table = second_night()
    roles = [menu["role"] for name in NAMES[:7] if (menu := table.menu_of(name))]
    assert sorted(roles) == ["mafia", "nurse", "police", "police"]
    table.until("discussion")
    asked = [listen for listen in table.all("listen") if listen["question"] == "night-number"]
    assert [listen["player"] for listen in asked] == list(NAMES[:7])
    assert {listen["options"] for listen in asked} == {tuple("12345678")}


def test_the_numbers_of_those_with_a_menu_count_and_the_police_learn_afterwards():
    table = second_night()
    victim, suspect = table.holders("citizen")[0], table.holders("mafia")[0]
    table.until("night-check", choose=choosing(kill=victim, inspect=suspect))
    learnt = len(table.all("learn"))
    table.send("")
    assert table.all("out")[-1]["player"] == victim
    results = {event["to"]: event["cards"] for event in table.all("learn")[learnt:]}
    assert results == {name: {suspect: "mafia"} for name in table.holders("police")}


def test_a_nurse_saves_by_role():
    table = second_night()
    victim = table.holders("citizen")[0]
    table.until("discussion", choose=choosing(kill=victim, heal=victim))
    assert (table.state.attacks[-1].survived, table.all("out")) == (True, [])


def test_team_mates_are_told_who_answers_and_take_that_in_turns():
    table, speakers = second_night(), []
    for _ in range(2):
        (speaker,) = (name for name in table.holders("mafia") if table.menu_of(name))
        told = {e["to"] for e in table.latest if f"{speaker} says the number" in e.get("text", "")}
        assert told == set(table.holders("mafia"))
        speakers.append(speaker)
        table.until("discussion", choose=choosing()).until("night-number", choose=abstaining)
    assert sorted(speakers) == table.holders("mafia")


def test_holders_who_do_not_know_each_other_wake_at_the_number_told_at_the_deal():
    table = second_night()
    said = table.all("say")
    for name in table.holders("police"):
        call = next(e["text"] for e in said if e["to"] == name).split("call you ")[1].split(".")[0]
        woken = [now["to"] for last, now in pairwise(said) if last["text"].lower().startswith(call)]
        assert woken == [name]


def test_no_mends_the_last_number():
    table = second_night()
    assert table.send("4").said == "Four. Bob?"
    assert table.send("no, 5").said == "Five. Bob?"
    assert table.send("no").said == "Ana, which number?"
    table.send(table.number_for("Dev")).until("night-check").send("no")
    assert table.listen["player"] == "Oscar"
    assert table.state.step.chosen(table.state, 0) == (3,)


@pytest.mark.parametrize("line", ["repeat", "moderator, repeat"])
def test_repeat_shows_every_role_the_same_menu_again(line):
    table = second_night().send("4", "2")
    menus = [(menu["to"], menu["options"]) for menu in table.all("menu")[-4:]]
    table.send(line)
    assert [(e["to"], e["options"]) for e in table.latest if e["type"] == "menu"] == menus
    assert table.said.endswith("Bob said two. Carla?")


def test_a_murderer_names_several_victims_from_one_menu():
    table = second_night("murderer", 13)
    (murderer,) = table.holders("murderer")
    first, victims = table.listen["player"], [n for n in table.listen["alive"] if n != murderer][:2]
    assert table.send("2", "2").said.startswith("You've had that number.")
    assert table.send("no").listen["player"] == first
    while table.listen["question"] == "night-number":
        acts = table.listen["player"] == murderer
        table.send(*(map(table.number_for, victims) if acts else ("1", "2")))
    assert [out["player"] for out in table.send("").all("out")[-2:]] == victims


@pytest.mark.parametrize(
    ("options", "lines", "by_role"),
    [
        ({}, ["start mafia"], False),
        ({}, ["start mafia, night by role"], True),
        ({}, ["night by role", "start mafia"], True),
        ({}, ["start mafia", "no", "by role"], True),
        ({}, ["start mafia", "no", "", "moderator, night by role"], True),
        ({"by_role": True}, ["start mafia, roll call"], False),
        ({"by_role": True, "screen_passed": True}, ["start mafia"], False),
    ],
)
def test_choosing_how_the_night_is_run(options, lines, by_role):
    table = JsonTable(**options).send(*lines).until()
    assert any(listen["question"] == "night-number" for listen in table.all("listen")) == by_role


def test_a_turn_in_a_roll_call_is_the_name_and_the_number():
    table = at("night-choice", "Bob")
    assert table.send("2").said == "Two."
    assert table.send("").said == "Carla."


def police_turn():
    table = at("night-choice")
    return table.until("night-choice", table.holders("police")[0])


def test_one_card_shows_what_the_number_meant_and_the_result():
    table = police_turn()
    table.send(number := table.number_for("Dev"))
    (card,) = (event["text"] for event in table.latest if event.get("to") and "text" in event)
    assert card.endswith("is Dev. Dev is a citizen.")
    assert table.all("heard")[-1]["number"] == int(number)


@pytest.mark.parametrize("objection", [(), ("no",)])
def test_a_night_number_can_be_corrected_but_never_buys_a_second_look(objection):
    table = police_turn()
    police = table.listen["player"]
    table.send(table.number_for("Dev"), *objection, table.number_for("Oscar"))
    assert {name for e in table.all("learn") if e["to"] == police for name in e["cards"]} == {"Dev"}
    table = at("night-choice", nurse := table.holders("nurse")[0])
    table.send(table.number_for("Dev"), *objection, table.number_for("Oscar"))
    assert table.state.step.chosen(table.state, NAMES.index(nurse)) == (6,)


def seconds_shown(table):
    """From each player's first card until the room hears anything that isn't their number."""
    events = table.events
    for start, card in (pair for pair in enumerate(events) if pair[1]["type"] == "card"):
        public = (e for e in events[start:] if e["type"] == "say" and not e["to"])
        yield next(e["t"] for e in public if not e["text"].startswith("One.")) - card["t"]


@pytest.mark.parametrize("rules", [{}, {"first_night_kill": True}])
def test_a_role_card_stays_four_seconds_however_quick_the_answers(rules):
    shown = list(seconds_shown(at("discussion", rules=rules)))
    assert len(shown) == 7
    assert min(shown) >= 4 - 0.01


@pytest.mark.parametrize("options", [{}, {"by_role": True}, {"real_cards": True}])
def test_the_mafia_confer_for_eight_seconds(options):
    table = at("discussion", seats=9, **options).until("vote").until("discussion")
    public = [event for event in table.all("say") if not event["to"]]
    calls = ("Mafia, wake up", "Mafia, open your eyes")
    *_, (wake, sleep) = (pair for pair in pairwise(public) if pair[0]["text"].startswith(calls))
    assert sleep["t"] - wake["t"] - len(wake["text"]) / 15 >= 8 - 0.02


@pytest.mark.parametrize(("reveal", "called"), [("role", False), ("team", True), ("none", True)])
def test_the_nurse_is_left_out_only_once_everyone_knows_that_she_is(reveal, called):
    table = at("vote", by_role=True, rules={"reveal": reveal})
    table.send(f"we voted {table.holders('nurse')[0]} out", "yes")
    assert ("Nurse, wake up." in table.said) == called


def test_real_cards_leave_out_a_role_whose_cards_have_been_shown():
    table = at("card", real_cards=True).send("nurse", "")
    assert "Police two" in table.said
    assert "Nurse" not in table.said


def test_the_last_of_the_mafia_has_nobody_to_confer_with():
    table = at("vote")
    assert "agree" not in table.send(f"we voted {table.holders('mafia')[0]} out", "yes").said


def test_onward_gets_through_a_night_by_role_with_two_victims():
    assert started("murderer", 12, by_role=True).until().over["outcome"] != "abandoned"
