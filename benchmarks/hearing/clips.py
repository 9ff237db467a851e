"""Plays trials to the product's own ears, and keeps what the recogniser scored."""

import os
import pickle
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from multiprocessing import get_context
from typing import TypeVar

import numpy as np

from benchmarks.hearing import rooms
from benchmarks.hearing.kokoro import CACHE
from benchmarks.hearing.material import Material, Trial, read
from benchmarks.hearing.rooms import Condition
from nightcall_models._catalogue import CATALOGUE
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.cli._provision import obtain
from nightcall_voice.listening._assembly import Recognisers, load_ears
from nightcall_voice.listening._decoder import Decision
from nightcall_voice.listening._ears import Ears
from nightcall_voice.listening._recordings import listen_through
from nightcall_voice.understanding._intent import Expectation

T = TypeVar("T")
SCORES = CACHE / "scores"


@dataclass(frozen=True)
class Clip:
    material: Material
    trial: Trial
    condition: Condition

    @property
    def key(self) -> str:
        trial = self.trial
        return (
            f"{self.material.half} {trial.line} {trial.voice or trial.recording} {self.condition}"
        )

    def speech(self) -> Samples:
        return rooms.speech_only(self.trial.samples())

    def samples(self) -> Samples:
        material, seed = self.material, zlib.crc32(self.key.encode())
        if self.condition.noise != "talk":
            return rooms.staged(self.speech(), self.condition, material.data, material.half, seed)
        voice = rooms.staged(self.speech(), rooms.QUIET, material.data, material.half, seed)
        voice = np.pad(voice, (3 * SAMPLE_RATE, 2 * SAMPLE_RATE))
        talk = real_talk(material).take(seed + np.arange(len(voice)), mode="wrap")
        return voice + talk * np.float32(10 ** (-self.condition.snr_db / 20))

    def span(self) -> tuple[float, float]:
        """When the speech begins and ends."""
        began = rooms.LEAD_SECONDS + 3 * (self.condition.noise == "talk")
        return began, began + len(self.speech()) / SAMPLE_RATE


@dataclass(frozen=True)
class Decoded:
    decision: Decision
    of_the_speech: bool  # and not of noise alone


def recognisers(lang: str = "en", size: str = "base") -> Recognisers:
    return Recognisers(lang, obtain(CATALOGUE[f"whisper-{size}"], print, needed=True), None)


@cache
def _ears(lang: str, size: str) -> Callable[[], Ears]:
    return load_ears(recognisers(lang, size), print)


def decisions_on(
    samples: Samples, asked: Expectation, lang: str = "en", size: str = "base"
) -> list[tuple[Decision, float, float]]:
    ears, found = _ears(lang, size)(), []
    ears.on_decision = lambda decision, *span: found.append((replace(decision, ranked=()), *span))
    ears.expect(asked)
    list(listen_through(ears, [samples]))
    return found


def _decode(size: str, clip: Clip) -> list[Decoded]:
    began, ended = clip.span()
    found = decisions_on(clip.samples(), clip.trial.line.expectation, clip.material.lang, size)
    return [Decoded(decision, start < ended and end > began) for decision, start, end in found]


def decoded(clips: list[Clip], size: str = "base") -> list[list[Decoded]]:
    return cached(f"whisper-{size}", partial(_decode, size), clips)


def cached(system: str, work: Callable[[Clip], T], clips: list[Clip]) -> list[T]:
    return cached_together(system, partial(in_parallel, work), clips)


def cached_together(
    system: str, work: Callable[[list[Clip]], Iterable[T]], clips: list[Clip]
) -> list[T]:
    """`work` is given only the clips whose results weren't kept from an earlier run."""
    (SCORES / system).mkdir(parents=True, exist_ok=True)
    paths = [SCORES / system / sha256(clip.key.encode()).hexdigest()[:24] for clip in clips]
    if missing := {p: clip for p, clip in zip(paths, clips, strict=True) if not p.exists()}:
        for path, result in zip(missing, work(list(missing.values())), strict=True):
            path.write_bytes(pickle.dumps(result))
    return [pickle.loads(path.read_bytes()) for path in paths]


def in_parallel(work: Callable[..., T], jobs: Iterable[object]) -> Iterable[T]:
    os.environ["OMP_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(int(os.environ.get("JOBS", 0)) or None, get_context("spawn")) as pool:
        # In runs, since clips that share their speech come together, and it is rendered once.
        yield from pool.map(work, jobs, chunksize=12)


@cache
def real_talk(material: Material) -> Samples:
    """Read speech with its pauses cut short, so that there is no silence to wait for."""
    recordings = replace(material, lang="en").recordings("talk")
    talk = np.concatenate([rooms.at_level(read(path)) for _, path in recordings])
    frames = talk[: len(talk) // 800 * 800].reshape(-1, 800)
    loud = (frames**2).mean(axis=1) > rooms.SPEECH_LEVEL**2 / 30
    gapless: Samples = frames[np.convolve(loud, np.ones(3), "same") > 0].ravel()
    return gapless
