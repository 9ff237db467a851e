"""Vosk, streaming under a grammar. Nothing here depends on the language."""

import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import chdir
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Hypothesis, ModelError, Samples

UNKNOWN = "xxx"  # stands in a hypothesis for speech outside the grammar; it matches no template
_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")
_WORD = re.compile(r"[\w']+")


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

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def stream(self, sentences: Iterable[str] | None, names: Sequence[str] = ()) -> "Stream":
        """With None, it hears any word it knows. A sentence given twice is twice as likely.

        Each grammar gets a new recogniser, because changing a live one kills the process.
        """
        if sentences is None:
            return Stream(self._recogniser(self._model, SAMPLE_RATE), {})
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
            return Stream(None, {})
        for units, word in list(spelt.items()):  # it often hears only part of a stand-in
            longest = max(units.split(), key=len)
            if word in longest_first and all(longest not in g.replace(units, "") for g in grammar):
                spelt.setdefault(longest, word)
        text = json.dumps(grammar, ensure_ascii=False)
        return Stream(self._recogniser(self._model, SAMPLE_RATE, text), spelt)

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
        if (samples := self._pronounce(name)) is not None:
            stream = self.stream(None)
            stream.feed(samples)
            if heard := stream.finish().text.replace(UNKNOWN, "").strip():
                return heard
        return " ".join(filter(None, map(self.units, words)))


class Stream:
    def __init__(self, recogniser: Any, spelt: dict[str, str]) -> None:
        self._recogniser = recogniser
        self._spelt = sorted(spelt.items(), key=lambda entry: -len(entry[0]))
        self._words: list[dict[str, Any]] = []
        if recogniser:
            recogniser.SetWords(True)

    def feed(self, samples: Samples) -> None:
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
        if self._recogniser and self._recogniser.AcceptWaveform(pcm):
            self._words += _parse(self._recogniser.Result()).get("result", [])

    def partial(self) -> str:
        growing = _parse(self._recogniser.PartialResult())["partial"] if self._recogniser else ""
        return self._text([*(word["word"] for word in self._words), *growing.split()])

    def finish(self) -> Hypothesis:
        """Ends the utterance; its own endpoint can take 20 s to come. The stream can go on."""
        if self._recogniser:
            self._words += _parse(self._recogniser.FinalResult()).get("result", [])
        words, self._words = self._words, []
        confidence = min((word["conf"] for word in words), default=0.0)
        return Hypothesis(self._text([word["word"] for word in words]), confidence)

    def _text(self, units: list[str]) -> str:
        text = f" {' '.join(UNKNOWN if unit in _UNKNOWN_TOKENS else unit for unit in units)} "
        for said, word in self._spelt:
            text = text.replace(f" {said} ", f" {word} ")
        return text.strip()


def _parse(text: str) -> Any:
    # Under a locale with a decimal comma, it writes `"conf" : 0,5`.
    return json.loads(re.sub(r'(" : \d+),(\d)', r"\1.\2", text))
