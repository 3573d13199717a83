"""Words a time in the past, a cause, and what the history does not cover."""

from collections.abc import Sequence
from typing import Any

from gateway.clock.clock import Clock
from gateway.home import Device, Kind
from gateway.home.past import By, Cause, Span
from gateway.language.inquiry import Period
from gateway.language.reply.wording import Wording, sentence_case

ONLY_REPORTING = (Kind.BINARY_SENSOR, Kind.SENSOR, Kind.EVENT)
SMALL_GAP_S = 120
"""A restart is not worth a word."""
_MINUTE_S, _HOUR_S = 60, 3600


class Telling:
    """`watched` has the times in which Hearth was listening, oldest first."""

    def __init__(self, wording: Wording, clock: Clock, watched: Sequence[Span] = ()) -> None:
        self.wording = wording
        self.now = clock.now()
        self._clock = clock
        self._watched = watched

    def say(self, key: str, **fields: Any) -> str:
        """Return a sentence. A field that is empty leaves no gap in it."""
        text = " ".join(self.wording.say("past", key, **fields).split())
        return sentence_case(text.replace(" .", ".").replace(" ,", ","))

    def when(self, moment: float) -> str:
        """Word a time to follow a verb: "5 minutes ago, at 2:10 PM"."""
        ago_s = self.now - moment
        if 0 <= ago_s < _MINUTE_S:
            return self.wording.say("past", "just_now")
        if 0 <= ago_s < _HOUR_S:
            span = self.wording.duration(ago_s, rough=True)
            return self.wording.say("past", "ago", span=span, time=self._clock.local(moment))
        return self.wording.say("past", "at", time=self.time(moment))

    def time(self, moment: float) -> str:
        """Word a time to follow "since": "2:10 PM yesterday"."""
        local = self._clock.local(moment)
        days = (self._clock.local().date() - local.date()).days
        key = {0: "today", 1: "yesterday"}.get(days, "on_date")
        return self.wording.say("past", key, time=local)

    def during(self, period: Period | None) -> str:
        if period and period.is_a_moment:
            return self.wording.say("past", "at", time=self.time(period.span.start))
        return period.words if period else ""

    def span(self, seconds: float) -> str:
        """Word a length of time, no finer than people would."""
        step = _HOUR_S if seconds >= 24 * _HOUR_S else _MINUTE_S if seconds >= _MINUTE_S else 1
        return self.wording.duration(round(seconds / step) * step)

    def cause(self, cause: Cause, device: Device | None = None) -> str:
        if device and cause.by is By.OUTSIDE and device.kind in ONLY_REPORTING:
            return self.wording.say("cause", "sensed")
        has_a_room = cause.by is By.VOICE and cause.area
        has_no_name = cause.by is By.LINK and not cause.name
        key = f"{cause.by} in" if has_a_room else f"{cause.by} gone" if has_no_name else cause.by
        return self.wording.say("cause", key, name=cause.name, area=cause.area)

    def gaps_in(self, span: Span | None) -> str:
        """Say what the history lacks of that time. With none, say where it starts."""
        first = self._watched[0].start if self._watched else self.now
        if span is None or first > span.start + SMALL_GAP_S:
            return self.say("starts", time=self.time(first))
        heard_s = sum(it.overlap_s(span) for it in self._watched)
        allowed_s = min(SMALL_GAP_S, (span.end - span.start) / 2 + 30)
        return self.say("gap") if span.end - span.start - heard_s > allowed_s else ""

    def covers_any_of(self, span: Span) -> bool:
        return any(it.overlap_s(span) for it in self._watched)
