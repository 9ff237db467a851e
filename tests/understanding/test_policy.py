"""What a probability leads to, by what a mistake would cost."""

import pytest

from nightcall_voice.listening._policy import choose
from nightcall_voice.understanding._intent import Intent


def action(name, probability, amid_talk=False):
    intent = choose([(probability, Intent(name, 1))], amid_talk=amid_talk)
    return "ignore" if intent is None else "act" if intent.sure else "ask"


@pytest.mark.parametrize(
    ("probability", "vote", "nomination"),
    [
        (0.2, "ignore", "ignore"),
        (0.45, "ask", "ignore"),
        (0.83, "act", "ask"),
        (0.99, "act", "act"),
    ],
)
def test_a_vote_needs_less_certainty_than_a_nomination(probability, vote, nomination):
    assert action("vote", probability) == vote
    assert action("nominate", probability, amid_talk=True) == nomination


def test_two_likely_players_are_asked_about_together():
    intent = choose([(0.3, Intent("vote", 1)), (0.25, Intent("vote", 4))], amid_talk=False)
    assert (intent.seat, intent.rivals, intent.sure) == (1, (4,), False)


def test_a_likely_pause_is_obeyed_where_a_stop_would_be_asked_about():
    assert [action(name, 0.7, amid_talk=True) for name in ("pause", "stop")] == ["act", "ask"]
