import pytest

from nightcall_engine._ballot import Ballot, LastWords, Lot
from nightcall_engine._commands import (
    NOBODY,
    Agree,
    Choose,
    Confirm,
    EndPhase,
    Leave,
    Nominate,
    Object,
    ShakeHands,
    Vote,
)
from nightcall_engine._events import Cleared, Out
from nightcall_engine._games import GAMES
from nightcall_engine._games.murderer import HandshakeQuestion, LastThree
from nightcall_engine._night import Night
from nightcall_engine._setup import plan
from tests.support.engine_table import EngineTable


def table(deal="MFIIIII", **rules):
    return EngineTable("murderer", deal, **rules)


@pytest.mark.parametrize(
    ("seats", "rules", "deck"),
    [
        (3, {}, {"murderer": 1, "innocent": 2}),
        (6, {}, {"murderer": 1, "first-victim": 1, "innocent": 4}),
        (6, {"first_victim": False}, {"murderer": 1, "innocent": 5}),
    ],
)
def test_decks(seats, rules, deck):
    assert plan(GAMES["murderer"], seats, rules=rules).deck == deck


def test_the_first_victim_is_out_before_the_first_night():
    outs = table().skip_to(Night).told(Out)
    assert outs == [Out(1, "first-victim", "first-victim", "innocents")]


@pytest.mark.parametrize(
    ("living", "rule", "victims"),
    [(8, "auto", 1), (9, "auto", 2), (13, "auto", 2), (14, "auto", 3), (8, 3, 3), (5, 4, 2)],
)
def test_victims_a_night(living, rule, victims):
    game = table("MF" + "I" * (living - 1), victims=rule).night()
    assert len(game.state.alive) == living - victims


def test_the_murderer_must_kill_another_living_player():
    game = table().skip_to(Night)
    assert game.step.choices(game.state, 0) == (2, 3, 4, 5, 6)
    assert game.refusal(Choose(0, NOBODY)) == "not-a-choice"
    assert game.do(Choose(2, NOBODY)).state.deeds[-1].passed


def test_victims_differ_and_changing_a_pick_drops_the_later_ones():
    game = table(victims=2).skip_to(Night).do(Choose(0, 2))
    assert game.refusal(Choose(0, 2, 1)) == "not-a-choice"
    assert game.do(Choose(0, 3, 1), Choose(0, 3)).step.chosen(game.state, 0) == (3,)


def test_only_someone_who_goes_out_gets_last_words():
    assert table(last_words=True).night().vote_out(4).state.night
    assert table(last_words=True).night().vote_out(0).step == LastWords(0)


def test_agreement_accuses_the_latest_nominee():
    result = table().night().do(Nominate(4), Nominate(0), Agree(), Confirm()).result
    assert (result.outcome, result.winners) == ("innocents", (1, 2, 3, 4, 5, 6))


def test_agreement_needs_a_nominee_and_an_objection_starts_a_vote():
    game = table().night()
    assert game.refusal(Agree()) == "no-nominee"
    assert game.do(Nominate(0), Agree(), Object()).skip_to(Ballot).result is None


@pytest.mark.parametrize(("rule", "stays"), [("stays", True), ("leaves", False)])
def test_wrongly_accused(rule, stays):
    game = table(wrongly_accused=rule).night().vote_out(4)
    assert game.told(Cleared) == [Cleared(4)]
    assert (4 in game.state.alive) == stays


def test_a_tie_never_leaves_fewer_than_three():
    game = table("MFIIII", tie="all", wrongly_accused="leaves").night().vote({0: 3, 5: 4})
    assert len(game.state.alive) == 4


@pytest.mark.parametrize(("pair", "outcome"), [((0, 3), "murderer"), ((3, 4), "innocents")])
def test_the_handshake(pair, outcome):
    game = table("MFIII").night({0: 2})
    assert isinstance(game.step, LastThree)
    assert game.do(ShakeHands(*pair), Confirm()).result.outcome == outcome


def test_with_no_handshake_a_vote_decides_and_ties_go_by_lot():
    game = table("MII").skip_to(HandshakeQuestion).do(EndPhase("handshake"))
    assert game.refusal(Vote(0, NOBODY)) == "must-vote"
    assert game.vote({0: 1, 1: 2, 2: 0}).step == Lot((0, 1, 2))


def test_a_murderer_who_leaves_loses():
    assert table().night().do(Leave(0)).result.outcome == "innocents"
