"""The tool that changes something for a while, and works out the way back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field, model_validator

from gateway.clock.conditions import devices_pass
from gateway.clock.entries import Job, JobKind
from gateway.clock.triggers import Triggers
from gateway.clock.when import DAY_S, LONGEST_S, Seconds, When
from gateway.commands.dispatcher import RejectedError
from gateway.commands.guard import is_risky
from gateway.home import Call, Change, Outcome, Reason, Result, State
from gateway.home.restoring import is_as_left, restoring

from .checks import refuse_what_cannot_hold
from .jobs import book, origin_of
from .safety import makes_safe_again
from .steps import spelled_out
from .tool import AgendaTool, Caller, Runner, Steps

_OPPOSITES = {"on": "off", "off": "on", "open": "closed", "unlocked": "locked", "playing": "paused"}

Wanted = dict[str, State]
"""By device: the values that are to hold for a while."""


@dataclass(frozen=True, slots=True)
class _WayBack:
    steps: list[Call]
    secures: list[Call]
    undoes: Wanted
    replaces: list[Job]
    released: tuple[str, ...] = ()


class Temporarily(AgendaTool):
    """Make calls now, and put back later what nobody has changed meanwhile."""

    steps: Steps
    seconds: Seconds | None = None
    back: Steps | None = None
    ends_when: Triggers = Field((), description="Any of these ends it, also before the seconds.")
    yields: bool = Field(
        False, description="Leave alone what is on already, and what a person sets meanwhile."
    )

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if not (self.seconds or self.ends_when):
            raise ValueError("give seconds, ends_when or both")
        return self

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return [*self.steps, *(self._way_back(runner).steps or self._switching_off())]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        """Store the way back and then act, so that a crash cannot leave the sprinkler running."""
        if refusals := runner.refusals([*self.steps, *(self.back or ())]):
            return refusals
        refuse_what_cannot_hold(self.ends_when, runner)
        if self._is_over(runner, caller):
            return [Result(call, Outcome.ALREADY, Reason.ENDED)]
        # A routine could be taught anew while the way back is being stored.
        steps = spelled_out(self.steps, runner.agenda.routines)
        back = self._way_back(runner)
        if self.yields and not back.secures:
            steps, back = _yielding(steps, back, runner)
            if not steps:
                return [Result(call, Outcome.ALREADY, Reason.BY_HAND)]
        if not back.steps and caller.source not in runner.agenda.rules:
            back = replace(back, steps=self._switching_off())
        if not back.steps:
            raise RejectedError(Reason.NOTHING_TO_RESTORE)
        job = self._job(back, runner, caller)
        booked = await book(call, job, runner, back.replaces)
        results = await runner.run(steps, caller)
        if back.replaces or any(map(_may_have_acted, results)):
            return [*results, booked]
        async with runner.stores.records.turn:
            await runner.stores.records.insist((), [job])
        return results

    def _switching_off(self) -> list[Call]:
        """The end of "on for an hour" for what is on already. A rule leaves that as it found it."""
        if self.ends_when or not all(map(_starts_a_device, self.steps)):
            return []
        return [Call("turn_off", it.device) for it in self.steps]

    def _is_over(self, runner: Runner, caller: Caller) -> bool:
        """Whether its end has come already. In a rule, a state is waited for anew."""
        ends = [it for it in self.ends_when if it.key != "event" and not it.for_s]
        return any(
            devices_pass(it, runner.home, every=it.match == "all")
            for it in ends
            if it.is_a_threshold or not caller.plan
        )

    def _longest_s(self, back: _WayBack, runner: Runner) -> float:
        """With no time limit, a way back to safety still comes after a day."""
        clock = runner.agenda.clock
        times = [it.when.next_after(clock.now(), clock.place) for it in self.ends_when if it.when]
        if times and not clock.trusted:
            raise RejectedError(Reason.NO_CLOCK)
        longest_s = self.seconds or (DAY_S if back.secures else LONGEST_S)
        return max(1, min([longest_s, *(due - clock.now() for due in times if due)]))

    def _job(self, back: _WayBack, runner: Runner, caller: Caller) -> Job:
        """The yes that opens something for a while also covers shutting it again."""
        devices = runner.home.devices
        guarded = [
            step
            for step in back.secures
            if step.device and is_risky(devices[step.device], Change(back.undoes[step.device]))
        ]
        return Job(
            kind=JobKind.COMMAND,
            when=When(in_s=self._longest_s(back, runner)),
            ends_when=tuple(it for it in self.ends_when if not it.when),
            yields=self.yields and bool(back.undoes) and not back.secures,
            released=back.released,
            source=caller.source,
            only_if=back.undoes,
            secures=tuple(back.secures),
            guarded=bool(guarded),
            **origin_of(back.steps, runner, caller.also_approving(guarded)),
        )

    def _way_back(self, runner: Runner) -> _WayBack:
        """Asked for again while it lasts, it goes back to how things were before the first time."""
        wanted: Wanted = {}
        for device, change in runner.changes(self.steps):
            wanted.setdefault(device.id, {}).update(change.values)
        earlier = [job for job in runner.agenda.jobs.values() if _is_extended(job, wanted, runner)]
        if not self.back:
            # A step for another device has its own time and its own yes, and is not taken over.
            earlier = [job for job in earlier if all(it.device in wanted for it in job.steps)]
        carried_on = [step for job in earlier for step in job.steps]
        steps = _not_overridden(_restoring(wanted, runner), carried_on, runner)
        for step in carried_on:
            if step not in steps:
                steps.append(step)
        if self.back:
            named = {step.device for step in self.back}
            unnamed = [it for it in _securing(steps, wanted, runner) if it.device not in named]
            steps = [*self.back, *unnamed]
        return _WayBack(steps, _securing(steps, wanted, runner), wanted, earlier)


def _starts_a_device(step: Call) -> bool:
    mode = step.arguments.get("mode") if step.tool == "set_mode" else None
    return step.tool == "turn_on" or mode in ("heat", "cool")


def _yielding(steps: list[Call], back: _WayBack, runner: Runner) -> tuple[list[Call], _WayBack]:
    """The steps and the way back, without the devices that a person has in hand."""
    jobs = runner.agenda.jobs.values()
    earlier = [it for it in jobs if it.yields and it.only_if.keys() <= back.undoes.keys()]
    released = _in_a_persons_hand(back.undoes, earlier, runner)
    kept = [step for step in runner.unfolded(steps) if step.device not in released]
    if back.undoes and released >= back.undoes.keys():
        return [], back
    ways_back = [step for job in earlier for step in job.steps if step not in back.steps]
    replaces = earlier + [job for job in back.replaces if job not in earlier]
    return kept, replace(
        back, steps=back.steps + ways_back, replaces=replaces, released=tuple(sorted(released))
    )


def _in_a_persons_hand(wanted: Wanted, earlier: list[Job], runner: Runner) -> set[str]:
    """The ids of the devices that were changed since an earlier run, or are on without one."""
    devices = runner.home.devices
    held = {i: values for job in earlier for i, values in job.only_if.items()}
    changed = {i for i, values in held.items() if not is_as_left(devices[i], values)}
    on_already = {i for i in wanted.keys() - held if devices[i].state.get("state") == "on"}
    return changed.union(on_already, *(job.released for job in earlier))


def _is_extended(job: Job, wanted: Wanted, runner: Runner) -> bool:
    """Whether the job is the way back from an earlier change that these values carry on."""
    if job.when.repeats or not job.only_if or not job.only_if.keys() <= wanted.keys():
        return False
    # Only the same change again, which wants its own yes, may put off a way back to safety.
    if job.secures and _securing(job.secures, wanted, runner) != list(job.secures):
        return False
    devices = runner.home.devices
    return all(is_as_left(devices[i], values) for i, values in job.only_if.items())


def _restoring(wanted: Wanted, runner: Runner) -> list[Call]:
    steps: list[Call] = []
    for device_id, values in wanted.items():
        device = runner.home.devices[device_id]
        before = dict(device.state)
        if not before.get("state") or device.assumed or device.is_stale:
            before["state"] = _OPPOSITES.get(str(values.get("state")))
        steps += restoring(device, before, values)
    return steps


def _not_overridden(steps: list[Call], following: list[Call], runner: Runner) -> list[Call]:
    """Leave out what the following steps set anew: on and then off would pulse a gate's relay."""

    def values_set_by(calls: list[Call]) -> set[tuple[str, str]]:
        return {(it.id, key) for it, change in runner.changes(calls) for key in change.values}

    set_anew = values_set_by(following)
    return [step for step in steps if not (set_anew and values_set_by([step]) <= set_anew)]


def _securing(steps: Sequence[Call], wanted: Wanted, runner: Runner) -> list[Call]:
    """Of each device's steps the last one, if that is a way back to safety."""
    last = {step.device: step for step in steps if step.device in wanted}
    return [
        step
        for step in last.values()
        for device, back in runner.changes([step])
        if makes_safe_again(device, Change(wanted.get(device.id, {})), back, runner.pack)
    ]


def _may_have_acted(result: Result) -> bool:
    return result.outcome.succeeded or result.outcome is Outcome.TIMEOUT


TOOLS = (Temporarily,)
