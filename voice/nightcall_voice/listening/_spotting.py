"""Finds a command inside a transcript of running talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from nightcall_prompts._pack import Pack
from nightcall_voice.listening._remarks import is_about_the_moderator, is_wake_word
from nightcall_voice.understanding._intent import COMMANDS, Expectation, Intent
from nightcall_voice.understanding._names import sound_alike
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._text import normalise

_SENTENCE = re.compile(r"[^.?!。？！]+[.?!。？！]*")
_LONGEST_COMMAND = 8  # words
_WHOLE_SENTENCES = ("nominate", "agree", "handshake", "start")


@dataclass(frozen=True)
class Sighting:
    text: str
    intent: Intent
    first: bool  # nothing was transcribed before it
    last: bool


def spot(pack: Pack, text: str, expectation: Expectation) -> Sighting | None:
    sightings = (*_addressed(pack, text, expectation), *_sentences(pack, text, expectation))
    if not sightings:
        return None
    sighting = sightings[-1]
    # There is no scoring here, so a name that has a double at the table is asked about.
    if (seat := sighting.intent.seat) is not None:
        names = expectation.names
        doubles = tuple(s for s, n in enumerate(names) if s != seat and sound_alike(n, names[seat]))
        sure = sighting.intent.sure and not doubles
        return replace(sighting, intent=replace(sighting.intent, rivals=doubles, sure=sure))
    return sighting


def _sentences(pack: Pack, text: str, expectation: Expectation) -> Iterator[Sighting]:
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
    for at, sentence in enumerate(sentences):
        intent = understand(pack, sentence, replace(expectation, awake=False))
        if intent and intent.name in _WHOLE_SENTENCES and not sentence.endswith(("?", "...")):
            yield Sighting(sentence, intent, at == 0, at == len(sentences) - 1)


def _addressed(pack: Pack, text: str, expectation: Expectation) -> Iterator[Sighting]:
    wake = pack.words["wake"][0]
    if not pack.spaced:
        text = text.replace(wake, f" {wake} ")
    words = text.split()
    for at, word in enumerate(words):
        if not is_wake_word(pack, word):
            continue
        if is_about_the_moderator(pack, " ".join(words[max(at - 1, 0) : at + 1])):
            continue
        for end in range(min(len(words), at + 1 + _LONGEST_COMMAND), at + 1, -1):
            said = " ".join([wake, *words[at + 1 : end]])
            intent = understand(pack, said, expectation)
            if intent and intent.name in (*COMMANDS, "nominate") and _stands_apart(words, at, end):
                yield Sighting(said, intent, at == 0, not normalise(" ".join(words[end:])))
                break


def _stands_apart(words: list[str], start: int, end: int) -> bool:
    """Whisper marks a call with a capital or a comma, and the end of a command with a stop."""
    called = not words[start][0].islower() or not words[start][-1].isalnum()
    ended = end == len(words) or not words[end - 1][-1].isalnum()
    return ended or (called and end - start > 2)
