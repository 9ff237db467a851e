"""Keeps a speaker across a network from running late."""

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE

_MOST_AHEAD_SECONDS = 0.4
_CLOCKS_DIFFER = 1.001  # its clock may be a little faster, which must not pass for a backlog


class FarSpeaker:
    """After a stall, all that was owed goes at once, and would delay every later word."""

    def __init__(self) -> None:
        self._busy_until = 0.0

    def takes(self, sound: Samples, now: float) -> bool:
        """Whether to send it. Only silence is ever left out."""
        if self._busy_until - now > _MOST_AHEAD_SECONDS and not sound.any():
            return False
        self._busy_until = max(self._busy_until, now) + len(sound) / PLAYBACK_RATE / _CLOCKS_DIFFER
        return True
