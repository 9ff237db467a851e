"""An installed Whisper's weights. The file is laid out as CTranslate2's are."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

Weights = dict[str, Any]

_FORMAT = 6
_TYPES = (np.float32, np.int8, np.int16, np.int32, np.float16)


def read_weights(path: Path, half: str) -> Weights:
    """Those of the encoder or the decoder. Matrices are 8-bit, with a divisor for each row."""
    weights: Weights = {}
    with path.open("rb") as file:
        if _number(file, "I") != _FORMAT:
            raise ValueError(f"{path.name} is in an unknown format")
        _name(file), _number(file, "I")  # the architecture, and its revision
        for _ in range(_number(file, "I")):
            name = _name(file)
            shape = [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = _TYPES[_number(file, "B")], _number(file, "I")
            if name.startswith(half):
                weights[name] = np.frombuffer(file.read(size), kind).reshape(shape)
            else:
                file.seek(size, 1)
        for _ in range(_number(file, "I")):
            alias, name = _name(file), _name(file)
            if name in weights:
                weights[alias] = weights[name]
    return {name.removeprefix(f"{half}/"): value for name, value in weights.items()}


def write_weights(path: Path, weights: Weights, aliases: dict[str, str]) -> None:
    with path.open("wb") as file:
        file.write(
            struct.pack("<I", _FORMAT) + _packed("Whisper") + struct.pack("<2I", 0, len(weights))
        )
        for name, value in weights.items():
            kind = _TYPES.index(value.dtype.type)
            layout = struct.pack(f"<B{value.ndim}IBI", value.ndim, *value.shape, kind, value.nbytes)
            file.write(_packed(name) + layout + value.tobytes())
        file.write(struct.pack("<I", len(aliases)))
        for alias, name in aliases.items():
            file.write(_packed(alias) + _packed(name))


def _packed(name: str) -> bytes:
    return struct.pack("<H", len(name) + 1) + name.encode() + b"\0"


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
