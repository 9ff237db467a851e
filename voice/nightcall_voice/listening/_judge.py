"""Decides what one utterance meant, by how Whisper scores the things that it could have been."""

import os
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import fuzz

from nightcall_models._speech import Phrase, Samples
from nightcall_models._whisper import Clip, Whisper
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import sound_of
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import hints_for, phrases_for, spellings

# In log probability, tuned on the benchmark's tuning speakers.
_MARGIN = 2.0  # over the best other meaning
_SURE_GAP = 0.7  # below a transcript that means nothing here
_FOUND_GAP, _FOUND_GAP_AMID_TALK = 7.0, 4.0
_FLOOR, _FLOOR_A_WORD = -2.2, -0.5
_SOUND_WEIGHT = 6.0
_SHORTLIST = 4
_NEAR_AMID_TALK = 0.75  # likeness of sound


@dataclass(frozen=True)
class Verdict:
    text: str
    intent: Intent | None = None
    evidence: tuple = ()


@dataclass
class _Candidate:
    text: str
    intent: Intent
    score: float
    exact: bool
    likeness: float = 1.0


class Judge:
    def __init__(self, whisper: Whisper, pack: Pack) -> None:
        self._whisper, self._pack = whisper, pack

    def transcribe(self, samples: Samples, expectation: Expectation) -> Clip:
        return self._whisper.listen_to(samples, hints_for(self._pack, expectation))

    def decide(self, samples: Samples, expectation: Expectation, proposal: str = "") -> Verdict:
        """`proposal` is what Vosk made of it, which earns a place on the shortlist."""
        clip = self.transcribe(samples, expectation)
        if not sound_of(clip.text):
            return Verdict("")
        written = understand(self._pack, clip.text, expectation)
        if written and written.name in ("name", "wish", "start"):
            return Verdict(clip.text, written)  # open vocabulary, and read back before it counts
        meant = written if written and not written.name.startswith("unknown") else None
        proposed = understand(self._pack, proposal, expectation)
        candidates = self._candidates(clip, expectation, meant)
        if not meant and (expectation.amid_talk or "name" in expectation.answers):
            candidates = [c for c in candidates if c.likeness >= _NEAR_AMID_TALK]
        ranked = _scored(clip, candidates, proposed)
        verdict = _weigh(clip, ranked, expectation, meant) if ranked else None
        return verdict or Verdict(clip.text, None if meant else written)

    def _candidates(
        self, clip: Clip, expectation: Expectation, meant: Intent | None
    ) -> list[_Candidate]:
        heard = sound_of(clip.text)
        phrases = [*_spoken_forms(self._pack, expectation), *_other_names(clip, expectation, meant)]
        candidates = [
            _Candidate(p.text, p.meaning, *clip.ceiling(p.text), fuzz.ratio(heard, sound) / 100)
            for p in phrases
            # Scoring can't see what follows a full stop, so a phrase must cover what was said.
            if len(heard) <= 1.5 * len(sound := sound_of(p.text)) + 4
        ]
        if meant:
            candidates.append(_Candidate(clip.text, meant, clip.text_score, exact=True))
        return candidates


@lru_cache(maxsize=32)
def _spoken_forms(pack: Pack, expectation: Expectation) -> tuple[Phrase[Intent], ...]:
    phrases = phrases_for(pack, expectation)
    return tuple(Phrase(text, p.meaning) for p in phrases for text in spellings(pack, p))


def _other_names(
    clip: Clip, expectation: Expectation, meant: Intent | None
) -> list[Phrase[Intent]]:
    """The rivals of "um, Dana I guess" are the same words round another name."""
    if meant is None or meant.seat is None:
        return []
    name = re.escape(expectation.names[meant.seat])
    if not (found := list(re.finditer(name, clip.text, re.IGNORECASE))):
        return []
    before, after = clip.text[: found[-1].start()], clip.text[found[-1].end() :]
    return [
        Phrase(before + other + after, replace(meant, seat=seat, rivals=(), sure=True))
        for seat, other in enumerate(expectation.names)
    ]


def _scored(clip: Clip, candidates: list[_Candidate], proposed: Intent | None) -> list[_Candidate]:
    """The best wording of each likely meaning, best first. Only a contender is scored in full."""

    def promise(candidate: _Candidate) -> float:
        seconded = proposed is not None and candidate.intent.meaning == proposed.meaning
        return candidate.score + _SOUND_WEIGHT * (candidate.likeness + 0.5 * seconded)

    by_meaning: dict[object, _Candidate] = {}
    for candidate in sorted(candidates, key=promise, reverse=True):
        by_meaning.setdefault(candidate.intent.meaning, candidate)
    shortlist = list(by_meaning.values())[:_SHORTLIST]
    known = max((c.score for c in shortlist if c.exact), default=-1e9)
    hopeless = max(
        known - _MARGIN - float(os.environ.get("X", 0)),
        clip.text_score - _FOUND_GAP - _MARGIN - float(os.environ.get("X", 0)),
    )
    if contenders := [c for c in shortlist if not c.exact and c.score > hopeless]:
        for candidate, score in zip(
            contenders, clip.score([c.text for c in contenders]), strict=True
        ):
            candidate.score = min(candidate.score, score)
    return sorted(shortlist, key=lambda candidate: -candidate.score)


def _weigh(
    clip: Clip, ranked: list[_Candidate], expectation: Expectation, meant: Intent | None
) -> Verdict | None:
    best, *others = ranked
    gap = 0.0 if meant and meant.meaning == best.intent.meaning else clip.text_score - best.score
    evidence = (
        best.intent,
        best.score,
        gap,
        best.score - others[0].score if others else 30,
        len(best.text.split()),
        best.likeness,
        bool(meant),
    )
    if gap > (_FOUND_GAP_AMID_TALK if expectation.amid_talk else _FOUND_GAP):
        return Verdict(clip.text, None, evidence)
    close = [other.intent for other in others if best.score - other.score < _MARGIN]
    likely = best.score > _FLOOR + _FLOOR_A_WORD * len(best.text.split())
    sure = best.intent.sure and likely and gap <= _SURE_GAP and not close
    rivals = tuple(i.seat for i in close if i.name == best.intent.name and i.seat is not None)
    intent = replace(best.intent, sure=sure, rivals=best.intent.rivals or rivals[:1])
    return Verdict(clip.text, intent, evidence)
