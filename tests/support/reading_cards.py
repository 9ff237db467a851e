"""Reads block letters off a terminal, as a player would."""

import re

from nightcall_voice.frontends.terminal._block_letters import _GLYPHS

_LETTERS = {glyph: letter for letter, glyph in _GLYPHS.items()}


def read_block_letters(rows):
    lines, at = [], 0
    while at + 3 <= len(rows):
        if not set(rows[at]) & set("█▀▄"):
            at += 1
            continue
        halves = (("█▀", "█▄")[half] for _ in range(3) for half in (0, 1))
        doubled = (row.ljust(300) for row in rows[at : at + 3] for _ in (0, 1))
        dots = [
            ["#" if c in lit else "." for c in r] for r, lit in zip(doubled, halves, strict=True)
        ]
        columns = ["".join(column) for column in zip(*dots[:5], strict=True)]
        inked = "".join("x" if "#" in column else " " for column in columns)
        text = ""
        for run in re.finditer(r"x+| {2,}", inked):
            glyph = "/".join(map("".join, zip(*columns[run.start() : run.end()], strict=True)))
            text += _LETTERS.get(glyph, " ")
        lines.append(" ".join(text.split()))
        at += 3
    return lines
