"""Home Assistant's value templates, held to what can neither escape nor run for long.

Jinja's sandbox has no limit on time or memory. So there are no loops, powers or repetition,
only listed filters and methods, and every step's result is checked for size.
"""

import json
import math
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2 import TemplateError as JinjaError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from gateway.errors import HearthError

Template = Callable[[Mapping[str, Any]], str]
"""Turns variables into text. Raises `TemplateError` where it has no result."""

MAX_SOURCE = 4096
MAX_RESULT = 16_384

_STEP = r"""\.([A-Za-z_]\w*)|\[["']([^"'\\]*)["']\]"""
_LOOKUP = re.compile(rf"\s*\{{\{{\s*value_json((?:{_STEP})+)\s*\}}\}}\s*")
_ALLOWED_NODES = (
    *(nodes.Output, nodes.If, nodes.Assign, nodes.Name, nodes.Literal, nodes.Pair, nodes.Keyword),
    *(nodes.CondExpr, nodes.Filter, nodes.Test, nodes.Call, nodes.Getitem, nodes.Getattr),
    *(nodes.Slice, nodes.Concat, nodes.Compare, nodes.Operand, nodes.BinExpr, nodes.UnaryExpr),
)
_METHODS = frozenset(
    ("get", "keys", "values", "lower", "upper", "strip", "split", "startswith", "endswith")
) | {"strftime", "isoformat"}
_JINJA_FILTERS = (
    *("abs", "capitalize", "default", "d", "first", "float", "int", "last", "length", "list"),
    *("lower", "max", "min", "string", "title", "trim", "truncate", "upper"),
)


class TemplateError(HearthError):
    """A template is not allowed, or has no result for this message."""


@lru_cache(maxsize=8192)
def compile_template(source: str) -> Template:
    if keys := keys_looked_up(source):
        return lambda variables: _look_up(variables.get("value_json"), keys)
    if len(source) > MAX_SOURCE:
        raise TemplateError(f"longer than {MAX_SOURCE} characters")
    try:
        tree = _SANDBOX.parse(source)
        for node in tree.find_all(nodes.Node):
            if not isinstance(node, _ALLOWED_NODES) or isinstance(node, nodes.Pow):
                raise TemplateError(f"{type(node).__name__} is not allowed")
        template = _SANDBOX.from_string(_SizeChecks().visit(tree).set_environment(_SANDBOX))
    except (JinjaError, RecursionError, SyntaxError, ValueError) as error:
        raise TemplateError(str(error)) from error

    def render(variables: Mapping[str, Any]) -> str:
        try:
            return template.render(variables).strip()
        except Exception as error:
            raise TemplateError(str(error)) from error

    return render


def keys_looked_up(source: str) -> list[str]:
    """The path of a template that does nothing but look up a key."""
    lookup = _LOOKUP.fullmatch(source)
    if not lookup:
        return []
    return [dotted or quoted for dotted, quoted in re.findall(_STEP, lookup[1])]


def _look_up(value: Any, keys: list[str]) -> str:
    for key in keys:
        if not isinstance(value, dict) or key not in value:
            raise TemplateError(f"no key {key}")
        value = value[key]
    return str(value).strip()


def _bounded(value: Any) -> Any:
    if len(str(value)) > MAX_RESULT:
        raise TemplateError("the result is too large")
    return value


def _replace(text: Any, old: str, new: str, count: int = -1) -> str:
    if (str(text).count(old) + 1) * len(new) > MAX_RESULT:
        raise TemplateError("the result is too large")
    return str(text).replace(old, new, count)


def _join(parts: Any, separator: str = "") -> str:
    if len(parts) * len(separator) > MAX_RESULT:
        raise TemplateError("the result is too large")
    return separator.join(map(str, parts))


def _round(value: Any, precision: int = 0, method: str = "common", default: Any = None) -> Any:
    if not _is_number(value):
        return default
    rounders: dict[str, Callable[[float], int]] = {"ceil": math.ceil, "floor": math.floor}
    scale = 10.0**precision
    rounded = rounders.get(method, round)(float(value) * scale)
    return rounded / scale if precision else rounded


def _is_number(value: Any) -> bool:
    try:
        return not isinstance(value, Undefined) and math.isfinite(float(value))
    except (TypeError, ValueError):
        return False


def _is_defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        raise TemplateError("a key is missing")
    return value


def _to_float(value: Any, default: Any = None) -> Any:
    return float(value) if default is None or _is_number(value) else default


def _as_timestamp(value: Any) -> float:
    return (value if isinstance(value, datetime) else datetime.fromisoformat(value)).timestamp()


class _SizeChecks(NodeTransformer):
    """Checks the size of whatever can be larger than its parts."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        growing = (nodes.Concat, nodes.Add, nodes.List, nodes.Dict, nodes.Filter, nodes.Call)
        if isinstance(node, growing) or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return nodes.Filter(node, "bounded", [], [], None, None, lineno=node.lineno)
        return node


class _Sandbox(ImmutableSandboxedEnvironment):
    """Runs templates with few operators and methods.

    A missing key is an error unless the template provides for it, so it is never read as "off".
    """

    intercepted_binops = frozenset(("*", "%"))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if not all(isinstance(n, int | float) and abs(n) < 1e18 for n in (left, right)):
            raise TemplateError(f"{operator} takes numbers only")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(_is_defined(obj), dict) and attribute in obj:
            return obj[attribute]
        if attribute == "replace" and isinstance(obj, str):
            return lambda *args: _replace(obj, *args)
        if attribute in _METHODS:
            return super().getattr(obj, attribute)
        return StrictUndefined(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return StrictUndefined(obj=obj, name=argument)


_SANDBOX = _Sandbox(optimized=False)
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _JINJA_FILTERS} | {
    "bounded": _bounded,
    "is_defined": _is_defined,
    "is_number": _is_number,
    "join": _join,
    "multiply": lambda value, factor: float(value) * factor,
    "replace": _replace,
    "round": _round,
    "timestamp_local": lambda seconds: datetime.fromtimestamp(seconds).astimezone().isoformat(),
    "to_json": lambda value: json.dumps(value),
    "tojson": lambda value: json.dumps(value),
}
_SANDBOX.tests = {
    n: test for n, test in _SANDBOX.tests.items() if n not in ("divisibleby", "odd", "even")
}
_SANDBOX.globals = {
    "as_timestamp": _as_timestamp,
    "float": _to_float,
    "is_number": _is_number,
    "max": max,
    "min": min,
    "now": lambda: datetime.now().astimezone(),
}
