import pytest

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._ballot import Ballot, Defence, LastWords, Lot
from nightcall_engine._commands import (
    NOBODY,
    Choose,
    Confirm,
    Draw,
    EndPhase,
    Extend,
    Leave,
    Nominate,
    Revote,
    ShowOfHands,
    Vote,
)
from nightcall_engine._day import Discussion
from nightcall_engine._events import Out, QuietNight
from nightcall_engine._games import GAMES
from nightcall_engine._night import SeeingRoles
from nightcall_engine._resolver import Finding
from nightcall_engine._secrets import briefing
from nightcall_engine._setup import plan
from nightcall_engine._waking import Waking, wakings, woken
from tests.support.engine_table import EngineTable

MAFIA = GAMES["mafia"]
TIE = {0: 3, 1: 3, 2: 4, 5: 4}


def table(deal="MMNPCCC", **rules):
    return EngineTable("mafia", deal, **rules)


def second_night(deal="MMNPCCC", **rules):
    return table(deal, **rules).night().vote()


@pytest.mark.parametrize(
    ("seats", "counts"),
    {
        4: (1, 1, 1, 1),
        5: (2, 1, 1, 1),
        6: (2, 1, 1, 2),
        7: (2, 2, 1, 2),
        8: (3, 2, 1, 2),
        9: (3, 2, 2, 2),
        10: (3, 2, 2, 3),
    }.items(),
)
def test_the_published_decks(seats, counts):
    assert plan(MAFIA, seats).deck == dict(
        zip(("mafia", "citizen", "nurse", "police"), counts, strict=True)
    )


@pytest.mark.parametrize("seats", range(11, 21))
def test_large_tables_are_about_three_tenths_mafia(seats):
    deck = plan(MAFIA, seats).deck
    assert sum(deck.values()) == seats
    assert abs(deck["mafia"] - 0.3 * seats) <= 0.5


@pytest.mark.parametrize(
    ("seats", "wishes", "reason"),
    [
        (3, {}, "table-size"),
        (21, {}, "table-size"),
        (4, {"deck": {"mafia": 2, "citizen": 2}}, "deck-already-won"),
        (4, {"deck": {"citizen": 4}}, "deck-needs-role"),
        (5, {"deck": {"mafia": 1, "citizen": 3}}, "deck-size"),
        (5, {"deck": {"mafia": 1, "seer": 4}}, "unknown-role"),
        (7, {"rules": {"tie": "coin"}}, "rule-value"),
        (7, {"rules": {"victims": 2}}, "unknown-rule"),
        (7, {"rules": {"reveal": "none"}, "real_cards": True}, "rule-needs-dealer"),
        (7, {"rules": {"ballot": "secret"}, "real_cards": True}, "rule-needs-dealer"),
        (7, {"rules": {"first_night_kill": True}, "real_cards": True}, "rule-needs-dealer"),
    ],
)
def test_games_that_cannot_be_played_are_refused(seats, wishes, reason):
    assert plan(MAFIA, seats, **wishes).reason == reason


def test_citizens_make_up_an_adjusted_deck():
    assert plan(MAFIA, 7, adjustments=[Adjustment("nurse", 0)]).deck == {
        "mafia": 2,
        "citizen": 3,
        "police": 2,
    }


def test_nobody_dies_on_the_first_night():
    assert len(table().night({0: 4, 1: 4}).state.alive) == 7


def test_first_night_kill_deals_first_and_then_kills():
    game = table(first_night_kill=True)
    assert isinstance(game.step, SeeingRoles)
    assert 4 not in game.night({0: 4}).state.alive


def called(game):
    return [(waking.role, waking.number, waking.together) for waking in wakings(game.state)]


def test_who_is_woken_on_the_first_night_and_after():
    assert called(table("MMNPPCC")) == [
        ("mafia", 0, True),
        ("police", 1, False),
        ("police", 2, False),
    ]
    assert called(table("MNPCC")) == [("police", 0, False)]
    assert called(second_night("MNPCC")) == [(r, 0, False) for r in ("mafia", "nurse", "police")]


@pytest.mark.parametrize(
    ("reveal", "out", "calls"),
    [
        ("role", 2, [("mafia", 0, True), ("police", 1, False), ("police", 2, False)]),
        ("role", 3, [("mafia", 0, True), ("nurse", 0, False), ("police", 0, False)]),
        ("team", 0, [("mafia", 0, False), ("nurse", 0, False), ("police", 1, False)]),
        ("team", 2, [("mafia", 0, True), ("nurse", 0, False), ("police", 1, False)]),
        ("none", 0, [("mafia", 0, True), ("nurse", 0, False), ("police", 1, False)]),
    ],
)
def test_a_step_is_left_out_only_for_what_the_dead_have_shown(reveal, out, calls):
    assert called(table("MMNPPCC", reveal=reveal).night().vote_out(out))[:3] == calls


def test_a_holder_keeps_their_number_and_the_last_one_needs_none():
    game = table("MNPPPCCCC").night().vote_out(2)
    assert [woken(game.state, Waking("police", n)) for n in (1, 2, 3)] == [(), (3,), (4,)]
    assert woken(game.night().vote_out(3).state, Waking("police")) == (4,)


def test_night_choices_come_in_any_order_and_a_later_one_replaces_an_earlier():
    game = second_night().do(Choose(6, 0), Choose(0, 5), Choose(0, 4))
    assert game.refusal(EndPhase("night")) == "not-now"
    game.do(*(Choose(seat, NOBODY) for seat in (5, 1, 3, 2, 4)), EndPhase("night"))
    assert game.state.alive == (0, 1, 2, 3, 5, 6)


def test_a_night_on_which_nobody_could_die_is_not_called_quiet():
    assert not table().night().told(QuietNight)


def test_a_treated_player_survives_and_dawn_gives_no_reason():
    saved, spared = second_night().night({0: 4, 2: 4}), second_night().night()
    assert 4 in saved.state.alive
    assert saved.events == spared.events
    assert saved.events[-1] == QuietNight()


@pytest.mark.parametrize("self_heal", [True, False])
def test_self_heal(self_heal):
    assert (2 in second_night(self_heal=self_heal).night({0: 2, 2: 2}).state.alive) == self_heal


def test_a_player_shot_tonight_still_acts():
    game = second_night().night({0: 3, 3: 0})
    assert 3 not in game.state.alive
    assert game.findings[3] == Finding(0, ("mafia",))


@pytest.mark.parametrize(("rule", "seen"), [("role", "nurse"), ("team", "town")])
def test_police_learns(rule, seen):
    assert table(police_learns=rule).night({3: 2}).findings[3].cards == (seen,)


def test_only_the_mafia_know_each_other():
    state = table("MMNNPPC").state
    assert [briefing(state, seat).partners for seat in range(7)] == [(1,), (0,), *[None] * 5]


@pytest.mark.parametrize(
    ("picks", "rule", "dead"),
    [
        ({0: 6, 1: 7, 2: 6}, "last", {6}),
        ({0: 6, 1: 6, 2: 7}, "no_kill", {6}),
        ({0: 6, 1: 7}, "last", {7}),
        ({0: 6, 1: 7}, "no_kill", set()),
    ],
)
def test_split_mafia(picks, rule, dead):
    game = second_night("MMMNPCCCC", split_mafia=rule).night(picks)
    assert set(range(9)) - set(game.state.alive) == dead


@pytest.mark.parametrize(
    ("rule", "role", "team"),
    [("role", "nurse", "town"), ("team", None, "town"), ("none", None, None)],
)
def test_reveal(rule, role, team):
    assert table(reveal=rule).night().vote_out(2).told(Out) == [Out(2, "vote", role, team)]


def test_discussion_length_and_one_more_minute():
    assert table().night().step == Discussion(180)
    assert table(discussion=45).night().do(Extend()).step.seconds == 105


def test_each_nominee_gets_twenty_seconds():
    game = table().night().do(Nominate(4), Nominate(2), EndPhase("talk"))
    assert game.state.agenda[:2] == (Defence(4, 20), Defence(2, 20))


@pytest.mark.parametrize(
    ("rule", "nominees", "candidates"),
    [("advisory", (4, 5), 7), ("binding", (4, 5), 2), ("binding", (4,), 7)],
)
def test_nominations(rule, nominees, candidates):
    game = table(nominations=rule).night().do(*map(Nominate, nominees)).skip_to(Ballot)
    assert len(game.step.candidates) == candidates


def test_no_votes_for_oneself_or_the_dead():
    game = table().night().vote_out(6).night().skip_to(Ballot)
    assert game.step.voters[0] == 1  # the roll call starts one seat later each day
    assert (game.refusal(Vote(1, 1)), game.refusal(Vote(1, 6))) == ("self-vote", "player-out")
    assert game.refusal(Vote(6, 1)) == "player-out"


def test_a_vote_can_be_changed_or_taken_back_until_the_count_is_confirmed():
    game = table().night().skip_to(Ballot).do(*(Vote(seat, 6) for seat in range(6)), Vote(6, 0))
    assert game.do(Revote(2)).refusal(Confirm()) == "not-now"
    assert game.do(Vote(2, 0), Vote(1, 0), Vote(3, 0), Confirm()).told(Out)[0].seat == 0


def test_a_show_of_hands_counts_as_a_ballot_would():
    def after(*seats, **rules):
        return table(**rules).night().skip_to(Ballot).do(Vote(0, 5), ShowOfHands(seats))

    assert after(4).told(Out) == [Out(4, "vote", "citizen", "town")]
    assert after().state.round == 2
    runoff = after(3, 4)
    assert runoff.state.agenda[:2] == (Defence(3, 30), Defence(4, 30))
    assert runoff.skip_to(Ballot).refusal(ShowOfHands((5,))) == "not-on-ballot"
    secret = table(ballot="secret").night().skip_to(Ballot)
    assert secret.refusal(ShowOfHands((4,))) == "secret-ballot"


def test_last_words_are_off_by_default_and_come_before_the_card_is_shown():
    assert table().night().vote_out(4).told(Out)
    game = table(last_words=True).night().vote_out(4)
    assert (game.step, game.told(Out)) == (LastWords(4), [])
    assert game.do(EndPhase("last-words")).told(Out)


def test_if_all_abstain_nobody_is_out():
    assert len(second_night().state.alive) == 7


def test_a_tie_has_one_runoff_and_a_second_tie_removes_nobody():
    game = table().night().vote(TIE)
    assert game.state.agenda[:2] == (Defence(3, 30), Defence(4, 30))
    assert game.skip_to(Ballot).refusal(Vote(0, 5)) == "not-on-ballot"
    assert len(game.step.voters) == 7
    assert len(game.vote(TIE).state.alive) == 7
    assert game.state.night
    assert 3 not in table().night().vote(TIE).vote({0: 3}).state.alive


def test_the_other_tie_rules():
    assert len(table(tie="nobody").night().vote(TIE).state.alive) == 7
    assert table(tie="all").night().vote(TIE).state.alive == (0, 1, 2, 5, 6)
    by_lot = table(tie="lot").night().vote(TIE)
    assert by_lot.step == Lot((3, 4))
    assert 4 not in by_lot.do(Draw(4)).state.alive


def test_a_tie_never_empties_the_table():
    assert len(table("MNPC", tie="all").night().vote({0: 1, 1: 2, 2: 3, 3: 0}).state.alive) == 4


def test_a_secret_ballot_counts_the_same():
    assert 4 not in table(ballot="secret").night().vote_out(4).state.alive


def test_after_three_quiet_rounds_nobody_abstains_and_a_lot_ends_a_tie():
    game = table("MNPC").night().vote().night().vote().night().vote().night().skip_to(Ballot)
    assert game.refusal(Vote(0, NOBODY)) == game.refusal(ShowOfHands(())) == "must-vote"
    assert isinstance(game.vote({0: 1, 1: 0, 2: 0, 3: 1}).step, Lot)


def test_the_town_wins_with_its_dead():
    result = table("MNPCC").night().vote_out(4).night().vote_out(0).result
    assert (result.outcome, result.winners) == ("town", (1, 2, 3, 4))


def test_the_mafia_win_on_equal_numbers():
    game = table("MNPC").night().vote_out(3)
    assert game.result is None
    assert game.night({0: 1}).result.outcome == "mafia"


def test_leaving_at_night_waits_for_dawn_and_voids_actions():
    game = second_night().do(Leave(0))
    assert 0 in game.state.alive
    game.night({1: 0, 3: 0})
    assert game.told(Out) == [Out(0, "left", "mafia", "mafia")]
    assert game.findings[3] is None


def test_leaving_restarts_the_ballot_and_forfeits_the_win():
    game = table("MNPCC").night().skip_to(Ballot).do(Vote(0, 4), Leave(4))
    assert (game.step.voters, game.step.votes) == ((0, 1, 2, 3), ())
    assert game.vote_out(0).result.winners == (1, 2, 3)
