"""Connects to the speaker, and keeps its microphone streaming with no wake word."""

import asyncio
import contextlib
import socket
from collections.abc import Callable
from urllib.parse import urlsplit

import numpy as np
from aioesphomeapi import core as errors
from aioesphomeapi import model
from aioesphomeapi.client import APIClient

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._device import DeviceError
from nightcall_voice.frontends.esphome._clips import Clips

HUSH = np.zeros(PLAYBACK_RATE // 10, np.float32)

_PORT = 6053
_CONNECT_SECONDS, _ANSWER_SECONDS = 8.0, 3.0
_NOT_FETCHED = "can't fetch sound from this machine. Check this machine's firewall."
_KEY_ADVICE = "Put it in config.toml as satellite-key, or in NIGHTCALL_SATELLITE_KEY."


class Connection:
    def __init__(self, address: str, key: str, on_sound: Callable[[bytes], None]) -> None:
        place = urlsplit(address)
        self._name, self._port, self._on_sound = str(place.hostname), place.port or _PORT, on_sound
        self._client = APIClient(self._name, self._port, None, noise_psk=key or None)
        self._started, self._streaming = asyncio.Event(), asyncio.Event()
        self._ended = asyncio.Event()
        self._mute_keys: set[int] = set()
        self._muted = False

    async def open(self) -> None:
        await self._connect()
        entities, _ = await self._client.list_entities_services()
        players = [entity for entity in entities if isinstance(entity, model.MediaPlayerInfo)]
        if not players:
            raise DeviceError(f"{self._name} is an ESPHome device, but has no media player.")
        self._player = players[0].key
        switches = (entity for entity in entities if isinstance(entity, model.SwitchInfo))
        self._mute_keys = {switch.key for switch in switches if switch.name.lower() == "mute"}
        peer = str(self._client.connected_address)
        self._clips = Clips(peer)
        await self._clips.listen_on(_own_address(peer, self._port))
        self._client.subscribe_states(self._on_state)
        self._client.subscribe_voice_assistant(
            handle_start=self._on_start, handle_stop=self._on_stop, handle_audio=self._on_audio
        )
        await self._open_microphone()

    async def keep_listening(self) -> None:
        """The speaker's own wake word ends the stream, and so does its mute switch."""
        while True:
            await self._ended.wait()
            await self._open_microphone()

    async def play(self, samples: Samples) -> None:
        """Returns as the clip is fetched. It takes the place of whatever was playing."""
        address, fetched = self._clips.offer(samples)
        # Not an announce request, which would end the microphone's stream.
        self._client.media_player_command(self._player, media_url=address, announcement=True)
        await self._expect(fetched, _NOT_FETCHED)

    async def _connect(self) -> None:
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                await self._client.connect(login=True, log_errors=False)
        except errors.InvalidEncryptionKeyAPIError:
            raise DeviceError(f"{self._name} has another encryption key. {_KEY_ADVICE}") from None
        except errors.RequiresEncryptionAPIError:
            raise DeviceError(f"{self._name} needs its encryption key. {_KEY_ADVICE}") from None
        except errors.EncryptionPlaintextAPIError:
            raise DeviceError(f"{self._name} has no encryption key, so give it none.") from None
        except (errors.APIConnectionError, TimeoutError):
            raise DeviceError(f"No ESPHome speaker answers at {self._name}.") from None

    async def _open_microphone(self) -> None:
        for event in (self._ended, self._started, self._streaming):
            event.clear()
        address, fetched = self._clips.offer(HUSH)
        self._check_unmuted()
        with contextlib.suppress(errors.TimeoutAPIError):  # its "finished" isn't to be relied on
            await self._client.send_voice_assistant_announcement_await_response(
                address, 0.1, start_conversation=True
            )
        await self._expect(fetched, _NOT_FETCHED)
        held = "is held by another program. Disable it in Home Assistant while you play."
        await self._expect(self._started, held)
        await self._expect(self._streaming, "sends no audio. Restart it, and check the Wi-Fi.")

    async def _expect(self, event: asyncio.Event, otherwise: str) -> None:
        try:
            await asyncio.wait_for(event.wait(), _ANSWER_SECONDS)
        except TimeoutError:
            self._check_unmuted()
            raise DeviceError(f"{self._name} {otherwise}") from None

    def _check_unmuted(self) -> None:
        if self._muted:
            raise DeviceError(f"{self._name} is muted. Turn its microphone on.")

    def _on_state(self, state: model.EntityState) -> None:
        if isinstance(state, model.SwitchState) and state.key in self._mute_keys:
            self._muted = state.state
            if self._muted:
                self._ended.set()

    async def _on_start(self, *_: object) -> int:
        self._started.set()
        return 0  # in place of a UDP port: the sound is to come over this connection

    async def _on_stop(self, aborted: bool) -> None:
        self._ended.set()

    async def _on_audio(self, data: bytes, second_channel: bytes | None = None) -> None:
        self._streaming.set()
        self._on_sound(data)


def _own_address(peer: str, port: int) -> str:
    """The one that the speaker can reach. Nothing is sent to find it."""
    family = socket.AF_INET6 if ":" in peer else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((peer, port))
        return str(probe.getsockname()[0])
