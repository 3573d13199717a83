"""Takes the reasons and the tags that people put around a rule off its sentence."""

from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Sentence

from .parts import LEADS, Split
from .vocabulary import Line, Vocabulary

LONGEST_NAME = 4


class Remarks:
    """Drops only what holds no step, trigger or condition."""

    def __init__(self, vocabulary: Vocabulary, resolver: Resolver) -> None:
        self._words = vocabulary
        self._resolver = resolver

    def removed_from(self, line: Line) -> Line:
        return self._without_an_afterthought(self._without_a_reason(line))

    def opens(self, split: Split) -> bool:
        """Whether the first part seems to be only talk, as "for peace of mind" before a rule is."""
        if len(split.steps) < 2 or not split.heads or split.parts[0] is not split.steps[0]:
            return False
        first, second = (step.line for step in split.steps[:2])
        is_one_of_several = self._words.match_text("ends_in_and", second.text[: second.spans[0][0]])
        may_matter = self._words.match("may_matter", first.words) or self._device_in(first)
        return not (may_matter or is_one_of_several)

    def is_only_talk(self, line: Line) -> bool:
        """Whether the words can be neither a step, a time nor a condition."""
        words = self._words
        if words.match("more_than_talk", line.words):
            return False
        return not (words.pack.speaks_of_later(line.words) or self._device_in(line))

    def names_a_device(self, line: Line) -> bool:
        return self._device_in(line) is not None

    def _without_a_reason(self, line: Line) -> Line:
        """Drop the opening of "my hands are full, so …" and of "so that I know, …"."""
        pause = next(filter(line.pauses_before, range(len(line))), None)
        if pause and self._words.match("purpose", line.words[:pause]):
            reason, rest = line.part(0, pause), line.part(pause)
        elif found := self._words.match("reason_first", line.words):
            reason, rest = line.group(found, "reason"), line.group(found, "rest")
        else:
            return line
        return line if self._has_a_lead(reason) else self._with_the_device_of(reason, rest) or line

    def _with_the_device_of(self, reason: Line, rest: Line) -> Line | None:
        """In "I forget the heater, so turn it off", "it" is the heater. None if that is unsure."""
        found = self._words.match("first_it", rest.words)
        if not (found and (name := self._device_in(reason))):
            return rest
        start, end = found.places["it"]
        if not found["person"] and self._device_in(rest.part(0, start)):
            return None
        text = f"{rest.part(0, start).said} {name.said} {rest.part(end).said}"
        return Line.of(Sentence.of(text), self._words.pack)

    def _device_in(self, line: Line) -> Line | None:
        terms, matcher = self._resolver.terms, self._resolver.matcher
        for size in range(LONGEST_NAME, 0, -1):
            for at in range(len(line) - size + 1):
                phrase = terms.phrase(line.words[at : at + size])
                match = matcher.match(phrase, ANY_KIND, exact=True) if phrase.terms else None
                if match and match.rest:
                    return line.part(at, at + size)
        return None

    def _without_an_afterthought(self, line: Line) -> Line:
        """Drop the end of "…, turn it off, it costs a fortune" and of "…, would you"."""
        pauses = list(filter(line.pauses_before, range(len(line))))
        if not pauses or line.is_quoted(pauses[-1]):
            return line
        before, last = line.part(0, pauses[-1]), line.part(pauses[-1])
        if self._words.is_a("tag", last.words):
            return before
        step = before.part(pauses[-2] if len(pauses) > 1 else 0)
        follows_a_command = self._words.opening("verb", step.words) and not any(
            self._words.match("opens_a_text", (word,)) for word in before.words
        )
        is_a_remark = self._words.match("afterthought", last.words) and not self._has_a_lead(last)
        return before if follows_a_command and is_a_remark else line

    def _has_a_lead(self, line: Line) -> bool:
        starts = range(len(line))
        return any(self._words.opening(lead, line.words[at:]) for at in starts for lead in LEADS)
