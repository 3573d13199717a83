"""Clauses that are not for now: which time each one has, and the calls that this comes to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from gateway.clock.clock import Clock
from gateway.clock.when import LONGEST_S
from gateway.home import Call
from gateway.language.context import Gap, UnclearError
from gateway.language.frames import Frame
from gateway.language.plan import Plan
from gateway.language.text import Words
from gateway.language.words.times import TimeReader, settled

Clause = tuple[int, Frame, list[Call]]
"""Its place in the sentence, and its calls."""


def arrange(plan: Plan, clauses: Sequence[Clause], times: TimeReader, clock: Clock) -> list[Call]:
    """A time holds for the clauses after it too. Whether it reaches back is a guess."""
    timed: list[tuple[int, Words, list[Call]]] = []
    for at, (place, frame, calls) in enumerate(clauses):
        source = (place, frame.time) if frame.time or not timed else timed[-1][:2]
        later = [it for it in clauses[at + 1 :] if it[1].time]
        if (
            not source[1]
            and later
            and not {c.device for c in calls} & {c.device for c in later[0][2]}
        ):
            source, plan.guessed = (later[0][0], later[0][1].time), True
        timed.append((*source, calls))
    arranged = []
    for (place, words), same in groupby(timed, key=lambda it: it[:2]):
        calls = [call for *_, its in same for call in its]
        try:
            arranged += _put_off(calls, words, times, clock) if words else calls
        except UnclearError as unclear:
            unclear.clause = place
            raise
    return arranged


def _put_off(calls: list[Call], words: Words, times: TimeReader, clock: Clock) -> list[Call]:
    moment = times.read(words)
    if moment.understood and moment.terms.pop("now", "") and not moment.is_a_time:
        return calls
    if moment.until:
        due = settled(moment, words, clock)
        left_s = (due.next_after(clock.now(), clock.place) or 0) - clock.now()
        if due.repeats or moment.spans.keys() & {"for"} or left_s < 1 or not clock.trusted:
            raise UnclearError(Gap.DURATION)
        return [Call.holding("temporarily", calls, seconds=round(left_s))]
    if (seconds := moment.spans.get("for")) is not None and moment.understood:
        if not 1 <= seconds <= LONGEST_S:
            raise UnclearError(Gap.DURATION)
        calls = [Call.holding("temporarily", calls, seconds=seconds)]
        moment = replace(moment, spans={k: v for k, v in moment.spans.items() if k != "for"})
        if not moment.is_a_time:
            return calls
    when = settled(moment, words, clock).model_dump(mode="json", exclude_defaults=True)
    return [Call.holding("schedule", calls, when=when)]
