"""Vosk, under a grammar. Nothing here depends on the language."""

import json
import math
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from nightcall_models._speech import SAMPLE_RATE, Context, ModelError, Samples

UNKNOWN = "xxx"  # stands in a transcript for speech outside the grammar; it matches no template
_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")
_WORD = re.compile(r"[\w']+")
_LEAST_PROBABILITY = 1e-6


@dataclass(frozen=True)
class _Result:
    transcript: str
    transcript_score: float

    def scores(self, phrases: Sequence[str]) -> list[float]:
        """Vosk scores only what it wrote, so a phrase is judged by its likeness to that."""
        alike = (fuzz.ratio(self.transcript, " ".join(_WORD.findall(p.lower()))) for p in phrases)
        return [self.transcript_score + _log(percent / 100) for percent in alike]

    def without_hint(self) -> "_Result":
        return self


def _log(probability: float) -> float:
    return math.log(max(probability, _LEAST_PROBABILITY))


class Vosk:
    def __init__(self, folder: Path, pronounce: Callable[[str], Samples | None]) -> None:
        try:
            import vosk

            vosk.SetLogLevel(-1)
            with chdir(folder):  # on Windows it can't open a path that isn't ASCII
                self._model = vosk.Model(os.curdir)
        except Exception as error:  # it raises bare exceptions
            raise ModelError(f"{folder.name} can't be loaded: {error}") from None
        self._recogniser, self._pronounce = vosk.KaldiRecognizer, pronounce
        self._unknown = [token for token in _UNKNOWN_TOKENS if self.knows(token)][:1]
        self.units = lru_cache(maxsize=4096)(self._units)
        self._sounds = lru_cache(maxsize=256)(self._sounds_like)
        self._listener = lru_cache(maxsize=4)(self._listener_for)

    def recognise(self, samples: Samples, context: Context) -> _Result:
        return self._listener(context.grammar, context.names).hear(samples)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _listener_for(self, sentences: Iterable[str] | None, names: Sequence[str]) -> "_Listener":
        """With None, it hears any word it knows. A sentence given twice is twice as likely.

        Each grammar gets a new recogniser, because changing a live one kills the process.
        """
        if sentences is None:
            return _Listener(self._recogniser(self._model, SAMPLE_RATE), {})
        longest_first = sorted((name.lower() for name in names), key=len, reverse=True)
        by_name = re.compile("|".join(rf"(?<![a-z]){re.escape(n)}(?![a-z])" for n in longest_first))
        spelt: dict[str, str] = {}
        grammar = list(self._unknown)
        for sentence in sentences:
            parts = self._parts(sentence.lower(), by_name if names else None)
            if parts and all(units for _, units in parts):
                grammar.append(" ".join(units for _, units in parts))
                spelt |= {units: word for word, units in parts if units != word}
        if grammar == self._unknown:  # an empty grammar kills the process too
            return _Listener(None, {})
        for units, word in list(spelt.items()):  # it often hears only part of a stand-in
            longest = max(units.split(), key=len)
            if word in longest_first and all(longest not in g.replace(units, "") for g in grammar):
                spelt.setdefault(longest, word)
        text = json.dumps(grammar, ensure_ascii=False)
        return _Listener(self._recogniser(self._model, SAMPLE_RATE, text), spelt)

    def _parts(self, sentence: str, by_name: re.Pattern[str] | None) -> list[tuple[str, str]]:
        """Each word or name, with the vocabulary units that stand for it."""
        parts, at = [], 0
        for match in by_name.finditer(sentence) if by_name else ():
            parts += [(w, self.units(w)) for w in _WORD.findall(sentence[at : match.start()])]
            parts.append((match[0], self._sounds(match[0])))
            at = match.end()
        return parts + [(word, self.units(word)) for word in _WORD.findall(sentence[at:])]

    def _units(self, word: str) -> str:
        """The fewest vocabulary units that spell the word; empty if none do."""
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            ways = [[*best[at], word[at:end]] for at in best if self.knows(word[at:end])]
            if ways:
                best[end] = min(ways, key=len)
        return " ".join(best.get(len(word), []))

    def _sounds_like(self, name: str) -> str:
        """Words can't be added, so an unknown name goes by the words that Vosk hears in it."""
        words = _WORD.findall(name)
        if all(map(self.knows, words)):
            return " ".join(words)
        samples = self._pronounce(name)
        heard = "" if samples is None else self.recognise(samples, Context()).transcript
        return heard.replace(UNKNOWN, "").strip() or " ".join(filter(None, map(self.units, words)))


class _Listener:
    def __init__(self, recogniser: Any, spelt: dict[str, str]) -> None:
        self._recogniser = recogniser
        self._spelt = sorted(spelt.items(), key=lambda entry: -len(entry[0]))
        if recogniser:
            recogniser.SetWords(True)

    def hear(self, samples: Samples) -> _Result:
        words: list[dict[str, Any]] = []
        if self._recogniser:
            pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
            if self._recogniser.AcceptWaveform(pcm):
                words += _parse(self._recogniser.Result()).get("result", [])
            words += _parse(self._recogniser.FinalResult()).get("result", [])
        confidence = min((word["conf"] for word in words), default=0.0)
        return _Result(self._text([word["word"] for word in words]), _log(confidence))

    def _text(self, units: list[str]) -> str:
        text = f" {' '.join(UNKNOWN if unit in _UNKNOWN_TOKENS else unit for unit in units)} "
        for said, word in self._spelt:
            text = text.replace(f" {said} ", f" {word} ")
        return text.strip()


def _parse(text: str) -> Any:
    # Under a locale with a decimal comma, it writes `"conf" : 0,5`.
    return json.loads(re.sub(r'(" : \d+),(\d)', r"\1.\2", text))
