"""Measures how late the narrator's voice comes back to the microphone."""

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._envelope import best_delay, envelope

LONGEST_DELAY_SECONDS = 1.2
_CLEAR_MATCH = 0.6
_BAND_HZ = (150, 1500)  # low enough to bear two sound cards whose clocks disagree
_CLEAR_PEAK = 7.0  # times the correlation's usual size
_SAME_SECONDS, _AGREEING_SECONDS = 0.04, 0.08


def echo_delay(heard: Samples, played: Samples, known: float | None) -> float | None:
    """The delay, if it is clearly other than the `known` one.

    An answer can rise and fall like its question, so the waves themselves must agree too. Not for
    a first measure, since having none lets a late echo through.
    """
    outlines = envelope(heard, SAMPLE_RATE), envelope(played, SAMPLE_RATE)
    delay, match = best_delay(*outlines, LONGEST_DELAY_SECONDS)
    if match <= _CLEAR_MATCH:
        return None
    if known is None:
        return delay
    if abs(delay - known) <= _SAME_SECONDS:
        return None
    # Over a network each line has its own delay, so there may be higher peaks elsewhere.
    likeness = _likeness_by_delay(heard, played)
    near = np.abs(np.arange(len(likeness)) / SAMPLE_RATE - delay) <= _AGREEING_SECONDS
    clear = likeness[near].max() > _CLEAR_PEAK * np.sqrt(np.mean(likeness**2))
    return delay if clear else None


def _likeness_by_delay(heard: Samples, played: Samples) -> Samples:
    """A cross-correlation in which every frequency counts alike, so no loud voice rules it."""
    longest = int(LONGEST_DELAY_SECONDS * SAMPLE_RATE)
    size = 1 << (len(heard) + longest).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    phases = cross / (np.abs(cross) + 1e-12) * ((hertz > _BAND_HZ[0]) & (hertz < _BAND_HZ[1]))
    likeness: Samples = np.abs(np.fft.irfft(phases, size)[:longest])
    return likeness
