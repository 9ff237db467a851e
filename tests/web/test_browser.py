"""Headless Chromium plays a whole game, on five phones and the display."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import Terminal, wait_for

MARKUP = "<b>Al</b>"
NAMES = (MARKUP, "Bob", "Carla", "Minjun", "Priya")
KEYBOARD_ONLY = "Carla"
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-sync")

expect.set_options(timeout=60_000)


@pytest.fixture
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


def inspect(page, name):
    """Set SCREENSHOTS to a folder to keep a picture of each screen."""
    results = Axe().run(page, options=WCAG)
    assert results.violations_count == 0, results.generate_report()
    assert page.locator("#seats b, #options b, #names b, #captions b, #facts b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", animations="disabled")


def tab_to(page, selector):
    for _ in range(20):
        if page.evaluate("s => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard can't reach {selector}")


def join(browser, base, code, name):
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    if name != KEYBOARD_ONLY:
        page.goto(f"{base}/#{code}")  # as the square gives it
        page.get_by_role("button", name=name).click()
    else:
        page.goto(base)
        expect(page.locator("#code")).to_be_visible()
        tab_to(page, "#code")
        page.keyboard.type("0\n")
        expect(page.get_by_role("alert")).to_have_text("That isn't the code.")
        inspect(page, "phone-join")
        page.keyboard.press("Backspace")
        page.keyboard.type(f"{code}\n")
        expect(page.locator("#pick-heading")).to_be_focused()
        inspect(page, "phone-pick")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.locator("#you")).to_have_text(name)
    return page


def choose(page, name, choice):
    expect(page.locator("#choice")).to_be_visible()
    if name != KEYBOARD_ONLY:
        page.get_by_label(choice).check()
        page.get_by_role("button", name="Confirm").click()
    else:
        tab_to(page, "[type=radio]")
        page.keyboard.press("Space")
        while not page.get_by_label(choice).is_checked():
            page.keyboard.press("ArrowDown")
        tab_to(page, "#choice button")
        page.keyboard.press("Enter")


def start(*flags):
    table = (
        "--players",
        ",".join(NAMES),
        "--seed",
        1,
        "--pace",
        0.4,
        "--deck",
        "mafia=1,police=1,citizen=3",
    )
    return Terminal(
        "--text", "--plain", "--display", "--host", "127.0.0.1", "--port", 0, *table, *flags
    )


def open_display(browser, terminal):
    address = wait_for(
        lambda: re.search(rb"(http://[\d.:]+)/display#\S+", terminal.raw), "an address"
    )
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    page.goto(address[0].decode())
    expect(page.get_by_role("log")).to_contain_text("Welcome")
    return page, address[1].decode()


def test_a_whole_game_on_phones(browser):
    with start("--secrets", "phones", "--rule", "ballot=secret") as terminal:
        display, base = open_display(browser, terminal)
        inspect(display, "display-lobby")
        terminal.type("start mafia\n")
        expect(display.get_by_alt_text("A code for phones")).to_be_visible()
        inspect(display, "display-invite")
        code = display.locator("#code").inner_text()
        phones = {name: join(browser, base, code, name) for name in NAMES}

        for page in phones.values():
            expect(page.locator("#news")).to_have_text("You have a choice to make.")
        roles = {name: page.locator("#role").text_content() for name, page in phones.items()}
        mafia, police = (next(n for n in NAMES if roles[n] == role) for role in ("mafia", "police"))
        inspect(phones[police], "phone-night")
        inspect(display, "display-night")
        phones["Bob"].reload()
        expect(phones["Bob"].locator("#role")).to_have_text(roles["Bob"])
        phones[police].get_by_role("button", name="Speak to me").click()
        inspect(phones[police], "phone-headphones")
        phones[police].get_by_role("button", name="Yes, only").click()
        phones[police].get_by_label("screen reader").check()
        for name, page in phones.items():
            choose(page, name, mafia)
        expect(phones[police].locator("#news")).to_contain_text(f"{mafia} is mafia.")
        expect(phones[mafia].locator("#news")).to_have_text("Your card has changed.")

        expect(display.locator("#clock")).to_contain_text(":")
        terminal.type(f"I nominate {mafia}\n")
        expect(display.locator(".seat.nominated")).to_contain_text(mafia)
        expect(phones[police].locator("#face")).to_be_hidden()
        inspect(display, "display-day")
        inspect(phones[police], "phone-day")
        for prompt, line in (
            ("stands accused|is nominated", ""),
            ("Anyone else", "no"),
            ("twenty seconds", ""),
        ):
            expect(display.get_by_role("log")).to_contain_text(re.compile(prompt))
            terminal.type(f"{line}\n")
        for name, page in phones.items():
            choose(page, name, "nobody" if name == mafia else mafia)

        expect(display.locator("#timeline")).to_contain_text(f"{police} inspected {mafia}.")
        expect(display.locator("#timeline")).to_contain_text("The town wins!")
        expect(display.locator("#phase[aria-live]")).to_have_text("game over")
        expect(display.locator(".seat", has_text=police)).to_contain_text("police")
        inspect(display, "display-recap")
        inspect(phones["Bob"], "phone-recap")
        assert b"You are" not in terminal.raw


def test_the_display_as_the_private_screen_and_its_live_tally(browser):
    with start() as terminal:
        display, _ = open_display(browser, terminal)

        def answer(prompt, line):
            expect(display.locator("#captions p").last).to_contain_text(re.compile(prompt))
            terminal.type(f"{line}\n")

        for prompt, line in (("Welcome", "start mafia"), ("anyone", "no"), ("Say no", "yes")):
            answer(prompt, line)
        expect(display.locator("#menu li")).to_have_count(6)
        inspect(display, "display-card")
        assert display.locator("[aria-live] #card, [role=log] #card").count() == 0
        answer("open your eyes", "moderator, pause")
        expect(display.locator("#card")).to_be_hidden()
        assert "You are" not in display.content()
        answer("Paused", "moderator, resume")
        for _ in NAMES:
            expect(display.locator("#menu li")).to_have_count(6)
            terminal.type("1\n")
            expect(display.locator("#menu li")).to_have_count(0)
        answer("To accuse someone", "I nominate Minjun")
        answer("Minjun", "")
        answer("Anyone else", "no")
        answer("When you've finished", "")
        for voter, choice in ((MARKUP, "Minjun"), ("Bob", "Minjun"), ("Carla", "Bob")):
            answer(f"{voter}\\?$", choice)
        expect(display.locator(".votes")).to_have_text(["Votes: 1", "Votes: 2"])
        inspect(display, "display-vote")
