"""Turns OpenAI's published Whisper weights into 8-bit ones, named as the network expects."""

import json
import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from nightcall_models._whisper_weights import Weights, write_weights


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = _Conversion(load_file(source / "model.safetensors"))
    for half in ("encoder", "decoder"):
        weights.add_stack(half, config[f"{half}_layers"])
    for layer in ("conv1", "conv2"):
        weights.add_linear(f"encoder/{layer}", f"encoder.{layer}")
    weights.add_linear("decoder/embeddings", "decoder.embed_tokens")
    target.mkdir()
    aliases = {"decoder/projection/weight": "decoder/embeddings/weight"}
    write_weights(target / "model.bin", weights.converted, aliases)
    suppressed = {
        "suppress_ids": generation["suppress_tokens"],
        "suppress_ids_begin": generation["begin_suppress_tokens"],
    }
    (target / "config.json").write_text(json.dumps(suppressed), encoding="utf-8")
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Conversion:
    def __init__(self, tensors: Weights) -> None:
        self._tensors = {name.removeprefix("model."): value for name, value in tensors.items()}
        self.converted: Weights = {}

    def add_stack(self, half: str, layers: int) -> None:
        positions = self._tensors[f"{half}.embed_positions.weight"]
        self.converted[f"{half}/position_encodings/encodings"] = positions
        self._add_norm(f"{half}/layer_norm", f"{half}.layer_norm")
        for index in range(layers):
            ours, theirs = f"{half}/layer_{index}", f"{half}.layers.{index}"
            self._add_attention(f"{ours}/self_attention", f"{theirs}.self_attn", ("qkv",))
            if half == "decoder":
                self._add_attention(f"{ours}/attention", f"{theirs}.encoder_attn", ("q", "kv"))
            self._add_norm(f"{ours}/ffn/layer_norm", f"{theirs}.final_layer_norm")
            self.add_linear(f"{ours}/ffn/linear_0", f"{theirs}.fc1")
            self.add_linear(f"{ours}/ffn/linear_1", f"{theirs}.fc2")

    def add_linear(self, ours: str, *theirs: str) -> None:
        """Several projections are stacked into one, and each row is scaled to fill eight bits."""
        matrices = [self._tensors[f"{name}.weight"] for name in theirs]
        rows = np.concatenate(matrices)
        peaks = np.abs(rows).max(axis=tuple(range(1, rows.ndim)), keepdims=True)
        divisors = np.float32(127) / np.where(peaks, peaks, np.float32(127))
        self.converted[f"{ours}/weight"] = np.rint(rows * divisors).astype(np.int8)
        self.converted[f"{ours}/weight_scale"] = divisors.ravel()
        if f"{theirs[-1]}.bias" in self._tensors:
            zeros = np.zeros(len(matrices[0]), np.float32)  # the keys have no bias
            biases = [self._tensors.get(f"{name}.bias", zeros) for name in theirs]
            self.converted[f"{ours}/bias"] = np.concatenate(biases)

    def _add_attention(self, ours: str, theirs: str, stacks: tuple[str, ...]) -> None:
        self._add_norm(f"{ours}/layer_norm", f"{theirs}_layer_norm")
        for index, parts in enumerate((*stacks, ("out",))):
            self.add_linear(f"{ours}/linear_{index}", *(f"{theirs}.{p}_proj" for p in parts))

    def _add_norm(self, ours: str, theirs: str) -> None:
        self.converted[f"{ours}/gamma"] = self._tensors[f"{theirs}.weight"]
        self.converted[f"{ours}/beta"] = self._tensors[f"{theirs}.bias"]
