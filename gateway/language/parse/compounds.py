"""Exact sentences of several parts: with a time at one end, or headed by "when"."""

from collections.abc import Iterator
from dataclasses import replace

from gateway.language.frames import DEVICE_ACTIONS, HEADINGS, Action, Frame
from gateway.language.planning.routines import RoutinePlanner
from gateway.language.text import Sentence
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .patterns import LONGEST, Patterns

MOST_CLAUSES = 6

Frames = tuple[Frame, ...]


class Compounds:
    def __init__(
        self, pack: Pack, patterns: Patterns, times: TimeReader, routines: RoutinePlanner
    ) -> None:
        self._pack, self._patterns, self._times, self._routines = pack, patterns, times, routines

    def match(self, sentence: Sentence) -> Iterator[Frames]:
        """Every reading that accounts for all the words, best first."""
        words = sentence.words
        yield from ((frame,) for frame in self._clauses(sentence))
        if words and words[0] in self._pack.single_words["heading"] and len(words) <= 2 * LONGEST:
            for cut in range(3, min(len(words), LONGEST // 2)):
                for head in self._patterns.match(sentence.part(0, cut), HEADINGS):
                    start = cut + (words[cut] in self._pack.single_words["then"])
                    yield from (
                        (head, *rest) for rest in self._chains(sentence.part(start), MOST_CLAUSES)
                    )

    def _chains(self, sentence: Sentence, most: int) -> Iterator[Frames]:
        yield from ((frame,) for frame in self._clauses(sentence))
        for at, word in enumerate(sentence.words if most > 1 else ()):
            joins = word in self._pack.single_words["conjunction"]
            if joins and (firsts := list(self._clauses(sentence.part(0, at)))):
                rests = self._chains(sentence.part(at + 1), most - 1)
                yield from ((first, *rest) for rest in rests for first in firsts)
                return

    def _clauses(self, sentence: Sentence) -> Iterator[Frame]:
        yield from self._plain(sentence)
        words = sentence.words
        if len(words) > LONGEST or not self._pack.speaks_of_later(words):
            return
        end = len(words) - (words[-1] in self._pack.single_words["courtesy"])
        cuts = [(sentence.part(0, cut), words[cut:end]) for cut in range(1, end)]
        cuts += [(sentence.part(cut), words[:cut]) for cut in range(end - 1, 0, -1)]
        for rest, time in cuts:
            if self._times.may_open(time[0]) and all(map(self._times.knows, time)):
                frames = [
                    it for it in self._plain(rest) if it.action in (*DEVICE_ACTIONS, Action.SAY)
                ]
                if frames and self._pack.speaks_of_later(time) and self._times.read(time).is_a_time:
                    yield from (replace(frame, time=time) for frame in frames)

    def _plain(self, sentence: Sentence) -> Iterator[Frame]:
        if routine := self._routines.called(sentence.words):
            yield Frame(Action.TURN_ON, texts=(routine.phrase,))
        yield from self._patterns.match(sentence)
