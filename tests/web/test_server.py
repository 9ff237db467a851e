"""The server's guards, on loopback."""

import asyncio
from contextlib import closing

import aiohttp
import psutil
import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.frontends.web import _routes
from nightcall_voice.frontends.web._hub import Hub
from nightcall_voice.frontends.web._server import LOOPBACK, WebServer, free_port
from tests.support.processes import Terminal

KEY = "the-hosts-key"


class Site:
    def __init__(self, hub, port):
        self.hub, self.base = hub, f"http://{LOOPBACK}:{port}"
        self.seat({})

    def ask(self, method, path, headers=None, times=1, **body):
        async def go():
            async with aiohttp.ClientSession(
                headers={"Origin": self.base} | (headers or {})
            ) as web:
                for _ in range(times):
                    async with web.request(method, self.base + path, json=body or None) as answer:
                        is_json = answer.content_type == "application/json"
                        result = answer.status, await answer.json() if is_json else None
                return result

        return asyncio.run(go())

    def view(self, page, token, origin=None):
        async def go():
            async with (
                aiohttp.ClientSession() as web,
                web.ws_connect(f"{self.base}/socket", origin=origin or self.base) as link,
            ):
                await link.send_json({"page": page, "token": token})
                message = await link.receive()
                return message.data if message.type is aiohttp.WSMsgType.TEXT else ""

        return asyncio.run(go())

    def claim(self, name):
        """The table seats whatever phone asks."""
        token = self.ask("POST", "/join", code="1234", name=name)[1].get("token")
        if signal := self.hub._seats.next_signal():
            self.seat(self.seated | {signal.text: signal.phone})
        return token

    def seat(self, seated):
        self.seated, free = seated, tuple(name for name in ("Ana", "Bob") if name not in seated)
        self.hub.cue(cues.Phones(seated, free, (), "127.0.0.1:1", "1234"))

    def show(self, name, secret, channel="phone"):
        card = cues.Card(secret, (), secret, secret, menu=(("a", "A"), ("b", "B")))
        self.hub.show(cues.Show(name, card, channel))


@pytest.fixture
def site():
    hub = Hub(private_screen=True)
    with closing(WebServer(hub, load_pack("en"), free_port(0), KEY)) as server:
        server.listen_on(LOOPBACK)
        yield Site(hub, server.port)


def test_a_seat_is_claimed_once_and_sees_only_its_own_card(site):
    ana, bob = site.claim("Ana"), site.claim("Bob")
    assert len(ana) >= 32
    assert (site.claim("Ana"), site.claim("Zed")) == (None, None)
    site.show("Ana", "anas-secret")
    site.show("Cy", "screens-secret", "screen")
    assert "anas-secret" in site.view("phone", ana)
    assert "secret" not in site.view("phone", bob) + site.view("display", ana)
    assert "anas-secret" not in site.view("display", KEY)
    assert site.view("phone", "") == site.view("phone", KEY) == ""


def test_the_private_screen_is_for_the_hosts_browser_only(site, monkeypatch):
    site.show("Cy", "screens-secret", "screen")
    assert "screens-secret" in site.view("display", KEY)
    assert "screens-secret" not in site.view("display", "guess")
    monkeypatch.setattr(_routes, "is_local", lambda request: False)
    assert site.view("display", KEY) == ""
    assert site.ask("GET", "/square")[0] == 404


def test_a_replaced_phone_is_locked_out(site):
    old = site.claim("Ana")
    site.seat({})
    assert site.view("phone", old) == ""
    assert site.claim("Ana") not in (None, old)


def test_a_tap_counts_only_for_the_menu_in_hand(site):
    token = site.claim("Ana")
    site.show("Ana", "secret")
    menu = site.hub.seat_view(token)["menu"]
    taps = [
        (token, menu - 1, 1),
        (token, menu, 3),
        ("other", menu, 1),
        (token, menu, "1"),
        (token, menu, 2),
    ]
    statuses = [site.ask("POST", "/tap", token=t, menu=m, number=n)[0] for t, m, n in taps]
    assert statuses == [409, 409, 409, 400, 200]


def test_other_origins_and_names_are_refused(site):
    stranger = "http://stranger.invalid"
    assert site.ask("POST", "/join", {"Origin": stranger}, code="1234", name="Ana")[0] == 403
    assert site.ask("GET", "/", {"Host": "stranger.invalid", "Origin": stranger})[0] == 421
    with pytest.raises(aiohttp.WSServerHandshakeError):
        site.view("display", KEY, origin=stranger)


def test_sizes_and_rates_are_limited(site):
    assert site.ask("POST", "/join", code="1" * 5000, name="")[0] == 413
    assert site.view("phone", "x" * 5000) == ""
    assert site.ask("POST", "/join", times=13, code="9999", name="") == (429, {"error": "too-many"})
    assert 429 in {site.ask("GET", "/words", times=30)[0] for _ in range(12)}


@pytest.mark.parametrize(("flags", "listening"), [((), []), (("--display",), [LOOPBACK])])
def test_the_server_is_off_unless_asked_for_and_then_on_loopback(flags, listening):
    with Terminal(
        "--text", "--port", 0, *flags, env={"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    ) as terminal:
        terminal.wait_for("Welcome")
        sockets = psutil.Process(terminal.process.pid).net_connections()
        assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == listening
