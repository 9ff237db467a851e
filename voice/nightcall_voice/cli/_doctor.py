"""`nightcall doctor`: tries each part for real, and says how to mend what fails."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from nightcall_models._speech import ModelError
from nightcall_models._store import ModelStore
from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.audio._block import Block
from nightcall_voice.audio._link import Link
from nightcall_voice.cli._equipment import open_room, open_speech, say_aloud, start_earpiece
from nightcall_voice.cli._provision import named_voice, piper_model, recogniser_models
from nightcall_voice.cli._sound_check import TOO_QUIET_DB, Finding, check_sound
from nightcall_voice.hosting._configuration import load_settings, system_language
from nightcall_voice.hosting._errors import CommandError, UsageError, warn
from nightcall_voice.listening._assembly import Recognisers, load_ears
from nightcall_voice.listening._foreground import decibels
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.runtime._worker import WorkerError
from nightcall_voice.storage._folders import games_folder, models_folder
from nightcall_voice.storage._settings import Settings
from nightcall_voice.understanding._text import printable

_LISTEN_SECONDS, _REPLY_SECONDS = 3.5, 5.0
_CLIPPED_SHARE = 0.01


def examine(flags: Mapping[str, Any], *, speak: bool, listen: bool, find: bool) -> None:
    findings: list[Finding] = []

    def report(finding: Finding) -> None:
        findings.append(finding)
        print(f"{finding.verdict + ':':<7}{printable(finding.text)}", flush=True)

    def fault(text: str) -> None:
        report(Finding("fault", text))

    try:
        settings = load_settings(flags)
    except UsageError as error:
        fault(str(error))
        settings = Settings(lang=system_language())
    if find:
        settings = _with_a_speaker(settings, report)
    with ExitStack() as stack:
        report(_saving())
        models = _usable_models(settings, report)
        recognisers = _working_recognisers(settings.lang, models, report)
        if speech := open_speech(_voices(settings, models), stack, fault):
            report(Finding("ok", "The voice works."))
        try:
            room = open_room(settings, stack, fault)
        except UsageError as error:
            fault(str(error))
            room = Link()
        if room.has_speaker:
            report(Finding("ok", f"The speaker is {room.speaker}."))
            report(_earpiece(settings, stack))
        if room.has_microphone:
            report(_levels(room, speech, settings.lang))
        if listen and not recognisers:
            report(Finding("note", "Mend the recogniser, and then run --listen again."))
        elif listen and recognisers and room.has_microphone:
            for finding in _sound_check(settings, recognisers, room, speech):
                report(finding)
                if speak and finding.verdict == "do":
                    say_aloud(room, speech, finding.text)
        faults = sum(finding.verdict == "fault" for finding in findings)
        summary = f"{faults} to mend." if faults else "Everything needed for a game works."
        print(summary, flush=True)
        if speak and speech:
            for text in (*(f.text for f in findings if f.verdict != "do"), summary):
                say_aloud(room, speech, text.replace("`", ""))
    if faults:
        raise CommandError


def _with_a_speaker(settings: Settings, report: Callable[[Finding], None]) -> Settings:
    """The first that is found, unless one is named."""
    from nightcall_voice.frontends.esphome._discovery import find_speakers

    speakers = find_speakers()
    for address, name in speakers.items():
        report(Finding("ok", f"Found the ESPHome device {name}: --satellite {address}"))
    if not speakers:
        report(Finding("fault", "No ESPHome speaker answered. Check that it is on this network."))
    return replace(settings, satellite=settings.satellite or next(iter(speakers), ""))


def _saving() -> Finding:
    try:
        games_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=games_folder(), buffering=0) as file:
            file.write(bytes(100_000))
    except OSError as error:
        mend = "Free some space, or set NIGHTCALL_HOME to another folder."
        return Finding(
            "fault", f"Games can't be saved in {games_folder()}: {error.strerror}. {mend}"
        )
    return Finding("ok", "Games can be saved.")


def _usable_models(settings: Settings, report: Callable[[Finding], None]) -> dict[str, Path]:
    """By kind. Nothing is fetched."""
    store, wanted = ModelStore(models_folder()), recogniser_models(settings)
    usable: dict[str, Path] = {}
    for model in (*wanted, *filter(None, [piper_model(settings)])):
        mend = f"Run `nightcall models get {model.id}`."
        if not store.has(model):
            verdict = "fault" if model in wanted[:1] else "note"
            report(Finding(verdict, f"{model.id} is missing. {mend}"))
        elif fault := store.fault(model):
            report(Finding("fault", f"{model.id} is damaged: {fault}. {mend}"))
        else:
            usable[model.kind] = store.path(model)
    return usable


def _working_recognisers(
    lang: str, models: Mapping[str, Path], report: Callable[[Finding], None]
) -> Recognisers | None:
    chosen = Recognisers(lang, models.get("whisper"), models.get("vosk"))
    if not (chosen.whisper or chosen.vosk):
        return None
    with closing(Hearing(chosen, lambda note: report(Finding("note", note)))) as hearing:
        try:
            hearing.open()
        except WorkerError as error:
            report(Finding("fault", f"The recogniser doesn't load: {error}."))
            return None
    report(Finding("ok", "The recogniser loads."))
    return chosen


def _voices(settings: Settings, models: Mapping[str, Path]) -> list[VoiceChoice]:
    system = VoiceChoice(settings.lang)
    if "piper" in models:
        return [VoiceChoice(settings.lang, piper=models["piper"]), system]
    return [(None if piper_model(settings) else named_voice(settings)) or system]


def _earpiece(settings: Settings, stack: ExitStack) -> Finding:
    try:
        return Finding("ok", f"The earpiece is {start_earpiece(settings, stack).open().speaker}.")
    except WorkerError as error:
        return Finding("fault" if settings.earpiece_device else "note", str(error))


def _levels(room: Link, speech: Speech | None, lang: str) -> Finding:
    say_aloud(room, None, "", 2.0)  # capture can be slow to start
    blocks = say_aloud(
        room, speech, Wording(load_pack(lang)).fixed("trouble.test"), _LISTEN_SECONDS
    )
    if not any(block.heard.any() for block in blocks):  # a speakerphone shuts out its own sound
        print("Say something now.", flush=True)
        blocks = say_aloud(room, None, "", _REPLY_SECONDS)
    name = f"The microphone, {room.microphone},"
    if not any(block.heard.any() for block in blocks):
        mend = "Unmute it, let this terminal use it, or choose another with --input-device."
        return Finding("fault", f"{name} is silent. {mend}")
    loudest = max(decibels(block.heard) for block in blocks)
    if np.mean([np.mean(np.abs(block.heard) > 0.99) for block in blocks]) > _CLIPPED_SHARE:
        return Finding("fault", f"{name} is overloaded. Turn its level down.")
    if loudest < TOO_QUIET_DB:
        return Finding("note", f"{name} reached only {loudest:.0f} dB. Turn it up, or speak up.")
    return Finding("ok", f"{name} hears sound, up to {loudest:.0f} dB.")


def _sound_check(
    settings: Settings, recognisers: Recognisers, room: Link, speech: Speech | None
) -> Iterator[Finding]:
    def record(text: str, seconds: float) -> list[Block]:
        room.wait()  # what was heard while the last line was weighed
        return say_aloud(room, speech if text else None, text, seconds)

    try:
        new_ears = load_ears(recognisers, warn)
    except ModelError as error:
        yield Finding("fault", f"Speech can't be recognised, because {error}.")
    else:
        yield from check_sound(load_pack(settings.lang), settings.players, record, new_ears)
