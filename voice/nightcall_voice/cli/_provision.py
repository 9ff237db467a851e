"""Chooses the models and the voice for a game, and fetches what is missing."""

import importlib.util
import os
from collections.abc import Callable
from pathlib import Path

from nightcall_models._catalogue import CATALOGUE, Model
from nightcall_models._speech import ModelError
from nightcall_models._store import ModelStore
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.listening._assembly import Recognisers
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.storage._folders import debug_log_file, models_folder
from nightcall_voice.storage._mistakes import suggestion
from nightcall_voice.storage._settings import Settings

Warn = Callable[[str], None]

# How long an unreachable host is left alone, by whether there is anything to fall back on.
_RETRY_NEEDED_SECONDS, _RETRY_OPTIONAL_SECONDS = 600, 24 * 3600


def fetch(store: ModelStore, model: Model) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True, highlight=False)
    if model.addresses():
        console.print(f"Fetching {model.id} ({model.size_bytes // 10**6} MB), once.")
    columns = (BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(model.id, total=model.size_bytes)
        store.fetch(model, lambda count: bar.advance(task, count))


def obtain(model: Model, warn: Warn, *, needed: bool) -> Path:
    store = ModelStore(models_folder())
    if store.has(model):
        if (fault := store.fault(model)) is None:
            return store.path(model)
        warn(f"The model {model.id} is damaged ({fault}), so it has to be fetched again.")
    try:
        within = _RETRY_NEEDED_SECONDS if needed else _RETRY_OPTIONAL_SECONDS
        if why := store.failed_lately(model, within):
            raise ModelError(why)
        fetch(store, model)
    except ModelError as error:
        advice = "`nightcall models get` tries again, or see `nightcall models import`"
        raise ModelError(f"{model.id} can't be fetched: {error} ({advice})") from None
    return store.path(model)


def recogniser_models(settings: Settings) -> list[Model]:
    ids = {"whisper": f"whisper-{settings.whisper}", "vosk": f"vosk-{settings.lang}"}
    wanted = [id_ for kind, id_ in ids.items() if settings.recognizer in ("auto", kind)]
    return [CATALOGUE[id_] for id_ in wanted if id_ in CATALOGUE]


def choose_recognisers(settings: Settings, warn: Warn) -> Recognisers:
    paths: dict[str, Path] = {}
    failures = []
    for model in recogniser_models(settings):
        try:
            paths[model.kind] = obtain(model, warn, needed=not paths)
        except ModelError as error:
            failures.append(str(error))
    if not paths:
        raise ModelError(failures[0] if failures else f"Vosk has no model for {settings.lang}")
    if failures:
        warn(f"Listening with {next(iter(paths)).title()} alone, because {failures[0]}.")
    log = debug_log_file() if settings.debug else None
    return Recognisers(
        settings.lang, paths.get("whisper"), paths.get("vosk"), settings.barge_in, log
    )


def piper_model(settings: Settings) -> Model | None:
    voices = {id_: model for id_, model in CATALOGUE.items() if model.kind == "piper"}
    installed = importlib.util.find_spec("piper") is not None
    if not settings.voice:
        return next((m for m in voices.values() if installed and m.lang == settings.lang), None)
    named = settings.voice.lower()
    if named.endswith(".onnx"):
        return None
    for id_, model in voices.items():
        if named in (id_, id_.removeprefix("piper-"), model.files[1].name[:-5].lower()):
            if not installed:
                raise UsageError(f'The voice {id_} needs Piper: pip install ".[piper]".')
            return model
    if named.startswith("piper"):
        raise UsageError(f"There is no voice {settings.voice}. {suggestion(named, voices)}")
    return None


def choose_voices(settings: Settings, warn: Warn) -> list[VoiceChoice]:
    """The best first, and then what to fall back on."""
    system = VoiceChoice(settings.lang)
    if model := piper_model(settings):
        try:
            return [VoiceChoice(settings.lang, piper=obtain(model, warn, needed=False)), system]
        except ModelError as error:
            warn(f"Speaking with the system voice, because {error}.")
    elif named := named_voice(settings):
        return [named, system]
    return [system]


def named_voice(settings: Settings) -> VoiceChoice | None:
    """One that isn't in the catalogue: a Piper file, or a voice of the system's."""
    if settings.voice.lower() in ("", "system", "pyttsx3"):
        return None
    if not settings.voice.lower().endswith(".onnx"):
        return VoiceChoice(settings.lang, settings.voice)
    weights = Path(os.path.expanduser(settings.voice)).absolute()  # noqa: PTH111 (it can't raise)
    for path in (weights, weights.with_suffix(".onnx.json")):
        if not os.path.isfile(path):  # noqa: PTH113
            raise UsageError(f"The Piper voice needs {path}, which isn't there.")
    return VoiceChoice(settings.lang, piper=weights)
