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

# How much of the score on noise is taken off, with the hint and without.
_HINTED_BIAS, _PLAIN_BIAS = 0.4, 0.7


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


def opening_of(family: list[Phrase[Intent]]) -> str:
    """The whole words that all of them begin with."""
    columns = zip(*(phrase.text for phrase in family), strict=False)
    common = "".join(column[0] for column in takewhile(lambda c: len(set(c)) == 1, columns))
    return re.sub(r"[\W]*\w*$", "", common)


class SecondHearing:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._bias = lru_cache(maxsize=32)(self._score_on_noise)

    def of(self, clip: Clip, family: list[Phrase[Intent]]) -> Opinion:
        shared = opening_of(family)
        texts, plain = (*(phrase.text for phrase in family), shared), clip.again("")
        hinted, unhinted = (np.array(c.score(texts, any_stop=True)) for c in (clip, plain))
        evidence = (hinted + unhinted - self._bias(texts, clip.prompt)) / 2
        best, *others = sorted(range(len(family)), key=lambda at: -evidence[at])
        meaning = family[best].meaning.meaning
        rival = next((at for at in others if family[at].meaning.meaning != meaning), None)
        alike = [at for at, phrase in enumerate(family) if phrase.meaning.meaning == meaning]
        return Opinion(
            family[best],
            None if rival is None else family[rival].meaning,
            np.inf if rival is None else float(evidence[best] - evidence[rival]),
            float(evidence[best]),
            float(evidence[best] - evidence[-1] * bool(shared)),
            float(hinted[alike].max()),
            float(unhinted[alike].max()),
            plain,
        )

    @cached_property
    def _noise(self) -> Clip:
        samples = np.random.default_rng(0).normal(size=SAMPLE_RATE).astype(np.float32)
        return self._whisper.listen_to(samples, "")

    def _score_on_noise(self, texts: tuple[str, ...], hints: str) -> Samples:
        clips = (self._noise.again(hints), self._noise)
        hinted, plain = (np.array(clip.score(texts, any_stop=True)) for clip in clips)
        bias: Samples = _HINTED_BIAS * hinted + _PLAIN_BIAS * plain
        return bias
