"""Keeps the narrator's voice out of what is listened to."""

from collections import deque
from enum import Enum, auto

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import BLOCK_SECONDS, Block, Playing
from nightcall_voice.listening._echo_delay import LONGEST_DELAY_SECONDS, echo_delay
from nightcall_voice.listening._foreground import decibels
from nightcall_voice.listening._subtraction import Interruption, last_voice

_UNMEASURED_DELAY_SECONDS = 0.35
_HISTORY_SECONDS = 4.0
_RINGING_SECONDS = 0.12  # the room's own echo, after the loudspeaker stops
_CANCELLER_RUNS_ON_SECONDS = 0.25
_LEAD_SECONDS = 0.04  # the canceller needs the reference a little before its echo
_SEARCH_SECONDS = 0.75
_JUDGED_SECONDS = 4.0
_CONVERGED_DB = 18.0


class EchoState(Enum):
    QUIET = auto()  # the narrator isn't speaking, and the microphone is passed on as it is
    MUTED = auto()  # its echo can't be cancelled, so nothing is passed on
    CANCELLING = auto()
    RUNNING_ON = auto()  # the echo has died away, and the canceller is finishing


class EchoGuard:
    """Cancels the echo where that works, and otherwise hears nothing until it has died away."""

    def __init__(self, *, cancel: bool = True) -> None:
        from pywebrtc_audio import EchoCanceller

        self._canceller = EchoCanceller(SAMPLE_RATE, 1, 0) if cancel else None
        kept = round((_HISTORY_SECONDS + LONGEST_DELAY_SECONDS) / BLOCK_SECONDS)
        self._history: deque[Block] = deque(maxlen=kept)
        self._removed_db: deque[float] = deque(maxlen=round(_JUDGED_SECONDS / BLOCK_SECONDS))
        self._since = {Playing.SPEECH: 99.0, Playing.WAKE_WORD: 99.0}
        self._until_measured = 1.0
        self._until_searched, self._unsearched_seconds = _SEARCH_SECONDS, 0.0
        self._room_db = 0.0
        self.delay_seconds: float | None = None
        self.narrator_audible = False
        self.state = EchoState.QUIET

    @property
    def converged(self) -> bool:
        """By the median, so that a player who talks over the narrator doesn't count against it."""
        enough = len(self._removed_db) * BLOCK_SECONDS > _JUDGED_SECONDS / 2
        return enough and float(np.median(self._removed_db)) > _CONVERGED_DB

    def clean(self, block: Block) -> Samples:
        self._history.append(block)
        self._unsearched_seconds += BLOCK_SECONDS
        for playing in self._since:
            now = block.playing >= playing
            self._since[playing] = 0.0 if now else self._since[playing] + BLOCK_SECONDS
        self.state = self._state_now()
        if self.state is EchoState.QUIET:
            self._room_db = min(self._room_db + 0.05, decibels(block.heard))
            return block.heard
        self._until_measured -= BLOCK_SECONDS
        self._until_searched -= BLOCK_SECONDS
        if self._until_measured <= 0:
            self._measure_delay()
        residue = self._cancel(block)
        if self.state is EchoState.MUTED:
            return np.zeros_like(block.heard)
        return residue if self.state is EchoState.CANCELLING else block.heard

    def _state_now(self) -> EchoState:
        delay = self.delay_seconds
        tail = (_UNMEASURED_DELAY_SECONDS if delay is None else delay) + _RINGING_SECONDS
        self.narrator_audible = self._since[Playing.SPEECH] < tail
        if self._since[Playing.SPEECH] > tail + _CANCELLER_RUNS_ON_SECONDS:
            return EchoState.QUIET
        # However good the cancelling, a line that holds the wake word is never listened over.
        if self.converged and self._since[Playing.WAKE_WORD] >= tail:
            return EchoState.CANCELLING
        return EchoState.MUTED if self.narrator_audible else EchoState.RUNNING_ON

    def interruption(self) -> Interruption | None:
        """A voice that has finished speaking over the narrator, or just before it."""
        if self._until_searched > 0 or self.delay_seconds is None or not self.converged:
            return None
        self._until_searched = _SEARCH_SECONDS
        heard, played = self._recordings()
        late = int(max(self.delay_seconds - _LEAD_SECONDS, 0) * SAMPLE_RATE)
        fresh = min(self._since[Playing.WAKE_WORD] - self.delay_seconds, self._unsearched_seconds)
        found = last_voice(heard[late:], played[: len(played) - late], fresh - _RINGING_SECONDS)
        if found:
            self._unsearched_seconds = 0.0
        return found

    def _recordings(self) -> tuple[Samples, Samples]:
        heard, played = zip(*((block.heard, block.played) for block in self._history), strict=True)
        return np.concatenate(heard), np.concatenate(played)

    def _cancel(self, block: Block) -> Samples:
        if self._canceller is None:
            return block.heard
        back = int(max((self.delay_seconds or 0) - _LEAD_SECONDS, 0) / BLOCK_SECONDS)
        reference = self._history[max(-1 - back, -len(self._history))]
        residue: Samples = self._canceller.process(block.heard, reference.played)
        if reference.playing >= Playing.SPEECH and decibels(reference.played) > -35:
            left = decibels(residue)
            # A speakerphone cancels its own echo, and leaves nothing to remove.
            inaudible = left < max(self._room_db + 3, -70)
            self._removed_db.append(60.0 if inaudible else decibels(block.heard) - left)
        return residue

    def _measure_delay(self) -> None:
        self._until_measured = 0.5 if self.delay_seconds is None else 1.5
        if (delay := echo_delay(*self._recordings(), self.delay_seconds)) is not None:
            self.delay_seconds = delay
            self._removed_db.clear()
