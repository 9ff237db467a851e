"""The pages, and the few things that they can ask for."""

import asyncio
import contextlib
import io
import json
import secrets
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import segno
from aiohttp import WSMsgType, web

from nightcall_engine._games import GAMES
from nightcall_prompts._pack import Pack
from nightcall_voice.frontends.web._guard import RATE_LIMIT, RateLimit, add_headers, guard, is_local
from nightcall_voice.frontends.web._hub import Hub
from nightcall_voice.frontends.web._seats import JoinError
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._phrases import sentence_for

MAX_BYTES = 1024
_SOCKETS_AN_ADDRESS, _SOCKETS = 24, 200
_HELLO_SECONDS, _HEARTBEAT_SECONDS = 5, 10
_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_NO_SEAT = 4001  # a close code, which tells a phone to offer joining

Viewer = Callable[[], dict[str, Any] | None]


class Routes:
    def __init__(self, hub: Hub, pack: Pack, display_key: str | None) -> None:
        """With no `display_key` there is no display. With it, the host's browser sees cards."""
        self._hub, self._pack, self._display_key = hub, pack, display_key
        self._wakers: set[asyncio.Event] = set()
        self._open: Counter[str] = Counter()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[guard], client_max_size=MAX_BYTES)
        app[RATE_LIMIT] = RateLimit()
        app.on_response_prepare.append(add_headers)
        pages = {"/": "phone.html"} | ({"/display": "display.html"} if self._display_key else {})
        parts = {f"/{p.name}": p.name for p in _STATIC.iterdir() if p.suffix != ".html"}
        for path, name in (pages | parts).items():
            app.router.add_get(path, self._file(_STATIC / name))
        app.router.add_get("/words", self._words)
        app.router.add_get("/square", self._square)
        app.router.add_get("/socket", self._socket)
        app.router.add_post("/join", self._join)
        app.router.add_post("/tap", self._tap)
        app.router.add_post("/leave", self._leave)
        app.router.add_post("/move", self._move)
        return app

    def wake_all(self) -> None:
        for waker in self._wakers:
            waker.set()

    def _file(self, path: Path) -> Callable[[web.Request], Any]:
        text = path.read_text(encoding="utf-8").replace('lang="en"', f'lang="{self._pack.code}"')

        async def serve(request: web.Request) -> web.Response:
            return web.Response(text=text, content_type=_TYPES[path.suffix])

        return serve

    async def _words(self, request: web.Request) -> web.Response:
        lines = self._pack.lines.items()
        wanted = ("page.", "board.")
        words = {key: line["other"][0] for key, line in lines if key.startswith(wanted)}
        games = [
            {
                "say": sentence_for(self._pack, Intent("start", game=game.id), ()),
                "players": f"{game.table_sizes[0]}–{game.table_sizes[-1]}",
            }
            for game in GAMES.values()
        ]
        return web.json_response({"words": words, "games": games})

    async def _square(self, request: web.Request) -> web.Response:
        invite = self._hub.display_view(private=False)["invite"]
        if not invite or not self._may_display(request):
            raise web.HTTPNotFound
        picture = io.BytesIO()
        code = segno.make(f"http://{invite['address']}/#{invite['code']}", micro=False)
        code.save(picture, kind="svg", omitsize=True, light="#fff")
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    async def _join(self, request: web.Request) -> web.Response:
        asked = _fields(await request.read(), code=str, name=str)
        try:
            if asked["name"]:
                return web.json_response({"token": self._hub.claim(asked["code"], asked["name"])})
            return web.json_response(self._hub.free_seats(asked["code"]))
        except JoinError as error:
            status = 429 if error.args[0] == "too-many" else 403
            return web.json_response({"error": error.args[0]}, status=status)

    async def _tap(self, request: web.Request) -> web.Response:
        asked = _fields(await request.read(), token=str, menu=int, number=int)
        taken = self._hub.tap(asked["token"], asked["menu"], asked["number"])
        return web.json_response({}, status=200 if taken else 409)

    async def _leave(self, request: web.Request) -> web.Response:
        self._hub.release(_fields(await request.read(), token=str)["token"])
        return web.json_response({})

    async def _move(self, request: web.Request) -> web.Response:
        asked = _fields(await request.read(), token=str, by=int)
        moved = self._hub.move(asked["token"], asked["by"])
        return web.json_response({}, status=200 if moved else 409)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        who = str(request.remote)
        if self._open[who] >= _SOCKETS_AN_ADDRESS or self._open.total() >= _SOCKETS:
            raise web.HTTPTooManyRequests
        socket = web.WebSocketResponse(
            max_msg_size=MAX_BYTES, heartbeat=_HEARTBEAT_SECONDS, compress=False
        )
        self._open[who] += 1
        try:
            await socket.prepare(request)
            with contextlib.suppress(TimeoutError, ConnectionError, web.HTTPBadRequest):
                hello = await socket.receive(timeout=_HELLO_SECONDS)
                if hello.type is WSMsgType.TEXT:
                    await self._follow(socket, self._viewer(request, hello.data))
        finally:
            self._open -= Counter([who])
        return socket

    def _may_display(self, request: web.Request) -> bool:
        """The display shows the joining code, so it is for the host's machine."""
        return bool(self._display_key) and is_local(request)

    def _viewer(self, request: web.Request, hello: str) -> Viewer:
        asked = _fields(hello, page=str, token=str)
        if asked["page"] == "phone":
            return lambda: self._hub.seat_view(asked["token"])
        if not self._may_display(request):
            return lambda: None
        key = asked["token"].encode(errors="replace")
        private = secrets.compare_digest(key, str(self._display_key).encode())
        return lambda: self._hub.display_view(private=private)

    async def _follow(self, socket: web.WebSocketResponse, view: Viewer) -> None:
        """A page gets only changes to its own view, so others' taps don't even show as traffic."""
        waker, sent = asyncio.Event(), None
        self._wakers.add(waker)
        # A page has no more to say after its hello, so whatever comes next ends the connection.
        ending = asyncio.ensure_future(socket.receive())
        ending.add_done_callback(lambda _: waker.set())
        try:
            while not ending.done():
                waker.clear()
                if (now := view()) is None:
                    await socket.close(code=_NO_SEAT)
                    return
                if now != sent:
                    await socket.send_json(sent := now)
                await waker.wait()
        finally:
            self._wakers.discard(waker)
            ending.cancel()


def _fields(text: str | bytes, **kinds: type) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None
    if not isinstance(fields, dict) or any(type(fields.get(k)) is not v for k, v in kinds.items()):
        raise web.HTTPBadRequest
    return fields
