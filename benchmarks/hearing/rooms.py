"""Measured rooms and recorded noise to hear speech in. The two halves share neither."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._sounds import ambience

LEAD_SECONDS, TAIL_SECONDS = 2.0, 1.0
SPEECH_LEVEL = 0.05
MUSIC = Path("/usr/share/asterisk/moh")  # Debian's asterisk-moh-opsound-wav
_ROOMS = {"fit": ("booth-*", "lecture-225cm*", "lecture-400cm*"), "report": ("meeting-*",)}
_RINGING_SAMPLES = 4000


@dataclass(frozen=True)
class Condition:
    noise: str
    snr_db: float

    def __str__(self) -> str:
        return "quiet" if self.noise == "hiss" else f"{self.noise}, {self.snr_db:.0f} dB"


QUIET, BABBLE = Condition("hiss", 40), Condition("babble", 10)
RESTAURANT, WITH_MUSIC = Condition("restaurant", 5), Condition("music", 10)
OVER_TALK = Condition("talk", 10)  # one reader, who never pauses


def speech_only(samples: Samples) -> Samples:
    frames = samples[: len(samples) // 160 * 160].reshape(-1, 160)
    power = (frames**2).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 300)
    return samples[max(loud[0] - 5, 0) * 160 : (loud[-1] + 6) * 160]


def at_level(samples: Samples, level: float = SPEECH_LEVEL) -> Samples:
    """Scaled by its mean power from the first sound to the last."""
    return samples * np.float32(level / np.sqrt(np.mean(speech_only(samples) ** 2)))


@cache
def noise_of(kind: str, data: Path, half: str) -> Samples:
    if kind == "hiss":
        noise = np.random.default_rng(0).normal(size=10**6)
    elif kind == "ambience":
        noise = soxr.resample(ambience(), PLAYBACK_RATE, SAMPLE_RATE)
    elif kind == "music":
        tracks = map(soundfile.read, sorted(MUSIC.glob("*.wav"))[half == "report" :: 2])
        parts = (soxr.resample(x[10 * rate : 50 * rate], rate, SAMPLE_RATE) for x, rate in tracks)
        noise = np.concatenate([part / part.std() for part in parts])
    else:
        whole = soundfile.read(next((data / "noise").glob(f"{kind}*")))[0]
        noise = np.array_split(whole, 2)[half == "report"]
    return np.asarray(noise / noise.std(), np.float32)


@cache
def _responses(data: Path, half: str) -> list[Samples]:
    paths = sorted(path for pattern in _ROOMS[half] for path in (data / "rooms").glob(pattern))
    responses = (soundfile.read(path, dtype="float32")[0] for path in paths)
    return [response[max(np.abs(response).argmax() - 16, 0) :] for response in responses]


def staged(speech: Samples, condition: Condition, data: Path, half: str, seed: int) -> Samples:
    """The speech in a room, with that room's noise before and after it."""
    random, responses = np.random.default_rng(seed), _responses(data, half)
    echoing = fftconvolve(speech, responses[seed % len(responses)])
    voice = at_level(echoing[: len(speech) + _RINGING_SAMPLES])
    voice = np.pad(voice, (int(LEAD_SECONDS * SAMPLE_RATE), int(TAIL_SECONDS * SAMPLE_RATE)))
    noise = noise_of(condition.noise, data, half)
    noise = noise.take(random.integers(len(noise)) + np.arange(len(voice)), mode="wrap")
    return np.asarray(voice + noise * SPEECH_LEVEL * 10 ** (-condition.snr_db / 20), np.float32)
