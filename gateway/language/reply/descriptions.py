"""Describes calls, times, jobs and rules in words."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Job, JobKind, Record, Routine, Rule, Trigger
from gateway.clock.triggers import WHAT_HAPPENED, Condition
from gateway.clock.when import LONGEST_MONTH, LONGEST_S, WEEKDAYS, Break, Repeat, When
from gateway.home import Call, Device, Home
from gateway.home.selection import Selection

from .lists import MOST_READ
from .triggers import TriggerWords
from .wording import MOST_NAMES, Wording, sentence_case

MOST_TOLD = 6
MOST_CANCELLED_TOLD = 3
_WHAT_IS_TESTED = {"devices", "of", "key", "to", "above", "below", "mode", "negated"}
_DAY_SETS = {WEEKDAYS: "daily", WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}


def reply_key(job: Job) -> str:
    return f"{job.kind} named" if job.name else job.kind


class Describer:
    """Puts calls, times, jobs and rules into the words of the pack."""

    def __init__(
        self, home: Home, wording: Wording, agenda: Agenda, risky: Sequence[Call] = ()
    ) -> None:
        self._home = home
        self._wording = wording
        self._agenda = agenda
        self._risky_ids = {call.device for call in risky}
        self.checks = TriggerWords(home, wording, self.when)

    def asking_about(self, risky: Sequence[Call]) -> "Describer":
        """Return a describer that leaves out no step, and no device that wants a yes."""
        return Describer(self._home, self._wording, self._agenda, risky)

    def of(self, calls: Sequence[Call], most: int | None = None) -> str:
        """Describe the calls, in words that can follow "shall I"."""
        if counted := self._many_cancelled(calls):
            return counted
        groups: dict[tuple[str, str], tuple[dict[str, Any], list[Device]]] = {}
        for call in self._with_items_together(calls):
            key, fields = self._key_and_fields(call)
            device = self._home.devices.get(call.device or "")
            if key == "wait" and not groups:
                key = "wait first"
            if device:
                key = self._wording.finer("deed", key, device.kind)
            if call.device and not device:
                key = "gone"
                fields = {"name": self._home.last_name(call.device)}
            _, devices = groups.setdefault((key, repr(fields)), (fields, []))
            if device and device not in devices:
                devices.append(device)
        phrases = [
            self._wording.say(
                "deed", key, many=False, names=devices and self._names(devices), **fields
            )
            for (key, _), (fields, devices) in groups.items()
        ]
        return self._wording.join(phrases, most=most or len(phrases), of="steps")

    def _many_cancelled(self, calls: Sequence[Call]) -> str:
        """Describe a long list of plans to delete by its count and its first ones."""
        is_long = len(calls) > MOST_CANCELLED_TOLD and all(it.tool == "cancel" for it in calls)
        if not is_long or self._risky_ids:
            return ""
        ids = [str(it.arguments["id"]) for it in calls]
        first = self._wording.join([self._title_by_id(it, earlier=False) for it in ids[:2]])
        key = "delete_rules" if all(it in self._agenda.rules for it in ids) else "delete_plans"
        if not self._wording.has("deed", key):
            return ""
        return self._wording.say("deed", key, count=len(ids), first=first)

    def _with_items_together(self, calls: Sequence[Call]) -> Iterator[Call]:
        """Yield the calls, with one for each run that does the same to several items of a list."""
        for (tool, name), run in groupby(calls, lambda it: (it.tool, it.arguments.get("list"))):
            alike = list(run)
            items = [it.arguments.get("item") for it in alike]
            if name and all(items) and not alike[0].is_outside:
                joined = self._wording.join_items(list(map(str, items)), MOST_READ)
                yield Call(tool, None, {"list": name, "item": joined})
            else:
                yield from alike

    def when(self, when: When, due: float | None = None) -> str:
        """Describe a time, to follow a verb: "in 5 minutes", "tomorrow at 9:00 AM"."""
        say = self._wording.say
        clock = self._agenda.clock
        if when.span_s:
            span = self._wording.duration(when.span_s)
            return say("when", "every" if when.every_s else "in", span=span)
        due = due or when.next_after(clock.now(), clock.place)
        local = clock.local(due) if due else None
        if when.repeats:
            return self._repeated(when, local)
        hour = self._time_of_day(when, local)
        if local is None:
            return hour
        return say("when", "on_day", day=self.day(local.date()), time=hour)

    def day(self, day: date) -> str:
        """Describe a day: "tomorrow", "on Monday, March 1"."""
        days_ahead = (day - self._agenda.clock.local().date()).days
        key = {0: "today", 1: "tomorrow"}.get(days_ahead, "on_date")
        return self._wording.say("day", key, date=day)

    def _repeated(self, when: When, next_due: datetime | None) -> str:
        say = self._wording.say
        days = tuple(day for day in WEEKDAYS if day in when.days)
        names = days and self._wording.join([say("weekday", day) for day in days], most=len(days))
        hour = self._time_of_day(when, None)
        if when.repeat:
            words = say(
                "when", "on_day", day=self._repeat(when.repeat, str(names or "")), time=hour
            )
            if next_due:
                words = say("when", "next", when=words, day=self.day(next_due.date()))
        else:
            words = say("when", _DAY_SETS.get(days, "on_days"), days=names, time=hour)
        return say("when", "until", when=words, date=when.until) if when.until else words

    def _repeat(self, repeat: Repeat, weekdays: str) -> str:
        """Describe the days of a repeat: "every other week on Friday"."""
        say = self._wording.say
        key = {1: "every", 2: "every_other"}.get(repeat.every, "every_few")
        unit = say("repeat", repeat.unit, many=key == "every_few")
        key = self._wording.finer("repeat", key, repeat.unit)
        every = say("repeat", key, count=repeat.every, unit=unit)
        day = repeat.day or repeat.start.day
        if repeat.nth:
            nth = say("repeat", f"nth {repeat.nth}")
            return say("repeat", "on_nth", every=every, nth=nth, days=weekdays)
        if repeat.unit == "week":
            days = weekdays or say("weekday", WEEKDAYS[repeat.start.weekday()])
            return say("repeat", "on_days", every=every, days=days)
        if repeat.unit == "month":
            key = "on_the_last" if day == LONGEST_MONTH else "of_month"
            key = self._wording.finer("repeat", key, repeat.every)
            ending = f"ending {day}" if self._wording.has("repeat", f"ending {day}") else "ending"
            return say("repeat", key, every=every, day=day, ending=say("repeat", ending))
        if repeat.unit == "year":
            return say("repeat", "of_year", every=every, date=repeat.start, day=day)
        return every

    def _with_its_rests(self, words: str, entry: Record) -> str:
        """Add to the words for an entry that it is paused, or when it is left out."""
        if not isinstance(entry, Automation):
            return words
        if entry.paused:
            return self._wording.say("entry", "resting", what=words)
        now = self._agenda.clock.local().replace(tzinfo=None)
        breaks = [self._break(it, now) for it in entry.breaks if it.end > now]
        if not breaks:
            return words
        return self._wording.say(
            "entry", "but_not", what=words, breaks=self._wording.join(breaks, "or", of="breaks")
        )

    def _break(self, rest: Break, now: datetime) -> str:
        first, last = rest.start.date(), (rest.end - timedelta(seconds=1)).date()
        if first == last and rest.start.time() == rest.end.time():
            return self.day(first)
        if rest.start <= now or rest.end.time() != time():
            return self._until(rest.end)
        return self._wording.say("day", "from_to", first=first, last=last)

    def _until(self, end: datetime) -> str:
        return self._wording.say("day", "until" if end.time() == time() else "until_time", date=end)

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
        return self.checks.trigger(trigger)

    def occasion(self, rule: Rule) -> str:
        """Describe a rule's triggers and conditions, in words that can follow "when"."""
        return self._occasion(rule.triggers, rule.conditions, once=rule.once)

    def _occasion(
        self, triggers: Sequence[Trigger], conditions: Sequence[Condition], *, once: bool
    ) -> str:
        words = self.checks.triggers(triggers)
        if self._wording.has("trigger", "together") and _are_all_checked(triggers, conditions):
            words = self._wording.say(
                "trigger", "together", what=self.checks.conditions(conditions)
            )
            conditions = ()
        if once:
            words = self._wording.say("trigger", "once", what=words)
        return self.provided(words, conditions)

    def provided(self, words: str, conditions: Sequence[Condition], of: str = "trigger") -> str:
        """Add the conditions, if there are any, to the words for a trigger, a time or a plan."""
        if not conditions:
            return words
        what = self.checks.conditions(conditions)
        key = self._wording.finer("trigger", "provided", of)
        return self._wording.say("trigger", key, what=words, conditions=what)

    def end_of(self, job: Job) -> str:
        """Describe what makes a job due that waits for a trigger."""
        what = self.checks.triggers(job.ends_when)
        if job.when.in_s == LONGEST_S:
            return self._wording.say("when", "once", what=what)
        span = self._wording.duration(self._agenda.left_s(job) or 0)
        return self._wording.say("when", "once_or_in", what=what, span=span)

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
            return self.of(steps, None if self._risky_ids else MOST_TOLD)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            return self._wording.say("entry", "damaged")

    def title(self, entry: Record) -> str:
        """Describe an entry with its time or trigger, as it was asked for."""
        return self._with_its_rests(self._plain_title(entry), entry)

    def as_an_object(self, entry: Record) -> str:
        """Describe an entry in words that can follow "cancel". A rule is called one."""
        title = self.title(entry)
        if isinstance(entry, Rule):
            return self._wording.say("entry", "the_rule", title=title)
        return title

    def booked(self, job: Job) -> str:
        """Describe when a job that has just been set or moved comes."""
        when = self.end_of(job) if job.ends_when else self.when(job.when, job.due)
        return self._with_its_rests(self.provided(when, job.conditions, "time"), job)

    def _plain_title(self, entry: Record) -> str:
        say = self._wording.say
        what = self.what(entry)
        if isinstance(entry, Automation) and entry.name and entry.steps:
            what = say("entry", "with_name", what=what, name=entry.name)
        if isinstance(entry, Rule):
            key = self._wording.finer("entry", "rule", "timed" if entry.trigger.when else "")
            return say("entry", key, trigger=self.occasion(entry), deeds=what)
        if isinstance(entry, Routine):
            return say("entry", "routine", phrase=entry.phrase)
        if not isinstance(entry, Job):
            return what
        timed = self._wording.finer("entry", "timed", entry.kind)
        if entry.ends_when:
            when = say("when", "once", what=self.checks.triggers(entry.ends_when))
            return say("entry", timed, what=what, when=when)
        if not entry.when.in_s:
            what = say("entry", timed, what=what, when=self.when(entry.when, entry.due))
        return self.provided(what, entry.conditions, "plan")

    def standing(self, entry: Record) -> str:
        """Describe an entry with the time that is left."""
        if not (isinstance(entry, Job) and entry.when.in_s) or entry.ends_when:
            return self.title(entry)
        left_s = self._agenda.left_s(entry)
        if entry.paused_s:
            key = "paused"
        elif left_s is None:
            key = "held"
        else:
            key = "left" if entry.kind is JobKind.TIMER else "in"
        key = self._wording.finer("entry", key, entry.kind)
        span = self._wording.duration(entry.paused_s or left_s or 0)
        words = self._wording.say("entry", key, what=self.what(entry), span=span)
        return self.provided(words, entry.conditions, "plan")

    def briefly(self, timer: Job) -> str:
        """Describe one of several timers: "pasta: 4 minutes"."""
        left_s = timer.paused_s or self._agenda.left_s(timer)
        if left_s is None or not timer.name:
            return self.standing(timer)
        key = "brief paused" if timer.paused_s else "brief"
        span = self._wording.duration(left_s)
        return self._wording.say("entry", key, name=timer.name, span=span)

    def ringing(self, job: Job) -> str:
        key = reply_key(job)
        now = self._agenda.clock.local()
        return sentence_case(self._wording.say("ringing", key, name=job.name, time=now))

    def _names(self, devices: list[Device]) -> str:
        """Name the devices. In a question about risky steps, only the harmless ones are counted."""
        if not self._risky_ids or len(devices) <= MOST_NAMES:
            return self._wording.names(devices)
        risky = [it for it in devices if self._wants_a_yes(it)]
        harmless = [it for it in devices if not self._wants_a_yes(it)]
        return self._wording.names(risky + harmless, most=max(MOST_NAMES, len(risky) + 1))

    def _wants_a_yes(self, device: Device) -> bool:
        members = self._home.members_of(device)
        is_asked_about = any(it.id in self._risky_ids for it in (device, *members))
        return is_asked_about or device.is_guarded or device.preferences.risky

    def _key_and_fields(self, call: Call) -> tuple[str, dict[str, Any]]:
        """Return the key of the call's wording in the pack, and the fields to fill it with."""
        key = call.tool
        fields = call.arguments
        if key in ("for_all", "add_rule"):
            return self._of_many(call) if key == "for_all" else self._of_a_rule(call)
        if key == "adjust":
            by = float(fields["by"] or 0)
            direction = "up" if by > 0 else "down"
            if fields["setting"] == "position":
                return f"adjust position {direction}", {"by": f"{abs(by):g}"}
            if fields["setting"] == "kelvin":
                return f"adjust kelvin {direction}", {}
            return self._wording.finer("deed", f"adjust {direction}", fields["setting"]), {}
        if key == "set_position" and not fields["percent"]:
            return "close", {}
        key = self._variant_of(call)
        if not self._wording.has("deed", key):
            given = ", ".join(f"{name} {value}" for name, value in fields.items())
            key = "outside with" if given else "outside"
            words = {"tool": call.title, "arguments": given}
            if call.device:
                return "outside on", {"deed": self._wording.say("deed", key, many=False, **words)}
            return key, words
        return key, {name: self._in_words(name, value, call) for name, value in fields.items()}

    def _of_many(self, call: Call) -> tuple[str, dict[str, Any]]:
        given = call.arguments
        key, fields = self._key_and_fields(Call(given["tool"], "any", given.get("arguments", {})))
        names = self.checks.selection(Selection.model_validate(given["of"]))
        return "for_all", {"deed": self._wording.say("deed", key, names=names, **fields)}

    def _of_a_rule(self, call: Call) -> tuple[str, dict[str, Any]]:
        given = call.arguments
        triggers = [*map(Trigger.model_validate, [given["trigger"], *given.get("or_when", ())])]
        conditions = [*map(Condition.model_validate, given.get("conditions", ()))]
        occasion = self._occasion(triggers, conditions, once=bool(given.get("once")))
        return "add_rule", {"trigger": occasion, "steps": self.of(call.steps)}

    def _variant_of(self, call: Call) -> str:
        """Return the key of the wording that fits the arguments which the call has."""
        if call.tool == "temporarily":
            given = [it for it in ("ends_when", "seconds", "back") if call.arguments.get(it)]
            return " ".join([call.tool, *(given if "ends_when" in given else given[1:])])
        if call.tool in ("notify", "say") and call.arguments["text"] == WHAT_HAPPENED:
            return f"{call.tool} what"
        if call.tool == "set_house_mode" and not call.arguments.get("on", True):
            return "end_house_mode"
        if call.tool == "extend_timer" and call.arguments["seconds"] < 0:
            return "shorten_timer"
        if call.tool == "set_temperature_range":
            return _setpoints_key(call)
        keys = (f"{call.tool} with {name}" for name, value in call.arguments.items() if value)
        return next((key for key in keys if self._wording.has("deed", key)), call.tool)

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
            case "ends_when" | "conditions":
                return self._checks_in_words(name, value)
            case "dates":
                return value and self._wording.join(
                    [self.day(date.fromisoformat(it)) for it in value]
                )
            case "until" if value:
                return self._until(datetime.fromisoformat(value))
            case "seconds" if value is not None:
                return self._wording.duration(abs(value))
            case "id":
                return self._title_by_id(value, earlier=call.tool == "restore")
        return f"{value:g}" if isinstance(value, float) else value

    def _checks_in_words(self, name: str, written: Sequence[object]) -> str:
        if not written:
            return ""
        if name == "conditions":
            return self.checks.conditions([*map(Condition.model_validate, written)])
        return self.checks.triggers([*map(Trigger.model_validate, written)])

    def _title_by_id(self, entry_id: str, *, earlier: bool) -> str:
        agenda = self._agenda
        entry: Record | None = agenda.jobs.get(entry_id) or agenda.rules.get(entry_id)
        if earlier and (kept := agenda.earlier.get(entry_id)):
            entry = kept.plan
        return self.as_an_object(entry) if entry else self._wording.say("entry", "gone")


def _are_all_checked(triggers: Sequence[Trigger], conditions: Sequence[Condition]) -> bool:
    """Whether it is an "and" of states: each starts the rule, and each must hold."""
    checked = [it.model_dump(include=_WHAT_IS_TESTED) for it in conditions]
    return len(triggers) > 1 and all(
        not (it.when or it.for_s) and it.model_dump(include=_WHAT_IS_TESTED) in checked
        for it in triggers
    )


def _setpoints_key(call: Call) -> str:
    given = [name for name in ("low", "high") if call.arguments.get(name) is not None]
    return f"{call.tool} only {given[0]}" if len(given) == 1 else call.tool
