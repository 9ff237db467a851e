"""Takes an echo out of a recording by subtraction alone.

WebRTC's canceller makes sure that the narrator isn't heard, but it does so by muting whatever
overlaps, which leaves too little of an interruption to recognise.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._envelope import FRAME_SECONDS, envelope

_Spectrum = NDArray[np.complex64]  # bins by frames

_FRAME, _HOP = 1024, 256
_TAPS = 18  # frames of the room's ringing
_BINS = 400  # up to 6 kHz
_BANDS = 10  # of bins, fitted one at a time so that the work stays in the processor's cache
_TAPER = np.sqrt(np.hanning(_FRAME + 1)[:-1] / 2).astype(np.float32)
_VOICE_SHARE = 0.15  # of the level of all that was heard
_LEFT_SHARE = 0.35  # of the level at that moment
_VOICED_SHARE = 0.4  # of a command's length
_GAP_SECONDS, _EDGE_SECONDS = 0.45, 0.25
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.7, 3.0


@dataclass(frozen=True)
class Interruption:
    samples: Samples
    seconds: float
    began_ago: float


def last_voice(heard: Samples, played: Samples, within: float) -> Interruption | None:
    """The last thing in `heard` that is no echo, if it is over and as long as a command."""
    if within <= _SHORTEST_SECONDS + _GAP_SECONDS:
        return None
    left = subtract_echo(heard, played)
    levels, before = (
        np.convolve(envelope(x, SAMPLE_RATE), np.ones(7) / 7, "same") for x in (left, heard)
    )
    floor = max(_VOICE_SHARE * float(heard.std()), 3 * float(np.percentile(levels, 20)))
    total = len(levels) * FRAME_SECONDS
    loud = np.flatnonzero(levels > np.maximum(floor, _LEFT_SHARE * before)) * FRAME_SECONDS
    loud = loud[
        loud > max(total - within, _TAPS * _HOP / SAMPLE_RATE)
    ]  # its start has no past to fit
    loud = loud[loud < total - _FRAME / SAMPLE_RATE]  # nor its end a future
    spans = [
        (run[0], run[-1])
        for run in np.split(loud, np.flatnonzero(np.diff(loud) > _GAP_SECONDS) + 1)
        if len(run) and total - run[-1] > _GAP_SECONDS
        if _SHORTEST_SECONDS < run[-1] - run[0] < _LONGEST_SECONDS
        if len(run) * FRAME_SECONDS > _VOICED_SHARE * (run[-1] - run[0])
    ]
    if not spans:
        return None
    began, ended = spans[-1]
    start, end = (
        int(max(t, 0) * SAMPLE_RATE) for t in (began - _EDGE_SECONDS, ended + _EDGE_SECONDS)
    )
    return Interruption(left[start:end], float(ended - began), float(total - began))


def subtract_echo(heard: Samples, played: Samples) -> Samples:
    """`played` leads its echo a little. The room is fitted to these same samples, bin by bin."""
    targets, sources = (np.split(_spectrum(x), _BANDS) for x in (heard, played))
    left = np.concatenate(list(map(_without_echo, targets, sources)))
    frames = np.fft.irfft(left.T, _FRAME) * _TAPER
    samples = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for at, frame in enumerate(frames):
        samples[at * _HOP : at * _HOP + _FRAME] += frame
    return samples[_FRAME : _FRAME + len(heard)]


def _without_echo(target: _Spectrum, source: _Spectrum) -> _Spectrum:
    padded = np.pad(source, ((0, 0), (_TAPS - 1, 0)))
    past = sliding_window_view(padded, target.shape[1], axis=1).copy()  # bins by taps by frames
    conjugate, left = past.conj(), target
    for _ in range(2):
        # Moments with much left over are someone else's voice, and teach nothing about the room.
        power = np.abs(left) ** 2
        weights = 1 / (power + 0.05 * power.mean(axis=1, keepdims=True) + 1e-12)
        weighted = conjugate * weights.astype(np.complex64)[:, None]
        normal = weighted @ past.transpose(0, 2, 1)
        ridge = 1e-5 * np.trace(normal, axis1=1, axis2=2).real[:, None, None] + 1e-9
        room = np.linalg.solve(
            normal + ridge * np.eye(_TAPS, dtype="f"), weighted @ target[..., None]
        )
        left = target - (room.transpose(0, 2, 1) @ past)[:, 0]
    return left


def _spectrum(samples: Samples) -> _Spectrum:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _TAPER).T[:_BINS], np.complex64)
