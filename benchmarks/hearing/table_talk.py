"""An hour of talk that holds no command. Kokoro is too slow for that, so Piper and flite speak."""

from collections import Counter
from itertools import groupby
from random import Random

import numpy as np
import soxr

from benchmarks.hearing import rooms
from benchmarks.hearing.clips import decisions_on, in_parallel, real_talk
from benchmarks.hearing.material import Material
from benchmarks.lines import Line, table_talk
from nightcall_models._catalogue import CATALOGUE
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.cli._provision import obtain
from nightcall_voice.listening._candidates import is_meaningful
from nightcall_voice.runtime._voice_service import Render, VoiceChoice, render


def quick_voices() -> list[VoiceChoice]:
    piper = VoiceChoice("en", piper=obtain(CATALOGUE["piper-john"], print, needed=True))
    return [piper, *(VoiceChoice("en", f"flite:{name}") for name in ("slt", "awb", "rms"))]


def _spoken(lines: list[Line]) -> Samples:
    random, voices, parts = Random(len(lines)), quick_voices(), []
    for line in lines:
        speech = render(Render(line.text, 1.0, random.choice(voices)))
        gap = int(random.choice((0.1, 0.2, 0.6)) * SAMPLE_RATE)
        parts.append(np.pad(soxr.resample(speech, PLAYBACK_RATE, SAMPLE_RATE), (0, gap)))
    return np.concatenate(parts)


def _listen(job: tuple[Material, list[Line]]) -> Counter[str]:
    """With no lines, the real read speech."""
    material, lines = job
    asked = (lines or table_talk(material.data, held_out=True))[0].expectation
    speech = _spoken(lines) if lines else real_talk(material)
    samples = rooms.staged(speech, rooms.QUIET, material.data, material.half, len(lines))
    marks = Counter(seconds=round(len(samples) / SAMPLE_RATE), lines=len(lines))
    for decision, *_ in decisions_on(samples, asked):
        if (intent := decision.intent) and is_meaningful(intent):
            marks["acted on" if intent.sure else "asked about"] += 1
            print(f"{intent.name}{'' if intent.sure else '?'}: {decision.text}", flush=True)
    return marks


def report_table_talk(material: Material) -> None:
    """The reporting half has all of the chat, and the fitting half a little of it."""
    lines = table_talk(material.data, held_out=False)
    lines = (
        table_talk(material.data, held_out=True) + lines
        if material.half == "report"
        else lines[:300]
    )
    games = [list(game) for _, game in groupby(lines, lambda line: line.names)]
    print(dict(sum(in_parallel(_listen, [(material, game) for game in ([], *games)]), Counter())))
