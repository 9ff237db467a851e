"""Whisper's encoder and decoder, run by ONNX Runtime.

Ready-made runtimes take one sentence at a time. This decoder takes a tree of tokens, so sentences
share their prompt and their common words, and a whole table's names are scored in one pass.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nightcall_models._graph import Graph
from nightcall_models._speech import Samples
from nightcall_models._whisper_weights import read_weights

Memory = list[Samples]  # each layer's keys and then its values, as heads by steps by width

Steps = NDArray[np.int64]

_HEAD_WIDTH = 64
_HEARS = "/attention/linear_1"  # makes a decoder layer's keys and values from the sound


class Network:
    def __init__(self, path: Path) -> None:
        encoder, decoder = (
            Graph(read_weights(path, "encoder")),
            Graph(read_weights(path, "decoder")),
        )
        weights = decoder.weights
        self._embeddings = weights["embeddings/weight"], weights["embeddings/weight_scale"]
        self._positions = weights["position_encodings/encodings"]
        weights.setdefault("projection/weight_scale", weights["embeddings/weight_scale"])
        layers, heads = _layers(decoder), self._positions.shape[1] // _HEAD_WIDTH
        self.nothing_written: Memory = [np.zeros((heads, 0, _HEAD_WIDTH), np.float32)] * (
            2 * len(layers)
        )
        encoder.weights |= {f"decoder/{n}": w for n, w in weights.items() if _HEARS in n}
        self._encoder = encoder.session(_encoder(encoder, layers))
        del encoder
        self._decoder = decoder.session(_decoder(decoder))
        self._names = [value.name for value in self._decoder.get_inputs()]

    def encode(self, mel: Samples, steps: Steps, weights: Samples) -> Memory:
        """Each two frames sit at one of `steps` in the window, and count as `weights` of them.

        The keys and values come after the bias that those weights give attention.
        """
        heed = np.log(weights, dtype=np.float32)
        return [heed, *self._encoder.run(None, {"mel": mel[None], "steps": steps, "heed": heed})]

    def decode(
        self,
        sound: Memory,
        written: Memory,
        tokens: Sequence[int],
        parents: Sequence[int],
        *,
        last_only: bool = False,
    ) -> tuple[Samples, Memory]:
        """The log probability of whatever follows each token, and `written` with them added.

        A token comes after the one that its parent indexes, or straight after `written` for -1.
        """
        before, count = written[0].shape[1], len(tokens)
        hidden = np.full((count, before + count), -1e9, np.float32)
        hidden[:, :before] = 0
        for at, parent in enumerate(parents):
            if parent >= 0:
                hidden[at] = hidden[parent]
            hidden[at, before + at] = 0
        rows, divisors = (part[list(tokens)] for part in self._embeddings)
        x = rows / divisors[:, None] + self._positions[(hidden == 0).sum(axis=1) - 1]
        wanted = np.arange(count - 1 if last_only else 0, count, dtype=np.int64)
        values = zip(self._names, (x, hidden, wanted, *sound, *written), strict=True)
        odds, *written = self._decoder.run(None, dict(values))
        return odds, written


def _layers(graph: Graph) -> list[str]:
    found = {name.partition("/")[0] for name in graph.weights if name.startswith("layer_")}
    return [f"layer_{index}" for index in range(len(found - {"layer_norm"}))]


def _encoder(graph: Graph, decoder_layers: list[str]) -> list[str]:
    x = graph.input("mel", 3)
    for layer, stride in (("conv1", 1), ("conv2", 2)):
        divisors = graph.weights.get(f"{layer}/weight_scale", np.ones(1, np.float32))
        kernel = graph.constant(graph.weights[f"{layer}/weight"] / divisors[:, None, None])
        bias = graph.constant(graph.weights[f"{layer}/bias"])
        x = graph.op("Gelu", graph.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, graph.constant([0])))
    positions = graph.constant(graph.weights["position_encodings/encodings"])
    x = graph.op("Add", x, graph.op("Gather", positions, graph.indices("steps")))
    heed = graph.input("heed", 1)
    for layer in _layers(graph):
        block = f"{layer}/self_attention"
        x = _attend(graph, x, f"{block}/linear_1", *_questions(graph, x, block, parts=3), bias=heed)
        x = _feed_forward(graph, x, f"{layer}/ffn")
    x = graph.norm(x, "layer_norm")
    # The decoder's view of the sound is the same for every sentence, so it is made here, once.
    views = (graph.linear(x, f"decoder/{layer}{_HEARS}") for layer in decoder_layers)
    return [part for view in views for part in graph.split(_by_head(graph, view), 2)]


def _decoder(graph: Graph) -> list[str]:
    x, hidden, wanted = graph.input("x", 2), graph.input("hidden", 2), graph.indices("wanted")
    heed, layers, remembered = graph.input("heed", 1), _layers(graph), []
    sound, written = (
        {layer: [graph.input(f"{kind}.{layer}.{part}", 3) for part in "kv"] for layer in layers}
        for kind in ("sound", "written")
    )
    for layer in layers:
        block = f"{layer}/self_attention"
        query, *new = _questions(graph, x, block, parts=3)
        memory = [graph.op("Concat", *p, axis=1) for p in zip(written[layer], new, strict=True)]
        remembered += memory
        x = _attend(graph, x, f"{block}/linear_1", query, *memory, bias=hidden)
        block = f"{layer}/attention"
        (query,) = _questions(graph, x, block, parts=1)
        x = _attend(graph, x, f"{block}/linear_2", query, *sound[layer], bias=heed)
        x = _feed_forward(graph, x, f"{layer}/ffn")
    x = graph.norm(graph.op("Gather", x, wanted), "layer_norm")
    return [graph.op("LogSoftmax", graph.linear(x, "projection")), *remembered]


def _by_head(graph: Graph, x: str) -> str:
    heads = graph.op("Reshape", x, graph.constant([0, -1, _HEAD_WIDTH]))
    return graph.op("Transpose", heads, perm=[1, 0, 2])


def _questions(graph: Graph, x: str, block: str, parts: int) -> list[str]:
    """An attention block's queries, and its keys and values too if it has three parts."""
    projected = graph.linear(graph.norm(x, f"{block}/layer_norm"), f"{block}/linear_0")
    return graph.split(_by_head(graph, projected), parts)


def _attend(graph: Graph, x: str, output: str, *parts: str, bias: str) -> str:
    (query, keys, values), scale = parts, _HEAD_WIDTH**-0.5
    fits = graph.op("FusedMatMul", query, keys, transB=1, alpha=scale, domain="com.microsoft")
    shares = graph.op("Softmax", graph.op("Add", fits, bias))
    by_step = graph.op("Transpose", graph.op("MatMul", shares, values), perm=[1, 0, 2])
    return graph.op("Add", x, graph.linear(graph.op("Flatten", by_step), output))


def _feed_forward(graph: Graph, x: str, block: str) -> str:
    wide = graph.linear(graph.norm(x, f"{block}/layer_norm"), f"{block}/linear_0")
    return graph.op("Add", x, graph.linear(graph.op("Gelu", wide), f"{block}/linear_1"))
