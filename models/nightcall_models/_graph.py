"""A small builder of ONNX graphs over 8-bit weights."""

import os
from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from nightcall_models._whisper_weights import Weights

_EXTENSIONS = "com.microsoft"
_MOST_THREADS = 4
_SMALL = 1024  # elements; anything larger is lent to the runtime, and not copied into the graph


class Graph:
    """Every method gives back the name of the value that it made."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._nodes: list[Any] = []
        self._inputs: list[Any] = []
        self._constants: list[Any] = []
        self._lent: dict[str, Any] = {}

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def indices(self, name: str) -> str:
        return self.input(name, 1, TensorProto.INT64)

    def constant(self, value: Any) -> str:
        name, array = f"constant{len(self._constants)}", np.ascontiguousarray(value)
        if array.size <= _SMALL:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=array.shape)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=name)
        self._constants.append(tensor)
        self._lent[name] = onnxruntime.OrtValue.ortvalue_from_numpy(array)
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def split(self, x: str, parts: int) -> list[str]:
        names = [f"value{len(self._nodes)}.{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [x], names, axis=0, num_outputs=parts))
        return names

    def norm(self, x: str, layer: str) -> str:
        gain, bias = (self.constant(self.weights[f"{layer}/{n}"]) for n in ("gamma", "beta"))
        return self.op("LayerNormalization", x, gain, bias)

    def linear(self, x: str, layer: str) -> str:
        """The runtime has one 8-bit scale for all rows, so each is brought to one size first."""
        matrix, divisors = (
            self.weights.pop(f"{layer}/weight"),
            self.weights[f"{layer}/weight_scale"],
        )
        peaks = self.op("ReduceMax", self.op("Abs", x), self.constant([-1]))
        product = self.times(self.op("Div", x, peaks), matrix.T, 1 / divisors, _sums_overflow())
        y, bias = self.op("Mul", product, peaks), self.weights.get(f"{layer}/bias")
        return y if bias is None else self.op("Add", y, self.constant(bias))

    def times(self, x: str, matrix: Any, scales: Any, unsigned: bool) -> str:
        parts = [matrix, scales]
        if unsigned:
            parts = [matrix.view(np.uint8) ^ 128, scales, np.full(len(scales), 128, np.uint8)]
        return self.op("DynamicQuantizeMatMul", x, *map(self.constant, parts), domain=_EXTENSIONS)

    def session(self, outputs: list[str]) -> Any:
        results = [helper.make_tensor_value_info(o, TensorProto.FLOAT, None) for o in outputs]
        graph = helper.make_graph(self._nodes, "graph", self._inputs, results, self._constants)
        sets = [helper.make_opsetid("", 20), helper.make_opsetid(_EXTENSIONS, 1)]
        model = helper.make_model(graph, opset_imports=sets, ir_version=9)
        options = onnxruntime.SessionOptions()
        options.add_external_initializers(list(self._lent), list(self._lent.values()))
        cores = min(os.cpu_count() or 1, _MOST_THREADS)
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or cores)
        # Threads that go on spinning between runs would cost a whole core in a quiet room.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Both keep something for every new length of speech, so memory would creep up for days.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 3
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"]
        )


@cache
def _sums_overflow() -> bool:
    """Signed weights are quicker, but x86 processors without VNNI add their products in 16 bits."""
    graph, size = Graph({}), 32
    largest = np.full((size, size), 127, np.int8)
    product = graph.times(graph.input("x", 2), largest, np.ones(size, np.float32), unsigned=False)
    (sums,) = graph.session([product]).run(None, {"x": np.ones((size, size), np.float32)})
    return not np.allclose(sums, 127 * size, rtol=0.01)
