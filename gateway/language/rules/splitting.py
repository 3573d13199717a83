"""Splits a sentence into heads, steps, waits and times, in whatever order they were said."""

from dataclasses import replace

from gateway.language.words.pack import phrases_in

from .clauses import ClauseReader
from .parts import Head, Lead, Limit, Part, Split, Step, Time, Wait
from .vocabulary import Vocabulary

LATEST_BARE_HOUR = 12
LONGEST_ROUTINE_PHRASE = 8


class Splitter:
    """Goes through one sentence from left to right. What is no other part belongs to a step."""

    def __init__(self, reader: ClauseReader, vocabulary: Vocabulary) -> None:
        self._reader = reader
        self._line = reader.line
        self._words = vocabulary
        self._split = Split()
        self._step_from: int | None = None
        self._is_joined = self._after_or = False
        self._says_when = any(reader.opening("binding", at) for at in range(len(reader.line)))

    def split(self) -> Split:
        at = self._preamble()
        while at < len(self._line):
            at = self._take(at)
        self._close_the_step(at)
        return self._split

    def _preamble(self) -> int:
        """Take in "make a rule called porch", and return where the rest begins."""
        at = 0
        while (size := self._reader.opening("joiner", at)) and not self._reader.lead_at(at):
            at += size
        for found in self._words.openings("preamble", self._line.words[at:]):
            end = at + len(found.words)
            if not found["name"] or found["joining"] or self._reader.ends_a_part(end):
                self._split.name = self._line.part(at).group(found, "name").said
                self._split.asks_for_a_rule = True
                return end
        return 0

    def _take(self, at: int) -> int:
        """Take in what begins at that word, and return where the next thing does."""
        line, reader = self._line, self._reader
        if line.pauses_before(at) and self._step_from is None:
            self._is_joined = True
        if not line.is_quoted(at):
            end = self._phrase(at) or self._naming(at) or self._part(at) or self._passed_over(at)
            if end:
                return end
            if self._begins_another_step(at):
                self._close_the_step(at)
        if self._step_from is None:
            if size := not line.is_quoted(at) and reader.opening("joiner", at):
                self._is_joined = True
                self._after_or |= bool(reader.opening("or", at))
                return self._after_a_joiner(at, size)
            self._step_from = at
        return at + 1

    def _after_a_joiner(self, at: int, size: int) -> int:
        """In "when it opens and the cat is out", what follows the "and" is no step."""
        reader, split, rest = self._reader, self._split, at + size
        follows_a_head = bool(split.heads) and not split.steps
        if not follows_a_head or not (reader.opening("and", at) or reader.opening("or", at)):
            return rest
        if (
            reader.ends_a_part(rest)
            or reader.phrase(rest)
            or reader.time(rest)
            or reader.span(rest)
        ):
            return rest
        return self._unread(rest, is_binding=True)

    def _part(self, at: int) -> int | None:
        reader = self._reader
        is_asked_about = self._is_asked_about(at)
        part: Part | None = self._time(at) or self._condition(at)
        part = part or (None if is_asked_about else reader.head(at)) or self._span(at)
        if part is None:
            return None
        end = at + len(part.line)
        is_trailing = self._step_from is not None and not self._is_parted(at)
        if isinstance(part, Head) and self._is_cut_short(part, end):
            return None
        self._close_the_step(at)
        if isinstance(part, Head) and is_trailing and (shorter := self._with_a_limit(part, at)):
            self._add(shorter[0])
            self._add(shorter[1])
        elif isinstance(part, Wait) and is_trailing and self._belongs_to_the_step(part, end):
            self._split.parts.insert(-1, part)
        else:
            self._add(part)
        return end

    def _is_cut_short(self, head: Head, end: int) -> bool:
        """Whether words of its own follow, as in "once I'm in bed" and "when it starts raining"."""
        reader = self._reader
        if head.lead is Lead.NONE or reader.ends_a_part(end):
            return False
        if reader.phrase(end) or reader.time(end) or reader.span(end) or reader.head(end):
            return False
        if any(self._words.openings("for_a_span", self._line.words[end:])):
            # No press lasts, but a step that stands before it may.
            return self._step_from is None and not self._split.steps
        is_last = self._step_from is not None and not self._is_parted(end - len(head.line))
        return is_last or (reader.starts_a_step(end + 1) and not reader.opening("determiner", end))

    def _is_asked_about(self, at: int) -> bool:
        """Whether it is the "if" of "check if", which heads no condition."""
        if self._step_from is None or self._is_a_bare_message(at):
            return False
        return any(self._words.is_a("asking", self._line.words[at - it : at]) for it in (1, 2))

    def _span(self, at: int) -> Part | None:
        """A wait or a limit, unless it is how long a fade takes."""
        span = self._reader.span(at)
        if span is None and self._step_from is None and self._split.steps:
            return self._reader.plain_limit(at)
        if span is None or self._step_from is None:
            return span
        whole = self._line.words[self._step_from : at + len(span.line)]
        return None if self._words.match("fade_in", whole) and not self._is_parted(at) else span

    def _belongs_to_the_step(self, wait: Wait, end: int) -> bool:
        """Whether it is the "after five minutes" of "turn it off after five minutes"."""
        is_followed = self._reader.starts_a_step(end) and not self._line.pauses_before(end)
        return not (wait.is_explicit or is_followed)

    def _with_a_limit(self, head: Head, at: int) -> tuple[Head, Limit] | None:
        """In "turn it on when the door opens for five minutes", the span is the step's."""
        last = head.clauses[-1]
        found = self._words.match("for_a_while", last.words)
        trigger = last.statement.trigger
        if not (found and trigger and trigger.for_s) or trigger.is_a_threshold:
            return None
        is_a_message = any(self._words.openings("opens_a_text", self._split.steps[-1].line.words))
        lasts = any(self._words.is_a("lasting", (word,)) for word in last.words)
        is_a_sensing = last.statement.senses_motion
        if is_a_message or last.statement.is_a_rest or (lasts and not is_a_sensing):
            return None
        clauses = (*head.clauses[:-1], replace(last, words=found["rest"]))
        span = self._line.part(at + len(head.line) - len(found["span"]), at + len(head.line))
        return replace(head, clauses=clauses), Limit(span, trigger.for_s)

    def _time(self, at: int) -> Time | None:
        reader = self._reader
        if not (time := reader.time(at)) or self._step_from is None:
            return time
        if reader.opening("or", at + len(time.line)) or reader.opening("or", at - 1):
            return time
        is_a_number = reader.may_be_a_level(time)
        if is_a_number and int(time.words[1]) > LATEST_BARE_HOUR:
            return None
        return None if self._says_when and (is_a_number or self._is_in_a_text(at)) else time

    def _condition(self, at: int) -> Head | None:
        """A condition with no verb, unless it is the end of "put the house in away mode"."""
        head = self._reader.phrase(at)
        if head is None or self._step_from is None:
            return head
        whole = self._line.words[self._step_from : at + len(head.line)]
        is_the_steps = any(self._words.match(it, whole) for it in ("start_mode", "arming"))
        return None if is_the_steps else head

    def _phrase(self, at: int) -> int | None:
        """Take in "when I say good night"."""
        line = self._line
        found = next(self._words.openings("phrase_lead", line.words[at:]), None)
        start = at + len(found.words) if found else len(line)
        if start >= len(line) or self._split.phrase:
            return None
        if not (end := self._end_of_the_phrase(start, is_last=bool(at))):
            return None
        self._close_the_step(at)
        self._split.phrase = line.text[line.spans[start][0] : line.spans[end - 1][1]]
        return end

    def _end_of_the_phrase(self, start: int, *, is_last: bool) -> int | None:
        """It ends with its quotes, at a comma, or before a command's verb."""
        line = self._line
        ends = range(start + 1, min(len(line), start + LONGEST_ROUTINE_PHRASE) + 1)
        if line.is_quoted(start):
            return next((it for it in ends if it == len(line) or not line.is_quoted(it)), None)
        marked = next(filter(line.pauses_before, ends), len(line) if is_last else None)
        verb = next(filter(self._reader.starts_a_step, ends), None)
        # A comma that comes only after a whole command is that command's end.
        if verb is None or (marked and marked - verb < 3):
            return marked
        return verb - 1 if verb - start > 1 and self._reader.opening("joiner", verb - 1) else verb

    def _naming(self, at: int) -> int | None:
        found = self._split.heads and self._words.match("naming", self._line.words[at:])
        if not found:
            return None
        self._close_the_step(at)
        self._split.name = self._line.part(at).group(found, "name").said.strip("\"'\u201d")
        return len(self._line)

    def _passed_over(self, at: int) -> int | None:
        """Pass a courtesy or a reason. Note a lead whose clause could not be read."""
        reader, words = self._reader, self._line.words[at:]
        lead, in_a_text = reader.lead_at(at), self._is_in_a_text(at)
        is_a_reason = reader.opening("remark", at) and self._split.steps + self._open_step(at)
        if is_a_reason and not (lead or in_a_text or reader.ends_a_part(at + 1)):
            self._close_the_step(at)
            return self._end_of_a_clause(at + 1, stops_at_a_verb=False)
        if not lead:
            return None
        is_weak = reader.opening("weak_lead", at) == lead[1]
        if is_weak and not self._words.match("a_clause", words):
            return None
        if self._is_asked_about(at):
            return None
        if in_a_text and lead[0] in (Lead.WHEN, Lead.WHILE, Lead.UNTIL, Lead.NEXT_TIME):
            return None
        self._close_the_step(at)
        courtesies = phrases_in(self._words.pack.cues["harmless"])
        if size := max((len(it) for it in courtesies if words[: len(it)] == it), default=0):
            return self._end_of_a_clause(at + size)
        is_a_clause = not reader.opening("no_clause", at + lead[1])
        self._split.is_unread_a_clause |= is_a_clause
        puts_off = is_weak or bool(reader.opening("binding", at))
        return self._unread(at, is_binding=is_a_clause and puts_off)

    def _unread(self, at: int, *, is_binding: bool) -> int:
        lead = self._reader.lead_at(at)
        end = self._end_of_a_clause(at + 1 + (lead[1] if lead else 0))
        if self._split.unread is None:
            self._split.unread = self._line.part(at, end)
        is_past = any(self._words.is_a("past", (word,)) for word in self._line.words[at:end])
        self._split.is_unread_binding |= is_binding and not is_past
        return end

    def _end_of_a_clause(self, start: int, *, stops_at_a_verb: bool = True) -> int:
        reader = self._reader
        line, places = self._line, range(start, len(self._line))
        marked = (at for at in places if line.pauses_before(at) or reader.lead_at(at))
        end = next(marked, len(line))
        # The verb of "when I wake up" is the clause's own.
        places_of_verbs = (at for at in range(start, end) if not reader.opening("doer", at - 1))
        verbs = [at for at in places_of_verbs if reader.starts_a_step(at)]
        parted = [at for at in verbs if reader.opening("joiner", at - 1)]
        strong = [at for at in verbs if not reader.opening("weak_verb", at)]
        if not stops_at_a_verb or line.pauses_before(end):
            return min(parted, default=end)
        return min(parted + strong or verbs, default=end)

    def _begins_another_step(self, at: int) -> bool:
        if self._step_from is None:
            return False
        words, reader = self._line.words, self._reader
        has_no_text_yet = self._words.is_a(
            "speaking", words[self._step_from : self._without_joiners(at)]
        )
        if has_no_text_yet or self._text_tells_what_to_do(at):
            return False
        if not self._is_parted(at):
            is_a_message = any(self._words.openings("message_verb", words[at:]))
            return is_a_message and not self._is_in_a_text(at) and at - self._step_from > 1
        elliptic = next(self._words.openings("elliptic", words[at:]), None)
        if elliptic and (self._split.heads or self._split.phrase):
            end = at + len(elliptic.words)
            return bool(reader.head(end) or reader.span(end) or reader.time(end))
        return reader.starts_a_step(at)

    def _open_step(self, at: int) -> list[Step]:
        return [] if self._step_from is None else [Step(self._line.part(self._step_from, at))]

    def _is_a_bare_message(self, at: int) -> bool:
        """Whether the step so far is "let me know", with no text."""
        found = [self._words.match("notify", it.line.words) for it in self._open_step(at)]
        return any(it and not it["text"] for it in found)

    def _is_in_a_text(self, at: int) -> bool:
        if self._step_from is None or at - self._step_from < 2 or self._is_a_bare_message(at):
            return False
        return any(self._words.openings("opens_a_text", self._line.words[self._step_from : at]))

    def _text_tells_what_to_do(self, at: int) -> bool:
        """Whether it is such as "remind me to lock up", whose verbs are for a person."""
        return bool(self._words.match("task_text", self._line.words[self._step_from : at]))

    def _is_parted(self, at: int) -> bool:
        return self._line.pauses_before(at) or self._without_joiners(at) < at

    def _without_joiners(self, end: int) -> int:
        """Where the open step ends once the words such as "and then" are taken off it."""
        start, line = self._step_from or 0, self._line
        for at in range(max(start + 1, end - 6), end):
            if self._words.is_a("joiner", line.words[at:end]) and not line.is_quoted(at):
                return self._without_joiners(at)
        return end

    def _close_the_step(self, at: int) -> None:
        if self._step_from is None:
            return
        end, is_parted = self._without_joiners(at), self._is_parted(at)
        self._add(Step(self._line.part(self._step_from, end)))
        self._step_from = None
        self._is_joined = is_parted
        self._after_or = any(self._reader.opening("or", it) for it in range(end, at))

    def _add(self, part: Part) -> None:
        self._split.parts.append(replace(part, is_joined=self._is_joined, after_or=self._after_or))
        self._is_joined = self._after_or = False
