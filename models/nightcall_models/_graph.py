"""A small builder of ONNX graphs over 8-bit weights."""

import importlib.util
import os
import runpy
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from nightcall_models._whisper_weights import Weights

_EXTENSIONS = "com.microsoft"
_KINDS = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}  # as ONNX numbers them
_MOST_THREADS = 4
_SMALL = 1024  # elements; anything larger is lent to the runtime, and not copied into the graph


@cache
def _onnx() -> dict[str, Any]:
    """Its message classes alone. Importing the whole package would add a second to every start."""
    package = importlib.util.find_spec("onnx")
    if package is None or package.origin is None:
        raise ImportError("onnx is not installed")
    return runpy.run_path(str(Path(package.origin).with_name("onnx_ml_pb2.py")))


def _attribute(name: str, value: int | float | list[int]) -> dict[str, Any]:
    field, kind = {int: ("i", "INT"), float: ("f", "FLOAT"), list: ("ints", "INTS")}[type(value)]
    return {"name": name, "type": kind, field: value}


class Graph:
    """Every method gives back the name of the value that it made."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        sets = [{"domain": "", "version": 20}, {"domain": _EXTENSIONS, "version": 1}]
        self._model = _onnx()["ModelProto"](ir_version=9, opset_import=sets, graph={"name": "all"})
        self._graph = self._model.graph
        self._lent: dict[str, Any] = {}

    def input(self, name: str, rank: int, kind: str = "float32") -> str:
        tensor = {"elem_type": _KINDS[kind], "shape": {"dim": [{}] * rank}}
        self._graph.input.add(name=name, type={"tensor_type": tensor})
        return name

    def indices(self, name: str) -> str:
        return self.input(name, 1, "int64")

    def constant(self, value: Any) -> str:
        name, array = f"constant{len(self._graph.initializer)}", np.ascontiguousarray(value)
        kind = _KINDS[array.dtype.name]
        tensor = self._graph.initializer.add(name=name, data_type=kind, dims=array.shape)
        if array.size <= _SMALL:
            tensor.raw_data = array.tobytes()
            return name
        tensor.data_location = tensor.EXTERNAL
        tensor.external_data.add(key="location", value=name)
        self._lent[name] = onnxruntime.OrtValue.ortvalue_from_numpy(array)
        return name

    def op(self, kind: str, *inputs: str, domain: str = "", **attributes: Any) -> str:
        name = f"value{len(self._graph.node)}"
        settings = [_attribute(*pair) for pair in attributes.items()]
        self._graph.node.add(
            op_type=kind, domain=domain, input=inputs, output=[name], attribute=settings
        )
        return name

    def split(self, x: str, parts: int) -> list[str]:
        first = self.op("Split", x, axis=0, num_outputs=parts)
        self._graph.node[-1].output.extend(f"{first}.{part}" for part in range(1, parts))
        return list(self._graph.node[-1].output)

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
        for name in outputs:
            self._graph.output.add(
                name=name, type={"tensor_type": {"elem_type": _KINDS["float32"]}}
            )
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
            self._model.SerializeToString(), options, ["CPUExecutionProvider"]
        )


@cache
def _sums_overflow() -> bool:
    """Signed weights are quicker, but x86 processors without VNNI add their products in 16 bits."""
    graph, size = Graph({}), 32
    largest = np.full((size, size), 127, np.int8)
    product = graph.times(graph.input("x", 2), largest, np.ones(size, np.float32), unsigned=False)
    (sums,) = graph.session([product]).run(None, {"x": np.ones((size, size), np.float32)})
    return not np.allclose(sums, 127 * size, rtol=0.01)
