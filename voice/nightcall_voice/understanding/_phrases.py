"""From intents to sentences: what to listen for, and how to put an answer into words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import permutations, product
from typing import Any

from nightcall_models._speech import Phrase
from nightcall_prompts._agreement import particle
from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import (
    AS_TRANSCRIBED,
    COMMANDS,
    MOST_PLAYERS,
    OPEN_ENDED,
    Expectation,
    Intent,
    Wishes,
)
from nightcall_voice.understanding._names import sound_alike
from nightcall_voice.understanding._parser import by_template, understand

_BARE_ANSWERS = {"vote", "abstain", "report", "nobody", "number", "card", "yes", "no"}
_SLOT = re.compile(r"\{(\w+)(?::[^}]*)?\}")


def sentence_for(
    pack: Pack, intent: Intent, names: tuple[str, ...], wake: bool = False, style: int = 0
) -> str:
    """By default the usual wording. A seat's number stands in where it was given as one."""
    name = "nominate-command" if wake and intent.name == "nominate" else intent.name
    given = {
        "name": intent.seat is not None and intent.number is None,
        "seat": intent.seat is not None and intent.number is not None,
        "other": intent.other is not None,
        "number": intent.seat is None and intent.number is not None,
        "role": intent.role is not None,
        "game": intent.game is not None,
        "text": bool(intent.text),
    }
    frames = pack.intents[name].say
    wanted = {slot for slot, present in given.items() if present}
    fitting = [frame for frame in frames if set(_SLOT.findall(frame)) == wanted] or frames[:1]
    return fill(pack, fitting[style % len(fitting)], intent, names, wake)


@lru_cache(maxsize=32)
def phrases_for(pack: Pack, expectation: Expectation) -> tuple[Phrase[Intent], ...]:
    listed = (name for name in expectation.answers if name not in (*AS_TRANSCRIBED, *OPEN_ENDED))
    answers = [(name, False) for name in listed if name in pack.intents]
    commands = [(name, not expectation.awake) for name in COMMANDS if name not in OPEN_ENDED]
    phrases = [Phrase(capital(pack.words["wake"][0]) + ".", Intent("wake"))]
    for name, wake in answers + commands:
        for frame in pack.intents[name].say:
            for intent in _fillings(pack, name, frame, expectation):
                phrases.append(Phrase(fill(pack, frame, intent, expectation.names, wake), intent))
    return tuple(phrases)


@lru_cache(maxsize=32)
def shortest_answers(pack: Pack, expectation: Expectation) -> dict[str, Intent]:
    """Bare names, numbers, roles, yes and no, in each way that a recogniser may write them."""
    found: dict[str, Intent] = {}
    for name in _BARE_ANSWERS.intersection(expectation.answers):
        for frame in pack.intents[name].say[: 2 if name == "yes" else 1]:
            for intent in _fillings(pack, name, frame, expectation):
                text = fill(pack, frame, intent, expectation.names, wake=False)
                found |= dict.fromkeys(_spellings(pack, text, intent), intent)
    return dict(sorted(found.items()))


def _spellings(pack: Pack, text: str, intent: Intent) -> set[str]:
    if intent.seat is not None:
        return {text}
    in_figures = _number_pattern(pack, intent.number or 0).sub(str(intent.number), text, count=1)
    pairs = (entry.split("=") for entry in pack.words["homophone"])
    homophones = (text.replace(word, other) for word, other in pairs if text[:-1] == word)
    return {text, text.lower(), in_figures if intent.number else text, *homophones}


def corrections_for(pack: Pack, expectation: Expectation) -> Iterator[str]:
    """ "No, Carla" and "Not Bob, Carla"."""
    if "no" in expectation.answers:
        no = pack.intents["no"].say[0][:-1]
        for text, intent in shortest_answers(pack, expectation).items():
            if intent.name in ("vote", "number"):
                yield f"{no}{_comma(text)}{text}"
    for frame in pack.words["correction"] if "vote" in expectation.answers else ():
        yield from (frame.format(name=a, other=b) for a, b in permutations(expectation.names, 2))


def with_every_number(
    pack: Pack, text: str, intent: Intent, expectation: Expectation
) -> Iterator[tuple[str, Intent]]:
    """The same words round each number that could stand there."""
    assert intent.number is not None
    if not (said := _number_pattern(pack, intent.number).search(text)):
        return
    styles = {number_word(pack, intent.number, style): style for style in pack.number_styles}
    style, seats = styles.get(said[0].lower()), range(1, len(expectation.names) + 1)
    for number in _numbers(intent.name, expectation) if intent.seat is None else seats:
        word = number_word(pack, number, style) if style else str(number)
        other = replace(intent, number=number, seat=None if intent.seat is None else number - 1)
        if intent.wishes.head_count:
            other = replace(other, wishes=replace(intent.wishes, head_count=number))
        yield capital(text[: said.start()] + word + text[said.end() :]), other


def _number_pattern(pack: Pack, number: int) -> re.Pattern[str]:
    words = {str(number), *(number_word(pack, number, style) for style in pack.number_styles)}
    either = "|".join(sorted(words, key=len, reverse=True))
    return re.compile(rf"\b({either})\b" if pack.spaced else either, re.IGNORECASE)


def _numbers(name: str, expectation: Expectation) -> range:
    return range(1, expectation.most + 1) if name == "number" else range(2, MOST_PLAYERS + 1)


def sounds_reserved(pack: Pack, name: str) -> bool:
    """Whether a name could be taken for an answer, a number or the wake word."""
    anything = Expectation("vote", ("yes", "no", "abstain", "nobody", "number"))
    reserved = [
        pack.words["wake"][0],
        *(number_word(pack, number) for number in range(1, MOST_PLAYERS + 2)),
        *(text for intent in ("yes", "no", "abstain") for text in pack.intents[intent].say),
    ]
    return bool(by_template(pack, name, anything)) or any(sound_alike(name, w) for w in reserved)


def _fillings(pack: Pack, name: str, frame: str, expectation: Expectation) -> Iterator[Intent]:
    seats = range(len(expectation.names))
    in_deck = expectation.roles if name == "card" else ()
    values: dict[str, list[dict[str, Any]]] = {
        "name": [{"seat": seat} for seat in seats],
        "seat": [{"seat": seat, "number": seat + 1} for seat in seats],
        "other": [{"other": seat} for seat in seats],
        "number": [{"number": number} for number in _numbers(name, expectation)],
        "role": [{"role": role} for role in in_deck or pack.lists["role"]],
        "text": [{"text": nickname} for nickname in pack.words["nickname"]],
        "game": [{"game": game} for game in pack.lists["game"]],
    }
    for parts in product(*(values[slot] for slot in _SLOT.findall(frame))):
        intent = Intent("nominate" if name == "nominate-command" else name)
        for part in parts:
            intent = replace(intent, **part)
        if name == "start":
            written = fill(pack, frame, intent, (), wake=False)
            intent = understand(pack, written, expectation) or replace(intent, wishes=Wishes())
        if intent.other is None or intent.other != intent.seat:
            yield intent


def fill(pack: Pack, frame: str, intent: Intent, names: tuple[str, ...], wake: bool) -> str:
    """A sentence from one of the pack's frames."""

    def value(match: re.Match[str]) -> str:
        slot, spec = match[1], match[0][1:-1].partition(":")[2]
        if slot == "text":
            return intent.text
        if slot in ("number", "seat"):
            return number_word(pack, intent.number or 0, spec or "plain")
        if slot in ("name", "other"):
            word = names[(intent.seat if slot == "name" else intent.other) or 0]
        else:
            word = pack.lists[slot][str(intent.role if slot == "role" else intent.game)][0]
        return word + (particle(word, spec) if spec else "")

    text = _SLOT.sub(value, frame)
    if wake:
        return f"{capital(pack.words['wake'][0])}{_comma(text)}{text}"
    return text if frame.startswith("{name") else capital(text)


def _comma(sentence: str) -> str:
    return "、" if sentence.endswith(("。", "？")) else ", "


def capital(text: str) -> str:
    at = text.startswith("¿")
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]
