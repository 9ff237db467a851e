"""Whisper on a short window: what it would write freely, and how likely a given sentence is."""

import math
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from nightcall_models._mel import FRAMES_A_SECOND, log_mel
from nightcall_models._speech import SAMPLE_RATE, ModelError, Samples

LONGEST_SECONDS = 12.0
_PROMPT_TOKENS = 140
_SPEECH_LEVEL = 0.08
# It was trained on 30 s windows. With too little silence after the speech, it repeats itself.
_PADDING_SECONDS = 4.0
_TOKENS_A_SECOND = 7


class Whisper:
    def __init__(self, folder: Path, lang: str) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            threads = int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count() or 1, 4))
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
        except Exception as error:  # both libraries raise bare exceptions for a bad file
            raise ModelError(f"{folder.name} can't be loaded: {error}") from None
        start = ("startoftranscript", lang, "transcribe")
        self._start = [self._special(name) for name in start]
        self._end = self._special("endoftext")  # the tokens from here up aren't text
        self._tokens = lru_cache(maxsize=8192)(self._tokenize)

    def listen_to(
        self, samples: Samples, prompt: str, padding_seconds: float = _PADDING_SECONDS
    ) -> "Clip":
        from ctranslate2 import StorageView

        level = float(np.sqrt(np.mean(samples**2))) if len(samples) else 0.0
        levelled = samples * (_SPEECH_LEVEL / max(level, 1e-4))
        seconds = min(len(samples) / SAMPLE_RATE, LONGEST_SECONDS)
        frames = 2 * math.ceil((seconds + padding_seconds) * FRAMES_A_SECOND / 2)
        features = StorageView.from_array(log_mel(levelled, frames)[None])
        return Clip(self, np.array(self._model.encode(features)), seconds, self._opening(prompt))

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>"))

    def _tokenize(self, text: str) -> tuple[int, ...]:
        ids = self._tokenizer.encode(" " + text, add_special_tokens=False).ids
        return tuple(id_ for id_ in ids if id_ < self._end)  # a name is never an instruction

    def _opening(self, prompt: str) -> list[int]:
        context = self._tokens(prompt)[-_PROMPT_TOKENS:]
        return ([self._special("startofprev"), *context] if prompt else []) + self._start


class Clip:
    """Audio that has been encoded and transcribed once, to be asked about several times."""

    def __init__(self, whisper: Whisper, encoded: Samples, seconds: float, opening: list[int]):
        from ctranslate2 import StorageView

        self._whisper, self._encoded, self._opening = whisper, encoded, opening
        self._seconds = seconds
        most = 6 + round(_TOKENS_A_SECOND * seconds)
        result = whisper._model.generate(
            StorageView.from_array(encoded),
            [[*opening, whisper._special("notimestamps")]],
            beam_size=1,
            # CTranslate2 writes at most half of this, and at most what the opening leaves.
            max_length=max(2 * most, len(opening) + 1 + most),
            return_logits_vocab=True,
        )[0]
        written = [id_ for id_ in result.sequences_ids[0] if id_ < whisper._end]
        self._written = _before_any_repeat(written)
        self._logits: list[Any] = result.logits[0]
        self._steps: dict[int, Samples] = {}
        self.text: str = whisper._tokenizer.decode(self._written).strip()

    def again(self, prompt: str) -> "Clip":
        return Clip(self._whisper, self._encoded, self._seconds, self._whisper._opening(prompt))

    @property
    def text_score(self) -> float:
        """The log probability of `text`."""
        return sum(float(self._step(at)[token]) for at, token in enumerate(self._written))

    def ceiling(self, sentence: str) -> tuple[float, bool]:
        """The most that a sentence can score, and whether that is exactly its score.

        Transcribing gave the odds of every token at each step, so a sentence is known for free up
        to and including the token where it parts from the transcript. Most need no more than that.
        """
        tokens, total = self._whisper._tokens(sentence), 0.0
        for at, token in enumerate(tokens[: len(self._logits)]):
            total += float(self._step(at)[token])
            if at >= len(self._written) or token != self._written[at]:
                return total, at == len(tokens) - 1
        if len(tokens) < len(self._written):  # "Bob." when the speech went on, "No, Carla."
            total += float(self._step(len(tokens))[self._whisper._end])
        return total, len(tokens) <= len(self._logits)

    def score(self, sentences: Sequence[str]) -> list[float]:
        """The log probability of each sentence, its full stop included."""
        from ctranslate2 import StorageView

        results = self._whisper._model.align(
            StorageView.from_array(np.repeat(self._encoded, len(sentences), axis=0)),
            self._opening,
            [list(self._whisper._tokens(sentence)) for sentence in sentences],
            16,  # frames to align with; the timings aren't used
        )
        return [sum(math.log(max(p, 1e-12)) for p in r.text_token_probs) for r in results]

    def _step(self, at: int) -> Samples:
        if at not in self._steps:
            logits = np.array(self._logits[at]).ravel()[: self._whisper._end + 1]
            shifted = np.maximum(logits - logits.max(), -60)
            self._steps[at] = shifted - np.log(np.exp(shifted).sum())
        return self._steps[at]


def _before_any_repeat(tokens: list[int]) -> list[int]:
    """A short window makes it say the same thing over and over."""
    for period in range(2, len(tokens) - 1):
        if all(token == tokens[at % period] for at, token in enumerate(tokens)):
            return tokens[:period]
    return tokens
