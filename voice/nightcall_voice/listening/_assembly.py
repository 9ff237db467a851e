"""Loads the recognisers that were asked for, or as many of them as work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nightcall_models._speech import ModelError, Recogniser
from nightcall_models._voices import pronounce
from nightcall_models._vosk import Vosk
from nightcall_models._whisper import Whisper
from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._decoder import Decoder, GrammarDecoder
from nightcall_voice.listening._ears import Ears


@dataclass(frozen=True)
class Recognisers:
    lang: str
    whisper: Path | None
    vosk: Path | None
    barge_in: bool = True
    debug_log: Path | None = None


def load_ears(chosen: Recognisers, warn: Callable[[str], None]) -> Callable[[], Ears]:
    """Loading is slow, so this gives a maker of fresh ears."""
    pack = load_pack(chosen.lang)
    vosk: Recogniser | None = None
    try:
        vosk = Vosk(chosen.vosk, partial(pronounce, chosen.lang)) if chosen.vosk else None
    except ModelError as error:
        if chosen.whisper is None:
            raise
        warn(f"Listening with Whisper alone, because {error}.")
    if chosen.whisper:
        decode = Decoder(pack, Whisper(chosen.whisper, chosen.lang), vosk).decode
    else:
        assert vosk is not None
        decode = GrammarDecoder(pack, vosk).decode
    return lambda: Ears(pack, decode, barge_in=chosen.barge_in)
