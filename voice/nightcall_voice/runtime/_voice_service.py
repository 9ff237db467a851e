"""Text to samples, as it runs in its worker."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from nightcall_models._speech import Samples
from nightcall_models._voices import FliteVoice, PiperVoice, SystemVoice, Voice
from nightcall_voice.audio._block import PLAYBACK_RATE

_LEVEL, _LOUDEST = 0.1, 0.7  # leaves room for "louder"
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
    return SystemVoice(choice.lang, choice.name)


def render(order: Render) -> Samples:
    """At the playback rate and one loudness, with no silence at either end."""
    import soxr

    samples, rate = load_voice(order.voice).render(order.text, order.speed)
    if (peak := float(np.abs(samples).max(initial=0))) < 1e-3:
        return np.zeros(0, np.float32)
    audible, edge = np.flatnonzero(np.abs(samples) > _AUDIBLE * peak), int(_EDGE_SECONDS * rate)
    speech = samples[max(audible[0] - edge, 0) : audible[-1] + edge]
    gain = min(_LEVEL / float(np.sqrt(np.mean(speech**2))), _LOUDEST / peak)
    resampled: Samples = soxr.resample(speech * np.float32(gain), rate, PLAYBACK_RATE)
    return resampled


class VoiceService:
    def __init__(self, choice: VoiceChoice, emit: Callable[[object], None]) -> None:
        self._emit = emit
        render(Render("1", 1.0, choice))  # an engine that can't speak fails here, at the start

    def handle(self, orders: list[Render]) -> None:
        for order in orders:
            self._emit(render(order))
