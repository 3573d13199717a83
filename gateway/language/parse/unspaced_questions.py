"""Reads the plainer questions about the past and the whole house, in a script without spaces."""

import re
from functools import lru_cache
from itertools import accumulate

from gateway.language.frames import Frame, Role, Topic
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import KEPT_PACKS, Pack
from gateway.language.words.past_words import PastWords
from gateway.language.words.scripts import expanded

from .patterns import LONGEST
from .template import parse_heading

_GROUPS = {"target": Role.TARGET, "value": Role.VALUE}


class UnspacedQuestions:
    """Takes the time out, wherever it stands, and matches the rest against the pack's sentences."""

    def __init__(self, resolver: Resolver, words: PastWords) -> None:
        self._matcher = resolver.matcher
        self._words = words
        self._pack = resolver.pack

    def warm_up(self) -> None:
        _sentences_of(self._pack)

    def match(self, sentence: Sentence) -> Frame | None:
        words = sentence.words
        if len(words) > LONGEST:
            return None
        in_the_time = self._words.periods.places_in(words)
        rest = tuple("" if at in in_the_time else word for at, word in enumerate(words))
        for heading, pattern, needs_a_time in _sentences_of(self._pack):
            found = pattern.fullmatch("".join(rest)) if in_the_time or not needs_a_time else None
            if found and (roles := _roles(found, rest)):
                frame = Frame.of(*parse_heading(heading), sentence, roles)
                if self._is_whole(frame):
                    return frame
        return None

    def _is_whole(self, frame: Frame) -> bool:
        """Whether the target is made of the home's names, and holds no second clause."""
        if not frame.target:
            return frame.topic is not Topic.NONE or not frame.value
        names_something = bool(self._matcher.terms.of_words(frame.target))
        return names_something and all(map(self._matcher.knows, frame.target))


@lru_cache(maxsize=KEPT_PACKS)
def _sentences_of(pack: Pack) -> list[tuple[str, re.Pattern[str], bool]]:
    table = pack.past["without_spaces"]
    macros = {"state": "|".join(table["states"].values())} | table["macros"]
    return [
        (
            heading,
            re.compile(expanded(table["wrapping"].replace("SENTENCE", source), macros)),
            section == "sentences_with_a_time",
        )
        for section in ("sentences", "sentences_with_a_time")
        for heading, sources in table[section].items()
        for source in sources
    ]


def _roles(found: re.Match[str], words: Words) -> list[Role] | None:
    """Return each word's role, or None if a name ends within a word. An empty word is a time's."""
    ends = list(accumulate(map(len, words)))
    spans = {
        role: found.span(name) for name, role in _GROUPS.items() if found.groupdict().get(name)
    }
    if not {0, *ends}.issuperset(spans.get(Role.TARGET, ())):
        return None
    return [
        next((it for it, (a, b) in spans.items() if a < end and end - len(word) < b), Role.NONE)
        if word
        else Role.TIME
        for word, end in zip(words, ends, strict=True)
    ]
