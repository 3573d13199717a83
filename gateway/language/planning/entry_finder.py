"""Finds the jobs and rules that a description means, in the speaker's room first."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Job, JobKind
from gateway.clock.when import WEEKDAYS
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.dates import dates_of
from gateway.language.words.moment import Moment

from .entry_devices import commanded_by, involves, named_in, watches
from .entry_words import Description, Details, EntryWords

MOST_READ = 6
MOST_DAYS_AHEAD = 366
CHOICE = ("entry",)
"""The key under which a context holds the entries that were picked."""
# How well an entry fits. Only the best count: "the egg timer" is not the one for egg fried rice.
_NOT_AT_ALL, _WITHOUT_ITS_NAME, _BY_PART_OF_ITS_NAME, _BY_ITS_NAME = range(4)


def is_a(entry: Automation, *kinds: JobKind) -> bool:
    return isinstance(entry, Job) and entry.kind in kinds


class EntryFinder:
    """Matches descriptions with the agenda, and picks among several or asks."""

    def __init__(
        self,
        resolver: Resolver,
        wording: Wording,
        words: EntryWords,
        describer: Describer,
        agenda: Agenda,
    ) -> None:
        self.words = words
        self._resolver = resolver
        self._terms = resolver.terms
        self._wording = wording
        self._describer = describer
        self._agenda = agenda

    def of_kind(self, kind: str) -> list[Automation]:
        jobs = [it for it in self._agenda.soonest_first() if kind in (it.kind, "anything")]
        return [*jobs, *(self._agenda.rules.values() if kind in ("rule", "anything") else ())]

    def deleted(self, kind: str) -> list[Automation]:
        """Return the entries of that kind that can be brought back, the latest first."""
        entries = (it for it in self._agenda.earlier.deleted if isinstance(it, Automation))
        return [it for it in entries if kind in (getattr(it, "kind", "rule"), "anything")]

    def matching(
        self, said: Description, entries: Sequence[Automation], context: Context
    ) -> list[Automation]:
        """Return those of the entries that best fit the description's name, room and time."""
        return self._fitting(said, self._with_the_named_devices(said, entries), context)

    def _with_the_named_devices(
        self, said: Description, entries: Sequence[Automation]
    ) -> Sequence[Automation]:
        """楼梯灯那条 is not the rule for 楼梯人体感应 and 小夜灯, though it has those words."""
        if not self.words.is_unspaced(said.rest):
            return entries
        devices = named_in(as_written(said.rest), self._resolver.home)
        names = {it.name for it in devices}

        def has(entry: Automation, name: str) -> bool:
            is_involved = any(involves(entry, it) for it in devices if it.name == name)
            return is_involved or name in self._describer.title(entry)

        return [it for it in entries if not it.steps or all(has(it, name) for name in names)]

    def _fitting(
        self, said: Description, entries: Sequence[Automation], context: Context
    ) -> list[Automation]:
        if said.kind == "anything" and said.is_for_several:
            # "The schedules" are what comes at a time. "Everything" has no noun, and covers rules.
            entries = [it for it in entries if isinstance(it, Job)]
        if said.is_timed:
            entries = [it for it in entries if is_a(it, JobKind.TIMER, JobKind.COMMAND)]
        if not said.rest:
            return list(entries)
        known: dict[Words, Details] = {}
        fits = [self._fit(it, said.rest, context, known) for it in entries]
        if best := max(fits, default=_NOT_AT_ALL):
            least = _BY_PART_OF_ITS_NAME if said.is_for_several and best == _BY_ITS_NAME else best
            return [it for it, fit in zip(entries, fits, strict=True) if fit >= least]
        return self._by_device(said.rest, entries, context)

    def likely(
        self, said: Description, entries: Sequence[Automation], context: Context
    ) -> list[Automation]:
        """Return the entries that match, or else those that the description's telling part fits."""
        found = self.matching(said, entries, context)
        if found or not self.words.is_unspaced(said.rest):
            return found
        telling = self.words.telling_part(said)
        # A name may have been split into other words than its part is.
        part = as_written(telling.rest)
        named = [it for it in entries if len(part) > 1 and part in it.name]
        return (
            named or self._fitting(telling, entries, context) or self._of_its_devices(said, entries)
        )

    def _of_its_devices(self, said: Description, entries: Sequence[Automation]) -> list[Automation]:
        devices = named_in(as_written(said.rest), self._resolver.home)
        return [it for it in entries if devices and all(involves(it, each) for each in devices)]

    def details_for(self, entry: Automation, said: Description) -> Details:
        """Return the room and the time that the description gives beside the entry's name."""
        details = self.words.details(self._without(said.rest, self.name_terms(entry)))
        return self.words.details(said.rest) if details.unknown else details

    def candidates(self, said: Description, kind: str, context: Context) -> list[Automation]:
        """Return the entries that the description can mean, or decline if there are none."""
        of_its_kind = self.of_kind(kind)
        entries = self.likely(said, of_its_kind, context)
        if not entries:
            raise DeclinedError(Decline.NONE_SUCH if of_its_kind else Decline(f"no {kind}"))
        return entries

    def nearest(
        self, said: Description, entries: list[Automation], context: Context
    ) -> list[Automation]:
        """Return the entries of the speaker's room, or all if it has none or a room was said."""
        if not self._is_bound_to_here(said, entries, context):
            return entries
        return [it for it in entries if not self.is_elsewhere(it, context)] or entries

    def chosen(
        self, plan: Plan, said: Description, entries: list[Automation], context: Context
    ) -> list[Automation]:
        """Return the entries to change, or ask which. One in another room wants a yes."""
        if picked := context.chosen.get(CHOICE):
            entries = [it for it in entries if it.id in picked]
        else:
            if self.words.is_unspaced(said.rest) and not self.matching(said, entries, context):
                plan.doubt(Doubt.NAME)
            entries = self._narrowed(plan, said, entries, context)
        if not entries:
            raise DeclinedError(Decline.NONE_SUCH)
        plan.entries += tuple(it.id for it in entries[:MOST_READ])
        return entries

    def option(self, entry: Automation, among: Sequence[Automation], words: str) -> str:
        """Return the words for an entry, with its room if the others are not all there."""
        if entry.area and not entry.steps and len({it.area for it in among}) > 1:
            return self.in_its_room(entry, words)
        return words

    def in_its_room(self, entry: Automation, words: str) -> str:
        return self._wording.say("entry", "in_area", what=words, area=entry.area)

    def _narrowed(
        self, plan: Plan, said: Description, entries: list[Automation], context: Context
    ) -> list[Automation]:
        recent = [it for it in entries if it.id in context.entries]
        if "other" in said.marks:
            entries = [it for it in entries if it not in recent]
        elif recent and (said.only_points or "pointing" in said.marks):
            return self._one_of(said, recent)
        are_all_timers = all(is_a(it, JobKind.TIMER) for it in entries)
        if are_all_timers and said.position is not None:
            return self._one_of(said, self._as_counted(entries, recent))
        if not (are_all_timers and said.is_for_several):
            entries = self.nearest(said, entries, context)
        self._mind_other_rooms(plan, said, entries, context)
        return self._one_of(said, entries)

    def _as_counted(self, timers: list[Automation], recent: list[Automation]) -> list[Automation]:
        """Return the timers as they were read out, or else as they were set."""
        if len(recent) > 1:
            return recent
        return [it for it in self._agenda.jobs.values() if it in timers]

    def _one_of(self, said: Description, entries: list[Automation]) -> list[Automation]:
        if said.position is not None:
            return entries[said.position :][:1]
        if "soonest" in said.marks:
            return entries[:1]
        if len(entries) > 1 and not said.is_for_several:
            unclear = UnclearError(Gap.ENTRY)
            unclear.options = {
                it.id: self.option(it, entries, self._describer.title(it))
                for it in entries[:MOST_READ]
            }
            raise unclear
        return entries

    def _mind_other_rooms(
        self, plan: Plan, said: Description, entries: list[Automation], context: Context
    ) -> None:
        """Keep from the alarms of other rooms, unless the words pick them out and a yes follows."""
        others = [
            it
            for it in entries
            if is_a(it, JobKind.ALARM, JobKind.REMINDER) and self.is_elsewhere(it, context)
        ]
        if not others or not self._is_bound_to_here(said, others, context):
            return
        areas = self._wording.join(sorted({str(it.area) for it in others}))
        details = self.details_for(others[0], said)
        is_picked_out = details.moment.clock or self.words.details(said.rest).unknown
        is_offered = is_picked_out or self.words.is_all_with_a_yes(said)
        if is_a(others[0], JobKind.ALARM) and ("mine" in said.marks or not is_offered):
            raise DeclinedError(Decline.NONE_HERE, areas=areas)
        plan.opening.append(self._wording.say("agenda", "elsewhere", areas=areas))
        plan.doubt(Doubt.SCOPE)

    def _is_bound_to_here(
        self, said: Description, entries: Sequence[Automation], context: Context
    ) -> bool:
        if not (context.area and entries) or "house" in said.marks:
            return False
        return self.details_for(entries[0], said).rooms is None

    def are_of_other_sleepers(
        self, said: Description, entries: Sequence[Automation], context: Context
    ) -> bool:
        """Whether the speaker is in a bedroom, names no other room, and all ring in others."""
        index = self._resolver.matcher.unified_index
        return (
            self._is_bound_to_here(said, entries, context)
            and index.is_a_bedroom(index.room_called(context.area))
            and all(self.is_elsewhere(it, context) for it in entries)
        )

    def is_elsewhere(self, entry: Automation, context: Context) -> bool:
        """Whether it rings in another room. Schedules and rules are the whole house's."""
        rooms = {str(entry.area).casefold(), str(context.area).casefold()}
        return bool(entry.area and context.area and not entry.steps) and len(rooms) > 1

    def _fit(
        self, entry: Automation, words: Words, context: Context, known: dict[Words, Details]
    ) -> int:
        name = self.name_terms(entry)
        for rest in dict.fromkeys((self._without(words, name), words)):
            if rest not in known:
                known[rest] = self.words.details(rest)
            if not self._has(entry, known[rest], context):
                continue
            if rest == words:
                return _WITHOUT_ITS_NAME
            own_name = self._terms.of_words(words_of(entry.name))
            is_whole = own_name and set(own_name) <= set(self._terms.of_words(words))
            return _BY_ITS_NAME if is_whole else _BY_PART_OF_ITS_NAME
        return _NOT_AT_ALL

    def name_terms(self, entry: Automation) -> set[str]:
        text = entry.name
        if entry.steps:
            describe = self._describer.what if isinstance(entry, Job) else self._describer.title
            text += f" {describe(entry)}"
        groups = self._resolver.pack.job_words
        verbs = (verb for step in entry.steps for verb in groups.get(f"step {step.tool}", ()))
        return {*self._terms.of_words(words_of(text)), *verbs}

    def _without(self, words: Words, terms: set[str]) -> Words:
        return tuple(word for word in words if not self._is_among(word, terms))

    def _is_among(self, word: str, terms: set[str]) -> bool:
        """A word of several terms needs them all: 小夜灯 is not any 灯."""
        own = self._terms.of_words((word,))
        return bool(own) and terms.issuperset(own)

    def _has(self, entry: Automation, details: Details, context: Context) -> bool:
        rooms = details.rooms
        if rooms is not None:
            rooms = rooms or frozenset([str(context.area).casefold()])
            if entry.steps or str(entry.area).casefold() not in rooms:
                return False
        moment = details.moment
        return not details.unknown and (moment.is_empty or self._is_at(entry, moment))

    def _is_at(self, entry: Automation, moment: Moment) -> bool:
        """Whether the entry is a job of that length, or one that comes at that time."""
        if not isinstance(entry, Job):
            return False
        if moment.seconds or moment.spans.get("every", -1) == entry.when.every_s:
            return entry.when.span_s == sum(moment.spans.values())
        if entry.kind is JobKind.TIMER and moment.terms.keys() == {"clock"}:
            return moment.clock == ((entry.when.in_s or 0) / 60, 0)
        is_a_span = bool(moment.spans) and not moment.has_a_day
        return (
            not is_a_span
            and self.comes_at_the_hour(entry, moment)
            and self._fits_day(entry, moment)
        )

    def comes_at_the_hour(self, job: Job, moment: Moment) -> bool:
        if moment.terms.get("sun", job.when.sun) != job.when.sun:
            return False
        return _fits_time_of_day(self._agenda.clock.local(job.due), moment)

    def _fits_day(self, job: Job, moment: Moment) -> bool:
        if moment.repeats:
            days = {WEEKDAYS.index(day) for day in job.when.days}
            unit = job.when.repeat.unit if job.when.repeat else "week"
            has_a_day = not moment.days or bool(days & moment.days)
            return job.when.repeats and has_a_day and moment.terms.get("unit", unit) == unit
        return not moment.has_a_day or bool(self.days_of(job, moment))

    def days_of(self, job: Job, moment: Moment) -> list[date]:
        """Return those of the moment's days on which the job is still to come."""
        today = self._agenda.clock.local().date()
        if today.weekday() in moment.days and not self._agenda.turn_on(job, today):
            moment = replace(moment, terms=moment.terms | {"next": "1"})
        return [day for day in dates_of(moment, today) if self._agenda.turn_on(job, day)]

    def days_left_out(self, job: Job) -> list[date]:
        """Return the days of the coming year on which a skip or a pause keeps the job away."""
        now = self._agenda.clock.local()
        last = max((it.end.date() for it in job.breaks), default=now.date())
        count = min((last - now.date()).days + 1, MOST_DAYS_AHEAD)
        turns = (self._agenda.turn_on(job, now.date() + timedelta(days=it)) for it in range(count))
        return [
            turn.date()
            for turn in filter(None, turns)
            if any(it.start <= turn.replace(tzinfo=None) < it.end for it in job.breaks)
        ]

    def _by_device(
        self, words: Words, entries: Sequence[Automation], context: Context
    ) -> list[Automation]:
        with contextlib.suppress(DeclinedError, UnclearError):
            bound = self._resolver.resolve(words, ANY_KIND, replace(context, area=None, exact=True))
            named = {device.id for device in bound.devices}
            commanding = [it for it in entries if commanded_by(it.steps) & named]
            return commanding or [it for it in entries if watches(it, bound.devices)]
        return []


def _fits_time_of_day(due: datetime, moment: Moment) -> bool:
    """Whether `due` is at the moment's hour and minute. A bare "seven" fits 7 AM and 7 PM."""
    half = moment.terms.get("half")
    hour, minute = moment.clock or (due.hour, due.minute)
    part = moment.terms.get("part")
    if not half and part and not (moment.clock and part == "night"):
        half = "am" if part == "morning" else "pm"
    if half and half != ("am" if due.hour < 12 else "pm"):
        return False
    minutes_apart = 60 * (hour - due.hour) + minute - due.minute
    hours_on_the_clock = 24 if hour > 12 else 12
    return minutes_apart % (60 * hours_on_the_clock) == 0
