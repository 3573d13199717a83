"""Makes the calls of a job or a rule, and records what came of them."""

import logging
from collections.abc import Sequence

from gateway.clock.entries import Automation, Ending, Record, Run
from gateway.home.restoring import is_as_left
from gateway.language.reply.replies import Replies
from gateway.tools.registry import Registry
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
        title, now = self.replies.describer.title(automation), self.agenda.clock.now()
        return Run(source=automation.id, title=title, at=now, ending=ending, speech=speech)

    async def carry_out(self, automation: Automation, run: Run) -> None:
        devices, only_if = self.registry.home.devices, getattr(automation, "only_if", {})
        changed = [
            devices[i]
            for i, it in only_if.items()
            if i in devices and not is_as_left(devices[i], it)
        ]
        steps = [step for step in automation.steps if devices.get(step.device or "") not in changed]
        results = await self.registry.run(
            steps, Caller(automation.area, automation.entrance, automation.approved)
        )
        speech = " ".join([*self.replies.outcomes(results), *self.replies.left_alone(changed)])
        ending = Ending.DONE if all(it.outcome.succeeded for it in results) else Ending.FAILED
        await self.report(run.model_copy(update={"ending": ending, "speech": speech}))

    async def report(self, run: Run) -> None:
        await self.keep([run])
        self.announce(run)

    def announce(self, run: Run) -> None:
        self.agenda.tell("run", **run.model_dump(mode="json"))
        if run.ending is not Ending.DONE:
            log.warning("A job or rule (%s) ended as %s.", run.source, run.ending)

    async def keep(self, put: Sequence[Record], remove: Sequence[Record] = ()) -> bool:
        """Store the change, and say whether it reached the disk. In memory it holds either way."""
        return await self.records.insist(put, remove)
