"""Home Assistant's filters for texts and lists, each bounded before it does its work.

Regular expressions run on RE2, whose time is linear in the text, so none can hold the event loop.
"""

import re
import string
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import re2
from jinja2 import pass_context
from jinja2.runtime import Context

from .template_steps import WORK
from .template_values import is_defined
from .template_work import MAX_RESULT, TemplateError, TemplateLimitError

MAX_STRIPPED = 256
MAX_PATTERN = 512
_PATTERN_BYTES = 64 * 1024
# A search goes through this many pairs of a character and an instruction for a unit of work.
_SEARCH_STEPS = 32
_PERCENT_FIELD = re.compile(r"%(\(\w+\))?[-+ #0]{0,5}\d{0,2}(\.\d{1,2})?[diouxXeEfFgGcs%]")
_FORMAT_SPEC = re.compile(r"[^\d{}]{0,5}0?\d{0,2}[,_]?(\.\d{1,2})?[a-zA-Z%]?")
_WIDEST_NUMBER = 99


def check_length(characters: int) -> None:
    if characters > MAX_RESULT:
        raise TemplateLimitError(f"it makes a value over the limit of {MAX_RESULT} characters")


def _replace(text: Any, old: str, new: str, count: int = -1) -> str:
    check_length((str(is_defined(text)).count(old) + 1) * len(new))
    return str(text).replace(old, new, count)


def _join(parts: Any, separator: str = "") -> str:
    check_length(len(parts) * len(separator))
    return separator.join(map(str, parts))


def _trim(text: Any, chars: str | None = None) -> str:
    # The time that it takes is the product of the two lengths.
    if chars and len(chars) > MAX_STRIPPED:
        raise TemplateLimitError(f"it strips more than {MAX_STRIPPED} different characters")
    return str(is_defined(text)).strip(chars)


def _check_fields(count: int, values: Any) -> None:
    longest = max((len(str(is_defined(it))) for it in values), default=0)
    check_length(count * max(longest, _WIDEST_NUMBER))


def percent_format(form: str, values: Any) -> str:
    """Python's `form % values`, with widths of up to two digits."""
    rest, count = _PERCENT_FIELD.subn("", form)
    if "%" in rest:
        raise TemplateError("a format has a field that is not allowed")
    if isinstance(values, Mapping):
        _check_fields(count, values.values())
    else:
        _check_fields(count, values if isinstance(values, tuple) else (values,))
    return str(form % values)


def _brace_format(form: str, *values: Any, **named: Any) -> str:
    """Python's `str.format`, with plain names only, so that it reaches no attribute."""
    fields = [it for it in string.Formatter().parse(form) if it[1] is not None]
    for _, name, spec, _ in fields:
        if not (re.fullmatch(r"\w*", name or "") and _FORMAT_SPEC.fullmatch(spec or "")):
            raise TemplateError("a format has a field that is not allowed")
    _check_fields(len(fields), (*values, *named.values()))
    return form.format(*values, **named)


@lru_cache(maxsize=256)
def compiled(pattern: str, *, ignorecase: bool = False) -> Any:
    """The regular expression, or None if it is too large or one that RE2 does not have."""
    options = re2.Options()
    options.case_sensitive = not ignorecase
    options.log_errors = False
    options.max_mem = _PATTERN_BYTES
    try:
        return re2.compile(pattern, options) if len(pattern) <= MAX_PATTERN else None
    except re2.error:
        return None


def _matches(context: Context, value: Any, pattern: str, ignorecase: object) -> Iterator[Any]:
    """Yield each match. Every search is paid for first, as if it read to the end of the text."""
    expression = compiled(pattern, ignorecase=bool(ignorecase))
    if expression is None:
        raise TemplateLimitError("its regular expression is too large, looks around or refers back")
    text = str(is_defined(value))
    found = expression.finditer(text)
    while True:
        context[WORK].spend(expression.programsize * (1 + len(text) // _SEARCH_STEPS))
        match = next(found, None)
        if match is None:
            return
        yield match


@pass_context
def _regex_search(context: Context, value: Any, find: str = "", ignorecase: object = None) -> bool:
    return next(_matches(context, value, find, ignorecase), None) is not None


@pass_context
def _regex_match(context: Context, value: Any, find: str = "", ignorecase: object = None) -> bool:
    first = next(_matches(context, value, find, ignorecase), None)
    return first is not None and first.start() == 0


@pass_context
def _regex_findall(
    context: Context, value: Any, find: str = "", ignorecase: object = None
) -> list[Any]:
    found = []
    for match in _matches(context, value, find, ignorecase):
        groups = match.groups("") or (match.group(),)
        context[WORK].write(groups)
        found.append(groups[0] if len(groups) == 1 else groups)
    return found


@pass_context
def _regex_findall_index(
    context: Context, value: Any, find: str = "", index: int = 0, ignorecase: object = None
) -> Any:
    return _regex_findall(context, value, find, ignorecase)[index]


@pass_context
def _regex_replace(
    context: Context, value: Any, find: str = "", replace: str = "", ignorecase: object = None
) -> str:
    text = str(value)
    result = ""
    at = 0
    for match in _matches(context, value, find, ignorecase):
        check_length(len(result) + len(replace) + replace.count("\\") * len(match.group()))
        context[WORK].read(replace)
        result += text[at : match.start()] + match.expand(replace)
        at = match.end()
    return result + text[at:]


def _attribute_of(context: Context, item: Any, path: object) -> Any:
    for key in str(path).split("."):
        item = context.environment.getitem(item, int(key) if key.isdigit() else key)
    return item


@pass_context
def _map(context: Context, items: Any, *args: Any, **named: Any) -> list[Any]:
    """Each item's `attribute`, or each item through the filter that is named first."""
    results = []
    for item in is_defined(items):
        context[WORK].read((item, args, named))
        if args:
            result = context.environment.call_filter(args[0], item, args[1:], named, context)
        else:
            result = _attribute_of(context, item, named["attribute"])
            if "default" in named and isinstance(result, context.environment.undefined):
                result = named["default"]
        context[WORK].write(result)
        results.append(result)
    return results


def _selecting(*, keeps: bool, by_attribute: bool) -> Callable[..., list[Any]]:
    @pass_context
    def select(context: Context, items: Any, *args: Any) -> list[Any]:
        test = args[1:] if by_attribute else args
        results = []
        for item in is_defined(items):
            context[WORK].read((item, args))
            value = _attribute_of(context, item, args[0]) if by_attribute else item
            if test:
                value = context.environment.call_test(test[0], value, test[1:], None, context)
            if bool(value) == keeps:
                results.append(item)
        return results

    return select


@pass_context
def _sum(context: Context, items: Any, attribute: object = None, start: float = 0) -> float:
    numbers = _map(context, items, attribute=attribute) if attribute else is_defined(items)
    if not isinstance(start, int | float):
        raise TemplateError("sum takes numbers only")
    total: float = sum(numbers, start)
    return total


FILTERS: dict[str, Callable[..., Any]] = {
    "format": lambda form, *values, **named: percent_format(str(form), named or values),
    "join": _join,
    "map": _map,
    "regex_findall": _regex_findall,
    "regex_findall_index": _regex_findall_index,
    "regex_match": _regex_match,
    "regex_replace": _regex_replace,
    "regex_search": _regex_search,
    "reject": _selecting(keeps=False, by_attribute=False),
    "rejectattr": _selecting(keeps=False, by_attribute=True),
    "replace": _replace,
    "select": _selecting(keeps=True, by_attribute=False),
    "selectattr": _selecting(keeps=True, by_attribute=True),
    "sum": _sum,
    "trim": _trim,
}
TESTS: dict[str, Callable[..., bool]] = {"match": _regex_match, "search": _regex_search}
METHODS: dict[str, Callable[..., str]] = {
    "format": _brace_format,
    "join": lambda separator, parts: _join(parts, separator),
    "replace": _replace,
    "strip": _trim,
}
"""These stand in for the methods of a text."""
