"""Classic Werewolf, each role's rule, and what happens where they meet."""

import pytest

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._balance import favourite, win_shares
from nightcall_engine._ballot import Ballot
from nightcall_engine._chain import ShotQuestion
from nightcall_engine._commands import NOBODY, Confirm, Leave, Report, Shoot, ShowCard, Vote
from nightcall_engine._day import Discussion
from nightcall_engine._events import Growled, Out, QuietNight, Spared
from nightcall_engine._exits import ReportQuestion
from nightcall_engine._games import GAMES
from nightcall_engine._night import Night
from nightcall_engine._resolver import Finding
from nightcall_engine._secrets import Note, briefing
from nightcall_engine._setup import plan
from nightcall_engine._waking import wakings, woken
from tests.support.engine_table import EngineTable

WEREWOLF = GAMES["werewolf"]


def table(roles, seats=8, game="werewolf", **rules):
    """Plain townsfolk fill the seats after those that are named."""
    cards = roles.split()
    return EngineTable(game, [*cards, *[GAMES[game].filler] * (seats - len(cards))], **rules)


def outs(game):
    return [(out.seat, out.cause) for out in game.told(Out)]


def ended(game):
    return game.result.outcome, game.result.winners


def shoot(game, seat):
    return game.do(Shoot(seat), Confirm())


@pytest.mark.parametrize("seats", range(5, 21))
def test_default_decks_have_a_seer_and_about_one_wolf_in_four(seats):
    deck = plan(WEREWOLF, seats).deck
    assert (sum(deck.values()), deck["seer"]) == (seats, 1)
    assert abs(deck["werewolf"] - seats / 4) <= 0.5
    assert len(deck) >= len(plan(WEREWOLF, max(seats - 1, 5)).deck)
    assert sum(plan(WEREWOLF, seats, real_cards=True).deck.values()) == seats


def test_the_wolves_kill_on_the_first_night():
    assert outs(table("werewolf").night({0: 3})) == [(3, "night")]


def test_the_wolves_win_at_parity_or_with_all():
    assert ended(table("werewolf werewolf", 5).night({0: 4})) == ("werewolves", (0, 1))
    game = table("werewolf werewolf", 5, wolves_win="all").night({0: 4}).vote_out(3)
    assert game.result is None
    assert ended(game.night({0: 2})) == ("werewolves", (0, 1))


@pytest.mark.parametrize(
    ("role", "seen"),
    [
        *((role, "werewolves") for role in ("werewolf", "lycan", "roleblocker")),
        *((role, "village") for role in ("hunter", "godfather", "minion", "serial-killer")),
    ],
)
def test_the_seer_learns_wolf_or_not_wolf(role, seen):
    game = table(f"werewolf seer {role}").night({1: 2})
    assert game.findings[1] == Finding(2, (seen,), is_team=True)


@pytest.mark.parametrize(
    ("role", "seen"), [("lycan", "mafia"), ("godfather", "citizen"), ("minion", "citizen")]
)
def test_the_police_are_fooled_too(role, seen):
    assert table(f"mafia police {role}", game="mafia").night({1: 2}).findings[1].cards == (seen,)


def test_the_witch_is_told_the_victim_and_nobody_else_is():
    game = table("werewolf witch").choose({0: 5})
    assert briefing(game.state, 1).advice == (Note("victim", (5,)), Note("cure-and-poison"))
    assert not any(briefing(game.state, seat).advice for seat in (0, 5))


def test_naming_the_victim_cures_once_and_naming_another_poisons_once():
    game = table("werewolf witch", 9).night({0: 5}, {1: 5})
    assert (outs(game), len(game.told(QuietNight))) == ([], 1)
    assert outs(game.vote().night({0: 5}, {1: 5})) == [(5, "night")]
    assert outs(game.vote().night({0: 7}, {1: 6}))[1:] == [(6, "night"), (7, "night")]
    assert outs(game.vote().night({}, {1: 4}))[3:] == []


def test_a_cure_stays_a_cure_if_the_wolf_then_leaves():
    game = table("werewolf witch werewolf").choose({0: 5}).choose({1: 5}, end=False)
    assert outs(game.do(Leave(0)).night()) == [(0, "left")]


def test_the_guard_shields_from_any_attack_but_never_twice_running():
    game = table("werewolf guard serial-killer").night({0: 5, 1: 5, 2: 5})
    assert outs(game) == []
    assert briefing(game.vote().state, 1).advice == (Note("not-again", (5,)),)
    assert outs(game.night({0: 5, 1: 5})) == [(5, "night")]


def test_the_guard_may_return_to_a_player_after_one_night():
    game = table("werewolf guard").night({1: 5}).vote().night({1: 1}).vote()
    assert outs(game.night({0: 5, 1: 5})) == []


def test_the_guard_does_not_stop_poison():
    assert outs(table("werewolf guard witch").night({1: 5}, {2: 5})) == [(5, "night")]


def test_a_dawn_is_the_same_however_they_died():
    eaten = table("werewolf witch").night({0: 5}, {1: 6})
    assert eaten.events == table("werewolf witch").night({0: 6}, {1: 5}).events


def test_the_hunter_shoots_before_anyone_can_win():
    game = table("werewolf werewolf hunter", 5).night({0: 2})
    assert (game.step, game.refusal(Shoot(2))) == (ShotQuestion(2), "player-out")
    assert game.refusal(Shoot(NOBODY)) == "must-shoot"
    assert outs(shoot(game, 0)) == [(2, "night"), (0, "shot")]
    assert isinstance(game.step, Discussion)


def test_a_hunter_shot_by_a_hunter_shoots_too_and_one_who_leaves_does_not():
    game = shoot(table("werewolf hunter hunter").night().vote_out(1), 2)
    assert ended(shoot(game, 0))[0] == "village"
    assert isinstance(table("werewolf hunter").night().do(Leave(1)).step, Discussion)


def test_lovers_learn_of_each_other_and_die_together():
    game = table("werewolf cupid").choose({1: [4, 5]})
    bonds = {seat: briefing(game.state, seat).bonds for seat in range(8)}
    assert {s: b for s, b in bonds.items() if b} == {
        4: (Note("lover", (5,)),),
        5: (Note("lover", (4,)),),
    }
    assert outs(game.skip_to(Discussion).vote_out(4)) == [(4, "vote"), (5, "heartbreak")]


def test_cupid_binds_only_on_the_first_night_and_only_a_whole_pair():
    game = table("werewolf cupid").night({1: [4, NOBODY]}).vote()
    assert game.step.picks(game.state) == 1
    assert outs(game.night({0: 4, 1: 5})) == [(4, "night")]


def test_a_hunter_who_is_a_lover_shoots_on_dying_of_grief():
    game = shoot(table("werewolf cupid hunter").night({0: 4, 1: [2, 4]}), 5)
    assert outs(game) == [(4, "night"), (2, "heartbreak"), (5, "shot")]


def test_mixed_lovers_hold_off_parity_and_win_as_the_last_two():
    game = table("werewolf werewolf cupid", 5).night({0: 4, 2: [0, 2]})
    assert game.result is None
    assert ended(game.vote_out(1).night({0: 3})) == ("lovers", (0, 2))


def test_lovers_of_one_team_win_with_it():
    game = table("werewolf cupid", 5).night({0: 4, 1: [1, 2]}).vote_out(0)
    assert ended(game) == ("village", (1, 2, 3, 4))


def test_the_idiot_survives_one_vote_is_shown_and_loses_the_vote():
    game = table("werewolf idiot", reveal="none").night().vote_out(1)
    assert (game.told(Spared), outs(game)) == ([Spared(1, "idiot")], [])
    assert game.night().skip_to(Ballot).refusal(Vote(1, 0)) == "no-vote"
    assert outs(game.vote_out(1)) == [(1, "vote")]
    assert outs(table("werewolf idiot").night({0: 1})) == [(1, "night")]


@pytest.mark.parametrize(("role", "seen"), [("godfather", "werewolves"), ("lycan", "village")])
def test_the_medium_learns_the_truth_about_the_last_one_voted_out(role, seen):
    game = table(f"werewolf medium {role}", reveal="none").night()
    assert game.findings[1] is None
    assert game.vote_out(2).night({0: 5}).findings[1] == Finding(2, (seen,), is_team=True)
    assert game.vote().night().findings[1].about == 2


def test_the_wild_child_joins_the_wolves_when_the_model_dies():
    game = table("werewolf wild-child seer", 9).night({1: 5})
    assert briefing(game.state, 1).partners is None
    game.vote_out(5)
    assert [briefing(game.state, seat).partners for seat in (0, 1)] == [(1,), (0,)]
    assert [woken(game.state, waking) for waking in wakings(game.state)] == [(1,), (0, 1), (2,)]
    assert game.night({1: 6, 2: 1}).findings[2].cards == ("werewolves",)
    assert outs(game)[1:] == [(6, "night")]


def test_a_wild_child_whose_model_is_shot_turns_before_a_winner_is_looked_for():
    game = shoot(table("werewolf wild-child hunter", 6).night({0: 2, 1: 0}), 0)
    assert (game.result, game.state.turned) == (None, {1})
    assert ended(game.vote_out(3).night({1: 4})) == ("werewolves", (0, 1))


def test_the_bear_growls_beside_a_living_wolf():
    game = table("werewolf villager bear-tamer minion").night()
    assert not game.told(Growled)
    assert game.vote().night({0: 1}).events[-1] == Growled()
    assert len(game.vote().night({0: 2}).told(Growled)) == 1


def test_who_knows_whom():
    state = table("werewolf godfather roleblocker minion mason mason lycan", 9).state
    known = [briefing(state, seat).partners for seat in range(7)]
    assert known == [(1, 2), (0, 2), (0, 1), (0, 1, 2), (5,), (4,), None]


def test_the_vigilante_has_one_shot():
    game = table("werewolf vigilante").night().vote().night({1: 5}).vote().night({1: 6})
    assert outs(game) == [(5, "night")]


def test_the_minion_counts_as_town_and_wins_with_the_wolves():
    game = table("werewolf minion", 5).night({0: 4}).vote_out(3)
    assert game.result is None
    assert ended(game.night({0: 2})) == ("werewolves", (0, 1))
    assert ended(table("werewolf minion", 5).night().vote_out(0)) == ("village", (2, 3, 4))


def test_the_godfather_kills_with_the_rest_or_alone():
    game = table("mafia godfather", game="mafia").night({1: 5}).vote_out(0)
    assert outs(game.night({1: 5})) == [(0, "vote"), (5, "night")]


def test_a_block_cancels_an_action_and_a_result_waits_for_it():
    game = table("werewolf roleblocker seer guard").choose({2: 0, 1: 2}, end=False)
    assert game.findings[2] is None
    assert game.night().findings[2] == Finding(0, ())
    assert outs(game.vote().night({0: 5, 1: 3, 3: 5})) == [(5, "night")]


def test_a_blocked_witch_does_nothing_and_keeps_her_potion():
    game = table("werewolf roleblocker witch").night({0: 5, 1: 2}, {2: 5})
    assert outs(game) == [(5, "night")]
    assert outs(game.vote().night({0: 6}, {2: 6})) == [(5, "night")]


def test_links_and_models_come_before_a_block():
    game = table("werewolf roleblocker cupid").night({0: 4, 1: 2, 2: [4, 5]})
    assert outs(game) == [(4, "night"), (5, "heartbreak")]


def test_everyone_alive_at_dusk_acts():
    game = table("werewolf vigilante werewolf witch").night({0: 1, 1: 3}, {3: 0})
    assert outs(game) == [(0, "night"), (1, "night"), (3, "night")]


def test_the_jester_wins_only_by_being_voted_out():
    assert ended(table("werewolf jester").night().vote_out(1)) == ("jester", (1,))
    assert ended(table("werewolf jester", 5).night({0: 1}).vote_out(0)) == ("village", (2, 3, 4))


def test_the_serial_killer_holds_off_both_teams_and_wins_as_one_of_the_last_two():
    game = table("werewolf werewolf serial-killer", 6).night({0: 4, 2: 5})
    assert game.result is None
    assert ended(game.vote_out(3).night({2: 0})) == ("serial-killer", (2,))
    assert table("werewolf serial-killer").night().vote_out(0).result is None


def test_of_two_wins_at_once_the_rarer_stands():
    takes_the_wolf_too = table("werewolf jester cupid").night({2: [0, 1]}).vote_out(1)
    assert (outs(takes_the_wolf_too)[-1], ended(takes_the_wolf_too)) == (
        (0, "heartbreak"),
        ("jester", (1,)),
    )
    killer_in_love = table("werewolf serial-killer cupid", 5).night({0: 3, 1: 4, 2: [1, 2]})
    assert ended(killer_in_love.vote_out(0)) == ("lovers", (1, 2))


def test_with_nobody_left_nobody_wins():
    game = table("werewolf witch", 5, wolves_win="all").night({0: 2}).vote_out(3).night({0: 4})
    assert ended(game.vote().night({0: 1}, {1: 0})) == ("nobody", ())


def test_in_mafia_only_the_mafia_must_hold_their_fire_on_the_first_night():
    assert outs(table("mafia serial-killer", game="mafia").night({0: 4, 1: 5})) == [(5, "night")]


def test_a_night_has_a_second_round_until_the_witch_is_known_to_be_gone():
    def rounds(**rules):
        game = table("werewolf witch", **rules).night({0: 1}).vote()
        return sum(isinstance(step, Night) for step in game.state.agenda)

    assert (rounds(), rounds(reveal="none"), rounds(reveal="team")) == (1, 2, 2)


def test_real_cards_report_a_second_death_only_while_a_witch_may_live():
    game = table("werewolf witch hunter", real_cards=True).skip_to(ReportQuestion)
    game.do(Report(2), Confirm(), ShowCard("hunter"), Confirm(), Report(1), Confirm())
    shoot(game.do(ShowCard("witch"), Confirm()), 5).do(ShowCard("villager"), Confirm())
    game.vote().skip_to(ReportQuestion).do(Report(6), Confirm(), ShowCard("villager"), Confirm())
    assert isinstance(game.step, Discussion)
    assert outs(game) == [(2, "night"), (1, "night"), (5, "shot"), (6, "night")]


@pytest.mark.parametrize(
    ("game", "role", "reason"),
    [
        *(("werewolf", role, "needs-dealer") for role in ("cupid", "guard", "bear-tamer")),
        *(("mafia", role, "needs-dealer") for role in ("witch", "vigilante", "roleblocker")),
        *(("mafia", role, "card-shows-truth") for role in ("lycan", "godfather", "minion")),
        ("mafia", "idiot", "needs-witness"),
    ],
)
def test_what_real_cards_cannot_run_is_refused(game, role, reason):
    refusal = plan(GAMES[game], 9, adjustments=[Adjustment(role, 1)], real_cards=True)
    assert (refusal.reason, refusal.facts["role"]) == (reason, role)


def test_playouts_tell_a_lopsided_deck_from_an_even_one():
    def with_wolves(count):
        return plan(WEREWOLF, 9, deck={"werewolf": count, "seer": 1, "villager": 8 - count})

    assert favourite(with_wolves(4))[0] == "werewolves"
    assert favourite(plan(WEREWOLF, 9)) is None
    assert win_shares(with_wolves(1))["village"] > win_shares(with_wolves(2))["village"]
