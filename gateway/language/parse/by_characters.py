"""Follows templates a character at a time, where the writing has no spaces.

A template's 删掉 then fits whether the splitter makes one word of it or two. A slot still takes
whole words.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate

from gateway.language.splitting import RUN, is_unspaced
from gateway.language.text import Words

from .template import Choice, Node, Path, Slot, TemplateMatcher, templates_with

SlotEnds = Callable[[Slot, int], Iterable[int]]


def _spelt_out(source: str) -> str:
    return RUN.sub(lambda run: " ".join(run[0]), source)


class CharacterTemplates:
    """Parses a pack's templates for a `CharacterMatcher`."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._templates = templates_with({name: _spelt_out(it) for name, it in rules.items()})
        self.rule = self._templates.rule

    def parse(self, source: str) -> Choice:
        return self._templates.parse(_spelt_out(source))


class CharacterMatcher:
    """Takes and returns paths by words, as a `TemplateMatcher` does."""

    def __init__(self, words: Words, slot_ends: SlotEnds) -> None:
        spelt = [tuple(word) if is_unspaced(word) else (word,) for word in words]
        self._offsets = list(accumulate(map(len, spelt), initial=0))
        self._word_at = {offset: at for at, offset in enumerate(self._offsets)}
        self._is_spelt_out = self._offsets[-1] > len(words)
        self._ends_in_words = slot_ends
        characters = tuple(it for word in spelt for it in word)
        self._matcher = TemplateMatcher(characters, self._ends if self._is_spelt_out else slot_ends)
        self.said = self._matcher.said

    def follow(self, nodes: Iterable[Node], start: Path = ()) -> list[Path]:
        """Return the paths that go on from `start` through all the nodes, to the end of a word."""
        if not self._is_spelt_out:
            return self._matcher.follow(nodes, start)
        paths = self._matcher.follow(nodes, (None,) * self._offsets[len(start)])
        return [
            (*start, *(path[offset] for offset in self._offsets[len(start) : end]))
            for path in paths
            if (end := self._word_at.get(len(path))) is not None
        ]

    def _ends(self, slot: Slot, start: int) -> Iterator[int]:
        if start in self._word_at:
            ends = self._ends_in_words(slot, self._word_at[start])
            yield from (self._offsets[end] for end in ends)
