"""Loads the recognisers that were asked for, or as many of them as work."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, ModelError, Samples
from nightcall_models._voices import SystemVoice
from nightcall_models._vosk import Vosk
from nightcall_models._whisper import Whisper
from nightcall_prompts._pack import Pack, load_pack
from nightcall_voice.listening._ears import Ears
from nightcall_voice.listening._judge import Judge
from nightcall_voice.listening._proposer import Proposer
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._phrases import sentence_for

_SELF_TEST = ("alive", "vote-now", "extend", "rules", "stop", "time")
_SELF_TEST_PASSES = 3


@dataclass(frozen=True)
class Recognisers:
    lang: str
    whisper: Path | None
    vosk: Path | None
    barge_in: bool = True


def load_ears(chosen: Recognisers, warn: Callable[[str], None]) -> Callable[[], Ears]:
    """Loading is slow, so this gives a maker of fresh ears."""
    pack = load_pack(chosen.lang)
    judge = Judge(Whisper(chosen.whisper, chosen.lang), pack) if chosen.whisper else None
    vosk = None
    if chosen.vosk:
        try:
            vosk = Vosk(chosen.vosk, lambda text: _pronounce(chosen.lang, text))
            if judge:
                _self_test(vosk, pack, chosen.vosk / ".self-test")
        except ModelError as error:
            if judge is None:
                raise
            warn(f"Listening with Whisper alone, because {error}.")
            vosk = None
    if judge:  # the first run is several times slower
        judge.transcribe(np.zeros(SAMPLE_RATE // 4, np.float32), Expectation("hold", ()))
    return lambda: Ears(
        pack, judge, Proposer(vosk, pack) if vosk else None, barge_in=chosen.barge_in
    )


def _self_test(vosk: Vosk, pack: Pack, record: Path) -> None:
    with contextlib.suppress(OSError):
        if not record.exists() and (passed := _hears_commands(vosk, pack)) is not None:
            record.write_text("passed" if passed else "failed")
        if record.read_text() == "failed":
            raise ModelError("Vosk didn't recognise synthesised commands in its self-test")


def _hears_commands(vosk: Vosk, pack: Pack) -> bool | None:
    """The system voice can be very robotic, so it only has to tell a few commands apart."""
    commands = [sentence_for(pack, Intent(name), (), wake=True) for name in _SELF_TEST]
    passes = 0
    for command in commands:
        if (samples := _pronounce(pack.code, command)) is None:
            return None
        stream = vosk.stream(commands)
        stream.feed(samples)
        heard = stream.finish().text
        passes += bool(heard) and command == max(commands, key=lambda text: likeness(text, heard))
    return passes >= _SELF_TEST_PASSES


@cache
def _voice(lang: str) -> SystemVoice:
    return SystemVoice(lang)


def _pronounce(lang: str, text: str) -> Samples | None:
    import soxr

    try:
        samples, rate = _voice(lang).render(text, 0.9)
    except ModelError:
        return None
    return np.pad(soxr.resample(samples, rate, SAMPLE_RATE), SAMPLE_RATE // 4)
