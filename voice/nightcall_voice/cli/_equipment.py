"""Starts the devices and speech workers, doing without whichever can't be had."""

from contextlib import ExitStack, closing

from nightcall_models._speech import ModelError
from nightcall_voice.audio._block import Block, Playing
from nightcall_voice.audio._earpiece_device import EarpieceChoice
from nightcall_voice.audio._link import Link
from nightcall_voice.audio._sound_card import SoundCardChoice
from nightcall_voice.cli._provision import Warn, choose_recognisers, choose_voices
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.runtime._device_link import EARPIECE, ESPHOME, SOUND_CARD, WYOMING, DeviceLink
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._loop import Parts
from nightcall_voice.runtime._speech import Speech
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.runtime._worker import WorkerError
from nightcall_voice.storage._settings import Settings

_LONGEST_LINE_SECONDS = 60.0
_TYPE_INSTEAD = "Type what you would say. To hear a spoken game, run `nightcall demo`."


def open_room(settings: Settings, stack: ExitStack, warn: Warn, *, advise: bool = True) -> Link:
    link = stack.enter_context(closing(_room_link(settings)))
    try:
        problems = link.open().problems
    except WorkerError as error:
        if settings.input_device or settings.output_device or settings.satellite:
            raise UsageError(str(error)) from None
        problems = (f"There is no microphone or speaker: {str(error).rstrip('.')}.",)
    if problems:
        advice = "The narration will be shown." if link.has_microphone else _TYPE_INSTEAD
        warn(" ".join((*problems, advice) if advise else problems))
    return link if link.has_microphone or link.has_speaker else Link()


def _room_link(settings: Settings) -> DeviceLink:
    if settings.satellite.startswith("esphome:"):
        return DeviceLink(ESPHOME, (settings.satellite, settings.satellite_key))
    if settings.satellite:
        return DeviceLink(WYOMING, settings.satellite)
    return DeviceLink(SOUND_CARD, SoundCardChoice(settings.input_device, settings.output_device))


def start_earpiece(settings: Settings, stack: ExitStack) -> DeviceLink:
    return stack.enter_context(
        closing(DeviceLink(EARPIECE, EarpieceChoice(settings.earpiece_device)))
    )


def add_earpiece(settings: Settings, parts: Parts, link: DeviceLink, warn: Warn) -> None:
    """It is always looked for, so that "Ana needs the earpiece" works with no flag."""
    try:
        if link.open().speaker == parts.room.speaker:
            raise WorkerError("The earpiece and the room's speaker are the same device.")
        if parts.speech:
            parts.earpiece = Earpiece(link, parts.room, parts.speech)
            return
    except WorkerError as error:
        if settings.earpiece_device:
            raise UsageError(str(error)) from None
        if settings.earpiece:
            warn(str(error))
    link.close()


def say_aloud(room: Link, speech: Speech | None, text: str, at_least: float = 0) -> list[Block]:
    """Outside any game. It gives back what the microphone heard meanwhile."""
    if speech:
        room.play(speech.wait_for(speech.request(text, 1.0)), Playing.SPEECH)
    blocks, began = [], room.now
    while (spent := room.now - began) < _LONGEST_LINE_SECONDS and (room.busy or spent < at_least):
        blocks += room.wait()
    return blocks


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
