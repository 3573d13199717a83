"""Matches exact sentences of several parts: with a time at one end, or headed by "when"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gateway.language.frames import ABOUT_JOBS, DEVICE_ACTIONS, HEADINGS, Action, Frame, Role
from gateway.language.planning.routines import RoutinePlanner
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .job_patterns import JobPatterns
from .patterns import LONGEST, Patterns
from .unspaced_times import UnspacedTimes

MOST_CLAUSES = 6
MOST_TIMES_TRIED = 6
LONGEST_PHRASE = 3
"""In words. Where a longer one ends is left to a comma, or to the model."""
_BY_A_STEP = (Action.INCREASE, Action.DECREASE)

Frames = tuple[Frame, ...]


class Compounds:
    """Splits a sentence into a heading, clauses and times that each match exactly."""

    def __init__(
        self,
        pack: Pack,
        patterns: Patterns,
        times: TimeReader,
        routines: RoutinePlanner,
        jobs: JobPatterns | None = None,
    ) -> None:
        self._pack = pack
        self._patterns = patterns
        self._times = times
        self._routines = routines
        self._jobs = jobs
        self._unspaced = UnspacedTimes(pack, times)

    def match(self, sentence: Sentence) -> Iterator[Frames]:
        """Yield every reading that accounts for all the words, best first."""
        words = sentence.words
        yield from ((frame,) for frame in self._clauses(sentence))
        if words and words[0] in self._pack.single_words["heading"] and len(words) <= 2 * LONGEST:
            for cut in range(3, min(len(words), LONGEST // 2)):
                for head in self._headings(sentence.part(0, cut)):
                    start = cut + 1 if words[cut] in self._pack.single_words["then"] else cut
                    yield from (
                        (head, *rest) for rest in self._chains(sentence.part(start), MOST_CLAUSES)
                    )
        elif len(words) <= LONGEST:
            yield from self._switchings(sentence, MOST_CLAUSES)

    def _switchings(self, sentence: Sentence, most: int) -> Iterator[Frames]:
        """Yield the readings as clauses that each end in "on" or "off": "lamps on ceiling off"."""
        words = sentence.words
        groups = self._pack.single_words
        if most < 2 or not words or words[-1] not in groups["switching"]:
            return
        for at in range(2, len(words) - 1):
            # In "the fan on the landing off", the "on" leads a place.
            if words[at - 1] not in groups["switching"] or words[at] in groups["article"]:
                continue
            rest = sentence.part(at + 1 if words[at] in groups["conjunction"] else at)
            for first in self._switched(sentence.part(0, at)):
                yield from ((first, last) for last in self._switched(rest))
                yield from ((first, *more) for more in self._switchings(rest, most - 1))

    def _switched(self, sentence: Sentence) -> Iterator[Frame]:
        frames = self._patterns.match(sentence)
        return (it for it in frames if it.action in (Action.TURN_ON, Action.TURN_OFF))

    def _headings(self, sentence: Sentence) -> Iterator[Frame]:
        """Yield the readings as a heading. A routine's phrase holds no comma and no command."""
        for head in self._patterns.match(sentence, HEADINGS):
            phrase = Sentence.of(" ".join(head.texts))
            endings = (phrase.part(start) for start in range(1, len(phrase.words) - 1))
            holds_a_command = any(next(self._patterns.match(it), None) for it in endings)
            is_open_ended = len(phrase.words) > LONGEST_PHRASE and not sentence.ends_at_a_comma
            if not (holds_a_command or is_open_ended or "," in phrase.text):
                yield head

    def _chains(self, sentence: Sentence, most: int) -> Iterator[Frames]:
        """Yield the readings as one clause, and as up to `most` clauses in a row."""
        yield from ((frame,) for frame in self._clauses(sentence))
        for at, word in enumerate(sentence.words if most > 1 else ()):
            joins = word in self._pack.single_words["conjunction"]
            is_a_break = joins or sentence.has_a_comma_before(at)
            if is_a_break and (firsts := list(self._clauses(sentence.part(0, at)))):
                rests = self._chains(sentence.part(at + 1 if joins else at), most - 1)
                yield from ((first, *rest) for rest in rests for first in firsts)
                return

    def _clauses(self, sentence: Sentence) -> Iterator[Frame]:
        """Yield the readings as one clause, and then as a command with a time at one end."""
        yield from self._untimed_clauses(sentence)
        if len(sentence.words) > LONGEST or not self._pack.speaks_of_later(sentence.words):
            return
        if self._times.is_unspaced(sentence.words):
            yield from self._around_a_time(sentence)
            return
        for rest, time in self._splits_at_a_time(sentence):
            frames = [
                it
                for it in self._untimed_clauses(rest)
                if it.action in (*DEVICE_ACTIONS, Action.SAY)
            ]
            if frames and self._pack.speaks_of_later(time) and self._times.read(time).is_a_time:
                yield from (replace(frame, time=time) for frame in frames)

    def _around_a_time(self, sentence: Sentence) -> Iterator[Frame]:
        """Yield the readings as a command with a time anywhere in it."""
        words, spans = sentence.words, sentence.spans
        for start, end in islice(self._unspaced.spans_in(words), MOST_TIMES_TRIED):
            rest = Sentence(sentence.text, words[:start] + words[end:], spans[:start] + spans[end:])
            time = words[start:end]
            if start == 0 and (routine := self._routines.called(rest.words)):
                yield Frame(Action.TURN_ON, time=time, texts=(routine.phrase,))
            for frame in self._patterns.match(rest):
                if frame.action in DEVICE_ACTIONS:
                    marked = tuple((word, Role.TIME) for word in time)
                    labelled = frame.labelled[:start] + marked + frame.labelled[start:]
                    yield self._pack.completed(replace(frame, time=time, labelled=labelled))

    def _splits_at_a_time(self, sentence: Sentence) -> Iterator[tuple[Sentence, Words]]:
        """Yield the rest of the sentence, and the words at its end or start that may be a time."""
        words = sentence.words
        end = len(words) - 1 if words[-1] in self._pack.single_words["courtesy"] else len(words)
        time_last = [(sentence.part(0, cut), words[cut:end]) for cut in range(1, end)]
        time_first = [(sentence.part(cut), words[:cut]) for cut in range(end - 1, 0, -1)]
        for rest, time in time_last + time_first:
            if self._times.may_open(time[0]) and all(map(self._times.knows, time)):
                yield rest, time

    def _untimed_clauses(self, sentence: Sentence) -> Iterator[Frame]:
        if routine := self._routines.called(sentence.words):
            yield Frame(Action.TURN_ON, texts=(routine.phrase,))
        about_a_job = self._jobs.match(sentence) if self._jobs else None
        if about_a_job:
            yield about_a_job
        for frame in self._patterns.match(sentence):
            if self._has_an_hour_for_a_value(frame):
                # 调亮两点 is a step, but 开到十一点 is no level.
                yield from [self._pack.completed(frame)] if frame.action in _BY_A_STEP else ()
            elif not (about_a_job and frame.action in ABOUT_JOBS):
                yield frame

    def _has_an_hour_for_a_value(self, frame: Frame) -> bool:
        value = frame.value
        is_later = self._times.is_unspaced(value) and self._pack.speaks_of_later(value)
        return is_later and self._times.read(value).has_an_hour
