"""Plans one clause about timers, alarms, reminders or what is scheduled."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Ending, Job, JobKind
from gateway.clock.when import DAY_S
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, words_of
from gateway.language.words.times import Moment, TimeReader, settled

MOST_READ = 6
CHOICE = ("entry",)
"""The key under which a context holds the entries that were picked."""
_NOT_YET = (
    *(Action.TIMER_SHORTEN, Action.TIMER_CHANGE, Action.TIMER_RESTART, Action.ANOTHER),
    *(Action.ALARM_CHANGE, Action.ALARM_SKIP, Action.SCHEDULE_CHANGE, Action.SCHEDULE_NAME),
    *(Action.SCHEDULE_PAUSE, Action.SCHEDULE_RESUME),
)
_CHANGES = {
    Action.TIMER_EXTEND: "extend_timer",
    Action.TIMER_PAUSE: "pause_timer",
    Action.TIMER_RESUME: "resume_timer",
}


class TimerPlanner:
    """Plans the clauses that set, change or ask about jobs and rules."""

    def __init__(
        self,
        resolver: Resolver,
        wording: Wording,
        times: TimeReader,
        describer: Describer,
        agenda: Agenda,
    ) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._wording = wording
        self._times = times
        self._describer = describer
        self._agenda = agenda
        self._pack = resolver.pack
        self._words = self._pack.single_words
        self._clock = agenda.clock

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        if frame.action in _NOT_YET:
            raise DeclinedError(Decline.NO_SUCH_SKILL)
        moment = self._times.read(frame.time)
        if frame.action in (Action.TIMER_SET, Action.ALARM_SET, Action.REMIND):
            plan.calls.append(self._call_that_sets(frame, moment))
        elif frame.action is Action.SNOOZE:
            if frame.time and not moment.seconds:
                raise UnclearError(Gap.DURATION)
            plan.calls.append(
                Call("snooze", None, {"seconds": moment.seconds} if frame.time else {})
            )
        elif frame.action.endswith("_ask"):
            self._add_answer(plan, frame, context)
        else:
            self._add_change(plan, frame, moment, context)

    def pick(self, words: Words, options: dict[str, str]) -> list[str]:
        """Return the ids of the options that an answer to "which one?" means."""
        if set(words) & self._words["all"]:
            return list(options)
        said = self._terms.of_answer(words)
        ordinal = self._pack.words["ordinals"].get(" ".join(said))
        if ordinal and int(ordinal) < len(options):
            return [list(options)[int(ordinal)]]
        terms = {
            i: set(self._terms.of_words(words_of(title.replace(":00", ""))))
            for i, title in options.items()
        }
        fitting = [i for i in options if said and set(said) <= terms[i]]
        return fitting if len(fitting) == 1 else []

    def _call_that_sets(self, frame: Frame, moment: Moment) -> Call:
        name = " ".join(frame.texts)
        arguments: dict[str, Any] = {"name": name} if name else {}
        # "A timer for 7 pm" is an alarm.
        is_a_time_of_day = {"half", "part"} & moment.terms.keys() and moment.clock
        if frame.action is Action.TIMER_SET and not is_a_time_of_day:
            if not moment.seconds:
                raise UnclearError(Gap.DURATION)
            return Call("set_timer", None, {"seconds": moment.seconds} | arguments)
        if frame.action is Action.REMIND and not name:
            raise UnclearError(Gap.TEXT)
        if moment.seconds:
            moment = replace(moment, spans={"in": moment.seconds})
        waking = frame.action is not Action.REMIND
        when = settled(moment, frame.time, self._clock, waking=waking)
        arguments = arguments if waking else {"text": name}
        arguments["when"] = when.model_dump(mode="json", exclude_defaults=True)
        return Call("set_alarm" if waking else "remind", None, arguments)

    def _add_answer(self, plan: Plan, frame: Frame, context: Context) -> None:
        say = self._wording.say
        kind = self._kind(frame, context)
        of_its_kind = self._entries_of(kind)
        entries = self._matching(frame, context, of_its_kind)
        lines = [f"{sentence_case(self._describer.standing(it))}." for it in entries[:MOST_READ]]
        if len(entries) > MOST_READ:
            lines.append(say("agenda", "more", count=len(entries) - MOST_READ))
        plan.answers += lines or [say("agenda", "none_such" if of_its_kind else f"no {kind}")]
        plan.entries = tuple(it.id for it in entries[:MOST_READ])
        recent = self._clock.now() - DAY_S / 2
        missed = [
            it for it in self._agenda.runs.values() if it.ending is Ending.MISSED and it.at > recent
        ]
        if missed and frame.action is Action.SCHEDULE_ASK:
            plan.answers.append(say("agenda", "missed", title=missed[-1].title))

    def _add_change(self, plan: Plan, frame: Frame, moment: Moment, context: Context) -> None:
        """Add the calls that extend, pause, resume or cancel the entries that are meant."""
        tool = _CHANGES.get(frame.action, "cancel")
        arguments = {}
        if frame.action is Action.TIMER_EXTEND:
            if not moment.seconds:
                raise UnclearError(Gap.DURATION)
            arguments = {"seconds": moment.seconds}
            frame = replace(frame, time=())
        kind = self._kind(frame, context)
        every = bool(set(context.said) & (self._words["all"] | self._words["every_entry"]))
        if (
            tool == "cancel"
            and not every
            and (ringing := self._matching(frame, context, self._ringing(kind)))
        ):
            plan.calls += [Call("stop_ringing", None, {"id": it.id}) for it in ringing]
            return
        candidates = self._candidates(frame, context, kind)
        vague = kind == "anything" and not self._name(frame)
        entries = self._choose(plan, candidates, context, every=every, vague=vague)
        plan.calls += [Call(tool, None, {"id": it.id} | arguments) for it in entries]

    def _ringing(self, kind: str) -> list[Job]:
        jobs = (ring.job for ring in self._agenda.ringing.values())
        return [job for job in jobs if kind in (job.kind, "anything")]

    def _candidates(self, frame: Frame, context: Context, kind: str) -> list[Automation]:
        """Return the entries that the clause can be about, or decline if there are none."""
        of_its_kind = self._entries_of(kind)
        entries = self._matching(frame, context, of_its_kind)
        if not entries:
            raise DeclinedError(Decline.NONE_SUCH if of_its_kind else Decline(f"no {kind}"))
        if frame.action is Action.TIMER_RESUME:
            return [it for it in entries if getattr(it, "paused_s", None)] or entries
        return entries

    def _choose(
        self, plan: Plan, entries: list[Automation], context: Context, *, every: bool, vague: bool
    ) -> list[Automation]:
        """Return the entries to change, or ask which. A `vague` clause says only "that"."""
        if picked := context.chosen.get(CHOICE):
            return [it for it in entries if it.id in picked]
        if every:
            if len(entries) > 1 and not all(map(_is_a_timer, entries)):
                plan.doubt(Doubt.SCOPE)
            return entries
        recent = [it for it in entries if it.id in context.entries]
        if vague and len(recent) == 1:
            return recent
        if len(entries) > 1:
            unclear = UnclearError(Gap.ENTRY)
            unclear.options = {
                it.id: self._describer.title(it)
                for it in (recent if vague and recent else entries)[:MOST_READ]
            }
            raise unclear
        if vague:
            plan.doubt(Doubt.SCOPE)
        return entries

    def _kind(self, frame: Frame, context: Context) -> str:
        """Return what the clause is about: a kind of job, "rule" or "anything"."""
        named = self._pack.words["entry_nouns"]
        said = (named.get(self._pack.singular(word)) for word in context.said)
        prefix = frame.action.partition("_")[0]
        return prefix if prefix != "schedule" else next(filter(None, said), "anything")

    def _entries_of(self, kind: str) -> list[Automation]:
        jobs = [it for it in self._agenda.soonest_first() if kind in (it.kind, "anything")]
        return [*jobs, *(self._agenda.rules.values() if kind in ("rule", "anything") else ())]

    def _name(self, frame: Frame) -> Words:
        words = frame.target + words_of(" ".join(frame.texts))
        noise = {*self._pack.words["entry_nouns"], *self._terms.group("entry_filler")}
        kept = tuple(it for it in words if self._pack.singular(it) not in noise)
        return kept if self._terms.of_words(kept) else ()

    def _matching(
        self, frame: Frame, context: Context, entries: Sequence[Automation]
    ) -> list[Automation]:
        """Return those of the entries that fit the clause's name and time."""
        found = list(entries)
        name = self._name(frame)
        if name:
            said = set(self._terms.of_words(name))
            found = [
                it
                for it in entries
                if said <= set(self._terms.of_words(words_of(self._describer.title(it))))
            ]
            with contextlib.suppress(DeclinedError, UnclearError):
                bound = self._resolver.resolve(
                    name, ANY_KIND, replace(context, area=None, exact=True)
                )
                found = found or [
                    it for it in entries if _device_ids(it.steps) & {d.id for d in bound.devices}
                ]
        moment = self._times.read(frame.time)
        return [it for it in found if not frame.time or self._is_at(it, moment)]

    def _is_at(self, entry: Automation, moment: Moment) -> bool:
        """Whether the entry is a job of that length, or one that is due at that time."""
        if not (isinstance(entry, Job) and moment.understood):
            return False
        if moment.seconds:
            return entry.when.in_s == moment.seconds
        due = self._clock.local(entry.due)
        return _fits_time_of_day(due, moment) and self._fits_day(entry, due, moment)

    def _fits_day(self, job: Job, due: datetime, moment: Moment) -> bool:
        days_ahead = (due.date() - self._clock.local().date()).days
        if int(moment.terms.get("ahead", days_ahead)) != days_ahead:
            return False
        both_repeat = bool(job.when.days) and "repeat" in moment.terms
        return not moment.days or due.weekday() in moment.days or both_repeat


def _is_a_timer(entry: Automation) -> bool:
    return isinstance(entry, Job) and entry.kind is JobKind.TIMER


def _fits_time_of_day(due: datetime, moment: Moment) -> bool:
    """Whether `due` is at the moment's hour and minute. A bare "seven" fits 7 AM and 7 PM."""
    half = moment.terms.get("half")
    if not half and "part" in moment.terms:
        half = "am" if moment.terms["part"] == "morning" else "pm"
    if half and half != ("am" if due.hour < 12 else "pm"):
        return False
    hour, minute = moment.clock or (due.hour, due.minute)
    minutes_apart = 60 * (hour - due.hour) + minute - due.minute
    hours_on_the_clock = 24 if hour > 12 else 12
    return minutes_apart % (60 * hours_on_the_clock) == 0


def _device_ids(steps: Sequence[Call]) -> set[str | None]:
    return {step.device for step in steps}.union(*(_device_ids(step.steps) for step in steps))
