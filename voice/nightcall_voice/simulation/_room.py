"""A room made of samples: the speaker echoes into the microphone, and players speak into it."""

from collections import deque
from collections.abc import Callable

import numpy as np
import soxr

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import BLOCK_SAMPLES, BLOCK_SECONDS, PLAYBACK_RATE, Block
from nightcall_voice.audio._link import Link
from nightcall_voice.audio._mixer import Levels, Mixer, Play, Stop

_ECHO_GAIN = 0.5
_HISS = 3e-4


class SimulatedRoom(Link):
    real_time = False
    microphone = speaker = "simulated"

    def __init__(
        self,
        keep: Callable[[Samples], None] = lambda samples: None,
        noise: Samples | None = None,
        echo_seconds: float = 0.09,
    ) -> None:
        """`keep` is given everything that a person in the room would hear. `noise` loops."""
        super().__init__()
        self._mixer, self._keep, self._blocks = Mixer(), keep, 0
        hiss = np.random.default_rng(0).normal(0, _HISS, 5 * SAMPLE_RATE).astype(np.float32)
        self._noise = hiss if noise is None else noise
        silence = np.zeros(BLOCK_SAMPLES, np.float32)
        self._in_the_air = deque([silence] * round(echo_seconds / BLOCK_SECONDS))
        self._voices = np.zeros(0, np.float32)

    @property
    def now(self) -> float:
        return self._blocks * BLOCK_SECONDS

    @property
    def someone_is_speaking(self) -> bool:
        return len(self._voices) > 0

    def speak(self, samples: Samples) -> None:
        voice = soxr.resample(samples, PLAYBACK_RATE, SAMPLE_RATE)
        self._voices = np.concatenate([self._voices, voice])

    def wait(self) -> list[Block]:
        mixed, at = self._mixer.pull(), self._blocks * BLOCK_SAMPLES
        self._blocks, self._finished = self._blocks + 1, max(self._finished, self._mixer.finished)
        people = self._noise.take(np.arange(at, at + BLOCK_SAMPLES), mode="wrap")
        voice, self._voices = self._voices[:BLOCK_SAMPLES], self._voices[BLOCK_SAMPLES:]
        people[: len(voice)] += voice
        self._keep(people + mixed.reference)
        self._in_the_air.append(mixed.reference)
        heard = people + np.float32(_ECHO_GAIN) * self._in_the_air.popleft()
        return [Block(heard, mixed.reference, mixed.playing)]

    def _order(self, order: Play | Stop | Levels) -> None:
        self._mixer.handle(order)
