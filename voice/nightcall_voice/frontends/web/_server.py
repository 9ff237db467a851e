"""Runs the pages on a thread of their own. It listens nowhere until it is asked to."""

import asyncio
import contextlib
import ipaddress
import logging
import re
import socket
import threading
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from nightcall_prompts._pack import Pack
from nightcall_voice.frontends.web._hub import Hub

if TYPE_CHECKING:
    from aiohttp import web

LOOPBACK = "127.0.0.1"

_PORTS_TRIED = 20
_VIRTUAL = re.compile(  # by its name on Linux and macOS, and by its description on Windows
    r"^(docker|br-|bridge|veth|virbr|vboxnet|vme?net|vnic|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


def network_address() -> str | None:
    """This machine's address on the home network, found without sending anything."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and (address := ipaddress.ip_address(ip.ip)).is_private
        if not address.is_loopback and not address.is_link_local
    ]
    return min(found)[2] if found else None


def free_port(first: int) -> int:
    for port in range(first, min(first + _PORTS_TRIED, 65536)):
        with contextlib.suppress(OSError), socket.create_server((LOOPBACK, port)) as trial:
            return int(trial.getsockname()[1])
    raise OSError(f"ports {first} to {first + _PORTS_TRIED - 1} are all in use")


class WebServer:
    def __init__(self, hub: Hub, pack: Pack, port: int, display_key: str | None) -> None:
        self._hub, self._pack, self._display_key, self.port = hub, pack, display_key, port
        self._loop: asyncio.AbstractEventLoop | None = None
        self._runner: web.AppRunner | None = None
        self._hosts: set[str] = set()

    def listen_on(self, host: str) -> None:
        if host not in self._hosts:
            self._run(self._listen_on(host))
            self._hosts.add(host)

    def close(self) -> None:
        if self._loop and self._runner:
            self._hub.changed = lambda: None
            self._run(self._runner.cleanup())
            self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=self._loop.run_forever, daemon=True).start()
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _listen_on(self, host: str) -> None:
        from aiohttp import web

        from nightcall_voice.frontends.web._routes import Routes

        if self._runner is None:
            logging.getLogger("aiohttp").addHandler(logging.NullHandler())  # not over the board
            routes = Routes(self._hub, self._pack, self._display_key)
            self._runner = web.AppRunner(
                routes.application(), access_log=None, shutdown_timeout=0.1
            )
            await self._runner.setup()
            loop = asyncio.get_running_loop()

            def changed() -> None:
                loop.call_soon_threadsafe(routes.wake_all)

            self._hub.changed = changed
        await web.TCPSite(self._runner, host, self.port).start()
