"""A PulseAudio stream that dies with its sink. An ordinary one is moved to the room's speaker."""

from collections.abc import Callable
from ctypes import CDLL, Structure, byref, c_char_p, c_int, c_int64, c_size_t, c_ssize_t
from ctypes import c_uint8 as c_byte
from ctypes import c_uint32 as c_word
from ctypes import c_void_p as c_handle
from typing import Any

from nightcall_models._speech import Samples
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.audio._device import DeviceError

# From libpulse's headers.
_FLOAT32, _NO_AUTOSPAWN, _DONT_MOVE, _ADJUST_LATENCY = 5, 0x1, 0x200, 0x2000
_CONTEXT_READY, _STREAM_READY = 4, 2
_DEFAULT = 0xFFFFFFFF
_BUFFER_BYTES = 4 * PLAYBACK_RATE // 10


class _SampleSpec(Structure):
    _fields_ = (("format", c_int), ("rate", c_word), ("channels", c_byte))


class PinnedStream:
    def __init__(self, sink: str) -> None:
        self._library, self._sink = CDLL("libpulse.so.0"), sink.encode()
        self._loop = self._new("mainloop_new")
        context = self._new("context_new", self._new("mainloop_get_api", self._loop), b"Nightcall")
        self._call("context_connect", context, None, _NO_AUTOSPAWN, None)
        self._wait(lambda: self._call("context_get_state", context), _CONTEXT_READY)
        spec = _SampleSpec(_FLOAT32, PLAYBACK_RATE, 1)
        self._stream = self._new("stream_new", context, b"Earpiece", byref(spec), None)
        buffer = (c_word * 5)(_DEFAULT, _BUFFER_BYTES, _DEFAULT, _DEFAULT, _DEFAULT)
        flags = _DONT_MOVE | _ADJUST_LATENCY
        self._call("stream_connect_playback", self._stream, self._sink, buffer, flags, None, None)
        self._wait(lambda: self._call("stream_get_state", self._stream), _STREAM_READY)
        if not self._is_in_place():
            raise DeviceError("The sound server won't keep the earpiece on its own device.")

    def play(self, next_samples: Callable[[int], Samples]) -> None:
        """Returns only when the sink has gone."""
        while self._is_in_place():
            if (room := self._call("stream_writable_size", self._stream, returns=c_ssize_t)) >= 4:
                data = next_samples(room // 4).tobytes()
                self._call(
                    "stream_write", self._stream, data, c_size_t(len(data)), None, c_int64(), 0
                )
            self._call("mainloop_iterate", self._loop, 1, None)

    def _is_in_place(self) -> bool:
        ready = self._call("stream_get_state", self._stream) == _STREAM_READY
        device = ready and self._call("stream_get_device_name", self._stream, returns=c_char_p)
        return bool(device == self._sink)

    def _wait(self, state: Callable[[], int], ready: int) -> None:
        while state() < ready:
            self._call("mainloop_iterate", self._loop, 1, None)
        if state() != ready:
            raise DeviceError("The earpiece can't be opened.")

    def _new(self, name: str, *arguments: object) -> c_handle:
        return c_handle(self._call(name, *arguments, returns=c_handle))

    def _call(self, name: str, *arguments: object, returns: type = c_int) -> Any:
        function = getattr(self._library, f"pa_{name}")
        function.restype = returns
        return function(*arguments)
