"""Matches exact sentences: every word must be part of a pattern, a known name or a value."""

from collections.abc import Collection, Iterator
from functools import partial

from gateway.language.frames import HEADINGS, Action, Frame, Role, Topic
from gateway.language.resolve.candidates import Matcher
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader
from gateway.language.words.values import ValueReader

from .shortlist import Shortlist
from .template import Choice, Slot, TemplateMatcher, parse_heading, templates_with

LONGEST = 24

Roles = tuple[Role, ...]


class Patterns:
    """The sentence patterns of a language pack, matched with one home's names."""

    def __init__(
        self, pack: Pack, values: ValueReader, matcher: Matcher, times: TimeReader
    ) -> None:
        templates = templates_with(pack.patterns["rules"])
        self.sentences: list[tuple[Action, Topic, Choice]] = [
            (*parse_heading(heading), templates.parse(source))
            for heading, source in pack.patterns["sentences"].items()
        ]
        self._shortlist = Shortlist(((action, topic), it) for action, topic, it in self.sentences)
        self.before, self.after = map(templates.parse, pack.patterns["wrapping"].split("SENTENCE"))
        self._pack = pack
        self._values = values
        self._matcher = matcher
        self._times = times

    def match(self, sentence: Sentence, headings: Collection[Action] = ()) -> Iterator[Frame]:
        """Yield every frame that fits, in the pack's order: a whole clause, or else a heading."""
        words = sentence.words
        if len(words) > LONGEST:
            return
        shortlisted = self._shortlist.for_words(frozenset(words))
        if not shortlisted:
            return
        known = [self._matcher.knows(word) for word in words]
        matcher = TemplateMatcher(words, partial(self._slot_ends, words, known))
        starts = matcher.follow([self.before])
        for (action, topic), template in shortlisted:
            if (action in HEADINGS) != bool(headings):
                continue
            paths = (it for start in starts for it in matcher.follow([template, self.after], start))
            for path in paths:
                if len(path) == len(words):
                    roles: Roles = tuple(slot.role if slot else Role.NONE for slot in path)
                    frame = Frame.of(action, topic, sentence, roles)
                    if self._is_whole(frame.target):
                        yield frame

    def _slot_ends(self, words: Words, known: list[bool], slot: Slot, start: int) -> Iterator[int]:
        """Yield each position at which the slot can end. A target takes only `known` words."""
        for end in range(start + 1, len(words) + 1):
            if slot.role is Role.TARGET and not known[end - 1]:
                return
            if slot.role is Role.TARGET or self._fits(slot.role, words[start:end]):
                yield end

    def _fits(self, role: Role, words: Words) -> bool:
        if role is Role.TEXT:
            return True
        if role is Role.TIME:
            return all(map(self._times.knows, words)) and self._times.read(words).is_a_time
        amount = self._values.read(words)
        is_known = amount.understood and amount.settable and amount.absolute is None
        return is_known or self._matcher.is_option(words)

    def _is_whole(self, target: Words) -> bool:
        """Whether the target is complete. One that ends in "the" or "in" was cut off."""
        filler = self._pack.single_words["filler"]
        pronouns = self._pack.phrases["pronoun"]
        is_cut_off = bool(target) and target[-1] in filler and target not in pronouns
        may_be_for_a_person = not self._pack.single_words["second_person"].isdisjoint(target)
        return not (is_cut_off or may_be_for_a_person or self._holds_a_switch(target))

    def _holds_a_switch(self, target: Words) -> bool:
        """Whether an "on" in the target leads no place, and so ends a command: "fan on lamp"."""
        groups = self._pack.single_words
        for at, word in enumerate(target[1:-1], 1):
            if word in groups["switching"] and target[at + 1] in groups["conjunction"]:
                return True
            if word in groups["switching"] and target[at + 1] not in groups["article"]:
                places, _ = self._matcher.split(self._matcher.terms.of_words(target[at + 1 :]))
                return not places
        return False
