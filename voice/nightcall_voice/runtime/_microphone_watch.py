"""Notices a microphone that is open but hears nothing at all."""

from nightcall_voice.audio._block import BLOCK_SECONDS, Block, Playing
from nightcall_voice.listening._foreground import decibels

SILENT_ADVICE = (
    "The microphone is silent. If you have spoken, check that it isn't muted and that this program "
    "may use it; `nightcall doctor` can help."
)

_NEVER_HEARD_SECONDS = 15.0  # with the narrator quiet
_GONE_SILENT_SECONDS = 5.0  # of narration that came back as exact zeros
_ECHO_SECONDS = 3.0
_GATED_SECONDS = 0.6  # longer than a breath between sentences


class MicrophoneWatch:
    """Exact zeros prove little: a speakerphone gives them in a quiet room, and as it plays.

    So a microphone counts as lost only if it used to hear the narrator unbroken, and now doesn't.
    """

    def __init__(self) -> None:
        self.level_db = -120.0
        self._ever_heard = False
        self._silent_seconds = self._unechoed_seconds = self._echoed_seconds = 0.0

    @property
    def never_heard(self) -> bool:
        return not self._ever_heard and self._silent_seconds > _NEVER_HEARD_SECONDS

    @property
    def gone_silent(self) -> bool:
        used_to_echo = self._echoed_seconds > _ECHO_SECONDS
        return used_to_echo and self._unechoed_seconds > _GONE_SILENT_SECONDS

    def note(self, block: Block) -> None:
        self.level_db = max(decibels(block.heard), self.level_db - 1.5)
        narrating = block.playing >= Playing.SPEECH
        if block.heard.any():
            if self._unechoed_seconds > _GATED_SECONDS:
                self._echoed_seconds = 0.0
            self._ever_heard, self._silent_seconds, self._unechoed_seconds = True, 0.0, 0.0
            self._echoed_seconds += narrating * BLOCK_SECONDS
        else:
            self._silent_seconds += (not narrating) * BLOCK_SECONDS
            self._unechoed_seconds += narrating * BLOCK_SECONDS
