"""Whisper on a short window: what it would write freely, and how likely a given sentence is."""

import json
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nightcall_models._mel import FRAMES_A_SECOND, log_mel
from nightcall_models._speech import LONGEST_SECONDS, SAMPLE_RATE, Context, ModelError, Samples

if TYPE_CHECKING:
    from nightcall_models._whisper_network import Memory

_PROMPT_TOKENS = 140
_LEVEL = 0.03
# It was trained on 30 s windows, and needs much silence after the speech. Silence is all alike, so
# past the first of it, one step stands for many: 16 s then cost less than one. With under a second
# in full, it often breaks off after the first syllable of a short answer.
_PADDING_SECONDS = 1.5
_SPARSE_STEPS, _SPARSE_STRIDE = 40, 20
_STEPS_A_SECOND = FRAMES_A_SECOND // 2
_TOKENS_A_SECOND = 7
_LONGEST_SENTENCE = 200  # tokens
_STOPS = ".!?。"
_UNSPACED = ("ja", "zh")  # in these it writes a sentence with a space before it, or without


class Whisper:
    def __init__(self, folder: Path, lang: str) -> None:
        from tokenizers import Tokenizer

        from nightcall_models._whisper_network import Network

        try:
            self._network = Network(folder / "model.bin")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            config = json.loads((folder / "config.json").read_bytes())
        except Exception as error:  # both libraries raise bare exceptions for a bad file
            raise ModelError(f"{folder.name} can't be loaded: {error}") from None
        start = ("startoftranscript", lang, "transcribe", "notimestamps")
        self._start = [self._special(name) for name in start]
        self._end = self._special("endoftext")  # the tokens from here up aren't text
        self._never = np.array([id_ for id_ in config["suppress_ids"] if id_ < self._end])
        self._never_first = config["suppress_ids_begin"]
        stops = (self._tokenizer.encode(stop, add_special_tokens=False).ids for stop in _STOPS)
        self._stops = [self._end, *(ids[-1] for ids in stops)]
        self._indents = (" ", "") if lang in _UNSPACED else (" ",)
        self._tokens = lru_cache(maxsize=2048)(self._tokenize)

    def recognise(self, samples: Samples, context: Context) -> "_Clip":
        samples = samples[: int(LONGEST_SECONDS * SAMPLE_RATE)]
        level = float(np.sqrt(np.mean(samples**2))) if len(samples) else 0.0
        levelled = samples * (_LEVEL / max(level, 1e-4))
        whole = math.ceil((len(levelled) / SAMPLE_RATE + _PADDING_SECONDS) * _STEPS_A_SECOND)
        sparse = whole + _SPARSE_STRIDE // 2 + _SPARSE_STRIDE * np.arange(_SPARSE_STEPS)
        steps = np.concatenate([np.arange(whole), sparse], dtype=np.int64)
        weights = np.where(steps < whole, 1, _SPARSE_STRIDE).astype(np.float32)
        sound = self._network.encode(log_mel(levelled, 2 * len(steps)), steps, weights)
        return _Clip(self, sound, len(levelled) / SAMPLE_RATE, context.hint)

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>"))

    def _tokenize(self, text: str) -> tuple[int, ...]:
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        return tuple(id_ for id_ in ids if id_ < self._end)  # a name is never an instruction

    def _opening(self, prompt: str) -> list[int]:
        context = self._tokens(f" {prompt}")[-_PROMPT_TOKENS:]
        return ([self._special("startofprev"), *context] if prompt else []) + self._start


class _Clip:
    """Audio that has been encoded once, to be asked about several times."""

    def __init__(self, whisper: Whisper, sound: "Memory", seconds: float, prompt: str) -> None:
        self._whisper, self._sound, self._seconds = whisper, sound, seconds
        network, opening = whisper._network, whisper._opening(prompt)
        in_a_row = range(-1, len(opening) - 1)
        odds, self._opened = network.decode(
            sound, network.nothing_written, opening, in_a_row, last_only=True
        )
        self._steps: list[Samples] = [odds[0]]  # the odds of each token of the transcript

    def without_hint(self) -> "_Clip":
        return _Clip(self._whisper, self._sound, self._seconds, "")

    @cached_property
    def transcript(self) -> str:
        return str(self._whisper._tokenizer.decode(self._written).strip())

    @property
    def transcript_score(self) -> float:
        return sum(float(self._steps[at][token]) for at, token in enumerate(self._written))

    def scores(self, phrases: Sequence[str]) -> list[float]:
        indents = self._whisper._indents
        each = self._scores([indent + phrase for phrase in phrases for indent in indents])
        return [float(s) for s in np.logaddexp.reduce(np.reshape(each, (-1, len(indents))), axis=1)]

    def _scores(self, texts: Sequence[str]) -> list[float]:
        """A text's last stop stands for any ending."""
        spelt = [self._whisper._tokens(text)[:_LONGEST_SENTENCE] for text in texts]
        beginnings = list(dict.fromkeys(s[:end] for s in spelt for end in range(1, len(s))))
        after: dict[tuple[int, ...], Samples] = {(): self._steps[0]}
        if beginnings:
            index = {beginning: at for at, beginning in enumerate(beginnings)}
            tokens, parents = zip(*((b[-1], index.get(b[:-1], -1)) for b in index), strict=True)
            odds, _ = self._whisper._network.decode(self._sound, self._opened, tokens, parents)
            after.update(zip(beginnings, odds, strict=True))

        def odds_of(tokens: tuple[int, ...], at: int) -> float:
            ends = at == len(tokens) - 1 and tokens[at] in self._whisper._stops
            choices = self._whisper._stops if ends else [tokens[at]]
            return float(np.logaddexp.reduce(after[tokens[:at]][choices]))

        return [sum(odds_of(tokens, at) for at in range(len(tokens))) for tokens in spelt]

    @cached_property
    def _written(self) -> list[int]:
        whisper, memory, tokens = self._whisper, self._opened, list[int]()
        while True:
            odds = self._steps[-1][: whisper._end + 1].copy()
            odds[whisper._never] = -np.inf
            if not tokens:
                odds[whisper._never_first] = -np.inf
            if (token := int(odds.argmax())) == whisper._end:
                break
            tokens.append(token)
            stuck = len(tokens) > 2 * max(len(_before_any_repeat(tokens)), 3)
            if stuck or len(tokens) >= 6 + _TOKENS_A_SECOND * self._seconds:
                break
            following, memory = whisper._network.decode(self._sound, memory, [token], [-1])
            self._steps.append(following[0])
        return _before_any_repeat(tokens)


def _before_any_repeat(tokens: list[int]) -> list[int]:
    """A short window makes it say the same thing over and over."""
    for period in range(1, len(tokens) - 1):
        if all(token == tokens[at % period] for at, token in enumerate(tokens)):
            return tokens[:period]
    return tokens
