"""`nightcall play --json`."""

import contextlib
import io
import sys
from dataclasses import replace

from nightcall_voice.cli._configuration import moderator_options
from nightcall_voice.cli._errors import UsageError, warn
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.frontends._json_lines import JsonGame, serve
from nightcall_voice.storage._folders import games_folder
from nightcall_voice.storage._journal import Journal
from nightcall_voice.storage._settings import Settings


def play_json(settings: Settings) -> None:
    if settings.secrets == "phones" or settings.phone:
        raise UsageError("Phones can't be used with --json.")
    options = moderator_options(settings, has_screen=True, warn=warn)
    options = replace(options, has_earpiece=True, pairs_earpiece=False)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with contextlib.closing(Journal(games_folder(), warn)) as journal:
        game = JsonGame(Moderator(options, journal.find_unfinished()), journal.write)
        serve(game, sys.stdin or io.StringIO(), sys.stdout)
