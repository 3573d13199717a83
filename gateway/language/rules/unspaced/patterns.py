"""The pack's patterns for text with no spaces, which go by characters and not by words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from gateway.language.splitting import RUN

_PART = re.compile(r"(?<!\?P)<(\w+)>")


@dataclass(frozen=True, slots=True)
class Hit:
    """A match. Groups whose names differ only in a last digit are one."""

    start: int
    end: int
    places: Mapping[str, tuple[int, int]]
    """Where each group that took part starts and ends."""
    text: str

    @classmethod
    def of(cls, match: re.Match[str] | None) -> "Hit | None":
        if match is None:
            return None
        places: dict[str, tuple[int, int]] = {}
        for group, value in match.groupdict().items():
            name = group.rstrip("0123456789")
            if value or (value is not None and name not in places):
                places[name] = match.span(group)
        return cls(match.start(), match.end(), places, match.string)

    def __getitem__(self, group: str) -> str:
        return self.text[slice(*self.places.get(group, (0, 0)))]


class UnspacedPatterns:
    """Matches text with the section `unspaced` of the pack's `rules.yaml`."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.tables = tables
        self.sources: Mapping[str, str] = tables["patterns"]
        self.compiled = cache(self._compiled)

    def can_read(self, text: str) -> bool:
        return bool(self.sources and RUN.search(text))

    def at(self, name: str, text: str, at: int = 0) -> Hit | None:
        return Hit.of(self.compiled(self.sources[name]).match(text, at))

    def whole(self, name: str, text: str) -> Hit | None:
        return Hit.of(self.compiled(self.sources[name]).fullmatch(text))

    def within(self, name: str, text: str, at: int = 0) -> Hit | None:
        return Hit.of(self.compiled(self.sources[name]).search(text, at))

    def past(self, name: str, text: str, at: int) -> int:
        """Where the match that begins there ends. With none, that same place."""
        match = self.compiled(self.sources[name]).match(text, at)
        return match.end() if match else at

    def reworded(self, table: str, text: str) -> str:
        for source, instead in self.tables["rewordings"][table]:
            text = self.compiled(source).sub(instead, text)
        return text

    def plain(self, name: str, /, **fields: str) -> str:
        return str(self.tables["plain"][name].format(**fields))

    def compiling(self) -> Iterator[None]:
        """Compile one pattern at each step."""
        rewordings = [row[0] for rows in self.tables["rewordings"].values() for row in rows]
        predicates = [source for row in self.tables["predicates"] for source in row[:2]]
        senses = [row[0] for rows in self.tables.get("senses", {}).values() for row in rows]
        for source in (*self.sources.values(), *rewordings, *predicates, *senses):
            self.compiled(source)
            yield

    def _compiled(self, source: str) -> re.Pattern[str]:
        return re.compile("".join(self._expanded(source).split()))

    def _expanded(self, source: str) -> str:
        return _PART.sub(lambda it: f"(?:{self._expanded(self.tables['parts'][it[1]])})", source)
