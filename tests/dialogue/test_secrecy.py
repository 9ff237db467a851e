"""Moves the roles about while the public facts stay fixed. Nothing public may change."""

from dataclasses import replace
from random import Random

import pytest

from nightcall_engine._commands import Deal
from nightcall_voice.dialogue import _moderator
from tests.support.json_table import started

MISHAPS = ("", "99", "banana", "no", "2", "moderator, repeat", "moderator, undo", "moderator, help")
REMINDER = "moderator, remind number two of their role"


def play(monkeypatch, game, seats, seed, deal=None, **options):
    """Up to the first role that the rules reveal, with silences, wrong numbers and corrections."""
    draw = _moderator.draw_chance

    def rigged(state, random):
        chance = draw(state, random)
        return replace(chance, cards=deal) if deal and isinstance(chance, Deal) else chance

    random = Random(seed)

    def choose(table):
        listen = table.listen
        if listen["question"].startswith("night") and random.random() < 0.3:
            mishap = random.choice((*MISHAPS, REMINDER))
            return "no" if mishap == "2" and table.state.round > 1 else mishap
        if listen["question"] == "night-choice" and game == "mafia" and table.state.round > 1:
            return table.number_for("nobody")  # a death is a public fact, so it is held fixed
        if listen["question"] == "vote" and game == "mafia":
            return "abstain" if table.state.round < 3 else listen["onward"]
        return listen["onward"]

    with monkeypatch.context() as patch:
        patch.setattr(_moderator, "draw_chance", rigged)
        table = started(game, seats, seed=seed, **options).until(choose=choose)
    reveals = [at for at, event in enumerate(table.events) if event["type"] == "out"]
    if game == "one-night":  # one vote each reveals the roles with nobody out
        reveals = [at for at, e in enumerate(table.events) if "The count" in e.get("text", "")]
    return table, [event for event in table.events[: reveals[0]] if not event.get("to")]


CASES = [
    ("mafia", 7, {}),
    ("mafia", 7, {"rules": {"self_heal": False, "police_learns": "team"}}),
    ("one-night", 5, {}),
    ("one-night", 3, {"rules": {"ballot": "secret"}}),
    ("murderer", 10, {"rules": {"first_victim": False}}),
]


@pytest.mark.parametrize(("game", "seats", "options"), CASES)
@pytest.mark.parametrize("seed", range(4))
def test_the_public_record_is_the_same_for_any_deal(monkeypatch, game, seats, options, seed):
    table, public = play(monkeypatch, game, seats, seed, **options)
    cards, secrets = list(table.records[0].seating.setup.cards), set()
    for other in range(3):
        Random(other).shuffle(cards)
        again, public_again = play(monkeypatch, game, seats, seed, tuple(cards), **options)
        assert public_again == public
        secrets.add(str(again.all("menu")))
    assert len(secrets) > 1
    assert sum(event.get("question") == "night-choice" for event in public) >= seats


def test_a_saved_life_sounds_like_a_night_with_no_shot():
    def second_dawn(shoot):
        table = started("mafia", 7).until("discussion")
        target = table.holders("citizen")[0]

        def choose(table):
            if table.listen["question"] == "night-choice":
                return table.number_for(target if shoot else "nobody")
            return "abstain" if table.listen["question"] == "vote" else table.listen["onward"]

        table.until("night-choice", choose=choose).until("discussion", choose=choose)
        return len(table.state.attacks), table.said

    (shots, saved), (none, quiet) = second_dawn(True), second_dawn(False)
    assert (shots, none) == (1, 0)
    assert saved == quiet


@pytest.mark.parametrize(("game", "seats"), [("mafia", 7), ("one-night", 5), ("murderer", 12)])
def test_menus_list_each_choice_once_whatever_the_role(game, seats):
    table, picked = started(game, seats).until("night-choice"), []
    while table.listen["question"].startswith("night"):
        if table.listen["question"] == "night-choice":
            choices, asked = list(table.all("menu")[-1]["options"].values()), table.listen["player"]
            others = [name for name in table.listen["alive"] if name != asked]
            extra = {"mafia": [asked, "nobody"], "one-night": ["centre", "nobody"]}.get(game, [])
            assert len(set(choices)) == len(choices)
            assert set(choices) <= {*others, *extra}
            assert len(choices) == len(others + extra) - picked.count(asked)
            picked.append(asked)
        table.send(table.listen["onward"])


def test_a_night_answer_is_reported_only_as_a_number():
    table = started().until("night-choice").send("four")
    assert {k: v for k, v in table.all("heard")[-1].items() if k != "t"} == {
        "type": "heard",
        "intent": "number",
        "number": 4,
    }
