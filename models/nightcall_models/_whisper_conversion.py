"""Turns OpenAI's published Whisper weights into CTranslate2's 8-bit form, with numpy alone."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = _Weights(load_file(source / "model.safetensors"))
    sizes = (f"{h}_{n}" for h in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    spec = WhisperSpec(*(config[size] for size in sizes))
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    known = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(known, key=known.get)
    tokens += [f"<|{0.02 * step:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = {name.removeprefix("model."): value for name, value in tensors.items()}

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = self._tensors["decoder.embed_tokens.weight"]
        decoder.projection.weight = decoder.embeddings.weight
        self._stack(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            cross = f"decoder.layers.{index}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{cross}_layer_norm")
            self._linear(layer.attention.linear[0], f"{cross}.q_proj")
            self._linear(layer.attention.linear[1], f"{cross}.k_proj", f"{cross}.v_proj")
            self._linear(layer.attention.linear[2], f"{cross}.out_proj")

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{name}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            at = f"{name}.layers.{index}"
            attention = layer.self_attention
            self._norm(attention.layer_norm, f"{at}.self_attn_layer_norm")
            self._linear(attention.linear[0], *(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(attention.linear[1], f"{at}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{at}.fc1")
            self._linear(layer.ffn.linear_1, f"{at}.fc2")

    def _linear(self, spec: Any, *names: str) -> None:
        """Several projections are stacked into one. The keys' has no bias."""
        matrices = [self._tensors[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(matrices[0]), np.float32)
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate([self._tensors.get(f"{name}.bias", zeros) for name in names])

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
