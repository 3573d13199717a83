"""Plays cases and judges them by the states that they leave."""

import contextlib
import time
from collections.abc import AsyncIterator, Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.assistant.parts import Parts
from gateway.config import Config
from gateway.errors import HearthError
from gateway.home import Change, Device, Home, State
from gateway.home.overrides import as_the_device_says
from gateway.runtime.tasks import background
from gateway.store.database import IN_MEMORY, Database
from gateway.turn import Answer, Origin, Request, Route, Status

from .cases import Case, Wanted
from .values import as_held_by, keys_of, meets

WARM_UP_S = 60


class Played(BaseModel):
    """The result of one case."""

    title: str
    verdict: Literal["right", "missed", "wrong"]
    asked: bool
    route: Route
    milliseconds: float
    speech: str
    problems: list[str]


class DryTransport:
    """A transport that sends nothing, and changes the home's copy of the device instead."""

    connected = True

    def __init__(self, home: Home) -> None:
        self._home = home

    def send(self, device: Device, change: Change) -> None:
        values: State = as_the_device_says(device, change.values)
        if change.action:
            values |= {"action": change.action, "title": device.state.get("title")}
        if values.keys() & {"color", "kelvin"}:
            values = {"color": None, "kelvin": None} | values
        if "position" in values:
            values["state"] = "open" if values["position"] else "closed"
        self._home.report(device, values, fresh=True)


class Runner:
    """Plays one case at a time, each from the same starting state."""

    def __init__(self, parts: Parts, config: Config) -> None:
        self._home = parts.home
        self._lists = parts.stores.lists
        self._records = parts.stores.records
        self._assistant = Assistant(parts, config)
        self._start = {i: dict(device.state) for i, device in self._home.devices.items()}
        self._played = 0

    async def play(self, case: Case) -> Played:
        before = await self._reset(case)
        self._played += 1
        started = time.perf_counter()
        answers = [await self._ask(text, case) for text in case.say]
        milliseconds = (time.perf_counter() - started) * 1000 / len(case.say)
        last = answers[-1]
        asked = last.status is Status.NEEDS_CONFIRMATION and bool(case.expect or case.lists)
        if asked:
            answers.append(await self._ask("yes", case))
        wrong, missed = self._judge(case, before)
        if case.reply and case.reply.casefold() not in answers[-1].speech.casefold():
            missed.append(f"the reply lacks {case.reply!r}")
        if case.status and last.status is not case.status:
            missed.append(f"the status is {last.status}, not {case.status}")
        return Played(
            title=case.title,
            verdict="wrong" if wrong else "missed" if missed else "right",
            asked=asked,
            route=last.route,
            milliseconds=round(milliseconds, 2),
            speech=" / ".join(answer.speech for answer in answers),
            problems=wrong + missed,
        )

    async def _ask(self, text: str, case: Case) -> Answer:
        request = Request(
            text=text, area=case.area, conversation_id=str(self._played), request_id=None
        )
        return await self._assistant.ask(request, Origin("bench"))

    async def _reset(self, case: Case) -> dict[str, State]:
        home = self._home
        for device in home.devices.values():
            device.state = {}
            device.last_active = {}
            device.motion = None
            home.report(device, self._start[device.id], fresh=False)
        for name, values in case.given.items():
            device = self._device(name, case)
            held = {key: as_held_by(device, key, value) for key, value in values.items()}
            home.report(device, held, fresh=False)
        await self._lists.forget_everything()
        agenda = self._records.agenda
        planned = [*agenda.jobs.values(), *agenda.routines.values(), *agenda.rules.values()]
        self._records.assume(remove=planned)
        return {i: dict(device.state) for i, device in home.devices.items()}

    def _judge(self, case: Case, before: dict[str, State]) -> tuple[list[str], list[str]]:
        """The changes that are wrong, and those that were wanted and did not happen."""
        expected = {self._device(name, case).id: wanted for name, wanted in case.expect.items()}
        wrong: list[str] = []
        missed: list[str] = []
        for device in self._home.devices.values():
            changed = {k: v for k, v in device.state.items() if before[device.id].get(k) != v}
            wanted = expected.get(device.id)
            is_right = not changed if wanted is None else _meets(device, wanted)
            if is_right:
                continue
            problem = f"{device.id}: wanted {wanted or 'no change'}, got {changed or 'no change'}"
            if changed:
                wrong.append(problem)
            else:
                missed.append(problem)
        wrong_lists, missed_lists = self._judge_lists(case)
        return wrong + wrong_lists, missed + missed_lists

    def _judge_lists(self, case: Case) -> tuple[list[str], list[str]]:
        expected = {name.casefold(): list(items) for name, items in case.lists.items()}
        wrong: list[str] = []
        missed: list[str] = []
        for name, items in self._lists.items.items():
            wanted = expected.pop(name.casefold(), [])
            if _folded(items) == _folded(wanted):
                continue
            problem = f"{name}: wanted {wanted}, got {items}"
            if items:
                wrong.append(problem)
            else:
                missed.append(problem)
        return wrong, missed + [f"there is no list {name}" for name in expected]

    def _device(self, name: str, case: Case) -> Device:
        devices = self._home.devices.values()
        found = [d for d in devices if name.strip().casefold() in (d.id, d.name.casefold())]
        if len(found) != 1:
            ids = ", ".join(device.id for device in found)
            problem = (
                f"is the name of several devices; write one of {ids}"
                if found
                else "is no device here"
            )
            raise HearthError(f"in the case {case.title!r}: {name} {problem}")
        keys = keys_of(found[0])
        for key in (*case.given.get(name, ()), *case.expect.get(name, ())):
            if key not in keys:
                problem = f"has no {key}; its keys are {', '.join(sorted(keys))}"
                raise HearthError(f"in the case {case.title!r}: {name} {problem}")
        return found[0]


def _meets(device: Device, wanted: Wanted) -> bool:
    return all(meets(device, key, value) for key, value in wanted.items())


def _folded(items: Iterable[str]) -> list[str]:
    return [item.casefold() for item in items]


@contextlib.asynccontextmanager
async def dry_run(config: Config, home: Home, model: Path | None = None) -> AsyncIterator[Runner]:
    """Yields a runner that has the installed language model, or the one in the folder `model`."""
    config = config.model_copy(
        update={"commands": config.commands.model_copy(update={"idempotency_window_s": 0})}
    )
    with contextlib.closing(Database(IN_MEMORY)) as database:
        parts = await parts_of(config, home, DryTransport(home), database, model)
        if not (children := list(filter(None, parts.children.values()))):
            raise HearthError("the language model is not installed; run `hearth models pull`")
        async with background() as tasks:
            for child in children:
                tasks.create_task(child.run(), name=child.name)
                await child.wait_until_ready(WARM_UP_S)
            yield Runner(parts, config)
