"""Tells apart the timers of one clause, and finds a timer's name by its place in the words."""

from collections.abc import Sequence
from itertools import combinations, groupby, takewhile

from gateway.language.frames import Frame, Role
from gateway.language.text import Words, joined
from gateway.language.words.numbers import number_in
from gateway.language.words.pack import Pack
from gateway.language.words.several_times import MOST_TIMES
from gateway.language.words.times import TimeReader

from .job_times import length_in

Labelled = Sequence[tuple[str, Role]]


class SeveralTimers:
    """Reads "timers for five and ten minutes" and "ten for the rice and twenty for the fish"."""

    def __init__(self, pack: Pack, times: TimeReader) -> None:
        self._pack = pack
        self._groups = pack.job_words
        self._times = times

    def of(self, frame: Frame) -> list[tuple[str, float]]:
        """Return each timer's name and seconds. Empty unless there are several, and all clear."""
        nouns = [word for word, _ in frame.labelled if self._is_the_noun(word)]
        is_plural = any(word not in self._groups["timer"] for word in nouns)
        parts = self._pairs(frame) or self._parts(frame.labelled, is_plural=is_plural)
        timers: list[tuple[str, float]] = []
        unit: Words = ()
        for part in reversed(parts if 1 < len(parts) <= MOST_TIMES else ()):
            lengths = self._lengths_in(part, is_plural=is_plural)
            if not lengths:
                return []
            for length in reversed(lengths):
                # A bare number has the unit of the length that follows it.
                is_bare = not self._has_a_unit(length)
                seconds = self._seconds(length + unit if is_bare else length)
                unit = unit if is_bare else length[-1:]
                if not (seconds := seconds or self._seconds(length)):
                    return []
                timers.insert(0, (self.name_in(part), seconds))
        return timers

    def name_in(self, labelled: Labelled) -> str:
        """Return the "egg" of "an egg timer", or of "for the egg" at the end."""
        words = [word for word, role in labelled if role is not Role.ASIDE]
        if self._times.is_unspaced(tuple(words)):
            return joined(word for word, role in labelled if role is Role.TEXT)
        noun_at = next((at for at, word in enumerate(words) if self._is_the_noun(word)), 0)
        lead, name = self._name_at_the_end(words[:noun_at])
        if name and lead and (self._is_an_article(lead[-1]) or self._times.knows(lead[-1])):
            return name
        lead, name = self._name_at_the_end(words)
        lead = [word for word in lead if not self._is_an_article(word)]
        if name and not self._groups["name_lead"].isdisjoint(lead[-1:]):
            return name
        texts = (word for word, role in labelled if role is Role.TEXT)
        return " ".join(filter(self._may_be_a_name, texts))

    def _name_at_the_end(self, words: list[str]) -> tuple[list[str], str]:
        """Return the words before any name that ends them, and that name."""
        start = len(words) - len(list(takewhile(self._may_be_a_name, reversed(words))))
        return words[:start], " ".join(words[start:])

    def _pairs(self, frame: Frame) -> list[Labelled]:
        """Cut 米饭二十分钟蒸鱼八分钟, which has no "and", after each name with its length."""
        is_corrected = not self._groups["correcting"].isdisjoint(frame.unlabelled)
        if is_corrected or not self._times.is_unspaced(frame.time):
            return []
        labelled = [(it, Role.TEXT if to is Role.NEXT_TEXT else to) for it, to in frame.labelled]
        runs = [
            list(run)
            for role, run in groupby(labelled, lambda pair: pair[1])
            if role in (Role.TEXT, Role.TIME)
        ]
        pairs = list(zip(runs[::2], runs[1::2], strict=False))
        are_whole = len(runs) % 2 == 0 and all(one[0][1] is not two[0][1] for one, two in pairs)
        return [one + two for one, two in pairs] if are_whole and len(pairs) > 1 else []

    def _parts(self, labelled: Labelled, *, is_plural: bool) -> list[Labelled]:
        """Cut at each "and" but those within a length, as in "an hour and ten minutes"."""
        words = tuple(word for word, _ in labelled)
        parts, start = [], 0
        for at, word in enumerate(words):
            if word not in self._pack.single_words["conjunction"]:
                continue
            is_a_fraction = not self._groups["fraction"].isdisjoint(words[at + 1 : at + 3])
            goes_on = any(
                self._times.read(words[max(start, at - 2) : end]).seconds
                for end in range(at + 3, at + 5)
            )
            if not (is_a_fraction or (goes_on and not is_plural)):
                parts.append(labelled[start:at])
                start = at + 1
        return [*parts, labelled[start:]]

    def _lengths_in(self, part: Labelled, *, is_plural: bool) -> list[Words]:
        """Return the part's length, after any bare numbers that are listed before it."""
        if self._times.is_unspaced(tuple(word for word, _ in part)):
            time = tuple(word for word, role in part if role is Role.TIME)
            return [time] if self._has_a_unit(time) else []
        words = self._pack.numbers.as_digits(tuple(word for word, _ in part))
        spans = [
            (start, end)
            for start, end in combinations(range(len(words) + 1), 2)
            if all(map(self._times.may_hold, words[start:end])) and self._seconds(words[start:end])
        ]
        if not spans:
            return []
        start, end = max(spans, key=lambda it: (self._has_a_unit(words[slice(*it)]), *_size(it)))
        lengths = [words[start:end]]
        while is_plural and start and number_in(words[start - 1]) and number_in(words[start]):
            start -= 1
            lengths.insert(0, words[start : start + 1])
        while is_plural and end < len(words) and number_in(words[end]):
            lengths.append(words[end : end + 1])
            end += 1
        return lengths

    def _has_a_unit(self, words: Words) -> bool:
        return self._times.read(words).seconds is not None

    def _seconds(self, words: Words) -> float | None:
        return length_in(words, self._times, self._pack)

    def _is_the_noun(self, word: str) -> bool:
        return self._pack.singular(word) in self._groups["timer"]

    def _is_an_article(self, word: str) -> bool:
        return word in self._groups["article"]

    def _may_be_a_name(self, word: str) -> bool:
        idle = self._groups["no_name"] | self._pack.single_words["courtesy"]
        return not (word in idle or self._times.knows(word))


def _size(span: tuple[int, int]) -> tuple[int, int]:
    start, end = span
    return end - start, end
