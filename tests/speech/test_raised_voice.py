"""Calls from someone who speaks up over running talk."""

import numpy as np
import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._ears import Ears
from nightcall_voice.listening._foreground import CHUNK_SECONDS
from nightcall_voice.listening._raised_voice import RaisedVoice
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


def decoded_while(talk):
    """The intents that were found, and each stretch of sound that was decoded."""
    decode, sounds = ears_maker()()._decode, []

    def watched(sound, asked):
        sounds.append((sound, asked, ears._raised.under_way))
        return decode(sound, asked)

    ears = Ears(load_pack("en"), watched)
    return intents(talk, expecting("discussion"), lambda: ears), sounds


def test_it_is_heard_alone_even_if_the_talk_stops_with_it():
    talk, remark = np.tile(speak(TALK, "flite:awb"), 2) * 0.3, speak("It was never Oscar.")
    talk[-len(remark) :] += remark
    found, sounds = decoded_while(talk)
    assert found == []
    alone = [sound.seconds for sound, asked, _ in sounds if not asked.answers]
    assert alone == pytest.approx([len(remark) / 16_000], abs=0.4)


@pytest.mark.parametrize("seconds", [5.5, 6.5, 7.5])
def test_a_window_waits_for_it_to_finish(seconds):
    """Half of "who is alive" can pass for "pause"."""
    talk, call = np.tile(speak(TALK, "flite:awb"), 3) * 0.3, speak("Moderator, who is alive?")
    talk[int(seconds * 16_000) :][: len(call)] += call
    found, sounds = decoded_while(talk)
    assert [intent.name for intent in found] == ["alive"]
    assert {raised for sound, _, raised in sounds if sound.cut_at_end} == {False}
