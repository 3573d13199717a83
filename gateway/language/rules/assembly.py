"""Puts drafted branches together into the calls that store a rule, a routine or a schedule."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from gateway.clock.clock import Clock
from gateway.clock.triggers import WHAT_HAPPENED, Condition, Trigger
from gateway.clock.when import When
from gateway.home import Call, Kind
from gateway.language.context import Decline
from gateway.language.planning.job_times import as_argument
from gateway.language.planning.planner import Planner
from gateway.language.reply.wording import sentence_case
from gateway.language.words.times import all_settled

from .clauses import without_its_date
from .drafting import Draft, conditions_in, triggers_in
from .parts import Head, Lead, Limit, Part, Split, Step, Time, UnkeptError, Wait
from .statement import either
from .steps import devices_in, lasting

_YIELDING = (Kind.LIGHT, Kind.SWITCH, Kind.FAN)
_LIGHTING = ("turn_on", "set_brightness", "set_color", "set_white", "set_speed")


def written(checks: Sequence[BaseModel]) -> list[dict[str, Any]]:
    return [it.model_dump(mode="json", exclude_defaults=True) for it in checks]


@dataclass(slots=True)
class Outline:
    """One branch as the pieces of a plan."""

    triggers: list[Trigger] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    times: list[When] = field(default_factory=list)
    steps: list[Call] = field(default_factory=list)
    is_by_motion: bool = False
    once: bool = False


class Assembler:
    """Builds the calls of one sentence."""

    def __init__(self, planner: Planner, split: Split, clock: Clock) -> None:
        self._planner = planner
        self._split = split
        self._clock = clock

    def calls(self, drafts: Sequence[Draft]) -> list[Call]:
        outlines: list[Outline] = []
        for draft in drafts:
            outline = self.outline(draft)
            if not (outlines and self._add_as_an_ending(outlines[-1], outline)):
                outlines.append(outline)
        return [call for outline in outlines for call in self._storing(outline)]

    def outline(self, draft: Draft) -> Outline:
        """Raises `UnkeptError` or `UnclearError`."""
        outline, branch = Outline(), draft.branch
        parts = [part for part in branch.parts if part not in branch.triggers]
        for part in branch.triggers:
            parts = self._add_trigger(outline, part, draft) + parts
        if not (branch.triggers or self._split.phrase):
            parts = self._without_the_time(outline, parts)
        is_stored = bool(outline.triggers or outline.times)
        for head in [it for it in parts if isinstance(it, Head) and it.lead is not Lead.UNTIL]:
            if _is_for_the_whole(head, parts):
                _add_conditions(outline, head, draft)
                parts.remove(head)
        outline.steps = self._sequence(parts, draft, outline)
        self._end_with_its_start(outline, draft)
        if outline.conditions and not is_stored:
            given = written(outline.conditions)
            outline.steps = [Call.holding("only_if", outline.steps, conditions=given)]
        return outline

    def _add_trigger(self, outline: Outline, part: Head | Time, draft: Draft) -> list[Part]:
        """Return the wait that "five minutes after the door opens" comes to, if any."""
        if isinstance(part, Time):
            outline.triggers += [Trigger(when=without_its_date(it)) for it in self._times_of(part)]
            return []
        said = draft.said[part]
        triggers, conditions = triggers_in(part, said)
        outline.triggers += triggers
        outline.conditions += conditions
        outline.is_by_motion |= any(it.senses_motion and not it.is_a_rest for it, _ in said)
        outline.once |= part.lead is Lead.NEXT_TIME
        is_delayed = part.delay_s and not all(it.for_s for it in triggers)
        return [Wait(part.line, part.delay_s)] if is_delayed else []

    def _times_of(self, time: Time) -> list[When]:
        return all_settled(self._planner.times.read_all(time.words), time.words, self._clock)

    def _without_the_time(self, outline: Outline, parts: list[Part]) -> list[Part]:
        """Take out what puts off all the steps: the only time, or a span before the first step."""
        times = [it for it in parts if isinstance(it, Time)]
        first = next(it for it in parts if isinstance(it, Step | Wait))
        if len(times) == 1 and not _follows_a_later_step(times[0], parts):
            outline.times = self._times_of(times[0])
            return [it for it in parts if it is not times[0]]
        if times and any(isinstance(it, Head) for it in parts):
            raise UnkeptError(times[-1].line, Decline.UNKEPT_STEP)
        if isinstance(first, Wait):
            outline.times = [When(in_s=first.seconds)]
            return [it for it in parts if it is not first]
        return parts

    def _sequence(self, parts: list[Part], draft: Draft, outline: Outline) -> list[Call]:
        """The calls of the parts. A wait, a time and a condition hold those that follow them."""
        calls: list[Call] = []
        last = 0
        for at, part in enumerate(parts):
            if isinstance(part, Step):
                last = len(calls)
                calls += [self._for_later(it, outline) for it in draft.calls[part]]
            elif _trails_a_step(part, parts[at + 1 :]) and calls:
                calls[last:] = self._holding(part, calls[last:], draft, outline)
            elif rest := self._sequence(parts[at + 1 :], draft, outline):
                if isinstance(part, Wait) and (
                    ended := self._ended(calls, rest, outline, seconds=part.seconds)
                ):
                    return ended
                return calls + self._holding(part, rest, draft, outline)
            else:
                raise UnkeptError(part.line, Decline.UNKEPT_STEP)
        return calls

    def _holding(self, part: Part, calls: list[Call], draft: Draft, outline: Outline) -> list[Call]:
        if isinstance(part, Wait):
            return [Call.holding("wait", calls, seconds=part.seconds)]
        if isinstance(part, Time):
            times = self._times_of(part)
            later = [Call.holding("schedule", calls, when=as_argument(it)) for it in times]
            return [self._for_later(it, outline) for it in later]
        if isinstance(part, Head) and part.lead is not Lead.UNTIL:
            given = written(conditions_in(part, draft.said[part]))
            return [Call.holding("only_if", calls, conditions=given)]
        if not any(it.device or it.tool in ("temporarily", "set_house_mode") for it in calls):
            raise UnkeptError(part.line, Decline.UNKEPT_STEP)
        if isinstance(part, Limit):
            return [self._yielding(lasting(calls, seconds=part.seconds), outline)]
        if not isinstance(part, Head):
            raise UnkeptError(part.line, Decline.UNKEPT_STEP)
        triggers, conditions = triggers_in(part, draft.said[part])
        if conditions or (part.delay_s and not all(it.for_s for it in triggers)):
            raise UnkeptError(part.line)
        return [self._yielding(lasting(calls, ends_when=written(triggers)), outline)]

    def _for_later(self, call: Call, outline: Outline) -> Call:
        """A step as it must be if it is to run on another day."""
        if call.tool == "temporarily":
            return self._yielding(call, outline)
        is_stored = outline.triggers or outline.times or self._split.phrase
        if call.tool != "schedule" or not is_stored:
            return call
        when = When.model_validate(call.arguments["when"])
        if when.in_s:
            return Call.holding("wait", call.steps, seconds=when.in_s)
        if when.repeats:
            raise UnkeptError(self._split.steps[-1].line, Decline.UNKEPT_STEP)
        return Call.holding("schedule", call.steps, when=as_argument(without_its_date(when)))

    def _yielding(self, call: Call, outline: Outline) -> Call:
        """A light that motion turns on gives way to a person."""
        devices = devices_in(call.steps, self._planner)
        lights_up = all(step.tool in _LIGHTING for step in call.steps)
        if outline.is_by_motion and lights_up and all(it.kind in _YIELDING for it in devices):
            return replace(call, arguments={**call.arguments, "yields": True})
        return call

    def _ended(
        self, steps: list[Call], back: list[Call], outline: Outline, **end: object
    ) -> list[Call] | None:
        """The steps, of which `back` ends some. None unless that is all that `back` does."""
        if "seconds" in end and not outline.is_by_motion:
            return None
        ended = {step.device for step in back}
        started = [step for step in steps if step.device in ended]
        if None in ended or {step.device for step in started} != ended:
            return None
        call = lasting(started, back=[asdict(step) for step in back], **end)
        return [self._yielding(call, outline), *(step for step in steps if step not in started)]

    def _add_as_an_ending(self, first: Outline, second: Outline) -> bool:
        """Make "and turn it off when it closes" a part of the rule before. Say whether it is."""
        if second.conditions or not (first.triggers and second.triggers):
            return False
        ended = self._ended(first.steps, second.steps, first, ends_when=written(second.triggers))
        # Two buttons are two rules: each must work whether or not the other was pressed before.
        if ended is None or any(it.key == "event" for it in second.triggers):
            return False
        first.steps = ended
        return True

    def _end_with_its_start(self, outline: Outline, draft: Draft) -> None:
        """What is to be so "while" something holds ends when that does."""
        head = next(iter(draft.branch.triggers), None)
        if not (isinstance(head, Head) and head.lead is Lead.WHILE):
            return
        commands = [(step.device, step.tool) for step in outline.steps]
        is_undone_at_once = len(set(commands)) < len(commands)
        if is_undone_at_once or not all(it or tool == "set_house_mode" for it, tool in commands):
            raise UnkeptError(head.line)
        ends = [_ceasing(it) for it in outline.triggers]
        outline.steps = [self._yielding(lasting(outline.steps, ends_when=written(ends)), outline)]

    def _storing(self, outline: Outline) -> list[Call]:
        split = self._split
        given: dict[str, Any] = {"name": split.name} if split.name else {}
        if outline.conditions:
            given["conditions"] = written(outline.conditions)
        if outline.triggers:
            first, *more = written(list(dict.fromkeys(outline.triggers)))
            given |= {"or_when": more} if more else {}
            given |= {"once": True} if outline.once else {}
            return [Call.holding("add_rule", outline.steps, trigger=first, **given)]
        steps = [self._with_a_text(step, outline) for step in outline.steps]
        if split.phrase:
            return [Call.holding("teach_routine", steps, phrase=split.phrase)]
        later = [
            Call.holding("schedule", steps, when=as_argument(it), **given) for it in outline.times
        ]
        return later or steps

    def _with_a_text(self, step: Call, outline: Outline) -> Call:
        """With no trigger to tell of, a bare "tell me" tells of the condition."""
        if step.steps:
            own = [Condition.model_validate(it) for it in step.arguments.get("conditions", ())]
            inner = replace(outline, conditions=own or outline.conditions)
            held = [asdict(self._with_a_text(it, inner)) for it in step.steps]
            return replace(step, arguments={**step.arguments, "steps": held})
        if step.arguments.get("text") != WHAT_HAPPENED:
            return step
        if not outline.conditions:
            raise UnkeptError(self._split.steps[-1].line, Decline.UNKEPT_STEP)
        what = self._planner.describer.checks.conditions(outline.conditions)
        text = sentence_case(self._planner.wording.say("trigger", "occurred", what=what))
        return replace(step, arguments={"text": text})


def _add_conditions(outline: Outline, head: Head, draft: Draft) -> None:
    """After an "or", a head is an alternative to the condition before it."""
    conditions = conditions_in(head, draft.said[head])
    if any(_can_never_hold(it, outline.triggers) for it in conditions):
        raise UnkeptError(head.line, Decline.UNKEPT_STEP)
    if head.after_or:
        if len(conditions) != 1 or not outline.conditions or head.lead is Lead.UNLESS:
            raise UnkeptError(head.line)
        conditions = [either(list(dict.fromkeys([outline.conditions.pop(), *conditions])))]
    outline.conditions += conditions


def _can_never_hold(condition: Condition, triggers: Sequence[Trigger]) -> bool:
    """Whether it wants the one device that starts the rule in another state."""
    if len(triggers) != 1 or len(condition.devices) != 1 or not condition.to:
        return False
    (trigger,) = triggers
    is_the_same = (trigger.devices, trigger.key) == (condition.devices, condition.key)
    is_plain = bool(trigger.to) and not (trigger.negated or condition.negated)
    return is_the_same and is_plain and set(trigger.to).isdisjoint(condition.to)


def _ceasing(trigger: Trigger) -> Trigger:
    if trigger.when:
        return Trigger(when=When(sun="sunrise" if trigger.when.sun == "sunset" else "sunset"))
    match = None if trigger.mode else "any" if trigger.match == "all" else "all"
    update = {"negated": not trigger.negated, "match": match, "for_s": None, "margin": 0}
    return trigger.model_copy(update=update)


def _follows_a_later_step(time: Time, parts: list[Part]) -> bool:
    """Whether steps before it are for now, as in "turn it on, and at ten turn it off"."""
    return (
        time.is_joined
        and any(isinstance(it, Step) for it in parts[: parts.index(time)])
        and any(isinstance(it, Step) for it in parts[parts.index(time) :])
    )


def _trails_a_step(part: Part, following: list[Part]) -> bool:
    """Whether it says more of the step before it, and not of those after it."""
    if isinstance(part, Wait):
        return False
    ends_it = isinstance(part, Limit) or (isinstance(part, Head) and part.lead is Lead.UNTIL)
    return ends_it or not (part.is_joined and any(isinstance(it, Step) for it in following))


def _is_for_the_whole(head: Head, parts: list[Part]) -> bool:
    """Whether a condition decides if the plan runs at all, and not only some of its steps."""
    at = parts.index(head)
    before = [it for it in parts[:at] if isinstance(it, Step | Wait)]
    if not before:
        return True
    if any(isinstance(it, Step) for it in parts[at:]):
        return False
    if any(isinstance(it, Wait) for it in before):
        return head.is_ambient and isinstance(before[0], Step)
    return len(before) == 1 or head.is_joined or head.is_ambient or head.lead is not Lead.IF
