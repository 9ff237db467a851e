"""Synthetic speech from Kokoro, rendered once and kept in the cache folder.

Its voice files are in its makers' npm package, `kokoro-js`. `KOKORO_VOICES` names their folder.
"""

import hashlib
import json
import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import platformdirs
import soundfile
import soxr
from huggingface_hub import hf_hub_download

from nightcall_models._speech import SAMPLE_RATE, Samples

CACHE = platformdirs.user_cache_path("nightcall-benchmarks")
_REPOSITORY, _RATE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000
_ENGLISH = """af_alloy af_aoede af_bella af_heart af_jessica af_kore af_nova af_river af_sarah
af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck bf_alice bf_emma
bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis""".split()  # noqa: SIM905
VOICES = {
    "en": {"fit": _ENGLISH[::2], "report": _ENGLISH[1::2]},
    "es": {"fit": ["em_santa"], "report": ["ef_dora", "em_alex"]},
    "ja": {"fit": ["jf_gongitsune", "jf_nezumi"], "report": ["jf_alpha", "jf_tebukuro", "jm_kumo"]},
}


def speak(text: str, voice: str) -> Samples:
    path = CACHE / "speech" / f"{voice}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.flac")
        soundfile.write(partial, _render(text, voice), SAMPLE_RATE)
        partial.replace(path)
    samples: Samples = soundfile.read(path, dtype="float32")[0]
    return samples


def _render(text: str, voice: str) -> Samples:
    session, vocabulary = _model()
    ids = [vocabulary[sound] for sound in _phonemes(text, voice) if sound in vocabulary]
    styles = np.fromfile(Path(os.environ["KOKORO_VOICES"], f"{voice}.bin"), np.float32)
    style = styles.reshape(-1, 1, 256)[len(ids)]
    inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.ones(1, np.float32)}
    samples: Samples = soxr.resample(session.run(None, inputs)[0][0], _RATE, SAMPLE_RATE)
    return samples.clip(-1, 1)


def _phonemes(text: str, voice: str) -> str:
    if voice.startswith("j"):
        return str(_japanese()(text)[0])
    return str(_espeak().phonemize(text, {"a": "en-us", "b": "en-gb", "e": "es"}[voice[0]]))


@cache
def _model() -> tuple[Any, dict[str, int]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(_REPOSITORY, "onnx/model.onnx"), options)
    tokenizer = json.loads(Path(hf_hub_download(_REPOSITORY, "tokenizer.json")).read_bytes())
    return session, tokenizer["model"]["vocab"]


@cache
def _espeak() -> Any:
    from kokoro_onnx.tokenizer import Tokenizer

    return Tokenizer()


@cache
def _japanese() -> Any:
    from misaki.cutlet import Cutlet

    return Cutlet()
