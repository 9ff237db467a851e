"""Run in a network namespace of its own. The host gets another, at the far end of a cable."""

import os
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.support.pages import Host, chromium, show_card
from tests.support.processes import wait_for

HOST, PHONE = "192.168.77.1", "192.168.77.2"
LEAVES_THE_PAGE = """
for (const hidden of [true, false]) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
"""


def lay_the_cable(far_end):
    """It gives back the command prefix that runs a program there."""
    own = Path("/proc/self/ns/net").readlink()
    wait_for(lambda: Path(f"/proc/{far_end}/ns/net").readlink() != own, "a namespace")
    there = ("nsenter", "--target", str(far_end), "--net")
    for prefix, line in (
        ((), f"link add wlan0 type veth peer name wlan1 netns {far_end}"),
        ((), f"address add {PHONE}/24 dev wlan0"),
        (there, f"address add {HOST}/24 dev wlan1"),
        *(
            (prefix, f"link set {link} up")
            for prefix, link in (((), "wlan0"), (there, "wlan1"), ((), "lo"), (there, "lo"))
        ),
    ):
        subprocess.run([*prefix, "ip", *line.split()], check=True)
    return there


def play(browser, there):
    with Host(browser, "--secrets", "phones", "--bots", 3, address=(), prefix=there) as host:
        host.base = f"http://{HOST}:{host.port}"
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
        display = host.open(host.link.replace("127.0.0.1", HOST))
        expect(display.locator("#connection")).to_contain_text("only on the host")


if __name__ == "__main__":
    with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as far:
        os.environ.update(no_proxy="*")
        with chromium() as launched:
            play(launched, lay_the_cable(far.pid))
