"""Plans a clause that sets timers, alarms or reminders."""

import re
from dataclasses import replace
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import When
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action, Frame, Role
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words, as_written, joined, words_of
from gateway.language.words.moment import Moment
from gateway.language.words.times import TimeReader, all_settled

from .entry_words import EntryWords
from .job_people import People
from .job_times import as_argument, length_in, moved_to
from .several_timers import SeveralTimers

SETTING = {
    Action.TIMER_SET: JobKind.TIMER,
    Action.ALARM_SET: JobKind.ALARM,
    Action.REMIND: JobKind.REMINDER,
}
LONGEST_NAME = 3


def call_that_sets(kind: JobKind, when: When, name: str, area: str | None = None) -> Call:
    arguments: dict[str, Any] = {"text" if kind is JobKind.REMINDER else "name": name, "room": area}
    arguments = {key: value for key, value in arguments.items() if value}
    if kind is JobKind.TIMER:
        return Call("set_timer", None, {"seconds": when.in_s} | arguments)
    tool = "remind" if kind is JobKind.REMINDER else "set_alarm"
    return Call(tool, None, arguments | {"when": as_argument(when)})


class NewJobs:
    """Makes the calls that set one job for each time that is said."""

    def __init__(
        self,
        resolver: Resolver,
        wording: Wording,
        times: TimeReader,
        words: EntryWords,
        agenda: Agenda,
    ) -> None:
        self._home = resolver.home
        self._pack = resolver.pack
        self._groups = resolver.pack.job_words
        self._times = times
        self._words = words
        self._agenda = agenda
        self._wording = wording
        self._people = People(resolver, words)
        self._several = SeveralTimers(resolver.pack, times)

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        if self._is_for_timers(plan, frame, context) and (timers := self._several.of(frame)):
            *_, area = self._parts(frame, JobKind.TIMER, context)
            plan.calls += [
                call_that_sets(JobKind.TIMER, When(in_s=s), it, area) for it, s in timers
            ]
            return
        people = () if frame.action is Action.TIMER_SET else self._people.addressed(frame)
        frame = self._without_people(frame, people)
        if mended := self._with_a_name_out_of_its_time(frame):
            frame = mended
            plan.doubt(Doubt.TIME)
        if re.search(self._pack.job_patterns["doubtful"], as_written(context.said)):
            plan.doubt(Doubt.TIME)
        calls = self._calls(frame, context, plan.calls)
        if people and not any("room" in it.arguments for it in calls):
            rooms = self._rooms_of(plan, people, context)
            calls = [_in_the_room(call, room) for room in rooms for call in calls]
        plan.calls += calls

    def _is_for_timers(self, plan: Plan, frame: Frame, context: Context) -> bool:
        if frame.action is Action.ANOTHER and self._times.is_unspaced(frame.time):
            last = self._last_set(context, plan.calls)
            return self._kind_of_another(frame, last) is JobKind.TIMER
        return frame.action is Action.TIMER_SET

    def _without_people(self, frame: Frame, people: Words) -> Frame:
        """Return the clause without those who have rooms, as a name, a text or a place."""
        known = {word for it in people if self._people.rooms_of(it) for word in words_of(it)}
        if not known or self._groups["room"] & set(frame.target):
            return frame
        idle = known | self._groups["beside_a_person"] | self._pack.single_words["conjunction"]
        texts = frame.texts
        if texts and idle.issuperset(words_of(texts[0])):
            texts = texts[1:]
        return replace(
            frame, texts=texts, target=tuple(it for it in frame.target if it not in idle)
        )

    def _rooms_of(self, plan: Plan, people: Words, context: Context) -> list[str | None]:
        """Return the people's rooms, with None for the speaker's. One who has none wants a yes."""
        rooms: list[str | None] = []
        for person in people:
            own = self._people.rooms_of(person)
            is_here = [it.casefold() == str(context.area).casefold() for it in own]
            rooms += [None if here else it for it, here in zip(own, is_here, strict=True)] or [None]
        if not all(self._people.rooms_of(it) or self._people.is_the_speaker(it) for it in people):
            plan.before_asking.append(self._wording.say("agenda", "whose_room"))
            plan.doubt(Doubt.SCOPE)
        return list(dict.fromkeys(rooms))

    def _with_a_name_out_of_its_time(self, frame: Frame) -> Frame | None:
        """Return the frame without the "gym" of "Monday's gym at six", if a time is then left."""
        if self._times.is_unspaced(frame.time):
            return None
        time = tuple(filter(self._times.may_hold, frame.time))
        name = tuple(word for word in frame.time if word not in time)
        moment = self._times.read(time)
        if not (0 < len(name) <= LONGEST_NAME and moment.is_a_time and moment.has_an_hour):
            return None
        return replace(frame, time=time, texts=(*frame.texts, " ".join(name)))

    def _calls(self, frame: Frame, context: Context, before: list[Call]) -> list[Call]:
        """Return the calls. `before` has those of the sentence's earlier clauses."""
        last = self._last_set(context, before) if frame.action is Action.ANOTHER else None
        kind = SETTING.get(frame.action) or self._kind_of_another(frame, last)
        last = last if last and last.kind is kind else None
        name, time, area = self._parts(frame, kind, context)
        if kind is JobKind.REMINDER and not (name := name or (last.name if last else "")):
            raise UnclearError(Gap.TEXT)
        if kind is JobKind.TIMER and not self._is_a_time_of_day(time):
            outside = [it for it in frame.labelled if it[1] is not Role.TARGET]
            name = name or self._several.name_in(outside)
            return [call_that_sets(kind, When(in_s=self._length(time, last)), name, area)]
        kind = JobKind.ALARM if kind is JobKind.TIMER else kind
        return [call_that_sets(kind, it, name, area) for it in self._whens(time, kind, last)]

    def _length(self, time: Words, last: Job | None) -> float:
        seconds = length_in(time, self._times, self._pack) if time else last and last.when.in_s
        if not seconds:
            raise UnclearError(Gap.DURATION)
        return seconds

    def _is_a_time_of_day(self, time: Words) -> bool:
        """Whether the time makes a timer an alarm, as "for 7 pm" does."""
        moment = self._times.read(time)
        return bool(moment.clock) and (moment.has_a_day or len(moment.terms) > 1)

    def _whens(self, time: Words, kind: JobKind, last: Job | None) -> list[When]:
        clock = self._agenda.clock
        moments = [_from_now(it) for it in self._times.read_all(time)]
        if last and last.when.at:
            return [moved_to(last, it, time, clock) for it in moments]
        return all_settled(moments, time, clock, waking=kind is JobKind.ALARM)

    def _last_set(self, context: Context, before: list[Call]) -> Job | None:
        """Return the job that "another one" is like."""
        kinds = {"set_timer": JobKind.TIMER, "set_alarm": JobKind.ALARM, "remind": JobKind.REMINDER}
        if before and before[-1].tool in kinds:
            given = before[-1].arguments
            when = When.model_validate(given.get("when") or {"in_s": given["seconds"]})
            job = Job(kind=kinds[before[-1].tool], when=when, name=given.get("text", ""))
            return self._agenda.due_next(job)
        jobs = (self._agenda.jobs.get(it) for it in reversed(context.entries))
        return next((job for job in jobs if job and not job.steps), None)

    def _kind_of_another(self, frame: Frame, last: Job | None) -> JobKind:
        nouns = map(self._words.kind_of, frame.unlabelled + frame.target)
        if noun := next((it for it in nouns if it in SETTING.values()), None):
            return JobKind(noun)
        if last:
            return last.kind
        return JobKind.ALARM if self._times.read(frame.time).clock else JobKind.TIMER

    def _parts(
        self, frame: Frame, kind: JobKind, context: Context
    ) -> tuple[str, Words, str | None]:
        """Return the name, the time and the room, wherever the reader has put their words."""
        name, time = " ".join(frame.texts), frame.time or frame.value
        said = self._words.read(frame.target)
        details = self._words.details(said.rest)
        has_a_lead = not self._groups["place_lead"].isdisjoint(frame.target)
        says_where = has_a_lead or kind is JobKind.ALARM or self._times.is_unspaced(frame.target)
        area = self._room(details.rooms, context) if says_where else None
        if not details.moment.is_empty:
            time += tuple(filter(self._times.may_hold, said.rest))
        if not name and (kind is JobKind.REMINDER or len(details.unknown) <= LONGEST_NAME):
            name = joined(self._bare(details.unknown))
        if kind is JobKind.REMINDER:
            name = re.sub(self._pack.job_patterns["before_a_text"], "", name)
            name, time = self._with_the_time_taken_out(name, time)
            name = "" if self._says_nothing(name) else name
            roles = [role for _, role in frame.labelled if role in (Role.TEXT, Role.TIME)]
            if roles[:1] == [Role.TEXT]:
                name, time = self._with_the_day_taken_out(name, time)
        elif name:
            first = len(words_of(name)) - len(self._bare(words_of(name)))
            name = Sentence.of(name).quote(first, -1) if self._bare(words_of(name)) else ""
        return name, time, area

    def _says_nothing(self, text: str) -> bool:
        """Whether the text has only words such as "in" and "to the"."""
        idle = self._pack.single_words["filler"] | self._pack.single_words["dangling"]
        words = words_of(text)
        return bool(words) and idle.issuperset(words)

    def _bare(self, words: Words) -> Words:
        """Return a name without the "for the" that leads it."""
        while words and words[0] in self._groups["article"] | self._groups["preposition"]:
            words = words[1:]
        return words

    def _room(self, rooms: frozenset[str] | None, context: Context) -> str | None:
        """Return the name of the room, if that is not the speaker's."""
        if not rooms or str(context.area).casefold() in rooms:
            return None
        named = [area.name for area in self._home.areas if area.name.casefold() in rooms]
        if len(named) != 1:
            raise DeclinedError(Decline.ONE_ROOM)
        return named[0]

    def _with_the_time_taken_out(self, text: str, time: Words) -> tuple[str, Words]:
        """Move the end of a reminder's text to its time, if it makes that more complete."""
        sentence = Sentence.of(text)
        words = sentence.words
        for cut in range(1, len(words)):
            end = words[cut:]
            if end[0] not in self._groups["starts_a_time"]:
                continue
            if time and words[cut - 1] in self._groups["holds_its_time"]:
                break
            if self._completes(end, time):
                return sentence.quote(0, cut - 1), time + end
        return text, time

    def _with_the_day_taken_out(self, text: str, time: Words) -> tuple[str, Words]:
        """Move the day of "tomorrow's meeting" to the bare hour that follows it."""
        sentence, own = Sentence.of(text), self._times.read(time)
        day = tuple(map(self._pack.singular, sentence.words[:1]))
        said = self._times.read(day)
        is_a_day = said.is_a_time and (said.days or "ahead" in said.terms) and not said.repeats
        if is_a_day and len(sentence.words) > 1 and own.has_an_hour and not own.has_a_day:
            return sentence.quote(1, -1), day + time
        return text, time

    def _completes(self, end: Words, time: Words) -> bool:
        is_a_particle = len(end) > 1 and {*end[:2]} <= self._groups["starts_a_time"]
        if is_a_particle and end[0] in self._groups["preposition"]:
            return False
        if not all(map(self._times.may_hold, end)) or self._times.read(time).seconds:
            return False
        own, more = self._times.read(time), self._times.read(end)
        says_it_twice = (own.has_an_hour and more.has_an_hour) or (own.has_a_day and more.has_a_day)
        is_whole = all(it.is_a_time for it in self._times.read_all(time + end))
        is_a_time = self._times.read_all(end)[0].is_a_time and not (time and more.seconds)
        return is_a_time and is_whole and not says_it_twice


def _in_the_room(call: Call, room: str | None) -> Call:
    return replace(call, arguments={**call.arguments, "room": room}) if room else call


def _from_now(moment: Moment) -> Moment:
    """Return "for ten minutes" as "in ten minutes"."""
    return replace(moment, spans={"in": moment.seconds}) if moment.seconds else moment
