"""Refuses what doesn't come from our own pages, or comes too fast."""

import ipaddress
import time
from collections import OrderedDict

from aiohttp import web
from aiohttp.typedefs import Handler

_BURST, _A_SECOND = 60.0, 10.0
_ADDRESSES_REMEMBERED = 1024
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class RateLimit:
    def __init__(self) -> None:
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, who: str) -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(who, (_BURST, now))
        tokens = min(tokens + (now - then) * _A_SECOND, _BURST)
        self._buckets[who] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return tokens >= 1


RATE_LIMIT = web.AppKey("rate_limit", RateLimit)


def is_local(request: web.Request) -> bool:
    return bool(request.remote) and ipaddress.ip_address(str(request.remote)).is_loopback


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_named_by_number(request.headers.get("Host", "")):
        raise web.HTTPMisdirectedRequest
    origin = request.headers.get("Origin")
    reads_only = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
    if origin != f"http://{request.host}" and not (origin is None and reads_only):
        raise web.HTTPForbidden
    if not request.app[RATE_LIMIT].allows(str(request.remote)):
        raise web.HTTPTooManyRequests
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _is_named_by_number(host: str) -> bool:
    """Any other name may be a stranger's, pointed here so that their page counts as ours."""
    name = host.rpartition(":")[0] if ":" in host else host
    try:
        return name == "localhost" or bool(ipaddress.ip_address(name.strip("[]")))
    except ValueError:
        return False
