"""Puts off the clauses that are not for now: finds each one's time, and wraps its calls."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gateway.clock.clock import Clock
from gateway.clock.when import LONGEST_S, When
from gateway.home import Call
from gateway.language.context import Gap, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Doubt, Plan
from gateway.language.text import Words
from gateway.language.words.moment import Moment
from gateway.language.words.times import TimeReader, all_settled, first_after, settled

from .job_times import as_argument
from .paired_times import are_a_pair, settled_pair

Clause = tuple[int, Frame, list[Call]]
"""A clause's place in the sentence, its frame and its calls."""

_STARTING = {Action.TURN_ON, Action.OPEN, Action.UNLOCK}
_ENDING = {Action.TURN_OFF, Action.CLOSE, Action.STOP, Action.LOCK}


class _Time(NamedTuple):
    """The words of a time, and the place of the clause that has them. No words means now."""

    place: int
    words: Words


def arrange(plan: Plan, clauses: Sequence[Clause], times: TimeReader, clock: Clock) -> list[Call]:
    """Return the clauses' calls, with those that have a time put off until then."""
    if there_and_back := _with_its_own_way_back(clauses, times):
        return [there_and_back]
    timed = [
        (time, [call for _, its_calls in group for call in its_calls])
        for time, group in groupby(_with_times(plan, clauses), key=lambda pair: pair[0])
    ]
    if paired := _as_a_pair(timed, times, clock):
        return paired
    arranged: list[Call] = []
    for time, calls in timed:
        try:
            if following := _after_the_last(arranged, calls, time.words, times, clock):
                arranged.append(following)
                continue
            arranged += _put_off(calls, time.words, times, clock) if time.words else calls
        except UnclearError as unclear:
            unclear.clause = time.place
            raise
    return arranged


def _with_its_own_way_back(clauses: Sequence[Clause], times: TimeReader) -> Call | None:
    """Return one call for 开五分钟就关, whose second clause says how the first one ends."""
    if len(clauses) != 2:
        return None
    (_, first, there), (_, second, back) = clauses
    actions = {first.action, second.action}
    if second.time or not (actions & _STARTING and actions & _ENDING):
        return None
    moment = times.read(first.time)
    seconds = moment.spans.get("for", 0)
    is_a_length = moment.understood and len(moment.spans) == 1 and not moment.terms
    are_alike = {it.device for it in there} == {it.device for it in back}
    if not (times.is_unspaced(first.time) and is_a_length and there and are_alike):
        return None
    if not 1 <= seconds <= LONGEST_S:
        return None
    steps = Call.holding("temporarily", back).arguments["steps"]
    return Call.holding("temporarily", there, seconds=seconds, back=steps)


def _as_a_pair(
    timed: list[tuple[_Time, list[Call]]], times: TimeReader, clock: Clock
) -> list[Call] | None:
    """Return two schedules for the same devices on the same days, if only one names those."""
    if len(timed) != 2:
        return None
    (start, starting), (end, ending) = timed
    moments = times.read(start.words), times.read(end.words)
    are_alike = {it.device for it in starting} == {it.device for it in ending} != {None}
    is_carried_on = times.is_unspaced(end.words) and moments[0].repeats
    if not ((are_alike or is_carried_on) and are_a_pair(*moments)):
        return None
    try:
        first, second = settled_pair(*moments, start.words, clock)
    except UnclearError as unclear:
        unclear.clause = start.place
        raise
    return [
        Call.holding("schedule", starting, when=as_argument(first)),
        Call.holding("schedule", ending, when=as_argument(second)),
    ]


def _after_the_last(
    before: list[Call], calls: list[Call], words: Words, times: TimeReader, clock: Clock
) -> Call | None:
    """Return the schedule of a clause that leaves its day to the one before: 明早七点开, 九点关."""
    if not (before and before[-1].tool == "schedule" and times.is_unspaced(words)):
        return None
    last = When.model_validate(before[-1].arguments["when"])
    moment = times.read(words)
    due = last.next_after(clock.now(), clock.place)
    if last.span_s or not due or not moment.is_a_time or moment.has_a_day or moment.until:
        return None
    are_alike = {it.device for it in calls} == {it.device for it in before[-1].steps}
    is_counted_on = are_alike and moment.spans.keys() == {"in"} and not moment.terms
    if not (is_counted_on or (moment.clock and not moment.spans)):
        return None
    if last.repeats:
        raise UnclearError(Gap.TIME)
    start = clock.local(due).replace(tzinfo=None)
    when = first_after(start, moment, words)
    return Call.holding("schedule", calls, when=as_argument(when))


def _with_times(plan: Plan, clauses: Sequence[Clause]) -> list[tuple[_Time, list[Call]]]:
    """Return each clause's time and calls.

    A time holds for the clauses after it too. That it reaches back makes the plan a guess.
    """
    timed = []
    time = None
    for at, (place, frame, calls) in enumerate(clauses):
        if frame.time or time is None:
            time = _Time(place, frame.time)
        if not time.words and (later := _time_that_reaches_back(calls, clauses[at + 1 :])):
            time = later
            plan.doubt(Doubt.TIME)
        timed.append((time, calls))
    return timed


def _time_that_reaches_back(calls: list[Call], later: Sequence[Clause]) -> _Time | None:
    """Return the next time that is said, unless its clause is about one of the same devices."""
    devices = {call.device for call in calls}
    for place, frame, its_calls in later:
        if frame.time:
            shares_a_device = any(call.device in devices for call in its_calls)
            return None if shares_a_device else _Time(place, frame.time)
    return None


def _put_off(calls: list[Call], words: Words, times: TimeReader, clock: Clock) -> list[Call]:
    moment = times.read(words)
    several = times.read_all(words)
    if len(several) > 1 and not any(it.until or "for" in it.spans for it in several):
        whens = all_settled(several, words, clock)
        return [Call.holding("schedule", calls, when=as_argument(it)) for it in whens]
    if moment.understood and moment.terms.pop("now", "") and not moment.is_a_time:
        return calls
    if moment.until:
        return _for_a_while(calls, _seconds_until(moment, words, clock))
    if (seconds := moment.spans.get("for")) is not None and moment.understood:
        if not 1 <= seconds <= LONGEST_S:
            raise UnclearError(Gap.DURATION)
        calls = _for_a_while(calls, seconds)
        moment = replace(moment, spans={k: v for k, v in moment.spans.items() if k != "for"})
        if not moment.is_a_time:
            return calls
    return [Call.holding("schedule", calls, when=as_argument(settled(moment, words, clock)))]


def _for_a_while(calls: list[Call], seconds: float) -> list[Call]:
    """Return calls that are taken back after some seconds. A muting holds its own end."""
    others = [call for call in calls if call.tool != "mute_microphones"]
    timed = [Call.holding("temporarily", others, seconds=seconds)] if others else []
    if len(others) < len(calls):
        timed.append(Call("mute_microphones", None, {"seconds": seconds}))
    return timed


def _seconds_until(moment: Moment, words: Words, clock: Clock) -> int:
    due = settled(moment, words, clock)
    left_s = (due.next_after(clock.now(), clock.place) or 0) - clock.now()
    if due.repeats or "for" in moment.spans or left_s < 1 or not clock.trusted:
        raise UnclearError(Gap.DURATION)
    return round(left_s)
