"""Fills in a reply's fields, with the formats that a pack can define beside Python's."""

import datetime as dt
import string
from collections.abc import Mapping
from functools import reduce
from operator import getitem
from typing import Any

from gateway.clock.when import WEEKDAYS

_NOON = 12


class Filler(string.Formatter):
    """Knows the formats `clock`, `date`, `heard` and `@section`, which en/replies.yaml explains.

    A pack that has `list_endings` can use the format `list` too.
    """

    def __init__(self, replies: Mapping[str, Any]) -> None:
        self._replies = replies

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("@"):
            return self.entry(format_spec[1:], value)
        if format_spec == "heard":
            return " ".join(self.entry("heard", word) for word in value.split())
        if format_spec == "list":
            return self._list_name(value)
        if format_spec == "clock":
            return self._clock(value)
        if format_spec == "date":
            weekday = self._replies["weekday"][WEEKDAYS[value.weekday()]]
            return str(self._replies["clock"]["date"].format(date=value, weekday=weekday))
        return format(value, format_spec)

    def entry(self, section: str, word: str) -> str:
        """Return the section's entry for the word, or else its `other`, or else the word."""
        table = reduce(getitem, section.split("."), self._replies)
        return str(table.get(word, table.get("other", word)))

    def _list_name(self, name: str) -> str:
        """Return the name in quotes, unless its ending says that it is a list's."""
        endings = tuple(self._replies["list_endings"].split(self._replies["comma"]))
        return name if name.endswith(endings) else str(self._replies["quoted"].format(words=name))

    def _clock(self, time: dt.time | dt.datetime) -> str:
        forms = self._replies["clock"]
        parts = {int(start): name for start, name in forms["day_parts"].items()}
        part = parts[max(start for start in parts if start <= time.hour)]
        hour = time.hour - _NOON if time.hour > _NOON else time.hour
        form = forms.get(f"time {time.minute}", forms["time"])
        return str(form.format(part=part, hour=hour, minute=time.minute))
