"""Splits a text with no spaces into heads, steps, waits and times."""

import re
from dataclasses import replace

from gateway.language.rules.parts import Head, Lead, Limit, Part, Split, Step, Time, Wait
from gateway.language.rules.remarks import Remarks
from gateway.language.rules.statement import Force
from gateway.language.rules.vocabulary import Line, Vocabulary
from gateway.language.text import Sentence

from .clauses import UnspacedClauses
from .heads import Heading, Heads, takes_orders
from .patterns import Hit

_QUOTED = re.compile(r'([\u201c"])([^\u201c\u201d"]*)([\u201d"])')


def with_quotes_masked(text: str) -> str:
    """The text at its own length, in which no pattern can match what is quoted."""
    return _QUOTED.sub(lambda it: it[1] + "_" * len(it[2]) + it[3], text)


class UnspacedSplitter:
    """Goes through one text from left to right. What is no other part belongs to a step."""

    def __init__(
        self,
        split: Split,
        clauses: UnspacedClauses,
        heads: Heads,
        vocabulary: Vocabulary,
        remarks: Remarks,
    ) -> None:
        self._split = split
        self._clauses = clauses
        self._heads = heads
        self._said = clauses.text
        self._text = with_quotes_masked(clauses.text)
        self._pack = vocabulary.pack
        self._patterns = vocabulary.unspaced
        self._remarks = remarks
        self._is_joined = self._after_or = False

    def fill(self) -> None:
        """Put the text's parts into the split."""
        at = self._preamble()
        while at < len(self._text):
            at = (
                self._passed_over(at)
                or self._phrase(at)
                or self._head(at)
                or self._joiner(at)
                or self._span(at)
                or self._time(at)
                or self._step(at)
            )

    def _at(self, name: str, at: int) -> Hit | None:
        return self._patterns.at(name, self._text, at)

    def _as_said(self, hit: Hit, group: str) -> str:
        return self._said[slice(*hit.places.get(group, (0, 0)))]

    def _add(self, part: Part) -> None:
        self._split.parts.append(replace(part, is_joined=self._is_joined, after_or=self._after_or))
        self._is_joined = self._after_or = False

    def _preamble(self) -> int:
        """Take in a reason, and "make a rule called porch". Return where the rest begins."""
        at = self._patterns.past("talk", self._text, 0)
        if at == len(self._text) or (at and self._heads.at(0)):
            at = 0
        if hit := self._at("preamble", at):
            self._split.name, self._split.asks_for_a_rule = self._as_said(hit, "name"), True
            return hit.end
        if hit := self._at("new_routine", at):
            self._split.phrase = self._as_said(hit, "name")
            self._split.is_doubtful = bool(hit["guessed"])
            return hit.end
        return at

    def _passed_over(self, at: int) -> int | None:
        """Pass a courtesy or a purpose, or take in the rule's name."""
        if hit := self._at("harmless", at) or (self._split.steps and self._at("purpose", at)):
            return hit.end
        if self._split.steps and not self._split.heads and (hit := self._at("afterthought", at)):
            return hit.end
        if self._split.heads and (hit := self._at("naming", at)):
            self._split.name = self._as_said(hit, "name")
            return hit.end
        return None

    def _joiner(self, at: int) -> int | None:
        if not (hit := self._at("joiner", at)):
            return None
        self._is_joined = True
        self._after_or |= bool(hit["or"])
        self._split.asks_for_a_rule |= bool(hit["always"])
        return hit.end

    def _phrase(self, at: int) -> int | None:
        """Take in "when I say good night". A bare "I say" may only insist on a command."""
        hit = None if self._split.phrase else self._at("phrase", at)
        if not hit or not (hit["lead"] or hit["quoted"] or hit["closed"]):
            return None
        groups = ("quoted", "closed", "open", "guessed")
        self._split.phrase = "".join(self._as_said(hit, it) for it in groups)
        self._split.is_doubtful |= bool(hit["guessed"])
        return hit.end

    def _head(self, at: int) -> int | None:
        if self._at("joiner", at) or self._at("wait", at) or not (heading := self._heads.at(at)):
            return None
        self._add(heading.head)
        self._clauses.follow(heading.head.clauses[-1].statement)
        self._split.is_doubtful |= heading.is_doubtful
        self._split.asks_for_a_rule |= heading.asks_for_a_rule
        return heading.end

    def _span(self, at: int) -> int | None:
        """Take in a wait, or a limit to how long the step before lasts."""
        wait = self._at("wait", at)
        hit = wait or (self._at("limit", at) if self._split.steps else None)
        if not (hit and (seconds := self._clauses.seconds_in(hit["span"]))):
            return None
        line = self._clauses.line(at, hit.end)
        self._add(Wait(line, seconds, bool(hit["explicit"])) if wait else Limit(line, seconds))
        return hit.end

    def _time(self, at: int) -> int | None:
        if not (time := self._clauses.time(at)):
            return None
        words, end = time
        self._add(Time(self._clauses.line(at, end), words))
        return self._patterns.past("after_a_time", self._text, end)

    def _step(self, at: int) -> int:
        if lead := self._at("text_lead", at):
            end = self._end_of_a_text(lead)
            is_unsure = self._patterns.whole("text_may_be_a_step", self._text[at:end])
            self._split.is_doubtful |= bool(is_unsure)
        else:
            ends = (it for it in range(at + 1, len(self._text)) if self._ends_at(at, it))
            end = next(ends, len(self._text))
            if unread_to := self._unread(at, end):
                return unread_to
            self._split.asks_for_a_rule |= bool(
                self._patterns.within("for_every_time", self._text[at:end])
            )
        text = self._patterns.reworded("step", self._said[at:end])
        if not lead:
            text = self._with_its_subject(text)
        if (line := Line.of(Sentence.of(text), self._pack)).words:
            self._add(Step(line))
        return end

    def _with_its_subject(self, step: str) -> str:
        """In "if the lamp is on, turn it off too", "it" is the lamp and not an earlier step's."""
        head = self._split.parts[-1] if self._split.steps else None
        if not isinstance(head, Head):
            return step
        said = head.clauses[-1].statement
        is_a_check = said.force is Force.STATE and not (
            said.trigger and said.trigger.is_a_threshold
        )
        if not (is_a_check and said.devices and said.subject and takes_orders(said)):
            return step
        pronoun = self._patterns.plain("pronoun")
        return step.replace(pronoun, said.devices[0].name) if len(said.devices) == 1 else step

    def _end_of_a_text(self, lead: Hit) -> int:
        """A message may hold any words, so only a rule's next part ends it."""
        if self._at("opens_no_text", lead.end):
            return lead.end
        split = self._split
        for at in range(lead.end + 1, len(self._text)):
            if self._text[at - 1] in '\u201d"' and self._text[at] != "_":
                return at
            is_in_a_rule = split.heads or split.phrase
            if is_in_a_rule and (self._at("text_ends", at) or self._at("naming", at)):
                return at
            if (self._at("firm_lead", at) or self._at("pause", at)) and self._marked_after(at):
                return at
        return len(self._text)

    def _marked_after(self, at: int) -> Heading | None:
        heading = self._heads.at(self._patterns.past("pauses", self._text, at))
        return heading if heading and heading.is_marked else None

    def _ends_at(self, start: int, at: int) -> bool:
        """Whether another part begins there, after the step that began at `start`."""
        patterns, step = self._patterns, self._text[start:at]
        if self._text[at] == "_" or self._at("within_a_number", at):
            return False
        if self._at("firm_lead", at):
            return True
        if not patterns.within("has_a_verb", step):
            is_before_a_head = self._at("pause", at) and self._marked_after(at)
            return bool(is_before_a_head or self._at("bare_message", at))
        if self._at("parting", at) or self._at("another_step", at):
            return True
        if self._at("wait", at) or self._at("limit", at):
            return not self._has_the_span(step, self._at("wait", at))
        if self._split.heads and (self._at("naming", at) or self._at("purpose", at)):
            return True
        may_lead = self._at("lead", at) or (
            self._split.heads and patterns.whole("ends_a_step", step)
        )
        heading = self._marked_after(at) if may_lead else None
        return bool(heading and (heading.head.lead is not Lead.NONE or self._at("lead", at)))

    def _has_the_span(self, step: str, wait: Hit | None) -> bool:
        """Whether the span that follows is the step's own, or that of a head that was not read."""
        patterns = self._patterns
        if wait and wait["explicit"]:
            return False
        if wait and not self._split.parts and patterns.whole("may_be_a_clause", step):
            return True
        return bool(patterns.within("for_a_person", step) or patterns.whole("wants_a_span", step))

    def _unread(self, start: int, end: int) -> int | None:
        """Note a head whose clause could not be read, and return where it ends."""
        patterns, text = self._patterns, self._text
        if lead := self._at("firm_lead", start):
            closing = patterns.within("closes_a_head", text, lead.end)
            return self._note_unread(start, closing.end if closing else end)
        marker = patterns.within("marker", text[start:])
        while marker and self._is_no_clause(start, marker):
            marker = patterns.within("marker", marker.text, marker.end)
        if not marker or start + marker.start > end - bool(marker["lead"]):
            return None
        self._split.is_unread_beside_an_hour = bool(
            marker["when"] and self._split.parts and isinstance(self._split.parts[-1], Time)
        )
        return self._note_unread(start, start + (marker.start if marker["then"] else marker.end))

    def _is_no_clause(self, start: int, marker: Hit) -> bool:
        """Whether a time, a name or another command stands before the marker."""
        before, patterns = marker.text[: marker.start], self._patterns
        if marker["lead"]:
            return False
        if patterns.whole("no_clause", before):
            return True
        if marker["when"]:
            return False
        is_about_it = patterns.at("about_it", self._text, start + marker.end)
        if patterns.whole("only_a_name", before) or (
            is_about_it and patterns.whole("ends_in_a_span", before)
        ):
            return True
        is_a_deed = (marker["after"] and is_about_it) or patterns.whole("first_deed", before)
        line = self._clauses.line(start, start + marker.start)
        return bool(is_a_deed and self._remarks.names_a_device(line))

    def _note_unread(self, start: int, end: int) -> int:
        self._split.unread = self._split.unread or self._clauses.line(start, end)
        return end
