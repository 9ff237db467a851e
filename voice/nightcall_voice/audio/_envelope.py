"""Finds one sound inside another by how its loudness rises and falls."""

import numpy as np

from nightcall_models._speech import Samples

FRAME_SECONDS = 0.01


def envelope(samples: Samples, rate: int) -> Samples:
    size = round(rate * FRAME_SECONDS)
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    levels: Samples = np.sqrt(np.einsum("ij,ij->i", frames, frames))
    return levels


def best_delay(heard: Samples, played: Samples, longest_seconds: float) -> tuple[float, float]:
    """Of two envelopes that start together: how late `heard` is, and how alike, from -1 to 1."""
    played = np.pad(played, (round(longest_seconds / FRAME_SECONDS), len(heard)))
    shifted = np.lib.stride_tricks.sliding_window_view(played, len(heard))
    shifted = shifted[round(longest_seconds / FRAME_SECONDS) :: -1]
    shifted, heard = shifted - shifted.mean(axis=1, keepdims=True), heard - heard.mean()
    match = shifted @ heard / (np.linalg.norm(shifted, axis=1) * np.linalg.norm(heard) + 1e-12)
    return int(match.argmax()) * FRAME_SECONDS, float(match.max())
