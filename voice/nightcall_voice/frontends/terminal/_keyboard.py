"""Typed lines, read without ever blocking the loop."""

import codecs
import contextlib
import os
import queue
import re
import sys
import threading
from collections.abc import Iterator

from nightcall_voice.frontends._json_lines import read_line
from nightcall_voice.understanding._text import MAX_LINE_CHARACTERS

SPACE_BAR = " "

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-9;]*[@-~]|O.)?")
_ERASE, _ERASE_LINE, _END_OF_INPUT = ("\x7f", "\b"), "\x15", "\x04"


class Lines:
    """Whole lines, from a pipe or from a terminal that does its own editing."""

    typing = ""

    def __init__(self) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        self._scripted = not sys.stdin or not sys.stdin.isatty()
        self.ended = False

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        threading.Thread(target=self._read, daemon=True).start()
        yield

    def take(self, *, asked: bool) -> list[str]:
        """A script's lines are answers in order, so each waits for its question."""
        if self._lines.empty() or (self._scripted and not asked):
            return []
        line = self._lines.get()
        self.ended = line is None
        return [] if line is None else [line.strip()]

    def _read(self) -> None:
        # A file of its own: Python aborts at exit if a thread is still waiting on `sys.stdin`.
        with contextlib.suppress(OSError), os.fdopen(os.dup(0), errors="replace") as source:
            while (line := read_line(source)) is not None:
                self._lines.put(line)
        self._lines.put(None)


class Keys(Lines):
    """Key by key with no echo, since the terminal's own would scribble on the board."""

    def __init__(self) -> None:
        super().__init__()
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        if sys.platform == "win32":
            yield
            return
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield
        finally:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(0, termios.TCSAFLUSH, before)

    def take(self, *, asked: bool) -> list[str]:
        lines = []
        for key in _ESCAPE_SEQUENCE.sub("", self._pressed()):
            if key in "\r\n":
                lines.append(self.typing.strip())
                self.typing = ""
            elif key == SPACE_BAR and not self.typing:
                lines.append(SPACE_BAR)
            elif key in (*_ERASE, _ERASE_LINE):
                self.typing = self.typing[:-1] if key in _ERASE else ""
            elif key == _END_OF_INPUT:
                self.ended = True
            elif key.isprintable() and len(self.typing) <= MAX_LINE_CHARACTERS:
                self.typing += key
        return lines

    def _pressed(self) -> str:
        if sys.platform == "win32":
            import msvcrt

            return msvcrt.getwch() if msvcrt.kbhit() else ""
        import select

        if not select.select([0], [], [], 0)[0]:
            return ""
        return self._decoder.decode(os.read(0, 4096) or _END_OF_INPUT.encode())
