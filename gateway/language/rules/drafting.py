"""Plans a branch's steps, and then binds its heads, since each may speak of the other as "it"."""

from dataclasses import dataclass, field, replace
from itertools import chain

from gateway.clock.triggers import Condition, Trigger
from gateway.home import Call, Device
from gateway.language.context import Context
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.planning.thermostat_modes import leaves_the_mode_open
from gateway.language.text import Words, words_of

from .branches import Branch
from .climate import against_the_trigger
from .parts import Head, Lead, Step, UnkeptError
from .statement import Force, Scope, Statement, either, opposite
from .statements import Statements
from .steps import ReadCommand, StepPlanner, StepScope, devices_in

_ABSENT = ("away", "holiday")

Said = list[tuple[Statement, bool]]
"""A head's statements, each with whether an "or" stands before it."""


@dataclass(slots=True)
class Draft:
    """A branch with the calls of each step, and the statements of each head."""

    branch: Branch
    calls: dict[Step, list[Call]] = field(default_factory=dict)
    said: dict[Head, Said] = field(default_factory=dict)
    devices: tuple[Device, ...] = ()


class Drafter:
    """Drafts the branches of one sentence in turn. Its doubts and frames go into `plan`."""

    def __init__(
        self,
        planner: Planner,
        steps: StepPlanner,
        statements: Statements,
        context: Context,
        read: ReadCommand,
    ) -> None:
        self.plan = Plan()
        self._planner = planner
        self._steps = steps
        self._statements = statements
        self._context = context
        self._read = read
        self._commanded: tuple[Device, ...] = ()
        self._previous: Statement | None = None

    async def draft(self, branch: Branch) -> Draft:
        """Raises `UnkeptError` or `UnclearError`."""
        draft = Draft(branch)
        for step in branch.steps:
            plan = await self._steps.plan(step.line, self._scope_of(step, branch), self._read)
            draft.calls[step] = plan.calls
            if any(leaves_the_mode_open(it, self._planner.resolver.terms) for it in plan.frames):
                draft.calls[step] = against_the_trigger(plan.calls, _starting(branch))
            self._commanded = devices_in(plan.calls, self._planner) or self._commanded
            self.plan.frames += plan.frames
            self.plan.doubts += plan.doubts
            self.plan.guessed |= plan.guessed
        draft.devices = devices_in(
            [it for calls in draft.calls.values() for it in calls], self._planner
        )
        for head in (part for part in branch.parts if isinstance(part, Head)):
            draft.said[head] = self._bound(head, draft)
        return draft

    def _scope_of(self, step: Step, branch: Branch) -> StepScope:
        recent = tuple(device.id for device in self._commanded) or self._context.recent
        subjects = _subjects_before(step, branch)
        if self._commanded:
            # Left as "it", "start it again" would be for a player.
            is_one = len(self._commanded) == 1
            subjects = (words_of(self._commanded[0].name),) if is_one else ()
        context = replace(self._context, recent=recent)
        return StepScope(context, subjects, _room_of(branch), _is_on_leaving(branch))

    def _bound(self, head: Head, draft: Draft) -> Said:
        parts = draft.branch.parts
        before = [it for it in parts[: parts.index(head)] if isinstance(it, Step)]
        nearest = devices_in(draft.calls[before[-1]], self._planner) if before else ()
        said: Said = []
        for clause in head.clauses:
            statement: Statement | None = clause.statement
            if clause.words:
                scope = Scope(self._context, self._previous, nearest or draft.devices)
                statement = self._read_again(
                    head, clause.words, scope, is_about_the_step=bool(nearest and not said)
                )
            if statement and head.delay_s and statement.is_a_rest:
                statement = statement.held_for(head.delay_s)
            if statement is None:
                raise UnkeptError(head.line)
            if statement.is_a_guess:
                self.plan.doubt(Doubt.SCOPE)
            if statement.devices:
                self._previous = statement
            said.append((statement, clause.after_or))
        return said

    def _read_again(
        self, head: Head, words: Words, scope: Scope, *, is_about_the_step: bool
    ) -> Statement | None:
        """In "turn on the fan if it is off", "it" is sooner the fan than an earlier device."""
        is_a_check = is_about_the_step and head.lead in (Lead.IF, Lead.ONLY_IF, Lead.UNLESS)
        if is_a_check and (found := self._statements.read(words, replace(scope, previous=None))):
            return found
        return self._statements.read(words, scope)


def _subjects_before(step: Step, branch: Branch) -> tuple[Words, ...]:
    """The words for the devices of the heads before the step, or else of those after it.

    One that is only checked comes first, as in "when it opens and the lamp is off, turn it on".
    """
    heads = [it for it in branch.parts if isinstance(it, Head)]
    before = [it for it in heads if branch.parts.index(it) < branch.parts.index(step)]
    statements = [clause.statement for head in before or heads for clause in head.clauses]
    named = [it for it in statements if it.subject and not it.is_ambient]
    named.sort(key=lambda it: it.force is not Force.STATE)
    return tuple(it.subject for it in named if not (it.trigger and it.trigger.of))


def _starting(branch: Branch) -> list[Statement]:
    heads = [it for it in branch.triggers if isinstance(it, Head)]
    return [clause.statement for it in heads for clause in it.clauses]


def _room_of(branch: Branch) -> str | None:
    """The room of the triggers' devices, if they are all in one."""
    starting = [it.clauses[0].statement for it in branch.triggers if isinstance(it, Head)]
    rooms = {device.area for it in starting if not it.is_ambient for device in it.devices}
    return rooms.pop() if len(rooms) == 1 else None


def _is_on_leaving(branch: Branch) -> bool:
    """Whether the last departure starts it, or a mode in which nobody is at home."""
    triggers = filter(None, (it.trigger for it in _starting(branch)))
    return any(
        it.negated if it.of and it.of.people else it.mode in _ABSENT and not it.negated
        for it in triggers
    )


def _alternatives(said: Said) -> list[Said]:
    """The statements in groups, each of which "or" joins."""
    groups: list[Said] = []
    for statement, after_or in said:
        if not (after_or and groups):
            groups.append([])
        groups[-1].append((statement, after_or))
    return groups


def conditions_in(head: Head, said: Said) -> list[Condition]:
    """A head's statements as conditions. Raises `UnkeptError` for one that cannot be checked."""
    if any(statement.condition is None for statement, _ in said):
        raise UnkeptError(head.line)
    groups = _alternatives(said)
    conditions = [either([it.condition for it, _ in group if it.condition]) for group in groups]
    if head.lead is not Lead.UNLESS:
        return conditions
    if len(conditions) == 1:
        return opposite(conditions[0])
    if any(it.any_of for it in conditions):
        raise UnkeptError(head.line)
    return [either([opposite(it)[0] for it in conditions])]


def triggers_in(head: Head, said: Said) -> tuple[list[Trigger], list[Condition]]:
    """What a head waits for, and what else it wants to hold then. Raises `UnkeptError`."""
    groups = _alternatives(said)
    able = [group for group in groups if all(it.trigger for it, _ in group)]
    if not able:
        raise UnkeptError(head.line)
    main = max(able, key=_fitness_to_start)
    others = list(chain(*(group for group in groups if group is not main)))
    if len(main) == len(others) == 1 and _is_the_same_but_held(others[0][0], main[0][0]):
        others = []
    if all(it.force is Force.STATE for it, _ in said) and (peers := _of_devices(able, main)):
        # "When the window is open and the heating is on" is met by whichever comes last.
        main, others = main + peers, said
    triggers = [it.trigger for it, _ in main if it.trigger]
    return triggers, conditions_in(replace(head, lead=Lead.IF), others)


def _of_devices(groups: list[Said], but: Said) -> Said:
    return [pair for it in groups if it is not but for pair in it if not pair[0].is_ambient]


def _fitness_to_start(group: Said) -> tuple[bool, bool, Force]:
    """Best is what cannot be a condition, and then what a device does."""
    first, _ = group[0]
    is_news = first.force is Force.CHANGE or not first.is_ambient
    return first.condition is None, is_news, first.force


def _is_the_same_but_held(plain: Statement, held: Statement) -> bool:
    """Whether they are the two halves of "opens and stays open for a minute"."""
    return bool(held.trigger and held.trigger.model_copy(update={"for_s": None}) == plain.trigger)
