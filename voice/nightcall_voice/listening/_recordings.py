"""Listens to a recording as if it were the room."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_voice.audio._block import BLOCK_SAMPLES, BLOCK_SECONDS, Block, Playing
from nightcall_voice.listening._ears import Ears, Heard

_RATES = range(4_000, 768_001)
_CLOSING_SILENCE_SECONDS = 1.5
_LOOK_AHEAD_SECONDS = 3.0
_NOTHING_PLAYED = np.zeros(BLOCK_SAMPLES, np.float32)


class RecordingError(Exception):
    pass


def read_recording(path: Path) -> Iterator[Samples]:
    """A little at a time, so that length costs no memory."""
    import soundfile
    import soxr

    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.samplerate not in _RATES:
                raise RecordingError(f"{path} has a sample rate outside 4 to 768 kHz")
            resampler = soxr.ResampleStream(file.samplerate, SAMPLE_RATE, 1)
            agreement = np.zeros(file.channels)  # with the first channel, which one may cancel
            while len(frames := file.read(8192, dtype="float32", always_2d=True)):
                frames = np.clip(np.nan_to_num(frames), -1, 1)
                agreement += (frames - frames.mean(axis=0)).T @ frames[:, 0]
                mono = np.where(agreement < 0, -frames, frames).mean(axis=1)
                yield resampler.resample_chunk(mono)
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise RecordingError(f"{path} can't be read: {error.strerror}") from None
    except soundfile.SoundFileError:
        raise RecordingError(f"{path} is not a whole WAV or FLAC recording") from None


def as_blocks(pieces: Iterable[Samples]) -> Iterator[Block]:
    spare = np.zeros(0, np.float32)
    for piece in pieces:
        spare = np.concatenate([spare, piece], dtype=np.float32)
        while len(spare) >= BLOCK_SAMPLES:
            yield Block(spare[:BLOCK_SAMPLES], _NOTHING_PLAYED, Playing.NOTHING)
            spare = spare[BLOCK_SAMPLES:]


def listen_through(ears: Ears, pieces: Iterable[Samples]) -> Iterator[Heard]:
    def with_silence() -> Iterator[Samples]:
        yield from pieces
        yield np.zeros(int(_CLOSING_SILENCE_SECONDS * SAMPLE_RATE), np.float32)

    blocks = as_blocks(with_silence())
    opening = list(islice(blocks, round(_LOOK_AHEAD_SECONDS / BLOCK_SECONDS)))
    ears.learn_room(np.concatenate([block.heard for block in opening]))
    for block in chain(opening, blocks):
        yield from ears.feed(block)
