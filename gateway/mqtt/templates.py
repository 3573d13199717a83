"""Home Assistant's value templates, held to what can neither escape nor run for long.

Jinja's sandbox has no limit on time or memory. So there are no loops or repetition, only listed
filters and methods, and what each step reads and makes is counted against limits.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import MethodType
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2 import TemplateError as JinjaError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gateway.text import encodable

from . import template_texts, template_values
from .template_steps import COUNTING_FILTERS, WORK, WorkCounts
from .template_texts import METHODS, check_length, percent_format
from .template_values import is_defined
from .template_work import MAX_RESULT, SharedWork, TemplateError, TemplateLimitError, Work

__all__ = [
    "MAX_RESULT",
    "MAX_SOURCE",
    "SHARED",
    "Lenient",
    "Template",
    "TemplateError",
    "compile_template",
    "keys_looked_up",
]

Template = Callable[[Mapping[str, Any]], str]
"""Turns variables into text. Raises `TemplateError` where it has no result."""

MAX_SOURCE = 4096
MAX_PARTS = 1000
MAX_EXPONENT = 16
SHARED = "shared work"
"""The variable that holds a message's `SharedWork`. With its space, no template can name it."""

_STEP = r"""\.([A-Za-z_]\w*)|\[["']([^"'\\]*)["']\]"""
_LOOKUP = re.compile(rf"\s*\{{\{{\s*value_json((?:{_STEP})+)\s*\}}\}}\s*")
_ALLOWED_NODES = (
    *(nodes.Output, nodes.If, nodes.Assign, nodes.Name, nodes.Literal, nodes.Pair, nodes.Keyword),
    *(nodes.CondExpr, nodes.Filter, nodes.Test, nodes.Call, nodes.Getitem, nodes.Getattr),
    *(nodes.Slice, nodes.Concat, nodes.Compare, nodes.Operand, nodes.BinExpr, nodes.UnaryExpr),
)
_PLAIN_METHODS = frozenset(
    ("get", "keys", "values", "lower", "upper", "strip", "split", "startswith", "endswith")
) | {"strftime", "isoformat", "timestamp", "total_seconds", "title", "capitalize", "isdigit"}
_JINJA_FILTERS = (
    *("abs", "capitalize", "default", "d", "count", "first", "last", "length", "list"),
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
            if not isinstance(node, _ALLOWED_NODES):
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
        check_length(len(result))
    return encodable(result.strip())


class Lenient(dict[str, Any]):
    """A JSON object whose missing keys count as false, as all do in Home Assistant."""


def _missing(obj: Any, key: Any) -> Undefined:
    return (Undefined if isinstance(obj, Lenient) else StrictUndefined)(obj=obj, name=key)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Runs templates with few operators and methods.

    A missing key is an error unless the template provides for it, so it is never read as "off".
    """

    intercepted_binops = frozenset(("*", "%", "**"))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            return percent_format(left, right)
        if not all(isinstance(n, int | float) and abs(n) < 1e18 for n in (left, right)):
            raise TemplateError(f"{operator} takes numbers only")
        if operator == "**" and abs(right) > MAX_EXPONENT:
            raise TemplateLimitError(f"it has an exponent over the limit of {MAX_EXPONENT}")
        return super().call_binop(context, operator, left, right)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(text := getattr(function, "__self__", None), str):
            context[WORK].read(text)
        return super().call(context, function, *args, **kwargs)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(is_defined(obj), dict) and attribute in obj:
            return obj[attribute]
        if attribute in METHODS and isinstance(obj, str):
            return MethodType(METHODS[attribute], obj)
        if attribute in _PLAIN_METHODS:
            return super().getattr(obj, attribute)
        return _missing(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return _missing(obj, argument)


_SANDBOX = _Sandbox(optimized=False)
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _JINJA_FILTERS}
_SANDBOX.filters |= COUNTING_FILTERS | template_values.FILTERS | template_texts.FILTERS
_SANDBOX.tests |= template_values.TESTS | template_texts.TESTS
_SANDBOX.globals = dict(template_values.FUNCTIONS)
