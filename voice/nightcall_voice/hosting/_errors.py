"""How a command stops with one clear line."""

import contextlib
import sys


class CommandError(Exception):
    exit_code = 1


class UsageError(CommandError):
    exit_code = 2


def warn(message: str) -> None:
    line = "".join(character if character.isprintable() else " " for character in message)
    with contextlib.suppress(OSError):  # there is nowhere left to say so
        print(f"nightcall: {line}", file=sys.stderr, flush=True)
