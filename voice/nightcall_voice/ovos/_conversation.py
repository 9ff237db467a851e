"""Runs a `Session` in real time, on a thread of its own, through someone else's ears and voice."""

import logging
import queue
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any, Protocol

from nightcall import Listen, Say, Session, Turn
from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.ovos._requests import as_a_call
from nightcall_voice.understanding._intent import OPEN_FLOOR

_TICK_SECONDS = 0.05
_LONGEST_RECORDING_SECONDS = 20.0  # its transcript included
_ASKED_OF_ALL = ("last-call", "command")  # brief questions in the middle of open talk
_log = logging.getLogger("nightcall")


class Assistant(Protocol):
    @property
    def patience_seconds(self) -> float:
        """How long it keeps a conversation in which nothing happens."""

    def say(self, text: str) -> None:
        """Returns when it has been said."""

    def open_microphone(self) -> None: ...

    def keep(self) -> None: ...

    def give_back(self) -> None: ...


@dataclass(frozen=True)
class _Line:
    text: str  # empty if a recording held no speech
    addressed: bool  # it followed the assistant's wake word
    at: float


class _StoppedError(Exception):
    pass


class Conversation:
    """It outlasts a game by a few minutes, so that "play again" still knows the table."""

    def __init__(
        self, assistant: Assistant, lang: str, settings: Mapping[str, Any], request: str
    ) -> None:
        self._assistant, self.lang, self._words = assistant, lang, Wording(load_pack(lang))
        self._lines: queue.Queue[_Line] = queue.Queue()
        self._closing = threading.Event()
        self._recording_until = self._keep_at = 0.0
        self._told_how_to_call = self._game_on = False
        self.in_lobby = False
        self._thread = threading.Thread(target=self._run, args=(settings, request), daemon=True)
        self._thread.start()

    @property
    def is_closed(self) -> bool:
        return self._closing.is_set()

    def hear(self, text: str, *, addressed: bool) -> None:
        self._lines.put(_Line(text, addressed, monotonic()))
        self._recording_until = 0.0

    def note_recording(self) -> None:
        """A question doesn't time out while somebody may be answering it."""
        self._recording_until = monotonic() + _LONGEST_RECORDING_SECONDS

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _run(self, settings: Mapping[str, Any], request: str) -> None:
        try:
            if session := self._open(settings):
                with session:
                    self._converse(session, request)
        except _StoppedError:
            if self._game_on:
                self._assistant.say(self._words.fixed("assistant.saved"))
        finally:
            self._closing.set()

    def _open(self, settings: Mapping[str, Any]) -> Session | None:
        """With phones on offer, if there is a network for them. It never has a screen."""
        offered = ["cards"] if settings.get("secrets") == "cards" else ["phones", "cards"]
        for secrets in offered:
            wanted: dict[str, Any] = {**settings, "secrets": secrets}
            try:
                return Session(**wanted, lang=self.lang, real_time=True, kiosk=True)
            except ValueError as error:
                _log.warning("No game with %s: %s", secrets, error)
        self._assistant.say(self._words.fixed("assistant.bad-settings"))
        self._assistant.give_back()
        return None

    def _converse(self, session: Session, request: str) -> None:
        turn = session.start()
        while turn.listen.expect != "lobby" and not self._game_on:  # a saved game is on offer
            turn = self._take(session, turn)
        if not self._game_on:
            turn = session.hear(request)
        while turn.listen.expect != "lobby" or turn.listen.deadline is not None:
            turn = self._take(session, turn)
        self._narrate(turn)

    def _take(self, session: Session, turn: Turn) -> Turn:
        try:
            self._narrate(turn)
            turn = self._next_turn(session, turn.listen)
        except _StoppedError:
            self._assistant.give_back()
            raise
        self._game_on |= any(event.type == "start" for event in turn.public)
        return turn

    def _narrate(self, turn: Turn) -> None:
        lines = [event.text for event in turn.public if isinstance(event, Say)]
        if turn.listen.expect == "discussion" and not self._told_how_to_call:
            self._told_how_to_call = True
            lines.append(self._words.fixed("assistant.how-to-call"))
        self.in_lobby = False
        for line in lines:
            self._check_in()
            self._assistant.say(line)
        if turn.listen.expect == "lobby":
            self._game_on, self.in_lobby, self._keep_at = False, True, 0.0
            self._assistant.give_back()

    def _next_turn(self, session: Session, listen: Listen) -> Turn:
        asked_at = counted_to = monotonic()
        wants_answer = (
            listen.expect not in (*OPEN_FLOOR, "hold") or listen.question in _ASKED_OF_ALL
        )
        if wants_answer:
            self._assistant.open_microphone()
        while True:
            self._check_in()
            line = self._next_line()
            # What was said over the question may be its echo, or the answer to an earlier one.
            if (
                line
                and line.text.strip()
                and (line.addressed or self.in_lobby or line.at > asked_at)
            ):
                return session.hear(
                    as_a_call(self.lang, line.text) if line.addressed else line.text
                )
            now = monotonic()
            if self._lines.empty() and not (wants_answer and now < self._recording_until):
                if turn := session.wait(now - counted_to):
                    return turn
                counted_to = now
                if line and wants_answer:
                    self._assistant.open_microphone()

    def _next_line(self) -> _Line | None:
        try:
            return self._lines.get(timeout=_TICK_SECONDS)
        except queue.Empty:
            return None

    def _check_in(self) -> None:
        if self._closing.is_set():
            raise _StoppedError
        if not self.in_lobby and monotonic() > self._keep_at:
            self._keep_at = monotonic() + self._assistant.patience_seconds / 3
            self._assistant.keep()
