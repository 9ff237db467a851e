"""The machine's own microphone and speaker, through sounddevice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nightcall_voice.audio._block import BLOCK_SECONDS
from nightcall_voice.audio._device import Device, DeviceError, Opened

NO_PORTAUDIO = "PortAudio isn't installed. On Debian: sudo apt install libportaudio2."

_LATENCY_SECONDS = 0.06
_USUAL_RATES = (48000, 16000, 44100, 32000, 8000)


@dataclass(frozen=True)
class SoundCardChoice:
    """Empty for the default device, None for none. A device that is named has to be there."""

    microphone: str | None = ""
    speaker: str | None = ""


def load_sounddevice() -> Any:
    try:
        import sounddevice
    except OSError:
        raise DeviceError(NO_PORTAUDIO) from None
    except Exception as error:  # its own error class is out of reach when the import fails
        raise DeviceError(f"The sound system can't be started: {error}.") from None
    return sounddevice


def list_devices(sounddevice: Any, direction: str) -> tuple[list[dict[str, Any]], int]:
    """With the default's index. Windows lists each under every host API, and MME cuts names."""
    devices = [d for d in sounddevice.query_devices() if d[f"max_{direction}_channels"]]
    for index, api in enumerate(sounddevice.query_hostapis()):
        if "WASAPI" in api["name"] and (own := [d for d in devices if d["hostapi"] == index]):
            return own, api[f"default_{direction}_device"]
    return devices, sounddevice.default.device[direction]


def find_device(sounddevice: Any, name: str, direction: str) -> dict[str, Any]:
    """By name and never by number, which after a replug can be another device's."""
    what = {"input": "microphone", "output": "speaker"}[direction]
    devices, default = list_devices(sounddevice, direction)
    if not name:
        if found := [device for device in devices if device["index"] == default]:
            return dict(found[0])
        raise DeviceError(f"No {what} was found.")
    # ALSA ends a name with the card's number, which a replug can change.
    stem = name.partition(" (hw:")[0].casefold()
    exact = [device for device in devices if device["name"].casefold() == name.casefold()]
    found = exact or [device for device in devices if stem in device["name"].casefold()]
    if not found:
        known = ", ".join(dict.fromkeys(device["name"] for device in devices)) or "none"
        raise DeviceError(f"No {what} is called {name}. This machine has: {known}.")
    if len(names := list(dict.fromkeys(device["name"] for device in found))) > 1:
        raise DeviceError(f"{name} could be any of: {', '.join(names)}.")
    return dict(found[0])


def _format(index: int, rate: int, channels: int) -> dict[str, Any]:
    return {
        "device": index,
        "samplerate": rate,
        "channels": channels,
        "dtype": "float32",
        "blocksize": int(rate * BLOCK_SECONDS),
        "latency": _LATENCY_SECONDS,
    }


class SoundCard(Device):
    def __init__(self, choice: SoundCardChoice, emit: Callable[[object], None]) -> None:
        super().__init__(emit)
        self._sounddevice = load_sounddevice()
        self._streams: list[Any] = []
        self._problems: list[str] = []
        microphone = self._try(choice.microphone, "input", self._open_microphone)
        speaker = self._try(choice.speaker, "output", self._open_speaker)
        self.ready = Opened(microphone, speaker, tuple(self._problems))

    def _try(self, name: str | None, direction: str, open_: Callable[..., Any]) -> str | None:
        if name is None:
            return None
        try:
            device = find_device(self._sounddevice, name, direction)
            stream = self._start(device, direction, open_)
        except DeviceError as error:
            if name:
                raise
            self._problems.append(str(error))
            return None
        self._streams.append(stream)
        self._watch({"input": "microphone", "output": "speaker"}[direction])
        return str(device["name"])

    def _start(self, device: dict[str, Any], direction: str, open_: Callable[..., Any]) -> Any:
        """PortAudio reports one rate for a device that may record and play at two."""
        channels, refusals = min(device[f"max_{direction}_channels"], 2), []
        for rate in dict.fromkeys((int(device["default_samplerate"]), *_USUAL_RATES)):
            try:
                (stream := open_(device["index"], rate, channels)).start()
                return stream
            except self._sounddevice.PortAudioError as error:
                refusals.append(error.args[0])
        raise DeviceError(f"{device['name']} can't be opened: {refusals[0]}.")

    def _open_microphone(self, index: int, rate: int, channels: int) -> Any:
        def take(frames: Any, *_: Any) -> None:
            self._was_heard(frames, rate)

        return self._sounddevice.InputStream(**_format(index, rate, channels), callback=take)

    def _open_speaker(self, index: int, rate: int, channels: int) -> Any:
        def give(frames: Any, count: int, *_: Any) -> None:
            frames[:] = self._to_play(count, rate)[:, None]

        return self._sounddevice.OutputStream(**_format(index, rate, channels), callback=give)
