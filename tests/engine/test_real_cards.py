from nightcall_engine._ballot import Lot
from nightcall_engine._commands import NOBODY, Confirm, Leave, Remind, Reopen, Report, ShowCard
from nightcall_engine._exits import ReportQuestion
from nightcall_engine._removal import CardQuestion
from nightcall_engine._waking import wakings
from tests.support.engine_table import EngineTable


def show(game, *roles):
    for role in roles:
        game.do(ShowCard(role), Confirm())
    return game


def mafia_with_witness():
    return show(EngineTable("mafia", "MMNPPCC", real_cards=True).vote_out(6), "nurse")


def test_nothing_is_known_until_it_is_shown():
    game = mafia_with_witness()
    assert game.state.held == (*[None] * 6, "nurse")
    assert game.refusal(Remind(0)) == "no-reminders"


def test_every_card_has_its_step_until_it_is_shown():
    calls = [(waking.role, waking.number) for waking in wakings(mafia_with_witness().state)]
    assert calls == [("mafia", 0), ("police", 1), ("police", 2)]


def test_day_one_always_finds_a_witness():
    assert isinstance(EngineTable("mafia", "MNPC", real_cards=True).vote().step, Lot)
    assert mafia_with_witness().state.witness == 6


def test_reports_that_cannot_be_true():
    game = mafia_with_witness().skip_to(ReportQuestion)
    assert game.refusal(Report(6)) == "player-out"
    game.do(Report(2), Confirm())
    assert (game.refusal(ShowCard("nurse")), game.refusal(ShowCard("seer"))) == (
        "all-shown",
        "not-in-deck",
    )


def test_a_card_that_the_deck_rules_out_reopens_those_it_conflicts_with():
    game = mafia_with_witness().skip_to(ReportQuestion).do(Report(2), Confirm(), Reopen("nurse"))
    assert game.step == CardQuestion(6)
    assert show(game, "citizen", "nurse").state.held[2::4] == ("nurse", "citizen")


def test_another_dead_player_replaces_a_witness_and_with_none_the_game_ends():
    assert mafia_with_witness().do(Leave(6)).result.outcome == "abandoned"
    game = show(mafia_with_witness().skip_to(ReportQuestion).do(Report(2), Confirm()), "citizen")
    assert game.do(Leave(6)).state.witness == 2


def test_one_night_asks_for_every_card_and_refuses_a_third_werewolf():
    game = EngineTable("one-night", "WWST/VV", real_cards=True).vote({0: 1, 1: 0, 2: 0, 3: 0})
    assert show(game, "werewolf", "werewolf").refusal(ShowCard("werewolf")) == "all-shown"
    assert show(game, "seer", "villager").result.winners == (2, 3)


def test_the_first_victim_witnesses_and_the_murderer_must_kill():
    game = EngineTable("murderer", "MFIIII", real_cards=True).do(Report(3), Confirm())
    assert game.state.witness == 3
    assert game.skip_to(ReportQuestion).refusal(Report(NOBODY)) == "must-kill"
