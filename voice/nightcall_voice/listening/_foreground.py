"""Tells a voice that is speaking up from the party behind it."""

import math
import os
from collections import deque

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_models._voice_detection import CHUNK_SAMPLES, VoiceDetector

CHUNK_SECONDS = CHUNK_SAMPLES / SAMPLE_RATE

_MEMORY_SECONDS, _SETTLING_SECONDS = 6.0, 0.8
_BACKGROUND_SHARE = 0.3  # of recent chunks, counted from the quietest
_STARTS_DB, _GOES_ON_DB = float(os.environ.get("ON", 6)), float(os.environ.get("OFF", 4.5))
_STARTS_SPEECH, _GOES_ON_SPEECH = float(os.environ.get("VON", 0.4)), 0.25
_TAIL_DB = 25.0  # this far below an utterance's peak is only its echo
_FORGET_SECONDS = 2.0


def decibels(samples: Samples) -> float:
    return 10 * math.log10(float(np.dot(samples, samples)) / max(len(samples), 1) + 1e-12)


class Foreground:
    """Babble is speech too, so the voice detector alone never finds the end of an answer."""

    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._levels: deque[float] = deque(maxlen=round(_MEMORY_SECONDS / CHUNK_SECONDS))
        self._powers: deque[float] = deque(maxlen=2)
        self._unvoiced_seconds = 0.0
        self.speech = 0.0
        self.peak_db = self.background_db = -120.0

    def is_voiced(self, chunk: Samples, *, mid_utterance: bool, gated: bool = False) -> bool:
        self._powers.append(10 ** (decibels(chunk) / 10))
        level = 10 * math.log10(sum(self._powers) / len(self._powers))
        if not gated:  # what the echo canceller leaves says nothing about the room
            self._levels.append(level)
        if len(self._levels) * CHUNK_SECONDS >= _SETTLING_SECONDS:
            self.background_db = sorted(self._levels)[int(len(self._levels) * _BACKGROUND_SHARE)]
        self.speech = self._detect(chunk)
        self.peak_db = max(self.peak_db, level) if mid_utterance else level
        if not mid_utterance:
            return self.speech > _STARTS_SPEECH and level > self.background_db + _STARTS_DB
        floor = max(self.background_db + _GOES_ON_DB, self.peak_db - _TAIL_DB)
        return self.speech > _GOES_ON_SPEECH and level > floor

    def _detect(self, chunk: Samples) -> float:
        speech = self._detector.probability(chunk)
        self._unvoiced_seconds = 0 if speech > 0.1 else self._unvoiced_seconds + CHUNK_SECONDS
        if self._unvoiced_seconds > _FORGET_SECONDS:  # a long silence makes it slow to wake
            self._detector.reset()
            self._unvoiced_seconds = 0
        return speech
