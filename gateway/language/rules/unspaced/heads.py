"""Reads a head: its clauses, and the marks before and after them that make it one."""

from dataclasses import dataclass, replace

from gateway.clock.agenda import Agenda
from gateway.clock.conditions import unmet
from gateway.home import Kind
from gateway.language.planning.planner import Planner
from gateway.language.rules.clauses import until_a_time
from gateway.language.rules.parts import LEADS, Clause, Head, Lead, Split, Time
from gateway.language.rules.statement import Force, Statement

from .clauses import Read, UnspacedClauses
from .patterns import Hit, UnspacedPatterns

MOST_CLAUSES = 8
_CLOSING = ("then", "trail", "conjunction")
_TAKING_NO_ORDERS = (Kind.BINARY_SENSOR, Kind.SENSOR, Kind.EVENT)


def takes_orders(statement: Statement) -> bool:
    """Whether a command could be for what it speaks of."""
    if statement.is_ambient:
        return bool(statement.trigger and statement.trigger.mode)
    return not statement.devices or statement.devices[0].kind not in _TAKING_NO_ORDERS


@dataclass(frozen=True, slots=True)
class Heading:
    """A head, where it ends, and what its marks say of the whole sentence."""

    head: Head
    end: int
    is_marked: bool = True
    is_doubtful: bool = False
    """Whether it may as well be a command, or the reason for one."""
    asks_for_a_rule: bool = False


class Heads:
    """A clause has no mark of tense, so "the TV on" is a command until something says otherwise."""

    def __init__(
        self,
        clauses: UnspacedClauses,
        patterns: UnspacedPatterns,
        split: Split,
        planner: Planner,
        agenda: Agenda,
    ) -> None:
        self._clauses = clauses
        self._text = clauses.text
        self._patterns = patterns
        self._split = split
        self._planner = planner
        self._agenda = agenda
        self._known: dict[tuple[int, int], Heading | None] = {}

    def at(self, at: int) -> Heading | None:
        """The head that begins there, after the parts that the split has so far."""
        key = at, len(self._split.parts)
        if key not in self._known:
            self._known[key] = self._heading(at)
        return self._known[key]

    def _heading(self, at: int) -> Heading | None:
        text, patterns = self._text, self._patterns
        led = patterns.at("lead", text, at)
        if not (led or self._may_be_unled(at)):
            return None
        lead: Lead | None = next((it for it in LEADS if led and led[it]), None)
        start = led.end if led else at
        if lead is Lead.UNTIL and (ending := self._until_a_time(at, start)):
            return ending
        reads = self._reads(start) or (self._reads(at) if led and not lead else [])
        if not reads or (lead is Lead.UNTIL and not reads[0].clause.words):
            return None
        trail = patterns.at("trail", text, reads[-1].end)
        if trail and trail["until"] and lead is not Lead.UNTIL:
            trail = None
        end = trail.end if trail else reads[-1].end
        delay_s = self._clauses.seconds_in(trail["span"]) if trail and trail["span"] else 0
        if delay_s is None:
            return None
        said = text[start : reads[-1].end]
        lead = self._lead_of(lead, trail, reads, said, end)
        clauses = tuple(it.clause for it in reads)
        heading = Heading(Head(self._clauses.line(at, end), lead, clauses, delay_s), end)
        if lead is Lead.UNLESS:
            return replace(heading, end=patterns.past("otherwise", text, end))
        if any(it.is_at_once for it in reads) or (led and led["when"]):
            return replace(heading, asks_for_a_rule=True)
        if led or lead is Lead.NONE or (trail and not trail["after"]):
            return heading
        return self._if_it_is_one(heading, said, is_after=bool(trail))

    def _may_be_unled(self, at: int) -> bool:
        """A look at the words alone, which spares an ordinary command the search for a subject."""
        patterns, text, split = self._patterns, self._text, self._split
        if patterns.at("circumstance", text, at) or patterns.within("a_mark", text, at):
            return True
        if split.asks_for_a_rule and not self._has_an_occasion:
            return True
        is_in_its_place = self._has_an_occasion or not split.steps
        return is_in_its_place and not patterns.at("plainly_an_order", text, at)

    def _reads(self, at: int) -> list[Read]:
        """The clauses from there that a conjunction joins."""
        reads: list[Read] = []
        after_or = False
        while len(reads) < MOST_CLAUSES and (read := self._read(at)):
            if reads and self._is_an_order(read.clause.statement, self._text[at : read.end]):
                is_closed = any(self._patterns.at(it, self._text, read.end) for it in _CLOSING)
                if not is_closed:
                    break
            reads.append(replace(read, clause=replace(read.clause, after_or=after_or)))
            if not (joined := self._patterns.at("conjunction", self._text, read.end)):
                break
            self._clauses.follow(read.clause.statement)
            at, after_or = joined.end, bool(joined["or"])
        return reads

    def _read(self, at: int) -> Read | None:
        circumstance, time = self._clauses.circumstance(at), self._clauses.time(at)
        if circumstance and not (time and time[1] > circumstance.end):
            return circumstance
        return None if time else self._clauses.statement(at)

    def _lead_of(
        self, lead: Lead | None, trail: Hit | None, reads: list[Read], said: str, end: int
    ) -> Lead:
        patterns = self._patterns
        if lead is Lead.UNLESS and patterns.at("only_then", self._text, end):
            return Lead.ONLY_IF
        if lead in (Lead.UNLESS, Lead.UNTIL, Lead.ONLY_IF):
            return lead
        is_an_if = lead is Lead.IF or bool(trail and trail["if"] and not lead)
        if not any(it.clause.words for it in reads):
            return Lead.ONLY_IF if is_an_if else Lead.NONE
        if patterns.within("speaks_of_now", said):
            return Lead.ONLY_IF
        is_a_check = not (lead or trail) and patterns.whole("as_it_stands", said)
        return Lead.IF if is_an_if or is_a_check else lead or Lead.WHEN

    def _if_it_is_one(self, heading: Heading, said: str, *, is_after: bool) -> Heading | None:
        """Weigh a clause that has no lead, and at most an "after" or a "then" behind it."""
        text, patterns, end = self._text, self._patterns, heading.end
        has_a_then = bool(patterns.at("then", text, end))
        if not (has_a_then or patterns.at("opens_a_step", text, end) or self._following(end)):
            return heading if is_after and self._split.steps and end == len(text) else None
        is_alone = len(heading.head.clauses) == 1
        if patterns.whole("verb_first", said) and not has_a_then:
            is_in_order = not is_after or patterns.at("in_order", text)
            if is_in_order or self._is_an_order(heading.head.clauses[0].statement, said):
                return None
        if not self._has_an_occasion:
            has_a_then |= bool(patterns.at("then_after_a_name", text, end))
        if is_alone and self._is_an_order(heading.head.clauses[0].statement, said):
            return self._unless_an_order(heading, said, is_after=is_after, has_a_then=has_a_then)
        return heading if is_after or has_a_then else self._unmarked(heading, said)

    def _unless_an_order(
        self, heading: Heading, said: str, *, is_after: bool, has_a_then: bool
    ) -> Heading | None:
        """Weigh a clause such as "the TV on", which could be carried out."""
        text, patterns, end = self._text, self._patterns, heading.end
        statement, parts = heading.head.clauses[0].statement, self._split.parts
        is_told = bool(patterns.whole("has_happened", said))
        is_held = bool(statement.trigger and statement.trigger.for_s)
        if parts and isinstance(parts[-1], Head | Time) and self._has_an_occasion:
            return (
                heading
                if has_a_then and (is_told or not is_held)
                else self._as_a_check(heading, said)
            )
        if self._has_an_occasion:
            return heading if has_a_then and not is_held else None
        if self._split.asks_for_a_rule:
            return heading
        if not self._split.steps and not is_held and patterns.at("wants_a_rule", text, end):
            return heading
        if patterns.at("about_it", text, end) and heading.head.lead is not Lead.IF:
            return None
        if has_a_then:
            return heading
        if is_after:
            is_a_door = all(it.kind is Kind.LOCK for it in statement.devices)
            return replace(heading, is_doubtful=not is_a_door)
        is_first = not parts and self._is_before_a_head(end)
        return replace(heading, is_marked=False, is_doubtful=True) if is_first else None

    def _as_a_check(self, heading: Heading, said: str) -> Heading | None:
        """The "TV is on" of "the door opens, the TV is on, dim the lamp"."""
        is_a_state = self._patterns.whole("as_it_stands", said)
        if not is_a_state or self._patterns.at("ending", self._text, heading.end):
            return None
        return replace(heading, is_marked=False, is_doubtful=True)

    def _unmarked(self, heading: Heading, said: str) -> Heading | None:
        """In "the window is open, turn off the AC" it is a reason if so, or else a trigger."""
        text, patterns, split = self._text, self._patterns, self._split
        heading = replace(heading, is_marked=False)
        statement = heading.head.clauses[0].statement
        if self._has_an_occasion:
            is_plain = not (split.steps or patterns.whole("may_be_an_order", said))
            return replace(heading, is_doubtful=not is_plain)
        if split.steps:
            return None
        cannot_be_a_reason = statement.trigger and not statement.condition
        if cannot_be_a_reason or split.asks_for_a_rule:
            return heading
        if patterns.at("wants_a_rule", text, heading.end):
            return heading
        is_told = bool(patterns.whole("has_happened", said))
        following = self._following(heading.end)
        if following and following.is_marked:
            is_now = is_told and patterns.whole("of_the_moment", said)
            return None if is_now and following.head.lead is not Lead.WHEN else heading
        if heading.head.lead is Lead.IF or not self._may_be_awaited(statement, is_told=is_told):
            return None
        return replace(heading, is_doubtful=True)

    def _may_be_awaited(self, statement: Statement, *, is_told: bool) -> bool:
        """Who tells of a leak, or of people, knows better than a sensor does."""
        if not statement.condition or (is_told and statement.force is not Force.CHANGE):
            return False
        if statement.is_ambient:
            return statement.force is Force.CHANGE and not is_told
        return bool(unmet([statement.condition], self._planner.resolver.home, self._agenda))

    @property
    def _has_an_occasion(self) -> bool:
        """Whether a trigger, a check, a time or a phrase has been said."""
        split = self._split
        has_a_time = any(isinstance(it, Time) for it in split.parts)
        return (
            has_a_time or bool(split.phrase) or any(it.lead is not Lead.NONE for it in split.heads)
        )

    def _following(self, end: int) -> Heading | None:
        following = self.at(self._patterns.past("pauses", self._text, end))
        return following if following and following.head.lead is not Lead.UNTIL else None

    def _is_before_a_head(self, end: int) -> bool:
        following = self._following(end)
        return bool(following and following.is_marked)

    def _is_an_order(self, statement: Statement, said: str) -> bool:
        return takes_orders(statement) and bool(self._patterns.whole("may_be_an_order", said))

    def _until_a_time(self, at: int, start: int) -> Heading | None:
        if not (time := self._clauses.time(start)):
            return None
        words, end = time
        earlier = next((it.words for it in self._split.parts if isinstance(it, Time)), ())
        said = until_a_time(words, earlier, self._planner.times, self._agenda.clock)
        end = self._patterns.past("after_a_time", self._text, end)
        line = self._clauses.line(at, end)
        return Heading(Head(line, Lead.UNTIL, (Clause(said),)), end) if said else None
