"""Reads a length of discussion, such as "two and a half minute days"."""

import re
from functools import cache

from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._templates import expansions, slot_values, word_list
from nightcall_voice.understanding._text import normalise

_HUNDREDS = range(100, 605, 5)  # these can be spelt out too: "a hundred and twenty seconds"
_FIGURE = re.compile(r"(\d+[.,:]\d+)")


def discussion_seconds(pack: Pack, words: str) -> int | None:
    """None unless all of `words` says how long a discussion is."""
    parts = _FIGURE.split(words)
    text = "".join(p if at % 2 else normalise(p, spaced=False) for at, p in enumerate(parts))
    if ":" not in text and not any(unit in text for unit in time_units(pack)):
        return None
    for before, after in _frames(pack):
        framed = text.startswith(before) and text.endswith(after)
        if framed and (seconds := _seconds(pack, text[len(before) : len(text) - len(after)])):
            return seconds
    return None


@cache
def time_units(pack: Pack, units: str = "<minutes>|<seconds>|<hour>") -> tuple[str, ...]:
    return tuple(expansions(pack, f"({units})"))


def _seconds(pack: Pack, text: str) -> int | None:
    if clock := re.fullmatch(r"(\d+):([0-5]\d)", text):
        return 60 * int(clock[1]) + int(clock[2])
    for pattern, extra in _durations(pack):
        if match := pattern.fullmatch(text):
            amounts = {unit: _number(pack, said) for unit, said in match.groupdict().items()}
            if all(amounts.values()):
                return round(60 * amounts.get("minutes", 0) + amounts.get("seconds", 0) + extra)
    return None


def _number(pack: Pack, text: str) -> float:
    """0 for what isn't a number."""
    if re.fullmatch(r"\d{1,6}([.,]\d{1,2})?", text):
        return float(text.replace(",", "."))
    return _spelt_numbers(pack).get(text, 0)


@cache
def _spelt_numbers(pack: Pack) -> dict[str, int]:
    numbers = dict(slot_values(pack, "number"))
    for number in _HUNDREDS:
        for style in pack.number_styles:
            words = normalise(number_word(pack, number, style)).split()
            ways = [words, *([*words[:2], joint, *words[2:]] for joint in word_list(pack, "and"))]
            if number < 200 and words[0] == number_word(pack, 1):  # "a hundred"
                ways += [way[1:] for way in ways]
            numbers |= {" ".join(way): number for way in ways}
    return {text.replace(" ", ""): number for text, number in numbers.items()}


@cache
def _durations(pack: Pack) -> list[tuple[re.Pattern[str], int]]:
    return [
        (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>.+?)", wording.replace(" ", ""))), int(extra))
        for extra, templates in pack.durations.items()
        for template in templates
        for wording in expansions(pack, template)
    ]


@cache
def _frames(pack: Pack) -> list[tuple[str, str]]:
    """What may come before a duration, and what after."""
    frames = (frame for one in pack.details["discussion"] for frame in expansions(pack, one))
    return [frame.replace(" ", "").partition("{duration}")[::2] for frame in frames]
