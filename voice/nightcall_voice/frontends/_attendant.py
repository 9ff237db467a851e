"""A kiosk's only view: it logs trouble, feeds the watchdog, and notices passers-by."""

import contextlib
import os
import socket
import sys

from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._text import printable

_WATCHDOG_SECONDS = 5.0


def tell_systemd(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)


class Attendant(View):
    """Nothing that is said is logged, so the log holds no names."""

    def __init__(self, invite_minutes: float) -> None:
        self._invite_seconds = 60 * invite_minutes
        self._fed_at = self._quiet_since = float("-inf")

    def notice(self, text: str) -> None:
        print(printable(text), file=sys.stderr, flush=True)

    def tick(self, status: Status) -> list[str | Intent]:
        if status.now - self._fed_at > _WATCHDOG_SECONDS:
            self._fed_at = status.now
            tell_systemd("WATCHDOG=1")
        if status.listen is None or status.listen.question != "lobby":
            self._quiet_since = status.now
        elif status.voices and 0 < self._invite_seconds < status.now - self._quiet_since:
            self._quiet_since = status.now
            return [Intent("people-near")]
        return []
