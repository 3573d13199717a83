"""Rewrites a parsed template so that each of its steps counts its work."""

from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

WORK = "own work"
"""The variable that holds a run's `Work`. With its space, no template can name it."""
# These take no longer for a large value than for a small one.
_QUICK_FILTERS = ("default", "d", "first", "last", "length", "count", "is_defined")
_QUICK_TESTS = ("defined", "undefined", "none", "mapping", "string", "number", "iterable")
_GROWING = (nodes.Concat, nodes.Add, nodes.Mod, nodes.List, nodes.Dict, nodes.Filter, nodes.Call)


class WorkCounts(NodeTransformer):
    """Has each step count what it reads, and what it makes if that can be larger."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.Filter) and node.name in _QUICK_FILTERS:
            return node
        for field in _fields_read_by(node):
            is_search = isinstance(node, nodes.Operand) and node.op in ("in", "notin")
            counted = _counted(getattr(node, field), "searched" if is_search else "read")
            setattr(node, field, counted)
        if isinstance(node, _GROWING) or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return _through("written", node)
        return node


def _fields_read_by(node: nodes.Node) -> tuple[str, ...]:
    """The fields that hold the values which this step goes through from end to end."""
    match node:
        case nodes.Test() if node.name in _QUICK_TESTS:
            return ()
        case nodes.Filter() | nodes.Test():
            return "node", "args", "dyn_args", "dyn_kwargs"
        case nodes.Call():
            return "args", "dyn_args", "dyn_kwargs"
        case nodes.Output() | nodes.Concat():
            return ("nodes",)
        case nodes.Compare() | nodes.Operand():
            return ("expr",)
        case nodes.BinExpr() if not isinstance(node, nodes.And | nodes.Or):
            return "left", "right"
        case nodes.Keyword():
            return ("value",)
        case nodes.Getitem():
            return ("node",) if isinstance(node.arg, nodes.Slice) else ("arg",)
    return ()


def _counted(operand: Any, counter: str) -> Any:
    """The operand, or each of a list of them, passed through one of the counting filters."""
    if isinstance(operand, list):
        return [_counted(it, counter) for it in operand]
    is_counted = isinstance(operand, nodes.Filter) and operand.name == "written"
    if operand is None or is_counted or isinstance(operand, nodes.Const | nodes.TemplateData):
        return operand
    return _through(counter, operand)


def _through(counter: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, counter, [], [], None, None, lineno=node.lineno)


@pass_context
def _read(context: Context, value: Any) -> Any:
    context[WORK].read(value)
    return value


@pass_context
def _searched(context: Context, value: Any) -> Any:
    return value if isinstance(value, dict) else _read(context, value)


@pass_context
def _written(context: Context, value: Any) -> Any:
    context[WORK].write(value)
    return value


COUNTING_FILTERS = {"read": _read, "searched": _searched, "written": _written}
