"""Helps a pack's tables serve a script without spaces, beside English."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gateway.language.splitting import RUN
from gateway.language.text import Sentence, Words


def has_unspaced(words: Iterable[str]) -> bool:
    text = "".join(words)
    return not text.isascii() and RUN.search(text) is not None


def name_without(name: str, is_idle: Callable[[str], bool]) -> str:
    """Return the name without its idle words. Without spaces, only those at its end go."""
    if not has_unspaced(name):
        return " ".join(word for word in name.split() if not is_idle(word))
    parts = Sentence.of(name)
    ends = [
        end for word, (_, end) in zip(parts.words, parts.spans, strict=True) if not is_idle(word)
    ]
    return parts.text[: max(ends, default=0)]


def any_of(names: Iterable[str]) -> str:
    """Return a pattern for the names, in which the longest wins."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


def expanded(pattern: str, macros: Mapping[str, str]) -> str:
    """Return the pattern with each `<name>` written out. A macro may use earlier ones."""
    for name, source in reversed(list(macros.items())):
        pattern = pattern.replace(f"<{name}>", f"(?:{source})")
    return pattern


class Rewrites:
    """Replacements that run in order, and match inside words too."""

    def __init__(self, pairs: Iterable[list[str]], macros: Mapping[str, str]) -> None:
        self._pairs = [(re.compile(expanded(old, macros)), new) for old, new in pairs]

    def __call__(self, text: str) -> str:
        for pattern, instead in self._pairs:
            # A search is quicker than a replacement that finds nothing.
            if pattern.search(text):
                text = pattern.sub(instead, text)
        return text


class ByScript:
    """A table whose section `without_spaces` takes over for words in such a script.

    Its patterns match the words as they are written, however those were split.
    """

    def __init__(self, table: dict[str, Any]) -> None:
        self._spaced = table
        self.unspaced: dict[str, Any] = table["without_spaces"]

    def applies_to(self, words: Words) -> bool:
        return bool(self.unspaced) and has_unspaced(words)

    def get(self, key: str, words: Words) -> Any:
        return (self.unspaced if self.applies_to(words) else self._spaced)[key]
