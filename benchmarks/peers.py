"""Two other ways to do the job. Both are handed the speech already cut out, which flatters them."""

import re
import subprocess
from functools import cache

import numpy as np
import pocketsphinx
from rapidfuzz import fuzz, process

from nightcall_models._catalogue import CATALOGUE
from nightcall_models._mel import FRAMES_A_SECOND, log_mel
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_models._whisper import Clip, Whisper
from nightcall_prompts._pack import load_pack
from nightcall_voice.cli._provision import obtain
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._phrases import phrases_for, spellings
from nightcall_voice.understanding._text import normalise

_USUAL_LEVEL = 0.08
_LEAST_MATCH = 60
_FULL_WINDOW_SECONDS = 30
# espeak's phonemes, longest first, to the English model's.
_PAIRS = """tʃ=CH dʒ=JH aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY ɑ=AA æ=AE a=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=AO ɛ=EH
e=EH ɚ=ER ɜ=ER ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH x=K k=K l=L ɬ=L m=M n=N ŋ=NG p=P
ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T θ=TH v=V w=W j=Y z=Z ʒ=ZH"""
_PHONES = dict(pair.split("=") for pair in _PAIRS.split())


def _answers(expectation: Expectation, *, digits: bool) -> dict[str, Intent]:
    pack = load_pack("en")
    return {
        normalise(text): phrase.meaning
        for phrase in phrases_for(pack, expectation)
        if phrase.meaning.name in expectation.answers
        for text in (spellings(pack, phrase) if digits else [phrase.text])
    }


@cache
def _whisper() -> Whisper:
    return Whisper(obtain(CATALOGUE["whisper-base"], print, needed=True), "en")


def plain_whisper(samples: Samples, expectation: Expectation) -> Intent | None:
    """The same model on its usual 30 s window, the names in its prompt, then a fuzzy match."""
    whisper, steps = _whisper(), np.arange(_FULL_WINDOW_SECONDS * FRAMES_A_SECOND // 2)
    mel = log_mel(samples * np.float32(_USUAL_LEVEL / samples.std()), 2 * len(steps))
    sound = whisper._network.encode(mel, steps, np.ones(len(steps), np.float32))
    text = Clip(whisper, sound, len(samples) / SAMPLE_RATE, ", ".join(expectation.names)).text
    answers = _answers(expectation, digits=True)
    match = process.extractOne(
        normalise(text), list(answers), scorer=fuzz.ratio, score_cutoff=_LEAST_MATCH
    )
    return answers[match[0]] if match else None


@cache
def _decoder() -> pocketsphinx.Decoder:
    return pocketsphinx.Decoder(lm=None, loglevel="FATAL")


def _pronunciation(word: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us", word]
    sounds = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return " ".join(_PHONES[sound] for sound in re.findall("|".join(_PHONES), sounds))


def sphinx(samples: Samples, expectation: Expectation) -> Intent | None:
    """PocketSphinx with a grammar of the legal answers; espeak-ng pronounces the rarer names."""
    decoder, answers = _decoder(), _answers(expectation, digits=False)
    for word in {word for answer in answers for word in answer.split()}:
        if decoder.lookup_word(word) is None:
            decoder.add_word(word, _pronunciation(word), False)
    grammar = f"#JSGF V1.0; grammar answers; public <answer> = {' | '.join(answers)};"
    decoder.add_jsgf_string("answers", grammar)
    decoder.activate_search("answers")
    decoder.start_utt()
    decoder.process_raw((samples * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    return answers.get(decoder.hyp().hypstr) if decoder.hyp() else None
