"""Speech engines that render text to samples."""

import contextlib
import io
import json
import locale
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, ModelError, Samples

Speech = tuple[Samples, int]  # with its sample rate

# Square brackets are phonemes to espeak-ng and Piper, and commands to macOS; angle ones are XML.
_MARKUP = re.compile(r"[\[\]<>&\\]")
_WORDS_A_MINUTE = 165
_WRITE_SECONDS = 10
_PIPER_THREADS = 2
# Piper takes about 30 MB for each second that it renders at once. So it is given as many clauses
# as fit in 50 characters, or else one whole clause.
_CLAUSES = re.compile(r"\s*(.{1,50}(?:[,:;](?=\s)|$)|.+?(?:[,:;](?=\s)|$))")
# macOS lists its novelty voices first. Its good ones say so in their ids.
_APPLE_QUALITIES = (".premium.", ".enhanced.", ".compact.")
_VOICE_ADVICE = {
    "darwin": "add one in System Settings, under Accessibility, Spoken Content",
    "win32": "add one in Settings, under Time & language, Speech",
}


class Voice(Protocol):
    def render(self, text: str, speed: float) -> Speech: ...


def _plain(text: str) -> str:
    return _MARKUP.sub(" ", "".join(c if c.isprintable() else " " for c in text))


def _read(path: Path) -> Speech:
    import soundfile

    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)  # WAV, or AIFF on macOS
    return samples.mean(axis=1), rate


def _memory_folder() -> str | None:
    """Engines insist on a file. Where there is one, use a folder that never reaches a disk."""
    return "/dev/shm" if Path("/dev/shm").is_dir() else None


class PiperVoice:
    def __init__(self, path: Path) -> None:
        """From an .onnx file with its .onnx.json beside it, or a folder that holds the two."""
        try:
            import onnxruntime
            import piper

            weights = next(path.glob("*.onnx")) if path.is_dir() else path
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = _PIPER_THREADS
            # Optimising the graph takes over half a second at every start, and saves nothing.
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
            # Both would keep memory for the longest line, or for every length of line.
            options.enable_cpu_mem_arena = options.enable_mem_pattern = False
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
            config = json.loads(weights.with_suffix(".onnx.json").read_bytes())
            session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
            self._voice = piper.PiperVoice(session, piper.PiperConfig.from_dict(config))
            self._settings = piper.SynthesisConfig
            # On Windows its espeak can't open a path with an accent, so it gets a relative one.
            self._inside: Any = contextlib.nullcontext()
            if not str(data := self._voice.espeak_data_dir).isascii():
                self._inside = contextlib.chdir(data.parent)
                self._voice.espeak_data_dir = Path(data.name)
        except Exception as error:  # onnxruntime's errors share no base class
            raise ModelError(f"{path.name} can't be loaded: {error}") from None

    def render(self, text: str, speed: float) -> Speech:
        rate = self._voice.config.sample_rate
        breath = np.zeros(int(0.2 * rate / speed), np.float32)
        settings, parts = self._settings(length_scale=1 / speed), list[Samples]()
        for clauses in _CLAUSES.findall(_plain(text)):
            with self._inside:
                for sentence in self._voice.synthesize(clauses, settings):
                    parts += (sentence.audio_float_array, breath)
            if parts and clauses.endswith((",", ":", ";")):
                parts.pop()  # it renders its own pause after those
        return np.concatenate(parts or [breath]), rate


@cache
def _shared_engine() -> Any:
    """espeak calls back only the newest engine in a process, and any other waits for ever."""
    import pyttsx3

    return pyttsx3.Engine()


class SystemVoice:
    """The machine's own voice, through pyttsx3."""

    def __init__(self, lang: str, wanted: str = "") -> None:
        advice = _VOICE_ADVICE.get(sys.platform, "install espeak-ng")
        try:
            self._engine = _shared_engine()
            self.is_espeak = self._engine.driver_name == "espeak"
            voices = _voices_of(self._engine)
            default = None if self.is_espeak else self._engine.getProperty("voice")
        except Exception:  # each driver fails in its own way
            raise ModelError(f"no speech engine was found; {advice}") from None
        name, _, variant = wanted.partition("+")
        found = _named(voices, name) if name else _speaking(voices, lang, default)
        if found is None:
            what = f"called {name}" if name else f"for the language {lang}"
            raise ModelError(f"this machine has no voice {what}; {advice}")
        self._id = found.id + (f"+{variant}" if variant and self.is_espeak else "")

    def render(self, text: str, speed: float) -> Speech:
        """Now and then pyttsx3 writes an empty file, so silence is believed only the third time."""
        for _ in range(3):
            samples, rate = self._render_once(text, speed)
            if samples.any():
                break
            time.sleep(0.05)
        return samples, rate

    def _render_once(self, text: str, speed: float) -> Speech:
        if self._engine.driver_name in ("sapi5", "nsss"):  # there, an engine speaks only once
            self._engine = _shared_engine.__wrapped__()
        with tempfile.TemporaryDirectory(dir=_memory_folder()) as folder:
            path = Path(folder) / "line.wav"
            self._engine.setProperty("voice", self._id)
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            self._engine.save_to_file(_plain(text), str(path))
            with contextlib.redirect_stdout(io.StringIO()):  # it prints "Audio saved to …"
                self._engine.runAndWait()
                return self._once_written(path)

    def _once_written(self, path: Path) -> Speech:
        """pyttsx3 can return before espeak has finished with the file."""
        give_up, size = time.monotonic() + _WRITE_SECONDS, -1
        while time.monotonic() < give_up:
            size, before = path.stat().st_size if path.exists() else 0, size
            if size == before and size >= 44:
                return _read(path)
            time.sleep(0.004)
        raise ModelError("the speech engine wrote nothing")


def pronounce(lang: str, text: str) -> Samples | None:
    """In the system's voice, for a recogniser to listen to. None if there is no such voice."""
    import soxr

    try:
        samples, rate = SystemVoice(lang).render(text, 0.9)
    except ModelError:
        return None
    return np.pad(soxr.resample(samples, rate, SAMPLE_RATE), SAMPLE_RATE // 4)


def _voices_of(engine: Any) -> list[Any]:
    if engine.driver_name != "sapi5":
        return list(engine.getProperty("voices"))
    # pyttsx3's own list fails whole if one voice has several languages, such as "409;9".
    return [
        SimpleNamespace(
            id=token.Id,
            name=token.GetDescription(),
            languages=[
                locale.windows_locale.get(int(code, 16), "")
                for code in re.findall("[0-9A-Fa-f]+", token.GetAttribute("Language"))
            ],
        )
        for token in engine.proxy._driver._tts.GetVoices()
    ]


def _named(voices: list[Any], name: str) -> Any:
    def names(voice: Any) -> set[str]:
        return {n.casefold() for n in (voice.id, voice.name, re.split(r"[/.\\]", voice.id)[-1])}

    return next((voice for voice in voices if name.casefold() in names(voice)), None)


def _speaking(voices: list[Any], lang: str, default: str | None) -> Any:
    def tags(voice: Any) -> list[str]:
        texts = (t.decode(errors="ignore") if isinstance(t, bytes) else t for t in voice.languages)
        return [re.sub(r"[^a-z]+", "-", text.lower()).strip("-") for text in texts]

    def rank(voice: Any) -> tuple[bool, ...]:
        return (
            voice.id == default,
            *(quality in voice.id for quality in _APPLE_QUALITIES),
            f"{lang}-us" in tags(voice),
            lang in tags(voice),
        )

    speakers = (v for v in voices if any(tag.split("-")[0] == lang for tag in tags(v)))
    return max(speakers, key=rank, default=None)


def _run(command: list[str], text: str, output_flag: str) -> Speech:
    """The text goes in by a pipe, since any user can read a command line."""
    with tempfile.TemporaryDirectory(dir=_memory_folder()) as folder:
        path = Path(folder) / "line.wav"
        try:
            subprocess.run(
                [*command, output_flag, str(path)],
                input=f"{_plain(text)}\n".encode(),
                check=True,
                timeout=_WRITE_SECONDS,
            )
        except subprocess.CalledProcessError:  # as when there is nothing in it to say
            return np.zeros(0, np.float32), SAMPLE_RATE
        except (OSError, subprocess.SubprocessError):
            raise ModelError(f"{command[0]} can't be run; install it") from None
        return _read(path)


@dataclass(frozen=True)
class OpenJTalkVoice:
    dictionary: Path
    voice: Path

    @classmethod
    def find(cls, name: str) -> "OpenJTalkVoice | None":
        """In Debian's folders, unless `name` is a voice file."""
        installed = [] if name else sorted(Path("/usr/share/hts-voice").glob("*/*.htsvoice"))
        voices = [Path(name)] if name.endswith(".htsvoice") else installed
        dictionary = Path("/var/lib/mecab/dic/open-jtalk/naist-jdic")
        usable = voices and voices[0].is_file() and dictionary.is_dir()
        return cls(dictionary, voices[0]) if usable and shutil.which("open_jtalk") else None

    def render(self, text: str, speed: float) -> Speech:
        options = ["-x", str(self.dictionary), "-m", str(self.voice), "-r", str(speed)]
        return _run(["open_jtalk", *options], text, "-ow")


@dataclass(frozen=True)
class FliteVoice:
    """Simulated players only: it gives the demo and the tests more kinds of speaker."""

    name: str

    def render(self, text: str, speed: float) -> Speech:
        options = ["-voice", self.name, "--setf", f"duration_stretch={1 / speed}", "-f", "-"]
        return _run(["flite", *options], text, "-o")
