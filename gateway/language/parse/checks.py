"""A second line of defence behind the model: what the words that it passed over give away."""

from dataclasses import replace
from itertools import groupby, pairwise

from gateway.language.frames import DEVICE_ACTIONS, Action, Frame, Reading
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words, find, words_of
from gateway.language.words.times import TimeReader
from gateway.language.words.values import ValueReader

# Misheard speech often keeps a room's name and nothing else, so that alone needs a surer reading.
ROOM_ALONE_FROM = 0.9
_SETTING_A_TIME = (Action.TIMER_SET, Action.ALARM_SET, Action.REMIND, Action.SAY)


def _without(words: Words, *spans: Words) -> Words:
    for span in filter(None, spans):
        if (at := find(words, span)) is not None:
            words = words[:at] + words[at + len(span) :]
    return words


class ReadingChecks:
    def __init__(self, resolver: Resolver, values: ValueReader, times: TimeReader) -> None:
        self._terms, self._matcher = resolver.terms, resolver.matcher
        self._pack = resolver.terms.pack
        self._values, self._times = values, times
        self._opening = self._pack.lexicon("courtesy", "refusal")

    def is_a_name(self, target: Words) -> bool:
        """ "Sunset Lamp" and "Friday Night" say nothing about when."""
        terms = self._terms.of_words(target)
        if not terms or self._pack.single_words["place_lead"] & set(target):
            return False
        entries = self._matcher.indexes[0].matching(terms[0], loosely=False)
        return any(frozenset(terms) in entry.names for entry in entries)

    def with_whole_time(self, reading: Reading, sentence: Sentence) -> Reading:
        """Any word of a time that the model passed over is taken in, so nothing comes early."""
        words, frames = sentence.words, reading.frames
        for frame in frames:
            value = frame.value if self._values.read(frame.value).understood else ()
            timeless = self.is_a_name(frame.target) or not self._pack.speaks_of_later(frame.target)
            words = _without(words, value, frame.target * timeless, *map(words_of, frame.texts))
        timed = [
            at for at, it in enumerate(frames) if it.action in (*DEVICE_ACTIONS, *_SETTING_A_TIME)
        ]
        said = [word for frame in frames for word in frame.time]
        if len(frames) == 1 and timed:
            runs = (
                tuple(run)
                for known, run in groupby(words, lambda it: self._times.knows(it) or it in said)
                if known
            )
            time = sum(
                (
                    it
                    for it in runs
                    if self._pack.speaks_of_later(it) or self._is_anchored(it, said)
                ),
                (),
            )
            target = frames[0].target
            if not self.is_a_name(target):
                target = tuple(
                    it for it in target if it not in time or not self._pack.speaks_of_later(target)
                )
            frames, said = (
                (replace(frames[0], time=time or frames[0].time, target=target),),
                [*said, *time],
            )
        if timed and self._pack.speaks_of_later(tuple(it for it in words if it not in said)):
            vague = replace(frames[timed[0]], time=self._pack.phrases["vague_time"][0])
            frames = (*frames[: timed[0]], vague, *frames[timed[0] + 1 :])
        return replace(reading, frames=frames)

    def _is_anchored(self, run: Words, said: list[str]) -> bool:
        return bool(set(run) & set(said) - self._pack.single_words["filler"])

    def about(self, reading: Reading, sentence: Sentence) -> bool:
        """Whether a command should wait for a yes, however sure the model is."""
        if not _commands(reading):
            return False
        opening = (meaning for _, meaning in self._opening.scan(sentence.words))
        first = reading.frames[0]
        if (
            next((it for it in opening if it != "courtesy"), None) == "refusal"
            and first.action in DEVICE_ACTIONS
        ):
            return True
        if len(reading.frames) > 1 or first.retracted:
            return False
        passed_over = _passed_over(first, sentence)
        places, _ = self._matcher.split(self._terms.of_words(passed_over))
        excepts = self._pack.single_words["exception"] & set(passed_over) and not first.exception
        return bool(
            excepts
            or (reading.confidence < ROOM_ALONE_FROM and self._is_a_room_alone(first.target))
            or self._missed_name(first, sentence)
            or (places and not self._matcher.split(self._terms.of_words(first.target))[0])
        )

    def _is_a_room_alone(self, target: Words) -> bool:
        places, rest = self._matcher.split(self._terms.of_words(target))
        return bool(places) and set(rest) <= self._pack.single_words["all"]

    def with_missed_name(self, reading: Reading, sentence: Sentence) -> tuple[Frame, ...]:
        """The clauses to ask about."""
        first = reading.frames[0]
        name = (
            len(reading.frames) == 1 and _commands(reading) and self._missed_name(first, sentence)
        )
        return (replace(first, target=name),) if name else reading.frames

    def _missed_name(self, frame: Frame, sentence: Sentence) -> Words:
        """With no target the speaker's room would be taken, though something else was named."""
        _, rest = self._matcher.split(self._terms.of_words(_passed_over(frame, sentence)))
        names = filter(self.is_a_name, pairwise(rest))
        return () if frame.target else next(names, ())


def _passed_over(frame: Frame, sentence: Sentence) -> Words:
    used = {*frame.target, *frame.exception, *frame.value, *frame.time}
    return tuple(word for word in sentence.words if word not in used)


def _commands(reading: Reading) -> bool:
    return any(frame.action in DEVICE_ACTIONS for frame in reading.frames)
