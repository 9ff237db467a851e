"""Every role at the table, by each way of running a night and in each language."""

from dataclasses import replace
from random import Random

import pytest

from nightcall_engine._commands import Deal
from nightcall_engine._games import GAMES
from nightcall_prompts._pack import languages
from nightcall_voice.dialogue import _moderator
from nightcall_voice.understanding._intent import Intent
from tests.support.json_table import NAMES, JsonTable, abstaining

EXTRA = [
    (game, role)
    for game in ("mafia", "werewolf", "one-night")
    for role in GAMES[game].roles
    if role not in GAMES[game].deck(5, {})
]
WAYS = {
    "roll call": {},
    "by role": {"by_role": True},
    "earpiece": {"channel": "earpiece", "has_earpiece": True, "pairs_earpiece": False},
}


@pytest.fixture
def rigged(monkeypatch):
    def start(roles, **options):
        cards, draw = [*roles.split(), *["villager"] * 7][:7], _moderator.draw_chance

        def chance(state, random):
            drawn = draw(state, random)
            return replace(drawn, cards=tuple(cards)) if isinstance(drawn, Deal) else drawn

        monkeypatch.setattr(_moderator, "draw_chance", chance)
        deck = {role: cards.count(role) for role in cards}
        return JsonTable(deck=deck, **options).send("start classic werewolf")

    return start


def choosing(**picks):
    """By action, the names to choose in turn. Everything else is a pass, or an abstention."""
    picks = {action: names.split() for action, names in picks.items()}

    def choose(table):
        listen = table.listen
        menu = table.menu_of(listen["player"]) if listen["expect"] == "number" else None
        if menu and picks.get(menu["action"]):
            return table.number_for(picks[menu["action"]].pop(0))
        passes = menu and "nobody" in menu["options"].values() and "had that" not in table.said
        return table.number_for("nobody") if passes else abstaining(table)

    return choose


def told(table, name):
    return " ".join(e["text"] for e in table.all("say") if e["to"] == name)


@pytest.mark.parametrize(("game", "role"), EXTRA)
def test_each_role_is_explained_and_plays_to_the_end_in_each_language(game, role):
    random, rules = Random(role), GAMES[game]
    deck = {rules.villain: 1, role: 1, rules.filler: 5 if game == "one-night" else 4}
    ways = [*WAYS.values(), {"bots": 5}, {"real_cards": True}]

    def choose(table):
        at_random = table.listen["expect"] in ("number", "vote", "card", "report")
        return random.choice(table.listen["options"]) if at_random else table.listen["onward"]

    for lang, options in zip([*random.sample(languages(), 4), "en"], ways, strict=True):
        if options.get("real_cards") and rules.why_not_by_hand(rules.roles[role]):
            continue
        table = JsonTable(6 - options.get("bots", 0), lang=lang, deck=deck, **options)
        line = table.moderator._table.line
        table.send(line(Intent("start", game=game))).until(choose=choose)
        assert table.over["outcome"] != "abandoned"
        explanation = table.moderator._table.words.fixed(f"explain.{role}")
        assert table.send(line(Intent("explain", role=role))).said == explanation
        assert table.send(line(Intent("everything"))).said


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_first_night_with_witch_cupid_hunter_and_seer(rigged, way):
    table = rigged("werewolf witch cupid hunter seer", **way)
    choose = choosing(kill="Priya", potion="Oscar", link="Dev Priya", inspect="Ana")
    table.until("shot", "Dev", choose)
    assert "The victim is Priya." in told(table, "Bob")
    assert "Ana is a werewolf." in told(table, "Minjun")
    assert [name for name in NAMES if "are in love" in told(table, name)] == ["Dev", "Priya"]
    assert "You are in love with Priya." in told(table, "Dev")
    assert (table.listen["expect"], table.send("I shoot Bob").said) == ("vote", "Dev shoots Bob.")
    table.send("no, Ana", "")
    assert [(out["player"], out["cause"]) for out in table.all("out")] == [
        *(("Priya", "night"), ("Oscar", "night")),
        *(("Dev", "heartbreak"), ("Ana", "shot")),
    ]
    assert table.over["outcome"] == "village"
    story = table.send("tell us everything").said
    assert "Carla, cupid, made Dev and Priya fall in love. Bob, the witch, poisoned Oscar." in story


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_turned_wild_child_is_told_and_then_kills(rigged, way):
    table = rigged("werewolf wild-child", **way)
    table.until("vote", choose=choosing(kill="Oscar", model="Oscar"))
    assert "joined" not in told(table, "Bob")
    table.until("discussion", choose=choosing(kill="Priya Priya"))
    assert "Your model is dead, so you have joined the werewolves" in told(table, "Bob")
    assert "With you is Bob." in told(table, "Ana")
    assert table.all("out")[-1]["player"] == "Priya"


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
@pytest.mark.parametrize(("blocked", "result"), [("Carla", "learn nothing"), ("Dev", "a werewolf")])
def test_a_seer_is_told_only_once_any_block_is_known(rigged, way, blocked, result):
    table = rigged("werewolf roleblocker seer", **way)
    table.until("discussion", choose=choosing(block=blocked, inspect="Ana"))
    assert told(table, "Carla").endswith(f"{result}.")
    assert bool(table.all("learn")[-1]["to"] == "Carla") == (blocked == "Dev")


@pytest.mark.parametrize(
    ("role", "ending"), [("lycan", ", and was fooled."), ("werewolf", "."), ("villager", ".")]
)
def test_the_whole_story_says_when_an_inspection_was_fooled(rigged, role, ending):
    table = rigged(f"werewolf seer {role}").until("discussion", choose=choosing(inspect="Carla"))
    table.send("moderator, stop the game", "yes")
    assert f"Bob inspected Carla{ending}" in table.send("tell us everything").said


@pytest.mark.parametrize("ballot", ["open", "secret"])
def test_the_whole_story_names_the_voters_unless_the_ballot_was_secret(rigged, ballot):
    def choose(table):
        choice = "Ana" if table.listen["player"] in ("Bob", "Dev") else "nobody"
        if table.listen["question"] == "vote":
            return choice
        return table.number_for(choice) if table.listen["expect"] == "number" else abstaining(table)

    table = rigged("werewolf", rules={"ballot": ballot}).until("discussion", choose=choosing())
    assert "voted for" not in table.until(choose=choose).said
    story = table.send("tell us everything").said
    assert "You caught Ana." in story
    assert ("Bob and Dev voted for Ana." in story) == (ballot == "open")


def test_the_idiot_is_shown_and_is_not_called_to_vote_again(rigged):
    table = rigged("werewolf idiot").until("discussion", choose=choosing())
    assert "Bob is the idiot, and so stays in" in table.send("we voted Bob out", "yes").said
    table.until("tally", choose=choosing())
    assert "Bob" not in [e["player"] for e in table.all("listen") if e["question"] == "vote"]
