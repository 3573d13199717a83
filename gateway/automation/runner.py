"""Makes the calls of a job or a rule, and records what came of them."""

import logging
from collections.abc import Sequence

from gateway.clock.conditions import unmet
from gateway.clock.entries import Automation, Ending, Job, Record, Run
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Device, Outcome, Result
from gateway.home.restoring import is_as_left
from gateway.language.reply.replies import Replies
from gateway.tools.approvals import approved_keys
from gateway.tools.registry import Registry
from gateway.tools.safety import is_still_open
from gateway.tools.steps import spelled_out
from gateway.tools.tool import Caller

log = logging.getLogger(__name__)


class AutomationRunner:
    def __init__(self, registry: Registry, replies: Replies) -> None:
        self.registry = registry
        self.replies = replies
        self.home = registry.home
        self.records = registry.stores.records
        self.agenda = registry.agenda

    def run_of(self, automation: Automation, ending: Ending) -> Run:
        speech = self.replies.wording.say("ending", ending)
        now = self.agenda.clock.now()
        title = self._title_of(automation)
        return Run(source=automation.id, title=title, at=now, ending=ending, speech=speech)

    def fault_of(self, automation: Automation) -> Run:
        """The run of one that could not even be started."""
        return self._as_a_fault(self.run_of(automation, Ending.STARTED))

    def _as_a_fault(self, run: Run) -> Run:
        speech = self.replies.wording.say("ending", "fault")
        return run.model_copy(update={"ending": Ending.FAILED, "speech": speech})

    async def carry_out(self, automation: Automation, run: Run) -> None:
        ended, _ = await self.make_calls(automation, run)
        is_a_fades_move = isinstance(automation, Job) and automation.fades
        if not (is_a_fades_move and ended.ending is Ending.DONE):
            await self.report(ended)

    def skipped(self, automation: Automation) -> Run | None:
        """The run of one whose conditions do not hold now, with the first that does not."""
        if not (condition := unmet(automation.conditions, self.home, self.agenda)):
            return None
        run = self.run_of(automation, Ending.SKIPPED)
        return run.model_copy(update={"speech": self.replies.unmet(condition)})

    async def make_calls(self, automation: Automation, run: Run) -> tuple[Run, list[Result]]:
        """The run as it ended, and each call's result. A fault costs this run alone."""
        try:
            changed = self._changed_since(automation) if isinstance(automation, Job) else []
            results = await self._results_of(automation, {device.id for device in changed})
            told = [*self.replies.outcomes(results), *self.replies.left_alone(changed)]
            speech = self.replies.wording.paragraph(told)
        except Exception:
            log.exception("A job or rule (%s) failed.", automation.id)
            return self._as_a_fault(run), []
        ending = Ending.DONE if all(it.outcome.succeeded for it in results) else Ending.FAILED
        return run.model_copy(update={"ending": ending, "speech": speech}), results

    async def _results_of(self, automation: Automation, left_alone: set[str]) -> list[Result]:
        try:
            spelled_out(automation.steps, self.agenda.routines)
        except RejectedError as error:
            return [Result(Call.holding("schedule", ()), Outcome.REJECTED, error.reason)]
        caller = Caller(
            area=automation.area,
            entrance=automation.entrance,
            approved=approved_keys(automation, self.registry),
            author=automation.author,
            plan=automation,
        )
        steps = list(automation.steps)
        if left_alone:
            is_a_fade = isinstance(automation, Job) and automation.fades
            each = [] if is_a_fade else self.registry.unfolded(steps)
            steps = [step for step in each if step.device not in left_alone]
        return await self.registry.run(steps, caller)

    def _changed_since(self, job: Job) -> list[Device]:
        """The devices that someone has changed, and that a way back therefore leaves alone."""
        devices = self.home.devices
        known = [(devices[i], values) for i, values in job.only_if.items() if i in devices]
        still_open = [
            it for it, back in self.registry.changes(job.secures) if is_still_open(it, back)
        ]
        changed = [
            it for it, values in known if it.id in job.released or not is_as_left(it, values)
        ]
        return [it for it in changed if it not in still_open]

    def _title_of(self, automation: Automation) -> str:
        try:
            return self.replies.describer.title(automation)
        except Exception:
            log.exception("A job or rule (%s) cannot be put into words.", automation.id)
            return self.replies.wording.say("entry", "damaged")

    async def report(self, run: Run) -> None:
        await self.keep([run])
        self.announce(run)

    def announce(self, run: Run) -> None:
        self.agenda.note(run)
        self.agenda.tell("run", **run.model_dump(mode="json"))
        if run.ending not in (Ending.DONE, Ending.SKIPPED):
            log.warning("A job or rule (%s) ended as %s.", run.source, run.ending)

    async def keep(self, put: Sequence[Record], remove: Sequence[Record] = ()) -> bool:
        """Store the change, and say whether it reached the disk. In memory it holds either way."""
        return await self.records.insist(put, remove)
