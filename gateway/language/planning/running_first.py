"""Starts the device of 风扇吹半个小时就关, whose only labelled verb is the one that ends it."""

from dataclasses import asdict, replace
from itertools import pairwise

from gateway.clock.when import LONGEST_S
from gateway.home import Call, Home
from gateway.language.frames import Action, Frame, Role
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .deferral import Clause


def with_its_start(clause: Clause, home: Home, times: TimeReader, pack: Pack) -> Clause:
    """Return the clause as a run of that length, if its devices are off."""
    place, frame, calls = clause
    if not (frame.time and frame.action is Action.TURN_OFF and _runs_first(frame, pack)):
        return clause
    moment = times.read(frame.time)
    seconds = moment.spans.get("in", 0)
    states = {home.devices[it.device].state.get("state") for it in calls if it.device}
    if states != {"off"} or moment.terms or not 1 <= seconds <= LONGEST_S:
        return clause
    starting = [Call("turn_on", it.device) for it in calls]
    run = Call.holding("temporarily", starting, seconds=seconds, back=[*map(asdict, calls)])
    return place, replace(frame, time=()), [run]


def _runs_first(frame: Frame, pack: Pack) -> bool:
    """Whether a verb of running stands before the time, with no word for "some more"."""
    groups = pack.job_words
    return groups["some_more"].isdisjoint(frame.unlabelled) and any(
        word in groups["running"] and role is Role.NONE and following is Role.TIME
        for (word, role), (_, following) in pairwise(frame.labelled)
    )
