"""Whether the room's microphone picks up what is played to the earpiece."""

import math

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._envelope import FRAME_SECONDS, best_delay, envelope

_MATCH, _WITHIN_SECONDS = 0.55, 1.2
_LEAST_BACKGROUND = 1e-3 * math.sqrt(SAMPLE_RATE * FRAME_SECONDS)  # a frame at -60 dBFS
_ABOVE_BACKGROUND = 10 ** (18 / 20)
_MOST_LOUD_SHARE = 0.2  # of the secret's length: room for a cough, or the call for quiet's echo


def may_be_overheard(played: Samples, heard: list[Samples]) -> bool:
    """Sound that stutters or comes late matches nothing, so the room must also have kept quiet."""
    if not heard:
        return False
    room, secret = envelope(np.concatenate(heard), SAMPLE_RATE), envelope(played, PLAYBACK_RATE)
    background = max(float(np.percentile(room, 10)), _LEAST_BACKGROUND)
    loud_share = int(np.sum(room > background * _ABOVE_BACKGROUND)) / len(secret)
    return loud_share > _MOST_LOUD_SHARE or best_delay(room, secret, _WITHIN_SECONDS)[1] > _MATCH
