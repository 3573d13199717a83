"""Answers what can be worked out without the home: sums, days, the sun, other clocks and chance."""

import re
from dataclasses import replace
from functools import cached_property

from gateway.clock.clock import Clock
from gateway.clock.when import Sun
from gateway.home import Finding, Home
from gateway.language.almanac.almanac import Almanac
from gateway.language.almanac.chance import Chance
from gateway.language.almanac.days import Day
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.frames import Action, Frame, Reading, Role
from gateway.language.plan import Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.sums.calculator import calculator_of
from gateway.language.sums.problems import Problem, SumError
from gateway.language.text import Sentence, Words, find, words_of
from gateway.language.words.pack import Lexicon, phrases_in

BY_THE_CLOCK = (Action.TIME, Action.DATE, Action.DAYS_UNTIL, Action.SUN)
RECKONED = (*BY_THE_CLOCK, Action.CALCULATE, Action.RANDOM)
_SLOTS = ("day", "place")
LONGEST = 24
"""The most words of an exact question about a day or a place."""


def with_quoted_sums(reading: Reading, sentence: Sentence) -> Reading:
    """Return the reading with each sum's own text, whose signs are no words: "12*3"."""
    starts = [sentence.spans[it.start][0] for it in reading.frames[1:] if sentence.spans]
    cuts = [0, *starts, len(sentence.text)]
    frames = (
        replace(frame, texts=(sentence.text[start:end],))
        if frame.action is Action.CALCULATE
        else frame
        for frame, start, end in zip(reading.frames, cuts, cuts[1:], strict=False)
    )
    return replace(reading, frames=tuple(frames))


class Reckoning:
    """Plans the actions in `RECKONED`, and reads those sentences that need no model."""

    def __init__(self, home: Home, resolver: Resolver, wording: Wording, clock: Clock) -> None:
        self._home = home
        self._resolver = resolver
        self._pack = pack = resolver.pack
        self._wording = wording
        self._clock = clock
        self._almanac = Almanac(pack, wording, clock)
        self._chance = Chance(pack, wording)

    def exact(self, sentence: Sentence, last_sum: str) -> Frame | None:
        """Return the sentence's frame, if every word of it is accounted for."""
        if len(sentence.words) <= LONGEST and (frame := self._exact_question(sentence.words)):
            return frame
        try:
            calculator_of(self._pack).solve(sentence.text, self._home.measures, last_sum)
        except SumError as error:
            # Units that do not go together hint at a sentence of another kind.
            if error.problem in (Problem.NOT_A_SUM, Problem.MISMATCH):
                return None
        return Frame(Action.CALCULATE, texts=(sentence.text,))

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        said = tuple(word for word, role in frame.labelled if role is not Role.ASIDE)
        words = said or context.said
        if frame.action is Action.CALCULATE:
            self._add_sum(plan, " ".join(frame.texts or words), context)
            return
        plan.answers.append(self._finding(frame, words).speech)
        if frame.action in BY_THE_CLOCK and not self._clock.trusted:
            plan.answers.append(self._wording.say("answer", "unsure_of_the_time"))
        if frame.action is Action.RANDOM or frame.target:
            # "Again" and "and in Tokyo" go on from here.
            labelled = tuple((word, Role.NONE) for word in words)
            plan.subject = (replace(frame, labelled=labelled), ())

    def _add_sum(self, plan: Plan, text: str, context: Context) -> None:
        calculator = calculator_of(self._pack)
        try:
            solution = calculator.solve(text, self._home.measures, context.last_sum, strict=False)
        except SumError as error:
            if error.problem is Problem.NOT_A_SUM:
                raise DeclinedError(Decline.NOT_A_SUM) from None
            plan.answers.append(calculator.explain(error))
        else:
            plan.answers.append(solution.speech)
            plan.last_sum = solution.terms

    def _finding(self, frame: Frame, words: Words) -> Finding:
        almanac = self._almanac
        place = self._elsewhere(frame.target)
        if frame.action is Action.RANDOM:
            return self._chance.asked_for(words)
        if frame.action is Action.SUN or self._is_a_wait_for_the_sun(frame, words):
            return self._sun(words, place or self._place_among(words))
        if frame.action is Action.DAYS_UNTIL:
            units = self._pack.almanac["counted_in"]
            unit = next((units[word] for word in words[:4] if word in units), "day")
            return almanac.days_until(self._day_meant(frame, words), unit)
        if place := place or self._place_among(words):
            return almanac.time_in(place, date=frame.action is Action.DATE)
        return self._here(frame, words)

    def _here(self, frame: Frame, words: Words) -> Finding:
        """Return the home's time or date, or the date of another day."""
        almanac = self._almanac
        now = self._clock.local()
        asks_about_today = words[:1] in phrases_in(self._pack.almanac["about_today"])
        if frame.action is Action.DATE and not asks_about_today:
            day = almanac.day_among(words)
            if day and (day.name or day.date != now.date()):
                return almanac.date_of(day)
            if frame.time and not day:
                raise DeclinedError(Decline.ONLY_NOW)
        return Finding(self._wording.say("answer", frame.action, time=now), "")

    def _day_meant(self, frame: Frame, words: Words) -> Day | None:
        """Return the day to count to. A marked one is read whole: "my birthday in May" is none."""
        if marked := words_of(" ".join(frame.texts)):
            start = find(words, marked) or 0
            return self._almanac.day_named(words[start:]) or self._almanac.day_named(marked)
        return self._almanac.day_among(words)

    def _elsewhere(self, target: Words) -> Words:
        """Return the target, unless it is here or a room of the home."""
        _, rest = self._resolver.split_places(target)
        return target if set(rest) - self._resolver.terms.group("here_or_house") else ()

    def _place_among(self, words: Words) -> Words:
        """Return a known place that follows an "in", though the model has not marked it."""
        leads = self._pack.single_words["place_lead"]
        starts = [at + 1 for at, word in enumerate(words) if word in leads]
        runs = (words[start : start + size] for start in starts for size in (3, 2, 1))
        return next(filter(self._almanac.knows_the_place, runs), ())

    def _is_a_wait_for_the_sun(self, frame: Frame, words: Words) -> bool:
        return frame.action is Action.DAYS_UNTIL and self._event_in(words[-1:]) is not None

    def _event_in(self, words: Words) -> Sun | None:
        return next((event for _, event in self._events.scan(words) if event), None)

    def _sun(self, words: Words, place: Words) -> Finding:
        wait = any(
            find(words, it) is not None for it in phrases_in(self._pack.almanac["asks_how_long"])
        )
        events = self._events.scan(words)
        rest = tuple(word for phrase, event in events if not event for word in phrase)
        day = self._almanac.day_among(rest)
        return self._almanac.sun(self._event_in(words) or "sunset", day, place, wait=wait)

    def _exact_question(self, words: Words) -> Frame | None:
        text = " ".join(self._pack.numbers.as_digits(words))
        for action, pattern in self._sentences:
            if found := pattern.fullmatch(text):
                day, place = (tuple((found.groupdict().get(it) or "").split()) for it in _SLOTS)
                knows_the_day = not day or self._almanac.day_named(day)
                if knows_the_day and (not place or self._almanac.knows_the_place(place)):
                    return Frame(action, target=place, texts=(" ".join(day),) if day else ())
        return None

    @cached_property
    def _events(self) -> Lexicon[Sun]:
        return Lexicon({words_of(it): event for it, event in self._pack.almanac["sun"].items()})

    @cached_property
    def _sentences(self) -> list[tuple[Action, re.Pattern[str]]]:
        almanac = self._pack.almanac
        return [
            (Action(action), re.compile(almanac["wrapping"].replace("SENTENCE", source)))
            for action, sources in almanac["sentences"].items()
            for source in sources
        ]
