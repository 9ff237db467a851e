"""Calls from someone who speaks up over running talk."""

import numpy as np
import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._foreground import CHUNK_SECONDS
from nightcall_voice.listening._judge import Judge
from nightcall_voice.listening._raised_voice import RaisedVoice
from nightcall_voice.listening._window import Window
from tests.support.voices import ears_maker, expecting, intents, speak

TALK = "Somebody moved last night and we all heard it, and nobody here wants to admit who it was."


@pytest.mark.parametrize(
    ("loud_seconds", "above_db", "heard_seconds"),
    [(1.5, 10, [1.5]), (0.5, 10, [1.0]), (0.2, 10, []), (1.5, 5, [])],
)
def test_what_counts_as_a_raised_voice(loud_seconds, above_db, heard_seconds):
    stretches = ((8, -40), (loud_seconds, -40 + above_db), (2, -40))
    levels = [db for seconds, db in stretches for _ in range(round(seconds / CHUNK_SECONDS))]
    voice = RaisedVoice()
    spans = filter(None, (voice.span(db, at * CHUNK_SECONDS) for at, db in enumerate(levels)))
    assert [ended - began for began, ended in spans] == pytest.approx(heard_seconds, abs=0.05)


def test_it_is_heard_alone_even_if_the_talk_stops_with_it(monkeypatch):
    heard_alone, decide = [], Judge.decide

    def watched(judge, spoken, *rest):
        heard_alone.extend([spoken.seconds] * spoken.raised)
        return decide(judge, spoken, *rest)

    monkeypatch.setattr(Judge, "decide", watched)
    talk, remark = np.tile(speak(TALK, "flite:awb"), 2) * 0.3, speak("It was never Oscar.")
    talk[-len(remark) :] += remark
    assert intents(talk, expecting("discussion")) == []
    assert heard_alone == pytest.approx([len(remark) / 16_000], abs=0.4)


@pytest.mark.parametrize(("cut", "taken"), [(False, "pause"), (True, None)])
def test_a_window_waits_for_it_to_finish(cut, taken):
    window = Window(load_pack("en"), ears_maker()()._judge, None)
    said, table = np.pad(speak("Moderator, pause."), 3200), expecting("discussion")
    intent = window.look(said, table, "", began=False, ended=False, cut=cut).intent
    assert (intent and intent.name) == taken
