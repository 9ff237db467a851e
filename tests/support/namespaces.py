"""Two hosts on one machine: network namespaces of the test's own, joined by a virtual cable."""

import contextlib
import subprocess
import sys
from pathlib import Path

from tests.support.processes import wait_for

FAR, NEAR = "192.168.77.1", "192.168.77.2"


def run_isolated(module, *arguments):
    """Runs that module as the near host, with no other network."""
    command = ("unshare", "--net", "--map-root-user", sys.executable, "-m", module, *arguments)
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stdout + done.stderr


def ip(line, prefix=()):
    subprocess.run([*prefix, "ip", *line.split()], check=True)


@contextlib.contextmanager
def far_host():
    """For a module under `run_isolated`. It gives the prefix that runs a command over there."""
    with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as far:
        own = Path("/proc/self/ns/net").readlink()
        wait_for(lambda: Path(f"/proc/{far.pid}/ns/net").readlink() != own, "a namespace")
        there = ("nsenter", "--target", str(far.pid), "--net")
        ip(f"link add wlan0 type veth peer name wlan1 netns {far.pid}")
        for prefix, link, address in (((), "wlan0", NEAR), (there, "wlan1", FAR)):
            ip(f"address add {address}/24 dev {link}", prefix)
            ip(f"link set {link} up", prefix)
            ip("link set lo up", prefix)
        yield there
