"""Lays out a private card. Every role gets the same places, colour and amount of light."""

import math

from rich.cells import cell_len, set_cell_size

from nightcall_voice.dialogue._cues import Card
from nightcall_voice.frontends.terminal._block_letters import block_letters, height

_GAP = 3
_SCALES = (4, 3, 2, 1)
_LINE_COLUMNS = 76  # the room that a line of block letters is promised, at scale one
_LIT_SHARE = 0.42
_INK = {"█": 1.0, "▀": 0.5, "▄": 0.5, " ": 0.0}
_PLAIN_INK = 0.2


def lay_out(card: Card, columns: int, rows: int) -> list[str] | None:
    """None if it can't fit. The choice of layout rests on the menu alone, which is public."""
    # By name, so that a player finds theirs at a glance, wherever the shuffle has put it.
    entries = sorted(enumerate(card.menu, 1), key=lambda entry: entry[1][1].casefold())
    options = [f"{number} {label}" for number, (_, label) in entries]
    for block_menu, note_lines in ((True, 2), (True, 1), (False, 2), (False, 1)):
        for scale in _SCALES:
            menu = _menu(options, columns, scale if block_menu else 0)
            head_rows = height(scale) * (1 + note_lines) + 1
            if menu is None or (scale > 1 and _LINE_COLUMNS * scale > columns):
                continue
            if head_rows + len(menu) <= rows:
                return [*_head(card, columns, scale, note_lines), "", *menu]
    return None


def ink(rows: list[str]) -> float:
    return sum(_INK.get(cell, _PLAIN_INK) for row in rows for cell in row)


def _head(card: Card, columns: int, scale: int, note_lines: int) -> list[str]:
    # The last note is the question, which shares the top line so that a short window has room.
    asks = bool(card.menu and card.notes)
    top = f"{card.headline}  {card.notes[-1]}" if asks else card.headline
    notes = list(card.notes[:-1] if asks else card.notes)
    each = math.ceil(len(notes) / note_lines)
    lines = [top, *(", ".join(notes[n * each : (n + 1) * each]) for n in range(note_lines))]
    return [row for line in lines for row in _topped_up(_line(line, columns, scale), columns)]


def _line(text: str, columns: int, scale: int) -> list[str]:
    for size in range(scale, 0, -1):
        if (rows := block_letters(text, size)) and len(rows[0]) <= columns:
            return rows + [""] * (height(scale) - len(rows))
    rows = [""]
    for word in text.upper().split():
        if rows[-1] and cell_len(f"{rows[-1]} {word}") > columns:
            rows.append("")
        rows[-1] = f"{rows[-1]} {word}".strip()
    return (rows + [""] * height(scale))[: height(scale)]


def _topped_up(rows: list[str], columns: int) -> list[str]:
    """A bar makes up the light that the words don't give, so a long note is no brighter."""
    used = max(map(cell_len, rows))
    lit_rows = len(rows) * 5 / 6
    wanted = round((columns * lit_rows * _LIT_SHARE - ink(rows)) / lit_rows)
    bar = max(min(wanted, columns - used - _GAP), 0)
    shades = [
        "█" if at + 1 <= lit_rows else "▀" if at < lit_rows else " " for at in range(len(rows))
    ]
    return [
        set_cell_size(row, columns - bar) + shade * bar
        for row, shade in zip(rows, shades, strict=True)
    ]


def _menu(options: list[str], columns: int, scale: int) -> list[str] | None:
    if not options:
        return []
    drawn = [block_letters(option, scale) if scale else [option.upper()] for option in options]
    cells = [cell for cell in drawn if cell]
    if len(cells) < len(options):
        return None
    # Sized for the widest number beside the widest name, so that the shuffle changes nothing.
    labels = (f"{len(options)} {option.partition(' ')[2]}" for option in options)
    widest = max(cell_len((block_letters(t, scale) or [t])[0] if scale else t) for t in labels)
    across = (columns + _GAP) // (widest + _GAP)
    if across == 0:
        return None
    down = math.ceil(len(cells) / across)
    width = (columns + _GAP) // math.ceil(len(cells) / down)
    return [
        "".join(set_cell_size(cell[row], width) for cell in cells[line::down]).rstrip()
        for line in range(down)
        for row in range(len(cells[0]))
    ]
