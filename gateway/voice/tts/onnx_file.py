"""Reads an ONNX model's graph and weights apart, and writes parts of the graph as models.

The `onnx` package does this with the whole file in memory, twice, which is the peak to avoid.
A file is protocol buffers, and the numbers below are the fields of onnx.proto.
"""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

FLOAT, HALF = 1, 10
LARGE_BYTES = 16 * 1024
_VARINT, _SIZED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}
_MODEL_GRAPH = 7
_GRAPH_NODE, _GRAPH_NAME, _GRAPH_TENSOR, _GRAPH_INPUT, _GRAPH_OUTPUT = 1, 2, 5, 11, 12
_NODE_INPUT, _NODE_OUTPUT, _NODE_OPERATOR, _NODE_ATTRIBUTE = 1, 2, 4, 5
_TENSOR_SIZE, _TENSOR_TYPE, _TENSOR_NAME, _TENSOR_DATA = 1, 2, 8, 9
_VALUE_NAME, _VALUE_TYPE, _TYPE_TENSOR, _TENSOR_ELEMENT = 1, 2, 1, 1
_ATTRIBUTE_NAME, _ATTRIBUTE_INTEGER, _ATTRIBUTE_TYPE, _INTEGER = 1, 3, 20, 2


@dataclass(frozen=True, slots=True)
class Node:
    inputs: list[str]
    outputs: list[str]
    operator: str
    attributes: tuple[bytes, ...]


@dataclass(slots=True)
class Graph:
    """A model's nodes in the order of running, with its large weights as 16-bit floats."""

    header: bytes = b""
    nodes: list[Node] = field(default_factory=list)
    inputs: dict[str, bytes] = field(default_factory=dict)
    outputs: list[str] = field(default_factory=list)
    constants: dict[str, bytes] = field(default_factory=dict)
    weights: dict[str, NDArray[np.float16]] = field(default_factory=dict)


def read_graph(path: Path) -> Graph:
    graph = Graph()
    with path.open("rb") as file:
        for number, is_sized, value in _walk(file, path.stat().st_size):
            if number == _MODEL_GRAPH:
                for kind, _, size in _walk(file, file.tell() + value):
                    _add(graph, kind, file.read(size))
            else:
                graph.header += _field(number, file.read(value) if is_sized else value)
    graph.nodes = _without_repeats(graph.nodes)
    return graph


def half_name(weight: str) -> str:
    return f"{weight}.half"


def model_of(graph: Graph, nodes: Sequence[Node], takes: Sequence[str], gives: str) -> bytes:
    """A model of these nodes. Its inputs are `takes`, and each weight under its `half_name`."""
    parts = [_field(_GRAPH_NAME, "part"), _field(_GRAPH_OUTPUT, _value(gives, FLOAT))]
    parts += [_field(_GRAPH_INPUT, graph.inputs.get(it) or _value(it, FLOAT)) for it in takes]
    declared: set[str] = set()
    for node in nodes:
        for name in node.inputs:
            if name in graph.weights and name not in declared:
                parts.append(_field(_GRAPH_INPUT, _value(half_name(name), HALF)))
                parts.append(_encoded(_widening(name)))
            elif name in graph.constants and name not in declared:
                parts.append(_field(_GRAPH_TENSOR, graph.constants[name]))
            declared.add(name)
        parts.append(_encoded(node))
    return graph.header + _field(_MODEL_GRAPH, b"".join(parts))


def _add(graph: Graph, kind: int, encoded: bytes) -> None:
    if kind == _GRAPH_NODE:
        inputs, outputs = _texts(encoded, _NODE_INPUT), _texts(encoded, _NODE_OUTPUT)
        (operator,) = _texts(encoded, _NODE_OPERATOR)
        attributes = tuple(_contents(encoded, _NODE_ATTRIBUTE))
        graph.nodes.append(Node(inputs, outputs, operator, attributes))
    elif kind == _GRAPH_INPUT:
        graph.inputs[_texts(encoded, _VALUE_NAME)[0]] = encoded
    elif kind == _GRAPH_OUTPUT:
        graph.outputs += _texts(encoded, _VALUE_NAME)
    elif kind == _GRAPH_TENSOR:
        (name,) = _texts(encoded, _TENSOR_NAME)
        data = b"".join(_contents(encoded, _TENSOR_DATA))
        if len(data) >= LARGE_BYTES and _numbers(encoded, _TENSOR_TYPE) == [FLOAT]:
            shape = _numbers(encoded, _TENSOR_SIZE)
            graph.weights[name] = np.frombuffer(data, "<f4").astype(np.float16).reshape(shape)
        else:
            graph.constants[name] = encoded


def _value(name: str, element_type: int) -> bytes:
    tensor = _field(_TYPE_TENSOR, _field(_TENSOR_ELEMENT, element_type))
    return _field(_VALUE_NAME, name) + _field(_VALUE_TYPE, tensor)


def _widening(weight: str) -> Node:
    to_float = (
        _field(_ATTRIBUTE_NAME, "to")
        + _field(_ATTRIBUTE_INTEGER, FLOAT)
        + _field(_ATTRIBUTE_TYPE, _INTEGER)
    )
    return Node([half_name(weight)], [weight], "Cast", (to_float,))


def _encoded(node: Node) -> bytes:
    parts = [_field(_NODE_INPUT, it) for it in node.inputs]
    parts += [_field(_NODE_OUTPUT, it) for it in node.outputs]
    parts += [_field(_NODE_ATTRIBUTE, it) for it in node.attributes]
    return _field(_GRAPH_NODE, b"".join(parts) + _field(_NODE_OPERATOR, node.operator))


def _without_repeats(nodes: Sequence[Node]) -> list[Node]:
    """The nodes, less those that work out what an earlier one has: about half of them."""
    earlier: dict[object, Node] = {}
    same_as: dict[str, str] = {}
    kept = []
    for original in nodes:
        node = replace(original, inputs=[same_as.get(it, it) for it in original.inputs])
        work = (node.operator, node.attributes, *node.inputs, len(node.outputs))
        if work in earlier and not node.operator.startswith("Random"):
            same_as.update(zip(node.outputs, earlier[work].outputs, strict=True))
        else:
            earlier[work] = node
            kept.append(node)
    return kept


def _walk(file: BinaryIO, end: int) -> Iterator[tuple[int, bool, int]]:
    """Yields each field's number, whether it has a size, and that size or else its value.

    The caller may read a sized field's content from the file meanwhile.
    """
    while file.tell() < end:
        number, wire_type = divmod(_read_varint(file), 8)
        if wire_type == _VARINT:
            yield number, False, _read_varint(file)
        else:
            size = _FIXED_BYTES.get(wire_type) or _read_varint(file)
            following = file.tell() + size
            yield number, True, size
            file.seek(following)


def _contents(message: bytes, wanted: int) -> list[bytes]:
    file = io.BytesIO(message)
    return [file.read(size) for number, _, size in _walk(file, len(message)) if number == wanted]


def _texts(message: bytes, wanted: int) -> list[str]:
    return [it.decode() for it in _contents(message, wanted)]


def _numbers(message: bytes, wanted: int) -> list[int]:
    fields = _walk(io.BytesIO(message), len(message))
    return [value for number, _, value in fields if number == wanted]


def _read_varint(file: BinaryIO) -> int:
    (byte,) = file.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_varint(file) << 7


def _varint(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number * 8 + _VARINT) + _varint(value)
    content = value.encode() if isinstance(value, str) else value
    return _varint(number * 8 + _SIZED) + _varint(len(content)) + content
