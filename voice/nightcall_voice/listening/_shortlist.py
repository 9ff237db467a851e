"""Narrows all that could have been said to a few phrases, and has Whisper score those."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import fuzz

from nightcall_models._speech import Phrase
from nightcall_models._whisper import Clip
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import sound_of
from nightcall_voice.understanding._phrases import phrases_for, spellings

_SHORTLIST = 6
_SOUND_WEIGHT = 10.0
_MOST_SOUNDS_A_SECOND, _SPARE_SOUNDS = 16, 6
_ONE_WORD_SECONDS, _ONE_WORD_IN_NOISE_SECONDS = 0.7, 1.1


@dataclass
class Candidate:
    text: str
    intent: Intent
    score: float  # a log probability; only an upper bound until `exact`
    exact: bool
    likeness: float = 1.0  # of its sound to the transcript's


def candidates(
    pack: Pack,
    clip: Clip,
    seconds: float,
    expectation: Expectation,
    meant: Intent | None,
    *,
    noisy: bool,
) -> list[Candidate]:
    """`meant` is what the transcript means as it stands, and `seconds` how long the speech was."""
    heard = sound_of(clip.text)
    # Scoring can't see past a full stop, so a phrase must cover what was said: "Bob. No, Carla."
    one_word = _ONE_WORD_IN_NOISE_SECONDS if noisy else _ONE_WORD_SECONDS
    said = len(heard) if seconds > one_word else 0
    found = [
        Candidate(p.text, p.meaning, *clip.ceiling(p.text), fuzz.ratio(heard, sound) / 100)
        for p in (*spoken_forms(pack, expectation), *with_every_name(clip.text, expectation, meant))
        if clip.text[0].islower() or not p.text[0].islower()
        if said <= 1.5 * len(sound := sound_of(p.text)) + 4
        if len(sound) <= _MOST_SOUNDS_A_SECOND * seconds + _SPARE_SOUNDS
    ]
    if meant and meant.sure:
        found.append(Candidate(clip.text, meant, clip.text_score, exact=True))
    return found


def ranked(
    clip: Clip, found: list[Candidate], proposed: Intent | None, margin: float, floor: float
) -> list[Candidate]:
    """The best wording of each likely meaning, best first. Only a contender is scored in full."""

    def promise(candidate: Candidate) -> float:
        seconded = proposed is not None and candidate.intent.meaning == proposed.meaning
        return candidate.score + _SOUND_WEIGHT * (candidate.likeness + 0.5 * seconded)

    by_meaning: dict[object, Candidate] = {}
    for candidate in sorted(found, key=promise, reverse=True):
        by_meaning.setdefault(candidate.intent.meaning, candidate)
    shortlist = list(by_meaning.values())[:_SHORTLIST]
    # The likeliest goes first and alone: once its score is known, most rivals are out of reach.
    for batch in (shortlist[:1], shortlist[1:]):
        hopeless = max((floor, *(c.score for c in shortlist if c.exact))) - margin
        if contenders := [c for c in batch if not c.exact and c.score > hopeless]:
            scores = clip.score([contender.text for contender in contenders])
            for contender, score in zip(contenders, scores, strict=True):
                contender.score, contender.exact = min(contender.score, score), True
    return sorted(shortlist, key=lambda candidate: -candidate.score)


@lru_cache(maxsize=32)
def spoken_forms(pack: Pack, expectation: Expectation) -> tuple[Phrase[Intent], ...]:
    phrases = (p for p in phrases_for(pack, expectation) if p.meaning.name != "wake")
    return tuple(Phrase(text, p.meaning) for p in phrases for text in sorted(spellings(pack, p)))


def with_every_name(
    text: str, expectation: Expectation, meant: Intent | None
) -> list[Phrase[Intent]]:
    """The rivals of "um, Dana I guess" are the same words round another name."""
    if meant is None or meant.seat is None:
        return []
    name = re.escape(expectation.names[meant.seat])
    if not (found := list(re.finditer(name, text, re.IGNORECASE))):
        return []
    before, after = text[: found[-1].start()], text[found[-1].end() :]
    return [
        Phrase(before + other + after, replace(meant, seat=seat, rivals=(), sure=True))
        for seat, other in enumerate(expectation.names)
    ]
