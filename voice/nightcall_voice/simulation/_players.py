"""Simulated players, who speak aloud into a simulated room."""

from collections.abc import Callable, Sequence

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.simulation._minds import Minds
from nightcall_voice.simulation._room import SimulatedRoom
from nightcall_voice.understanding._intent import Intent

_REACTION_SECONDS = 0.35
_IGNORED_SECONDS = 4.0
_SPEEDS = (0.95, 0.85, 1.0, 0.78)


class Players(View):
    channels = ("screen",)

    def __init__(
        self,
        minds: Minds,
        room: SimulatedRoom,
        speech: Speech,
        voices: Sequence[VoiceChoice],
        tell: Callable[[str, str], None],
        types_after: float = float("inf"),
    ) -> None:
        """A player who has been misheard `types_after` times gives up, and uses the keyboard."""
        self._types_after = types_after
        self._minds, self._room, self._speech, self._voices = minds, room, speech, voices
        self._tell = tell
        self._listen: cues.Listen | None = None
        self._speak_at = 0.0
        self._repeats = 0

    def cue(self, cue: cues.Cue) -> None:
        self._minds.notice(cue)
        if isinstance(cue, cues.Say):
            self._tell("moderator", cue.text)

    def show(self, show: cues.Show) -> None:
        self._minds.notice(show)

    def heard(self, text: str) -> None:
        self._tell("heard", text)

    def notice(self, text: str) -> None:
        self._tell("notice", text)

    def tick(self, status: Status) -> list[str | Intent]:
        if status.listen is None:
            return []
        if status.listen is not self._listen:
            if self._listen:
                self._minds.moved_on(self._listen, status.listen)
            self._listen, self._speak_at = status.listen, status.now + _REACTION_SECONDS
        if self._room.someone_is_speaking:
            self._speak_at = status.now + _IGNORED_SECONDS
        elif status.now >= self._speak_at:
            self._speak_at = float("inf")
            return self._answer(status.listen)
        return []

    def _answer(self, listen: cues.Listen) -> list[str | Intent]:
        minds, before = self._minds, self._minds.score.asked_again
        if (line := minds.line_for(listen)) is None:
            return []
        self._repeats = self._repeats + 1 if minds.score.asked_again > before else 0
        # After a few misses a neighbour says it for them, as happens at real tables.
        voice = self._voices[(minds.seat + self._repeats // 3) % len(self._voices)]
        speed = _SPEEDS[self._repeats % len(_SPEEDS)]
        typed = minds.tries >= self._types_after
        minds.score.typed += typed
        self._tell(minds.cast[minds.seat % len(minds.cast)], f"⌨ {line}" if typed else line)
        self._speak_at = self._room.now + _IGNORED_SECONDS
        if typed:
            return [line]
        self._room.speak(self._speech.wait_for(self._speech.request(line, speed, voice=voice)))
        return []
