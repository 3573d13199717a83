"""Runs a Piper voice in little memory.

Run whole, a voice holds its weights twice while it loads, and takes 20 MB for each second of a
sentence. Here the weights are held once, at half their width, and the decoder, which turns
frames into samples, gets a few frames at a time.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from .onnx_file import Graph, Node, half_name, model_of, read_graph

FIRST_DECODER_WEIGHT = "dec.conv_pre.weight"
WINDOW_FRAMES = 48
CONTEXT_FRAMES = 12
"""How far to each side of a frame the decoder looks."""

Array = NDArray[Any]


def open_voice(path: Path) -> "VoiceModel | onnxruntime.InferenceSession":
    """The voice as Piper's session. One that is not built as Piper's own are is run whole."""
    graph = read_graph(path)
    first = next((it for it in graph.nodes if FIRST_DECODER_WEIGHT in it.inputs), None)
    has_subgraphs = any(it.operator in ("If", "Loop", "Scan") for it in graph.nodes)
    if first is None or has_subgraphs:
        return _session(str(path))
    return VoiceModel(graph, first.inputs[0])


class VoiceModel:
    """A voice in two parts: from phonemes to frames, and from frames to samples."""

    def __init__(self, graph: Graph, frames: str) -> None:
        self._frames = frames
        self._encoder = _Part(graph, frames)
        self._decoder = _Part(graph, graph.outputs[0], given=frames)

    def run(self, _outputs: None, inputs: Mapping[str, Array]) -> list[Array]:
        """Returns the samples, as `InferenceSession.run` does."""
        frames = self._encoder.run(inputs)
        pieces = []
        for start in range(0, frames.shape[-1], WINDOW_FRAMES):
            before = min(start, CONTEXT_FRAMES)
            window = frames[..., start - before : start + WINDOW_FRAMES + CONTEXT_FRAMES]
            samples = self._decoder.run({**inputs, self._frames: window}).ravel()
            per_frame = len(samples) // window.shape[-1]
            pieces.append(samples[before * per_frame : (before + WINDOW_FRAMES) * per_frame])
        return [np.concatenate(pieces)]


class _Part:
    """The nodes that make one value, from the model's inputs and perhaps a `given` value."""

    def __init__(self, graph: Graph, gives: str, given: str = "") -> None:
        nodes = _nodes_that_make(gives, graph.nodes, given)
        used = {name for node in nodes for name in node.inputs if name}
        self._takes = [name for name in (*graph.inputs, given) if name in used]
        self._weights = {half_name(name): it for name, it in graph.weights.items() if name in used}
        self._session = _session(model_of(graph, nodes, self._takes, gives))

    def run(self, inputs: Mapping[str, Array]) -> Array:
        taken = {name: inputs[name] for name in self._takes}
        result: Array = self._session.run(None, self._weights | taken)[0]
        return result


def _nodes_that_make(value: str, nodes: Sequence[Node], given: str) -> list[Node]:
    wanted = {value}
    found = []
    for node in reversed(nodes):
        if wanted.intersection(node.outputs):
            found.append(node)
            wanted.update(name for name in node.inputs if name != given)
    return found[::-1]


def _session(model: bytes | str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # One thread leaves the other cores to the listening.
    options.intra_op_num_threads = 1
    # These keep the nodes in their order, so that a weight is widened just before its use.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
    # These free a value once it is used.
    options.enable_mem_pattern = False
    options.enable_mem_reuse = False
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
