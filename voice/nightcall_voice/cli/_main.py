"""The `nightcall` process: from arguments to an exit code."""

import contextlib
import io
import os
import signal
import sys

import typer

from nightcall_voice.cli import _flags as flag
from nightcall_voice.cli._commands import app
from nightcall_voice.cli._errors import CommandError, UsageError, warn

_INTERRUPTED = 130


def _with_command_first(arguments: list[str]) -> list[str]:
    """`nightcall --text` plays, and `nightcall --lang en demo` is the demo."""
    commands = {
        *(str(c.callback and c.callback.__name__) for c in app.registered_commands),
        "models",
    }
    for at, word in enumerate(arguments):
        before = arguments[at - 1] if at else ""
        is_value = before.startswith("--") and "=" not in before and not flag.is_switch(before)
        if not word.startswith("-") and not is_value:
            return [*arguments[at:], *arguments[:at]] if word in commands else arguments
    return arguments if arguments[:1] in (["-h"], ["--help"]) else ["play", *arguments]


def _run(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"nightcall {version('nightcall')}")
        return 0
    try:
        return app(_with_command_first(arguments), "nightcall", standalone_mode=False) or 0
    except typer.TyperException as error:
        warn(" ".join(error.format_message().split()))
        return UsageError.exit_code
    except CommandError as error:
        if str(error):
            warn(str(error))
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        return 0


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only get in the recogniser's way
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):  # leave as on Ctrl-C, with the screen wiped
        with contextlib.suppress(AttributeError):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    sys.exit(_run(sys.argv[1:]))
