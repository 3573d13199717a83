"""One clause about timers, alarms, reminders or what is scheduled."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Ending, Job, JobKind, Rule
from gateway.clock.when import DAY_S
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, words_of
from gateway.language.words.times import Moment, TimeReader, settled

MOST_READ = 6
CHOICE = ("entry",)
"""The key under which a context holds the entries that were picked."""
_CHANGES = {
    Action.TIMER_EXTEND: "extend_timer",
    Action.TIMER_PAUSE: "pause_timer",
    Action.TIMER_RESUME: "resume_timer",
}


class TimerPlanner:
    def __init__(
        self,
        resolver: Resolver,
        wording: Wording,
        times: TimeReader,
        describer: Describer,
        agenda: Agenda,
    ) -> None:
        self._resolver, self._terms, self._wording = resolver, resolver.terms, wording
        self._times, self._describer, self._agenda = times, describer, agenda
        self._words = resolver.terms.pack.single_words

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        moment = self._times.read(frame.time)
        if frame.action in (Action.TIMER_SET, Action.ALARM_SET, Action.REMIND):
            plan.calls.append(self._set(frame, moment))
        elif frame.action is Action.SNOOZE:
            if frame.time and not moment.seconds:
                raise UnclearError(Gap.DURATION)
            plan.calls.append(
                Call("snooze", None, {"seconds": moment.seconds} if frame.time else {})
            )
        elif frame.action.endswith("_ask"):
            self._tell(plan, frame, context)
        else:
            self._change(plan, frame, moment, context)

    def pick(self, words: Words, options: dict[str, str]) -> list[str]:
        """The options that an answer to "which one?" means."""
        if set(words) & self._words["all"]:
            return list(options)
        said = [it for it in self._terms.of_words(words) if it != "1" or len(words) == 1]
        ordinal = self._terms.pack.words["ordinals"].get(" ".join(said))
        if ordinal and int(ordinal) < len(options):
            return [list(options)[int(ordinal)]]
        terms = {
            i: set(self._terms.of_words(words_of(title.replace(":00", ""))))
            for i, title in options.items()
        }
        fitting = [i for i in options if said and set(said) <= terms[i]]
        return fitting if len(fitting) == 1 else []

    def _set(self, frame: Frame, moment: Moment) -> Call:
        name = " ".join(frame.texts)
        arguments: dict[str, Any] = {"name": name} if name else {}
        if frame.action is Action.TIMER_SET and not (
            {"half", "part"} & moment.terms.keys() and moment.clock
        ):
            if not moment.seconds:
                raise UnclearError(Gap.DURATION)
            return Call("set_timer", None, {"seconds": moment.seconds} | arguments)
        if frame.action is Action.REMIND and not name:
            raise UnclearError(Gap.TEXT)
        if moment.seconds:
            moment = replace(moment, spans={"in": moment.seconds})
        waking = frame.action is not Action.REMIND
        when = settled(moment, frame.time, self._agenda.clock, waking=waking)
        arguments = arguments if waking else {"text": name}
        arguments["when"] = when.model_dump(mode="json", exclude_defaults=True)
        return Call("set_alarm" if waking else "remind", None, arguments)

    def _tell(self, plan: Plan, frame: Frame, context: Context) -> None:
        say, kind = self._wording.say, self._kind(frame, context)
        of_its_kind = self._all(kind)
        entries = self._meant(frame, context, of_its_kind)
        lines = [f"{sentence_case(self._describer.standing(it))}." for it in entries[:MOST_READ]]
        if len(entries) > MOST_READ:
            lines.append(say("agenda", "more", count=len(entries) - MOST_READ))
        plan.answers += lines or [say("agenda", "none_such" if of_its_kind else f"no {kind}")]
        plan.entries = tuple(it.id for it in entries[:MOST_READ])
        recent = self._agenda.clock.now() - DAY_S / 2
        missed = [
            it for it in self._agenda.runs.values() if it.ending is Ending.MISSED and it.at > recent
        ]
        if missed and frame.action is Action.SCHEDULE_ASK:
            plan.answers.append(say("agenda", "missed", title=missed[-1].title))

    def _change(self, plan: Plan, frame: Frame, moment: Moment, context: Context) -> None:
        kind, tool = self._kind(frame, context), _CHANGES.get(frame.action, "cancel")
        arguments = {}
        if frame.action is Action.TIMER_EXTEND:
            if not moment.seconds:
                raise UnclearError(Gap.DURATION)
            arguments, frame = {"seconds": moment.seconds}, replace(frame, time=())
        rings = [
            it.job for it in self._agenda.ringing.values() if kind in (it.job.kind, "anything")
        ]
        every = set(context.said) & (self._words["all"] | self._words["every_entry"])
        if tool == "cancel" and not every and (ringing := self._meant(frame, context, rings)):
            plan.calls += [Call("stop_ringing", None, {"id": it.id}) for it in ringing]
            return
        of_its_kind = self._all(kind)
        entries = self._meant(frame, context, of_its_kind)
        if tool == "resume_timer":
            entries = [it for it in entries if getattr(it, "paused_s", None)] or entries
        if not entries:
            raise DeclinedError(Decline.NONE_SUCH if of_its_kind else Decline(f"no {kind}"))
        entries = self._one_of(
            plan,
            entries,
            context,
            every=bool(every),
            vague=kind == "anything" and not self._name(frame),
        )
        plan.calls += [Call(tool, None, {"id": it.id} | arguments) for it in entries]

    def _one_of(
        self, plan: Plan, entries: list[Automation], context: Context, *, every: bool, vague: bool
    ) -> list[Automation]:
        if picked := context.chosen.get(CHOICE):
            return [it for it in entries if it.id in picked]
        if every:
            plan.guessed |= len(entries) > 1 and any(
                getattr(it, "kind", None) is not JobKind.TIMER for it in entries
            )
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
        plan.guessed |= vague
        return entries

    def _kind(self, frame: Frame, context: Context) -> str:
        named = self._terms.pack.words["entry_nouns"]
        said = (named.get(self._terms.pack.singular(word)) for word in context.said)
        prefix = frame.action.partition("_")[0]
        return prefix if prefix != "schedule" else next(filter(None, said), "anything")

    def _all(self, kind: str) -> list[Automation]:
        jobs = [it for it in self._agenda.soonest_first() if kind in (it.kind, "anything")]
        return [*jobs, *(self._agenda.rules.values() if kind in ("rule", "anything") else ())]

    def _name(self, frame: Frame) -> Words:
        words = frame.target + words_of(" ".join(frame.texts))
        noise = {*self._terms.pack.words["entry_nouns"], *self._terms.group("entry_filler")}
        kept = tuple(it for it in words if self._terms.pack.singular(it) not in noise)
        return kept if self._terms.of_words(kept) else ()

    def _meant(
        self, frame: Frame, context: Context, entries: Sequence[Automation]
    ) -> list[Automation]:
        found, name = list(entries), self._name(frame)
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
                    it for it in entries if _devices(it.steps) & {d.id for d in bound.devices}
                ]
        moment = self._times.read(frame.time)
        return [it for it in found if not frame.time or self._is_at(it, moment)]

    def _is_at(self, entry: Automation, moment: Moment) -> bool:
        if isinstance(entry, Rule) or not (isinstance(entry, Job) and moment.understood):
            return False
        if moment.seconds:
            return entry.when.in_s == moment.seconds
        due, today, terms = (
            self._agenda.clock.local(entry.due),
            self._agenda.clock.local(),
            moment.terms,
        )
        half = terms.get("half") or {"morning": "am", None: None}.get(terms.get("part"), "pm")
        hour, minute = moment.clock or (due.hour, due.minute)
        cycle = 1440 if hour > 12 else 720
        return (
            (60 * (hour - due.hour) + minute - due.minute) % cycle == 0
            and half in (None, "am" if due.hour < 12 else "pm")
            and int(terms.get("ahead", ahead := (due.date() - today.date()).days)) == ahead
            and (
                not moment.days
                or due.weekday() in moment.days
                or bool(entry.when.days and "repeat" in terms)
            )
        )


def _devices(steps: Sequence[Call]) -> set[str | None]:
    return {step.device for step in steps}.union(*(_devices(step.steps) for step in steps))
