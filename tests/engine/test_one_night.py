from itertools import permutations, product

import pytest

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import (
    CENTRE,
    NOBODY,
    Confirm,
    Leave,
    Nominate,
    Shoot,
    ShowOfHands,
    Vote,
)
from nightcall_engine._games import GAMES
from nightcall_engine._machine import apply
from nightcall_engine._resolver import Finding
from nightcall_engine._secrets import briefing
from nightcall_engine._setup import plan
from tests.support.engine_table import EngineTable

GAME = GAMES["one-night"]


def by_the_book(cards, swap, votes):
    """The rules stated plainly, sharing nothing with the engine. It gives the winning seats."""
    cards = list(cards)
    if swap is not None:
        thief = cards.index("T")
        cards[thief], cards[swap] = cards[swap], cards[thief]
    seats = range(len(cards))
    most = max(votes.count(seat) for seat in seats)
    executed = [seat for seat in seats if votes.count(seat) == most] if most > 1 else []
    wolves = [seat for seat in seats if cards[seat] == "W"]
    if not wolves:
        return ("nobody", []) if executed else ("everyone", list(seats))
    if any(seat in wolves for seat in executed):
        return "village", [seat for seat in seats if seat not in wolves]
    return "werewolves", wolves


def every_ballot(state, votes=()):
    if not (waiting := state.step.waiting(state)):
        yield votes, apply(state, Confirm()).state.result
        return
    for choice in state.step.choices(state, waiting[0]):
        yield from every_ballot(apply(state, Vote(waiting[0], choice)).state, (*votes, choice))


@pytest.mark.parametrize(("seats", "deck", "games"), [(3, "WWSTV", 600), (4, "WWSTVV", 25758)])
def test_every_deal_swap_and_vote(seats, deck, games):
    deals = {"".join(o[:seats]) + "/" + "".join(sorted(o[seats:])) for o in permutations(deck)}
    checked = 0
    for deal, swap in product(sorted(deals), (None, *range(seats))):
        hands = deal[:seats]
        if swap is not None and ("T" not in hands or hands[swap] == "T"):
            continue
        picks = {} if swap is None else {hands.index("T"): swap}
        game = EngineTable("one-night", deal).night(picks).skip_to(Ballot)
        for votes, result in every_ballot(game.state):
            assert (result.outcome, list(result.winners)) == by_the_book(hands, swap, votes)
            checked += 1
    assert checked == games


@pytest.mark.parametrize(("seats", "villagers"), [(3, 1), (4, 2), (5, 3), (6, 4), (7, 4)])
def test_decks(seats, villagers):
    assert plan(GAME, seats).deck == {"werewolf": 2, "villager": villagers, "seer": 1, "thief": 1}


@pytest.mark.parametrize("seats", [2, 11])
def test_table_sizes(seats):
    assert plan(GAME, seats).reason == "table-size"


def test_the_seer_sees_the_cards_as_dealt_even_after_the_thief():
    game = EngineTable("one-night", "TWS/WV").night({0: 1, 2: 1})
    assert game.findings == {0: Finding(0, ("werewolf",)), 1: None, 2: Finding(1, ("werewolf",))}
    assert game.state.held == ("werewolf", "thief", "seer")
    assert briefing(game.state, 0).role == "thief"


def test_only_the_seer_can_use_the_centre():
    game = EngineTable("one-night", "TWS/WV").night({0: CENTRE, 2: CENTRE})
    assert game.findings == {0: None, 1: None, 2: Finding(CENTRE, ("werewolf", "villager"))}


def test_a_werewolf_learns_of_a_partner_or_of_being_alone():
    assert briefing(EngineTable("one-night", "WWS/TV").state, 0).partners == (1,)
    assert briefing(EngineTable("one-night", "WTS/WV").state, 0).partners == ()


def test_no_nominations_abstaining_or_self_votes():
    game = EngineTable("one-night", "TWS/WV").night()
    assert game.refusal(Nominate(1)) == "no-nominations"
    game.skip_to(Ballot)
    assert (game.refusal(Vote(0, NOBODY)), game.refusal(Vote(0, 0))) == ("must-vote", "self-vote")


def test_a_departure_abandons_the_game():
    result = EngineTable("one-night", "TWS/WV").night().do(Leave(1)).result
    assert (result.outcome, result.winners) == ("abandoned", ())


@pytest.mark.parametrize(
    ("hands", "executed"), [((1,), (1,)), ((0, 1), (0, 1)), ((0, 1, 2, 3), ())]
)
def test_a_show_of_hands(hands, executed):
    game = EngineTable("one-night", "TWSV/WV").night().skip_to(Ballot).do(ShowOfHands(hands))
    assert game.state.accused == executed


def dealt(hands, centre="villager villager"):
    return EngineTable("one-night", [*hands.split(), "/", *centre.split()])


def executes(game, *seats, votes=None):
    if votes:
        return game.vote(votes).result
    return game.skip_to(Ballot).do(ShowOfHands(seats)).result


@pytest.mark.parametrize("seats", [8, 9, 10])
def test_larger_tables_leave_two_in_the_centre(seats):
    assert len(plan(GAME, seats).cards) == seats + 2


def test_cards_move_in_order_and_the_insomniac_sees_the_last_of_it():
    game = dealt("insomniac drunk troublemaker thief werewolf", "seer villager")
    assert game.choose({3: 4, 2: [0, 3]}, end=False).findings[0] is None
    game.night()
    assert game.state.held == ("werewolf", "seer", "troublemaker", "insomniac", "thief")
    assert game.state.centre == ("drunk", "villager")
    assert [game.findings[seat] for seat in range(4)] == [
        *(Finding(0, ("werewolf",)), None, None),
        Finding(3, ("werewolf",)),
    ]


def test_the_minion_and_the_masons_know_the_cards_as_dealt():
    state = dealt("werewolf minion mason mason").state
    assert [briefing(state, seat).partners for seat in range(4)] == [(), (0,), (3,), (2,)]


@pytest.mark.parametrize(
    ("hands", "executed", "outcome", "winners"),
    [
        ("minion werewolf seer thief", (0,), "werewolves", (0, 1)),
        ("minion werewolf seer thief", (1,), "village", (2, 3)),
        ("minion villager seer thief", (1,), "werewolves", (0,)),
        ("minion villager seer thief", (0,), "nobody", ()),
        ("minion villager seer thief", (), "everyone", (1, 2, 3)),
        ("jester werewolf seer minion", (0,), "jester", (0,)),
        ("jester werewolf seer minion", (0, 1), "jester", (0, 2)),
        ("jester werewolf seer thief", (1,), "village", (2, 3)),
    ],
)
def test_who_wins_with_a_minion_or_a_jester(hands, executed, outcome, winners):
    result = executes(dealt(hands, "werewolf villager").night(), *executed)
    assert (result.outcome, result.winners) == (outcome, winners)


def test_whoever_ends_up_the_hunter_takes_their_vote_with_them():
    game = dealt("thief hunter werewolf seer").night({0: 1})
    assert executes(game, votes={0: 2, 1: 0, 2: 0, 3: 0}).outcome == "village"
    by_hands = dealt("hunter werewolf seer").night()
    assert executes(by_hands, 0) is None
    assert by_hands.do(Shoot(1), Confirm()).result.outcome == "village"
