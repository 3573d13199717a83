"""Hands a question about the house to the part that can answer it."""

from dataclasses import replace
from itertools import pairwise

from gateway.clock.clock import Clock
from gateway.language.context import Context
from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.plan import Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import find
from gateway.language.words.past_words import PastWords
from gateway.language.words.scripts import has_unspaced
from gateway.language.words.values import Amount

from .meters import Meters
from .overview import Answer, Overview
from .past_queries import PastQueries
from .state_queries import StateQueries

_ABOUT_PEOPLE = ("home", "away")


class Queries:
    """Answers questions about devices. One about the past is never answered with the present."""

    def __init__(self, resolver: Resolver, wording: Wording, clock: Clock) -> None:
        self._past = PastQueries(resolver, wording, clock)
        self.states = StateQueries(resolver, wording)
        self._overview = Overview(resolver, wording)
        self._meters = Meters(resolver, wording)
        self._words = PastWords(resolver.pack)
        self._terms = resolver.terms
        self._pack = resolver.pack

    def answer(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> Answer:
        """Return the answer. One about the past is left to the plan's `inquiries`."""
        frame = self._about_the_air(self._with_named_measure(frame, amount), amount)
        if self._past.is_about_another_time(frame):
            inquiry = self._past.inquiry(frame, amount, context)
            plan.inquiries.append(inquiry)
            return "", [subject.device for subject in inquiry.subjects]
        if special := self._special(frame, amount, context):
            return special
        if self._has_a_loose_negation(frame):
            amount = replace(amount, negated=frame.action is not Action.ASK)
        said, named, asked_about = self.states.reply(frame, amount, context)
        plan.others = tuple(device.id for device in asked_about if device not in named)
        return said, named

    def _has_a_loose_negation(self, frame: Frame) -> bool:
        """Whether a "not" stands outside the value. One at the end only makes it a question."""
        words = frame.unlabelled[1:-2]
        if has_unspaced(frame.unlabelled):
            pairs = pairwise(frame.labelled)
            words = tuple(
                a for (a, its), (_, then) in pairs if (its, then) == (Role.NONE, Role.VALUE)
            )
        return not self._pack.single_words["negation"].isdisjoint(words)

    def _with_named_measure(self, frame: Frame, amount: Amount) -> Frame:
        """Give the clause the measure that it names, as "the battery level of the sensor" does."""
        if frame.topic is not Topic.NONE or frame.action is not Action.ASK or amount.state:
            return frame
        unused = self._terms.of_words(frame.unlabelled)
        for word, topic in self._pack.past["measures"].items():
            if word in unused:
                return replace(frame, topic=Topic(topic))
        return frame

    def _about_the_air(self, frame: Frame, amount: Amount) -> Frame:
        """Point "what's the air like in here" at the sensors of its quality."""
        words = tuple(word for word, _ in frame.labelled) or frame.target
        phrases = self._pack.phrases["about_the_air"]
        if amount.state or all(find(words, phrase) is None for phrase in phrases):
            return frame
        of_the_phrases = {word for phrase in phrases for word in phrase}
        place = tuple(word for word in frame.target if word not in of_the_phrases)
        return replace(frame, target=(*place, self._pack.words["air_sensors"]), topic=Topic.NONE)

    def _special(self, frame: Frame, amount: Amount, context: Context) -> Answer | None:
        if frame.action is Action.ASK_OKAY:
            return self._overview.all_is_well()
        amount = self._with_its_extreme(frame, amount)
        if amount.extreme:
            return self._meters.extreme(frame, amount, context)
        if amount.state in ("offline", "online"):
            return self._overview.reachable(frame, amount, context)
        if self._words.asks("for_rooms_in_use", tuple(word for word, _ in frame.labelled)):
            return self._overview.rooms_in_use(frame, context)
        if self._is_about_people(frame, amount):
            return self._overview.presence(frame, amount, context)
        if frame.topic is Topic.POWER:
            meters, adds_up = self._meters.for_the_house(frame)
            if meters:
                total = self._meters.total(meters) if adds_up else None
                return total or self.states.describe(meters), meters
        if amount.running and frame.action is Action.ASK:
            return self._meters.running(frame, amount, context)
        return None

    def _with_its_extreme(self, frame: Frame, amount: Amount) -> Amount:
        """After "which", 最高 asks for the highest one, and is no level."""
        if amount.extreme or frame.action is not Action.ASK_WHICH:
            return amount
        for end in ("most", "least"):
            if self._words.asks(f"for_the_{end}", frame.value):
                topic = self._words.topic_in(frame.value)
                is_telling = frame.topic is Topic.NONE and topic is not Topic.NONE
                return replace(amount, extreme=end, measure=topic if is_telling else None)
        return amount

    def _is_about_people(self, frame: Frame, amount: Amount) -> bool:
        says_anybody = not self._pack.single_words["anybody"].isdisjoint(frame.target + frame.value)
        says_anybody |= not frame.value and self._words.asks("for_anybody", frame.unlabelled)
        if frame.topic is Topic.PRESENCE or says_anybody:
            return True
        nouns = self._terms.unified(self._terms.of_words(frame.target))
        is_a_robot = "vacuum" in nouns or "mower" in nouns
        return amount.state in _ABOUT_PEOPLE and frame.topic is Topic.NONE and not is_a_robot
