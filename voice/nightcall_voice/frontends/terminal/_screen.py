"""The full-screen view. It lives on the alternate screen, so a card never reaches scrollback."""

import contextlib
import signal
from collections import deque
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console, Group
from rich.text import Text

from nightcall_prompts._pack import Pack
from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.frontends.terminal import _board_layout, _card_layout
from nightcall_voice.frontends.terminal._keyboard import SPACE_BAR, Keys, Lines
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._text import printable

_METER_SECONDS = 0.2
_FOOTER_ROWS = 2


class Screen(View):
    channels = ("screen",)

    def __init__(self, pack: Pack, keyboard: Lines) -> None:
        self._console, self._words = Console(markup=False, highlight=False), Wording(pack)
        self._keyboard = keyboard
        self._board = cues.Board("lobby", self._words.part("board.lobby"))
        self._card: cues.Card | None = None
        self._invite: cues.Phones | None = None
        self._captions: deque[Text] = deque(maxlen=60)
        self._heard = self._last_said = ""
        self._status = Status(0, None)
        self._drawn: object = None
        self._changes, self._meter, self._meter_at = 0, "", 0.0

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        for name in ("SIGTSTP", "SIGTTIN", "SIGTTOU"):  # suspending would leave a card showing
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.SIG_IGN)
        with self._keyboard.reading(), self._console.screen() as self._surface:
            try:
                yield
            finally:
                self._console.clear()  # some terminals keep the last of the alternate screen

    def cue(self, cue: cues.Cue) -> None:
        self._changes += 1
        if isinstance(cue, cues.Say):
            self._last_said = printable(cue.text)
            self._captions.append(Text(self._last_said))
        elif isinstance(cue, cues.Board):
            self._board = cue
        elif isinstance(cue, cues.Phones):
            self._invite = cue if cue.is_urgent else None
        elif isinstance(cue, cues.Blank):
            self._card = None
            self._draw()  # now, before another word is said

    def show(self, show: cues.Show) -> None:
        self._changes, self._card = self._changes + 1, show.card

    def heard(self, text: str) -> None:
        self._changes, self._heard = self._changes + 1, printable(text)[:80]
        self._captions.append(Text(f"› {self._heard}", "cyan"))

    def notice(self, text: str) -> None:
        self._changes += 1
        self._captions.append(Text(printable(text), "yellow"))

    def tick(self, status: Status) -> list[str | Intent]:
        self._status = status
        lines = self._keyboard.take(asked=bool(status.listen and not status.listen.is_hold))
        if status.level_db is not None and status.now - self._meter_at > _METER_SECONDS:
            self._meter, self._meter_at = _board_layout.meter(status.level_db), status.now
        self._draw()
        toggle = Intent("resume" if self._board.phase == "paused" else "pause")
        by_key = isinstance(self._keyboard, Keys)
        return [toggle if by_key and line == SPACE_BAR else line for line in lines]

    def _draw(self) -> None:
        size, time = self._console.size, _board_layout.clock(self._status.seconds_left)
        listening = bool(self._status.listen and not self._status.listen.is_hold)
        picture = (self._changes, size, time, self._meter, self._keyboard.typing, listening)
        if picture == self._drawn:
            return
        self._drawn, rows = picture, size.height - _FOOTER_ROWS
        if self._card:
            card = _card_layout.lay_out(self._card, size.width, rows)
            card = card or [self._words.fixed("board.too-small")]
            lines = [Text(row) for row in (card + [""] * rows)[:rows]]
            lines.append(Text(self._last_said, "dim"))
        elif self._invite and (lines := _board_layout.invitation(self._invite, rows)):
            lines.append(Text(self._last_said, "dim"))
        else:
            lines = _board_layout.lay_out(
                self._console, self._words, self._board, time, self._captions, rows
            )
            lines.append(Text(self._words.fixed("board.typing"), "dim"))
        lines.append(self._input_line(size.width, listening))
        for line in lines:
            line.no_wrap, line.overflow = True, "crop"
        self._surface.update(Group(*lines))

    def _input_line(self, columns: int, listening: bool) -> Text:
        meter = f" {self._words.part('board.microphone')} {self._meter}" if self._meter else ""
        room = max(columns - cell_len(meter) - 4, 1)
        line = Text(f"{'›' if listening else ' '} {self._keyboard.typing[-room:]}_")
        line.align("left", max(columns - cell_len(meter) - 1, 1))
        return line.append(meter, "green" if listening and not self._card else "dim")
