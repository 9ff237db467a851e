"""Synthetic speech, and the real recognisers to hear it."""

from functools import cache

import numpy as np
import soxr

from nightcall_models._catalogue import CATALOGUE
from nightcall_models._speech import SAMPLE_RATE
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.cli._provision import obtain
from nightcall_voice.listening._assembly import Recognisers, load_ears
from nightcall_voice.listening._recordings import listen_through
from nightcall_voice.runtime._voice_service import Render, VoiceChoice, render
from nightcall_voice.understanding._intent import ANSWERS, Expectation

ROSTER = ("Ana", "Bob", "Carla", "David", "Minjun", "Priya", "Oscar")


def model(id_):
    """Fetched if need be. A model that can't be had fails the test."""
    return obtain(CATALOGUE[id_], print, needed=True)


def voice(name="flite:rms", lang="en"):
    return VoiceChoice(lang, name)


@cache
def speak(text, name="flite:rms", lang="en", speed=0.95):
    return soxr.resample(render(Render(text, speed, voice(name, lang))), PLAYBACK_RATE, SAMPLE_RATE)


def silence(seconds):
    return np.zeros(int(seconds * SAMPLE_RATE), np.float32)


@cache
def ears_maker(lang="en", vosk=None, whisper=True):
    return load_ears(Recognisers(lang, model("whisper-base") if whisper else None, vosk), print)


def expecting(kind, names=ROSTER, also=()):
    return Expectation(kind, (*ANSWERS[kind], *also), names, len(names) + 1)


def intents(samples, expectation, maker=None):
    ears = (maker or ears_maker())()
    ears.expect(expectation)
    heard = listen_through(ears, [silence(0.5), samples])
    return [h.intent for h in heard if h.intent and not h.intent.name.startswith("unknown")]
