"""Changing, hearing and naming a deck by voice."""

import pytest

from nightcall_voice.dialogue._cues import KeepDeck
from tests.support.json_table import JsonTable, at

NINE = {"werewolf": 2, "villager": 3, "seer": 1, "cupid": 1, "hunter": 1, "witch": 1}


def dealt(table):
    return table.until("deck").send("").all("start")[-1]


@pytest.mark.parametrize(
    ("seats", "line", "game"),
    [
        (7, "start werewolf", "one-night"),
        (8, "start werewolf", "werewolf"),
        (8, "we fancy a game of werewolf", "werewolf"),
        (8, "start one night werewolf", "one-night"),
        (5, "start classic werewolf", "werewolf"),
        (6, "start werewolf with a witch", "werewolf"),
        (9, "start werewolf with a troublemaker", "one-night"),
    ],
)
def test_which_werewolf_is_meant(seats, line, game):
    assert dealt(JsonTable(seats).send(line))["game"] == game


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        (["add a guard and a jester"], {"guard": 1, "jester": 1, "villager": 1}),
        (["add a witch and a hunter"], {}),
        (["another hunter"], {"hunter": 2, "villager": 2}),
        (["let's add the wild child"], {"wild-child": 1, "villager": 2}),
        (["add a wolf"], {"werewolf": 3, "villager": 2}),
        (["add two masons"], {"mason": 2, "villager": 1}),
        (["no cupid"], {"cupid": 0, "villager": 4}),
        (["remove the hunter"], {"hunter": 0, "villager": 4}),
        (["swap the hunter for a medium"], {"hunter": 0, "medium": 1}),
        (["add a guard", "swap the guard for a medium"], {"medium": 1, "villager": 2}),
        (["add a guard", "no guard"], {}),
    ],
)
def test_changes_while_the_deck_is_read_out_and_in_the_start_sentence(lines, changes):
    wanted = {role: count for role, count in (NINE | changes).items() if count}
    assert dealt(at("deck", game="werewolf", seats=9).send(*lines))["deck"] == wanted
    assert dealt(JsonTable(9).send(", ".join(["start classic werewolf", *lines])))["deck"] == wanted


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("es", ["añade una bruja y un cazador", "sin cupido", "cambia el cazador por un médium"]),
        ("ja", ["魔女とハンターを入れて", "キューピッドなし", "ハンターの代わりに霊媒師を入れて"]),
        ("ko", ["마녀하고 사냥꾼 추가", "큐피드 빼고", "사냥꾼 대신 영매 넣어 줘"]),
    ],
)
def test_changes_in_other_languages(lang, lines):
    table = JsonTable(9, lang=lang)
    deck = dealt(table.send(table.listen["onward"]).until("deck").send(*lines))["deck"]
    assert deck == {"mafia": 3, "nurse": 2, "police": 2, "medium": 1, "witch": 1}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("swap the guard for a medium", "There is no guard card in this deck."),
        ("five werewolves", "the werewolves have already won"),
        ("add a thief", "Classic Werewolf has no thief card."),
        ("two cupids", "can't have more cupid cards than one"),
        ("add a guard, a jester, a medium and a lycan", "ten cards, for nine players"),
    ],
)
def test_an_unplayable_change_is_refused_and_the_deck_stands(line, reason):
    table = at("deck", game="werewolf", seats=9).send(line)
    assert reason in table.said
    assert dealt(table)["deck"] == NINE


def test_real_cards_refuse_a_role_saying_why():
    said = JsonTable(9).send("start classic werewolf with cards, add cupid").said
    assert said.startswith("Real cards can't have the cupid card. To run it, I'd have to see")


def test_a_lopsided_deck_gets_one_warning():
    table = at("deck", game="werewolf", seats=9)
    assert "lopsided" not in table.said + table.send("add a guard").said
    assert "the werewolves won" in table.send("four werewolves, no hunter, no witch").said
    assert "lopsided" not in table.send("last words").said


def test_the_deck_and_its_roles_can_be_asked_about_before_the_deal():
    table = at("deck", game="werewolf", seats=5).send("what's in the deck")
    assert table.said.startswith("In the deck: one werewolf, three villagers, and one seer.")
    assert "whether one player is a werewolf" in table.send("what does the seer do").said
    assert table.listen["question"] == "deck"


@pytest.mark.parametrize("game", ["mafia", "werewolf", "one-night"])
@pytest.mark.parametrize("real_cards", [False, True])
def test_a_surprise_is_a_new_deck_which_play_again_keeps(game, real_cards):
    table = at("deck", game=game, real_cards=real_cards)
    usual = table.moderator._table.proposed.deck
    deck = dealt(table.send("surprise us"))["deck"]
    assert deck != usual
    assert table.until().send("play again").all("start")[-1]["deck"] == deck


def test_a_named_deck_comes_back_on_another_evening_and_at_another_size():
    table = at("deck", game="werewolf", seats=9).send("add a jester", "call this deck Friday Night")
    assert "Play the Friday Night deck" in table.said
    decks = tuple(record.deck for record in table.records if isinstance(record, KeepDeck))
    start = dealt(JsonTable(10, decks=decks).send("play the friday night deck"))
    assert (start["game"], start["deck"]) == ("werewolf", NINE | {"jester": 1})
    unknown = JsonTable(decks=decks).send("play the birthday deck").said
    assert unknown == "I know no deck called Birthday. I know Friday Night."


def test_players_may_be_called_hunter_or_mason():
    start = dealt(JsonTable(0).send("start mafia with Ana, Hunter, Mason and Miller"))
    assert start["players"] == ("Ana", "Hunter", "Mason", "Miller")
