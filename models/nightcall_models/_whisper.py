"""Whisper on a short window: what it would write freely, and how likely a given sentence is."""

import json
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soxr

from nightcall_models._mel import FRAMES_A_SECOND, log_mel
from nightcall_models._speech import SAMPLE_RATE, ModelError, Samples

if TYPE_CHECKING:
    from nightcall_models._whisper_network import Memory

LONGEST_SECONDS = 12.0
_PROMPT_TOKENS = 140
# Level and speed. In babble, tiny and base make fewer errors on speech that is faint and played a
# little fast. Small makes more.
_FAINT_AND_FAST, _AS_SPOKEN = (0.004, 1.1), (0.03, 1.0)
_WIDTH_OF_BASE = 512
# It was trained on 30 s windows, and needs much silence after the speech. Silence is all alike, so
# past the first of it, one step stands for many: ten seconds then cost little more than one.
_PADDING_SECONDS = 0.5
_SPARSE_STEPS, _SPARSE_STRIDE = 40, 12
_STEPS_A_SECOND = FRAMES_A_SECOND // 2
_TOKENS_A_SECOND = 7
_LONGEST_SENTENCE = 200  # tokens
_STOPS = ".!?。"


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
        wide = self._network.width > _WIDTH_OF_BASE
        self._level, self._speed = _AS_SPOKEN if wide else _FAINT_AND_FAST
        start = ("startoftranscript", lang, "transcribe", "notimestamps")
        self._start = [self._special(name) for name in start]
        self._end = self._special("endoftext")  # the tokens from here up aren't text
        self._never = np.array([id_ for id_ in config["suppress_ids"] if id_ < self._end])
        self._never_first = config["suppress_ids_begin"]
        stops = (self._tokenizer.encode(stop, add_special_tokens=False).ids for stop in _STOPS)
        self._stops = [self._end, *(ids[-1] for ids in stops)]
        self._tokens = lru_cache(maxsize=2048)(self._tokenize)

    def listen_to(self, samples: Samples, prompt: str) -> "Clip":
        samples = samples[: int(LONGEST_SECONDS * SAMPLE_RATE)]
        level = float(np.sqrt(np.mean(samples**2))) if len(samples) else 0.0
        levelled = samples * (self._level / max(level, 1e-4))
        hurried = soxr.resample(levelled, SAMPLE_RATE * self._speed, SAMPLE_RATE)
        whole = math.ceil((len(hurried) / SAMPLE_RATE + _PADDING_SECONDS) * _STEPS_A_SECOND)
        sparse = whole + _SPARSE_STRIDE // 2 + _SPARSE_STRIDE * np.arange(_SPARSE_STEPS)
        steps = np.concatenate([np.arange(whole), sparse], dtype=np.int64)
        weights = np.where(steps < whole, 1, _SPARSE_STRIDE).astype(np.float32)
        sound = self._network.encode(log_mel(hurried, 2 * len(steps)), steps, weights)
        return Clip(self, sound, len(levelled) / SAMPLE_RATE, prompt)

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>"))

    def _tokenize(self, text: str) -> tuple[int, ...]:
        ids = self._tokenizer.encode(" " + text, add_special_tokens=False).ids
        return tuple(id_ for id_ in ids if id_ < self._end)  # a name is never an instruction

    def _opening(self, prompt: str) -> list[int]:
        context = self._tokens(prompt)[-_PROMPT_TOKENS:]
        return ([self._special("startofprev"), *context] if prompt else []) + self._start


class Clip:
    """Audio that has been encoded once, to be asked about several times."""

    def __init__(self, whisper: Whisper, sound: "Memory", seconds: float, prompt: str) -> None:
        self._whisper, self._sound, self._seconds = whisper, sound, seconds
        self.prompt = prompt
        network, opening = whisper._network, whisper._opening(prompt)
        in_a_row = range(-1, len(opening) - 1)
        odds, self._opened = network.decode(
            sound, network.nothing_written, opening, in_a_row, last_only=True
        )
        self._steps: list[Samples] = [odds[0]]  # the odds of each token of the transcript

    def again(self, prompt: str) -> "Clip":
        return Clip(self._whisper, self._sound, self._seconds, prompt)

    @cached_property
    def unprompted(self) -> "Clip":
        return self.again("")

    @cached_property
    def text(self) -> str:
        return str(self._whisper._tokenizer.decode(self._written).strip())

    @property
    def text_score(self) -> float:
        """The log probability of `text`."""
        return sum(float(self._steps[at][token]) for at, token in enumerate(self._written))

    def ceiling(self, sentence: str) -> tuple[float, bool]:
        """The most that a sentence can score, and whether that is exactly its score.

        Transcribing gave the odds of every token at each step, so a sentence is known for free up
        to and including the token where it parts from the transcript. Most need no more than that.
        """
        tokens, written, total = self._whisper._tokens(sentence), self._written, 0.0
        for at, token in enumerate(tokens[: len(self._steps)]):
            total += float(self._steps[at][token])
            if at >= len(written) or token != written[at]:
                return total, at == len(tokens) - 1
        if len(tokens) < len(written):  # "Bob." when the speech went on, "No, Carla."
            total += float(self._steps[len(tokens)][self._whisper._end])
        return total, len(tokens) <= len(self._steps)

    def score(self, sentences: Sequence[str], *, any_stop: bool = False) -> list[float]:
        """The log probability of each sentence, with its own full stop or with any ending."""
        spelt = [self._whisper._tokens(sentence)[:_LONGEST_SENTENCE] for sentence in sentences]
        beginnings = list(dict.fromkeys(s[:end] for s in spelt for end in range(1, len(s))))
        after: dict[tuple[int, ...], Samples] = {(): self._steps[0]}
        if beginnings:
            index = {beginning: at for at, beginning in enumerate(beginnings)}
            tokens, parents = zip(*((b[-1], index.get(b[:-1], -1)) for b in index), strict=True)
            odds, _ = self._whisper._network.decode(self._sound, self._opened, tokens, parents)
            after.update(zip(beginnings, odds, strict=True))

        def odds_of(tokens: tuple[int, ...], at: int) -> float:
            ends = any_stop and at == len(tokens) - 1 and tokens[at] in self._whisper._stops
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
    for period in range(2, len(tokens) - 1):
        if all(token == tokens[at % period] for at, token in enumerate(tokens)):
            return tokens[:period]
    return tokens
