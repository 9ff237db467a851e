"""A night of a random deck must sound the same whatever the secrets are."""

from dataclasses import replace
from random import Random

import pytest

from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue import _moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.understanding._intent import Intent
from tests.dialogue.test_secrecy_by_role import as_the_room_has_it
from tests.support.json_table import NAMES
from tests.support.playouts import is_dusk, next_command, random_setup, with_other_secrets

MISHAPS = ("", "99", "no", "no, 2", "repeat", "moderator, pause", "moderator, remind Bob")


def at_dusk(random):
    """The log of a random game, cut at one of its nightfalls."""
    game = GAMES[random.choice(("mafia", "werewolf", "werewolf", "one-night"))]
    log, dusks = Log(random_setup(game, random, real_cards=False)), []
    while log.state.result is None and len(dusks) < 4:
        log.add(next_command(log.state, random))
        dusks += [len(log.entries)] if is_dusk(log.state) else []
    if not dusks:
        return at_dusk(random)
    log.rewind(random.choice(dusks))
    return log


def until_dawn(monkeypatch, log, state, seed):
    random, setup, copy = Random(seed), log.setup, Log(log.setup)
    copy.entries = [*log.entries[:-1], replace(log.entries[-1], state=state)]
    monkeypatch.setattr(_moderator, "replay", lambda *_: copy)
    for module in ("_channels", "_phone_record", "_phone_seats"):
        monkeypatch.setattr(f"nightcall_voice.dialogue.{module}.SystemRandom", lambda: Random(0))
    ways = random.choice((["screen"], ["screen", "screen", "earpiece", "phone"], ["earpiece"]))
    names, channels = NAMES[: setup.seats], tuple(random.choices(ways, k=setup.seats))
    options = Options(seed=1, by_role=random.random() < 0.6, has_earpiece=True, phone_address="x:1")
    seating = cues.Seating(setup, names, channels=channels)
    moderator = _moderator.Moderator(
        replace(options, pairs_earpiece=False), cues.SavedGame(seating, ())
    )
    phones = [name for name, channel in zip(names, channels, strict=True) if channel == "phone"]
    beat, public, shows = moderator.begin(), [], []
    for _ in range(3000):
        dawn = cues.Sound("dawn") in beat.cues
        heard = beat.cues[: beat.cues.index(cues.Sound("dawn"))] if dawn else beat.cues
        shows += (cue for cue in heard if isinstance(cue, cues.Show))
        public.append([as_the_room_has_it(cue) for cue in heard if not isinstance(cue, cues.Dealt)])
        if dawn:
            return public, shows
        public.append(listen := beat.listen)
        if listen.question in ("join", "phones") and random.random() < 0.9:
            signal = "joined" if listen.question == "join" else "tap"
            reply = cues.Reply(0, signal, Intent(signal, number=2, text=random.choice(phones)))
        else:
            line = random.choice(listen.options) if listen.expectation.kind == "number" else None
            if listen.question.startswith("night") and random.random() < 0.1:
                line = random.choice(MISHAPS)
            line = listen.onward if line is None else line
            reply = moderator.read(line) if line else cues.Reply(listen.seconds or 0)
        beat = moderator.hear(reply)
    raise AssertionError("the night never ends")


@pytest.mark.parametrize("seed", range(150))
def test_the_room_gets_the_same_night_and_no_card_outlasts_its_slot(monkeypatch, seed):
    log = at_dusk(random := Random(seed))
    public, shows = until_dawn(monkeypatch, log, log.state, seed)
    other = with_other_secrets(log.state, random)
    assert until_dawn(monkeypatch, log, other, seed)[0] == public
    for show in (show for show in shows if show.channel == "earpiece"):
        assert len(" ".join(show.card.sentences)) <= len(show.yardstick), show.card.sentences
