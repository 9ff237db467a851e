"""Listens again, to tell apart answers that are worded alike.

A hint makes Whisper hear rare names at all, but also makes it hear an answer in anything, and it
favours common names whatever the sound. So each answer is scored with the hint and without, and
against what it would have scored on mere noise.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Phrase, Samples
from nightcall_models._whisper import Clip, Whisper
from nightcall_voice.understanding._intent import Intent

# Weights of four scores: with the hint and without, on the speech and then on noise.
_EVIDENCE = (0.5, 0.5, -0.2, -0.35)  # that a phrase was said at all
_FIT = (0.45, 0.55, -0.05, -0.5)  # which of them it was
_OPENING_EVIDENCE = -3.0


@dataclass(frozen=True)
class Opinion:
    """Its figures are in log probability."""

    best: Phrase[Intent]
    runner_up: Intent | None
    margin: float  # over the runner-up
    evidence: float  # for the whole phrase
    own_evidence: float  # for what follows the words that all the answers share
    hinted_score: float
    plain_score: float  # of its likeliest spelling
    plain: Clip
    compared: frozenset[object]  # the meanings


def opening_of(family: list[Phrase[Intent]]) -> str:
    """The whole words that all of them begin with."""
    columns = zip(*(phrase.text for phrase in family), strict=False)
    common = "".join(column[0] for column in takewhile(lambda c: len(set(c)) == 1, columns))
    return re.sub(r"[\W]*\w*$", "", common)


class SecondHearing:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._on_noise = lru_cache(maxsize=64)(self._score_on_noise)

    def of(self, clip: Clip, family: list[Phrase[Intent]]) -> Opinion:
        shared = opening_of(family)
        scores = self._scores(clip, (*(phrase.text for phrase in family), shared))
        evidence, fit = np.array([_EVIDENCE, _FIT]) @ scores
        best, *others = sorted(range(len(family)), key=lambda at: -fit[at])
        meaning = family[best].meaning.meaning
        rival = next((at for at in others if family[at].meaning.meaning != meaning), None)
        alike = [at for at, phrase in enumerate(family) if phrase.meaning.meaning == meaning]
        return Opinion(
            family[best],
            None if rival is None else family[rival].meaning,
            np.inf if rival is None else float(fit[best] - fit[rival]),
            float(evidence[best]),
            float(evidence[best] - evidence[-1] * bool(shared)),
            float(scores[0, alike].max()),
            float(scores[1, alike].max()),
            clip.unprompted,
            frozenset(phrase.meaning.meaning for phrase in family),
        )

    def likeliest(self, clip: Clip, openings: list[str]) -> list[str]:
        """Those that the speech may begin with, best first."""
        evidence = np.array(_EVIDENCE) @ self._scores(clip, tuple(openings))
        return [openings[at] for at in np.argsort(-evidence) if evidence[at] > _OPENING_EVIDENCE]

    def _scores(self, clip: Clip, texts: tuple[str, ...]) -> Samples:
        heard = (one.score(texts, any_stop=True) for one in (clip, clip.unprompted))
        return np.array([*heard, *self._on_noise(texts, clip.prompt)])

    @cached_property
    def _noise(self) -> Clip:
        samples = np.random.default_rng(0).normal(size=SAMPLE_RATE).astype(np.float32)
        return self._whisper.listen_to(samples, "")

    def _score_on_noise(self, texts: tuple[str, ...], hints: str) -> list[list[float]]:
        return [
            clip.score(texts, any_stop=True) for clip in (self._noise.again(hints), self._noise)
        ]
