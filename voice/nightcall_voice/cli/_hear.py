"""`nightcall hear`."""

import json
from pathlib import Path

from nightcall_models._speech import ModelError
from nightcall_voice.cli._provision import choose_recognisers
from nightcall_voice.hosting._errors import CommandError, UsageError, warn
from nightcall_voice.listening._assembly import load_ears
from nightcall_voice.listening._ears import Heard
from nightcall_voice.listening._recordings import RecordingError, listen_through, read_recording
from nightcall_voice.storage._mistakes import suggestion
from nightcall_voice.storage._settings import Settings
from nightcall_voice.understanding._intent import ANSWERS, MOST_PLAYERS, Expectation
from nightcall_voice.understanding._text import printable


def hear_files(settings: Settings, files: list[Path], expect: str) -> None:
    names = settings.players
    kind = expect.lower() or ("discussion" if names else "lobby")
    if kind not in ANSWERS:
        raise UsageError(f'--expect can\'t be "{expect[:40]}". {suggestion(kind, ANSWERS)}')
    if kind in ("vote", "report", "handshake") and not names:
        raise UsageError(f"--expect {kind} needs --players.")
    expectation = Expectation(kind, ANSWERS[kind], names, len(names or range(MOST_PLAYERS)) + 1)
    readable = [path for path in files if _is_readable(path)]
    try:
        new_ears = load_ears(choose_recognisers(settings, warn), warn) if readable else None
    except ModelError as error:
        raise CommandError(f"Speech can't be recognised, because {error}.") from None
    failed = len(readable) < len(files)
    for path in readable:
        assert new_ears is not None
        ears = new_ears()
        ears.expect(expectation)
        try:
            for heard in listen_through(ears, read_recording(path)):
                _print(path, heard, names, settings.json)
            if not ears.has_heard_speech:
                warn(f"{path} holds no speech that can be made out.")
        except RecordingError as error:
            warn(f"{error}.")
            failed = True
    if failed:
        raise UsageError


def _is_readable(path: Path) -> bool:
    try:
        next(read_recording(path))
    except RecordingError as error:
        warn(f"{error}.")
        return False
    return True


def _print(path: Path, heard: Heard, names: tuple[str, ...], as_json: bool) -> None:
    intent = heard.intent
    if intent is None or intent.name in ("unknown", "unknown-name", "wake"):
        return
    player = intent.text or None if intent.seat is None else names[intent.seat]
    found = {"intent": intent.name, "player": player, "number": intent.number}
    extra = {key: value for key in ("game", "role") if (value := getattr(intent, key))}
    if intent.wishes.names:
        extra["players"] = intent.wishes.names
    if intent.other is not None:
        extra["other"] = names[intent.other]
    if as_json:
        line = {"file": str(path), "t": round(heard.ended, 2), **found, "sure": intent.sure}
        print(json.dumps(line | extra), flush=True)
    else:
        meaning = " ".join(str(value) for value in (found | extra).values() if value is not None)
        doubt = "" if intent.sure else " (it would ask first)"
        print(printable(f"{path} {heard.ended:.1f} s: {meaning}{doubt}"), flush=True)
