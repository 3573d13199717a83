"""Moves plans along when a room is renamed, or merged into another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gateway.clock.entries import Record, StoredRing
from gateway.clock.triggers import Check
from gateway.home import Call
from gateway.store.damage import UNREADABLE
from gateway.store.records import Records
from gateway.tools.steps import held_lists, with_held

RecordT = TypeVar("RecordT", bound=Record)
_RINGING = ("set_timer", "set_alarm", "remind")
_WITH_LIVE_TARGETS = ("for_all", "temporarily", "only_if", "schedule")


def room_of(step: Call) -> str | None:
    """The room that the step is for, if it is an announcement in one."""
    room = step.arguments.get("area")
    return room if step.tool == "say" and isinstance(room, str) else None


async def move_plans(old: str, new: str, records: Records) -> None:
    """Give every stored mention of one room the other's name, in one transaction."""
    agenda, move = records.agenda, _Move(old.casefold(), new)
    async with records.turn:
        kinds = (agenda.jobs, agenda.routines, agenda.rules, records.rings, records.corrections)
        stored: list[Record] = [record for kind in kinds for record in kind.values()]
        moved = [after for it in stored if (after := move.record(it)) != it]
        if moved:
            await records.change(moved)
        for job_id, ring in agenda.ringing.items():
            agenda.ringing[job_id] = replace(ring, job=move.record(ring.job))


@dataclass(frozen=True, slots=True)
class _Move:
    old_key: str
    new: str

    def record(self, record: RecordT) -> RecordT:
        update: dict[str, object] = {}
        if isinstance(record, StoredRing):
            update["job"] = self.record(record.job)
        if self._is_old(getattr(record, "area", None)):
            update["area"] = self.new
        # What was read out moves too, so that an approval still matches its steps.
        for name in ("steps", "read_out"):
            if steps := getattr(record, name, None):
                update[name] = self._steps(steps)
        for name in ("trigger", "or_when", "ends_when", "conditions"):
            if checks := getattr(record, name, None):
                update[name] = self._checks(checks)
        return record.model_copy(update=update)

    def _checks(self, checks: Check | tuple[Check, ...]) -> object:
        if isinstance(checks, tuple):
            return tuple(map(self._checks, checks))
        return checks.model_validate(self._selections(checks.model_dump()))

    def _selections(self, written: Any) -> Any:
        """The JSON of checks or of a step's arguments, with the rooms of its live targets moved."""
        if isinstance(written, list | tuple):
            return type(written)(map(self._selections, written))
        if not isinstance(written, dict):
            return written
        moved = {key: self._selections(value) for key, value in written.items()}
        if isinstance(selection := moved.get("of"), dict) and selection.get("areas"):
            selection["areas"] = [self.new if self._is_old(it) else it for it in selection["areas"]]
        return moved

    def _steps(self, steps: Sequence[Call]) -> tuple[Call, ...]:
        return tuple(map(self._step_if_readable, steps))

    def _step_if_readable(self, step: Call) -> Call:
        try:
            return self._step(step)
        except UNREADABLE:
            return step

    def _step(self, step: Call) -> Call:
        if step.tool in _RINGING and self._is_old(step.arguments.get("room")):
            return replace(step, arguments={**step.arguments, "room": self.new})
        if self._is_old(room_of(step)):
            return replace(step, arguments={**step.arguments, "area": self.new})
        if step.tool in _WITH_LIVE_TARGETS:
            step = replace(step, arguments=self._selections(dict(step.arguments)))
        for name, held in held_lists(step).items():
            if (moved := self._steps(held)) != tuple(held):
                step = with_held(step, {name: moved})
        return step

    def _is_old(self, room: str | None) -> bool:
        return room is not None and room.casefold() == self.old_key
