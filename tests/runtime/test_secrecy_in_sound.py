"""The room's own sound, sample for sample, must not depend on who holds which role."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from nightcall_engine._commands import Deal
from nightcall_voice.dialogue import _moderator
from nightcall_voice.dialogue._cues import Sound
from nightcall_voice.dialogue._options import Options
from nightcall_voice.understanding._intent import Intent
from tests.support.rehearsal import Rehearsal

NAMES = ("Al", "Bartholomew", "Cy", "Dominique", "Ed")
DEALS = {
    "mafia": ("mafia mafia nurse police citizen", "police citizen mafia nurse mafia"),
    "one night": (
        "seer thief werewolf werewolf villager villager villager",
        "villager werewolf villager seer villager werewolf thief",
    ),
}
MISHAPS = ("", "99", "no", "2", "repeat", "moderator, earpiece faster", "moderator, pause")
CHANNELS = {
    "screen": {},
    "earpiece": dict.fromkeys(NAMES[:2], "earpiece"),
    "phones": dict.fromkeys(NAMES, "phone"),
    "mixed": {"Al": "earpiece", "Bartholomew": "phone", "Cy": "phone"},
}


def first_night(speech, monkeypatch, game, channels, deal, **more):
    draw, mishaps, done = _moderator.draw_chance, Random(5), set()
    upsets = ["1", *MISHAPS][::-1]

    def rigged(state, random):
        chance = draw(state, random)
        return replace(chance, cards=tuple(deal.split())) if isinstance(chance, Deal) else chance

    def answer(table, listen):
        if listen is None or listen.is_hold:
            return None
        if listen.question in ("join", "phones"):
            phones = (name for name, channel in channels.items() if channel == "phone")
            name = next((n for n in phones if (listen.question, n) not in done), None)
            done.add((listen.question, name))
            signal = "joined" if listen.question == "join" else "tap"
            return name and Intent(signal, number=2, text=name)
        if listen.question == "night-number" and upsets:
            return upsets.pop()
        if listen.question.startswith("night") and mishaps.random() < 0.3:
            return mishaps.choice(MISHAPS)
        return f"start {game}" if listen.question == "lobby" else listen.onward

    options = Options(players=NAMES, seed=1, pace=0.3, channels=channels, has_earpiece=True)
    options = replace(options, pairs_earpiece=False, phone_address="127.0.0.1:1", **more)
    with monkeypatch.context() as patch:
        patch.setattr(_moderator, "draw_chance", rigged)
        for module in ("_channels", "_phone_record", "_phone_seats"):
            patch.setattr(f"nightcall_voice.dialogue.{module}.SystemRandom", lambda: Random(0))
        table = Rehearsal(options, speech, answer)
        if more:  # the morning's news depends on the deal, as it should
            return table.run(lambda t: any(cue == Sound("dawn") for _, cue in t.public[-3:]))
        return table.run(lambda t: t.listen and t.listen.question == "discussion")


@pytest.mark.parametrize("game", DEALS)
@pytest.mark.parametrize("channels", CHANNELS.values(), ids=CHANNELS)
def test_two_deals_sound_the_same(speech, monkeypatch, game, channels):
    one, two = (first_night(speech, monkeypatch, game, channels, deal) for deal in DEALS[game])
    assert one.public == two.public
    assert np.array_equal(one.room_sound, two.room_sound)
    assert [show.card for show in one.cards] != [show.card for show in two.cards]
    assert all(show.channel == channels.get(show.to, "screen") for show in one.cards)
    listens = "earpiece" in channels.values()
    assert np.array_equal(one.ear_sound, two.ear_sound) != listens


@pytest.mark.parametrize("channels", [{}, {"Al": "earpiece"}], ids=["screen", "with a listener"])
def test_a_night_by_role_sounds_the_same_under_two_deals(speech, monkeypatch, channels):
    def night(deal):
        rules = {"first_night_kill": True}
        return first_night(speech, monkeypatch, "mafia", channels, deal, by_role=True, rules=rules)

    one, two = map(night, DEALS["mafia"])
    assert one.said("Mafia, wake up") > 1  # "repeat" woke the roles again
    assert one.said("Paused")
    assert one.said("The numbers go from")
    assert one.public == two.public
    assert np.array_equal(one.room_sound, two.room_sound)
    assert [show.card for show in one.cards] != [show.card for show in two.cards]
