"""Opens an output for secrets, and only one that can't be rerouted to the room."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass

from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._device import Device, DeviceError, Opened
from nightcall_voice.audio._pinned_stream import PinnedStream
from nightcall_voice.audio._sound_card import (
    SoundCard,
    SoundCardChoice,
    find_device,
    list_devices,
    load_sounddevice,
)

_WORN = re.compile(r"head(phone|set)|ear(piece|phone|bud)|airpods|buds", re.IGNORECASE)
# Windows calls a laptop's own output "Speakers/Headphones", and lists a headset's call mode apart.
_NOT_FOR_SECRETS = re.compile(r"speaker|hands-free", re.IGNORECASE)
_FOLLOWS_THE_DEFAULT = re.compile(r"sound mapper|primary sound|default", re.IGNORECASE)
_NONE_FOUND = "No second output looks like an earpiece. Plug one in, or use --earpiece-device."


@dataclass(frozen=True)
class EarpieceChoice:
    speaker: str = ""  # empty: the one output that looks like headphones


def open_earpiece(choice: EarpieceChoice, emit: Callable[[object], None]) -> Device:
    sinks, default = _sound_server_sinks()
    wanted = choice.speaker.casefold()
    if wanted:
        found = [s for s in sinks if s.casefold() == wanted] or [
            sink for sink, label in sinks.items() if wanted in f"{sink} {label}".casefold()
        ]
    else:
        found = [s for s, label in sinks.items() if s != default and _WORN.search(f"{s} {label}")]
    if len(found) > 1:
        raise DeviceError(
            f"The earpiece could be any of {', '.join(found)}. Use --earpiece-device."
        )
    if found:
        return _ServerEarpiece(found[0], emit)
    if sinks and not wanted:
        raise DeviceError(_NONE_FOUND)
    return SoundCard(SoundCardChoice(None, _direct_device(choice.speaker, list(sinks))), emit)


def _sound_server_sinks() -> tuple[dict[str, str], str]:
    """PulseAudio's or PipeWire's outputs with their labels, and the default one."""
    try:
        import pulsectl

        with pulsectl.Pulse("nightcall", connect=False) as server:
            server.connect(autospawn=False)
            sinks = {sink.name: sink.description for sink in server.sink_list()}
            return sinks, server.server_info().default_sink_name
    except Exception:  # no library or no server, each with an error of its own
        return {}, ""


def _direct_device(name: str, sinks: list[str]) -> str:
    sounddevice = load_sounddevice()
    if not name:
        outputs, default = list_devices(sounddevice, "output")
        others = {device["name"] for device in outputs if device["index"] != default}
        worn = {n for n in others if _WORN.search(n) and not _NOT_FOR_SECRETS.search(n)}
        if len(worn) != 1:
            raise DeviceError(_NONE_FOUND)
        name = worn.pop()
    name = str(find_device(sounddevice, name, "output")["name"])
    if _FOLLOWS_THE_DEFAULT.search(name) or (sys.platform == "linux" and "(hw:" not in name):
        others_ = f" Try one of: {', '.join(sinks)}." if sinks else ""
        raise DeviceError(
            f"{name} can't be pinned, so it might play a secret to the room.{others_}"
        )
    return name


class _ServerEarpiece(Device):
    poll_seconds = 0.05

    def __init__(self, sink: str, emit: Callable[[object], None]) -> None:
        super().__init__(emit)
        stream = PinnedStream(sink)
        self._run_until_lost(
            lambda: stream.play(lambda frames: self._to_play(frames, PLAYBACK_RATE)),
            "The earpiece has gone.",
        )
        self.ready = Opened(None, sink)
