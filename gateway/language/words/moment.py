"""What the words of a time say, before that is set against the clock."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from gateway.clock.when import LONGEST_S

JOINT = "joint=1"
"""The term that an "and" leaves."""
_STARTS = "starts=1"
ABOUT_THE_HOUR = frozenset(("clock", "half", "part", "sun"))
_WEEK = 7


@dataclass(slots=True)
class Moment:
    """What the words of a time say.

    `spans` has seconds by their lead: in, for, every, before, after, or "" for none.
    """

    terms: dict[str, str] = field(default_factory=dict)
    spans: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    days: set[int] = field(default_factory=set)
    until: bool = False
    understood: bool = True
    end: "Moment | None" = None
    """The last day of a repeat."""
    start: "Moment | None" = None
    """The day before which a repeat does not come."""

    @property
    def is_a_time(self) -> bool:
        hour, minute = self.clock or (0, 0)
        return self.understood and not self.is_empty and hour <= 24 and abs(minute) < 60

    @property
    def is_empty(self) -> bool:
        return not (self.terms or self.spans or self.days)

    @property
    def clock(self) -> tuple[int, int] | None:
        hour, _, minute = self.terms.get("clock", "").partition(":")
        return (int(hour), int(minute)) if hour else None

    @property
    def has_an_hour(self) -> bool:
        return "clock" in self.terms or "sun" in self.terms

    @property
    def has_a_day(self) -> bool:
        return bool(self.days or self.terms.keys() - ABOUT_THE_HOUR or self.repeats)

    @property
    def repeats(self) -> bool:
        """A range of days repeats, unless it is `dated`: within one week that is named."""
        is_weekly = "range" in self.terms and "dated" not in self.terms
        return "repeat" in self.terms or is_weekly or "every" in self.spans

    @property
    def seconds(self) -> float | None:
        """The length of the span, if the time is one span and nothing else."""
        if not self.understood or self.terms or self.days:
            return None
        if len(self.spans) != 1 or "every" in self.spans:
            return None
        seconds = sum(self.spans.values())
        return seconds if 1 <= seconds <= LONGEST_S else None


def moment_of(terms: list[str]) -> Moment:
    """Gather the terms that the pack's rewrites have left."""
    if _STARTS in terms:
        at = terms.index(_STARTS)
        start, rest = _gathered(terms[:at]), moment_of(terms[at + 1 :])
        is_a_day = start.is_a_time and not (start.has_an_hour or start.repeats)
        return replace(rest, start=start, understood=rest.understood and rest.repeats and is_a_day)
    if "lead=until" in terms:
        at = terms.index("lead=until")
        before, end = _gathered(terms[:at]), _gathered(terms[at + 1 :])
        if before.repeats and before.has_an_hour and end.is_a_time and not end.has_an_hour:
            before.end = end
            return before
    return _gathered(terms)


def _gathered(terms: list[str]) -> Moment:
    moment = Moment()
    lead = ""
    last_day = 0
    last_sizes: dict[str, int] = {}
    for term in terms:
        name, _, value = term.partition("=")
        if name == "lead":
            lead = value
            moment.until = moment.until or value == "until"
        elif name == "span":
            count, _, size = value.partition("x")
            # "Five minutes and ten minutes" are two lengths, and not their sum.
            moment.understood &= int(size) < last_sizes.get(lead, LONGEST_S)
            last_sizes[lead] = int(size)
            moment.spans[lead] += float(count) * int(size)
        elif name == "days" and value:
            lead = _add_days(moment, set(map(int, value)), lead, last_day)
            last_day = int(value[-1])
        elif term != JOINT and (not value or moment.terms.setdefault(name, value) != value):
            moment.understood = False
    # An exception that takes no day away would be dropped without a word.
    if lead in ("except", "range") or (lead == "excepted" and not moment.days):
        moment.understood = False
    return moment


def _add_days(moment: Moment, days: set[int], lead: str, last_day: int) -> str:
    """Add the days, take them away or end a range with them. Return the lead that holds next."""
    if lead in ("except", "excepted"):
        moment.days -= days
        return "excepted"
    if lead == "range":
        length = (min(days) - last_day) % _WEEK
        moment.days |= {(last_day + ahead) % _WEEK for ahead in range(length + 1)}
        moment.terms["range"] = "1"
        return ""
    moment.days |= days
    return lead
