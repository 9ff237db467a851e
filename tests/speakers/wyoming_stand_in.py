"""Behaves as wyoming-satellite's source does. Its only release on PyPI has no watchdog yet.

It serves one client and hangs up on others. Once it has been pinged it pings back, and lets go
of a client that doesn't answer.
"""

import asyncio
import contextlib
import sys

from wyoming.audio import AudioChunk
from wyoming.event import async_read_event, async_write_event
from wyoming.ping import Ping, Pong

_PING_SECONDS, _PONG_SECONDS = 2, 5
_SOUND = AudioChunk(16_000, 2, 1, bytes(range(256)) * 8)


class Satellite:
    _is_held = False

    async def serve(self, reader, writer):
        if not self._is_held:
            self._is_held, pinged, answered = True, asyncio.Event(), asyncio.Event()
            jobs = (
                _read(reader, pinged, answered),
                _stream(writer),
                _watch(writer, pinged, answered),
            )
            tasks = [asyncio.create_task(job) for job in jobs]
            _, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in unfinished:
                task.cancel()
            self._is_held = False
        writer.close()


async def _read(reader, pinged, answered):
    while event := await async_read_event(reader):
        if Ping.is_type(event.type):
            pinged.set()
        elif Pong.is_type(event.type):
            answered.set()


async def _stream(writer):
    while True:
        await async_write_event(_SOUND.event(), writer)
        await asyncio.sleep(_SOUND.seconds)


async def _watch(writer, pinged, answered):
    await pinged.wait()
    with contextlib.suppress(TimeoutError):
        while True:
            await asyncio.sleep(_PING_SECONDS)
            answered.clear()
            await async_write_event(Ping().event(), writer)
            await asyncio.wait_for(answered.wait(), _PONG_SECONDS)


async def main(host, port):
    async with await asyncio.start_server(Satellite().serve, host, port) as server:
        print("Ready", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
