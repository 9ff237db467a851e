"""Understands a line that fits no template, by the classifier for the situation in hand."""

import math
import re
from dataclasses import replace

import numpy as np

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._classifier import (
    NONE,
    classifier,
    everyday_words,
    softmax,
    subject_features,
    wording_features,
)
from nightcall_voice.understanding._clauses import is_hedged
from nightcall_voice.understanding._durations import time_units
from nightcall_voice.understanding._intent import ANSWERS, COMMANDS, Expectation, Intent
from nightcall_voice.understanding._masking import OTHER_PLAYER, PLAYER, Masked, fold, mask
from nightcall_voice.understanding._newcomers import unknown_names
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._wishes import read_loose_start, request_alone

Guess = tuple[float, Intent]  # with its probability

# The classifier that knows each kind of answer. Of several legal kinds, the first is asked first.
_SITUATIONS = {
    "start": "lobby",
    "nominate": "talk",
    "vote": "vote",
    "number": "number",
    "report": "report",
    "card": "card",
    "yes": "yes-no",
}
_ABOUT_A_PLAYER = {
    *("nominate", "vote", "show-of-hands", "report", "bench", "remind", "leave"),
    *("needs-earpiece", "needs-phone", "needs-screen"),
}
_UNCONFIRMED = {"vote-now", "pause", "resume", "undo", "next", "extend"}
_MAY_NAME_A_PLAYER = {"withdraw", "past-votes", "dead", "secret", "named-vote", "handshake"}


def guesses(pack: Pack, line: str, expectation: Expectation, *, addressed: bool) -> list[Guess]:
    """What `line` may mean among the things that are legal now, the likeliest first."""
    masked = mask(pack, line, expectation.names, everyday_words(pack))
    request = request_alone(pack, line) if masked.game and "start" in expectation.answers else line
    wording = masked if request == line else mask(pack, request, (), ())
    features = wording_features(pack, wording)
    found = []
    for situation, legal in _situations(expectation, addressed=addressed):
        probabilities = classifier(pack, situation).probabilities(features)
        name = max(probabilities, key=lambda label: probabilities[label] * (label != NONE))
        if name in legal and (filled := _with_slots(pack, name, line, masked, expectation)):
            found.append((probabilities[name] * filled[0], filled[1]))
    return sorted(found, key=lambda guess: -guess[0])


def may_be_hedged(pack: Pack, line: str, intent: Intent, names: tuple[str, ...]) -> bool:
    """The classifier learns most hedges, but these intents are taken with no yes or no."""
    if intent.name in ("nominate", "vote") and intent.seat is not None:
        return is_hedged(pack, line, names, intent.seat)
    denied = set(fold(line).split()) & set(word_list(pack, "denial"))
    return bool(denied) and intent.name in _UNCONFIRMED


def is_strange(pack: Pack, line: str, intent: Intent, names: tuple[str, ...]) -> bool:
    """Most of its words are new to the classifier, which then judges by a name alone."""
    known = everyday_words(pack)
    stretches = re.split(r"[@&#%]", mask(pack, line, names, known).text())
    if pack.spaced:
        units, least = [word for stretch in stretches for word in stretch.split()], 0.5
    else:
        joined = [stretch.replace(" ", "") for stretch in stretches]
        units, least = [s[at : at + 3] for s in joined for at in range(len(s) - 2)], 0.1
    brings_names = intent.text or intent.wishes.names
    return not brings_names and sum(unit in known for unit in units) < least * len(units)


def _situations(expectation: Expectation, *, addressed: bool) -> list[tuple[str, tuple[str, ...]]]:
    answers = expectation.answers
    if expectation.kind == "handshake":
        situations = ["handshake"]
    elif expectation.amid_talk:  # "yes" at the last call is too easily found in talk
        situations = [_SITUATIONS[a] for a in ANSWERS.get(expectation.kind, ()) if a in _SITUATIONS]
    else:
        situations = [situation for answer, situation in _SITUATIONS.items() if answer in answers]
    found = [(situation, answers) for situation in situations]
    return [*found, ("command", (*COMMANDS, "nominate"))] if addressed else found


def _with_slots(
    pack: Pack, name: str, line: str, masked: Masked, expectation: Expectation
) -> Guess | None:
    """None if the line lacks what that intent needs. The probability is that of the right slots."""
    if name in _ABOUT_A_PLAYER or name in _MAY_NAME_A_PLAYER:
        return _with_players(pack, name, masked)
    number = _number(masked)
    match name:
        case "start":
            return 1.0, read_loose_start(pack, line)
        case "join":
            return 1.0, _joining(pack, line, expectation.names)
        case "number":
            rivals = len(set(masked.numbers) - {1})
            return None if number is None else (1 / max(rivals, 1), Intent(name, number=number))
        case "card" | "explain":
            return (1.0, Intent(name, role=masked.role)) if masked.role else None
        case "rules":
            return 1.0, Intent(name, game=masked.game)
        case "suggest":
            return 1.0, Intent(name, number=None if number == 1 else number)
        case "extend" if number and number > 1:
            in_seconds = any(unit in fold(line) for unit in time_units(pack, "<seconds>"))
            return 1.0, Intent(name, number=math.ceil(number / 60) if in_seconds else number)
    return 1.0, Intent(name)


def _number(masked: Masked) -> int | None:
    """The last one said. A "one" beside another number is most likely "that one"."""
    numbers = [number for number in masked.numbers if number != 1] or masked.numbers
    return numbers[-1] if numbers else None


def _with_players(pack: Pack, name: str, masked: Masked) -> Guess | None:
    seats = masked.seats
    if len(seats) < (2 if name in ("named-vote", "handshake") else 1):
        return (1.0, Intent(name)) if name in ("withdraw", "past-votes", "dead", "secret") else None
    sure = not masked.unsure_seats
    if name == "handshake":
        return 1 / (len(seats) - 1), Intent(name, seats[0], other=seats[1], sure=sure)
    subject = classifier(pack, "subject")
    scores = [subject.scores(subject_features(pack, masked.text(seat)))[1] for seat in seats]
    probabilities = softmax(np.array(scores))
    seat = seats[int(probabilities.argmax())]
    intent = Intent(name, seat, sure=seat not in masked.unsure_seats)
    if name == "named-vote":
        intent = replace(intent, other=next(other for other in seats if other != seat), sure=sure)
    return float(probabilities.max()), intent


def _joining(pack: Pack, line: str, names: tuple[str, ...]) -> Intent:
    """Of the words that may be the newcomer's name, those that best leave a request to join."""
    masked = mask(pack, line, names, everyday_words(pack), misspellings=False)  # Hannah isn't Ana

    def fit(name: str) -> float:
        text = masked.text().replace(PLAYER, OTHER_PLAYER).replace(fold(name), PLAYER)
        return float(classifier(pack, "newcomer").scores(subject_features(pack, text))[1])

    candidates = [name for name in unknown_names(pack, line) if fold(name) in masked.text()]
    best = max(candidates, key=fit, default="")
    if masked.seats and not (best and fit(best) > 0):
        return Intent("join", masked.seats[0])
    return Intent("join", text=best)
