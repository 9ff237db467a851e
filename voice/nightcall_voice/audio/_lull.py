"""Gathers a quiet room's sound into batches, since waking three processes for it is the cost."""

import numpy as np

from nightcall_models._speech import Samples

_BATCH_SECONDS = 0.3
_SETTLE_SECONDS = 2.0  # longer than any wait for the end of an answer
_STIRS = 4.0  # times the room's usual power
_CLIMBS, _DROPS = 0.02, 0.3  # the usual power climbs slowly, so a voice never passes for the room
_INAUDIBLE = 2e-10


class Lull:
    """Nothing is dropped, and the first sound above the room's usual level ends the wait."""

    def __init__(self) -> None:
        self._held: list[Samples] = []
        self._usual_power = self._calm_seconds = self._held_seconds = 0.0

    def due(self, frames: Samples, rate: int, *, playing: bool) -> Samples | None:
        power = float(np.vdot(frames, frames)) / max(frames.size, 1)
        stirred = playing or power > _STIRS * self._usual_power + _INAUDIBLE
        self._calm_seconds = 0 if stirred else self._calm_seconds + len(frames) / rate
        change = power - self._usual_power
        self._usual_power += change * (_CLIMBS if change > 0 else _DROPS)
        self._held.append(frames.copy())  # a sound card reuses its buffer
        self._held_seconds += len(frames) / rate
        if self._calm_seconds > _SETTLE_SECONDS and self._held_seconds < _BATCH_SECONDS:
            return None
        due, self._held, self._held_seconds = self._held, [], 0.0
        return np.concatenate(due)
