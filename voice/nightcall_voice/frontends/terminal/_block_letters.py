"""Letters five dots high, drawn with half blocks, to be read from across a table."""

import unicodedata

from anyascii import anyascii

# Rows from the top, split by slashes.
_GLYPHS = {
    "A": ".#./#.#/###/#.#/#.#",
    "B": "##./#.#/##./#.#/##.",
    "C": ".##/#../#../#../.##",
    "D": "##./#.#/#.#/#.#/##.",
    "E": "###/#../##./#../###",
    "F": "###/#../##./#../#..",
    "G": ".###/#.../#.##/#..#/.###",
    "H": "#.#/#.#/###/#.#/#.#",
    "I": "###/.#./.#./.#./###",
    "J": "..#/..#/..#/#.#/.#.",
    "K": "#.#/#.#/##./#.#/#.#",
    "L": "#../#../#../#../###",
    "M": "#...#/##.##/#.#.#/#...#/#...#",
    "N": "#..#/##.#/#.##/#..#/#..#",
    "O": ".#./#.#/#.#/#.#/.#.",
    "P": "##./#.#/##./#../#..",
    "Q": ".##./#..#/#..#/#.#./.#.#",
    "R": "##./#.#/##./#.#/#.#",
    "S": ".##/#../.#./..#/##.",
    "T": "###/.#./.#./.#./.#.",
    "U": "#.#/#.#/#.#/#.#/###",
    "V": "#.#/#.#/#.#/#.#/.#.",
    "W": "#...#/#...#/#.#.#/##.##/#...#",
    "X": "#.#/#.#/.#./#.#/#.#",
    "Y": "#.#/#.#/.#./.#./.#.",
    "Z": "###/..#/.#./#../###",
    "0": "###/#.#/#.#/#.#/###",
    "1": ".#./##./.#./.#./###",
    "2": "###/..#/###/#../###",
    "3": "###/..#/.##/..#/###",
    "4": "#.#/#.#/###/..#/..#",
    "5": "###/#../###/..#/###",
    "6": "###/#../###/#.#/###",
    "7": "###/..#/..#/..#/..#",
    "8": "###/#.#/###/#.#/###",
    "9": "###/#.#/###/..#/###",
    " ": "././././.",
    ":": "./#/./#/.",
    ".": "././././#",
    ",": "./././#/#",
    "'": "#/#/././.",
    "-": "../../##/../..",
    "=": ".../###/.../###/...",
    ">": "#../.#./..#/.#./#..",
    "?": "##./..#/.#./.../.#.",
}
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def height(scale: int) -> int:
    return 3 * scale


def block_letters(text: str, scale: int = 1) -> list[str] | None:
    """Terminal rows, or None for a script that there are no letters for."""
    if any(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in text):
        return None
    letters = anyascii(text.replace("¿", "")).upper()
    if not set(letters) <= set(_GLYPHS):
        return None
    glyphs = [_GLYPHS[letter].split("/") for letter in letters]
    dots = [".".join(glyph[row] for glyph in glyphs) for row in range(5)]
    dots.append("." * len(dots[0]))
    rows = [[dot == "#" for dot in row for _ in range(scale)] for row in dots for _ in range(scale)]
    return half_blocks(rows)


def half_blocks(rows: list[list[bool]]) -> list[str]:
    rows = rows + [[False] * len(rows[0])] * (len(rows) % 2)
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALVES[cell] for cell in zip(*pair, strict=True)) for pair in pairs]
