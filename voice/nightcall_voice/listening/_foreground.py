"""Tells a voice that is speaking up from the party behind it."""

import math
from collections import deque

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_models._voice_detection import CHUNK_SAMPLES, VoiceDetector

CHUNK_SECONDS = CHUNK_SAMPLES / SAMPLE_RATE

_MEMORY_SECONDS = 8.0
# The background's loudest is judged from its quiet half, which a speaker doesn't disturb.
_SPREADS, _LEAST_DB, _MOST_DB = 2.6, 3.0, 8.0
_HYSTERESIS_DB = 1.0  # speech goes on this far below that ceiling, and resumes this far above
_TAIL_DB = 25.0  # this far below an utterance's peak is only its echo
_LOUD_DB = 15.0
_STARTS_SPEECH, _GOES_ON_SPEECH, _LOUD_SPEECH = 0.4, 0.25, 0.1
_LEAST_VOICING = 0.3
_WARM_UP_CHUNKS = 5


def decibels(samples: Samples) -> float:
    return 10 * math.log10(float(np.dot(samples, samples)) / max(len(samples), 1) + 1e-12)


class Foreground:
    """Babble is speech too, so the voice detector alone never finds the end of an answer."""

    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._levels: deque[float] = deque(maxlen=round(_MEMORY_SECONDS / CHUNK_SECONDS))
        self._powers: deque[float] = deque(maxlen=3)
        self._skipped: deque[Samples] = deque(maxlen=_WARM_UP_CHUNKS)
        self.level_db = self._peak_db = self._ceiling_db = -120.0
        self._voiced, self.voicing = False, 0.0

    @property
    def snr_db(self) -> float:
        """How far the utterance under way has risen above the background's loudest."""
        return self._peak_db - self._ceiling_db if self.voicing > _LEAST_VOICING else 0.0

    def learn_room(self, samples: Samples) -> None:
        for at in range(0, len(samples) - CHUNK_SAMPLES + 1, CHUNK_SAMPLES):
            self._levels.append(self._level(samples[at : at + CHUNK_SAMPLES]))
        self._powers.clear()

    def is_voiced(self, chunk: Samples, *, mid_utterance: bool, gated: bool) -> bool:
        self._voiced = self._judge(chunk, mid_utterance, gated)
        return self._voiced

    def _judge(self, chunk: Samples, mid_utterance: bool, gated: bool) -> bool:
        level = self.level_db = self._level(chunk)
        if not gated:  # what the echo canceller leaves says nothing about the room
            self._levels.append(level)
            ordered = sorted(self._levels)
            low, middle = ordered[len(ordered) // 10], ordered[len(ordered) // 2]
            self._ceiling_db = low + min(max(_SPREADS * (middle - low), _LEAST_DB), _MOST_DB)
        self._peak_db = max(self._peak_db, level) if mid_utterance else level
        if not mid_utterance and level <= self._ceiling_db:
            self._skipped.append(chunk)  # an empty room costs next to nothing
            return False
        speech = self._detect(chunk)
        self.voicing = max(self.voicing * mid_utterance, speech)
        if level > self._ceiling_db + _LOUD_DB and level > self._peak_db - _LOUD_DB:
            return speech > _LOUD_SPEECH
        if not mid_utterance:
            return speech > _STARTS_SPEECH
        edge = self._ceiling_db + (-_HYSTERESIS_DB if self._voiced else _HYSTERESIS_DB)
        return speech > _GOES_ON_SPEECH and level > max(edge, self._peak_db - _TAIL_DB)

    def _level(self, chunk: Samples) -> float:
        self._powers.append(10 ** (decibels(chunk) / 10))
        return 10 * math.log10(sum(self._powers) / len(self._powers))

    def _detect(self, chunk: Samples) -> float:
        if len(self._skipped) == _WARM_UP_CHUNKS:
            self._detector.reset()
        while self._skipped:
            self._detector.probability(self._skipped.popleft())
        return self._detector.probability(chunk)
