"""Makes the plan of a sentence that has been split, whichever reader split it."""

from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import words_of

from .assembly import Assembler
from .branches import Branch
from .drafting import Drafter
from .editing import Addition
from .parts import Split
from .revising import Revising
from .statements import Statements
from .steps import ReadCommand, StepPlanner
from .vocabulary import Vocabulary


class PlanBuilder:
    """Drafts, assembles and reviews. Raises `DeclinedError` or `UnclearError`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        planner: Planner,
        agenda: Agenda,
        statements: Statements,
        steps: StepPlanner,
    ) -> None:
        self.revising = Revising(planner, agenda)
        self._words = vocabulary
        self._planner = planner
        self._clock = agenda.clock
        self._statements = statements
        self._steps = steps

    def drafter(self, context: Context, read: ReadCommand) -> Drafter:
        return Drafter(self._planner, self._steps, self._statements, context, read)

    async def planned(
        self, split: Split, branches: list[Branch], context: Context, read: ReadCommand
    ) -> Plan:
        drafter = self.drafter(context, read)
        drafts = [await drafter.draft(branch) for branch in branches]
        plan = drafter.plan
        plan.calls = Assembler(self._planner, split, self._clock).calls(drafts)
        if split.is_doubtful:
            plan.doubt(Doubt.SCOPE)
        return self.reviewed(plan)

    async def added(
        self, addition: Addition, split: Split, context: Context, read: ReadCommand
    ) -> Plan:
        drafter = self.drafter(replace(context, recent=()), read)
        return self.reviewed(await self.revising.added_to(addition, split, drafter))

    def reviewed(self, plan: Plan) -> Plan:
        """The plan with live targets. Raises `DeclinedError` if it mistakes a trigger or a mode."""
        match = self._words.match
        if any(match("names_a_trigger", words_of(it)) for it in plan.missing):
            raise DeclinedError(Decline.NO_TRIGGER)
        is_for_many = len({call.device for call in plan.calls}) > 1
        if is_for_many and any(match("a_mode_of_the_house", it.target) for it in plan.frames):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        plan.calls = self._steps.live.of_stored_plans(plan.calls, plan.frames)
        return plan
