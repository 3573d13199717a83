"""Notices that a person has taken over a light that a rule would turn off again."""

import asyncio
from collections.abc import Mapping

from gateway.clock.entries import Job
from gateway.home import Device, Value

from .runner import AutomationRunner

_SETTINGS = ("brightness", "kelvin", "color", "speed")


class ChangesByHand:
    """Has a job that `yields` leave a device alone from the first change that was not its own."""

    def __init__(self, runner: AutomationRunner, tasks: asyncio.TaskGroup) -> None:
        self._runner = runner
        self._agenda = runner.agenda
        self._tasks = tasks
        self._revision = -1
        self._jobs: dict[str, Job] = {}
        runner.home.on_news.append(self._hear)

    def _hear(
        self, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
    ) -> None:
        if self._revision != self._agenda.revision:
            self._revision = self._agenda.revision
            jobs = [job for job in self._agenda.jobs.values() if job.yields]
            self._jobs = {i: job for job in jobs for i in job.only_if if i not in job.released}
        job = self._jobs.get(device.id)
        if job and _is_anothers_change(device, job.only_if[device.id], before):
            self._tasks.create_task(self._release(job.id, device.id), name="changed by hand")

    async def _release(self, job_id: str, device_id: str) -> None:
        async with self._runner.records.turn:
            job = self._agenda.jobs.get(job_id)
            if job and device_id not in job.released:
                released = (*job.released, device_id)
                await self._runner.keep([job.model_copy(update={"released": released})])


def _is_anothers_change(
    device: Device, wanted: Mapping[str, Value], before: Mapping[str, Value]
) -> bool:
    """Whether the device was on as the job left it, and is now off or set otherwise."""
    if before.get("state") != "on":
        return False
    if device.state.get("state") == "off":
        return wanted.get("state") == "on"
    changed = [key for key in _SETTINGS if before.get(key) and not device.holds(key, before[key])]
    is_its_own = any(device.holds(key, wanted[key]) for key in changed if key in wanted)
    return any(device.state.get(key) for key in changed) and not is_its_own
