"""Headless Chromium plays whole games, on phones and the display."""

import re

from playwright.sync_api import expect

from tests.support.pages import Host, choose, inspect, show_card

MARKUP = "<b>Al</b>"
NAMES = (MARKUP, "Bob", "Carla", "Minjun", "Priya")
KEYBOARD_ONLY = "Carla"
TABLE = ("--players", ",".join(NAMES), "--deck", "mafia=1,police=1,citizen=3")


def tab_to(page, selector):
    for _ in range(20):
        if page.evaluate("s => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard can't reach {selector}")


def has_focus(page):
    return page.evaluate(
        "document.activeElement.getClientRects().length && !document.activeElement.matches('body')"
    )


def join_by_keyboard(host):
    page = host.phones[KEYBOARD_ONLY] = host.open(host.base)
    expect(page.locator("#code")).to_be_visible()
    tab_to(page, "#code")
    page.keyboard.type("0\n")
    expect(page.get_by_role("alert")).to_have_text("That isn't the code.")
    inspect(page, "phone-join")
    page.keyboard.press("Backspace")
    page.keyboard.type(f"{host.code}\n")
    expect(page.locator("#pick-heading")).to_be_focused()
    inspect(page, "phone-pick")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#you")).to_have_text(KEYBOARD_ONLY)
    assert has_focus(page)


def choose_as(host, name, choice):
    page = host.phones[name]
    if name != KEYBOARD_ONLY:
        return choose(page, choice)
    expect(page.locator("#prompt:visible, #choice:visible")).to_be_visible()
    if not page.locator("#face").is_visible():
        tab_to(page, "#cover")
        page.keyboard.press("Enter")
    tab_to(page, "[type=radio]")
    page.keyboard.press("Space")
    while not page.get_by_label(choice).is_checked():
        page.keyboard.press("ArrowDown")
    tab_to(page, "#choice button")
    return page.keyboard.press("Enter")


def test_a_whole_game_on_phones(browser):
    with Host(browser, *TABLE, "--secrets", "phones", "--rule", "ballot=secret") as host:
        display, phones = host.display(), host.phones
        expect(display.get_by_alt_text("A code for phones")).to_be_visible()
        expect(display.locator("#games")).to_contain_text("Start classic werewolf")
        for name in NAMES:
            join_by_keyboard(host) if name == KEYBOARD_ONLY else host.join(name)
        expect(display.locator("#seats")).not_to_contain_text("no phone")
        inspect(display, "display-lobby")
        host.say("start mafia")
        host.answer("own player's name", "yes")

        for page in phones.values():
            expect(page.locator("#news")).to_have_text("You have a choice to make.")
        roles = host.roles()
        (mafia,), (police,) = roles["mafia"], roles["police"]
        inspect(phones[police], "phone-night")
        inspect(display, "display-night")
        phones["Bob"].reload()
        assert host.roles() == roles
        expect(phones[police].get_by_label("read my card")).to_be_hidden()
        phones[police].get_by_role("button", name="Speak to me").click()
        inspect(phones[police], "phone-headphones")
        phones[police].get_by_role("button", name="Yes, only").click()
        phones[police].get_by_label("read my card").check()
        for name in NAMES:
            choose_as(host, name, mafia)

        expect(display.locator("#clock")).to_contain_text(":")
        expect(phones[police].locator("#face")).to_be_hidden()
        assert has_focus(phones[KEYBOARD_ONLY])
        expect(show_card(phones[police]).locator("#news")).to_contain_text(f"{mafia} is mafia.")
        expect(show_card(phones[mafia]).locator("#news")).to_have_text("Your card has changed.")
        host.say(f"I nominate {mafia}")
        expect(display.locator(".seat.nominated")).to_contain_text(mafia)
        inspect(display, "display-day")
        inspect(phones[police], "phone-day")
        host.say("moderator, vote now")
        host.answer("twenty seconds", "moderator, next")
        host.until("cast your vote")
        choose(phones[mafia], police)
        expect(phones[mafia].locator("#facts")).to_contain_text(f"You chose {police}.")
        for name in (mafia, *(name for name in NAMES if name != mafia)):
            choose_as(host, name, "nobody" if name == mafia else mafia)

        expect(display.locator("#phase[aria-live]")).to_have_text("The town wins!")
        expect(display.locator("#timeline")).to_contain_text(f"{police} inspected {mafia}.")
        expect(display.locator(".seat.won", has_text=police)).to_contain_text("police")
        expect(display.locator(".seat .picture")).to_have_count(5)
        assert f"{police} has one" not in host.printed
        inspect(display, "display-recap")
        inspect(phones["Bob"], "phone-recap")
        assert "You are" not in host.printed

        happenings = phones[KEYBOARD_ONLY].locator("#happenings")
        told = (
            "in seat 3",
            f"Nominated: {mafia}",
            f"Votes for {mafia}: 4",
            f"{mafia} is out",
            "wins!",
        )
        expect(happenings).to_have_text(re.compile(".*".join(map(re.escape, told))))
        expect(happenings).to_have_attribute("aria-live", "off")
        phones[KEYBOARD_ONLY].get_by_label("announce these").check()
        expect(happenings).to_have_attribute("aria-live", "polite")


def test_the_display_as_the_private_screen_through_a_restart_to_its_live_tally(browser):
    with Host(browser, *TABLE, voiced=True) as host:
        display = host.display()
        host.answer("Welcome", "start mafia")
        host.answer("use the screen", "no")
        expect(display.locator("#menu li")).to_have_count(6)
        inspect(display, "display-card")
        assert display.locator("[aria-live] #card, [role=log] #card").count() == 0
        host.say("moderator, pause")
        expect(display.locator("#card")).to_be_hidden()
        assert "You are" not in display.content()

        host.restart()
        expect(display.locator("#menu li")).to_have_count(6)
        stranger = host.open(f"{host.base}/display#an-old-key", 1280, 720)
        expect(stranger.locator("#connection")).to_contain_text("open the link")
        expect(stranger.locator("#card")).to_be_hidden()
        stranger.goto(host.link)
        expect(stranger.locator("#card")).to_be_visible()

        for name in NAMES:
            expect(display.locator("#asked")).to_have_text(f"{name}: Say a number")
            host.say("1")
        host.answer("To accuse someone", "moderator, vote now")
        for voter, choice in ((MARKUP, "Minjun"), ("Bob", "Minjun"), ("Carla", "Bob")):
            expect(display.locator(".seat.turn")).to_contain_text(voter)
            host.say(choice)
        expect(display.locator(".votes")).to_have_text(["Votes: 1", "Votes: 2"])
        expect(display.locator("#heard")).to_have_text("Heard: Bob")
        inspect(display, "display-vote")
        host.say("banana")
        expect(display.locator("#heard")).to_have_text("Not understood: banana")
