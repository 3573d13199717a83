"""Checks a model's reading against the words that the model passed over."""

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
    """Mends a model's reading, and says when it is too doubtful to act on at once."""

    def __init__(self, resolver: Resolver, values: ValueReader, times: TimeReader) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._pack = resolver.pack
        self._values = values
        self._times = times
        self._opening = self._pack.lexicon("courtesy", "refusal")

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
        frames = list(reading.frames)
        can_have_a_time = (*DEVICE_ACTIONS, *_SETTING_A_TIME)
        first = next((at for at, it in enumerate(frames) if it.action in can_have_a_time), None)
        if first is None:
            return reading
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

    def _words_left_for_a_time(self, sentence: Sentence, frames: list[Frame]) -> Words:
        """Return the sentence without the values, targets and texts that are no time."""
        words = sentence.words
        for frame in frames:
            value = frame.value if self._values.read(frame.value).understood else ()
            target = () if self.holds_a_time(frame.target) else frame.target
            words = _without(words, value, target, *map(words_of, frame.texts))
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

    def about(self, reading: Reading, sentence: Sentence) -> bool:
        """Whether a command should wait for a yes, however sure the model is."""
        if not _has_a_command(reading):
            return False
        first = reading.frames[0]
        if first.action in DEVICE_ACTIONS and self._opens_with_a_refusal(sentence):
            return True
        if len(reading.frames) > 1 or first.retracted:
            return False
        return bool(
            self._missed_an_exception(first, sentence)
            or (reading.confidence < ROOM_ALONE_FROM and self._is_a_room_alone(first.target))
            or self._missed_name(first, sentence)
            or self._missed_a_place(first, sentence)
        )

    def _opens_with_a_refusal(self, sentence: Sentence) -> bool:
        meanings = (meaning for _, meaning in self._opening.scan(sentence.words))
        return next((it for it in meanings if it != "courtesy"), None) == "refusal"

    def _missed_an_exception(self, frame: Frame, sentence: Sentence) -> bool:
        says_except = self._pack.single_words["exception"] & set(_passed_over(frame, sentence))
        return bool(says_except) and not frame.exception

    def _missed_a_place(self, frame: Frame, sentence: Sentence) -> bool:
        passed_over, _ = self._resolver.split_places(_passed_over(frame, sentence))
        in_the_target, _ = self._resolver.split_places(frame.target)
        return bool(passed_over) and not in_the_target

    def _is_a_room_alone(self, target: Words) -> bool:
        places, rest = self._resolver.split_places(target)
        return bool(places) and set(rest) <= self._pack.single_words["all"]

    def with_missed_name(self, reading: Reading, sentence: Sentence) -> tuple[Frame, ...]:
        """Return the clauses, with a name that the model passed over as a lone one's target."""
        if len(reading.frames) == 1 and _has_a_command(reading):
            frame = reading.frames[0]
            if name := self._missed_name(frame, sentence):
                return (replace(frame, target=name),)
        return reading.frames

    def _missed_name(self, frame: Frame, sentence: Sentence) -> Words:
        """Return a device's name that was said, if the frame has no target.

        The speaker's room would be taken then, though something else was named.
        """
        if frame.target:
            return ()
        _, rest = self._resolver.split_places(_passed_over(frame, sentence))
        return next(filter(self.is_a_name, pairwise(rest)), ())


def _passed_over(frame: Frame, sentence: Sentence) -> Words:
    used = {*frame.target, *frame.exception, *frame.value, *frame.time}
    return tuple(word for word in sentence.words if word not in used)


def _has_a_command(reading: Reading) -> bool:
    return any(frame.action in DEVICE_ACTIONS for frame in reading.frames)
