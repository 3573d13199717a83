"""Home Assistant's filters for numbers, truth and time.

As there, a value that cannot be converted is an error unless the template gives a default. An
error leaves the device's state alone, where a made-up 0 could start a rule.
"""

import json
import math
import operator
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import Any

from jinja2 import Undefined

from .template_work import TemplateError

_NO_DEFAULT = object()
_TRUTH = dict.fromkeys(("1", "true", "yes", "on", "enable"), True)
_TRUTH |= dict.fromkeys(("0", "false", "no", "off", "disable"), False)


def is_defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        raise TemplateError("a key is missing")
    return value


def is_number(value: Any) -> bool:
    try:
        return not isinstance(value, Undefined) and math.isfinite(float(value))
    except (TypeError, ValueError):
        return False


def _with_default(convert: Callable[..., Any], after: int) -> Callable[..., Any]:
    """Give a filter the argument `default`, which follows `after` others of its own."""

    @wraps(convert)
    def forgiving(value: Any, *args: Any, default: Any = _NO_DEFAULT, **named: Any) -> Any:
        if len(args) > after:
            default = args[after]
        try:
            return convert(is_defined(value), *args[:after], *args[after + 1 :], **named)
        except (TypeError, ValueError):
            if default is _NO_DEFAULT:
                raise
            return default

    return forgiving


def _to_int(value: Any, base: int = 10) -> int:
    try:
        return int(value, base) if isinstance(value, str) else int(value)
    except ValueError:
        return int(float(value))


def _to_bool(value: Any) -> bool:
    if isinstance(value, int | float):
        return value != 0
    if not isinstance(value, str) or value.strip().lower() not in _TRUTH:
        raise ValueError("neither true nor false")
    return _TRUTH[value.strip().lower()]


def _round(value: Any, precision: int = 0, method: str = "common") -> float:
    number = float(value)
    scale = 10.0**precision
    if method == "ceil":
        rounded = math.ceil(number * scale) / scale
    elif method == "floor":
        rounded = math.floor(number * scale) / scale
    elif method == "half":
        rounded = round(number * 2) / 2
    else:
        rounded = round(number, precision)
    return rounded if precision else int(rounded)


def _iif(value: Any, if_true: Any = True, if_false: Any = False, if_none: Any = _NO_DEFAULT) -> Any:
    if is_defined(value) is None and if_none is not _NO_DEFAULT:
        return if_none
    return if_true if value else if_false


def _as_datetime(value: Any) -> datetime:
    if isinstance(value, datetime):
        return value
    if is_number(value):
        return datetime.fromtimestamp(float(value), UTC)
    return datetime.fromisoformat(value)


def _as_timestamp(value: Any) -> float:
    return (value if isinstance(value, datetime) else datetime.fromisoformat(value)).timestamp()


def _timestamp_custom(seconds: Any, form: str = "%Y-%m-%d %H:%M:%S", local: bool = True) -> str:
    moment = datetime.fromtimestamp(seconds, UTC)
    return (moment.astimezone() if local else moment).strftime(form)


def _local_time(seconds: Any) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


BOTH: dict[str, Callable[..., Any]] = {
    "as_datetime": _with_default(_as_datetime, 0),
    "as_local": lambda moment: moment.astimezone(),
    "as_timestamp": _with_default(_as_timestamp, 0),
    "bool": _with_default(_to_bool, 0),
    "float": _with_default(lambda value: float(value), 0),
    "iif": _iif,
    "int": _with_default(_to_int, 0),
    "is_number": is_number,
    "log": _with_default(lambda value, base=math.e: math.log(float(value), float(base)), 1),
    "sqrt": _with_default(lambda value: math.sqrt(float(value)), 0),
}
"""These are filters and functions."""
FILTERS: dict[str, Callable[..., Any]] = BOTH | {
    "add": _with_default(lambda value, amount: float(value) + amount, 1),
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "bitwise_xor": operator.xor,
    "from_json": _with_default(lambda text: json.loads(text), 0),
    "is_defined": is_defined,
    "multiply": _with_default(lambda value, amount: float(value) * amount, 1),
    "ord": ord,
    "round": _with_default(_round, 2),
    "timestamp_custom": _with_default(_timestamp_custom, 2),
    "timestamp_local": _with_default(_local_time, 0),
    "timestamp_utc": _with_default(lambda at: datetime.fromtimestamp(at, UTC).isoformat(), 0),
    "to_json": lambda value: json.dumps(value),
    "tojson": lambda value: json.dumps(value),
}
FUNCTIONS: dict[str, Callable[..., Any]] = BOTH | {
    "max": max,
    "min": min,
    "now": lambda: datetime.now().astimezone(),
    "timedelta": timedelta,
    "utcnow": lambda: datetime.now(UTC),
}
TESTS: dict[str, Callable[..., bool]] = {
    # Jinja's own would format a text with `%`.
    "divisibleby": lambda value, divisor: float(value) % divisor == 0,
    "even": lambda value: float(value) % 2 == 0,
    "odd": lambda value: float(value) % 2 == 1,
    "is_number": is_number,
}
