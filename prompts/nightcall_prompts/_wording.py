"""Fills a pack's lines with facts."""

from collections.abc import Iterable
from random import Random
from string import Formatter
from typing import TypeAlias

from babel import Locale
from babel.lists import format_list

from nightcall_prompts._agreement import particle, spanish_conjunction
from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack

Fact: TypeAlias = str | int
_SENTENCE_ENDS = ("", ".", "?", "!", "¿", "¡")


class Words(str):
    """Text from the pack. Unlike a name, it takes a capital at the start of a sentence."""


class Wording:
    def __init__(self, pack: Pack, random: Random | None = None) -> None:
        self.pack = pack
        self._random = random or Random()
        self._locale = Locale.parse(pack.code)
        self._last: dict[str, str] = {}
        self.game = ""  # whose own lines, under `in-GAME`, replace the usual ones

    def has(self, key: str) -> bool:
        return self._in_game(key) in self.pack.lines

    def varied(self, key: str, /, **facts: Fact) -> str:
        """One of the line's wordings, never the same twice running."""
        wordings = self._wordings(key, facts)
        fresh = [text for text in wordings if text != self._last.get(key)] or list(wordings)
        self._last[key] = self._random.choice(fresh)
        return self._fill(self._last[key], facts, sentence=True)

    def unused(self, key: str, used: set[str], /, **facts: Fact) -> str | None:
        """One of the line's wordings that isn't yet in `used`, to which it is then added."""
        if not (fresh := [text for text in self._wordings(key, facts) if text not in used]):
            return None
        used.add(text := self._random.choice(fresh))
        return self._fill(text, facts, sentence=True)

    def fixed(self, key: str, /, **facts: Fact) -> str:
        """The first wording. Secrets use this, so that they never move the random stream."""
        return self._fill(self._wordings(key, facts)[0], facts, sentence=True)

    def part(self, key: str, /, **facts: Fact) -> Words:
        """A piece to put inside another line."""
        return Words(self._fill(self._wordings(key, facts)[0], facts, sentence=False))

    def joined(self, *sentences: str) -> str:
        """As one line. Japanese puts no space after its own stops."""
        parts = [sentence for sentence in sentences if sentence]
        return "".join(p if p.endswith(("。", "？", "！")) else f"{p} " for p in parts).rstrip()

    def listed(self, items: Iterable[str], *, either: bool = False) -> str:
        parts = list(items)
        text = format_list(parts, "or" if either else "standard", self._locale)
        text = spanish_conjunction(text, parts[-1]) if parts else text
        return Words(text) if parts and isinstance(parts[0], Words) else text

    def _in_game(self, key: str) -> str:
        return own if (own := f"in-{self.game}.{key}") in self.pack.lines else key

    def _wordings(self, key: str, facts: dict[str, Fact]) -> tuple[str, ...]:
        line, count = self.pack.lines[self._in_game(key)], facts.get("count")
        form = self._locale.plural_form(count) if isinstance(count, int) else "other"
        return line.get(form, line["other"])

    def _fill(self, template: str, facts: dict[str, Fact], *, sentence: bool) -> str:
        text = ""
        for literal, field, spec, _ in Formatter().parse(template):
            text += literal
            if field is None:
                continue
            value = facts[field]
            if isinstance(value, int):
                value = Words(number_word(self.pack, value, spec or "plain"))
            if sentence and isinstance(value, Words) and text.rstrip()[-1:] in _SENTENCE_ENDS:
                value = value[:1].upper() + value[1:]
            text += value + (particle(value, spec) if spec and "/" in spec else "")
        return text
