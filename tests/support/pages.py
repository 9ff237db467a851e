"""The real program with its pages, and people at them in headless Chromium."""

import contextlib
import os
import re
import shutil
import sys

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import COMMAND, Terminal, free_port, wait_for

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-sync")
# The program as it runs when it has a voice, but printing its lines and spending no time on them.
AS_IF_VOICED = (
    *(sys.executable, "-c"),
    "from nightcall_voice.cli import _main, _play;"
    "_play._with_sound = lambda *_: _play.Parts(_play.Link(), speech=());"
    "_main.main()",
)
# Headless Chromium has no voice, so this one writes down what it would say.
RECORDED_SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en" }],
  speak: ({ text }) => spoken.push(text),
  cancel() {},
} });
"""

expect.set_options(timeout=40_000)


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


def inspect(page, name):
    """Set SCREENSHOTS to a folder to keep a picture of each screen."""
    results = Axe().run(page, options=WCAG)
    assert results.violations_count == 0, results.generate_report()
    assert page.locator("#seats b, #options b, #names b, #captions b, #facts b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    keep_picture(page, name)


def keep_picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", animations="disabled")


class Host:
    def __init__(self, browser, *flags, voiced=False, address=("--host", "127.0.0.1"), prefix=()):
        self.browser, self.port, self._seen, self._pages = browser, free_port(), 0, []
        table = ("--seed", 1, "--pace", 0.1, "--no-story", "--port", self.port, *address)
        self._arguments = (*(() if voiced else ("--text",)), "--plain", "--display", *table, *flags)
        self._command = (*prefix, *(AS_IF_VOICED if voiced else COMMAND))
        self.base, self.phones = f"http://127.0.0.1:{self.port}", {}
        self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for page in self._pages:
            page.context.close()
        self.terminal.__exit__()

    def _start(self):
        self.terminal, self._seen = Terminal(*self._arguments, command=self._command), 0
        found = wait_for(lambda: re.search(r"http://\S+/display#\w+", self.printed), "a link")
        self.link = found[0]

    def restart(self):
        """Killed, as by a flat battery, and resumed."""
        self.terminal.__exit__()
        self._start()
        self.answer("carry on with it", "yes")

    @property
    def printed(self):
        return self.terminal.raw.decode(errors="replace")

    def until(self, pattern):
        """Waits for words that have come since the last wait."""
        found = wait_for(
            lambda: re.compile(pattern).search(self.printed, self._seen),
            lambda: f"{pattern!r} after: {self.printed[self._seen - 300 :]}",
        )
        self._seen = found.end()
        return found

    def say(self, line):
        self.terminal.type(f"{line}\n")

    def answer(self, pattern, line):
        self.until(pattern)
        self.say(line)

    @property
    def code(self):
        spoken = wait_for(lambda: re.findall(r"code is (\d \d \d \d)", self.printed), "a code")
        return spoken[-1].replace(" ", "")

    def open(self, address, width=360, height=740):
        page = self.browser.new_context(viewport={"width": width, "height": height}).new_page()
        page.on("pageerror", lambda error: print(error.stack))
        page.add_init_script(RECORDED_SPEECH)
        page.goto(address)
        self._pages.append(page)
        return page

    def display(self):
        return self.open(self.link, 1920, 1080)

    def scan(self):
        return self.open(f"{self.base}/#{self.code}")

    def join(self, name, page=None, *, typed=False):
        page = self.phones[name] = page or self.scan()
        if typed:
            page.get_by_label("Your name").fill(name)
            page.get_by_role("button", name="Take a seat").click()
        else:
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("#you")).to_have_text(name)
        return page

    def deal(self, names, start="start mafia"):
        """Everyone joins by typing a name. It gives back who holds each role."""
        for name in names:
            self.join(name, typed=True)
        self.say(start)
        self.until("Phones, ")
        return self.roles()

    def roles(self):
        holders = {}
        for name, page in self.phones.items():
            holders.setdefault(show_card(page).locator("#role").text_content(), []).append(name)
        return holders

    def everyone_chooses(self, choices=None, but=()):
        for name, page in self.phones.items():
            if name not in but:
                choose(page, (choices or {}).get(name, "nobody"))

    def vote_out(self, name):
        self.answer("[Tt]alk", f"we voted {name} out")
        self.answer("Is that right", "yes")


def show_card(page):
    expect(page.locator("#secret")).to_be_visible()
    if not page.locator("#face").is_visible():
        page.get_by_role("button", name="Show my card").click()
    return page


def choose(page, choice):
    expect(page.locator("#prompt:visible, #choice:visible")).to_be_visible()
    show_card(page).get_by_label(choice, exact=True).check()
    page.get_by_role("button", name="Confirm").click()
