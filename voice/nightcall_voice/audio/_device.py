"""What every kind of sound device shares. Each runs in a child process of its own.

A lost device can hang or abort its library, and PortAudio lists devices only once. A new process
is the one sure way to look for it again.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import BLOCK_SAMPLES, PLAYBACK_RATE, Block, Playing
from nightcall_voice.audio._lull import Lull
from nightcall_voice.audio._mixer import SILENCE, Levels, Mixed, Mixer, Play, Stop

_STALL_SECONDS = 4.0
_DRIFT_BLOCKS = 50
_SPARE_BLOCKS, _TOLERATED_BLOCKS = 1, 2  # each correction makes the echo canceller start again


class DeviceError(Exception):
    """The message is for the host."""


@dataclass(frozen=True)
class Opened:
    microphone: str | None
    speaker: str | None
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Begin:
    """Until this, nothing that is heard is passed on."""


@dataclass(frozen=True)
class Tick:
    blocks: list[Block]
    finished: int


class Device:
    """Its own threads call `_to_play` and `_was_heard`, neither of which ever waits."""

    poll_seconds: float | None = 0.5

    def __init__(self, emit: Callable[[object], None]) -> None:
        self._emit, self._mixer, self._lull = emit, Mixer(), Lull()
        self._references: deque[Mixed] = deque(maxlen=2 * _DRIFT_BLOCKS)
        self._waiting: deque[int] = deque(maxlen=_DRIFT_BLOCKS)
        self._unplayed = self._unsent = np.zeros(0, np.float32)
        self._resamplers: dict[tuple[int, int], soxr.ResampleStream] = {}
        self._alive_at: dict[str, float] = {}
        self._begun = False
        self._lost: str | None = None

    def handle(self, orders: list[Play | Stop | Levels | Begin]) -> None:
        for order in orders:
            if isinstance(order, Begin):
                self._begun = True
            else:
                self._mixer.handle(order)
        if self._lost:
            raise DeviceError(self._lost)
        for what, at in list(self._alive_at.items()):
            if time.monotonic() - at > _STALL_SECONDS:
                raise DeviceError(f"The {what} has stopped.")

    def _run_until_lost(self, work: Callable[[], None], why: str) -> None:
        def run() -> None:
            try:
                work()
            finally:
                self._lost = why

        threading.Thread(target=run, daemon=True).start()

    def _watch(self, what: str) -> None:
        self._alive_at[what] = time.monotonic()

    def _to_play(self, frames: int, rate: int) -> Samples:
        self._watch("speaker")
        while len(self._unplayed) < frames:
            mixed = self._mixer.pull()
            self._references.append(mixed)
            length, uneven = divmod(len(mixed.output) * rate, PLAYBACK_RATE)
            if mixed is SILENCE and not uneven:
                more = np.zeros(length, np.float32)
            else:
                more = self._resampled(mixed.output, PLAYBACK_RATE, rate)
            self._unplayed = np.concatenate([self._unplayed, more])
            if self._begun and "microphone" not in self._alive_at:
                self._emit(Tick([], self._mixer.finished))
        due, self._unplayed = self._unplayed[:frames], self._unplayed[frames:]
        return due

    def _was_heard(self, frames: Samples, rate: int) -> None:
        """`frames` has a column for each channel."""
        self._watch("microphone")
        if (due := self._lull.due(frames, rate, playing=not self._mixer.is_at_rest)) is None:
            return
        samples = due @ np.full(due.shape[1], 1 / due.shape[1], np.float32)
        self._unsent = np.concatenate([self._unsent, self._resampled(samples, rate, SAMPLE_RATE)])
        blocks = []
        while len(self._unsent) >= BLOCK_SAMPLES:
            heard, self._unsent = self._unsent[:BLOCK_SAMPLES], self._unsent[BLOCK_SAMPLES:]
            blocks.append(self._beside_reference(heard))
        if blocks and self._begun:
            self._emit(Tick(blocks, self._mixer.finished))
        elif blocks:
            self._references.clear()

    def _beside_reference(self, heard: Samples) -> Block:
        # Two devices keep two clocks. A reference that is always in surplus has drifted late.
        self._waiting.append(len(self._references))
        if (
            len(self._waiting) == _DRIFT_BLOCKS
            and (surplus := min(self._waiting) - _SPARE_BLOCKS) > _TOLERATED_BLOCKS
        ):
            for _ in range(surplus):
                self._references.popleft()
            self._waiting.clear()
        if not self._references:
            return Block(heard, np.zeros_like(heard), Playing.NOTHING)
        mixed = self._references.popleft()
        return Block(heard, mixed.reference, mixed.playing)

    def _resampled(self, samples: Samples, rate: int, wanted: int) -> Samples:
        if rate == wanted:
            return samples
        if (rate, wanted) not in self._resamplers:
            self._resamplers[rate, wanted] = soxr.ResampleStream(rate, wanted, 1, quality="LQ")
        resampled: Samples = self._resamplers[rate, wanted].resample_chunk(samples)
        return resampled
