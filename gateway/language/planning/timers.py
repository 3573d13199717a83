"""Plans one clause about timers, alarms, reminders or what is scheduled."""

from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, JobKind
from gateway.home import Call
from gateway.language.context import Context, Gap, NotFoundError, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, words_of
from gateway.language.words.times import TimeReader, settled

from .entry_finder import CHOICE, MOST_READ, EntryFinder
from .entry_words import EntryWords
from .job_answers import JobAnswers
from .job_changes import JobChanges
from .job_clause import MOVING, RESTING, JobClause, clause_of
from .job_endings import JobEndings
from .job_follow_ups import FollowUps
from .job_frames import JobFrames
from .job_mentions import JobMentions
from .job_people import People
from .job_references import JobReferences
from .job_times import length_in
from .new_jobs import SETTING, NewJobs

__all__ = ["CHOICE", "MOST_READ", "TimerPlanner"]

_SETTING_AND_CHANGING = {
    JobKind.TIMER: (Action.TIMER_SET, Action.TIMER_CHANGE),
    JobKind.ALARM: (Action.ALARM_SET, Action.ALARM_CHANGE),
}
_RINGING_AGAIN = (Action.TIMER_EXTEND, Action.TIMER_RESTART)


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
        self._terms = resolver.terms
        self._times = times
        self._agenda = agenda
        self._pack = resolver.pack
        self._words = words = EntryWords(resolver, times)
        self.finder = finder = EntryFinder(resolver, wording, words, describer, agenda)
        self.people = people = People(resolver, words)
        self._frames = JobFrames(self._pack, times, people)
        self._references = JobReferences(resolver, finder, people)
        self._new_jobs = NewJobs(resolver, wording, times, words, agenda)
        self._answers = JobAnswers(finder, wording, times, describer, agenda)
        self.follow_ups = FollowUps(self._pack, finder, times, agenda)
        self.changes = JobChanges(finder, times, self._pack, agenda)
        self._endings = JobEndings(finder, times, agenda)
        self.mentions = JobMentions(resolver, finder, times, agenda)

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        if frame.action is Action.SNOOZE:
            plan.calls.append(Call("snooze", None, self._snooze_for(frame.time)))
            return
        plan.last_job = frame = self._frames.mended(self._as_new_or_as_a_change(frame, context))
        if frame.action in (*SETTING, Action.ANOTHER):
            self._new_jobs.add(plan, frame, context)
            return
        whole = clause_of(frame, context, self._words, self._pack)
        whole = self._references.with_what_a_remark_names(plan, frame, whole, context)
        for part in self._references.each_of(whole, context):
            clause = self._with_its_kind(part, context)
            if not self._answers_a_ring(plan, clause, context):
                self._add_for_entries(plan, clause, context)

    def pick(self, words: Words, options: dict[str, str]) -> list[str]:
        """Return the ids of the options that an answer to "which one?" means."""
        if self._times.is_unspaced(words):
            return self._picked_by_description(words, options)
        if set(words) & self._pack.single_words["all"]:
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
        if not fitting:
            offered = [it for it in self.finder.of_kind("anything") if it.id in options]
            described = self._words.read(words)
            fitting = [it.id for it in self.finder.matching(described, offered, Context())]
        return fitting if len(fitting) == 1 else []

    def _picked_by_description(self, words: Words, options: dict[str, str]) -> list[str]:
        """Without spaces, the words of an option's title would fit too many answers."""
        said = self._words.read(words)
        entries = {it.id: it for it in self.finder.of_kind(said.kind or "anything")}
        offered = [entries[it] for it in options if it in entries]
        fitting = [it.id for it in self.finder.matching(said, offered, Context())]
        if said.position is not None or "soonest" in said.marks:
            return fitting[said.position or 0 :][:1]
        return fitting if said.is_for_several or len(fitting) == 1 else []

    def _as_new_or_as_a_change(self, frame: Frame, context: Context) -> Frame:
        """Return "at eight instead" as a change, and "set the timer to five" with none as new."""
        groups = self._pack.job_words
        words = frame.unlabelled + frame.time
        for kind, (setting, changing) in _SETTING_AND_CHANGING.items():
            if frame.action not in (setting, changing):
                continue
            has_one = any(
                not self.finder.is_elsewhere(it, context) or kind is JobKind.TIMER
                for it in self.finder.of_kind(kind)
            )
            if has_one and not groups["replacing"].isdisjoint(words):
                return replace(frame, action=changing)
            said = self._words.read(frame.target)
            is_a_shift = not (groups["earlier"] | groups["later"]).isdisjoint(words)
            if said.kind and not (
                has_one or said.rest or is_a_shift or groups["setting"].isdisjoint(words)
            ):
                return replace(frame, action=setting)
        return frame

    def _add_for_entries(self, plan: Plan, clause: JobClause, context: Context) -> None:
        action = clause.action
        if action.endswith("_ask"):
            self._answers.add(plan, clause, context)
        elif action.endswith("_cancel"):
            self._endings.cancel(plan, clause, context)
        elif action in (*RESTING, Action.TIMER_PAUSE):
            self._endings.rest(plan, clause, context)
        elif action.endswith("_resume"):
            self._endings.resume(plan, clause, context)
        else:
            self.changes.change(plan, clause, context)

    def _with_its_kind(self, clause: JobClause, context: Context) -> JobClause:
        """Return the clause with the kind of what it points to, if no noun says one."""
        said = clause.said
        if said.kind or clause.action is Action.SCHEDULE_CANCEL:
            return clause
        points_back = said.only_points and ("pointing" in said.marks or clause.action in MOVING)
        picks_one = not said.rest and (said.marks - {"every"} or said.position is not None)
        picks_one = picks_one or ("pointing" in said.marks and clause.action.endswith("_resume"))
        if (points_back or picks_one) and context.exact and not self._spoke_of_a_ringer(context):
            # "Make it five" and "the other one" may be about a device.
            raise NotFoundError(())
        if points_back and context.entries:
            return replace(clause, kind="anything")
        return self._of_any_kind_if_named_so(clause, context)

    def _of_any_kind_if_named_so(self, clause: JobClause, context: Context) -> JobClause:
        """Let a name that no entry of the labelled kind has be that of another kind."""
        said = clause.said
        if self.finder.matching(said, self.finder.of_kind(clause.kind), context):
            return clause
        is_harmless = clause.action in MOVING or clause.action.endswith("_ask")
        is_a_name = self._words.details(said.rest).unknown
        return replace(clause, kind="anything") if is_harmless and is_a_name else clause

    def _spoke_of_a_ringer(self, context: Context) -> bool:
        """Whether the last turn was about a timer, an alarm or a reminder."""
        entries = (*self._agenda.jobs.values(), *self.finder.deleted("anything"))
        return any(it.id in context.entries and not it.steps for it in entries)

    def _snooze_for(self, time: Words) -> dict[str, float]:
        if not time:
            return {}
        clock = self._agenda.clock
        moment = self._times.read(time)
        if moment.until:
            due = settled(moment, time, clock).next_after(clock.now(), clock.place)
            return {"seconds": max(1, round((due or 0) - clock.now()))}
        if not (seconds := length_in(time, self._times, self._pack)):
            raise UnclearError(Gap.DURATION)
        return {"seconds": seconds}

    def _answers_a_ring(self, plan: Plan, clause: JobClause, context: Context) -> bool:
        """Add the calls that stop what rings or give it more time, if that is what is meant."""
        said = clause.said
        ringing = self._ringing(clause, context)
        if not ringing or "every" in said.marks:
            return False
        if clause.action.endswith("_cancel") and not said.plural:
            plan.calls += [Call("stop_ringing", None, {"id": it.id}) for it in ringing]
            return True
        if clause.action not in _RINGING_AGAIN:
            return False
        for job in ringing:
            restarts = clause.action is Action.TIMER_RESTART and not clause.time
            seconds = (restarts and job.when.in_s) or self.changes.length_in(clause)
            plan.calls.append(Call("snooze", None, {"id": job.id, "seconds": seconds}))
        return True

    def _ringing(self, clause: JobClause, context: Context) -> list[Job]:
        said = clause.said
        jobs = [it.job for it in self._agenda.ringing.values()]
        if not (said.only_points and clause.action is Action.TIMER_EXTEND):
            jobs = [it for it in jobs if clause.kind in (it.kind, "anything")]
        if "mine" in said.marks and clause.kind != JobKind.TIMER:
            jobs = [it for it in jobs if not self.finder.is_elsewhere(it, context)]
        return [it for it in self.finder.matching(said, jobs, context) if isinstance(it, Job)]
