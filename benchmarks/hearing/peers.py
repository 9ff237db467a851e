"""Three other ways to do the job. The first two are handed the speech ready cut, and never ask."""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import pocketsphinx
import soundfile
from rapidfuzz import fuzz, process

from benchmarks.hearing.clips import Clip
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_prompts._pack import load_pack
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import phrases_for
from nightcall_voice.understanding._text import normalise

_LEAST_MATCH = 60
_EDGE_SECONDS = 0.25
# faster-whisper needs an older `tokenizers` than Nightcall does, so uv runs it apart.
_FASTER_WHISPER = """
import json, sys, faster_whisper
model = faster_whisper.WhisperModel(sys.argv[1], compute_type="int8")
for path, lang, prompt in json.load(sys.stdin):
    options = dict(language=lang, initial_prompt=prompt, temperature=0, max_new_tokens=40)
    print(json.dumps("".join(part.text for part in model.transcribe(path, **options)[0])))
"""
# espeak's phonemes, longest first, to the English model's.
_PAIRS = """tʃ=CH dʒ=JH aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY ɑ=AA æ=AE a=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=AO ɛ=EH
e=EH ɚ=ER ɜ=ER ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH x=K k=K l=L ɬ=L m=M n=N ŋ=NG p=P
ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T θ=TH v=V w=W j=Y z=Z ʒ=ZH"""
_PHONES = dict(pair.split("=") for pair in _PAIRS.split())


def _cut(clip: Clip) -> Samples:
    began, ended = clip.span()
    start, end = (int(t * SAMPLE_RATE) for t in (began - _EDGE_SECONDS, ended + _EDGE_SECONDS))
    return clip.samples()[start:end]


def _answers(expectation: Expectation, lang: str = "en") -> dict[str, Intent]:
    phrases = phrases_for(load_pack(lang), expectation)
    return {normalise(p.text): p.meaning for p in phrases if p.meaning.name in expectation.answers}


def plain_whisper(model: str, clips: list[Clip]) -> list[Intent | None]:
    """Names in its prompt. Its transcript gets Nightcall's understanding, or else a fuzzy match."""
    with tempfile.TemporaryDirectory() as folder:
        jobs = []
        for at, clip in enumerate(clips):
            soundfile.write(path := f"{folder}/{at}.wav", _cut(clip), SAMPLE_RATE)
            jobs.append((path, clip.material.lang, ", ".join(clip.trial.line.names)))
        uv = (sys.executable, "-m", "uv", "run", "-q", "--isolated", "--no-project")
        command = (*uv, "--with", "faster-whisper", "python", "-c", _FASTER_WHISPER, model)
        texts = subprocess.check_output(command, input=json.dumps(jobs), text=True).splitlines()
    return [_meaning(json.loads(text), clip) for text, clip in zip(texts, clips, strict=True)]


def _meaning(text: str, clip: Clip) -> Intent | None:
    lang, asked = clip.material.lang, clip.trial.line.expectation
    if intent := understand(load_pack(lang), text.strip(), asked):
        return intent
    answers = _answers(asked, lang)
    match = process.extractOne(
        normalise(text), list(answers), scorer=fuzz.ratio, score_cutoff=_LEAST_MATCH
    )
    return answers[match[0]] if match else None


def another_nightcall(command: list[str], clips: list[Clip]) -> list[Intent | None]:
    """An earlier release, through its `hear --json`."""
    found: dict[str, Intent] = {}
    with tempfile.TemporaryDirectory() as folder:
        paths, tables = (
            [str(Path(folder, f"{at}.wav")) for at in range(len(clips))],
            defaultdict(list),
        )
        for path, clip in zip(paths, clips, strict=True):
            soundfile.write(path, clip.samples(), SAMPLE_RATE)
            tables[
                clip.material.lang, clip.trial.line.expectation.kind, clip.trial.line.names
            ].append(path)
        for (lang, kind, names), files in tables.items():
            flags = (
                "--json",
                "--recognizer",
                "whisper",
                "--lang",
                lang,
                "--expect",
                kind,
                *(("--players", ",".join(names)) if names else ()),
            )
            printed = subprocess.check_output(
                [*command, "hear", *files, *flags], text=True, stderr=subprocess.DEVNULL
            )
            for line in map(json.loads, printed.splitlines()):
                found.setdefault(line["file"], _as_intent(line, names))
    return [found.get(path) for path in paths]


def _as_intent(line: dict, names: tuple[str, ...]) -> Intent:
    known = line["player"] in names
    seat, text = (names.index(line["player"]), "") if known else (None, line["player"] or "")
    return Intent(
        line["intent"],
        seat,
        number=line["number"],
        role=line.get("role"),
        text=text,
        sure=line["sure"],
    )


@cache
def _decoder() -> pocketsphinx.Decoder:
    return pocketsphinx.Decoder(lm=None, loglevel="FATAL")


def _pronunciation(word: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us", word]
    sounds = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return " ".join(_PHONES[sound] for sound in re.findall("|".join(_PHONES), sounds))


def sphinx(clip: Clip) -> Intent | None:
    """PocketSphinx with a grammar of the legal answers; espeak-ng pronounces the rarer names."""
    decoder, answers = _decoder(), _answers(clip.trial.line.expectation)
    for word in {word for answer in answers for word in answer.split()}:
        if decoder.lookup_word(word) is None:
            decoder.add_word(word, _pronunciation(word), False)
    grammar = f"#JSGF V1.0; grammar answers; public <answer> = {' | '.join(answers)};"
    decoder.add_jsgf_string("answers", grammar)
    decoder.activate_search("answers")
    decoder.start_utt()
    decoder.process_raw((_cut(clip) * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    return answers.get(decoder.hyp().hypstr) if decoder.hyp() else None
