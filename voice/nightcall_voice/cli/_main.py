"""The `nightcall` process: from arguments to an exit code."""

import io
import os
import signal
import sys

import typer

from nightcall_voice.cli import _flags as flag
from nightcall_voice.cli._commands import app
from nightcall_voice.hosting._errors import CommandError, UsageError, warn

_INTERRUPTED = 130
# Those that don't end a process, can't be caught, or mean that it can't go on.
_SIGNALS_LEFT_ALONE = (
    *("CHLD", "CONT", "INFO", "PIPE", "URG", "WINCH", "XFSZ", "TSTP", "TTIN", "TTOU"),
    *("KILL", "STOP", "BUS", "FPE", "ILL", "SEGV"),
)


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


def _dispatch(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"nightcall {version('nightcall')}")
        return 0
    return app(_with_command_first(arguments), "nightcall", standalone_mode=False) or 0


def _run(arguments: list[str]) -> int:
    try:
        try:
            return _dispatch(arguments)
        finally:
            print(end="", flush=True)
    except typer.TyperException as error:
        warn(" ".join(error.format_message().split()))
        return UsageError.exit_code
    except CommandError as error:
        if str(error):
            warn(str(error))
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        if isinstance(error, BrokenPipeError):
            return 0
        warn(f"{error.filename or 'Input or output'} failed: {error.strerror or error}.")
        return CommandError.exit_code


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only get in the recogniser's way
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    left_alone = {getattr(signal, f"SIG{name}", None) for name in _SIGNALS_LEFT_ALONE}
    for number in signal.valid_signals() - left_alone:  # leave as on Ctrl-C, with the screen wiped
        signal.signal(number, signal.default_int_handler)
    sys.exit(_run(sys.argv[1:]))
