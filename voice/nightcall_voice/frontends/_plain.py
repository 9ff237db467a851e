"""One line after another, for screen readers, braille displays, pipes and logs.

It is trusted with no private channel, so it has no card to print.
"""

import contextlib
from collections.abc import Iterator

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.frontends.terminal._keyboard import Lines
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._text import printable


class Plain(View):
    def __init__(self, keyboard: Lines, *, narrated: bool) -> None:
        """With `narrated`, lines are printed only when asked for.

        A screen reader would otherwise say everything a second time, over the narrator and into
        the microphone. A line holding only a full stop prints what has been said since the last.
        """
        self._keyboard, self._narrated = keyboard, narrated
        self._unprinted: list[str] = []

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        with self._keyboard.reading():
            yield

    def cue(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.Say):
            self._unprinted = [*self._unprinted[-19:], printable(cue.text)]
            if not self._narrated:
                self._print_unprinted()

    def notice(self, text: str) -> None:
        print(printable(text), flush=True)

    def tick(self, status: Status) -> list[str | Intent]:
        lines = self._keyboard.take(asked=bool(status.listen and not status.listen.is_hold))
        if "." in lines:
            self._print_unprinted()
        return [line for line in lines if line != "."]

    def _print_unprinted(self) -> None:
        for line in self._unprinted:
            print(line, flush=True)
        self._unprinted = []
