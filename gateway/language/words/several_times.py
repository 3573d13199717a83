"""Tells apart the times of one phrase: "at eight and six every day"."""

from dataclasses import replace
from itertools import pairwise

from .moment import ABOUT_THE_HOUR, JOINT, Moment, moment_of

MOST_TIMES = 12
_HEADS = ("clock=", "sun=")


def moments_of(terms: list[str]) -> list[Moment]:
    """Return each time that the terms hold. Days that are said once count for all of them."""
    moments = [moment_of(group) for group in _groups(terms)]
    with_days = [it for it in moments if it.has_a_day]
    if len(with_days) == 1:
        moments = [on_the_days_of(with_days[0], it) if it.has_an_hour else it for it in moments]
    moments = [single for moment in moments for single in _day_by_day(moment)]
    return moments if len(moments) <= MOST_TIMES else [Moment(understood=False)]


def _groups(terms: list[str]) -> list[list[str]]:
    heads = [at for at, term in enumerate(terms) if term.startswith(_HEADS)]
    heads = heads or [at for at, term in enumerate(terms) if term == "lead=in"]
    if len(heads) < 2 or JOINT not in terms:
        return [terms]
    days_come_first = moment_of(terms[: heads[0]]).has_a_day
    cuts = []
    for head, following in pairwise(heads):
        joints = [at for at in range(head, following) if terms[at] == JOINT] or [following]
        cuts.append(joints[0] if days_come_first else joints[-1])
    return [terms[start:end] for start, end in pairwise([0, *cuts, len(terms)])]


def on_the_days_of(source: Moment, moment: Moment) -> Moment:
    terms = {name: value for name, value in source.terms.items() if name not in ABOUT_THE_HOUR}
    every = {lead: seconds for lead, seconds in source.spans.items() if lead == "every"}
    return replace(
        moment,
        terms=terms | moment.terms,
        spans=every | moment.spans,
        days=source.days,
        end=source.end,
        start=source.start,
    )


def _day_by_day(moment: Moment) -> list[Moment]:
    """Return "on Monday and Thursday" as two moments, unless it repeats."""
    if moment.repeats or len(moment.days) < 2:
        return [moment]
    return [replace(moment, days={day}) for day in sorted(moment.days)]
