"""Starts the devices and speech workers, doing without whichever can't be had."""

from contextlib import ExitStack, closing

from nightcall_models._speech import ModelError
from nightcall_voice.audio._link import Link
from nightcall_voice.audio._sound_card import SoundCardChoice
from nightcall_voice.cli._errors import UsageError
from nightcall_voice.cli._provision import Warn, choose_recognisers, choose_voices
from nightcall_voice.runtime._device_link import SOUND_CARD, DeviceLink
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._loop import Parts
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.runtime._worker import WorkerError
from nightcall_voice.storage._settings import Settings

_TYPE_INSTEAD = "Type what you would say. To hear a spoken game, run `nightcall demo`."


def open_room(settings: Settings, stack: ExitStack, warn: Warn) -> Link:
    choice = SoundCardChoice(settings.input_device, settings.output_device)
    link = stack.enter_context(closing(DeviceLink(SOUND_CARD, choice)))
    try:
        problems = link.open().problems
    except WorkerError as error:
        if settings.input_device or settings.output_device:
            raise UsageError(str(error)) from None
        problems = (f"There is no microphone or speaker: {error}",)
    if problems:
        advice = "The narration will be shown." if link.has_microphone else _TYPE_INSTEAD
        warn(" ".join((*problems, advice)))
    return link if link.has_microphone or link.has_speaker else Link()


def open_speech(voices: list[VoiceChoice], stack: ExitStack, warn: Warn) -> Speech | None:
    for voice in voices:
        speech = stack.enter_context(closing(Speech(voice, warn)))
        try:
            speech.open()
            return speech
        except WorkerError as error:
            instead = "There is no voice" if voice is voices[-1] else "Using the system voice"
            warn(f"{instead}, because {error}.")
    return None


def equip(settings: Settings, room: Link, stack: ExitStack, warn: Warn) -> Parts:
    parts = Parts(room)
    try:
        if room.has_microphone:
            hearing = Hearing(choose_recognisers(settings, warn), warn)
            parts.hearing = stack.enter_context(closing(hearing))
    except ModelError as error:
        warn(f"Speech can't be recognised, because {error}. Type what you would say.")
    if room.has_speaker:  # loads while the recognisers do
        parts.speech = open_speech(choose_voices(settings, warn), stack, warn)
    try:
        if parts.hearing:
            parts.hearing.open()
    except WorkerError as error:
        warn(f"Speech can't be recognised, because {error}. Type what you would say.")
        parts.hearing = None
    return parts
