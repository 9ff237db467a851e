import os
import signal
from contextlib import closing
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from nightcall_voice.audio._block import Block, Playing
from nightcall_voice.audio._mixer import Levels, Mixer, Play
from nightcall_voice.audio._sounds import sound
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._options import Options, Seconds
from nightcall_voice.frontends._attendant import Attendant
from nightcall_voice.listening._assembly import Recognisers
from nightcall_voice.listening._recordings import as_blocks
from nightcall_voice.runtime import _speech
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._microphone_watch import MicrophoneWatch
from nightcall_voice.runtime._view import Status
from nightcall_voice.runtime._voice_service import Render, VoiceChoice, render
from tests.support.json_table import INTERRUPTIONS, NAMES, JsonTable
from tests.support.rehearsal import Rehearsal, onward
from tests.support.voices import expecting, model, silence, speak

FOUR = Options(players=NAMES[:4], seed=1, pace=0.3)


def test_a_deadline_starts_when_the_narration_ends(speech):
    opened = {}

    def answer(table, listen):
        if table.is_new and listen.question == "vote":
            opened.setdefault("at", table.room.now)
        return None if opened else onward(table, listen)

    table = Rehearsal(FOUR, speech, answer).run(lambda t: t.said("Take your time"))
    assert table.room.now - opened["at"] == pytest.approx(12, abs=0.1)


def test_an_interruption_blanks_the_screen_first_and_news_is_not_lost(speech):
    sent = []

    def answer(table, listen):
        for moment in ("Ana, open your eyes", "The town has chosen", "The town turns on"):
            if table.said(moment) and moment not in sent:
                sent.append(moment)
                return "moderator, pause"
        return onward(table, listen)

    table = Rehearsal(FOUR, speech, answer).run(lambda t: t.said("Well played"))
    order = [cue for _, cue in table.public if isinstance(cue, cues.Say | cues.Blank)]
    paused = next(at for at, cue in enumerate(order) if "Paused" in getattr(cue, "text", ""))
    assert order[paused - 1] == cues.Blank()
    assert (table.said("Paused"), table.said("Ana was mafia")) == (2, 1)


@pytest.mark.parametrize("seed", range(3))
def test_lines_at_random_moments_never_hang_it(speech, seed):
    random = Random(seed)

    def answer(table, listen):
        if table.room.now < 150 and random.random() < 0.02:
            return random.choice(INTERRUPTIONS)
        return onward(table, listen) if table.room.now > 150 or random.random() < 0.1 else None

    table = Rehearsal(FOUR, speech, answer).run(
        lambda t: t.said("Well played") or t.said("no winner")
    )
    assert all(show.to in NAMES[:4] for show in table.cards)


def listening_to_the_list(speech, *first_lines, answers_after=None):
    """Ana's first turn by earpiece, up to the moderator's next word after her list has begun."""
    options = replace(FOUR, channels={"Ana": "earpiece"}, has_earpiece=True, pairs_earpiece=False)
    lines, turn = list(first_lines), {}

    def answer(table, listen):
        if listen is None or listen.question != "night-choice":
            return lines.pop() if listen and lines else onward(table, listen)
        turn.setdefault("began", table.room.now)
        turn["seconds"] = table.room.now - turn["began"]
        return "2" if answers_after and turn["seconds"] > answers_after else None

    table = Rehearsal(options, speech, answer)
    table.run(lambda t: t.said("Take your time") or t.said("If I mishear"))
    return table, turn["seconds"]


def test_the_wait_for_a_listener_follows_their_own_speech_rate(speech):
    _, usual = listening_to_the_list(speech)
    _, faster = listening_to_the_list(speech, *["moderator, earpiece faster"] * 3)
    assert faster - Seconds.ANSWER < 0.8 * (usual - Seconds.ANSWER)
    assert faster > Seconds.ANSWER + 2


def test_an_answer_cuts_the_earpieces_list_short(speech):
    whole, _ = listening_to_the_list(speech)
    cut, seconds = listening_to_the_list(speech, answers_after=1)
    assert seconds < 1.1
    assert cut.said("Two.")
    assert np.count_nonzero(cut.ear_sound) < np.count_nonzero(whole.ear_sound)


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
def test_a_voice_that_crashes_or_hangs_is_restarted(speech, monkeypatch, fate):
    monkeypatch.setattr(_speech, "_HUNG_SECONDS", 0.1)
    os.kill(speech._worker._process.pid, fate)
    assert len(speech.wait_for(speech.request("Hello again.", 1))) > 10_000


def test_a_private_line_is_never_kept(speech):
    for private in (True, False):
        speech.wait_for(speech.request("You are mafia.", 1, private=private))
        assert bool(speech._cache) != private


def test_a_late_result_is_dropped_and_a_crashed_recogniser_is_restarted():
    warnings, blocks = [], list(as_blocks([silence(0.5), speak("Carla."), silence(1.2)]))
    with closing(Hearing(Recognisers("en", model("whisper-base"), None), warnings.append)) as ears:
        ears.open()
        ears.expect(1, expecting("vote"))
        ears.exchange(blocks, in_step=False)
        ears.expect(2, expecting("vote"))
        assert ears.exchange([], in_step=True) == []
        ears._worker._process.kill()
        ears.exchange(blocks, in_step=True)
        assert [heard.intent.seat for heard in ears.exchange(blocks, in_step=True)] == [2]
    assert warnings == ["Restarting the recogniser: its process crashed."]


def test_a_name_stays_text_in_the_speech_engine():
    def seconds(text):
        return len(render(Render(text, 1, VoiceChoice("en")))) / 24_000

    assert seconds('<break time="9s"/> [[a:a:]]') < 5


def test_the_voice_is_given_names_as_they_are_said(speech):
    options = replace(FOUR, players=("Otto II", "Ivo Jr.", "Zoë 🙂", "Dev"))
    table = Rehearsal(options, speech, onward).run(lambda t: t.said("for four"))
    assert table.said("Otto II, Ivo Jr., Zoë 🙂")
    spoken = [order.text for order in speech._cache]
    assert "Clockwise, we have Otto the second, Ivo Junior, Zoë, and Dev." in spoken


def test_the_system_voice_never_drops_a_line():
    assert all(len(render(Render(f"Line {n}.", 1, VoiceChoice("en")))) for n in range(150))


def test_espeak_is_given_kana_for_kanji():
    kanji, kana = (len(render(Render(t, 1, VoiceChoice("ja", "ja")))) for t in ("人狼", "ジンロウ"))
    assert kanji == pytest.approx(kana, rel=0.1)


def test_ambience_ducks_for_speech_and_for_listening():
    def level(mixer):
        return np.std([mixer.pull().output for _ in range(60)][30:])

    mixer = Mixer()
    mixer.handle(Levels(ambience=True))
    alone = level(mixer)
    mixer.handle(Play(1, np.zeros(48_000, np.float32), Playing.SPEECH))
    assert level(mixer) < alone / 4
    mixer.handle(Levels(ambience=True, listening=True))
    assert level(mixer) < alone / 4
    assert len({len(sound(n)) for n in ("night", "dawn", "listening", "accepted", "refused")}) == 5


def test_a_microphone_is_lost_only_if_it_used_to_hear_the_narrator():
    def after(*stretches):
        watch = MicrophoneWatch()
        for level, playing in stretches:
            for _ in range(300):
                watch.note(Block(np.full(480, level, np.float32), np.zeros(480), playing))
        return watch.gone_silent

    assert after((0.1, Playing.SPEECH), (0, Playing.SPEECH))
    assert not after((0.1, Playing.SPEECH), (0, Playing.NOTHING))
    assert not after((0.1, Playing.NOTHING), (0, Playing.SPEECH))


def test_a_kiosk_invites_people_that_it_hears_now_and_then():
    lobby, attendant = JsonTable(0).moderator._listen, Attendant(invite_minutes=10)
    moments = [(0, False), (5, True), (300, True), (700, False), (701, True)]
    invited = [bool(attendant.tick(Status(now, lobby, voices=near))) for now, near in moments]
    assert invited == [False, True, False, False, True]
    assert not Attendant(0).tick(Status(5, lobby, voices=True))
