"""Exits with the reason if Nightcall's libraries have no wheels for this machine or this Python.

With the argument `system`, any Python will do. It has to run on old ones.
"""

import platform
import sys

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS, OLDEST_GLIBC = "14.0", "2.28"


def _numbers(version: str) -> "list[int]":
    return [int(part) for part in version.split(".")]


def system_fault() -> str:
    system, machine = platform.system(), platform.machine().lower()
    if system == "Darwin":
        if machine != "arm64":
            return "a Mac needs Apple silicon, and a Python that is built for it"
        if _numbers(platform.mac_ver()[0] + ".0") < _numbers(OLDEST_MACOS):
            return f"macOS {OLDEST_MACOS} or later is needed"
    elif system == "Windows":
        if "AMD64" not in sys.version:
            return "Windows needs a Python that is built for 64-bit Intel or AMD"
    elif system != "Linux" or machine not in ("x86_64", "aarch64") or sys.maxsize < 2**32:
        return "64-bit Linux, macOS or Windows is needed"
    elif _numbers(platform.libc_ver()[1] or "0") < _numbers(OLDEST_GLIBC):
        return f"Linux needs glibc {OLDEST_GLIBC} or later"
    return ""


def python_fault() -> str:
    version = ".".join(platform.python_version_tuple()[:2])
    wanted = f"Python {PYTHONS[0]} to {PYTHONS[-1]} is needed, and this is {version}"
    return "" if version in PYTHONS else wanted


if __name__ == "__main__":
    fault = system_fault() or ("" if sys.argv[1:] == ["system"] else python_fault())
    sys.exit(f"nightcall: It can't be installed here: {fault}." if fault else 0)
