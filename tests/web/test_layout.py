"""Nothing on the display may overflow, overlap or break in mid-word, at any size."""

import json
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nightcall_engine._roles import ROLES
from nightcall_prompts._pack import load_pack
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.frontends.web._hub import Hub
from nightcall_voice.frontends.web._server import LOOPBACK, WebServer, free_port
from nightcall_voice.understanding._intent import Intent
from tests.support.pages import keep_picture

SCREENS = ((1920, 1080), (1366, 768), (1280, 720), (800, 480))
LETTERS = {"en": "ABCDEFGHIJKLMNOPQRST", "ja": "アイウエオカキクケコサシスセソタチツテト"}
LONG = {
    "en": ("Wolfeschlegelsteinhause", "Maria Alexandra Wojcike"),
    "ja": ("ヴォルフガング・アマデウス・モーツァルト二世様",),
}
FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# Gives the page its views directly, so that hundreds can be tried in a few seconds.
WITHOUT_A_SOCKET = """
window.WebSocket = class {
  constructor() { window.give = (data) => this.onmessage({ data }) }
  close() {}
};
"""


def names_for(lang, seats, long):
    letters, longs = LETTERS[lang][:seats], LONG[lang]
    return tuple(
        (longs[at % len(longs)] if long else letter) + letter for at, letter in enumerate(letters)
    )


def views_of_a_game(lang, names):
    """The lobby, the fullest card, a vote and the ending, as the display gets them."""
    options = Options(lang, names, seed=1, phone_address="192.168.100.200:18437", pace=0.1)
    moderator, hub, views = Moderator(options), Hub(private_screen=True), {}
    moderator.begin()
    hub.cue(cues.Board("lobby", "", tuple(map(cues.BoardSeat, names))))
    hub.cue(cues.Phones(free=names, address=options.phone_address, code="1234", is_urgent=True))
    views["lobby"] = hub.display_view(private=True)
    start = Intent("start", game="werewolf" if len(names) > 4 else "one-night")
    beat = moderator.hear(cues.Reply(0, "start", start))
    while "ending" not in views:
        for cue in beat.cues:
            hub.show(cue) if isinstance(cue, cues.Show) else hub.cue(cue)
        view, listen = hub.display_view(private=True), beat.listen
        if view["card"] and len(str(view["card"])) > len(str(views.get("card", {}).get("card"))):
            views["card"] = view
        if listen.question == "tally":
            views.setdefault(
                "vote", view | {"turn": names[0], "asked": "correction", "seconds": 599}
            )
        if view["ending"]:
            views["ending"] = view
        line = (
            listen.options[len(names) % len(listen.options)]
            if listen.question == "vote"
            else listen.onward
        )
        beat = moderator.hear(moderator.read(line) if line else cues.Reply(listen.seconds or 0))
    return views


@pytest.fixture
def display(browser, lang):
    hub = Hub()
    hub.cue(cues.Phones(free=("Ana",), address="192.168.100.200:18437", code="1234"))
    with closing(WebServer(hub, load_pack(lang), free_port(0), "key")) as server:
        server.listen_on(LOOPBACK)
        page = browser.new_page()
        page.add_init_script(WITHOUT_A_SOCKET)
        page.clock.install()
        page.goto(f"http://{LOOPBACK}:{server.port}/display")
        page.wait_for_function("() => window.give")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)  # only a test moves it
        yield page
        page.close()


def give(page, view):
    page.evaluate("data => give(data)", json.dumps(view))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_everything_fits(display, lang):
    tables = [(seats, True) for seats in (3, 7, 12, 13, 20)] + [(7, False)]
    games = {table: views_of_a_game(lang, names_for(lang, *table)) for table in tables}
    for width, height in SCREENS:
        display.set_viewport_size({"width": width, "height": height})
        for (seats, long), views in games.items():
            for name, view in views.items():
                display.clock.fast_forward(4000)  # so that the captions change too
                give(display, view)
                assert display.evaluate(FAULTS) == [], (name, seats, long, width)
                if seats in (7, 20) and width in (800, 1920):
                    keep_picture(
                        display, f"{lang}-{width}-{seats}-{'long' if long else 'short'}-{name}"
                    )


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_whole_recap_pages_itself(display, lang):
    view = views_of_a_game(lang, names_for(lang, 20, long=True))["ending"]
    display.set_viewport_size({"width": 800, "height": 480})
    give(display, view | {"captions": []})
    expect(display.locator(".seat:visible .picture")).to_have_count(20)
    read = []
    while display.locator("#recap").is_visible() or not read:
        display.clock.fast_forward(120_000)
        read += display.locator("#timeline p:visible").all_text_contents()
        assert display.evaluate(FAULTS) == []
    assert read == [line for _, lines in view["ending"]["entries"] for line in lines]


@pytest.mark.parametrize("lang", ["en"])
def test_lines_that_come_together_each_stay_long_enough_to_be_read(display, lang):
    view = views_of_a_game(lang, names_for(lang, 3, long=False))["vote"]
    lines = [f"Line {number} says what happened at the table." for number in range(8)]
    give(display, view | {"captions": []})
    give(display, view | {"captions": list(enumerate(lines, 1))})
    seen = []
    for _ in range(50):
        seen.append(display.locator("#captions p").all_text_contents())
        display.clock.run_for(500)
    last_seen = [max(at for at, shown in enumerate(seen) if line in shown) for line in lines]
    assert last_seen[0] >= 3
    assert all(later - earlier >= 3 or later == 49 for earlier, later in pairwise(last_seen))


@pytest.mark.parametrize("lang", ["en"])
@pytest.mark.parametrize("count", [2, 6])
def test_a_window_that_shrinks_neither_cuts_a_line_off_nor_loses_it(display, lang, count):
    view = views_of_a_game(lang, names_for(lang, 3, long=False))["vote"]
    lines = [f"Line {number} says what happened at the table, and why." for number in range(count)]
    display.set_viewport_size({"width": 1280, "height": 720})
    give(display, view | {"captions": []})
    give(display, view | {"captions": list(enumerate(lines, 1))})
    display.set_viewport_size({"width": 420, "height": 720})
    seen = {}
    for _ in range(25):
        display.clock.run_for(1000)
        assert not [fault for fault in display.evaluate(FAULTS) if "Line" in fault]
        seen |= dict.fromkeys(display.locator("#captions p").all_text_contents())
    assert list(seen) == lines


@pytest.mark.parametrize("lang", ["en"])
def test_every_role_has_a_picture(display, lang):
    assert display.locator("symbol").count() == 1 + len({role.id for role in ROLES})
    assert all(display.locator(f"#picture-{role.id}").count() for role in ROLES)
