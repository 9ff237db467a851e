"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples

_BANDS, _WINDOW, _HOP = 80, 400, 160
FRAMES_A_SECOND = SAMPLE_RATE // _HOP


@cache
def _filters() -> Samples:
    # Slaney's scale: even steps up to 1 kHz, which is mel 15, and even ratios above.
    ratio = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / ratio, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * ratio))
    bins = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(bins, edges[band : band + 3], (0, 2 / (edges[band + 2] - edges[band]), 0))
        for band in range(_BANDS)
    ]
    return np.array(triangles, np.float32)


def log_mel(samples: Samples, frames: int) -> Samples:
    """Bands by `frames`, with silence after the samples."""
    padded = np.pad(samples[: frames * _HOP], (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    taper = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
    power = np.abs(np.fft.rfft(windows * taper)) ** 2
    levels = np.full((_BANDS, frames), -10, np.float32)
    levels[:, : len(power)] = np.log10(np.maximum(_filters() @ power.T, 1e-10))
    scaled: Samples = (np.maximum(levels, levels.max() - 8) + 4) / 4
    return scaled
