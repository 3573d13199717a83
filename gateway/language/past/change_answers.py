"""Answers when, whether, how often, how long and why a device changed."""

from collections.abc import Sequence

from gateway.home import Kind, Value
from gateway.home.past import AVAILABLE, RUNNING, By, PastChange, Span
from gateway.language.inquiry import Asks, Inquiry, Subject
from gateway.language.planning.states import is_known_now

from .telling import ONLY_REPORTING, Telling
from .timeline import Timeline

MOST_TOLD = 3


class ChangeAnswers:
    """Answers one inquiry from its subjects' timelines."""

    def __init__(self, inquiry: Inquiry, lines: Sequence[Timeline], telling: Telling) -> None:
        self._asks = inquiry.asks
        self._is_yes_or_no = inquiry.is_yes_or_no
        self._period = inquiry.period
        self._lines = lines
        self._telling = telling
        self._wording = telling.wording
        self._say = telling.say
        self._span = inquiry.period.span if inquiry.period else Span(0, telling.now)
        self._during = telling.during(inquiry.period)

    def answer(self) -> list[str]:
        period = self._period
        if period and not self._telling.covers_any_of(period.span):
            return [self._say("not_then", during=self._during), self._telling.gaps_in(period.span)]
        match self._asks:
            case Asks.WHY | Asks.WHY_NOT:
                return self._why()
            case Asks.HOW_LONG | Asks.LASTED:
                return self._total() if period else self._how_long()
            case Asks.COUNT:
                return self._count()
            case Asks.WAS if period and self._lines[0].subject.key != "event":
                return self._was()
            case Asks.WHETHER if not period and len(self._lines) == 1:
                # Who asks whether the door was locked also wants to know if it is now.
                subject = self._lines[0].subject
                return [*self._when(), self._now(subject) if subject.key == "state" else ""]
        return self._when()

    def _when(self) -> list[str]:
        found = [(it, line) for line in self._lines for it in line.entries_in(self._span)]
        if not found:
            return self._no_record()
        pick = min if self._asks is Asks.FIRST else max
        change, line = pick(found, key=lambda it: it[0].at)
        key = "first" if self._asks is Asks.FIRST else "last"
        said = self._happened(key, line, change)
        if self._asks in (Asks.WHETHER, Asks.WAS) and self._period and self._is_yes_or_no:
            said = self._wording.say("answer", "yes", rest=said)
        rest = (
            Span(self._span.start, change.at) if key == "first" else Span(change.at, self._span.end)
        )
        return [said, *self._doubts(rest)]

    def _no_record(self) -> list[str]:
        first = self._lines[0].subject
        names = self._wording.join([line.subject.name for line in self._lines], "or")
        said = self._say("no_record", name=names, did=self._did(first), during=self._during)
        throughout = [
            self._say("throughout", name=it.subject.name, state=self._state(it.subject))
            for it in self._lines[:MOST_TOLD]
            if self._period and it.subject.state and self._held_s(it) and it.subject.key != "event"
        ]
        return [said, *throughout, *self._doubts(self._span if self._period else None)]

    def _count(self) -> list[str]:
        counts = {line: len(line.entries_in(self._span)) for line in self._lines}
        said = [
            self._say(
                "count",
                many=counts[line] > 1,
                name=line.subject.name,
                did=self._did(line.subject),
                count=counts[line],
                during=self._during,
            )
            for line in sorted(counts, key=counts.__getitem__, reverse=True)[:MOST_TOLD]
            if counts[line]
        ]
        return [*said, *self._doubts(self._span)] if said else self._no_record()

    def _was(self) -> list[str]:
        found = [line for line in self._lines if line.subject.state and self._held_s(line)]
        if found and self._period and not self._period.is_a_moment:
            said = self._total()
        else:
            said = [*map(self._values_then, (found or self._lines)[:MOST_TOLD])]
            said += self._doubts(self._span)
        is_known = all(line.values_in(self._span) for line in self._lines)
        if self._is_yes_or_no and self._lines[0].subject.state and (found or is_known):
            said[0] = self._wording.say("answer", "yes" if found else "no", rest=said[0])
        return said

    def _values_then(self, line: Timeline) -> str:
        name = line.subject.name
        values = [self._value(line.subject, it) for it in line.values_in(self._span)]
        if not values:
            return self._say("unknown", name=name, during=self._during)
        state = self._wording.join(list(dict.fromkeys(values)))
        return self._say("was", name=name, state=state, during=self._during)

    def _total(self) -> list[str]:
        said = [
            self._say(
                "total",
                name=line.subject.name,
                state=self._state(line.subject),
                span=self._telling.span(self._held_s(line)),
                during=self._during,
            )
            for line in self._lines
            if line.subject.state and self._held_s(line)
        ]
        said = said or [*map(self._values_then, self._lines)]
        return [*said[:MOST_TOLD], *self._doubts(self._span)]

    def _how_long(self) -> list[str]:
        still = [line for line in self._lines if self._is_so_now(line)]
        if still:
            return [it for line in still[:MOST_TOLD] for it in self._has_been(line)]
        said = [self._now(line.subject) for line in self._lines[:MOST_TOLD]]
        ended = [it for it in self._lines if it.entries and not it.holds(it.changes[-1].value)]
        if ended:
            line = max(ended, key=lambda it: it.stretches[-1].end)
            last = line.stretches[-1]
            span, until = self._telling.span(last.end - last.start), self._telling.time(last.end)
            state = self._state(line.subject)
            said.append(
                self._say("lasted", name=line.subject.name, state=state, span=span, time=until)
            )
            said += self._doubts(last)
        return said

    def _has_been(self, line: Timeline) -> list[str]:
        subject = line.subject
        state = self._value(subject, line.changes[-1].value)
        stretch = line.stretches[-1]
        is_seen = any(
            it.at == stretch.start and it.cause.by is not By.UNSEEN for it in line.entries
        )
        said = self._say(
            "has_been" if is_seen else "at_least",
            name=subject.name,
            state=state,
            span=self._telling.span(stretch.end - stretch.start),
            time=self._telling.time(stretch.start),
        )
        return [said, *self._doubts(stretch, [line])]

    def _why(self) -> list[str]:
        if self._asks is Asks.WHY_NOT:
            said = [self._now(line.subject) for line in self._lines[:MOST_TOLD]]
            return [self._say("why_not"), *said]
        if self._period:
            meant = [line for line in self._lines if line.entries_in(self._span)]
            return [*map(self._because, meant[:MOST_TOLD])] or self._no_record()
        if still := [line for line in self._lines if self._is_so_now(line)]:
            return [*map(self._because, still[:MOST_TOLD])]
        said = [self._now(line.subject) for line in self._lines[:MOST_TOLD]]
        return said + [self._because(line) for line in self._lines[:MOST_TOLD] if line.entries]

    def _because(self, line: Timeline) -> str:
        subject = line.subject
        entries = line.entries_in(self._span)
        if not entries:
            state = self._value(subject, line.changes[-1].value)
            time = self._telling.time(line.changes[0].at)
            return self._say("no_cause", name=subject.name, state=state, time=time)
        change = entries[-1]
        said = self._happened("happened", line, change)
        only_reports = subject.device.kind in ONLY_REPORTING
        if only_reports or subject.key == AVAILABLE or change.cause.by is By.UNSEEN:
            return self._wording.paragraph([said, self._say("only_reported")])
        because = self._say("because", cause=self._telling.cause(change.cause))
        return self._wording.paragraph([said, because])

    def _happened(self, key: str, line: Timeline, change: PastChange) -> str:
        subject = line.subject
        did = self._did(subject, change.value)
        if change.cause.by is By.UNSEEN:
            time = self._telling.time(change.at)
            return self._say("unseen", name=subject.name, did=did, time=time)
        return self._say(key, name=subject.name, did=did, when=self._telling.when(change.at))

    def _doubts(self, span: Span | None, lines: Sequence[Timeline] = ()) -> list[str]:
        """Say where the answer may be wrong, since Hearth or a device was away."""
        said = [self._telling.gaps_in(span)]
        whole = span or self._span
        if away := [it.subject.name for it in lines or self._lines if it.was_offline_in(whole)]:
            said.append(self._say("was_offline", many=len(away) > 1, name=self._wording.join(away)))
        return said

    def _held_s(self, line: Timeline) -> float:
        return sum(it.overlap_s(self._span) for it in line.stretches)

    def _is_so_now(self, line: Timeline) -> bool:
        device, key = line.subject.device, line.subject.key
        is_known = not device.cut_off if key == AVAILABLE else is_known_now(device, key)
        return is_known and bool(line.changes) and line.holds(line.changes[-1].value)

    def _now(self, subject: Subject) -> str:
        device = subject.device
        state = self._wording.status(device, subject.key if subject.key in device.state else None)
        if is_known_now(device, subject.key) and subject.state in ("home", "away"):
            state = self._value(subject, device.state.get("state"))
        elif is_known_now(device, "value") and subject.key == RUNNING:
            state = self._wording.say("state", "reading", value=state)
        elif device.reachable and subject.key == AVAILABLE:
            state = self._value(subject, "online")
        return self._say("now", name=subject.name, state=state)

    def _state(self, subject: Subject) -> str:
        """Word the state that is asked about, to follow "was"."""
        is_binary = subject.device.kind is Kind.BINARY_SENSOR and subject.key == "state"
        if is_binary or subject.key == RUNNING:
            is_on = Timeline(subject, (), 0).holds("on")
            return self._value(subject, "on" if is_on else "off")
        return subject.state or ""

    def _value(self, subject: Subject, value: Value) -> str:
        if subject.key == RUNNING:
            return self._wording.say("past", f"running {value}")
        if subject.state in ("home", "away"):
            return self._wording.say("past", f"person {value}")
        if subject.key in (AVAILABLE, "event"):
            return str(value)
        return self._wording.phrase(subject.device, subject.key, {subject.key: value})

    def _did(self, subject: Subject, value: Value = None) -> str:
        """Word the change into the state, as a verb in the past."""
        if subject.state is None:
            key = "changed" if value is None else "changed_to"
            return self._wording.say("did", key, state=self._value(subject, value))
        state = subject.state if subject.key == "event" else self._state(subject)
        is_worded = self._wording.has("did", state)
        return self._wording.say("did", state if is_worded else "became", state=state)
