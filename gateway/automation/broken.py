"""Marks the plans that cannot run, and takes each mark away with its cause."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable, Collection

from gateway.clock.entries import AnyPlan
from gateway.language.reply.replies import Replies
from gateway.runtime.tasks import in_slices, within
from gateway.tools.registry import Registry

from .arrivals import Arrivals
from .obstacles import Obstacles

log = logging.getLogger(__name__)

GATHER_S = 0.3
LOOK_EVERY_S = 1


class BrokenPlans:
    """Keeps `agenda.broken` true. A plan is judged again when it or what it depends on changes."""

    def __init__(
        self,
        registry: Registry,
        replies: Replies,
        speaker_rooms: Callable[[], Collection[str]] = tuple,
        servers: Collection[str] = (),
    ) -> None:
        self._judging = asyncio.Lock()
        self._registry = registry
        self._replies = replies
        self._agenda = registry.agenda
        self._speaker_rooms = speaker_rooms
        self._servers = servers
        self._arrivals = Arrivals(registry.home, registry.agenda.clock)
        self._judged: dict[tuple[str, str], AnyPlan] = {}
        self._judged_by: object = None
        self._woken = asyncio.Event()
        self._agenda.on_change.append(self._woken.set)
        registry.home.on_naming.append(lambda _: self._woken.set())

    async def run(self) -> None:
        while True:
            self._woken.clear()
            await self.refresh()
            if self._arrivals.are_complete:
                await self._woken.wait()
            else:
                with contextlib.suppress(TimeoutError):
                    await within(self._woken.wait(), LOOK_EVERY_S)
            await asyncio.sleep(GATHER_S)

    @contextlib.asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Judge no plan halfway through a change of several steps."""
        async with self._judging:
            self._arrivals.look_again()
            yield

    async def refresh(self) -> None:
        """Bring the marks up to date, and log each one that comes or goes."""
        async with self._judging:
            self._arrivals.look_again()
            plans = {plan.key: plan for plan in self._agenda.plans}
            circumstances = self._circumstances()
            judged = self._judged if circumstances == self._judged_by else {}
            unjudged = [plan for key, plan in plans.items() if judged.get(key) is not plan]
            marks = {key: why for key, why in self._agenda.broken.items() if key in plans}
            if unjudged:
                await self._judge(unjudged, marks)
            self._judged, self._judged_by = plans, circumstances
            # A plan's title holds its devices' names, so it may change with them.
            if marks != self._agenda.broken or (plans and not judged):
                self._agenda.broken = marks
                self._agenda.changed()

    def _circumstances(self) -> object:
        """Everything but the plan itself on which a judgement depends."""
        agenda = self._agenda
        return (
            self._registry.home.revision,
            self._arrivals.are_complete,
            set(self._speaker_rooms()),
            list(self._registry.outside),
            list(agenda.routines.values()),
            list(agenda.rules.values()),
            [job.id for job in agenda.jobs.values() if job.guarded],
        )

    async def _judge(self, plans: list[AnyPlan], marks: dict[tuple[str, str], str]) -> None:
        obstacles = Obstacles(
            self._registry, self._replies, self._arrivals, self._speaker_rooms(), self._servers
        )
        async for plan in in_slices(plans):
            before = marks.pop(plan.key, None)
            if reason := self._reason(plan, obstacles):
                marks[plan.key] = reason
            if reason and reason != before:
                log.warning("The %s %r is broken: %r", plan.stored_as, plan.id, reason)
            elif before and not reason:
                log.info("The %s %r can run again.", plan.stored_as, plan.id)

    def _reason(self, plan: AnyPlan, obstacles: Obstacles) -> str | None:
        """A fault in judging one plan costs that plan alone."""
        try:
            return obstacles.of(plan)
        except Exception:
            log.debug("The %s %r cannot be judged.", plan.stored_as, plan.id, exc_info=True)
            return self._replies.wording.say("broken", "damaged")
