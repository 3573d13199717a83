"""Stores a plan again with more in it, or with another step, trigger or value."""

from dataclasses import replace
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Routine, Rule
from gateway.home import Call, Device
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.resolve.resolver import ANY_KIND
from gateway.language.text import words_of

from .assembly import Assembler, Outline
from .branches import Branch
from .drafting import Draft, Drafter, conditions_in, triggers_in
from .editing import Addition, storing, with_more
from .numbers import RuleNumbers
from .parts import Lead, Split, UnkeptError
from .steps import devices_in
from .unspaced.corrections import Correction


class Revising:
    """Plans the one call that replaces a stored plan. Raises `DeclinedError` if it cannot."""

    def __init__(self, planner: Planner, agenda: Agenda) -> None:
        self._planner = planner
        self._clock = agenda.clock
        self._numbers = RuleNumbers(planner, agenda.clock)

    async def added_to(self, addition: Addition, split: Split, drafter: Drafter) -> Plan:
        draft = await _draft_of(split, drafter)
        outline = Outline()
        if split.steps:
            outline.steps = self._steps_of(split, draft)
        elif addition.is_a_trigger and len(split.heads) == len(split.parts) == 1:
            outline = _as_the_trigger(split, draft)
        elif split.heads and len(split.heads) == len(split.parts) and not addition.is_a_trigger:
            outline.conditions = [it for pair in draft.said.items() for it in conditions_in(*pair)]
        else:
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        drafter.plan.calls = [with_more(addition.plan, outline)]
        if addition.is_a_guess or split.is_doubtful:
            drafter.plan.doubt(Doubt.SCOPE)
        return drafter.plan

    def with_another_value(self, correction: Correction) -> Plan | None:
        """Plan "no, sixteen degrees". None if the words are no value."""
        old, new = words_of(correction.denied), words_of(correction.meant)
        if not self._numbers.is_one(new):
            return None
        if not (call := self._numbers.changed(storing(correction.plan), old, new)):
            raise DeclinedError(Decline.UNCHANGED)
        return Plan([call])

    def with_another_device(self, correction: Correction, context: Context) -> Plan:
        """Plan "no, the side door": it takes the place of the plan's only device of that kind."""
        plan, resolver = correction.plan, self._planner.resolver
        watched = [it.devices for it in plan.triggers] if isinstance(plan, Rule) else []
        known = resolver.home.devices
        devices = [known[it] for ids in watched for it in ids if it in known]
        devices += devices_in(plan.steps, self._planner)

        def called(name: str) -> list[Device]:
            exact = replace(context, exact=True, recent=())
            return resolver.resolve(words_of(name), replace(ANY_KIND, asks=True), exact).devices

        new = called(correction.meant)
        among = [it for it in devices if correction.denied in it.name] or called(correction.denied)
        old = {it.id for it in devices if it in among and it.kind is new[0].kind}
        if len(new) != 1 or len(old) != 1:
            raise DeclinedError(Decline.UNCHANGED)
        call = storing(plan)
        arguments = _with_the_device(call.arguments, old.pop(), new[0].id)
        return Plan([replace(call, arguments=arguments)])

    async def with_another_part(
        self, plan: Rule | Job | Routine, split: Split, drafter: Drafter
    ) -> Plan:
        """Plan "no, turn on the lamp" and "no, when it closes"."""
        draft = await _draft_of(split, drafter)
        if split.steps:
            revised = plan.model_copy(update={"steps": tuple(self._steps_of(split, draft))})
            if len(plan.steps) > 1 or plan.steps[0].steps:
                # Only one of its steps may have been wrong.
                drafter.plan.doubt(Doubt.SCOPE)
        elif isinstance(plan, Rule) and [it.lead for it in split.heads] == [Lead.WHEN]:
            first, *more = _as_the_trigger(split, draft).triggers
            revised = plan.model_copy(update={"trigger": first, "or_when": tuple(more)})
        else:
            raise DeclinedError(Decline.UNCHANGED)
        drafter.plan.calls = [storing(revised)]
        return drafter.plan

    def _steps_of(self, split: Split, draft: Draft) -> list[Call]:
        # As in a routine, a condition beside a new step is that step's own.
        alone = replace(split, phrase=split.steps[0].line.said)
        return Assembler(self._planner, alone, self._clock).outline(draft).steps


async def _draft_of(split: Split, drafter: Drafter) -> Draft:
    if split.unread:
        raise UnkeptError(split.unread)
    return await drafter.draft(Branch(split.parts))


def _as_the_trigger(split: Split, draft: Draft) -> Outline:
    (head,) = split.heads
    triggers, conditions = triggers_in(head, draft.said[head])
    if conditions or head.delay_s or len(split.parts) > 1:
        raise UnkeptError(head.line)
    return Outline(triggers)


def _with_the_device(value: Any, old: str, new: str) -> Any:
    """Arguments with another id wherever they have that one."""
    if isinstance(value, dict):
        return {key: _with_the_device(it, old, new) for key, it in value.items()}
    if isinstance(value, list | tuple):
        return [_with_the_device(it, old, new) for it in value]
    return new if value == old else value
