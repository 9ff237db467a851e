"""Rooms and noise to hear speech in."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import fftconvolve

from nightcall_models._speech import SAMPLE_RATE, Samples

LEAD_SECONDS, TAIL_SECONDS = 2.0, 1.5
SPEECH_LEVEL = 0.05


@dataclass(frozen=True)
class Condition:
    name: str
    noise: str = "hiss"
    snr_db: float = 50.0
    echo: bool = False
    gain_db: float = 0.0  # of the whole, which clips at full scale


QUIET = Condition("quiet")
BABBLE = {db: Condition(f"{db} dB", "babble", db, echo=True) for db in (20, 10, 5, 0)}
MUSIC = Condition("music", "music", 10, echo=True)
CONDITIONS = (QUIET, *BABBLE.values(), MUSIC)
FAR = Condition("far", "hiss", 25, echo=True, gain_db=-30)
SHOUT = Condition("shout", gain_db=30)


def speech_only(samples: Samples) -> Samples:
    frames = samples[: len(samples) // 160 * 160].reshape(-1, 160)
    power = (frames**2).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 300)
    return samples[loud[0] * 160 : (loud[-1] + 1) * 160]


def at_level(samples: Samples, level: float = SPEECH_LEVEL) -> Samples:
    """Scaled by its mean power from the first sound to the last."""
    return samples * np.float32(level / np.sqrt(np.mean(speech_only(samples) ** 2)))


def with_echo(samples: Samples, random: np.random.Generator) -> Samples:
    """A living room: it rings for 0.4 s, 5 dB below the direct sound."""
    time = np.arange(int(0.4 * SAMPLE_RATE)) / SAMPLE_RATE
    response = random.normal(size=len(time)) * 10 ** (-3 * time / 0.4) * (time > 0.004)
    response *= 10 ** (-5 / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(fftconvolve(samples, response), np.float32)


@cache
def noise_of(kind: str, data: Path) -> Samples:
    if kind == "babble":
        noise = soundfile.read(data / "noise" / "babble-8-talkers.flac")[0]
    else:
        noise = _music() if kind == "music" else np.random.default_rng(0).normal(size=10**6)
    return np.asarray(noise / noise.std(), np.float32)


def _music() -> Samples:
    """Made-up pop with no singer: chords, a tune, a bass line and drums."""
    random, time = np.random.default_rng(0), np.arange(SAMPLE_RATE // 4) / SAMPLE_RATE

    def note(semitones: int, decay: float) -> Samples:
        hertz = 220 * 2 ** (semitones / 12)
        wave = sum(np.sin(2 * np.pi * hertz * n * time) / n for n in range(1, 7))
        return np.asarray(wave * np.exp(-decay * time) * np.minimum(time / 0.01, 1), np.float32)

    beats = []
    for beat in range(192):
        root = (0, -4, 3, -2)[beat // 8 % 4]
        chord = sum(note(root + step, 2) for step in (0, 7, 12)) / 3 + note(root - 24, 4)
        drum = random.normal(size=len(time)) * np.exp(-40 * time) * (0.3, 1.0)[beat % 4 == 2]
        beats.append(chord + drum + 0.7 * note(int(random.choice((12, 15, 17, 19, 22))), 6))
    return np.concatenate(beats)


def staged(speech: Samples, condition: Condition, data: Path, seed: int) -> Samples:
    """The speech in its room, with that room's noise before and after it."""
    random = np.random.default_rng(seed)
    voice = at_level(with_echo(speech, random)[: len(speech) + 3200] if condition.echo else speech)
    voice = np.pad(voice, (int(LEAD_SECONDS * SAMPLE_RATE), int(TAIL_SECONDS * SAMPLE_RATE)))
    noise = noise_of(condition.noise, data)
    noise = noise.take(random.integers(len(noise)) + np.arange(len(voice)), mode="wrap")
    mixed = voice + noise * SPEECH_LEVEL * 10 ** (-condition.snr_db / 20)
    return np.clip(mixed * 10 ** (condition.gain_db / 20), -1, 1).astype(np.float32)
