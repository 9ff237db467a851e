"""Plays one beat's cues in order, each when the sound before it has ended."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from nightcall_prompts._pack import Pack
from nightcall_prompts._saying import as_said
from nightcall_voice.audio._block import PLAYBACK_RATE, Playing
from nightcall_voice.audio._link import Link
from nightcall_voice.audio._sounds import sound
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._speech import Speech, Ticket
from nightcall_voice.runtime._view import View
from nightcall_voice.understanding._wake import holds_wake_word

_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+|(?<=[。？！])")
_BREATH_SECONDS = 0.28


@dataclass(frozen=True)
class _Sentence:
    """Rendered apart, so that the first can be heard while the rest are still being made."""

    line: cues.Say
    ticket: Ticket
    is_first: bool


class Performer:
    def __init__(
        self,
        pack: Pack,
        room: Link,
        speech: Speech | None,
        views: Sequence[View],
        earpiece: Earpiece | None,
    ) -> None:
        self._room, self._views, self._earpiece = room, views, earpiece
        self._speech = speech if room.has_speaker else None
        self._pack = pack
        self._pending: deque[cues.Cue | _Sentence] = deque()
        self._speaking: cues.Say | None = None
        self._speed = 1.0
        self._names: tuple[str, ...] = ()

    def start(self, beat: Iterable[cues.Cue], names: tuple[str, ...]) -> None:
        self._names = names
        for cue in beat:
            if isinstance(cue, cues.Delivery) and not cue.earpiece:
                self._speed = cue.speed
            if isinstance(cue, cues.Say) and self._speech:
                parts = filter(
                    None, _SENTENCE_BREAK.split(as_said(self._pack, cue.text, self._names))
                )
                tickets = [self._speech.request(part, self._speed) for part in parts]
                self._pending += (_Sentence(cue, t, at == 0) for at, t in enumerate(tickets))
            else:
                self._pending.append(cue)

    def advance(self) -> bool:
        """Does all that can be done now. True once the beat is over."""
        if self._speech:
            self._speech.poll()
        while not self._room.busy and not (self._earpiece and self._earpiece.busy()):
            if not self._pending:
                self._speaking = None
                return True
            item = self._pending[0]
            if isinstance(item, _Sentence) and not self._is_rendered(item.ticket):
                return False
            self._pending.popleft()
            if isinstance(item, _Sentence):
                self._speak(item)
            else:
                self._do(item)
        return False

    def hurry(self) -> None:
        """Someone typed ahead: the rest is shown at once and not spoken."""
        for item in self._abandon():
            if not isinstance(item, _Sentence | cues.Sound):
                self._do(item)
            elif isinstance(item, _Sentence) and item.is_first:
                self._do(item.line)

    def interrupt(self) -> tuple[cues.Say, ...]:
        """Stops at once, the screen first. It returns the news that wasn't told in full."""
        self._do(cues.Blank())
        lines = [self._speaking] if self._speaking else []
        for item in self._abandon():
            if isinstance(item, _Sentence):
                lines.append(item.line)
            elif isinstance(item, cues.Say):
                lines.append(item)
            elif (
                not isinstance(item, cues.Show | cues.Sound)
                or getattr(item, "channel", "") == "phone"
            ):
                self._do(item)
        return tuple(line for line in dict.fromkeys(lines) if line.news)

    def _abandon(self) -> list[cues.Cue | _Sentence]:
        rest, self._speaking = list(self._pending), None
        self._pending.clear()
        self._room.stop()
        if self._speech:
            self._speech.cancel()
        if self._earpiece:
            self._earpiece.stop()
        return rest

    def _is_rendered(self, ticket: Ticket) -> bool:
        if self._speech and not self._room.real_time:
            self._speech.wait_for(ticket)
        return ticket.samples is not None

    def _speak(self, sentence: _Sentence) -> None:
        assert sentence.ticket.samples is not None
        if sentence.is_first:
            self._do(sentence.line)
        if self._speaking:
            breath = int(_BREATH_SECONDS * PLAYBACK_RATE / self._speed)
            self._room.play(np.zeros(breath, np.float32), Playing.SPEECH)
        calls_itself = holds_wake_word(self._pack, sentence.ticket.order.text)
        playing = Playing.WAKE_WORD if calls_itself else Playing.SPEECH
        self._room.play(sentence.ticket.samples, playing)
        self._speaking = sentence.line

    def _do(self, cue: cues.Cue) -> None:
        match cue:
            case cues.Show():
                self._show(cue)
                return
            case cues.Dealt():
                return
            case cues.Sound(name):
                self._room.play(sound(name), Playing.SOUND)
            case cues.Ambience(playing):
                self._room.adjust(ambience=playing)
            case cues.Delivery(volume, _, earpiece=False):
                self._room.adjust(volume=volume)
            case cues.Delivery(volume, speed) if self._earpiece:
                self._earpiece.adjust(volume, speed)
        for view in self._views:
            view.cue(cue)

    def _show(self, show: cues.Show) -> None:
        """A card goes to its own channel or nowhere."""
        if show.channel == "earpiece" and self._earpiece:
            self._earpiece.whisper(show, lambda text: as_said(self._pack, text, self._names))
        for view in self._views:
            if show.channel in view.channels:
                view.show(show)
