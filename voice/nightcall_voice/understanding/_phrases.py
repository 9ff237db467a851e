"""From intents to sentences: what to listen for, and how to put an answer into words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from nightcall_models._speech import Phrase
from nightcall_prompts._agreement import particle
from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import (
    AS_TRANSCRIBED,
    COMMANDS,
    MOST_PLAYERS,
    Expectation,
    Intent,
    Wishes,
)
from nightcall_voice.understanding._names import sound_alike
from nightcall_voice.understanding._parser import by_template, understand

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
    listed = (name for name in expectation.answers if name not in (*AS_TRANSCRIBED, "join"))
    answers = [(name, False) for name in listed if name in pack.intents]
    commands = [(name, not expectation.awake) for name in COMMANDS if name != "join"]
    phrases = [Phrase(capital(pack.words["wake"][0]) + ".", Intent("wake"))]
    for name, wake in answers + commands:
        for frame in pack.intents[name].say:
            for intent in _fillings(pack, name, frame, expectation):
                phrases.append(Phrase(fill(pack, frame, intent, expectation.names, wake), intent))
    return tuple(phrases)


def spellings(pack: Pack, phrase: Phrase[Intent]) -> set[str]:
    """The ways that a recogniser may write one phrase."""
    text, number = phrase.text, phrase.meaning.number
    forms = {text, text[:1].lower() + text[1:]}
    if number is not None:
        words = {number_word(pack, number, style) for style in pack.number_styles}
        word = "|".join(sorted(words, key=len, reverse=True))
        forms.add(re.sub(word, str(number), text, count=1, flags=re.IGNORECASE))
    return forms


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
    numbers = range(1, expectation.most + 1) if name == "number" else range(2, MOST_PLAYERS + 1)
    in_deck = expectation.roles if name == "card" else ()
    values: dict[str, list[dict[str, Any]]] = {
        "name": [{"seat": seat} for seat in seats],
        "seat": [{"seat": seat, "number": seat + 1} for seat in seats],
        "other": [{"other": seat} for seat in seats],
        "number": [{"number": number} for number in numbers],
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
        return (
            f"{capital(pack.words['wake'][0])}{'、' if text.endswith(('。', '？')) else ', '}{text}"
        )
    return text if frame.startswith("{name") else capital(text)


def without_slots(frame: str) -> str:
    return _SLOT.sub("", frame)


def capital(text: str) -> str:
    at = text.startswith("¿")
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]
