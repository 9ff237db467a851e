"""`nightcall play`, at a real table."""

import contextlib
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

from nightcall_voice.audio._link import Link
from nightcall_voice.cli._configuration import moderator_options
from nightcall_voice.cli._equipment import equip, open_room
from nightcall_voice.cli._errors import warn
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.frontends._plain import Plain
from nightcall_voice.frontends.terminal._keyboard import Keys, Lines
from nightcall_voice.frontends.terminal._screen import Screen
from nightcall_voice.runtime._loop import Runtime
from nightcall_voice.runtime._view import View
from nightcall_voice.storage._folders import games_folder
from nightcall_voice.storage._journal import Journal
from nightcall_voice.storage._settings import Settings


class Notices:
    """What goes wrong before there is a view is printed, and then shown again on the board."""

    def __init__(self) -> None:
        self._early: list[str] = []
        self._view: View | None = None

    def __call__(self, text: str) -> None:
        if self._view:
            self._view.notice(text)
        else:
            warn(text)
            self._early.append(text)

    def send_to(self, view: View) -> None:
        self._view = view
        for text in self._early if isinstance(view, Screen) else ():
            view.notice(text)


def play_live(settings: Settings) -> None:
    notices, typed = Notices(), bool(sys.stdin and sys.stdin.isatty())
    on_terminal = sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    full_screen = on_terminal and not settings.plain
    options = moderator_options(settings, has_screen=full_screen, warn=notices)
    with ExitStack() as stack:
        room = Link() if settings.text else open_room(settings, stack, notices)
        parts = equip(settings, room, stack, notices)
        if not settings.screen and not parts.speech:  # with no voice, shut eyes can't be woken
            options = replace(options, screen_passed=True)
        journal = stack.enter_context(closing(Journal(games_folder(), notices)))
        moderator = Moderator(options, journal.find_unfinished())
        keyboard = Keys() if full_screen and typed else Lines()
        narrated = settings.plain and parts.speech is not None
        view = (
            Screen(moderator.pack, keyboard) if full_screen else Plain(keyboard, narrated=narrated)
        )
        stack.callback(_farewell, journal)
        stack.enter_context(_machine_kept_awake() if full_screen else contextlib.nullcontext())
        stack.enter_context(view.opened())
        notices.send_to(view)
        runtime = Runtime(moderator, parts, [view], journal.write)
        runtime.run(until=lambda: keyboard.ended and (typed or parts.hearing is None))


def _farewell(journal: Journal) -> None:
    if not journal.is_open:
        return
    with contextlib.suppress(OSError):  # the terminal may be what went away
        saved = "The game is saved. Start Nightcall again to carry on."
        warn("The game could not be saved." if journal.failing else saved)


@contextlib.contextmanager
def _machine_kept_awake() -> Iterator[None]:
    import logging

    from wakepy import keep

    logging.getLogger("wakepy").addHandler(logging.NullHandler())
    with warnings.catch_warnings(action="ignore"), keep.presenting(on_fail="pass"):
        yield
