"""Tools for routines and rules, and undo."""

from collections.abc import Sequence

from pydantic import Field

from gateway import limits
from gateway.clock.entries import Routine, Rule, Trigger
from gateway.clock.triggers import Conditions, Triggers, singly
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Home, Kind, Outcome, Reason, Result
from gateway.home.restoring import as_it_is
from gateway.language.dialogue import Conversation
from gateway.language.plan import Plan
from gateway.language.words.near import stored_key

from .checks import refuse_what_cannot_hold
from .jobs import origin_of, way_back_to
from .steps import spelled_out
from .tool import AgendaTool, Caller, ConversationTool, Item, Runner, Steps, Tool

SAVED_WITH_A_ROOM = (Kind.LIGHT, Kind.FAN, Kind.COVER)


def _teaching(routine: Routine) -> Call:
    return Call.holding("teach_routine", routine.steps, phrase=routine.phrase)


async def _teach(
    call: Call, phrase: str, steps: Sequence[Call], runner: Runner, caller: Caller
) -> list[Result]:
    records, routines = runner.stores.records, runner.agenda.routines
    key = stored_key(phrase, routines)
    is_new = key not in routines
    if not key or (is_new and caller.is_a_command and await caller.is_a_command(phrase)):
        raise RejectedError(Reason.TAKEN)
    # Other routines are copied in, so that no chain of them can come full circle.
    own_steps = tuple(spelled_out(steps, routines, own_key=key))
    routine = Routine(
        id=key, phrase=phrase, steps=own_steps, author=caller.author, entrance=caller.entrance
    )
    if refusals := runner.refusals(routine.steps):
        return refusals
    async with records.turn:
        earlier = routines.get(key)
        if not earlier and len(routines) >= limits.ROUTINES:
            raise RejectedError(Reason.TOO_MANY)
        await records.change([routine])
    reversal = _teaching(earlier) if earlier else Call("forget_routine", None, {"phrase": phrase})
    return [Result(call, Outcome.CONFIRMED, subject=routine, reversal=(reversal,))]


def _routine_called(phrase: str, runner: Runner) -> list[Routine]:
    routine = runner.agenda.routines.get(stored_key(phrase, runner.agenda.routines))
    return [routine] if routine else []


class TeachRoutine(AgendaTool):
    """Have a phrase stand for some calls. The guard asks about a risky one each time."""

    can_be_a_step = False
    phrase: Item
    steps: Steps

    def alters(self, runner: Runner) -> Sequence[Routine]:
        return _routine_called(self.phrase, runner)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        return await _teach(call, self.phrase, self.steps, runner, caller)


class SaveRoom(AgendaTool):
    """Keep how a room's lights, fans and blinds are now, as a routine."""

    can_be_a_step = False
    area: Item
    phrase: Item

    def alters(self, runner: Runner) -> Sequence[Routine]:
        return _routine_called(self.phrase, runner)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if not runner.home.connected:
            return [Result(call, Outcome.UNAVAILABLE, Reason.NO_BROKER)]
        steps = [
            step
            for device in runner.home.devices.values()
            if (device.area or "").casefold() == self.area.casefold()
            and device.kind in SAVED_WITH_A_ROOM
            and device.is_prominent
            and device.reachable
            and not (device.is_spared or device.is_stale or runner.risky([Call("open", device.id)]))
            for step in as_it_is(device)
        ]
        if not steps:
            raise RejectedError(Reason.LEVEL_UNKNOWN)
        return await _teach(call, self.phrase, steps, runner, caller)


class RunRoutine(Tool):
    """Make a routine's calls."""

    phrase: Item


class ForgetRoutine(AgendaTool):
    """Forget a routine."""

    can_be_a_step = False
    phrase: Item

    def alters(self, runner: Runner) -> Sequence[Routine]:
        return _routine_called(self.phrase, runner)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        async with runner.stores.records.turn:
            routines = runner.agenda.routines
            if not (routine := routines.get(stored_key(self.phrase, routines))):
                raise RejectedError(Reason.NOT_FOUND)
            await runner.stores.records.change(remove=[routine])
        reversal = way_back_to(routine, runner.agenda, deleted=True)
        return [Result(call, Outcome.CONFIRMED, subject=routine, reversal=reversal)]


class AddRule(AgendaTool):
    """Make calls whenever a trigger fires and the conditions hold. An id replaces that rule."""

    can_be_a_step = False
    trigger: Trigger
    steps: Steps
    id: str | None = None
    or_when: Triggers = Field((), description="More triggers.")
    conditions: Conditions = ()
    name: Item | None = None
    once: bool = Field(False, description="Delete it as it runs.")

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    def alters(self, runner: Runner) -> Sequence[Rule]:
        same = ((self.trigger, *self.or_when), self.conditions, self.steps)
        return [
            it
            for it in runner.agenda.rules.values()
            if it.id == self.id or (it.triggers, it.conditions, it.steps) == same
        ]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, rules = runner.stores.records, runner.agenda.rules
        refuse_what_cannot_hold([self.trigger, *self.or_when, *singly(self.conditions)], runner)
        if refusals := runner.refusals(self.steps):
            return refusals
        rule = Rule(
            trigger=self.trigger,
            or_when=self.or_when,
            conditions=self.conditions,
            name=self.name or "",
            once=self.once,
            **origin_of(self.steps, runner, caller),
        )
        async with records.turn:
            replaced, earlier = self.alters(runner), rules.get(self.id or "")
            if self.id and not earlier:
                raise RejectedError(Reason.NOT_FOUND)
            if len(rules) >= limits.RULES and not replaced:
                raise RejectedError(Reason.TOO_MANY)
            if earlier:
                kept = {"id": earlier.id, "paused": earlier.paused, "breaks": earlier.breaks}
                rule = rule.model_copy(update=kept | {"name": self.name or earlier.name})
            await records.change([rule], [it for it in replaced if it.id != rule.id])
        reversal: tuple[Call, ...] = () if replaced else (Call("cancel", None, {"id": rule.id}),)
        if earlier:
            reversal = way_back_to(earlier, runner.agenda)
        return [Result(call, Outcome.SCHEDULED, subject=rule, reversal=reversal)]


class Undo(ConversationTool):
    """Put back what the last turn of this conversation changed."""

    def plan(self, conversation: Conversation, home: Home) -> Plan:
        return conversation.undoing(home)


TOOLS = (TeachRoutine, SaveRoom, RunRoutine, ForgetRoutine, AddRule, Undo)
