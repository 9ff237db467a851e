"""A Wyoming voice satellite across the room, as the microphone and the speaker."""

import contextlib
import socket
import time
from collections.abc import Callable
from urllib.parse import urlsplit

import numpy as np
from wyoming.audio import AudioChunk, AudioStart
from wyoming.event import Event, read_event, write_event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.satellite import RunSatellite

from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._device import Device, DeviceError, Opened
from nightcall_voice.frontends._far_speaker import FarSpeaker

_SILENT_SECONDS = 5.0
_HEAD_START_SECONDS = 0.15  # of sound in hand at the far end, against the network's jitter


class Satellite(Device):
    poll_seconds = 0.1

    def __init__(self, address: str, emit: Callable[[object], None]) -> None:
        super().__init__(emit)
        place = urlsplit(address)
        try:
            connection = socket.create_connection(
                (place.hostname, place.port or 0), _SILENT_SECONDS
            )
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._reader, self._writer = connection.makefile("rb"), connection.makefile("wb")
            self._send(Describe().event())
            self._send(RunSatellite().event())
            # Only once it is pinged does it ping back, and so drop a connection that has died.
            self._send(Ping().event())
            self._next_chunk()
        except (OSError, ValueError, KeyError, TypeError):
            raise DeviceError(f"No Wyoming satellite is sending sound from {address}.") from None
        self._run_until_lost(self._converse, "The satellite has gone.")
        self.ready = Opened(address, address)

    def _converse(self) -> None:
        """As much is played as is heard, so the satellite's own clock sets the pace."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            self._send(AudioStart(PLAYBACK_RATE, 2, 1).event())
            owed, speaker = _HEAD_START_SECONDS * PLAYBACK_RATE, FarSpeaker()
            while True:
                chunk = self._next_chunk()
                heard = np.frombuffer(chunk.audio, "<i2").reshape(-1, chunk.channels)
                frames, owed = divmod(owed + len(heard) * PLAYBACK_RATE / chunk.rate, 1)
                sound = self._to_play(int(frames), PLAYBACK_RATE)
                if speaker.takes(sound, time.monotonic()):
                    pcm = (sound * 32767).astype("<i2")
                    self._send(AudioChunk(PLAYBACK_RATE, 2, 1, pcm.tobytes()).event())
                self._was_heard((heard / 32768).astype(np.float32), chunk.rate)

    def _next_chunk(self) -> AudioChunk:
        while event := read_event(self._reader):
            if AudioChunk.is_type(event.type):
                chunk = AudioChunk.from_event(event)
                if chunk.width != 2 or not 8000 <= chunk.rate <= 192_000:
                    raise DeviceError("The satellite must send 16-bit sound, at 8 to 192 kHz.")
                return chunk
            if Ping.is_type(event.type):
                self._send(Pong(Ping.from_event(event).text).event())
        raise ConnectionError

    def _send(self, event: Event) -> None:
        write_event(event, self._writer)
