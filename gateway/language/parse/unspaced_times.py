"""Finds the times in a sentence without spaces, where a time may stand anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby

from gateway.language.frames import Frame, Role
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import Pack
from gateway.language.words.times import MOST_WORDS, TimeReader

Span = tuple[int, int]


class UnspacedTimes:
    """Takes a stretch of words for a time only if it is read whole, and cuts no longer one."""

    def __init__(self, pack: Pack, times: TimeReader) -> None:
        self._pack = pack
        self._groups = pack.job_words
        self._times = times

    def spans_in(self, words: Words) -> Iterator[Span]:
        """Yield each stretch that is a time which puts something off. The longest comes first."""
        for start, end in self._candidates(words):
            if self._pack.speaks_of_later(words[start:end]) and self.is_whole(words, start, end):
                yield start, end

    def is_whole(self, words: Words, start: int, end: int) -> bool:
        """Whether the stretch is a time, and the words beside it cannot be part of that."""
        before, after = words[max(start - 1, 0) : start], words[end : end + 1]
        goes_on = not (
            self._groups["leads_a_time"].isdisjoint(before)
            and self._groups["ends_a_time"].isdisjoint(after)
        )
        return not goes_on and self._is_a_time(words, start, end)

    def with_whole_time(self, frame: Frame, sentence: Sentence, *, finds_more: bool) -> Frame:
        """Return the clause with the words that complete its times, and with any other time."""
        words = tuple(word for word, _ in frame.labelled)
        roles = [role for _, role in frame.labelled]
        self._take_loose_ends(words, roles)
        for first, last in _runs([it in (Role.NONE, Role.TIME) for it in roles]):
            own = roles[first:last]
            for marked in _runs([it is Role.TIME for it in own]):
                _mark(own, self._around(words[first:last], own, marked))
            for start, end in self.spans_in(words[first:last]) if finds_more else ():
                if Role.TIME not in own[max(start - 1, 0) : end + 1]:
                    _mark(own, (start, end))
            roles[first:last] = own
        self._take_loose_numerals(words, roles)
        return self.relabelled(frame, sentence, roles)

    def relabelled(self, frame: Frame, sentence: Sentence, roles: Sequence[Role]) -> Frame:
        if list(roles) == [role for _, role in frame.labelled]:
            return frame
        anew = Frame.of(frame.action, frame.topic, sentence, roles, frame.start)
        return replace(anew, texts_are_items=frame.texts_are_items)

    def _take_loose_ends(self, words: Words, roles: list[Role]) -> None:
        """Give a time the 半 or the 前 that follows it, even if it is then not understood."""
        for at in range(1, len(words)):
            if roles[at - 1] is not Role.TIME:
                continue
            is_free = roles[at] is Role.NONE and words[at] in self._groups["ends_a_time"]
            if is_free or words[at] in self._groups["only_ends_a_time"]:
                roles[at] = Role.TIME

    def _take_loose_numerals(self, words: Words, roles: list[Role]) -> None:
        """Give a time the 五 of 十一点五, so that it is asked about, but not the 一 of 一个."""
        for at in range(1, len(words)):
            is_loose = roles[at - 1 : at + 1] == [Role.TIME, Role.NONE]
            counts = not self._groups["counted"].isdisjoint(words[at + 1 : at + 2])
            if is_loose and self._times.is_a_number(words[at]) and not counts:
                roles[at] = Role.TIME

    def _around(self, words: Words, roles: list[Role], marked: Span) -> Span:
        """Return the longest time that holds the marked words, and none of another time."""
        for start, end in self._candidates(words):
            added = roles[start : marked[0]] + roles[marked[1] : end]
            holds_them = start <= marked[0] and marked[1] <= end and Role.TIME not in added
            if holds_them and self._is_a_time(words, start, end):
                marked = start, end
                break
        start, end = marked
        while start and words[start - 1] in self._groups["leads_a_time"]:
            start -= 1
        while start and self._cuts_a_number(words, start):
            start -= 1
        while self._cuts_a_number(words, end):
            end += 1
        return start, end

    def _candidates(self, words: Words) -> list[Span]:
        spans = [
            (start, end)
            for first, last in _runs([self._times.may_hold(it) for it in words])
            if last - first <= MOST_WORDS
            for start, end in combinations(range(first, last + 1), 2)
        ]
        return sorted(spans, key=lambda it: it[0] - it[1])

    def _is_a_time(self, words: Words, start: int, end: int) -> bool:
        is_cut_off = (
            words[start] in self._groups["opens_no_time"]
            or words[end - 1] in self._groups["ends_no_time"]
            or self._cuts_a_number(words, start)
            or self._cuts_a_number(words, end)
        )
        if is_cut_off or all(map(self._times.is_a_number, words[start:end])):
            return False
        return all(it.is_a_time for it in self._times.read_all(words[start:end]))

    def _cuts_a_number(self, words: Words, at: int) -> bool:
        pair = words[at - 1 : at + 1] if at else ()
        return len(pair) == 2 and all(self._times.is_a_number(it) and it.isalpha() for it in pair)


def _runs(flags: Sequence[bool]) -> Iterator[Span]:
    """Yield where each run of true flags starts and ends."""
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end


def _mark(roles: list[Role], span: Span) -> None:
    start, end = span
    roles[start:end] = [Role.TIME] * (end - start)
