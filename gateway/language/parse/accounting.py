"""Accounts for the words of a model's reading: each is used, harmless, or left over."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Role, Topic
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words
from gateway.language.words.numbers import number_in
from gateway.language.words.pack import Lexicon, phrases_in

_CHANGING = (*DEVICE_ACTIONS, Action.SAME, Action.INSTEAD, Action.MORE, Action.LESS, Action.AGAIN)
_WITH_A_LEVEL = (Action.SET, Action.INCREASE, Action.DECREASE, Action.TURN_ON, Action.OPEN)
_WITH_AN_OBJECT = (
    Action.TURN_ON,
    Action.TURN_OFF,
    Action.TOGGLE,
    Action.STOP,
    Action.OPEN,
    Action.CLOSE,
)


class Accounting:
    """Finds the words that could change what a command means, and commands with no verb."""

    def __init__(self, resolver: Resolver) -> None:
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._pack = pack = resolver.pack
        cues = pack.cues
        self._verbs = {name: frozenset(words.split()) for name, words in cues["verbs"].items()}
        self._opposites = {name: frozenset(it.split()) for name, it in cues["opposites"].items()}
        self._every_verb = frozenset().union(*self._verbs.values())
        self._common = frozenset(cues["common"].split())
        self._never_names = self._common | self._every_verb | set(cues["grammar_words"].split())
        self._asking = frozenset(cues["asking"].split())
        colors = (name for name in pack.words["colors"] if " " not in name)
        weighty = {phrase: True for text in cues["weighty"].values() for phrase in phrases_in(text)}
        weighty |= {(name,): True for name in colors}
        self._weighty = Lexicon(weighty | dict.fromkeys(phrases_in(cues["harmless"]), False))
        self._conditions = frozenset(phrases_in(cues["weighty"]["in_an_aside_too"]))

    def leftovers(self, frames: Sequence[Frame]) -> Words:
        """Return the unused words that could change the meaning of a command."""
        if not any(frame.action in _CHANGING for frame in frames):
            in_questions = (word for frame in frames for word in self._in_a_question(frame))
            return (*in_questions, *(word for it in frames for word in self._beside_a_list(it)))
        found: list[str] = []
        for frame in frames:
            if frame.action in _CHANGING:
                found += self._in_a_command(frame)
            elif frame.action is Action.NONE:
                found += self._in_a_remark(tuple(word for word, _ in frame.labelled))
        return tuple(dict.fromkeys(found))

    def lacks_a_verb(self, frames: Sequence[Frame]) -> bool:
        """Whether a command has no word for its action, nor follows one that has the same."""
        before = None
        for frame in frames:
            if frame.labelled and frame.action is not before and not self._has_a_verb(frame):
                return True
            before = frame.action
        return False

    def _has_a_verb(self, frame: Frame) -> bool:
        if frame.action not in self._verbs or (frame.value and frame.action is Action.TURN_ON):
            return True
        verbs = self._verbs[frame.action] | self._verbs.get(f"{frame.action} {frame.topic}", set())
        words = [word for word, role in frame.labelled if role is not Role.RETRACTED]
        if frame.action in (Action.TURN_ON, Action.TURN_OFF):
            # The "on" of "on the landing" switches nothing.
            words = [*frame.unlabelled, *frame.target[-1:]]
        return not verbs.isdisjoint(words) or frame.topic is Topic.COLOR

    def _beside_a_list(self, frame: Frame) -> frozenset[str]:
        """Return the verb of a command whose device was taken for an item."""
        words = frame.unlabelled if frame.action is Action.LIST_ADD else ()
        return self._pack.single_words["commanding"].intersection(words)

    def _in_a_question(self, frame: Frame) -> Iterator[str]:
        """Yield the places that a question about devices names outside its target.

        If the target names nothing, a kind of device counts too.
        """
        names_nothing = set(self._terms.of_words(frame.target)) <= self._terms.group("whatever")
        for word, role in frame.labelled if frame.action in QUESTIONS else ():
            terms = self._terms.of_words((word,))
            places, _ = self._matcher.split(terms)
            is_a_place = places and self._is_a_name(word, frame)
            is_a_kind = role is Role.VALUE and not self._terms.nouns.isdisjoint(terms)
            if role in (Role.NONE, Role.VALUE) and (is_a_place or (is_a_kind and names_nothing)):
                yield word

    def _in_a_command(self, frame: Frame) -> Iterator[str]:
        for role, run in groupby(frame.labelled, lambda pair: pair[1]):
            words = tuple(word for word, _ in run)
            if role is Role.NONE:
                yield from self._weighty_among(words, frame)
            elif role is Role.ASIDE:
                yield from self._in_a_remark(words)
        yield from self._against_the_action(frame)
        yield from self._within_a_name(frame)
        yield from self._passed_over_object(frame)
        yield from self._opening_a_question(frame)
        # "Turn your light off" is said to a person.
        yield from self._pack.single_words["second_person"] & set(frame.target)

    def _weighty_among(self, words: Words, frame: Frame) -> Iterator[str]:
        explained = self._explained_by(frame)
        for phrase, is_weighty in self._weighty.scan(words):
            if is_weighty is None:
                is_weighty = self._is_a_number(phrase[0], frame) or self._is_a_name(
                    phrase[0], frame
                )
            if is_weighty and not explained.issuperset(phrase):
                yield from phrase

    def _explained_by(self, frame: Frame) -> set[str]:
        """Return the weighty words that a part of the clause answers for."""
        cues = self._pack.cues["explained_by"]
        roles = {role for _, role in frame.labelled}
        groups = [cues.get(name, "") for name in (*roles, frame.action, frame.topic)]
        return set(" ".join(groups).split())

    def _in_a_remark(self, words: Words) -> Iterator[str]:
        """Yield what makes a remark more than a reason: a condition, or a time."""
        for phrase, is_weighty in self._weighty.scan(words):
            if is_weighty and phrase in self._conditions:
                yield from phrase

    def _against_the_action(self, frame: Frame) -> Iterator[str]:
        """Yield a word of direction that is the opposite of what would be done."""
        opposite = self._opposites.get(frame.action, frozenset())
        own = self._verbs.get(frame.action, frozenset())
        telling = [word for word in frame.unlabelled if word in opposite | own]
        directions = [word for word in telling if word in self._directions]
        if directions and directions[-1] in opposite:
            yield directions[-1]
        elif frame.action in (Action.TURN_ON, Action.TURN_OFF):
            yield from opposite.intersection(self._between_two_names(frame))

    def _between_two_names(self, frame: Frame) -> Iterator[str]:
        """Yield the word after each part of the target but the last: "the fan on the lamp off"."""
        runs = groupby(frame.labelled, lambda pair: pair[1])
        spans = [(role, tuple(word for word, _ in run)) for role, run in runs]
        for (role, _), (_, gap), (later, name) in zip(spans, spans[1:], spans[2:], strict=False):
            if role is later is Role.TARGET and not self._terms.phrase(name).pronoun:
                yield gap[0]

    @property
    def _directions(self) -> frozenset[str]:
        return frozenset().union(*self._opposites.values())

    def _within_a_name(self, frame: Frame) -> Iterator[str]:
        """Yield words that were cut out of a name, as "piano" from "the piano lamp"."""
        articles = self._pack.single_words["article"]
        for at in range(1, len(frame.labelled) - 1):
            (before, _), (word, role), (_, next_role) = frame.labelled[at - 1 : at + 2]
            is_skipped = role in (Role.NONE, Role.ASIDE) and next_role is Role.TARGET
            is_known = word in self._common or word in self._every_verb
            if is_skipped and before in articles and not is_known:
                yield word

    def _passed_over_object(self, frame: Frame) -> Iterator[str]:
        """Yield the "tape" of "stop the tape", where no target keeps it from the last device."""
        names_nothing = not self._terms.of_words(frame.target) and frame.topic is Topic.NONE
        if frame.action not in _WITH_AN_OBJECT or not names_nothing:
            return
        leads = self._pack.single_words["article"] | self._pack.single_words["pointing"]
        for (before, _), (word, role) in pairwise(frame.labelled):
            is_known = word in self._never_names or word in self._terms.nouns
            if before in leads and role is Role.NONE and not is_known:
                yield word

    def _opening_a_question(self, frame: Frame) -> Iterator[str]:
        """Yield the "is" of "is the iron on, I mean off"."""
        if frame.start or len(frame.labelled) < 2 or frame.action not in DEVICE_ACTIONS:
            return
        (first, _), (second, role) = frame.labelled[:2]
        names_a_device = role is Role.TARGET and not self._terms.phrase((second,)).pronoun
        if first in self._asking and names_a_device:
            yield first

    def _is_a_number(self, word: str, frame: Frame) -> bool:
        (in_digits,) = self._pack.numbers.as_digits((word,))
        can_take_one = frame.action in _WITH_A_LEVEL or frame.action is Action.CLOSE
        return number_in(in_digits) is not None and word not in self._common and can_take_one

    def _is_a_name(self, word: str, frame: Frame) -> bool:
        """Whether the word tells a device or a room of this home from others."""
        if word in self._never_names:
            return False
        terms = self._terms.of_words((word,))
        in_the_target = set(self._terms.of_words(frame.target + frame.exception))
        return any(self._matcher.is_in_a_name(it) and it not in in_the_target for it in terms)
