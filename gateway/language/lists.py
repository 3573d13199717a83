"""Which list a sentence means, and which items."""

import re
from collections.abc import Sequence

from .context import DeclinedError, Gap, NotFoundError, UnclearError
from .spelling import mend
from .terms import Terms
from .text import Words, words_of


class ListWords:
    def __init__(self, names: Sequence[str], terms: Terms) -> None:
        self._names = names
        self._terms = terms
        self._noise = terms.group("list")
        conjunctions = "|".join(terms.pack.single_words["conjunction"])
        self._separator = re.compile(
            rf"\s*,\s*(?:(?:{conjunctions})\s+)?|\s+(?:{conjunctions})\s+", re.I
        )

    def list_called(self, words: Words) -> str:
        """With no name, "the list" is the first one."""
        if not self._names:
            raise DeclinedError("no_lists")
        said = tuple(term for term in self._terms.of_words(words) if term not in self._noise)
        if not said:
            return self._names[0]
        for unify in (False, True):
            known = {n: set(self._terms.of_name(n, unify)) - self._noise for n in self._names}
            terms = self._terms.unified(said) if unify else said
            wanted = set(mend(terms, set().union(*known.values()), ()))
            fitting = [name for name, its in known.items() if wanted == its]
            fitting = fitting or [name for name, its in known.items() if wanted <= its]
            if len(fitting) > 1:
                raise UnclearError(Gap.LIST)
            if fitting:
                return fitting[0]
        raise NotFoundError(words)

    def items(self, texts: Sequence[str]) -> list[str]:
        """Each thing of "milk, eggs and bread" is an item, but "mac and cheese" is one."""
        pairs = self._terms.pack.phrases["one_item"]
        items = [
            item.strip()
            for text in texts
            for item in ([text] if words_of(text) in pairs else self._separator.split(text))
        ]
        return [item for item in items if item]

    def as_listed(self, item: str, listed: Sequence[str]) -> str | None:
        """The one listed item that is meant: "the egg" finds "Eggs"."""
        wanted = self._terms.of_name(item, False)
        same = [other for other in listed if self._terms.of_name(other, False) == wanted]
        partly = [
            other for other in listed if set(wanted) <= set(self._terms.of_name(other, False))
        ]
        return same[0] if same else partly[0] if len(partly) == 1 else None
