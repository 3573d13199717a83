"""Tools that work something out, and change nothing."""

from typing import Annotated

from pydantic import Field

from gateway import limits
from gateway.clock.when import Sun
from gateway.home import Finding
from gateway.language.almanac.almanac import Almanac
from gateway.language.almanac.chance import USUAL_HIGHEST, USUAL_SIDES, Chance
from gateway.language.context import NoAnswerError
from gateway.language.reply.wording import Wording
from gateway.language.sums.calculator import calculator_of
from gateway.language.sums.problems import SumError
from gateway.language.text import words_of

from .tool import Item, QuestionTool, Runner

Count = Annotated[int, Field(ge=1, le=limits.DICE)]
Bound = Annotated[int, Field(ge=-(10**12), le=10**12)]


def _almanac(runner: Runner) -> Almanac:
    return Almanac(runner.pack, Wording(runner.home, runner.pack), runner.agenda.clock)


def _chance(runner: Runner) -> Chance:
    return Chance(runner.pack, Wording(runner.home, runner.pack))


class Calculate(QuestionTool):
    """Work out a sum or a conversion, in signs or words: "15% of 80", "2 cups in ml"."""

    text: Annotated[str, Field(min_length=1, max_length=limits.SENTENCE_CHARACTERS)]

    def answer(self, runner: Runner) -> Finding:
        calculator = calculator_of(runner.pack)
        try:
            solution = calculator.solve(self.text, runner.home.measures)
        except SumError as error:
            raise NoAnswerError(calculator.explain(error)) from None
        return Finding(solution.speech, solution.digits)


class DaysUntil(QuestionTool):
    """Count the days until a date, a weekday or a holiday: "2031-06-12", "Friday", "Easter"."""

    day: Item

    def answer(self, runner: Runner) -> Finding:
        almanac = _almanac(runner)
        return almanac.days_until(almanac.day_written(self.day))


class TimeIn(QuestionTool):
    """Tell the time in a city or a country."""

    place: Item

    def answer(self, runner: Runner) -> Finding:
        return _almanac(runner).time_in(words_of(self.place))


class SunTime(QuestionTool):
    """Tell when the sun next rises or sets, or when it does so on a day or in a city."""

    event: Sun
    day: Item | None = None
    place: Item | None = None

    def answer(self, runner: Runner) -> Finding:
        almanac = _almanac(runner)
        day = almanac.day_written(self.day) if self.day else None
        return almanac.sun(self.event, day, words_of(self.place or ""))


class FlipCoin(QuestionTool):
    """Flip a coin, or several."""

    count: Count = 1

    def answer(self, runner: Runner) -> Finding:
        return _chance(runner).coins(self.count)


class RollDice(QuestionTool):
    """Roll a die, or several."""

    count: Count = 1
    sides: Annotated[int, Field(ge=2, le=limits.SIDES)] = USUAL_SIDES

    def answer(self, runner: Runner) -> Finding:
        return _chance(runner).dice(self.count, self.sides)


class PickNumber(QuestionTool):
    """Pick a whole number at random. Both ends count."""

    lowest: Bound = 1
    highest: Bound = USUAL_HIGHEST

    def answer(self, runner: Runner) -> Finding:
        return _chance(runner).number(self.lowest, self.highest)


TOOLS = (Calculate, DaysUntil, TimeIn, SunTime, FlipCoin, RollDice, PickNumber)
