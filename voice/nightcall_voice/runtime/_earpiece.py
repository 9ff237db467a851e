"""Private speech, in a slot of time whose length gives nothing away."""

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import PLAYBACK_RATE, Block, Playing
from nightcall_voice.audio._envelope import best_delay, envelope
from nightcall_voice.audio._link import Link
from nightcall_voice.dialogue._cues import Show
from nightcall_voice.runtime._speech import Speech, Ticket

_SLACK = 1.1
_RENDERING_SHARE, _RENDERING_SECONDS = 0.15, 0.4
_OUTPUT_LATENCY_SECONDS = 0.25
_OVERHEARD_MATCH, _OVERHEARD_WITHIN_SECONDS = 0.55, 1.2


class Earpiece:
    """The slot is measured on a public yardstick: the longest that this card could have been.

    The yardstick is rendered first, and the slot starts when that is done. The secret is rendered
    and played inside the slot, so neither its length nor its rendering time shows in the room.
    """

    def __init__(self, link: Link, room: Link, speech: Speech) -> None:
        self.link, self._room, self._speech = link, room, speech
        self._speed = 1.0
        self._show: Show | None = None
        self._yardstick: Ticket | None = None
        self._secret: Ticket | None = None
        self._ends_at = 0.0
        self.failed = False  # a card wasn't delivered
        self.overheard = self.used = False
        self._test: tuple[Samples, list[Samples]] | None = None  # played, and heard in the room

    def adjust(self, volume: float, speed: float) -> None:
        self.link.adjust(volume=volume)
        self._speed = speed

    def whisper(self, show: Show) -> None:
        self._show, self._ends_at = show, float("inf")
        self.used = True
        self._yardstick = self._speech.request(show.yardstick, self._speed)

    def note(self, blocks: list[Block]) -> None:
        if self._test:
            self._test[1].extend(block.heard for block in blocks)

    def stop(self) -> None:
        self._test = self._show = self._yardstick = self._secret = None
        self.link.stop()

    def busy(self) -> bool:
        if self._show is None:
            return False
        if self._yardstick and (samples := self._rendered(self._yardstick)) is not None:
            longest = len(samples) / PLAYBACK_RATE
            slot = longest * (_SLACK + _RENDERING_SHARE) + _RENDERING_SECONDS
            self._ends_at = self._room.now + slot + _OUTPUT_LATENCY_SECONDS
            self._secret = self._speech.request(self._show.card.speech, self._speed, private=True)
            self._yardstick = None
        if self._secret and (samples := self._rendered(self._secret)) is not None:
            self._secret = None
            self._test = (samples, []) if self._show.must_be_unheard else None
            self._play(samples)
        if self.link.fault or (self._secret and self._room.now >= self._ends_at):
            self.failed = True
        elif self._room.now >= self._ends_at:
            self.overheard = self._test is not None and _is_in(*self._test)
            self._show = self._test = None
        return self._show is not None

    def _rendered(self, ticket: Ticket) -> Samples | None:
        return ticket.samples if self._room.real_time else self._speech.wait_for(ticket)

    def _play(self, samples: Samples) -> None:
        import soxr

        room_for = (self._ends_at - _OUTPUT_LATENCY_SECONDS - self._room.now) * PLAYBACK_RATE
        if not len(samples) or len(samples) > 2 * room_for:
            self.failed = True
            return
        if len(samples) > room_for:  # a slow machine: better a higher voice than a longer slot
            samples = soxr.resample(samples, len(samples), room_for)
        self.link.play(samples, Playing.SPEECH)


def _is_in(played: Samples, heard: list[Samples]) -> bool:
    if not heard:
        return False
    room, secret = envelope(np.concatenate(heard), SAMPLE_RATE), envelope(played, PLAYBACK_RATE)
    return best_delay(room, secret, _OVERHEARD_WITHIN_SECONDS)[1] > _OVERHEARD_MATCH
