"""Finds a list's name, and makes a new one, in a language that has no spaces."""

import re
from collections.abc import Sequence

from gateway.language.splitting import RUN
from gateway.language.text import Words, as_written

from .list_names import ListFinder


class UnspacedFinder(ListFinder):
    """A character that is idle beside a name may be part of another: the 上 of 上海."""

    def is_only_a_list(self, words: Words, names: Sequence[str]) -> bool:
        """It must end in a word for a list, since one character could fit any name."""
        if not RUN.search(words[-1]):
            return not RUN.search("".join(words)) and super().is_only_a_list(words, names)
        terms = self._terms.of_words(words)
        is_padded = re.match(self._written("opens_no_name"), words[0])
        if is_padded or not self.says_list(words[-1:]):
            return False
        fitting = self.fitting(terms, names)
        is_bare = self._noise.issuperset(terms)
        has_only_a_name = self._beside.isdisjoint(terms) or self.same_as(as_written(words), names)
        return is_bare or (len(fitting) == 1 and bool(has_only_a_name))

    def new_name(self, text: str) -> str:
        if not RUN.search(text):
            return super().new_name(text)
        whole = re.sub(self._written("around_a_name"), "", as_written(text.split()))
        name = re.sub(self._written("after_a_name"), "", whole)
        # 书单 is not called 书.
        return whole if len(name) == 1 else name

    def _written(self, name: str) -> str:
        expression: str = self._terms.pack.lists["unspaced"]["expressions"][name]
        return expression
