"""Calls, times, jobs and rules in words."""

from collections.abc import Sequence
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, JobKind, Record, Routine, Rule, Trigger
from gateway.clock.when import WEEKDAYS, When
from gateway.home import Call, Device, Home

from .wording import Wording, sentence_case

MOST_TOLD = 6
_DAY_SETS = {WEEKDAYS: "daily", WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}


def reply_key(job: Job) -> str:
    return f"{job.kind} named" if job.name else job.kind


class Describer:
    def __init__(self, home: Home, wording: Wording, agenda: Agenda) -> None:
        self._home, self._wording, self._agenda = home, wording, agenda

    def of(self, calls: Sequence[Call], most: int | None = None) -> str:
        """To follow "shall I"."""
        groups: dict[tuple[str, str], tuple[dict[str, Any], list[Device]]] = {}
        for call in calls:
            key, fields = self._fields(call)
            device = self._home.devices.get(call.device or "")
            if call.device and not device:
                key, fields = "gone", {}
            groups.setdefault((key, repr(fields)), (fields, []))[1].extend(
                [device] if device else []
            )
        phrases = [
            self._wording.say(
                "deed", key, many=False, names=devices and self._wording.names(devices), **fields
            )
            for (key, _), (fields, devices) in groups.items()
        ]
        return self._wording.join(phrases, most=most or len(phrases))

    def when(self, when: When, due: float | None = None) -> str:
        """To follow a verb: "in 5 minutes", "tomorrow at 9:00 AM"."""
        say, clock = self._wording.say, self._agenda.clock
        if when.span_s:
            return say(
                "when", "every" if when.every_s else "in", span=self._wording.duration(when.span_s)
            )
        due = due or when.next_after(clock.now(), clock.place)
        local = clock.local(due) if due else None
        time = (
            say("when", "at", time=when.at if when.days or not local else local) if when.at else ""
        )
        if when.sun:
            side = "at_sun" if not when.offset_s else "before" if when.offset_s < 0 else "after"
            time = say("when", side, sun=when.sun, span=self._wording.duration(abs(when.offset_s)))
            time = (
                say("when", "sun_time", sun=time, time=local) if local and not when.days else time
            )
        if days := tuple(day for day in WEEKDAYS if day in when.days):
            names = self._wording.join([say("weekday", day) for day in days], most=len(days))
            return say("when", _DAY_SETS.get(days, "on_days"), days=names, time=time)
        if local is None:
            return time
        day = {0: "today", 1: "tomorrow"}.get((local.date() - clock.local().date()).days, "on_date")
        return say("when", day, date=local, time=time)

    def at(self, due: float) -> str:
        return self.when(When(at=self._agenda.clock.local(round(due / 60) * 60).time()), due + 30)

    def trigger(self, trigger: Trigger) -> str:
        """To follow "when"."""
        devices = [self._home.devices[it] for it in trigger.devices if it in self._home.devices]
        if not devices:
            return self._wording.say("trigger", "gone")
        names, first = self._wording.names(devices, "or"), next(iter(trigger.to), None)
        if trigger.key == "event":
            key = first if first in ("single", "double", "hold") else "event"
            return self._wording.say("trigger", str(key), names=names, event=first)
        if first:
            state = self._wording.phrase(devices[0], "state", {"state": first})
            return self._wording.about("trigger", "state", devices[:1], names=names, state=state)
        side, level = (
            ("above", trigger.above) if trigger.below is None else ("below", trigger.below)
        )
        return self._wording.say("trigger", side, names=names, level=level)

    def what(self, entry: Record) -> str:
        """ "the pasta timer", "turn on Kettle"."""
        if isinstance(entry, Job) and entry.kind is not JobKind.COMMAND:
            span = self._wording.duration(entry.when.in_s or 0)
            key = reply_key(entry)
            return self._wording.say("entry", key, name=entry.name, span=span)
        return self.of(getattr(entry, "steps", ()), MOST_TOLD)

    def title(self, entry: Record) -> str:
        """What and when, as it was asked for."""
        say, what = self._wording.say, self.what(entry)
        if isinstance(entry, Rule):
            return say("entry", "rule", trigger=self.trigger(entry.trigger), deeds=what)
        if isinstance(entry, Routine):
            return say("entry", "routine", phrase=entry.phrase)
        if isinstance(entry, Job) and not entry.when.in_s:
            return say("entry", "timed", what=what, when=self.when(entry.when, entry.due))
        return what

    def standing(self, entry: Record) -> str:
        """Its title, with the time that is left."""
        if not (isinstance(entry, Job) and entry.when.in_s):
            return self.title(entry)
        left_s = self._agenda.left_s(entry)
        key = "paused" if entry.paused_s else "held" if left_s is None else "left"
        key = "in" if key == "left" and entry.kind is not JobKind.TIMER else key
        span = self._wording.duration(entry.paused_s or left_s or 0)
        return self._wording.say("entry", key, what=self.what(entry), span=span)

    def ringing(self, job: Job) -> str:
        key, now = reply_key(job), self._agenda.clock.local()
        return sentence_case(self._wording.say("ringing", key, name=job.name, time=now))

    def _fields(self, call: Call) -> tuple[str, dict[str, Any]]:
        key, fields = call.tool, call.arguments
        if key == "adjust":
            by = float(fields["by"] or 0)
            direction = "up" if by > 0 else "down"
            if fields["setting"] == "position":
                return f"adjust position {direction}", {"by": f"{abs(by):g}"}
            if fields["setting"] == "kelvin":
                return f"adjust kelvin {direction}", {}
            return f"adjust {direction}", {}
        if key == "temporarily" and fields.get("back"):
            key = "temporarily back"
        if not self._wording.has("deed", key):
            given = ", ".join(f"{name} {value}" for name, value in fields.items())
            key = "outside with" if given else "outside"
            words = {"tool": call.title, "arguments": given}
            if call.device:
                return "outside on", {"deed": self._wording.say("deed", key, many=False, **words)}
            return key, words
        return key, {name: self._in_words(name, value, call) for name, value in fields.items()}

    def _in_words(self, name: str, value: Any, call: Call) -> object:
        match name:
            case "color":
                return self._wording.color_name(value)
            case "steps" | "back":
                return self.of([Call(**step) for step in value]) if value else ""
            case "when":
                return self.when(When.model_validate(value))
            case "trigger":
                return self.trigger(Trigger.model_validate(value))
            case "seconds":
                return self._wording.duration(abs(value))
            case "id":
                entry = self._agenda.jobs.get(value) or self._agenda.rules.get(value)
                return self.title(entry) if entry else self._wording.say("entry", "gone")
        return f"{value:g}" if isinstance(value, float) else value
