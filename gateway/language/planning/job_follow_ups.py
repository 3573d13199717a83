"""Reads what is said right after a turn about a job: "no, the chicken", "and the rice"."""

from dataclasses import dataclass, replace
from itertools import dropwhile

from gateway.clock.agenda import Agenda
from gateway.clock.entries import JobKind
from gateway.language.context import Context
from gateway.language.frames import Action, Frame, Role
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import Rewrites
from gateway.language.words.times import TimeReader, is_a_bare_hour

from .entry_finder import EntryFinder
from .job_clause import MOVING, RESTING
from .job_times import length_in
from .new_jobs import SETTING

_NEW = (*SETTING, Action.ANOTHER)
_BY_AN_AMOUNT = (Action.TIMER_EXTEND, Action.TIMER_SHORTEN)


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A whole clause, and whether the last turn is taken back for it."""

    frame: Frame
    takes_back: bool = False


class FollowUps:
    """Completes a bare job or a bare time from the last clause. Every word must fit."""

    def __init__(self, pack: Pack, finder: EntryFinder, times: TimeReader, agenda: Agenda) -> None:
        self._pack = pack
        self._groups = pack.job_words
        self._finder = finder
        self._times = times
        self._agenda = agenda
        self._plainly = Rewrites(pack.job_patterns["follow_ups"], {})
        self._after_a_question = Rewrites(pack.job_patterns["follow_ups_of_a_question"], {})

    def of(self, words: Words, last: Frame, context: Context) -> FollowUp | None:
        groups = self._groups
        words = self._in_plain_words(words, last)
        lead, rest = self._lead_and_rest(words)
        meant = self._without_what_is_denied(rest)
        adds = not groups["adding"].isdisjoint(words) or not groups["going_on"].isdisjoint(lead)
        corrects = meant != rest or not groups["taking_back"].isdisjoint(lead)
        if not meant or adds == corrects:
            return None
        verb = tuple(it for it in last.labelled if it[1] is Role.NONE)
        last = replace(last, labelled=verb, exception=(), retracted=())
        if last.action not in (*_NEW, Action.SCHEDULE_NAME) and self._names_a_job(meant, context):
            has_changed = not last.action.endswith("_ask")
            return FollowUp(replace(last, target=meant, texts=()), corrects and has_changed)
        if corrects and (anew := self.of_a_proposal(words, last)):
            # Set anew, eight in the evening is today's, though eight in the morning was tomorrow's.
            return replace(anew, takes_back=True)
        return self._with_another_time(meant, last, context) if corrects else None

    def of_a_proposal(self, words: Words, proposed: Frame) -> FollowUp | None:
        """Return the job that was offered, for the half of the day that the answer names."""
        _, half = self._lead_and_rest(self._in_plain_words(words, proposed))
        moment = self._times.read(proposed.time)
        if proposed.action not in SETTING or not (self._is_a_half(half) and is_a_bare_hour(moment)):
            return None
        time = self._times.with_an_answer(proposed.time, half)
        labelled = tuple(it for it in proposed.labelled if it[1] is not Role.TIME)
        return FollowUp(replace(proposed, time=time, labelled=labelled))

    def _is_a_half(self, words: Words) -> bool:
        """Whether the words are only a part of the day, as 晚上 is."""
        moment = self._times.read(words)
        is_bare = bool(moment.terms) and moment.terms.keys() <= {"half", "part"}
        return self._times.is_unspaced(words) and moment.understood and is_bare and not moment.spans

    def _in_plain_words(self, words: Words, last: Frame) -> Words:
        if not self._times.is_unspaced(words):
            return words
        text = as_written(words)
        text = self._after_a_question(text) if last.action.endswith("_ask") else text
        return words_of(self._plainly(text))

    def _lead_and_rest(self, words: Words) -> tuple[Words, Words]:
        """Return the opening words, as in "wrong one, I meant", and what they bring up."""
        groups = self._groups
        rest = tuple(dropwhile(groups["follow_up_lead"].__contains__, words))
        lead = words[: len(words) - len(rest)]
        if groups["wrong"] & set(lead[-1:]) and groups["one"] & set(rest[:1]):
            rest = tuple(dropwhile(groups["follow_up_lead"].__contains__, rest[1:]))
        while rest and rest[-1] in groups["follow_up_end"]:
            rest = rest[:-1]
        return lead, rest

    def _without_what_is_denied(self, words: Words) -> Words:
        """Return the rice of "the rice, not the pasta" and of "not the pasta, the rice"."""
        at = next((at for at, it in enumerate(words) if it in self._groups["denying"]), None)
        if at is None:
            return words
        starts = [at for at, it in enumerate(words) if at > 1 and it in self._groups["article"]]
        return words[:at] or (words[starts[-1] :] if starts else ())

    def _names_a_job(self, words: Words, context: Context) -> bool:
        said = self._finder.words.read(words)
        states = self._groups["filler"] - self._groups["mine"]
        if not states.isdisjoint(words) or not (said.rest or "other" in said.marks):
            return False
        entries = [it for it in self._finder.of_kind(said.kind or "anything") if not it.steps]
        is_a_name = said.kind or said.stands_in or self._finder.words.details(said.rest).unknown
        return bool(is_a_name and self._finder.matching(said, entries, context))

    def _with_another_time(self, time: Words, last: Frame, context: Context) -> FollowUp | None:
        jobs = [self._agenda.jobs[it] for it in context.entries if it in self._agenda.jobs]
        is_a_step = any(self._groups[it] & set(time) for it in ("longer", "shorter", "shifting"))
        if len(jobs) != 1 or is_a_step:
            return None
        it = self._pack.phrases["pronoun"][0]
        if self._is_a_half(time) and (at := jobs[0].when.at):
            time += words_of(f"{at.hour % 12 or 12}:{at.minute:02}")
        moment = self._times.read(time)
        is_a_timer = jobs[0].kind is JobKind.TIMER
        if not (length_in(time, self._times, self._pack) if is_a_timer else moment.is_a_time):
            return None
        if last.action in (*_NEW, *MOVING):
            return FollowUp(Frame(Action.SCHEDULE_CHANGE, target=it, time=time))
        if last.action in _BY_AN_AMOUNT and is_a_timer:
            return FollowUp(replace(last, target=it, time=time), takes_back=True)
        was_left_out = last.action in RESTING or last.action.endswith("_cancel")
        return self._on_another_day(time, last) if was_left_out and moment.has_a_day else None

    def _on_another_day(self, day: Words, last: Frame) -> FollowUp:
        """Return the skip of that day instead, or the pause until it."""
        until = tuple(word for word in last.time[:1] if word in self._groups["until"])
        time = day if self._times.read(day).until else until + day
        target = self._pack.phrases["pronoun"][0]
        return FollowUp(Frame(Action.ALARM_SKIP, target=target, time=time), takes_back=True)
