"""The one loop. It owns the moderator, and gives it each reply in turn."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from nightcall_voice.audio._link import Link
from nightcall_voice.dialogue._cues import Ambience, Beat, Ended, Listen, Record, Reply, Started
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.listening._ears import Heard
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._performer import Performer
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._trouble import Trouble
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import COMMANDS, Intent

_FINISH_SPEAKING_SECONDS = {False: 3.0, True: 1.5}  # past a deadline, by `amid_talk`
_CATCH_UP_SECONDS = 20.0
_DOUBLE_PRESS_SECONDS = 0.3  # a second Enter must not put the next player's card on the screen
_TYPED_AHEAD = 8


@dataclass
class Parts:
    room: Link
    hearing: Hearing | None = None
    speech: Speech | None = None
    earpiece: Earpiece | None = None


class Runtime:
    def __init__(
        self,
        moderator: Moderator,
        parts: Parts,
        views: Sequence[View],
        record: Callable[[Record], None] = lambda record: None,
        cannot_save: Callable[[], bool] = lambda: False,
    ) -> None:
        self._moderator, self._views, self._record = moderator, views, record
        self._room, self._hearing, self._earpiece = parts.room, parts.hearing, parts.earpiece
        self._performer = Performer(moderator.pack, parts.room, parts.speech, views, parts.earpiece)
        self.trouble = Trouble(moderator.pack, parts.room, parts.earpiece, self.notice)
        self._typed: deque[str | Intent] = deque(maxlen=_TYPED_AHEAD)
        self._cannot_save = cannot_save
        self._beat_id = 0
        self._night = False
        self._listen: Listen
        self._opened_at: float | None = None  # None while the beat is being performed
        self._at_deadline: tuple[int, float | None] | None = None

    def notice(self, text: str) -> None:
        for view in self._views:
            view.notice(text)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        self._perform(self._moderator.begin())
        while not until():
            self._tick()

    def _tick(self) -> None:
        blocks = self._room.wait()
        if remedy := self.trouble.check(blocks, paused=self._listen.expectation.kind == "paused"):
            self._reply(Reply(self._waited, remedy.name, remedy))
        if self._hearing:
            for heard in self._hearing.exchange(blocks, in_step=not self._room.real_time)[:1]:
                self._on_speech(heard)
            if self._hearing.fell_behind:
                self.trouble.say_once("behind")
            if self._hearing.restarted:
                self._hearing.restarted = False
                self.trouble.say("restarted")
        if self._opened_at is None and self._performer.advance():
            self._open()
        if self._earpiece:
            self._earpiece.read_on()
        status = self._status()
        for view in self._views:
            self._typed += view.tick(status)
        if self._typed:
            self._on_typing()
        elif self._is_overdue():
            self._reply(Reply(self._waited))

    @property
    def _waited(self) -> float:
        return 0.0 if self._opened_at is None else self._room.now - self._opened_at

    def _perform(self, beat: Beat) -> None:
        for cue in beat.cues:  # on disk before anything is acknowledged
            if isinstance(cue, Record):
                self._record(cue)
            elif isinstance(cue, Ambience):
                self._night = cue.playing
            elif isinstance(cue, Started | Ended):
                self.trouble.game_on = isinstance(cue, Started)
        if self._cannot_save():
            self.trouble.say_once("disk")
        self._listen, self._opened_at, self._at_deadline = beat.listen, None, None
        self._beat_id += 1
        shown = [cue for cue in beat.cues if not isinstance(cue, Record)]
        self._performer.start([*self.trouble.take_asides(), *shown], beat.listen.expectation.names)
        if self._performer.advance():
            self._open()
        elif self._hearing:
            self._hearing.expect(self._beat_id, beat.listen.expectation.commands_only)

    def _open(self) -> None:
        self._opened_at = self._room.now
        self._room.adjust(listening=not self._listen.is_hold)
        if self._hearing:
            self._hearing.expect(self._beat_id, self._listen.expectation)

    def _reply(self, reply: Reply) -> None:
        if self._opened_at is None:
            reply = replace(reply, untold=self._performer.interrupt())
        elif self._earpiece:
            self._earpiece.stop()  # an answer cuts the list short
        self._perform(self._moderator.hear(reply))

    def _on_speech(self, heard: Heard) -> None:
        if (self._opened_at is None or self._listen.is_hold) and not _is_command(heard.intent):
            return
        for view in self._views:
            view.heard(heard.text)
        self._reply(Reply(self._waited, heard.text, heard.intent))

    def _on_typing(self) -> None:
        line = self._typed[0]
        if isinstance(line, Intent):
            reply = Reply(self._waited, line.name, line)
        else:
            reply = self._moderator.read(line, self._waited)
        command, performing = _is_command(reply.intent), self._opened_at is None
        if performing and not command:
            # In the night, words that aren't spoken aren't known, so a typed answer waits.
            if not self._night and not self._listen.is_hold and not self._listen.private:
                self._performer.hurry()
                self._open()
            elif reply.text:
                return
            if not reply.text:
                self._typed.popleft()
                return
        self._typed.popleft()
        if not reply.text:
            if not self._listen.is_hold or self._waited > _DOUBLE_PRESS_SECONDS:
                self._reply(Reply(self._listen.countdown or self._listen.seconds or 0.0))
        elif command or not self._listen.is_hold:
            if isinstance(line, str):
                for view in self._views:
                    view.heard(reply.text)
            self._reply(reply)

    def _is_overdue(self) -> bool:
        if self._opened_at is None or self._listen.seconds is None or self.trouble.room_lost:
            return False
        reading = self._earpiece.list_seconds if self._earpiece else 0.0
        late, hearing = self._waited - reading - self._listen.seconds, self._hearing
        if late < 0 or hearing is None or self._listen.is_hold:
            return late >= 0
        sent, utterance = self._at_deadline = self._at_deadline or (hearing.sent, None)
        if hearing.done < sent:  # the answer may be in audio that the ears have yet to reach
            return late > _CATCH_UP_SECONDS
        if utterance is None:
            self._at_deadline = (sent, utterance := hearing.utterance)
        if utterance is None or utterance != hearing.utterance:
            return True
        return late > _FINISH_SPEAKING_SECONDS[self._listen.expectation.amid_talk]

    def _status(self) -> Status:
        listen, is_open = self._listen, self._opened_at is not None
        left = None if listen.countdown is None else max(listen.countdown - self._waited, 0)
        level = self.trouble.microphone.level_db if self._room.has_microphone else None
        voices = self._hearing is not None and self._hearing.utterance is not None
        return Status(self._room.now, listen if is_open else None, left, level, voices)


def _is_command(intent: Intent | None) -> bool:
    return intent is not None and intent.name in (*COMMANDS, "wake")
