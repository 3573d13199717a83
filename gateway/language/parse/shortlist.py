"""Picks the few templates that a sentence has the words for, so that the others cost nothing."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from .template import Choice, Needs

T = TypeVar("T")


class Shortlist(Generic[T]):
    """Holds templates in their order, each with what it means."""

    def __init__(self, templates: Iterable[tuple[T, Choice]]) -> None:
        self._templates = list(templates)
        self._always: set[int] = set()
        self._by_word: dict[str, list[tuple[int, Needs]]] = defaultdict(list)
        for at, (_, template) in enumerate(self._templates):
            for needs in template.needs:
                if not needs:
                    self._always.add(at)
                for word in min(needs, key=len, default=()):
                    self._by_word[word].append((at, needs))

    def for_words(self, said: frozenset[str]) -> list[tuple[T, Choice]]:
        """Return the templates of which an option lacks no word that it needs."""
        places = set(self._always)
        for word in self._by_word.keys() & said:
            for at, needs in self._by_word[word]:
                if not any(map(said.isdisjoint, needs)):
                    places.add(at)
        return [self._templates[at] for at in sorted(places)]
