"""The runtime's one view of a speaker and a microphone, whatever is behind them."""

import time
from dataclasses import replace

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import BLOCK_SECONDS, Block, Playing
from nightcall_voice.audio._mixer import Levels, Play, Stop


class Link:
    """By itself, a table with no sound: only a clock."""

    real_time = True  # if not, the clock moves only as blocks are taken
    microphone: str | None = None  # the devices' names
    speaker: str | None = None
    fault: str | None = None  # for the host, while a device is lost

    def __init__(self) -> None:
        self._levels = Levels()
        self._queued = self._finished = 0

    @property
    def has_microphone(self) -> bool:
        return self.microphone is not None

    @property
    def has_speaker(self) -> bool:
        return self.speaker is not None

    @property
    def now(self) -> float:
        return time.monotonic()

    @property
    def busy(self) -> bool:
        return self._finished < self._queued and not self.fault

    def wait(self) -> list[Block]:
        """Lets about one block of time pass, and gives what the microphone heard."""
        time.sleep(BLOCK_SECONDS)
        return []

    def poll(self) -> None:
        """Keeps up an output that isn't the one that paces the loop."""

    def reopen(self, why: str) -> None:
        pass

    def play(self, samples: Samples, playing: Playing) -> None:
        if self.has_speaker and not self.fault:
            self._queued += 1
            self._order(Play(self._queued, samples, playing))

    def stop(self) -> None:
        self._finished = self._queued
        self._order(Stop())

    def adjust(
        self,
        volume: float | None = None,
        ambience: bool | None = None,
        listening: bool | None = None,
    ) -> None:
        old = self._levels
        self._levels = replace(
            old,
            volume=old.volume if volume is None else volume,
            ambience=old.ambience if ambience is None else ambience,
            listening=old.listening if listening is None else listening,
        )
        if self._levels != old:
            self._order(self._levels)

    def close(self) -> None:
        pass

    def _order(self, order: Play | Stop | Levels) -> None:
        pass
