"""`nightcall play --json`."""

import io
import json
import sys

from nightcall_voice.frontends._json_lines import read_line
from nightcall_voice.hosting._errors import UsageError, warn
from nightcall_voice.hosting._events import Heard, Turn
from nightcall_voice.hosting._session import session_for
from nightcall_voice.storage._settings import Settings


def play_json(settings: Settings) -> None:
    if settings.secrets == "phones" or settings.phone:
        raise UsageError("Phones can't be used with --json.")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with session_for(settings, warn) as session:
        _print(session.start())
        while sys.stdin and (line := read_line(sys.stdin)) is not None:
            _print(session.hear(line))


def _print(turn: Turn) -> None:
    for event in turn.events:
        fields = {"type": event.type, **vars(event)}
        if isinstance(event, Heard):
            fields = {key: value for key, value in fields.items() if value is not None}
        print(json.dumps(fields, ensure_ascii=False), flush=True)
