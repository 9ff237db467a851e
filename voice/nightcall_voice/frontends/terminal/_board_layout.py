"""Lays out what the whole table may see."""

import math
from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue._cues import Board, BoardSeat, Phones
from nightcall_voice.frontends.terminal._block_letters import block_letters, half_blocks

_COLOURS = {"night": "bright_blue", "deal": "bright_blue", "vote": "bright_red", "over": "green"}
_CAPTION_ROWS = 5
_METER_CELLS = 12


def clock(seconds: float | None) -> str:
    return "" if seconds is None else "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def meter(level_db: float) -> str:
    lit = round(min(max((level_db + 60) / 50, 0), 1) * _METER_CELLS)
    return "▮" * lit + "·" * (_METER_CELLS - lit)


def lay_out(
    console: Console, words: Wording, board: Board, time: str, captions: Iterable[Text], rows: int
) -> list[Text]:
    columns = console.width
    lines = _title(board, time, columns, 2 if rows >= 36 else 1)
    lines += [Text(), *_seats(words, board.seats, columns, rows - len(lines) - _CAPTION_ROWS - 2)]
    lines.append(Text("─" * columns, "dim"))
    wrapped = [line for caption in captions for line in caption.wrap(console, columns)]
    lines += wrapped[-max(rows - len(lines), 1) :]
    return (lines + [Text()] * rows)[:rows]


def invitation(invite: Phones, rows: int) -> list[Text]:
    """The square for phones to scan. Empty if it doesn't fit."""
    import segno

    code = segno.make(f"http://{invite.address}/#{invite.code}", micro=False)
    dots = [[bool(dot) for dot in row] for row in code.matrix_iter(border=3)]
    square = [Text(row, "black on bright_white") for row in half_blocks(dots)]
    lines = [Text.assemble(row) for row in square]
    lines.append(Text(f"http://{invite.address}   {invite.code}", "bold"))
    lines.append(Text(", ".join(invite.seated)))
    return (lines + [Text()] * rows)[:rows] if len(lines) <= rows else []


def _title(board: Board, time: str, columns: int, largest: int) -> list[Text]:
    style = f"bold {_COLOURS.get(board.phase, 'bright_yellow')}"
    for scale in range(largest, 0, -1):
        right = block_letters(time, scale) or []
        left = block_letters(board.title, scale) or ["", board.title, *[""] * (len(right) - 2)]
        if max(map(cell_len, left)) + len(right[0]) < columns:
            pairs = zip(left, right, strict=True)
            return [Text(set_cell_size(a, columns - len(b)) + b, style) for a, b in pairs]
    return [Text(f"{board.title.upper()}  {time}", style)]


def _seats(words: Wording, seats: tuple[BoardSeat, ...], columns: int, rows: int) -> list[Text]:
    if not seats:
        return []
    for large in (True, False):
        cells = [_seat(words, number, seat, large) for number, seat in enumerate(seats, 1)]
        width = min(max(cell_len(row) for cell in cells for row in cell) + 3, columns)
        down, tall = math.ceil(len(cells) / (columns // width)), max(map(len, cells))
        if down * tall <= rows:
            break
    width = columns // math.ceil(len(cells) / down)
    styles = ["dim" if not s.alive else "bold bright_red" if s.nominated else "bold" for s in seats]
    styled = list(zip(cells, styles, strict=True))
    return [
        Text.assemble(
            *((set_cell_size("".join(c[row : row + 1]), width), s) for c, s in styled[line::down])
        )
        for line in range(down)
        for row in range(tall)
    ]


def _seat(words: Wording, number: int, seat: BoardSeat, large: bool) -> list[str]:
    notes = [
        "" if seat.alive else words.part("board.out"),
        seat.shown,
        words.part("board.nominated") if seat.nominated else "",
        f"{'●' * min(seat.votes, 5)} {seat.votes}" if seat.votes else "",
    ]
    note = " ".join(filter(None, notes))
    letters = block_letters(seat.name) if large else None
    return [*letters, f"{number} {note}"] if letters else [f"{number:2} {seat.name}  {note}"]
