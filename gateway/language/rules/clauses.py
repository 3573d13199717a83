"""Reads the part that begins at one word of a sentence: a head, a wait, a limit or a time."""

from collections.abc import Iterator
from dataclasses import replace

from gateway.clock.clock import Clock
from gateway.clock.triggers import Trigger
from gateway.clock.when import When
from gateway.language.context import Decline, DeclinedError, UnclearError
from gateway.language.planning.paired_times import following
from gateway.language.text import Words
from gateway.language.words.times import TimeReader, is_a_bare_hour, settled

from .parts import LEADS, Clause, Head, Lead, Limit, Part, Time, Wait
from .statement import Force, Scope, Statement
from .statements import Statements
from .vocabulary import Line, Vocabulary

LONGEST_CLAUSE = 20
LONGEST_PHRASE = 12
MOST_TRIES = 60


def without_its_date(when: When) -> When:
    """The time as one that comes on whatever day a rule runs."""
    return when.model_copy(update={"date": None})


def until_a_time(words: Words, start: Words, times: TimeReader, clock: Clock) -> Statement | None:
    """The end at a time of day. A bare hour is the first one after `start`, if that was said."""
    moment = times.read(words)
    if is_a_bare_hour(moment) and start:
        moment = following(moment, settled(times.read(start), start, clock))
    when = settled(moment, words, clock)
    if when.span_s:
        return None
    trigger = Trigger(when=when if moment.has_a_day else without_its_date(when))
    return Statement(Force.CHANGE, trigger, is_ambient=True)


class ClauseReader:
    """Reads parts of one sentence. Each method takes the place of the part's first word."""

    def __init__(
        self,
        line: Line,
        scope: Scope,
        vocabulary: Vocabulary,
        statements: Statements,
        times: TimeReader,
        clock: Clock,
    ) -> None:
        self.line = line
        self._scope = scope
        self._words = vocabulary
        self._statements = statements
        self._times = times
        self._clock = clock
        self._tries = 0

    def opening(self, group: str, at: int) -> int:
        return self._words.opening(group, self.line.words[at:])

    def lead_at(self, at: int) -> tuple[Lead, int] | None:
        """The lead that stands there, and its length."""
        size, lead = max(((self.opening(it, at), it) for it in LEADS), key=lambda pair: pair[0])
        return (lead, size) if size else None

    def starts_a_step(self, at: int) -> bool:
        """Whether a command's verb stands there. "Open" is one in "open the blinds"."""
        if not (size := self.opening("verb", at)):
            return False
        is_weak = self.opening("weak_verb", at) == size
        follows = self.line.words[at + size : at + size + 3]
        is_led = self._words.opening("determiner", follows) or self._names_a_mode(follows)
        return not is_weak or bool(is_led)

    def _names_a_mode(self, words: Words) -> bool:
        return any(self._words.openings("start_mode", words))

    def ends_a_part(self, at: int) -> bool:
        """Whether something else surely begins there."""
        line = self.line
        if at >= len(line) or line.pauses_before(at) or self.starts_a_step(at):
            return True
        if any(self.opening(it, at) for it in ("joiner", "and", "remark")) or self.lead_at(at):
            return True
        return any(self._words.openings("wait", line.words[at:]))

    def head(self, at: int) -> Head | None:
        """Read a lead with its statements, or "five minutes after" with one."""
        words = self.line.words[at:]
        until = self.opening("until", at)
        if offset := next(self._words.openings("offset", words[until:]), None):
            head = self._head(at, Lead.UNTIL if until else Lead.WHEN, until + len(offset.words))
            seconds = self._statements.seconds_in(offset["span"])
            if head and seconds:
                return replace(head, delay_s=seconds)
            if not until:
                return None
        is_a_delay = any(self._words.openings("later", words))
        if is_a_delay and not any(self._words.openings("after_a_span_of", words)):
            return None
        if any(self._words.openings("by_motion", words)):
            head = self._head(at, Lead.WHEN, 1)
            return head if head and self.ends_a_part(at + len(head.line)) else None
        if not (found := self.lead_at(at)):
            return None
        lead, size = found
        if self.opening("asks_politely", at + size) or self._is_a_modal(at):
            return None
        return self._head(at, lead, size) or self._until_a_time(at, lead, size)

    def _is_a_modal(self, at: int) -> bool:
        """Whether it is the "should" of "they should both go off", and not of "should it open"."""
        return any(self._words.openings("modal", self.line.words[at:]))

    def _head(self, at: int, lead: Lead, size: int) -> Head | None:
        clauses: list[Clause] = []
        end = at + size
        found = self._clause(end, ())
        while found:
            clause, end = found
            clauses.append(clause)
            if clause.statement.devices:
                self._scope = replace(self._scope, previous=clause.statement)
            found = self._next_clause(end, clause)
        # "Until Tuesday" is a time, and no condition on the day.
        if not clauses or (lead is Lead.UNTIL and not clauses[0].words):
            return None
        return Head(self.line.part(at, end), lead, tuple(clauses))

    def _next_clause(self, at: int, earlier: Clause) -> tuple[Clause, int] | None:
        """The statement after an "and" or an "or". It may leave out its subject."""
        either, both = self.opening("or", at), self.opening("and", at)
        start = at + (either or both)
        # "And when" may as well begin another rule.
        if start == at or (both and self.lead_at(at + 1)) or start >= len(self.line):
            return None
        is_a_step = self.starts_a_step(start) or any(
            self._words.openings("elliptic", self.line.words[start:])
        )
        found = None if is_a_step else self._clause(start, (), must_end=True)
        if not found and not is_a_step and earlier.statement.subject:
            found = self._clause(start, earlier.statement.subject, must_end=True)
        return found and (replace(found[0], after_or=bool(either)), found[1])

    def _clause(
        self, at: int, subject: Words, *, must_end: bool = False
    ) -> tuple[Clause, int] | None:
        """The longest statement from there, best one after which something else begins."""
        ends = list(self._ends(at, LONGEST_CLAUSE))
        sure = [end for end in ends if self.ends_a_part(end) or self._is_a_phrase(end)]
        for end in sure + ([] if must_end else self._before_a_verb(at, ends, sure)):
            words = subject + self._statements.words_of(self.line.part(at, end))
            if said := self._statement(words):
                return Clause(said, words), end
            if not subject and (said := self._statements.circumstances.phrase(words)):
                return Clause(said), end
        return None

    def _statement(self, words: Words) -> Statement | None:
        """Raises `DeclinedError` once a tangle of clauses has taken too many tries."""
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise DeclinedError(Decline.TOO_LONG)
        try:
            return self._statements.read(words, self._scope)
        except UnclearError:
            # The steps may yet tell which device is meant.
            return Statement(Force.EITHER)

    def _before_a_verb(self, at: int, ends: list[int], sure: list[int]) -> list[int]:
        """The other ends, as far as the statement would not take in a command's verb."""
        places = range(at + 2, max(ends, default=at))
        verb = next(
            (it for it in places if self.starts_a_step(it) and self._is_commanded(it)),
            len(self.line),
        )
        return [end for end in ends if end not in sure and end <= verb]

    def _is_commanded(self, at: int) -> bool:
        """Whether an article follows the verb or its particle, as in "turn on the lamp"."""
        articles = self._words.pack.single_words["article"]
        return not articles.isdisjoint(self.line.words[at + 1 : at + 3])

    def _ends(self, at: int, longest: int) -> Iterator[int]:
        """Where a part from there can end, the farthest first. None goes past a pause."""
        last = min(len(self.line), at + longest)
        pause = next((it for it in range(at + 1, last) if self.line.pauses_before(it)), last)
        return iter(range(pause, at, -1))

    def _is_a_phrase(self, at: int) -> bool:
        return bool(self.opening("phrase_opener", at) and (self.phrase(at) or self.time(at)))

    def _until_a_time(self, at: int, lead: Lead, size: int) -> Head | None:
        time = self.time(at + size, is_led=True) if lead is Lead.UNTIL else None
        if time is None:
            return None
        start = next((it.words for it in map(self.time, range(at)) if it), ())
        if not (said := until_a_time(time.words, start, self._times, self._clock)):
            return None
        return Head(self.line.part(at, at + size + len(time.line)), lead, (Clause(said),))

    def phrase(self, at: int) -> Head | None:
        """Read a condition with no verb, such as "between ten and six"."""
        if not self.opening("phrase_opener", at):
            return None
        for end in self._ends(at, LONGEST_PHRASE):
            said = self._statements.circumstances.phrase(self.line.words[at:end])
            if said and (self.ends_a_part(end) or self._is_a_phrase(end) or self._opens(at, end)):
                return Head(self.line.part(at, end), Lead.NONE, (Clause(said),))
        return None

    def _opens(self, at: int, end: int) -> bool:
        """Whether the words open the sentence, and no unit or other word of a time follows."""
        return at == 0 and not self._words.match("unit", self.line.words[end : end + 1])

    def span(self, at: int) -> Part | None:
        """Read a wait, or a limit to how long a step lasts."""
        for name in ("limit", "wait", "later"):
            for found in self._words.openings(name, self.line.words[at:]):
                end = at + len(found.words)
                seconds = self._statements.seconds_in(found["span"])
                if not seconds or not (name == "wait" or self.ends_a_part(end) or at == 0):
                    continue
                line = self.line.part(at, end)
                return (
                    Limit(line, seconds) if name == "limit" else Wait(line, seconds, name == "wait")
                )
        return None

    def plain_limit(self, at: int) -> Limit | None:
        """Read a "for five minutes" that a head has parted from its step."""
        for found in self._words.openings("for_a_span", self.line.words[at:]):
            end = at + len(found.words)
            if self.ends_a_part(end) and (seconds := self._statements.seconds_in(found["span"])):
                return Limit(self.line.part(at, end), seconds)
        return None

    def time(self, at: int, *, is_led: bool = False) -> Time | None:
        """Read a time of day, or a repeat."""
        if at >= len(self.line) or not (is_led or self.opening("time_opener", at)):
            return None
        for end in self._ends(at, LONGEST_PHRASE):
            said = self.line.words[at:end]
            if not self._is_a_moment(said):
                continue
            opens = at == 0 and not is_a_bare_hour(self._times.read(said))
            if opens or self.ends_a_part(end) or self.phrase(end):
                return Time(self.line.part(at, end), said)
        return None

    def _is_a_moment(self, words: Words) -> bool:
        are_known = all(self._times.knows(word) or len(word) == 1 for word in words)
        if not are_known or self._words.is_a("dangling", words[-1:]):
            return False
        moment = self._times.read(words)
        lasts = moment.until or "for" in moment.spans
        return moment.is_a_time and (moment.has_an_hour or "every" in moment.spans) and not lasts

    def may_be_a_level(self, time: Time) -> bool:
        """Whether it is only "at" and a number, as in "put the heating on at 21"."""
        return len(time.words) == 2 and time.words[1].isdigit()
