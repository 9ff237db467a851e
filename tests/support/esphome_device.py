"""A stand-in for an ESPHome voice speaker, in a room of its own. It follows the firmware:

- It keeps its first subscriber, and tells a second nothing.
- An announce request ends the microphone's stream. So do its wake word and its mute switch.
- It never says that an announcement has finished.
- It plays only FLAC, in mono at 48 kHz, and sound that is recorded during a stall is lost.
"""

import asyncio
import base64
import contextlib
import io
import struct
import threading
import time

import aiohttp
import numpy as np
import soundfile
import soxr
from aioesphomeapi import api_pb2 as api
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

from nightcall_models._speech import SAMPLE_RATE
from tests.support.processes import free_port, wait_for

KEY, OTHER_KEY = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 2))
_TYPES = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_PLAYER, _MUTE, _CHUNK = 1, 2, 512
_ECHO = 0.3


class EsphomeDevice:
    """To a `Party` it is also the sound card, and the recording of the room."""

    def __init__(self, key=None, *, muted=False, held=False, sends_audio=True, fetches=True):
        self._key, self._muted, self._sends_audio, self._fetches = key, muted, sends_audio, fetches
        self._subscriber, self._clients = "Home Assistant" if held else None, set()
        self.port, self.streaming, self.stalled = free_port(), False, False
        self.address, self.clips, self.streams = f"esphome://127.0.0.1:{self.port}", [], 0
        self._playing = self._spoken = np.zeros(0, np.float32)
        self._room, self._tasks = bytearray(), set()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._loop.call_soon_threadsafe(self._spawn, self._run_the_room())
        self.power_on()
        return self

    def __exit__(self, *_):
        self.power_off()
        for task in list(self._tasks):
            self._loop.call_soon_threadsafe(task.cancel)

    def power_on(self):
        starting = asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()

    def power_off(self):
        self._loop.call_soon_threadsafe(self._server.close)
        for client in list(self._clients):
            self._loop.call_soon_threadsafe(client.writer.transport.abort)
        wait_for(lambda: not self._clients and not self._server.is_serving(), "power off")

    def hear_wake_word(self):
        self._loop.call_soon_threadsafe(self._end_stream)

    def mute(self, muted=True):
        self._muted = muted
        for client in list(self._clients):
            self._loop.call_soon_threadsafe(self._tell_mute, client)
        if muted:
            self._loop.call_soon_threadsafe(self._end_stream)

    def say(self, samples):
        self._loop.call_soon_threadsafe(setattr, self, "_spoken", samples)
        time.sleep(len(samples) / SAMPLE_RATE)

    def record(self, _):
        return self

    def __len__(self):
        return len(self._room) // 4

    def since(self, start=0):
        return np.frombuffer(self._room[4 * start :], np.float32)

    def _spawn(self, work):
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)

    async def _run_the_room(self):
        hiss, due = np.random.default_rng(0), time.monotonic()
        while True:
            due += _CHUNK / SAMPLE_RATE
            await asyncio.sleep(due - time.monotonic())
            played, spoken = (np.pad(x[:_CHUNK], (0, _CHUNK))[:_CHUNK] for x in self._sounds())
            self._room += (played + spoken).astype(np.float32).tobytes()
            heard = _ECHO * played + spoken + hiss.normal(0, 3e-4, _CHUNK)
            if self.streaming and self._sends_audio and not self.stalled:
                pcm = (heard.clip(-1, 1) * 32767).astype("<i2").tobytes()
                self._subscriber.send(api.VoiceAssistantAudio(data=pcm))

    def _sounds(self):
        sounds = self._playing, self._spoken
        self._playing, self._spoken = (sound[_CHUNK:] for sound in sounds)
        return sounds

    async def _serve(self, reader, writer):
        self._clients.add(
            client := _Encrypted(reader, writer) if self._key else _Plain(reader, writer)
        )
        with contextlib.suppress(ConnectionError, asyncio.IncompleteReadError):
            await client.greet(self._key)
            while True:
                message = await client.receive()
                if not self.stalled:
                    self._answer(client, message)
        writer.close()
        if self._subscriber is client:
            self._subscriber, self.streaming = None, False
        self._clients.discard(client)

    def _answer(self, client, message):
        match message:
            case api.HelloRequest():
                client.send(
                    api.HelloResponse(api_version_major=1, api_version_minor=13, name="table")
                )
            case api.DeviceInfoRequest():
                client.send(api.DeviceInfoResponse(name="table"))
            case api.PingRequest():
                client.send(api.PingResponse())
            case api.ListEntitiesRequest():
                client.send(api.ListEntitiesMediaPlayerResponse(key=_PLAYER, name="Media Player"))
                client.send(api.ListEntitiesSwitchResponse(key=_MUTE, name="Mute"))
                client.send(api.ListEntitiesDoneResponse())
            case api.SubscribeStatesRequest():
                self._tell_mute(client)
            case api.SubscribeVoiceAssistantRequest():
                self._subscriber = self._subscriber or client
            case api.VoiceAssistantAnnounceRequest():
                self._end_stream()
                self._spawn(self._play(message.media_id, then_listen=message.start_conversation))
            case api.VoiceAssistantResponse(port=0, error=False) if client is self._subscriber:
                self.streaming, self.streams = True, self.streams + 1
            case api.MediaPlayerCommandRequest(has_media_url=True) if message.key == _PLAYER:
                self._spawn(self._play(message.media_url))

    def _tell_mute(self, client):
        client.send(api.SwitchStateResponse(key=_MUTE, state=self._muted))

    def _end_stream(self):
        if self.streaming:
            self.streaming = False
            self._subscriber.send(api.VoiceAssistantRequest(start=False))

    async def _play(self, address, then_listen=False):
        if not self._fetches:
            return
        async with aiohttp.request("GET", address) as response:
            with soundfile.SoundFile(io.BytesIO(await response.read())) as clip:
                assert (clip.format, clip.samplerate, clip.channels) == ("FLAC", 48_000, 1)
                sound = soxr.resample(clip.read(dtype="float32"), 48_000, SAMPLE_RATE)
        self.clips.append((address, sound))
        self._playing = sound
        if then_listen and not self._muted and self._subscriber in self._clients:
            self._subscriber.send(api.VoiceAssistantRequest(start=True))


class _Plain:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def greet(self, key):
        pass

    async def receive(self):
        if await self._varint():
            self.writer.write(b"\x00Bad indicator byte")
            raise ConnectionError
        size, kind = await self._varint(), await self._varint()
        return MESSAGE_TYPE_TO_PROTO[kind].FromString(await self.reader.readexactly(size))

    def send(self, message):
        body, head = message.SerializeToString(), [0]
        for number in (len(body), _TYPES[type(message)]):
            head += [number & 127 | 128, number >> 7] if number > 127 else [number]
        self.writer.write(bytes(head) + body)

    async def _varint(self):
        (byte,) = await self.reader.readexactly(1)
        return byte if byte < 128 else byte & 127 | await self._varint() << 7


class _Encrypted(_Plain):
    async def greet(self, key):
        self._noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        self._noise.set_as_responder()
        self._noise.set_psks(base64.b64decode(key))
        self._noise.set_prologue(b"NoiseAPIInit\x00\x00")
        self._noise.start_handshake()
        await self._read_frame()
        self._write_frame(b"\x01table\x00")
        try:
            self._noise.read_message((await self._read_frame())[1:])
        except InvalidTag:
            self._write_frame(b"\x01Handshake MAC failure")
            raise ConnectionError from None
        self._write_frame(b"\x00" + self._noise.write_message())

    async def receive(self):
        plain = self._noise.decrypt(await self._read_frame())
        return MESSAGE_TYPE_TO_PROTO[int.from_bytes(plain[:2])].FromString(plain[4:])

    def send(self, message):
        body = message.SerializeToString()
        head = struct.pack(">HH", _TYPES[type(message)], len(body))
        self._write_frame(self._noise.encrypt(head + body))

    async def _read_frame(self):
        indicator, size = struct.unpack(">BH", await self.reader.readexactly(3))
        if indicator != 1:
            self._write_frame(b"\x01Bad indicator byte")
            raise ConnectionError
        return await self.reader.readexactly(size)

    def _write_frame(self, frame):
        self.writer.write(struct.pack(">BH", 1, len(frame)) + frame)
