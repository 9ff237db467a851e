"""Sets up the pages for a game: the display at once, and phones when one is invited."""

import contextlib
import os
import secrets
import sys
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass

from nightcall_prompts._pack import load_pack
from nightcall_voice.frontends.web._hub import Hub
from nightcall_voice.frontends.web._server import LOOPBACK, WebServer, free_port, network_address
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.storage._folders import display_key_file
from nightcall_voice.storage._settings import Settings


@dataclass(frozen=True)
class Pages:
    hub: Hub | None = None
    phone_address: str = ""


def open_pages(
    settings: Settings, stack: ExitStack, warn: Callable[[str], None], *, offer_phones: bool
) -> Pages:
    needs_phones = settings.secrets == "phones" or bool(settings.phone)
    host = (settings.host or network_address()) if needs_phones or offer_phones else None
    if needs_phones and not host:
        raise UsageError("Phones need a local network, and this machine is on none. See --host.")
    if not host and not settings.display:
        return Pages()
    key = _display_key() if settings.display else None
    hub = Hub()
    try:
        server = WebServer(hub, load_pack(settings.lang), free_port(settings.port), key)
        stack.enter_context(closing(server))
        if settings.display:
            server.listen_on(LOOPBACK)
        if needs_phones:
            server.listen_on(str(host))
    except OSError as error:
        if needs_phones or settings.display:
            raise UsageError(f"The pages can't be served: {error.strerror or error}.") from None
        return Pages()

    def welcome_phones() -> None:
        hub.phones_wanted = lambda: None
        try:
            server.listen_on(str(host))
        except OSError as error:
            warn(f"The phones' page can't be served: {error.strerror}.")

    hub.phones_wanted = welcome_phones
    if settings.display:
        address = f"http://{LOOPBACK}:{server.port}/display#{key}"
        warn(f"The table display is at {address}")
        if sys.stdout.isatty() and not settings.plain:
            _open_in_browser(address)
    return Pages(hub, f"{host}:{server.port}" if host else "")


def _display_key() -> str:
    """It is kept, so that a display that is left open carries on after a restart."""
    path = display_key_file()
    with contextlib.suppress(OSError, ValueError):
        if (kept := path.read_text(encoding="ascii").strip()).isalnum():
            return kept
    key = secrets.token_hex(16)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(key)
    return key


def _open_in_browser(address: str) -> None:
    """Only where there is a desktop: otherwise a text browser would take over the terminal."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        webbrowser.open(address)
