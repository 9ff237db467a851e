"""Reads an installed Whisper's weights, which are in CTranslate2's file format."""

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


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
