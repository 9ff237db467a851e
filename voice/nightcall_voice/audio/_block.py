"""The unit in which sound reaches the ears: what was heard, beside what was being played."""

from dataclasses import dataclass
from enum import IntEnum

from nightcall_models._speech import SAMPLE_RATE, Samples

BLOCK_SAMPLES = 480  # the echo canceller takes multiples of 10 ms
BLOCK_SECONDS = BLOCK_SAMPLES / SAMPLE_RATE
PLAYBACK_RATE = 24_000


class Playing(IntEnum):
    NOTHING = 0
    SOUND = 1
    SPEECH = 2
    WAKE_WORD = 3  # speech that has the wake word in it


@dataclass(frozen=True)
class Block:
    heard: Samples
    played: Samples
    playing: Playing
