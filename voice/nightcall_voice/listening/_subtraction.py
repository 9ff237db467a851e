"""Takes an echo out of a recording by subtraction alone.

WebRTC's canceller is good at showing that someone spoke over the narrator, but it does so by
muting whatever overlaps, which leaves too little of their words to recognise.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from nightcall_models._speech import Samples

_FRAME, _HOP = 1024, 256
_TAPS = 18  # frames of the room's ringing
_BINS = 400  # up to 6 kHz
_TAPER = np.sqrt(np.hanning(_FRAME + 1)[:-1] / 2).astype(np.float32)


def subtract_echo(heard: Samples, played: Samples) -> Samples:
    """`played` leads its echo a little. The room is fitted to these same samples, bin by bin."""
    target, source = _spectrum(heard), _spectrum(played)
    past = sliding_window_view(np.pad(source, ((0, 0), (_TAPS - 1, 0))), _TAPS, axis=1).copy()
    left = target
    for _ in range(2):
        # Moments with much left over are someone else's voice, and teach nothing about the room.
        power = np.abs(left) ** 2
        weights = 1 / (power + 0.05 * power.mean(axis=1, keepdims=True) + 1e-12)
        weighted = (past.conj() * weights[..., None]).transpose(0, 2, 1)
        normal = weighted @ past
        ridge = 1e-5 * np.trace(normal, axis1=1, axis2=2).real[:, None, None] + 1e-9
        room = np.linalg.solve(
            normal + ridge * np.eye(_TAPS, dtype="f"), weighted @ target[..., None]
        )
        left = target - (past @ room)[..., 0]
    frames = np.fft.irfft(left.T, _FRAME) * _TAPER
    samples = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for at, frame in enumerate(frames):
        samples[at * _HOP : at * _HOP + _FRAME] += frame
    return samples[_FRAME : _FRAME + len(heard)]


def _spectrum(samples: Samples) -> NDArray[np.complex64]:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _TAPER).T[:_BINS], np.complex64)
