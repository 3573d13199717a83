"""Answers what can be worked out without the home: sums, days, the sun, other clocks and chance."""

import re
from dataclasses import replace
from functools import lru_cache

from gateway.clock.clock import Clock
from gateway.home import Finding, Home
from gateway.language.almanac.almanac import Almanac
from gateway.language.almanac.chance import Chance
from gateway.language.almanac.cues import Cues
from gateway.language.almanac.days import Day
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.frames import Action, Frame, Reading, Role
from gateway.language.plan import Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.sums.calculator import calculator_of
from gateway.language.sums.problems import Problem, SumError
from gateway.language.text import Sentence, Words, as_written, find, joined, words_of
from gateway.language.words.pack import KEPT_PACKS, Pack
from gateway.language.words.scripts import ByScript, expanded, has_unspaced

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
        self._cues = Cues(pack)
        self._script = ByScript(pack.almanac)

    def warm_up(self) -> None:
        calculator_of(self._pack)
        _questions_of(self._pack, bool(self._script.unspaced))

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
            self._add_sum(plan, joined(frame.texts or words), context)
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
            return self._sun(words, place or almanac.place_among(words))
        if frame.action is Action.DAYS_UNTIL:
            return almanac.days_until(self._day_meant(frame, words), self._cues.counted_in(words))
        if place := place or almanac.place_among(words):
            return almanac.time_in(place, date=frame.action is Action.DATE)
        return self._here(frame, words)

    def _here(self, frame: Frame, words: Words) -> Finding:
        """Return the home's time or date, or the date of another day."""
        almanac = self._almanac
        now = self._clock.local()
        if frame.action is Action.DATE and not self._cues.says("about_today", words):
            day = almanac.day_among(words)
            if self._cues.says("another_day", words):
                day = almanac.known(day)
            if self._cues.says("lunar", words):
                return almanac.lunar_date_of(day)
            if day and (day.name or day.date != now.date()):
                return almanac.date_of(day)
            if frame.time and not day:
                raise DeclinedError(Decline.ONLY_NOW)
        return Finding(self._wording.say("answer", frame.action, time=now), "")

    def _day_meant(self, frame: Frame, words: Words) -> Day | None:
        """Return the day to count to. A marked one is read whole: "my birthday in May" is none."""
        if marked := words_of(" ".join(frame.texts)):
            start = find(words, marked) or 0
            if self._script.applies_to(marked) and self._almanac.day_named(marked):
                # What narrows the day stands before it, and may be unmarked: 明年的"中秋".
                return self._almanac.day_among(words)
            return self._almanac.day_named(words[start:]) or self._almanac.day_named(marked)
        return self._almanac.day_among(words)

    def _elsewhere(self, target: Words) -> Words:
        """Return the target, unless it is here or a room of the home."""
        _, rest = self._resolver.split_places(target)
        return target if set(rest) - self._resolver.terms.group("here_or_house") else ()

    def _is_a_wait_for_the_sun(self, frame: Frame, words: Words) -> bool:
        return frame.action is Action.DAYS_UNTIL and self._cues.says("ends_at_the_sun", words)

    def _sun(self, words: Words, place: Words) -> Finding:
        cues = self._cues
        day = self._almanac.day_among(cues.without_the_sun(words))
        event = cues.suns_event(words) or "sunset"
        return self._almanac.sun(event, day, place, wait=cues.says("how_long", words))

    def _exact_question(self, words: Words) -> Frame | None:
        # Names such as 七夕 and 三亚 are lost in digits.
        is_unspaced = self._script.applies_to(words)
        text = as_written(words if is_unspaced else self._pack.numbers.as_digits(words))
        for action, pattern in _questions_of(self._pack, is_unspaced):
            if found := pattern.fullmatch(text):
                day, place = (_words_in(found.groupdict().get(it) or "") for it in _SLOTS)
                knows_the_day = not day or self._almanac.day_named(day)
                if knows_the_day and (not place or self._almanac.knows_the_place(place)):
                    return Frame(action, target=place, texts=(joined(day),) if day else ())
        return None


@lru_cache(maxsize=2 * KEPT_PACKS)
def _questions_of(pack: Pack, is_unspaced: bool) -> list[tuple[Action, re.Pattern[str]]]:
    table = pack.almanac["without_spaces"] if is_unspaced else pack.almanac

    def compiled(source: str) -> re.Pattern[str]:
        whole = table["wrapping"].replace("SENTENCE", source)
        return re.compile(expanded(whole, table.get("macros", {})))

    sentences = table["sentences"].items()
    return [(Action(action), compiled(it)) for action, sources in sentences for it in sources]


def _words_in(text: str) -> Words:
    return words_of(text) if has_unspaced(text) else tuple(text.split())
