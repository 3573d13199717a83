"""Exact sentences: every word must be part of a pattern, a known name or a value."""

from collections.abc import Callable, Collection, Iterator

from gateway.language.frames import HEADINGS, Action, Frame, Role, Topic
from gateway.language.resolve.candidates import Matcher
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader
from gateway.language.words.values import ValueReader

from .template import Choice, Node, Slot, Templates, parse_heading

LONGEST = 24

Roles = tuple[Role, ...]


class Patterns:
    def __init__(
        self, pack: Pack, values: ValueReader, matcher: Matcher, times: TimeReader
    ) -> None:
        templates = Templates(pack.patterns["rules"])
        self.sentences: list[tuple[Action, Topic, Choice]] = [
            (*parse_heading(heading), templates.parse(source))
            for heading, source in pack.patterns["sentences"].items()
        ]
        self.before, self.after = map(templates.parse, pack.patterns["wrapping"].split("SENTENCE"))
        self._pack = pack
        self._values = values
        self._matcher = matcher
        self._times = times

    def match(self, sentence: Sentence, headings: Collection[Action] = ()) -> Iterator[Frame]:
        """Every frame that fits the words, in the pack's order: a whole clause, or a heading."""
        words = sentence.words
        if len(words) > LONGEST:
            return
        walk = _Walk(words, [self._matcher.knows(word) for word in words], self._fits)
        starts = list(walk.through((self.before,), (), Role.NONE))
        for action, topic, template in self.sentences:
            for start in starts if (action in HEADINGS) == bool(headings) else ():
                for roles in walk.through((template, self.after), start, Role.NONE):
                    if len(roles) == len(words):
                        frame = Frame.of(action, topic, sentence, roles)
                        if self._is_whole(frame.target):
                            yield frame

    def _fits(self, role: Role, words: Words) -> bool:
        if role is Role.TEXT:
            return True
        if role is Role.TIME:
            return all(map(self._times.knows, words)) and self._times.read(words).is_a_time
        amount = self._values.read(words)
        is_known = amount.understood and amount.settable and amount.absolute is None
        return is_known or self._matcher.is_option(words)

    def _is_whole(self, target: Words) -> bool:
        """A target that ends in "the" or "in" was cut off, or hides a word of the command."""
        filler, pronouns = self._pack.single_words["filler"], self._pack.phrases["pronoun"]
        return not target or target[-1] not in filler or target in pronouns


class _Walk:
    """Follows templates along one sentence, giving each word that it passes a role."""

    def __init__(
        self, words: Words, known: list[bool], fits: Callable[[Role, Words], bool]
    ) -> None:
        self._words = words
        self._known = known
        self._fits = fits

    def through(self, nodes: tuple[Node, ...], roles: Roles, role: Role) -> Iterator[Roles]:
        if not nodes:
            yield roles
            return
        for passed in self._past(nodes[0], roles, role):
            yield from self.through(nodes[1:], passed, role)

    def _past(self, node: Node, roles: Roles, role: Role) -> Iterator[Roles]:
        at = len(roles)
        if isinstance(node, str):
            if at < len(self._words) and self._words[at] == node:
                yield (*roles, role)
        elif isinstance(node, Choice):
            for option in node.options:
                yield from self.through(option, roles, role)
        elif node.body:
            yield from self._past(node.body, roles, node.role)
        else:
            yield from self._fill(node, roles)

    def _fill(self, slot: Slot, roles: Roles) -> Iterator[Roles]:
        start = len(roles)
        for end in range(start + 1, len(self._words) + 1):
            if slot.role is Role.TARGET and not self._known[end - 1]:
                return
            if slot.role is Role.TARGET or self._fits(slot.role, self._words[start:end]):
                yield roles + (slot.role,) * (end - start)
