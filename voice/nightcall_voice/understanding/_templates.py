"""A pack's sentence templates, made ready for hassil."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Any

from hassil import Intents, Sentence, parse_sentence
from hassil.sample import sample_sentence

from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._text import normalise

HIGHEST_NUMBER = 99
_SYNTAX = re.compile(r"(\{\w+\}|<\w+>|[()\[\]|])")


def normalise_template(pack: Pack, template: str) -> str:
    """Treats a template's words as `normalise` treats what is heard, and keeps its syntax."""

    def words(piece: str) -> str:
        if not pack.spaced:
            return normalise(piece, spaced=False)
        before, after = " " * piece.startswith(" "), " " * piece.endswith(" ")
        return before + normalise(piece) + after if normalise(piece) else before or after

    template = re.sub(r":(\w+)/(\w+)\}", r"}(\1|\2)", template)  # either form of a particle
    pieces = _SYNTAX.split(re.sub(r":\w+\}", "}", template))
    return "".join(p if i % 2 else words(p) for i, p in enumerate(pieces)).strip()


@cache
def slot_values(pack: Pack, slot: str) -> dict[str, Any]:
    """Each normalised way to say a number, role or game, to its value."""
    if slot in ("number", "seat"):
        return {
            normalise(text, pack.spaced): number
            for number in range(HIGHEST_NUMBER + 1)
            for text in (
                str(number),
                *(number_word(pack, number, style) for style in pack.number_styles),
                *pack.lists["number"].get(str(number), ()),
            )
        }
    return {
        normalise(t, pack.spaced): id_ for id_, texts in pack.lists[slot].items() for t in texts
    }


@cache
def word_list(pack: Pack, kind: str) -> tuple[str, ...]:
    """Longest first, so that "hey moderator" is tried before "moderator"."""
    return tuple(sorted({normalise(w, pack.spaced) for w in pack.words[kind]}, key=len)[::-1])


def expansions(pack: Pack, template: str) -> Iterator[str]:
    """Every sentence that a template stands for, with its slots left in."""
    sentence = parse_sentence(normalise_template(pack, template))
    for text in sample_sentence(sentence, expansion_rules=_shorthands(pack), expand_lists=False):
        yield (" " if pack.spaced else "").join(text.split())


@cache
def _shorthands(pack: Pack) -> dict[str, Sentence]:
    return {
        name: parse_sentence(normalise_template(pack, text))
        for name, text in pack.shorthands.items()
    }


@lru_cache(maxsize=64)
def compiled(pack: Pack, intents: tuple[str, ...]) -> Intents:
    """Every slot is a wildcard here, resolved afterwards: that is much faster than long lists."""
    data = {
        name: {"data": [{"sentences": [normalise_template(pack, t) for t in (*w.say, *w.also)]}]}
        for name in intents
        for w in (pack.intents[name],)
    }
    slots = ("name", "names", "other", "text", "number", "seat", "role", "game")
    return Intents.from_dict(
        {
            "language": pack.code,
            "settings": {"ignore_whitespace": not pack.spaced},
            "intents": data,
            "lists": {slot: {"wildcard": True} for slot in slots},
            "expansion_rules": {k: normalise_template(pack, v) for k, v in pack.shorthands.items()},
        }
    )


def in_figures(pack: Pack, text: str) -> str:
    """Normalised, and "Sam two" as "Sam 2"."""
    numbers = slot_values(pack, "number")
    return " ".join(str(numbers.get(word, word)) for word in normalise(text).split())


def spelt_out(pack: Pack, text: str) -> set[str]:
    """Each way to write the small figures in normalised text as words: あと1分 as あと一分."""
    figure = re.compile(r"(?<!\d)\d\d?(?!\d)")
    return {figure.sub(partial(_in_words, pack, style), text) for style in pack.number_styles} - {
        text
    }


def _in_words(pack: Pack, style: str, figure: re.Match[str]) -> str:
    return normalise(number_word(pack, int(figure[0]), style), pack.spaced)
