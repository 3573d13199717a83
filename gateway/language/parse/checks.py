"""Mends a model's reading with a time or a name that the model passed over."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from gateway.language.frames import (
    ABOUT_JOBS,
    DEVICE_ACTIONS,
    MANNERS,
    QUESTIONS,
    Action,
    Frame,
    Reading,
    Role,
)
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words, find, words_of
from gateway.language.words.times import TimeReader
from gateway.language.words.values import ValueReader

from .accounting import Accounting
from .repairs import Repairs
from .unspaced_times import UnspacedTimes

_SETTING_A_TIME = (Action.TIMER_SET, Action.ALARM_SET, Action.REMIND, Action.SAY)
_WITH_A_TIME = (*DEVICE_ACTIONS, *_SETTING_A_TIME, Action.ANOTHER, Action.STOP_LISTENING)
_INTERRUPTING = (Action.PAUSE, Action.MUTE)
_ENDING = (Action.TURN_OFF, Action.CLOSE, Action.LOCK, Action.STOP, Action.DOCK)


def _without(words: Words, *spans: Words) -> Words:
    for span in filter(None, spans):
        if (at := find(words, span)) is not None:
            words = words[:at] + words[at + len(span) :]
    return words


class ReadingChecks:
    """Mends a model's reading."""

    def __init__(self, resolver: Resolver, values: ValueReader, times: TimeReader) -> None:
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._pack = resolver.pack
        self._values = values
        self._times = times
        self._unspaced = UnspacedTimes(resolver.pack, times)
        self.accounting = Accounting(resolver)
        self.repairs = Repairs(resolver, values)

    def is_a_name(self, target: Words) -> bool:
        """Whether the target is the whole name of a device, and nothing else."""
        terms = self._terms.of_words(target)
        if not terms or self._pack.single_words["place_lead"] & set(target):
            return False
        return self._matcher.is_a_whole_name(terms)

    def holds_a_time(self, target: Words) -> bool:
        """Whether the target has words of a time. Names such as "Sunset Lamp" do not count."""
        return self._pack.speaks_of_later(target) and not self.is_a_name(target)

    def with_whole_time(self, reading: Reading, sentence: Sentence) -> Reading:
        """Return the reading with any time that the model passed over, so nothing comes early."""
        if self._times.is_unspaced(sentence.words) and all(it.labelled for it in reading.frames):
            return self._with_whole_unspaced_times(reading, sentence)
        frames = [self._without_now(frame) for frame in reading.frames]
        can_have_a_time = (*DEVICE_ACTIONS, *_SETTING_A_TIME)
        first = next((at for at, it in enumerate(frames) if it.action in can_have_a_time), None)
        if first is None:
            return replace(reading, frames=tuple(frames))
        words = self._words_left_for_a_time(sentence, frames)
        time_words = {word for frame in frames for word in frame.time}
        if len(frames) == 1:
            time = self._time_among(words, time_words)
            frames[first] = self._with_time(frames[first], time)
            time_words.update(time)
        if self._pack.speaks_of_later(tuple(it for it in words if it not in time_words)):
            # No clause has this time, so the speaker is asked for it.
            frames[first] = replace(frames[first], time=self._pack.phrases["vague_time"][0])
        return replace(reading, frames=tuple(frames))

    def _with_whole_unspaced_times(self, reading: Reading, sentence: Sentence) -> Reading:
        """Go by the places of the words, since each has too many uses to be told by itself."""
        frames = [self._without_now(self._with_its_times(it, sentence)) for it in reading.frames]
        timed = [at for at, it in enumerate(frames) if it.action in _WITH_A_TIME]
        if timed and any(map(self._has_a_loose_time, frames)):
            vague = self._pack.phrases["vague_time"][0]
            loose = [at for at in timed if self._has_a_loose_time(frames[at])]
            for at in loose or timed[:1]:
                frames[at] = replace(frames[at], time=vague)
        if any(it.time for it in frames):
            frames = [self._with_now_as_its_time(it) for it in frames]
        return replace(reading, frames=tuple(frames))

    def _with_now_as_its_time(self, frame: Frame) -> Frame:
        """Keep a clause that says "now" from taking the time of another."""
        now = self._pack.job_words["at_once"]
        said = tuple(
            word for word, role in frame.labelled if role is not Role.ASIDE and word in now
        )
        is_untimed = frame.action in DEVICE_ACTIONS and not frame.time
        return replace(frame, time=said[:1]) if is_untimed else frame

    def _with_its_times(self, frame: Frame, sentence: Sentence) -> Frame:
        is_about_a_job = frame.action in ABOUT_JOBS and not frame.action.endswith("_ask")
        if frame.action not in _WITH_A_TIME:
            if not is_about_a_job:
                return frame
            # The hour of 明天别六点叫我 stands apart from its day.
            finds_more = not frame.time or frame.action is Action.ALARM_SKIP
            return self._unspaced.with_whole_time(frame, sentence, finds_more=finds_more)
        freed = self._unspaced.relabelled(frame, sentence, self._with_times_freed(frame))
        return self._unspaced.with_whole_time(freed, sentence, finds_more=True)

    def _with_times_freed(self, frame: Frame) -> list[Role]:
        """Return the roles, with none for a time that was taken for a name, a value or a remark."""
        roles: list[Role] = []
        for role, words in _runs_of(frame):
            own = [role] * len(words)
            if role is not Role.NONE and self._may_hide_a_time(frame, role, words):
                start, end = next(self._unspaced.spans_in(words), (0, 0))
                own[start:end] = [Role.NONE] * (end - start)
            roles += own
        return roles

    def _may_hide_a_time(self, frame: Frame, role: Role, words: Words) -> bool:
        if role is Role.TARGET:
            return self.holds_a_time(words)
        if role is Role.VALUE:
            is_an_hour = self._pack.speaks_of_later(words) and self._times.read(words).has_an_hour
            is_no_step = frame.action not in (Action.INCREASE, Action.DECREASE)
            return (is_an_hour and is_no_step) or not self._values.read(frame.value).understood
        if role is Role.ASIDE:
            return not frame.time and self._pack.tells_a_time(words)
        return role is Role.NONE

    def _has_a_loose_time(self, frame: Frame) -> bool:
        """Whether words outside the clause's time speak of later."""
        if frame.action not in (*_WITH_A_TIME, Action.NONE):
            return False
        now = self._meaning_now(frame)
        return any(
            self._pack.speaks_of_later(_without(words, *now))
            for role, words in _runs_of(frame)
            if self._may_hide_a_time(frame, role, words)
        )

    def _meaning_now(self, frame: Frame) -> list[Words]:
        """Return the phrases that put nothing off. An ending "for tonight" is from now on."""
        if frame.action not in (*DEVICE_ACTIONS, *QUESTIONS):
            return []
        for_the_day = self._pack.phrases["for_the_day"] if frame.action in _ENDING else ()
        briefly = self._pack.phrases["for_a_moment"] if frame.action in _INTERRUPTING else ()
        return [*self._pack.phrases["from_now_on"], *for_the_day, *briefly]

    def _without_now(self, frame: Frame) -> Frame:
        now = self._meaning_now(frame)
        target = frame.target if self.is_a_name(frame.target) else _without(frame.target, *now)
        return replace(frame, target=target, time=() if frame.time in now else frame.time)

    def _words_left_for_a_time(self, sentence: Sentence, frames: list[Frame]) -> Words:
        """Return the sentence without the values, targets and texts that are no time."""
        words = sentence.words
        for frame in frames:
            if frame.action in MANNERS or frame.action in ABOUT_JOBS - set(_SETTING_A_TIME):
                words = _without(words, tuple(word for word, _ in frame.labelled))
            words = _without(words, *self._meaning_now(frame))
            value = frame.value if self._values.read(frame.value).understood else ()
            target = () if self.holds_a_time(frame.target) else frame.target
            asides = _asides_without_a_time(frame, self._pack.tells_a_time)
            words = _without(words, value, target, *map(words_of, frame.texts), *asides)
        return words

    def _time_among(self, words: Words, marked: set[str]) -> Words:
        """Return the runs of time words that speak of later, or hold a word the model `marked`."""
        telling = marked - self._pack.single_words["filler"]
        time: Words = ()
        for are_time_words, group in groupby(
            words, lambda it: self._times.knows(it) or it in marked
        ):
            run = tuple(group)
            if are_time_words and (self._pack.speaks_of_later(run) or telling & set(run)):
                time += run
        return time

    def _with_time(self, frame: Frame, time: Words) -> Frame:
        """Return the frame with that time, whose words are taken out of its target."""
        target = frame.target
        if self.holds_a_time(target):
            target = tuple(word for word in target if word not in time)
        return replace(frame, time=time or frame.time, target=target)

    def with_whole_value(self, reading: Reading, sentence: Sentence) -> Reading:
        """Return the reading with whole colours, and no state that only picks devices."""
        frames = self.repairs.without_state_clauses(reading.frames, sentence)
        return replace(reading, frames=self.repairs.with_shades(frames, sentence))

    def about(self, reading: Reading, sentence: Sentence) -> bool:
        """Whether a command should wait for a yes, however sure the model is."""
        return bool(self.leftovers(reading, sentence))

    def leftovers(self, reading: Reading, sentence: Sentence) -> Words:
        frames = [_with_its_words(frame, sentence, reading) for frame in reading.frames]
        return self.accounting.leftovers(frames)

    def with_missed_name(self, reading: Reading, sentence: Sentence) -> tuple[Frame, ...]:
        """Return the clauses with the names that the model passed over in their targets."""
        return self.repairs.with_names(reading.frames, sentence, self.leftovers(reading, sentence))


def _runs_of(frame: Frame) -> list[tuple[Role, Words]]:
    runs = groupby(frame.labelled, lambda pair: pair[1])
    return [(role, tuple(word for word, _ in run)) for role, run in runs]


def _asides_without_a_time(frame: Frame, tells_a_time: Callable[[Words], bool]) -> list[Words]:
    """Return the remarks of the clause. "It's cold tonight" puts nothing off; "at ten" may."""
    asides = (words for role, words in _runs_of(frame) if role is Role.ASIDE)
    return [aside for aside in asides if frame.time or not tells_a_time(aside)]


def _with_its_words(frame: Frame, sentence: Sentence, reading: Reading) -> Frame:
    """Return a frame that was not read from words with those that no clause has used."""
    if frame.labelled:
        return frame
    unused = set(sentence.words).intersection(
        *(_passed_over(it, sentence) for it in reading.frames)
    )
    labelled = tuple((word, Role.NONE) for word in sentence.words if word in unused)
    return replace(frame, labelled=labelled)


def _passed_over(frame: Frame, sentence: Sentence) -> Words:
    used = {*frame.target, *frame.exception, *frame.value, *frame.time}
    return tuple(word for word in sentence.words if word not in used)
