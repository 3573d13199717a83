"""Describes calls, times, jobs and rules in words."""

from collections.abc import Sequence
from datetime import datetime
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
    """Puts calls, times, jobs and rules into the words of the pack."""

    def __init__(self, home: Home, wording: Wording, agenda: Agenda) -> None:
        self._home = home
        self._wording = wording
        self._agenda = agenda

    def of(self, calls: Sequence[Call], most: int | None = None) -> str:
        """Describe the calls, in words that can follow "shall I"."""
        groups: dict[tuple[str, str], tuple[dict[str, Any], list[Device]]] = {}
        for call in calls:
            key, fields = self._key_and_fields(call)
            device = self._home.devices.get(call.device or "")
            if call.device and not device:
                key = "gone"
                fields = {}
            _, devices = groups.setdefault((key, repr(fields)), (fields, []))
            if device:
                devices.append(device)
        phrases = [
            self._wording.say(
                "deed", key, many=False, names=devices and self._wording.names(devices), **fields
            )
            for (key, _), (fields, devices) in groups.items()
        ]
        return self._wording.join(phrases, most=most or len(phrases))

    def when(self, when: When, due: float | None = None) -> str:
        """Describe a time, to follow a verb: "in 5 minutes", "tomorrow at 9:00 AM"."""
        say = self._wording.say
        clock = self._agenda.clock
        if when.span_s:
            span = self._wording.duration(when.span_s)
            return say("when", "every" if when.every_s else "in", span=span)
        due = due or when.next_after(clock.now(), clock.place)
        local = clock.local(due) if due else None
        if days := tuple(day for day in WEEKDAYS if day in when.days):
            names = self._wording.join([say("weekday", day) for day in days], most=len(days))
            time = self._time_of_day(when, None)
            return say("when", _DAY_SETS.get(days, "on_days"), days=names, time=time)
        time = self._time_of_day(when, local)
        if local is None:
            return time
        days_ahead = (local.date() - clock.local().date()).days
        day = {0: "today", 1: "tomorrow"}.get(days_ahead, "on_date")
        return say("when", day, date=local, time=time)

    def _time_of_day(self, when: When, local: datetime | None) -> str:
        """Describe the hour or the sun's event. `local` is when a one-off time is due."""
        say = self._wording.say
        if not when.sun:
            return say("when", "at", time=local or when.at) if when.at else ""
        side = "at_sun"
        if when.offset_s:
            side = "before" if when.offset_s < 0 else "after"
        sun = say("when", side, sun=when.sun, span=self._wording.duration(abs(when.offset_s)))
        return say("when", "sun_time", sun=sun, time=local) if local else sun

    def at(self, due: float) -> str:
        """Describe a Unix time, to the nearest minute."""
        return self.when(When(at=self._agenda.clock.local(round(due / 60) * 60).time()), due + 30)

    def trigger(self, trigger: Trigger) -> str:
        """Describe a trigger, in words that can follow "when"."""
        devices = [self._home.devices[it] for it in trigger.devices if it in self._home.devices]
        if not devices:
            return self._wording.say("trigger", "gone")
        names = self._wording.names(devices, "or")
        first = next(iter(trigger.to), None)
        if trigger.key == "event":
            key = first if first in ("single", "double", "hold") else "event"
            return self._wording.say("trigger", str(key), names=names, event=first)
        if first:
            state = self._wording.phrase(devices[0], "state", {"state": first})
            return self._wording.about("trigger", "state", devices[:1], names=names, state=state)
        if trigger.below is None:
            return self._wording.say("trigger", "above", names=names, level=trigger.above)
        return self._wording.say("trigger", "below", names=names, level=trigger.below)

    def what(self, entry: Record) -> str:
        """Describe an entry without its time: "the pasta timer", "turn on Kettle"."""
        if isinstance(entry, Job) and entry.kind is not JobKind.COMMAND:
            span = self._wording.duration(entry.when.in_s or 0)
            key = reply_key(entry)
            return self._wording.say("entry", key, name=entry.name, span=span)
        return self.stored_steps(getattr(entry, "steps", ()))

    def stored_steps(self, steps: Sequence[Call]) -> str:
        """Describe a stored plan's steps. Their arguments may be damaged, which costs no other."""
        try:
            return self.of(steps, MOST_TOLD)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            return self._wording.say("entry", "damaged")

    def title(self, entry: Record) -> str:
        """Describe an entry with its time or trigger, as it was asked for."""
        say = self._wording.say
        what = self.what(entry)
        if isinstance(entry, Rule):
            return say("entry", "rule", trigger=self.trigger(entry.trigger), deeds=what)
        if isinstance(entry, Routine):
            return say("entry", "routine", phrase=entry.phrase)
        if isinstance(entry, Job) and not entry.when.in_s:
            return say("entry", "timed", what=what, when=self.when(entry.when, entry.due))
        return what

    def standing(self, entry: Record) -> str:
        """Describe an entry with the time that is left."""
        if not (isinstance(entry, Job) and entry.when.in_s):
            return self.title(entry)
        left_s = self._agenda.left_s(entry)
        if entry.paused_s:
            key = "paused"
        elif left_s is None:
            key = "held"
        else:
            key = "left" if entry.kind is JobKind.TIMER else "in"
        span = self._wording.duration(entry.paused_s or left_s or 0)
        return self._wording.say("entry", key, what=self.what(entry), span=span)

    def ringing(self, job: Job) -> str:
        key = reply_key(job)
        now = self._agenda.clock.local()
        return sentence_case(self._wording.say("ringing", key, name=job.name, time=now))

    def _key_and_fields(self, call: Call) -> tuple[str, dict[str, Any]]:
        """Return the key of the call's wording in the pack, and the fields to fill it with."""
        key = call.tool
        fields = call.arguments
        if key == "adjust":
            by = float(fields["by"] or 0)
            direction = "up" if by > 0 else "down"
            if fields["setting"] == "position":
                return f"adjust position {direction}", {"by": f"{abs(by):g}"}
            if fields["setting"] == "kelvin":
                return f"adjust kelvin {direction}", {}
            return f"adjust {direction}", {}
        if key == "set_position" and not fields["percent"]:
            return "close", {}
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
            case "rooms":
                return self._wording.join(value)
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
