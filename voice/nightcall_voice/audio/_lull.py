"""Gathers a quiet room's blocks into batches, since waking three processes for each is the cost."""

import numpy as np

from nightcall_voice.audio._block import BLOCK_SECONDS, Block, Playing

_BATCH_BLOCKS = 10
_SETTLE_BLOCKS = round(2.0 / BLOCK_SECONDS)  # longer than any wait for the end of an answer
_STIRS = 4.0  # times the room's usual power
_CLIMBS, _DROPS = 0.02, 0.3  # the usual power climbs slowly, so a voice never passes for the room


class Lull:
    """Nothing is dropped, and the first sound above the room's usual level ends the wait."""

    def __init__(self) -> None:
        self._held: list[Block] = []
        self._usual_power, self._calm_blocks = 0.0, 0

    def due(self, block: Block) -> list[Block]:
        power = float(np.dot(block.heard, block.heard))
        stirred = block.playing != Playing.NOTHING or power > _STIRS * self._usual_power + 1e-7
        self._calm_blocks = 0 if stirred else self._calm_blocks + 1
        change = power - self._usual_power
        self._usual_power += change * (_CLIMBS if change > 0 else _DROPS)
        self._held.append(block)
        if self._calm_blocks > _SETTLE_BLOCKS and len(self._held) < _BATCH_BLOCKS:
            return []
        due, self._held = self._held, []
        return due
