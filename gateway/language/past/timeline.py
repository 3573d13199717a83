"""One value of one device over time, as its recorded changes tell it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, pairwise

from gateway.home import Kind, Value
from gateway.home.past import AVAILABLE, RUNNING, By, PastChange, Span
from gateway.language.inquiry import Subject
from gateway.language.planning.states import is_in

_OF_A_PERSON = {"home": "detected", "away": "clear"}


class Timeline:
    """Takes the changes of the subject's value and of its availability, newest first."""

    def __init__(self, subject: Subject, changes: Sequence[PastChange], now: float) -> None:
        self.subject = subject
        self.changes = [it for it in reversed(changes) if it.key == subject.key]
        self._availability = [it for it in reversed(changes) if it.key == AVAILABLE]
        self._now = now
        self._verdicts: dict[Value, bool] = {}

    def holds(self, value: Value) -> bool:
        """Whether a value counts as the state that is asked about. With none, any value does."""
        if value not in self._verdicts:
            self._verdicts[value] = value is not None and self._is_as_asked(value)
        return self._verdicts[value]

    @cached_property
    def entries(self) -> list[PastChange]:
        """The changes into the state, oldest first."""
        return list(filter(self._enters, self.changes))

    def entries_in(self, span: Span) -> list[PastChange]:
        return [it for it in self.entries if span.start <= it.at <= span.end]

    @cached_property
    def stretches(self) -> list[Span]:
        """The times for which the state held, oldest first."""
        spans: list[Span] = []
        for change, span in _with_spans(self.changes, self._now):
            if not self.holds(change.value):
                continue
            goes_on = spans and spans[-1].end == span.start and self.subject.state
            spans.append(Span(spans.pop().start, span.end) if goes_on else span)
        return spans

    def values_in(self, span: Span) -> list[Value]:
        """Return each value that it had in that time, in order."""
        held = _with_spans(self.changes, self._now)
        return list(dict.fromkeys(change.value for change, it in held if it.overlap_s(span)))

    def was_offline_in(self, span: Span) -> bool:
        held = _with_spans(self._availability, self._now)
        was_away = any(change.value == "offline" and it.overlap_s(span) for change, it in held)
        return was_away and self.subject.key != AVAILABLE

    def _enters(self, change: PastChange) -> bool:
        if self.subject.key == "event":
            return True
        if change.before is None:
            # A first report may tell of a state that is long unchanged.
            is_a_detection = self.subject.device.kind is Kind.BINARY_SENSOR and change.value == "on"
            is_live = change.cause.by is not By.UNSEEN
            is_news = is_live and (is_a_detection or change.cause.by is not By.OUTSIDE)
            return is_news and self.holds(change.value)
        was_so = self.subject.state is not None and self.holds(change.before)
        return self.holds(change.value) and not was_so

    def _is_as_asked(self, value: Value) -> bool:
        subject = self.subject
        if subject.state is None or subject.key == "event":
            return True
        if subject.key in (AVAILABLE, RUNNING) or subject.state == "triggered":
            return value == subject.state
        then = replace(
            subject.device,
            state={"state": value},
            available=True,
            cut_off=False,
            reported_at=None,
            remembered=set(),
        )
        return bool(is_in(then, _OF_A_PERSON.get(subject.state, subject.state)))


def last_absence(reports: Sequence[Sequence[PastChange]], now: float) -> Span | None:
    """The last time in which everybody was known to be out. `reports` has each one's changes."""
    out: set[str] = set()
    absence = None
    for change in sorted(chain(*reports), key=lambda it: (it.at, it.number)):
        was_empty = len(out) == len(reports)
        if change.value == "off":
            out.add(change.device)
        else:
            out.discard(change.device)
        is_empty = len(out) == len(reports)
        if is_empty and not was_empty:
            absence = Span(change.at, now)
        elif absence and was_empty and not is_empty:
            absence = Span(absence.start, change.at)
    return absence


def _with_spans(changes: Sequence[PastChange], now: float) -> list[tuple[PastChange, Span]]:
    times = pairwise([*(change.at for change in changes), now])
    return [(change, Span(*its)) for change, its in zip(changes, times, strict=True)]
