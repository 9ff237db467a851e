"""A link to a sound device in a worker, which looks for the device again when it is lost."""

import time
from dataclasses import replace

from nightcall_voice.audio._block import BLOCK_SECONDS, Block
from nightcall_voice.audio._device import Begin, Opened
from nightcall_voice.audio._earpiece_device import EarpieceChoice
from nightcall_voice.audio._link import Link
from nightcall_voice.audio._mixer import Levels, Play, Stop
from nightcall_voice.audio._sound_card import SoundCardChoice
from nightcall_voice.runtime._worker import Worker

SOUND_CARD = "nightcall_voice.audio._sound_card:SoundCard"
EARPIECE = "nightcall_voice.audio._earpiece_device:open_earpiece"
WYOMING = "nightcall_voice.frontends._satellite:Satellite"
ESPHOME = "nightcall_voice.frontends.esphome._speaker:EsphomeSpeaker"

_OPEN_SECONDS = 20.0
_STALL_SECONDS = 6.0
_RETRY_SECONDS, _SLOWEST_RETRY_SECONDS = 1.0, 8.0


class DeviceLink(Link):
    def __init__(self, service: str, choice: object) -> None:
        super().__init__()
        self._service, self._choice = service, choice
        self._worker = Worker(service, choice, _OPEN_SECONDS)
        self._begun = False
        self._retry_at: float | None = None
        self._retry_seconds = _RETRY_SECONDS

    def open(self) -> Opened:
        opened: Opened = self._worker.wait_until_ready()
        self.microphone, self.speaker = opened.microphone, opened.speaker
        if isinstance(self._choice, SoundCardChoice):  # from now on, these devices and no others
            self._choice = replace(
                self._choice, microphone=opened.microphone, speaker=opened.speaker
            )
        elif isinstance(self._choice, EarpieceChoice):
            self._choice = EarpieceChoice(str(opened.speaker))
        return opened

    def wait(self, seconds: float = 3 * BLOCK_SECONDS) -> list[Block]:
        if not self._begun:
            self._begun = True
            self._worker.send(Begin())
        self._worker.expect_answer(_STALL_SECONDS)
        ticks = self._worker.receive(seconds)
        if self._worker.failure:
            self._look_again(self._worker.failure)
            return []
        if ticks:
            self.fault, self._retry_seconds = None, _RETRY_SECONDS
            self._finished = max(self._finished, ticks[-1].finished)
        return [block for tick in ticks for block in tick.blocks]

    def poll(self) -> None:
        self.wait(0)

    def reopen(self, why: str) -> None:
        self._worker.close()
        self._worker.failure = why

    def close(self) -> None:
        self._worker.close()

    def _order(self, order: Play | Stop | Levels) -> None:
        self._worker.send(order)

    def _look_again(self, why: str) -> None:
        # Whatever was still to be played is dropped, never carried over to the new device.
        self.fault, self._finished = self.fault or why, self._queued
        if self._retry_at is None:
            self._retry_at = time.monotonic() + self._retry_seconds
            self._retry_seconds = min(1.5 * self._retry_seconds, _SLOWEST_RETRY_SECONDS)
        elif time.monotonic() >= self._retry_at:
            self._worker = Worker(self._service, self._choice, _OPEN_SECONDS)
            self._worker.send(self._levels)
            self._retry_at, self._begun = None, False
