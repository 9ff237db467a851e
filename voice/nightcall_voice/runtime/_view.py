"""What the runtime tells a front end, and what it takes from one."""

from dataclasses import dataclass

from nightcall_voice.dialogue._cues import Cue, Listen, Show
from nightcall_voice.understanding._intent import Intent


@dataclass(frozen=True)
class Status:
    now: float
    listen: Listen | None  # None while the moderator is speaking
    seconds_left: float | None = None  # on a clock that the table should see
    level_db: float | None = None  # None with no microphone
    voices: bool = False


class View:
    channels: tuple[str, ...] = ()  # the private channels whose cards it is trusted with

    def cue(self, cue: Cue) -> None:
        """Anything public, as it happens."""

    def show(self, show: Show) -> None:
        pass

    def heard(self, text: str) -> None:
        pass

    def notice(self, text: str) -> None:
        """For the host, about the machine and not the game."""

    def tick(self, status: Status) -> list[str | Intent]:
        """Called many times a second. It returns lines typed and buttons pressed."""
        return []
