"""`nightcall play`, at a real table."""

import contextlib
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

from nightcall_voice.audio._link import Link
from nightcall_voice.cli._equipment import add_earpiece, equip, open_room, start_earpiece
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.frontends._plain import Plain
from nightcall_voice.frontends.terminal._keyboard import Keys, Lines
from nightcall_voice.frontends.terminal._screen import Screen
from nightcall_voice.hosting._configuration import moderator_options
from nightcall_voice.hosting._errors import warn
from nightcall_voice.hosting._web import Pages, open_pages
from nightcall_voice.runtime._loop import Parts, Runtime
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

    def send_to(self, view: View | None) -> None:
        self._view = view
        if isinstance(view, Screen):
            for text in self._early:
                view.notice(text)


def play_live(settings: Settings) -> None:
    notices, typed = Notices(), bool(sys.stdin and sys.stdin.isatty())
    on_terminal = sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    full_screen = on_terminal and not settings.plain
    on_display = settings.display and settings.screen != "passed"
    # What can't be played is refused at once, before the slow start of the devices.
    moderator_options(settings, has_screen=full_screen or on_display, warn=lambda text: None)
    with ExitStack() as stack:
        pages = open_pages(settings, stack, notices, offer_phones=True)
        parts = Parts(Link()) if settings.text else _with_sound(settings, stack, notices)
        if parts.speech is None:
            settings = _with_no_voice(settings, pages, full_screen, notices)
        elif on_display and pages.hub:
            pages.hub.channels += ("screen",)
        has_screen = full_screen or (on_display and parts.speech is not None)
        options = moderator_options(settings, has_screen=has_screen, warn=notices)
        options = replace(options, has_earpiece=parts.earpiece is not None)
        options = replace(options, phone_address=pages.phone_address)
        if parts.hearing and not games_folder().exists():
            notices("First time? `nightcall doctor --listen` checks how well this room is heard.")
        journal = stack.enter_context(closing(Journal(games_folder(), notices)))
        stack.callback(notices.send_to, None)
        moderator = Moderator(options, journal.find_unfinished())
        keyboard = Keys() if full_screen and typed else Lines()
        view: Screen | Plain = Plain(keyboard, narrated=settings.plain and bool(parts.speech))
        if full_screen:
            view = Screen(moderator.pack, keyboard)
        stack.callback(_farewell, journal)
        if typed:
            stack.enter_context(_machine_kept_awake())
        stack.enter_context(view.opened())
        notices.send_to(view)
        views = [view, *filter(None, [pages.hub])]
        runtime = Runtime(moderator, parts, views, journal.write, lambda: journal.failing)
        runtime.run(until=lambda: keyboard.ended and (typed or parts.hearing is None))


def _with_no_voice(settings: Settings, pages: Pages, has_terminal: bool, tell: Notices) -> Settings:
    """Nothing can wake shut eyes, so no card may go on a screen that everyone sees."""
    if settings.screen == "shared" or (settings.display and settings.screen != "passed"):
        tell("With no voice to wake shut eyes, cards go only to phones or a screen that is passed.")
    if settings.display and not has_terminal and settings.secrets in (None, "screen"):
        settings = replace(settings, secrets="phones" if pages.phone_address else "cards")
    return replace(settings, screen="passed")


def _with_sound(settings: Settings, stack: ExitStack, notices: Notices) -> Parts:
    earpiece = start_earpiece(settings, stack)
    parts = equip(settings, open_room(settings, stack, notices), stack, notices)
    add_earpiece(settings, parts, earpiece, notices)
    return parts


def _farewell(journal: Journal) -> None:
    journal.flush()
    if journal.is_open and not journal.failing:
        warn("The game is saved. Start Nightcall again to carry on.")


@contextlib.contextmanager
def _machine_kept_awake() -> Iterator[None]:
    import logging

    from wakepy import keep

    logging.getLogger("wakepy").addHandler(logging.NullHandler())
    with warnings.catch_warnings(action="ignore"), keep.presenting(on_fail="pass"):
        yield
