"""The one mixer behind an output. What it makes is also the echo canceller's reference."""

import threading
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import BLOCK_SAMPLES, PLAYBACK_RATE, Playing
from nightcall_voice.audio._sounds import ambience

PLAYBACK_BLOCK = BLOCK_SAMPLES * PLAYBACK_RATE // SAMPLE_RATE

_REST_BLOCKS = 20  # of silence, by when every filter after the mixer has emptied
_DUCKED = 0.12
_FALL, _RISE = 0.3, 0.05  # of the ambience's gain, in one block
_TAPS = np.arange(-24, 25)
_LOW_PASS = (2 / 3 * np.sinc(_TAPS / 3) * np.hamming(len(_TAPS))).astype(np.float32)


@dataclass(frozen=True)
class Play:
    number: int
    samples: Samples = field(repr=False)
    playing: Playing


@dataclass(frozen=True)
class Stop:
    pass


@dataclass(frozen=True)
class Levels:
    volume: float = 1.0
    ambience: bool = False
    listening: bool = False


@dataclass(frozen=True)
class Mixed:
    output: Samples  # at the playback rate
    reference: Samples  # the same, at the recognisers' rate
    playing: Playing


SILENCE = Mixed(
    np.zeros(PLAYBACK_BLOCK, np.float32), np.zeros(BLOCK_SAMPLES, np.float32), Playing.NOTHING
)


class Mixer:
    def __init__(self) -> None:
        self._lock = threading.Lock()  # a device pulls from its own thread
        self._clips: deque[Play] = deque()
        self._offset = self._ambience_at = self._silent_blocks = 0
        self._levels, self._ambience_gain = Levels(), 0.0
        self._filter_memory = np.zeros(len(_TAPS) - 1, np.float32)
        self.finished = 0  # the number of the last clip that has ended

    def handle(self, order: Play | Stop | Levels) -> None:
        if isinstance(order, Levels) and order.ambience:
            ambience()  # made here, where it can't hold up a device
        with self._lock:
            if isinstance(order, Play):
                self._clips.append(order)
            elif isinstance(order, Levels):
                self._levels = order
            elif self._clips:
                self.finished, self._offset = self._clips[-1].number, 0
                self._clips.clear()

    @property
    def is_at_rest(self) -> bool:
        return self._silent_blocks > _REST_BLOCKS and not self._clips and not self._levels.ambience

    def pull(self) -> Mixed:
        if self.is_at_rest:
            return SILENCE
        output = np.zeros(PLAYBACK_BLOCK, np.float32)
        with self._lock:
            playing = self._add_clips(output)
            self._add_ambience(output, ducked=bool(self._clips) or self._levels.listening)
            np.clip(output * self._levels.volume, -1, 1, out=output)
        self._silent_blocks = 0 if playing or self._ambience_gain else self._silent_blocks + 1
        return Mixed(output, self._two_thirds(output), playing)

    def _add_clips(self, output: Samples) -> Playing:
        filled, playing = 0, Playing.NOTHING
        while self._clips and filled < len(output):
            clip = self._clips[0]
            part = clip.samples[self._offset : self._offset + len(output) - filled]
            output[filled : filled + len(part)] = part
            filled, playing = filled + len(part), max(playing, clip.playing)
            self._offset += len(part)
            if self._offset >= len(clip.samples):
                self.finished, self._offset = self._clips.popleft().number, 0
        return playing

    def _add_ambience(self, output: Samples, *, ducked: bool) -> None:
        before = self._ambience_gain
        wanted = self._levels.ambience * (_DUCKED if ducked else 1.0)
        self._ambience_gain = min(max(wanted, before - _FALL), before + _RISE)
        if before or self._ambience_gain:
            loop, at = ambience(), self._ambience_at
            part = loop.take(np.arange(at, at + len(output)), mode="wrap")
            output += part * np.linspace(before, self._ambience_gain, len(output), dtype=np.float32)
            self._ambience_at = (at + len(output)) % len(loop)

    def _two_thirds(self, output: Samples) -> Samples:
        """soxr gives its output in bursts; the reference has to keep step, block for block."""
        if not output.any() and not self._filter_memory.any():
            return np.zeros(BLOCK_SAMPLES, np.float32)
        doubled = np.zeros(2 * len(output), np.float32)
        doubled[::2] = output
        joined = np.concatenate([self._filter_memory, doubled])
        self._filter_memory = joined[1 - len(_TAPS) :]
        return np.ascontiguousarray(np.convolve(joined, _LOW_PASS, "valid")[::3], np.float32)
