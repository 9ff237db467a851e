"""The short sounds and the night's ambience, all made from sums."""

from functools import cache

import numpy as np

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE

# Each is a run of (hertz, seconds). They differ in shape as well as pitch, to be told apart by ear.
_TUNES = {
    "listening": ((988, 0.09),),
    "accepted": ((659, 0.06), (988, 0.09)),
    "refused": ((233, 0.12), (196, 0.2)),
    "chime": ((1319, 0.18), (1047, 0.18), (1319, 0.6)),
    "night": ((392, 0.3), (311, 0.3), (196, 0.8)),
    "dawn": ((523, 0.16), (659, 0.16), (784, 0.16), (1047, 0.6)),
}
_AMBIENCE_SECONDS = 16


@cache
def sound(name: str) -> Samples:
    return np.concatenate([_bell(hertz, seconds) for hertz, seconds in _TUNES[name]])


def _bell(hertz: float, seconds: float) -> Samples:
    time = np.arange(int(seconds * PLAYBACK_RATE)) / PLAYBACK_RATE
    tone = np.sin(2 * np.pi * hertz * time) + 0.3 * np.sin(4 * np.pi * hertz * time)
    edges = np.minimum(np.minimum(time, seconds - time) / 0.008, 1)
    return (0.14 * tone * edges * np.exp(-3 * time / seconds)).astype(np.float32)


@cache
def ambience() -> Samples:
    """Wind, leaves and crickets, in a seamless loop. The leaves cover cards and sleeves."""
    count, random = _AMBIENCE_SECONDS * PLAYBACK_RATE, np.random.default_rng(0)
    turn = 2 * np.pi * np.arange(count) / count
    hertz = np.fft.rfftfreq(count, 1 / PLAYBACK_RATE)

    def noise(centre_hertz: float, octaves: float) -> Samples:
        shape = np.exp(-0.5 * (np.log2((hertz + 1) / centre_hertz) / octaves) ** 2)
        made = np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(hertz))), count)
        scaled: Samples = made / made.std()
        return scaled

    wind = noise(280, 0.9) * (0.8 + 0.25 * np.sin(2 * turn) + 0.15 * np.sin(5 * turn))
    leaves = noise(2800, 1.1) * (0.55 + 0.15 * np.sin(3 * turn + 1) + 0.1 * np.sin(37 * turn))
    chirps = np.maximum(np.sin(22 * turn), 0) ** 4 * np.maximum(np.sin(480 * turn), 0)
    crickets = chirps * np.sin(4300 * _AMBIENCE_SECONDS * turn)
    mixed: Samples = (0.035 * (wind + leaves) + 0.015 * crickets).astype(np.float32)
    return mixed
