"""The speaker as a `Device`.

It plays whole clips, so the mixer only shadows it: for the timing, and as the echo's reference.
Secrets never come here, since a room's device is never given one.
"""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from nightcall_models._speech import SAMPLE_RATE
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._device import Begin, Device, DeviceError, Opened
from nightcall_voice.audio._mixer import Levels, Play, Stop
from nightcall_voice.frontends.esphome._connection import HUSH, Connection

_TAIL_SECONDS = 0.25  # a clip is heard a little after it is fetched, and the next would cut it


class EsphomeSpeaker(Device):
    poll_seconds = 0.1

    def __init__(self, address_and_key: tuple[str, str], emit: Callable[[object], None]) -> None:
        super().__init__(emit)
        self._volume, self._frames_owed = 1.0, 0.0
        self._unplayed_clips: list[Play] = []
        self._wanted, self._stopped = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        asyncio.run_coroutine_threadsafe(self._open(*address_and_key), self._loop).result()
        self._work = asyncio.run_coroutine_threadsafe(self._converse(), self._loop)
        self.ready = Opened(address_and_key[0], address_and_key[0])

    def handle(self, orders: list[Play | Stop | Levels | Begin]) -> None:
        self._loop.call_soon_threadsafe(self._take, orders)
        if self._work.done():
            error = self._work.exception()
            raise error if isinstance(error, DeviceError) else DeviceError("The speaker has gone.")
        super().handle([order for order in orders if isinstance(order, Begin)])

    async def _open(self, address: str, key: str) -> None:
        self._connection = Connection(address, key, self._on_sound)
        await self._connection.open()

    async def _converse(self) -> None:
        await asyncio.gather(self._connection.keep_listening(), self._keep_speaking())

    def _take(self, orders: list[Play | Stop | Levels | Begin]) -> None:
        for order in orders:
            if isinstance(order, Play):
                self._unplayed_clips.append(order)
                self._wanted.set()
            elif isinstance(order, Levels):  # a clip can't carry on under the next one
                self._volume = order.volume
                self._mixer.handle(replace(order, ambience=False))
            elif isinstance(order, Stop):
                self._unplayed_clips.clear()
                self._mixer.handle(order)
                self._stopped.set()

    async def _keep_speaking(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            self._stopped.clear()
            clips, self._unplayed_clips = self._unplayed_clips, []
            if clips and not await self._play_through(clips) and not self._unplayed_clips:
                await self._connection.play(HUSH)  # not every speaker's "stop" ends a clip

    async def _play_through(self, clips: list[Play]) -> bool:
        """False if it was stopped."""
        sound = np.concatenate([clip.samples for clip in clips])
        await self._connection.play(sound * np.float32(self._volume))
        if self._stopped.is_set():
            return False
        for clip in clips:
            self._mixer.handle(clip)
        try:
            seconds = len(sound) / PLAYBACK_RATE + _TAIL_SECONDS
            await asyncio.wait_for(self._stopped.wait(), seconds)
        except TimeoutError:
            return True
        return False

    def _on_sound(self, data: bytes) -> None:
        """As much is played as is heard, so the speaker's own clock sets the pace."""
        heard = np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32768)
        due = self._frames_owed + len(heard) * PLAYBACK_RATE / SAMPLE_RATE
        frames, self._frames_owed = divmod(due, 1)
        self._to_play(int(frames), PLAYBACK_RATE)
        self._was_heard(heard[:, None], SAMPLE_RATE)
