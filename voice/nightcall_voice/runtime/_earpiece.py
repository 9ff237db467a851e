"""Private speech, in a slot of time whose length gives nothing away."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE, Block, Playing
from nightcall_voice.audio._link import Link
from nightcall_voice.dialogue._cues import Show
from nightcall_voice.runtime._overhearing import may_be_overheard
from nightcall_voice.runtime._speech import Speech, Ticket

_SLACK = 1.1
_RENDERING_SECONDS, _RENDERING_SLACK = 0.4, 1.5
_RENDERING_SHARES = (0.15, 3.0)  # the least and most seconds allowed for each second of speech
_OUTPUT_LATENCY_SECONDS = 0.25


class Earpiece:
    """The slot is measured on a public yardstick: the longest that this card could have been.

    The yardstick is rendered first, and the slot starts when that is done. The secret is rendered
    and played inside the slot, so neither its length nor its rendering time shows in the room.
    The time allowed for rendering follows the yardstick's own, so a slow machine gets longer slots.

    A menu follows the slot, and is read while the moderator listens, so an answer can cut it short.
    Its entries are padded to one length, so the timing of an answer tells no more than its number.
    """

    def __init__(self, link: Link, room: Link, speech: Speech) -> None:
        self.link, self._room, self._speech = link, room, speech
        self._speed = 1.0
        self._show: Show | None = None
        self._yardstick: Ticket | None = None
        self._secret: Ticket | None = None
        self._ends_at = 0.0
        self._ordered_at: float | None = None  # of the yardstick; None if it came from the cache
        self._rendering_share = _RENDERING_SHARES[0]
        self._unread: deque[str] = deque()  # entries of the menu
        self._entry: Ticket | None = None
        self._entry_yardstick: Ticket | None = None
        self._entry_samples = 0
        self.list_seconds = 0.0  # how long the whole menu takes, which is public
        self.failed = False  # a card wasn't delivered
        self.overheard = self.used = False
        self._test: tuple[Samples, list[Samples]] | None = None  # played, and heard in the room

    def adjust(self, volume: float, speed: float) -> None:
        self.link.adjust(volume=volume)
        self._speed = speed

    def whisper(self, show: Show, as_said: Callable[[str], str]) -> None:
        card = show.card
        sentences, entries = (tuple(map(as_said, x)) for x in (card.sentences, card.spoken_menu))
        show = replace(show, card=replace(card, sentences=sentences, spoken_menu=entries))
        self._show, self._ends_at = show, float("inf")
        self.used = True
        if show.card.spoken_menu:
            self._entry_yardstick = self._speech.request(show.option_yardstick, self._speed)
        self._yardstick = self._speech.request(show.yardstick, self._speed)
        self._ordered_at = self._room.now if self._yardstick.samples is None else None

    def read_on(self) -> None:
        """Queues the menu's next entry once it has been rendered."""
        if self._entry is None and self._unread:
            self._entry = self._speech.request(self._unread.popleft(), self._speed, private=True)
        if self._entry is None:
            return
        self._speech.poll()
        if (samples := self._rendered(self._entry)) is not None:
            self._entry, self.failed = None, self.failed or not len(samples)
            padding = max(self._entry_samples - len(samples), 0)
            self.link.play(np.pad(samples, (0, padding)), Playing.SPEECH)

    def note(self, blocks: list[Block]) -> None:
        if self._test:
            self._test[1].extend(block.heard for block in blocks)

    def stop(self) -> None:
        self._test = self._show = self._yardstick = self._secret = None
        self._entry = self._entry_yardstick = None
        self._unread.clear()
        self.list_seconds = 0.0
        self.link.stop()

    def busy(self) -> bool:
        if self._show is None:
            return False
        if self._yardstick and (samples := self._rendered(self._yardstick)) is not None:
            self._open_slot(len(samples) / PLAYBACK_RATE)
            sentences = " ".join(self._show.card.sentences)
            self._secret = self._speech.request(sentences, self._speed, private=True)
            self._yardstick = None
        if self._secret and (samples := self._rendered(self._secret)) is not None:
            self._secret = None
            self._test = (samples, []) if self._show.must_be_unheard else None
            self._play(samples)
        if self.link.fault or (self._secret and self._room.now >= self._ends_at):
            self.failed = True
        elif self._room.now >= self._ends_at:
            self.overheard = self._test is not None and may_be_overheard(*self._test)
            self._start_list(self._show.card.spoken_menu)
            self._show = self._test = None
        return self._show is not None

    def _open_slot(self, longest: float) -> None:
        if self._ordered_at is not None and longest:
            share = _RENDERING_SLACK * (self._room.now - self._ordered_at) / longest
            self._rendering_share = float(np.clip(share, *_RENDERING_SHARES))
        slot = longest * (_SLACK + self._rendering_share) + _RENDERING_SECONDS
        self._ends_at = self._room.now + slot + _OUTPUT_LATENCY_SECONDS

    def _start_list(self, entries: tuple[str, ...]) -> None:
        if self._entry_yardstick:
            longest = self._speech.wait_for(self._entry_yardstick)  # rendered before the slot began
            self._entry_samples, self._entry_yardstick = round(len(longest) * _SLACK), None
            self._unread += entries
            self.list_seconds = len(entries) * self._entry_samples / PLAYBACK_RATE

    def _rendered(self, ticket: Ticket) -> Samples | None:
        return ticket.samples if self._room.real_time else self._speech.wait_for(ticket)

    def _play(self, samples: Samples) -> None:
        import soxr

        room_for = (self._ends_at - _OUTPUT_LATENCY_SECONDS - self._room.now) * PLAYBACK_RATE
        if not len(samples) or len(samples) > 2 * room_for:
            self.failed = True
            return
        if len(samples) > room_for:  # a sudden slowdown: better a higher voice than a longer slot
            samples = soxr.resample(samples, len(samples), room_for)
        self.link.play(samples, Playing.SPEECH)
