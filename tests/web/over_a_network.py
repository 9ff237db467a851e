"""Run in a network namespace of its own. The host gets another, at the far end of a cable."""

import os

from playwright.sync_api import expect

from tests.support.namespaces import FAR, far_host
from tests.support.pages import Host, chromium, show_card

LEAVES_THE_PAGE = """
for (const hidden of [true, false]) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
"""


def play(browser, there):
    with Host(browser, "--secrets", "phones", "--bots", 3, address=(), prefix=there) as host:
        host.base = f"http://{FAR}:{host.port}"
        (role,), page = host.deal(["Ana"]), host.phones["Ana"]
        assert page.evaluate("[isSecureContext, navigator.mediaDevices]") == [False, None]
        page.get_by_role("button", name="Speak to me").click()
        page.get_by_role("button", name="Yes, only").click()
        assert role in page.evaluate("spoken.at(-1)")
        page.evaluate(LEAVES_THE_PAGE + "spoken.length = 0")
        host.everyone_chooses()
        host.answer("[Tt]alk", "we voted nobody out")
        host.answer("Is that right", "yes")
        expect(page.locator("#prompt")).to_be_visible()
        expect(show_card(page).locator("#news")).to_have_text("You have a choice to make.")
        assert page.evaluate("spoken") == []
        display = host.open(host.link.replace("127.0.0.1", FAR))
        expect(display.locator("#connection")).to_contain_text("only on the host")


if __name__ == "__main__":
    os.environ.update(no_proxy="*")
    with far_host() as there, chromium() as launched:
        play(launched, there)
