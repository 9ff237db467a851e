"""Turns failing devices into pauses, and into things to say."""

from collections.abc import Callable

from nightcall_prompts._pack import Pack
from nightcall_prompts._wording import Wording
from nightcall_voice.audio._block import Block
from nightcall_voice.audio._link import Link
from nightcall_voice.dialogue._cues import Say
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._microphone_watch import SILENT_ADVICE, MicrophoneWatch
from nightcall_voice.understanding._intent import Intent

_REOPEN_SECONDS = 20.0


class Trouble:
    def __init__(
        self, pack: Pack, room: Link, earpiece: Earpiece | None, notice: Callable[[str], None]
    ) -> None:
        self._words, self._room, self._earpiece, self._notice = (
            Wording(pack),
            room,
            earpiece,
            notice,
        )
        self.microphone = MicrophoneWatch()
        self._asides: list[Say] = []
        self._told: set[str] = set()
        self.room_lost = self._earpiece_lost = self._was_paused = False
        self._reopen_at = 0.0
        self.game_on = False

    def say(self, key: str) -> None:
        self._asides.append(Say(self._words.fixed(f"trouble.{key}"), news=True))

    def say_once(self, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self.say(key)

    def take_asides(self) -> list[Say]:
        asides, self._asides = self._asides, []
        return asides

    def check(self, blocks: list[Block], *, paused: bool) -> Intent | None:
        """What the moderator should do about the devices, if anything."""
        for block in blocks:
            self.microphone.note(block)
        if self.microphone.never_heard and "silent" not in self._told:
            self._notice(SILENT_ADVICE)
            self.say_once("silent")
        return self._check_room(paused) or self._check_earpiece(blocks)

    def _check_room(self, paused: bool) -> Intent | None:
        silent = self.microphone.gone_silent
        why = self._room.fault or (SILENT_ADVICE if silent else None)
        if silent and self.room_lost and self._room.now > self._reopen_at:
            self._reopen_at = self._room.now + _REOPEN_SECONDS
            self._room.reopen(SILENT_ADVICE)
        if bool(why) == self.room_lost:
            return None
        self.room_lost = bool(why)
        if why:
            self._notice(f"Sound is lost, so the game is paused. {why[:1].upper()}{why[1:]}")
            self._reopen_at = self._room.now + _REOPEN_SECONDS
            self._was_paused = paused
            if silent:
                self.say("silent")
            return Intent("pause")
        self._notice("Sound is back.")
        self.say("sound-back")
        return Intent("resume") if paused and not self._was_paused else None

    def _check_earpiece(self, blocks: list[Block]) -> Intent | None:
        earpiece = self._earpiece
        if earpiece is None:
            return None
        earpiece.link.poll()
        in_use = earpiece.used and self.game_on
        earpiece.note(blocks)
        if earpiece.overheard:
            earpiece.overheard = False
            return Intent("overheard")
        if earpiece.failed or (in_use and earpiece.link.fault and not self._earpiece_lost):
            earpiece.failed, self._earpiece_lost = False, bool(earpiece.link.fault)
            self._notice(f"The earpiece isn't working. {earpiece.link.fault or ''}")
            self.say("earpiece-lost")
            return Intent("pause")
        if self._earpiece_lost and not earpiece.link.fault:
            self._earpiece_lost = False
            self._notice("The earpiece is back.")
            self.say("earpiece-back")
            return Intent("pause")  # it stays paused until someone has it in their ear
        return None
