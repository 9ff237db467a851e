"""Asks the local network, by mDNS, which ESPHome devices it has."""

import time

from zeroconf import IPVersion, ServiceBrowser, Zeroconf

_SERVICE = "_esphomelib._tcp.local."
_ASK_SECONDS = 3.0


def find_speakers() -> dict[str, str]:
    """Each one's name, by its address. Lamps answer too, so likely speakers come first."""
    names: set[str] = set()
    with Zeroconf() as network:
        ServiceBrowser(network, _SERVICE, handlers=[lambda name, **_: names.add(name)])
        time.sleep(_ASK_SECONDS)
        answers = [network.get_service_info(_SERVICE, name, 1000) for name in sorted(names)]
    services = sorted(
        filter(None, answers),
        key=lambda one: b"voice" not in (one.name.encode() + one.text).lower(),
    )
    return {
        f"esphome://{address}:{service.port}": service.get_name()
        for service in services
        for address in service.parsed_addresses(IPVersion.V4Only)[:1]
    }
