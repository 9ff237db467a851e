"""Serves the narration to one speaker, which fetches each clip by its address."""

import asyncio
import io
import secrets
from collections import deque

import numpy as np
import soundfile
import soxr
from aiohttp import web

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE

_RATE = 48_000  # Voice PE takes FLAC, in mono, at this rate
_KEPT = 3  # a player may fetch a clip more than once


class Clips:
    def __init__(self, speaker_address: str) -> None:
        self._speaker, self._base = speaker_address, ""
        self._kept: deque[tuple[str, bytes, asyncio.Event]] = deque(maxlen=_KEPT)

    async def listen_on(self, host: str) -> None:
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None))
        await self._runner.setup()
        await web.TCPSite(self._runner, host, 0).start()
        self._base = f"http://{f'[{host}]' if ':' in host else host}:{self._runner.addresses[0][1]}"

    def offer(self, samples: Samples) -> tuple[str, asyncio.Event]:
        """The clip's address, and an event that is set once it has been fetched."""
        sound = np.clip(soxr.resample(samples, PLAYBACK_RATE, _RATE), -1, 1)
        soundfile.write(flac := io.BytesIO(), sound, _RATE, "PCM_16", format="FLAC")
        path, fetched = f"/{secrets.token_urlsafe(24)}.flac", asyncio.Event()
        self._kept.append((path, flac.getvalue(), fetched))
        return self._base + path, fetched

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        for path, flac, fetched in self._kept:
            if request.remote == self._speaker and request.path == path:
                fetched.set()
                return web.Response(body=flac, content_type="audio/flac")
        return web.Response(status=404)
