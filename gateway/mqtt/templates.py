"""Home Assistant's value templates, held to what can neither escape nor run for long.

Jinja's sandbox has no limit on time or memory. So there are no loops, powers or repetition,
only listed filters and methods, and what each step reads and makes is counted against limits.
"""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from types import MethodType
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2 import TemplateError as JinjaError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gateway.text import encodable

from .template_steps import COUNTING_FILTERS, WORK, WorkCounts
from .template_work import MAX_RESULT, SharedWork, TemplateError, TemplateLimitError, Work

__all__ = [
    "MAX_RESULT",
    "MAX_SOURCE",
    "SHARED",
    "Template",
    "TemplateError",
    "compile_template",
    "keys_looked_up",
]

Template = Callable[[Mapping[str, Any]], str]
"""Turns variables into text. Raises `TemplateError` where it has no result."""

MAX_SOURCE = 4096
MAX_PARTS = 1000
MAX_STRIPPED = 256
SHARED = "shared work"
"""The variable that holds a message's `SharedWork`. With its space, no template can name it."""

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
    *("lower", "max", "min", "string", "title", "truncate", "upper"),
)


@lru_cache(maxsize=8192)
def compile_template(source: str) -> Template:
    if keys := keys_looked_up(source):
        return lambda variables: _look_up(variables, keys)
    if len(source) > MAX_SOURCE:
        raise TemplateError(f"longer than {MAX_SOURCE} characters")
    try:
        tree = _SANDBOX.parse(source)
        parts = list(tree.find_all(nodes.Node))
        if len(parts) > MAX_PARTS:
            raise TemplateError(f"over the limit of {MAX_PARTS} parts")
        for node in parts:
            if not isinstance(node, _ALLOWED_NODES) or isinstance(node, nodes.Pow):
                raise TemplateError(f"{type(node).__name__} is not allowed")
        template = _SANDBOX.from_string(WorkCounts().visit(tree).set_environment(_SANDBOX))
    except (JinjaError, RecursionError, SyntaxError, ValueError) as error:
        raise TemplateError(encodable(str(error))) from error

    def render(variables: Mapping[str, Any]) -> str:
        try:
            return _joined(template.generate({**variables, WORK: _work_for(variables)}))
        except TemplateError:
            raise
        except Exception as error:
            raise TemplateError(encodable(str(error))) from error

    return render


def keys_looked_up(source: str) -> list[str]:
    """The path of a template that does nothing but look up a key."""
    lookup = _LOOKUP.fullmatch(source)
    if not lookup:
        return []
    return [dotted or quoted for dotted, quoted in re.findall(_STEP, lookup[1])]


def _work_for(variables: Mapping[str, Any]) -> Work:
    return Work(variables.get(SHARED) or SharedWork())


def _look_up(variables: Mapping[str, Any], keys: list[str]) -> str:
    value = variables.get("value_json")
    for key in keys:
        if not isinstance(value, dict) or key not in value:
            raise TemplateError(f"no key {key}")
        value = value[key]
    if not isinstance(value, int | float):
        _work_for(variables).write(value)
    return _joined([str(value)])


def _joined(pieces: Iterable[str]) -> str:
    result = ""
    for piece in pieces:
        result += piece
        _check_length(len(result))
    return encodable(result.strip())


def _check_length(characters: int) -> None:
    if characters > MAX_RESULT:
        raise TemplateLimitError(f"it makes a value over the limit of {MAX_RESULT} characters")


def _replace(text: Any, old: str, new: str, count: int = -1) -> str:
    _check_length((str(text).count(old) + 1) * len(new))
    return str(text).replace(old, new, count)


def _join(parts: Any, separator: str = "") -> str:
    _check_length(len(parts) * len(separator))
    return separator.join(map(str, parts))


def _trim(text: Any, chars: str | None = None) -> str:
    # The time that it takes is the product of the two lengths.
    if chars and len(chars) > MAX_STRIPPED:
        raise TemplateLimitError(f"it strips more than {MAX_STRIPPED} different characters")
    return str(text).strip(chars)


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


class _Sandbox(ImmutableSandboxedEnvironment):
    """Runs templates with few operators and methods.

    A missing key is an error unless the template provides for it, so it is never read as "off".
    """

    intercepted_binops = frozenset(("*", "%"))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if not all(isinstance(n, int | float) and abs(n) < 1e18 for n in (left, right)):
            raise TemplateError(f"{operator} takes numbers only")
        return super().call_binop(context, operator, left, right)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(text := getattr(function, "__self__", None), str):
            context[WORK].read(text)
        return super().call(context, function, *args, **kwargs)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(_is_defined(obj), dict) and attribute in obj:
            return obj[attribute]
        if attribute in _OWN_METHODS and isinstance(obj, str):
            return MethodType(_OWN_METHODS[attribute], obj)
        if attribute in _METHODS:
            return super().getattr(obj, attribute)
        return StrictUndefined(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return StrictUndefined(obj=obj, name=argument)


_OWN_METHODS: dict[str, Callable[..., str]] = {"replace": _replace, "strip": _trim}
_SANDBOX = _Sandbox(optimized=False)
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _JINJA_FILTERS} | {
    **COUNTING_FILTERS,
    "trim": _trim,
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
