"""Text to samples, as it runs in its worker."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from anyascii import anyascii

from nightcall_models._speech import ModelError, Samples
from nightcall_models._voices import FliteVoice, OpenJTalkVoice, PiperVoice, SystemVoice, Voice
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.understanding._reading import in_kana

SPEECH_LEVEL, _LOUDEST = 0.1, 0.7  # leaves room for "louder"
_AUDIBLE = 0.015  # of the peak
_EDGE_SECONDS = 0.02


@dataclass(frozen=True)
class VoiceChoice:
    lang: str
    name: str = ""  # a system voice, or "flite:NAME"; empty for the language's usual one
    piper: Path | None = None


@dataclass(frozen=True)
class Render:
    text: str = field(repr=False)
    speed: float
    voice: VoiceChoice


@cache
def load_voice(choice: VoiceChoice) -> Voice:
    if choice.piper:
        return PiperVoice(choice.piper)
    if choice.name.startswith("flite:"):
        return FliteVoice(choice.name.removeprefix("flite:"))
    if choice.lang == "ja" and (open_jtalk := OpenJTalkVoice.find(choice.name.partition("+")[0])):
        return open_jtalk
    return SystemVoice(choice.lang, choice.name)


def _readable(text: str, voice: Voice, lang: str) -> str:
    """espeak-ng, which Piper also leans on, names the letters of a script that it can't read."""
    if lang == "ja" and not (isinstance(voice, SystemVoice) and voice.is_espeak):
        return text
    own_script = {"ja": "\u3000-\u30ff\uff00-\uffef", "ko": "\uac00-\ud7a3"}.get(lang, "")
    foreign = re.compile(f"[^\u0000-\u036f\u2000-\u206f{own_script}]+")
    return foreign.sub(lambda found: anyascii(found[0]).lower(), in_kana(text))


def render(order: Render) -> Samples:
    """At the playback rate and one loudness, with no silence at either end."""
    import soxr

    voice = load_voice(order.voice)
    samples, rate = voice.render(_readable(order.text, voice, order.voice.lang), order.speed)
    if (peak := float(np.abs(samples).max(initial=0))) < 1e-3:
        return np.zeros(0, np.float32)
    audible, edge = np.flatnonzero(np.abs(samples) > _AUDIBLE * peak), int(_EDGE_SECONDS * rate)
    speech = samples[max(audible[0] - edge, 0) : audible[-1] + edge]
    gain = min(SPEECH_LEVEL / float(np.sqrt(np.mean(speech**2))), _LOUDEST / peak)
    resampled: Samples = soxr.resample(speech * np.float32(gain), rate, PLAYBACK_RATE)
    return resampled


class VoiceService:
    def __init__(self, choice: VoiceChoice, emit: Callable[[object], None]) -> None:
        self._emit = emit
        # Two lines, since some engines fall silent after their first.
        if not all(len(render(Render(line, 1.0, choice))) for line in ("1", "2")):
            raise ModelError("the speech engine makes no sound")

    def handle(self, orders: list[Render]) -> None:
        for order in orders:
            self._emit(render(order))
