"""What real players do to the pages: wrong taps, reloads, restarts and changes of mind."""

from playwright.sync_api import expect

from tests.support.namespaces import run_isolated
from tests.support.pages import Host, choose, show_card

NAMES = ("Ana", "Bob", "Carla", "Dev", "Minjun")
PHONES = ("--secrets", "phones")


def test_seats_cards_and_results_outlast_a_restart(browser):
    with Host(browser, *PHONES, "--deck", "mafia=1,police=1,citizen=3") as host:
        roles, phones = host.deal(NAMES), host.phones
        (mafia,), (police,), (first, second, third) = map(roles.get, ("mafia", "police", "citizen"))
        choose(phones[police], mafia)
        expect(phones[police].locator("#facts")).to_contain_text(f"You chose {mafia}.")
        expect(phones[police].locator("#facts")).not_to_contain_text("is mafia")
        choose(phones[police], first)
        expect(phones[police].locator("#facts")).to_contain_text(f"You chose {first}.")
        host.everyone_chooses(but=[police])
        host.vote_out(first)
        host.until("Phones, make")
        expect(show_card(phones[police]).locator("#facts")).to_contain_text(
            f"{first} is a citizen."
        )

        host.restart()
        host.until("Phones, make")
        assert "code is" not in host.printed
        host.everyone_chooses({police: second}, but=[first])
        host.until("[Tt]alk")
        learnt = f"You are a police officer.{first} is a citizen.{second} is a citizen."
        expect(show_card(phones[police]).locator("#facts")).to_contain_text(learnt)

        host.say(f"moderator, {mafia} needs a new phone")
        host.answer("Is that right", "yes")
        phones[third].get_by_role("button", name="That's not me").click()
        host.until(f"wasn't {third}")
        phones[third].goto(f"{host.base}/#{host.code}")
        phones[third].get_by_role("button", name=mafia).click()
        expect(phones[third].locator("#claim")).to_contain_text("Your number is")
        assert "You are" not in phones[third].locator("#secret").inner_html()
        host.answer(f"{mafia}, does your phone show", "no")
        for name, page in ((third, phones[third]), (mafia, host.scan())):
            page.get_by_role("button", name=name).click()
            host.answer(f"{name}, does your phone show", "yes")
            expect(page.locator("#you")).to_have_text(name)
        expect(show_card(page).locator("#role")).to_have_text("mafia")

        phones[first].get_by_role("button", name="That's not me").click()
        host.until(f"wasn't {first}")
        ghost = host.scan()
        ghost.get_by_role("button", name=first).click()
        host.answer(f"{first}, does your phone show", "yes")
        host.answer(f"{first} has joined", f"we voted {mafia} out")
        host.answer("Is that right", "yes")
        expect(ghost.locator("#phase")).to_have_text("The town wins!")


def test_a_hidden_card_stays_hidden_and_silent(browser):
    flags = ("--deck", "mafia=2,citizen=3", "--rule", "first_night_kill=true")
    with Host(browser, *PHONES, *flags) as host:
        first, second = host.deal(NAMES)["mafia"]
        page = host.phones[first]
        expect(page.locator("#choice")).to_be_visible()
        page.get_by_role("button", name="Speak to me").click()
        page.get_by_role("button", name="Yes, only").click()
        assert "You are mafia" in page.evaluate("spoken.at(-1)")
        page.get_by_label("read my card").check()
        expect(page.locator("#news")).to_contain_text("You are mafia")
        page.get_by_role("button", name="Hide my card").click()
        assert (
            "mafia"
            not in page.locator("#news, #secret").all_text_contents()[0]
            + page.locator("#secret").inner_html()
        )

        choose(host.phones[second], first)
        expect(host.phones[second].locator("#facts")).to_contain_text("You chose")
        expect(page.locator("#face")).to_be_hidden()
        expect(page.locator("#news")).to_be_empty()
        expect(show_card(page).locator("#facts")).to_contain_text(f"{second} chose {first}.")
        page.reload()
        expect(page.locator("#cover")).to_have_text("Show my card")
        host.everyone_chooses()
        host.answer("[Tt]alk", "we voted nobody out")
        host.answer("Is that right", "yes")
        expect(page.locator("#prompt")).to_be_visible()
        expect(page.locator("#face")).to_be_hidden()


def test_wrong_names_stale_links_and_a_second_group(browser):
    with Host(browser, *PHONES, "--players", "Ana,Bob,Carla,Dev") as host:
        stale = host.open(f"{host.base}/#0000")
        expect(stale.get_by_role("alert")).to_contain_text("That link is from an earlier game.")
        stale.goto(f"{host.base}/#{host.code}")
        bobs = host.join("Ana")
        expect(stale.locator("#names button")).to_have_text(["Bob", "Carla", "Dev"])
        bobs.get_by_role("button", name="That's not me").click()
        host.until("wasn't Ana")
        host.join("Ana", bobs)
        host.say("moderator, Ana needs a new phone")
        host.join("Bob", bobs)
        host.join("Ana", stale)
        for name in ("Carla", "Dev"):
            host.join(name)
        bobs.get_by_role("button", name="one seat on").click()
        expect(bobs.locator(".name")).to_have_text(["Ana", "Carla", "Bob", "Dev"])

        host.say("start mafia")
        host.answer("own player's name", "yes")
        host.answer("Phones, make", "moderator, stop the game")
        host.answer("for good", "yes")
        host.answer("play again", "Dev will sit this one out")
        host.answer("Dev sits out", "Dev wants to join")
        host.answer("Welcome, Dev", "play again")
        expect(host.phones["Dev"].locator("#prompt")).to_be_visible()

        host.answer("Phones, make", "moderator, stop the game")
        host.answer("for good", "yes")
        host.answer("play again", "new players")
        host.answer("new names", "start mafia with four")
        for seat, name in (("one", "Ana"), ("two", "Bob"), ("three", "Oscar"), ("four", "Priya")):
            host.answer(f"Player {seat}", f"My name is {name}")
        host.until("Ana, Bob, Oscar, and Priya: on your phone")
        for name, page in zip(
            ("Ana", "Bob", "Oscar", "Priya"), list(host.phones.values()), strict=True
        ):
            host.join(name, page)
        host.answer("own player's name", "yes")
        expect(host.phones["Priya"].locator("#prompt")).to_be_visible()


def test_with_no_voice_the_display_is_public_only(browser):
    with Host(browser, "--screen", "shared", "--rule", "ballot=secret") as host:
        display, sent = host.open("about:blank", 1280, 720), []
        display.on("websocket", lambda socket: socket.on("framereceived", sent.append))
        display.goto(host.link)
        host.deal(NAMES[:4])
        host.everyone_chooses()
        host.answer("[Tt]alk", "moderator, remind Bob of his role")
        host.until("your role is on your phone")
        host.restart()
        host.answer("[Tt]alk", "moderator, vote now")
        expect(display.locator("#asked")).to_have_text("Choose on your phone")
        assert len(sent) > 5
        assert not [frame for frame in sent if "You are" in frame or "sentences" in frame]


def test_over_plain_http_from_another_network_namespace():
    run_isolated("tests.web.over_a_network")
