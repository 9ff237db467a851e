"""What is said in the benchmark, and by whom. Tuning and reporting share no speaker and no name."""

import csv
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import soundfile
import soxr

from nightcall_models._catalogue import CATALOGUE
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_prompts._pack import load_pack
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.cli._provision import obtain
from nightcall_voice.runtime._voice_service import Render, VoiceChoice, render
from nightcall_voice.understanding._intent import ANSWERS, Expectation, Intent
from nightcall_voice.understanding._names import sound_alike
from nightcall_voice.understanding._phrases import sentence_for, sounds_reserved

_ENGLISH_VOICES = {
    "tune": ("piper-ljspeech", "flite:rms", "flite:kal16"),
    "report": ("piper-john", "piper-cori", "flite:slt", "flite:awb"),
}
_VARIANTS = {"tune": ("m3", "f3"), "report": ("m1", "f2")}

NEAR_MISSES = (
    "If I nominate {0}, will you back me?",
    "Don't nominate {0}.",
    "I nominated {0} yesterday.",
    "I would never nominate {0}.",
    "Why did you nominate {0}?",
    "Should I nominate {0}?",
    "I nominate {0} if nobody else does.",
    "Somebody nominate {0} already.",
    "I think {0} is lying, vote {0}.",
    "The moderator said we should pause.",
    "Ask the moderator who is alive.",
    "Is the moderator even listening?",
    "A good moderator would stop the game.",
    "That was a moderate success, {0}.",
    "{0} is leaving the country next week.",
    "We don't all agree.",
)
CASUAL = (
    "Um, {0} I guess.",
    "Let's go with {0}.",
    "{1}, no, {0}.",
    "Not {1}, {0}.",
    "Number {2}.",
)
COMMANDS = ("pause", "alive", "time", "extend", "vote-now", "repeat", "nominated", "undo")


@dataclass(frozen=True)
class Trial:
    group: str
    samples: Samples
    expectation: Expectation
    truth: Intent | None  # None: it is no answer
    text: str = ""


def expecting(kind: str, names: tuple[str, ...] = (), most: int = 0) -> Expectation:
    return Expectation(kind, ANSWERS[kind], names, most)


@dataclass(frozen=True)
class Material:
    data: Path
    half: str  # tune or report
    lang: str = "en"

    def is_mine(self, key: str) -> bool:
        return zlib.crc32(key.encode()) % 2 == (self.half == "report")

    def speak(self, text: str, speaker: int, speed: float = 1.0) -> Samples:
        cast = voices(self.lang, self.half)
        speech = render(Render(text, speed, cast[speaker % len(cast)]))
        resampled: Samples = soxr.resample(speech, PLAYBACK_RATE, SAMPLE_RATE)
        return resampled

    def recordings(self, kind: str, *, both_halves: bool = False) -> list[tuple[Any, Samples]]:
        lines = (self.data / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
        return [
            (entry["label"], soundfile.read(self.data / entry["file"], dtype="float32")[0])
            for entry in map(json.loads, lines)
            if (entry["lang"], entry["kind"]) == (self.lang, kind)
            if both_halves or self.is_mine(entry["speaker"])
        ]

    def roster(self, random: Random, size: int = 7) -> tuple[str, ...]:
        """Without the names that the moderator would offer a nickname for."""
        pool, names = _names(self), list[str]()
        while len(names) < size:
            name = random.choice(pool)
            if not any(sound_alike(name, other) for other in names):
                names.append(name)
        return tuple(names)

    def named(self, count: int, size: int = 7) -> Iterator[Trial]:
        """A third each of bare names, votes and nominations."""
        random, pack = Random(1), load_pack(self.lang)
        for at in range(count):
            names, style = self.roster(random, size), random.randrange(3)
            intent = Intent("nominate" if style == 2 else "vote", random.randrange(size))
            text = sentence_for(pack, intent, names, style=style)
            speech = self.speak(text, at, random.uniform(0.9, 1.1))
            kind = "discussion" if style == 2 else "vote"
            yield Trial("names", speech, expecting(kind, names), intent, text)

    def strangers(self, count: int) -> Iterator[Trial]:
        """The same, but whoever is named is not at the table."""
        for trial in self.named(count, size=8):
            assert trial.truth is not None
            names = tuple(
                n for at, n in enumerate(trial.expectation.names) if at != trial.truth.seat
            )
            expectation = replace(trial.expectation, names=names)
            yield Trial("strangers", trial.samples, expectation, None, trial.text)

    def casual(self, count: int) -> Iterator[Trial]:
        random = Random(2)
        for at in range(count):
            names, (meant, other) = self.roster(random), random.sample(range(7), 2)
            text = CASUAL[at % len(CASUAL)].format(names[meant], names[other], meant + 1)
            truth = Intent("vote", meant)
            yield Trial("casual", self.speak(text, at), expecting("vote", names), truth, text)

    def real_words(self) -> Iterator[Trial]:
        one_speaker = self.lang != "en"  # nothing is tuned on those
        for label, samples in self.recordings("number", both_halves=one_speaker):
            truth = Intent("number", number=int(label))
            most = 9 if self.lang == "en" else 16
            yield Trial("words", samples, expecting("number", most=most), truth, str(label))
        for label, samples in self.recordings("yes-no"):
            yield Trial("words", samples, expecting("yes-no"), Intent(label), label)

    def real_names(self) -> Iterator[Trial]:
        random = Random(3)
        for label, samples in self.recordings("name", both_halves=True):
            names = ("Marvin", "Sheila", *self.roster(random, 5))
            truth = Intent("vote", names.index(label.title()))
            yield Trial("real names", samples, expecting("vote", names), truth, label)

    def unrelated(self) -> Iterator[Trial]:
        random = Random(4)
        for at, (label, samples) in enumerate(self.recordings("other-word")):
            kind = ("number", "yes-no", "vote")[at % 3]
            yield Trial("unrelated", samples, expecting(kind, self.roster(random), 9), None, label)

    def near_misses(self, count: int) -> Iterator[Trial]:
        random = Random(5)
        for at in range(count):
            names = self.roster(random)
            text = NEAR_MISSES[at % len(NEAR_MISSES)].format(random.choice(names))
            speech = self.speak(text, at + at // len(NEAR_MISSES))
            yield Trial("near misses", speech, expecting("discussion", names), None, text)

    def commands(self, count: int) -> Iterator[Trial]:
        random, pack = Random(6), load_pack(self.lang)
        for at in range(count):
            names, intent = self.roster(random), Intent(COMMANDS[at % len(COMMANDS)])
            text = sentence_for(pack, intent, names, wake=True)
            speech = self.speak(text, at + at // len(COMMANDS))
            yield Trial("commands", speech, expecting("discussion", names), intent, text)

    def table_talk(self) -> list[dict[str, Any]]:
        lines = (self.data / "table-talk.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]


@cache
def voices(lang: str, half: str) -> tuple[VoiceChoice, ...]:
    if lang != "en":
        return tuple(VoiceChoice(lang, f"{lang}+{variant}") for variant in _VARIANTS[half])
    return tuple(
        VoiceChoice(lang, piper=obtain(CATALOGUE[name], print, needed=True))
        if name in CATALOGUE
        else VoiceChoice(lang, name)
        for name in _ENGLISH_VOICES[half]
    )


@cache
def _names(material: Material) -> list[str]:
    countries = {"es": ("ES", "MX", "AR", "CL", "CO", "PE"), "ja": ("JP",), "ko": ("KR",)}
    with (material.data / "first-names.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    if material.lang == "en":
        names = {row["Romanized Name"] for row in rows}
        names = {name for name in names if name.isascii() and name.isalpha()}
    else:
        names = {r["Localized Name"] for r in rows if r["Country"] in countries[material.lang]}
    pack = load_pack(material.lang)
    few = material.lang in ("ja", "ko")  # too few to halve
    return sorted(n for n in names if (few or material.is_mine(n)) and not sounds_reserved(pack, n))
