"""What is said, and by whom. Fitting and reporting share no speaker, name or wording."""

import csv
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from random import Random

import soundfile

from benchmarks.hearing import kokoro
from benchmarks.lines import ROSTERS, Line, read_lines
from nightcall_engine._games import GAMES
from nightcall_models._speech import Samples
from nightcall_prompts._pack import load_pack
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._names import likeness, sound_alike
from nightcall_voice.understanding._phrases import sentence_for, sounds_reserved

_ROSTERS, _SEATS = 6, 7
ANSWERED = ("vote", "yes-no", "number", "report", "card")
# How many of each kind of synthetic line: bare names, answers, calls, remarks, introductions.
_COUNTS = {"en": (70, 80, 70, 70, 75), "es": (24, 24, 24, 20, 0), "ja": (24, 24, 24, 20, 0)}
_RHYMES = {
    "fit": {"yes-no": "mess less dress dough snow toe", "number": "door hive mix gate wine shoe"},
    "report": {
        "yes-no": "chess guess press slow though go",
        "number": "floor dive sticks late fine zoo",
    },
}
# A rhyme seldom passes for an answer, so it takes many for the model to learn how that looks.
_RHYME_VOICES = {"fit": 7, "report": 2}
_STARTS = 16
_NEAR_MISSES = {
    "fit": (
        *("If I nominate {}, will you back me?", "Don't nominate {}.", "I nominated {} yesterday."),
        *("I would never nominate {}.", "Should I nominate {}?", "Ask the moderator who is alive."),
        *("Moderator, don't pause.", "Moderator, we don't want to vote now.", "Vote {}."),
        *("A good moderator would stop the game.", "I nominate {} if nobody else does."),
        "Moderator, no need to undo.",
    ),
    "report": (
        *("Suppose I nominate {}.", "I won't nominate {}.", "Why did you nominate {}?"),
        *("Nobody nominate {}.", "The moderator said we should pause.", "I'm voting for {}."),
        *("Moderator, don't stop the game.", "Moderator, do not deal again."),
        *("Is the moderator even listening?", "That was a moderate success, {}."),
        *("She said, I nominate {}.", "Moderator, never mind the pause."),
    ),
}
# These are in the grammar, as the moderator teaches them, so they are reported apart.
_SHORT_CALLS = ("pause", "alive", "time", "extend", "vote-now", "repeat", "undo", *["nominate"] * 5)
_INTRODUCTIONS = ("My name is {}.", "I'm {}.", "{}.")
_NO_NAMES = {
    "fit": ("Hmm.", "Thanks.", "Yeah.", "Okay.", "What?"),
    "report": ("Mmm.", "Thank you.", "Yes.", "Uh huh.", "Sorry?"),
}
_NEWCOMERS = {
    "es": {
        "fit": "Alberto Beatriz Fernando Gloria Ignacio Nuria Sergio Teresa Víctor Yolanda",
        "report": "Adrián Claudia Esteban Irene Joaquín Mónica Raúl Silvia Tomás Valeria",
    },
    "ja": {
        "fit": "はると ゆい そうた ひなた れん あおい だいき みさき なおこ けいすけ",
        "report": "しょうた めぐみ たくや かおり りょう ちひろ まさと えみ こうじ なつみ",
    },
}


@dataclass(frozen=True)
class Trial:
    group: str
    line: Line
    voice: str = ""  # Kokoro's, or
    recording: Path | None = None

    @property
    def is_real(self) -> bool:
        return self.recording is not None

    def samples(self) -> Samples:
        if self.recording is None:
            return kokoro.speak(self.line.text, self.voice)
        return read(self.recording)


def read(path: Path) -> Samples:
    samples: Samples = soundfile.read(path, dtype="float32")[0]
    return samples


@dataclass(frozen=True)
class Material:
    data: Path
    half: str  # fit or report
    lang: str = "en"

    def is_mine(self, key: str) -> bool:
        return zlib.crc32(key.encode()) % 2 == (self.half == "report")

    def roster(self, random: Random, size: int = _SEATS) -> tuple[str, ...]:
        """Without the names that the moderator would offer a nickname for."""
        pool, names = _names(self), list[str]()
        while len(names) < size:
            name = random.choice(pool)
            if not any(sound_alike(name, other) for other in names):
                names.append(name)
        return tuple(names)

    def voice(self, speaker: int) -> str:
        voices = kokoro.VOICES[self.lang][self.half]
        return voices[speaker % len(voices)]

    def recordings(self, *kinds: str) -> list[tuple[str, Path]]:
        """Spanish and Japanese have one real speaker each, who is only ever reported on."""
        entries = map(json.loads, (self.data / "manifest.jsonl").read_text("utf-8").splitlines())
        return [
            (str(entry["label"]), self.data / entry["file"])
            for entry in entries
            if entry["lang"] == self.lang and entry["kind"] in kinds
            if (self.is_mine(entry["speaker"]) if self.lang == "en" else self.half == "report")
        ]

    def trials(self) -> list[Trial]:
        synthetic = [
            Trial(group, line, self.voice(at)) for at, (group, line) in enumerate(self._written())
        ]
        named = [one for one in synthetic if one.line.meaning in ("vote", "nominate")]
        strangers = [self._with_a_stranger(one, _names(self)) for one in named[::3]]
        if (self.half, self.lang) == ("fit", "en"):  # also the hard kind: a player with a like name
            for one in named[1::3]:
                like_it = partial(likeness, one.line.slots["name"])
                alike = sorted(_names(self), key=like_it, reverse=True)
                strangers.append(self._with_a_stranger(one, alike))
        return [*synthetic, *strangers, *self._recorded()]

    def _rosters(self) -> list[tuple[str, ...]]:
        return [self.roster(Random(seed)) for seed in range(_ROSTERS)]

    def _written(self) -> Iterator[tuple[str, Line]]:
        random, rosters = Random(0), self._rosters()
        bare, answers, calls, remarks, introductions = _COUNTS[self.lang]
        for at in range(bare):
            names = rosters[at % _ROSTERS]
            name = names[at // _ROSTERS % _SEATS]
            text = f"{name}さん。" if self.lang == "ja" else f"{name}."
            yield "names", Line("vote", "vote", {"name": name}, text, names)
        blind = read_lines("tuning" if self.half == "fit" else "test", self.lang)
        meant = [line for line in blind if line.meaning not in ("none", "join")]
        for group, count, lines in (
            ("answers", answers, [line for line in meant if line.situation in ANSWERED]),
            ("calls", calls, [line for line in meant if line.situation in ("talk", "command")]),
            ("remarks", remarks, [line for line in blind if line.meaning == "none"]),
        ):
            for line in random.sample(lines, min(count, len(lines))):
                yield group, self._renamed(line, random.choice(rosters))
        if self.lang == "en":
            for kind, words in _RHYMES[self.half].items():
                for word in words.split() * _RHYME_VOICES[self.half]:
                    yield "rhymes", Line(kind, "none", {}, f"{word.title()}.", rosters[0])
            for at, name in enumerate(random.sample(_names(self), introductions)):
                text = _INTRODUCTIONS[at % len(_INTRODUCTIONS)].format(name)
                yield "introductions", Line("name", "name", {"name": name}, text, ())
            for text in _NO_NAMES[self.half] * 2:
                yield "no names", Line("name", "none", {}, text, ())
            for at, frame in enumerate(_NEAR_MISSES[self.half] * 2):
                names = rosters[at % _ROSTERS]
                yield "remarks", Line("talk", "none", {}, frame.format(random.choice(names)), names)
            for at, command in enumerate(_SHORT_CALLS * 2):
                names, pack = rosters[at % _ROSTERS], load_pack("en")
                slots = {"name": names[at % _SEATS]} if command == "nominate" else {}
                intent = Intent(command, at % _SEATS if slots else None)
                text = sentence_for(pack, intent, names, wake=not slots)
                yield "taught calls", Line("talk", command, slots, text, names)
            yield from (("starts", line) for line in self._starts(blind))
        elif self.half == "fit":
            yield from self._bare_words(rosters)

    def _bare_words(self, rosters: list[tuple[str, ...]]) -> Iterator[tuple[str, Line]]:
        """Each stop gives another intonation. In English, real speakers say these."""
        pack = load_pack(self.lang)
        for word in ("yes", "no"):
            for text, stop in product(pack.intents[word].say[:2], (".", "!", "...", "")):
                line = Line("yes-no", word, {}, text.rstrip(".。") + stop, rosters[0])
                yield from [("words", line)] * len(kokoro.VOICES[self.lang][self.half])
        for number in range(1, _SEATS + 2):
            text = sentence_for(pack, Intent("number", number=number), ())
            yield "words", Line("number", "number", {"number": str(number)}, text, rosters[0])

    def _starts(self, blind: list[Line]) -> Iterator[Line]:
        """As it is taught, and in people's own words."""
        random = Random(self.half)
        for _ in range(_STARTS):
            game, number = random.choice(list(GAMES)), random.randint(5, 10)
            text = sentence_for(load_pack("en"), Intent("start", game=game, number=number), ())
            yield Line("lobby", "start", {"game": game, "number": str(number)}, text, ())
        yield from [replace(line, names=()) for line in blind if line.meaning == "start"][:_STARTS]

    def _renamed(self, line: Line, names: tuple[str, ...]) -> Line:
        new = {old.casefold(): name for old, name in zip(ROSTERS[self.lang], names, strict=True)}
        edge = r"\b" * load_pack(self.lang).spaced
        pattern = re.compile(f"{edge}({'|'.join(new)}){edge}", re.IGNORECASE)

        def renamed(text: str) -> str:
            return pattern.sub(lambda old: new[old[0].casefold()], text)

        slots = {slot: renamed(value) for slot, value in line.slots.items()}
        return replace(line, slots=slots, text=renamed(line.text), names=names)

    def _with_a_stranger(self, trial: Trial, pool: list[str]) -> Trial:
        """The same sound, at a table where whoever is named doesn't sit."""
        line, names = trial.line, trial.line.names
        stranger = next(n for n in pool if not any(sound_alike(n, m) for m in names))
        names = tuple(stranger if name == line.slots.get("name") else name for name in names)
        return Trial("strangers", replace(line, meaning="none", slots={}, names=names), trial.voice)

    def _recorded(self) -> Iterator[Trial]:
        rosters = self._rosters()
        kinds = ("number", "yes-no", "name", "first-name", "bare-command", "other-word")
        for at, (label, path) in enumerate(self.recordings(*kinds)):
            names, group = rosters[at % _ROSTERS], "words"
            if label.isdigit():
                line = Line("number", "number", {"number": label}, label, names)
            elif label in ("yes", "no"):
                line = Line("yes-no", label, {}, label, names)
            elif label in ("marvin", "sheila", "alexa"):
                group, names = "names", ("Marvin", "Sheila", "Alexa", *rosters[0][:4])
                line = Line("vote", "vote", {"name": label.title()}, label, names)
            elif label in ("go", "right", "start", "stop"):  # people do answer yes or no with these
                group, line = "remarks", Line("vote", "none", {}, label, names)
            else:
                group, line = "remarks", Line(ANSWERED[at % 3], "none", {}, label, names)
            yield Trial(group, line, recording=path)


@cache
def _names(material: Material) -> list[str]:
    if material.lang in _NEWCOMERS:
        return _NEWCOMERS[material.lang][material.half].split()
    with (material.data / "first-names.csv").open(encoding="utf-8-sig", newline="") as file:
        names = {row["Romanized Name"] for row in csv.DictReader(file)}
    usable = (
        name for name in names if name.isascii() and name.isalpha() and material.is_mine(name)
    )
    return sorted(name for name in usable if not sounds_reserved(load_pack("en"), name))
