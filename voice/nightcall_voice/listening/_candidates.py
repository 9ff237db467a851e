"""The phrases that an utterance may have been: a confusion set for the recogniser to score."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import fuzz, process

from nightcall_prompts._pack import Pack
from nightcall_voice.listening._evidence import Utterance
from nightcall_voice.understanding._clauses import before_its_reason
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._mishearings import respellings
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._parser import by_template, understand
from nightcall_voice.understanding._phrases import (
    corrections_for,
    phrases_for,
    shortest_answers,
    with_every_number,
)
from nightcall_voice.understanding._wake import holds_wake_word, sentences_of

Phrases = dict[str, Intent]

# These limit the work. Which candidate was said is for the model to judge.
_NEAREST_PHRASES, _MOST_NAMES = 4, 8
_LEAST_LIKENESS_AMID_TALK = 60
_LONGEST_SHORT_ANSWER_SECONDS = 1.6


def meaning_in(pack: Pack, text: str, asked: Expectation, sound: Utterance) -> Intent | None:
    """Of the whole text or, in open talk, of its last sentence that means anything."""
    cut = sound.cut_at_start or sound.cut_at_end
    whole = None if cut else understand(pack, text, asked)
    if (whole and is_meaningful(whole) and not whole.guessed) or not (cut or asked.amid_talk):
        return whole
    sentences = sentences_of(pack, text)
    # At a window's edge a sentence may be part of a longer one. But a recogniser follows the
    # loudest voice, so a call with nothing round it was said over the rest.
    if not (len(sentences) == 1 and holds_wake_word(pack, text)):
        sentences = sentences[sound.cut_at_start :]
        if sentences and sound.cut_at_end:
            sentences[-1:] = before_its_reason(pack, sentences[-1])
    meanings = (_among_other_words(pack, sentence, asked) for sentence in sentences[::-1])
    found = next(filter(is_meaningful, meanings), None)
    return found or _nomination_among_clauses(pack, text, asked) or whole


def _among_other_words(pack: Pack, sentence: str, asked: Expectation) -> Intent | None:
    intent = understand(pack, sentence, asked)
    return intent and _doubted_unless_taught(pack, sentence, asked, intent)


def _doubted_unless_taught(pack: Pack, text: str, asked: Expectation, intent: Intent) -> Intent:
    """Cut out or respelt, only a nomination in the usual words is clear enough to act on."""
    if intent.name == "nominate" and not by_template(pack, text, asked):
        return replace(intent, sure=False, guessed=True)
    return intent


def _nomination_among_clauses(pack: Pack, text: str, asked: Expectation) -> Intent | None:
    """Running talk is often written with commas alone. Its other clauses may hedge it, so ask."""
    for clause in text.split(",")[1:-1]:
        if (intent := by_template(pack, clause, asked)) and intent.name == "nominate":
            return replace(intent, sure=False, guessed=True)
    return None


def is_meaningful(intent: Intent | None) -> bool:
    return intent is not None and not intent.name.startswith("unknown")


def candidates(pack: Pack, text: str, asked: Expectation, sound: Utterance) -> Phrases:
    """The transcript, its likely corrections and the taught phrases near it, with their rivals."""
    found: Phrases = {}
    for spelling in (text, *respellings(pack, text, asked)):
        intent = meaning_in(pack, spelling, asked, sound)
        if intent and is_meaningful(intent) and (intent.sure or intent.guessed):
            if spelling != text:
                intent = _doubted_unless_taught(pack, spelling, asked, intent)
            found |= dict(_with_rivals(pack, spelling, intent, asked))
    if not (sound.cut_at_start or sound.cut_at_end):
        nearest = _nearest_phrases(pack, text, asked)
        for phrase, intent in list(nearest.items())[:1]:
            found = dict(_with_rivals(pack, phrase, intent, asked)) | found
        found = nearest | found
    if not asked.amid_talk and sound.seconds < _LONGEST_SHORT_ANSWER_SECONDS:
        found = shortest_answers(pack, asked) | found
    return found


def is_plain(intent: Intent) -> bool:
    return not (intent.guessed or intent.wishes.unplaced)


def rhymes(pack: Pack, asked: Expectation) -> list[str]:
    return [f"{word}." for word in pack.words["rhyme"] if "yes" in asked.answers]


def _with_rivals(
    pack: Pack, text: str, intent: Intent, asked: Expectation
) -> Iterator[tuple[str, Intent]]:
    """The same words round each other name or number."""
    yield text, intent
    if intent.number is not None:
        yield from with_every_number(pack, text, intent, asked)
    elif intent.seat is not None:
        name = asked.names[intent.seat]
        pattern = re.compile(re.escape(name), re.IGNORECASE)
        seats = sorted(range(len(asked.names)), key=lambda s: -likeness(asked.names[s], name))
        for seat in seats[1:_MOST_NAMES] if pattern.search(text) else ():
            if seat not in (intent.other, intent.denied):
                other = asked.names[seat]
                yield pattern.sub(other.replace("\\", r"\\"), text), replace(intent, seat=seat)


def _nearest_phrases(pack: Pack, text: str, asked: Expectation) -> Phrases:
    least = _LEAST_LIKENESS_AMID_TALK if asked.amid_talk else 0
    nearest = process.extract(
        sound_of(text),
        _taught(pack, asked),
        scorer=fuzz.ratio,
        limit=_NEAREST_PHRASES,
        score_cutoff=least,
    )
    meanings = {phrase: understand(pack, phrase, asked) for _, _, phrase in nearest}
    return {phrase: intent for phrase, intent in meanings.items() if intent and intent.sure}


@lru_cache(maxsize=32)
def _taught(pack: Pack, asked: Expectation) -> dict[str, str]:
    """Each with its sound. A new name can be anything, so none is among them."""
    phrases = (one.text for one in phrases_for(pack, asked) if not one.meaning.text)
    return {text: sound_of(text) for text in (*phrases, *corrections_for(pack, asked))}
