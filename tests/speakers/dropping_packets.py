"""Run in a network namespace of its own. The satellite is at the far end of a cable."""

import subprocess
import sys
from contextlib import closing

from nightcall_voice.runtime._device_link import WYOMING, DeviceLink
from tests.support.namespaces import FAR, NEAR, far_host, ip
from tests.support.processes import wait_for

PORT = "10700"
NEW_ADDRESS = "192.168.77.3"


def drop_and_return(there):
    with closing(DeviceLink(WYOMING, f"tcp://{FAR}:{PORT}")) as link:
        link.open()
        wait_for(link.wait, "sound")
        # The old address gets no packets from here on, so no reset tells the satellite either.
        ip(f"neighbour replace {NEAR} lladdr 02:00:00:00:00:01 dev wlan1", there)
        ip(f"address del {NEAR}/24 dev wlan0")
        wait_for(lambda: not link.wait() and link.fault, "the drop")
        ip(f"address add {NEW_ADDRESS}/24 dev wlan0")
        wait_for(lambda: link.wait() and not link.fault, "a new connection", 45)


if __name__ == "__main__":
    with far_host() as there:
        command = (*there, sys.executable, "-m", "tests.speakers.wyoming_stand_in", FAR, PORT)
        with subprocess.Popen(command, stdout=subprocess.PIPE) as satellite:
            try:
                satellite.stdout.readline()
                drop_and_return(there)
            finally:
                satellite.kill()
