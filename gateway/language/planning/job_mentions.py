"""Tells whether words are about a job, where they might be about a device."""

from collections.abc import Sequence
from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import JobKind
from gateway.home import Kind
from gateway.language.context import Context
from gateway.language.frames import ABOUT_JOBS, QUESTIONS, Action, Frame, Topic
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words
from gateway.language.words.times import TimeReader

from .entry_finder import EntryFinder, is_a
from .entry_words import KINDS, Description
from .job_people import People
from .job_times import length_in

LONGEST_UNKNOWN_NAME = 2
_FOR_A_JOB = {
    Action.TURN_OFF: Action.SCHEDULE_CANCEL,
    Action.STOP: Action.SCHEDULE_CANCEL,
    Action.DISARM: Action.SCHEDULE_CANCEL,
    Action.LIST_REMOVE: Action.SCHEDULE_CANCEL,
    Action.LIST_CLEAR: Action.SCHEDULE_CANCEL,
    Action.PAUSE: Action.SCHEDULE_PAUSE,
    Action.PLAY: Action.SCHEDULE_RESUME,
    Action.UNDO: Action.SCHEDULE_RESUME,
    Action.RESTART: Action.TIMER_RESTART,
    Action.INCREASE: Action.TIMER_EXTEND,
    Action.DECREASE: Action.TIMER_SHORTEN,
    Action.MENTION: Action.SCHEDULE_ASK,
    **dict.fromkeys(QUESTIONS, Action.SCHEDULE_ASK),
}
_BY_A_NAME_ALONE = (Action.STOP, Action.PAUSE, Action.PLAY, Action.RESTART, Action.ASK)
_CORRECTING = (Action.INSTEAD, Action.SET)


class JobMentions:
    """Knows the words that can only be about a job or a rule."""

    def __init__(
        self, resolver: Resolver, finder: EntryFinder, times: TimeReader, agenda: Agenda
    ) -> None:
        self._resolver = resolver
        self._matcher = resolver.matcher
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._finder = finder
        self._words = finder.words
        self._times = times
        self._agenda = agenda
        self._people = People(resolver, finder.words)

    @property
    def something_rings(self) -> bool:
        return bool(self._agenda.ringing)

    def is_a_noun(self, word: str) -> bool:
        return self._words.kind_of(word) is not None

    def describes(self, words: Words, kinds: tuple[str, ...]) -> bool:
        """Whether every word is part of a description of an entry of one of these kinds."""
        said = self._words.read(words)
        is_of_a_kind = said.kind in (*kinds, None) or (said.is_timed and JobKind.TIMER in kinds)
        if not is_of_a_kind or self._is_a_device(words, said):
            return False
        if self._names_several(said, kinds[0]):
            return True
        if not said.kind:
            if said.rest:
                return self._names_one(said, kinds[0])
            return "other" in said.marks or said.position is not None or "pointing" in said.marks
        unknown = self._words.details(said.rest).unknown
        if not unknown or self._names_one(said, said.kind):
            return True
        # A timer that is not there is told of as such, unless the words are those of a device.
        is_plain = self._pack.job_words["no_name"].isdisjoint(unknown)
        is_a_name = is_plain and len(unknown) <= LONGEST_UNKNOWN_NAME
        may_be_a_device = all(map(self._matcher.is_in_a_name, self._terms.of_words(words)))
        return said.kind == JobKind.TIMER and is_a_name and not may_be_a_device

    def is_surely_no_device(self, target: Words, sentence: Words) -> bool:
        """Whether the words may end a job. "Stop it" and "turn off the oven" are for devices."""
        said = self._words.read(target)
        switching = self._pack.single_words["switching"] | self._pack.job_words["switching_off"]
        is_switched = not switching.isdisjoint(sentence)
        return bool(said.kind) or not (said.only_points or is_switched)

    def only_points(self, words: Words) -> bool:
        said = self._words.read(words)
        return said.only_points or (not said.kind and "pointing" in said.marks)

    def is_a_room(self, words: Words) -> bool:
        """Whether the words say where to ring: "in the den", or people who have a room."""
        if words[0] not in self._pack.job_words["place_lead"]:
            return self._people.are_known(words)
        details = self._words.details(words)
        return bool(details.rooms) and not details.unknown and details.moment.is_empty

    def redirected(self, frame: Frame, context: Context) -> Frame:
        """Return a clause that was read as one for a device as one for a job, if it is that."""
        if frame.action in _CORRECTING:
            return self._as_a_correction(frame, context)
        if frame.action not in _FOR_A_JOB:
            return frame
        if not frame.target:
            return self._for_the_last_timer(frame, context) if context.entries else frame
        said = self._words.read(frame.target)
        if said.kind and self._is_no_panel(frame, said):
            is_meant = self.describes(frame.target, (said.kind,))
        elif frame.action in _BY_A_NAME_ALONE and not said.kind:
            is_meant = self._is_a_timer(frame, said, context)
        else:
            return frame
        if not is_meant:
            return frame
        value = frame.value if frame.action in (Action.INCREASE, Action.DECREASE) else ()
        action = _FOR_A_JOB[frame.action]
        if (
            frame.action is Action.TURN_OFF
            and said.kind in ("rule", "anything")
            and not said.is_timed
        ):
            action = Action.SCHEDULE_PAUSE
        return replace(frame, action=action, topic=Topic.NONE, value=value)

    def _for_the_last_timer(self, frame: Frame, context: Context) -> Frame:
        """Return a bare 暂停 or 继续 as one for the timer, where "it" goes without saying."""
        pack, said = self._pack, context.said
        timers = [it for it in self._finder.of_kind(JobKind.TIMER) if it.id in context.entries]
        if not (timers and self._times.is_unspaced(said)) or self._agenda.ringing or frame.time:
            return frame
        if frame.topic is not Topic.NONE or not pack.job_words["playing"].isdisjoint(said):
            return frame
        is_brief = any((word,) in pack.phrases["for_a_moment"] for word in said)
        pauses = frame.action is Action.PAUSE or (frame.action is Action.STOP and is_brief)
        resumes = frame.action is Action.PLAY and any(getattr(it, "paused_s", 0) for it in timers)
        if not (pauses or resumes):
            return frame
        action = Action.SCHEDULE_PAUSE if pauses else Action.SCHEDULE_RESUME
        return replace(frame, action=action, target=pack.phrases["pronoun"][0])

    def _is_no_panel(self, frame: Frame, said: Description) -> bool:
        """Whether the words say more than "the alarm", which may be the burglar alarm."""
        if said.kind != JobKind.ALARM or frame.action in (Action.PAUSE, Action.UNDO):
            return True
        only_wakes = not self._pack.job_words["only_wakes"].isdisjoint(frame.target)
        if only_wakes or self._words.details(said.rest).moment.has_an_hour:
            return True
        says_more = said.plural or bool(said.marks & {"mine", "soonest"})
        has_a_panel = any(self._resolver.devices_of(Kind.ALARM_CONTROL_PANEL))
        wakes = bool(self._finder.of_kind(JobKind.ALARM) or self._agenda.ringing)
        return says_more and frame.action is not Action.DISARM and (wakes or not has_a_panel)

    def _is_a_timer(self, frame: Frame, said: Description, context: Context) -> bool:
        if said.only_points:
            jobs = (self._agenda.jobs.get(it) for it in context.entries)
            is_recent = any(job and is_a(job, JobKind.TIMER) for job in jobs)
            return (
                is_recent
                and not self._agenda.ringing
                and frame.action not in (Action.STOP, Action.ASK)
            )
        return bool(said.rest) and self.describes(frame.target, (JobKind.TIMER,))

    def without_what_is_kept(self, frames: Sequence[Frame]) -> Sequence[Frame]:
        """Return the clauses without a "keep the chicken" beside one that is about a job."""
        if not any(it.action in ABOUT_JOBS for it in frames):
            return frames
        return [it for it in frames if not self._keeps_a_job(it, frames)]

    def _keeps_a_job(self, frame: Frame, frames: Sequence[Frame]) -> bool:
        takes_several = any(self._words.read(it.target).is_for_several for it in frames)
        is_keeping = frame.action is Action.KEEP and not takes_several
        return is_keeping and self.describes(frame.target, KINDS)

    def _as_a_correction(self, frame: Frame, context: Context) -> Frame:
        """Return "no, twenty minutes" as a change to the job that has just been set."""
        time = frame.time or frame.value
        moment = self._times.read(time)
        has_a_job = any(it in self._agenda.jobs for it in context.entries)
        is_a_time = moment.is_a_time and (frame.time or not context.recent or moment.seconds)
        is_a_time = is_a_time or (not context.recent and length_in(time, self._times, self._pack))
        if (frame.time and frame.value) or frame.topic is not Topic.NONE:
            return frame
        if not (has_a_job and is_a_time and self._words.read(frame.target).only_points):
            return frame
        target = self._pack.phrases["pronoun"][0]
        return replace(frame, action=Action.SCHEDULE_CHANGE, target=target, time=time, value=())

    def _names_several(self, said: Description, kind: str) -> bool:
        parts = self._words.each_of(said)
        return len(parts) > 1 and all(self._names_one(it, said.kind or kind) for it in parts)

    def _names_one(self, said: Description, kind: str) -> bool:
        """Whether an entry fits, and the words have a part of its name or say "the ... one"."""
        rings = [it.job for it in self._agenda.ringing.values() if it.job.kind == kind]
        entries = [*self._finder.of_kind(kind), *rings]
        if said.kind:
            entries += self._finder.deleted(kind)
        named = [it for it in entries if not it.steps or said.kind]
        terms = set(self._terms.of_words(said.rest))
        return any(
            said.kind or said.stands_in or terms & self._finder.name_terms(it)
            for it in self._finder.matching(said, named, Context())
        )

    def _is_a_device(self, words: Words, said: Description) -> bool:
        terms = self._terms.of_words(words)
        if not terms or (said.kind and not said.rest):
            return False
        return self._matcher.is_a_whole_name(terms) or set(terms) <= self._terms.nouns
