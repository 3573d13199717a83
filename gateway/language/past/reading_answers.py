"""Answers what a sensor read, how low or high it got, and how much energy was used."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from gateway.home import Device
from gateway.home.past import BUCKET_S, Bucket, Span
from gateway.language.inquiry import Asks, Inquiry, Subject

from .telling import Telling

MOST_TOLD = 3
_KWH_IN = {"Wh": 0.001, "kWh": 1, "MWh": 1000}
_KW_IN = {"W": 0.001, "kW": 1}
_HOUR_S = 3600
_WELL_COVERED = 0.9


class ReadingAnswers:
    """Answers one inquiry from each subject's buckets, which are oldest first."""

    def __init__(
        self, inquiry: Inquiry, buckets: Mapping[Subject, Sequence[Bucket]], telling: Telling
    ) -> None:
        self._inquiry = inquiry
        self._buckets = {subject: its for subject, its in buckets.items() if its}
        self._telling = telling
        self._wording = telling.wording
        self._say = telling.say
        self._during = telling.during(inquiry.period)
        self._span = inquiry.period.span if inquiry.period else Span(0, telling.now)

    def answer(self) -> list[str]:
        if not self._buckets:
            names = self._wording.join([it.name for it in self._inquiry.subjects], "or")
            said = self._say("no_reading", name=names, during=self._during)
            return [said, self._telling.gaps_in(self._span)]
        if self._inquiry.asks is Asks.ENERGY and self._inquiry.adds_up:
            used = sum(_kwh(it.device, its) or 0 for it, its in self._buckets.items())
            return [self._say("used_in_all", kwh=_figure(used), during=self._during), self._gaps()]
        return [*map(self._about, list(self._buckets)[:MOST_TOLD]), self._gaps()]

    def _about(self, subject: Subject) -> str:
        buckets = self._buckets[subject]
        fields = {"name": subject.name, "during": self._during}
        asks = self._inquiry.asks
        if asks in (Asks.LOWEST, Asks.HIGHEST):
            return self._extreme(subject, buckets)
        if asks is Asks.ENERGY and (used := _kwh(subject.device, buckets)) is not None:
            return self._say("used", kwh=_figure(used), **fields)
        whole = replace(buckets[0])
        for bucket in buckets[1:]:
            whole.add(bucket)
        low, mean, high = (self._level(subject, it) for it in (whole.low, whole.mean, whole.high))
        if low == high:
            return self._say("read", level=mean, **fields)
        if self._inquiry.period and self._inquiry.period.is_a_moment:
            return self._say("read_about", level=mean, **fields)
        return self._say("ranged", low=low, high=high, mean=mean, **fields)

    def _extreme(self, subject: Subject, buckets: Sequence[Bucket]) -> str:
        asks, limit = self._inquiry.asks, self._inquiry.limit
        if asks is Asks.LOWEST:
            bucket = min(buckets, key=lambda it: it.low)
            level, is_beyond = bucket.low, limit is not None and bucket.low < limit
        else:
            bucket = max(buckets, key=lambda it: it.high)
            level, is_beyond = bucket.high, limit is not None and bucket.high > limit
        said = self._say(
            asks,
            name=subject.name,
            level=self._level(subject, level),
            time=self._telling.time(max(bucket.start, self._span.start)),
        )
        if limit is None:
            return said
        return self._wording.say("answer", "yes" if is_beyond else "no", rest=said)

    def _level(self, subject: Subject, level: float) -> str:
        rounded = round(level, 0 if abs(level) >= 100 else 1 if abs(level) >= 1 else 2)
        if subject.key == "value":
            return self._wording.phrase(subject.device, "value", {"value": rounded})
        return self._wording.say("past", f"level {subject.key}", value=f"{rounded:g}")

    def _gaps(self) -> str:
        """Say that the readings cover only a part of the time, if that is so."""
        if said := self._telling.gaps_in(self._span):
            return said
        known_s = min(sum(it.seconds for it in its) for its in self._buckets.values())
        is_patchy = known_s < _WELL_COVERED * (self._span.end - self._span.start) - BUCKET_S
        return self._say("patchy") if is_patchy else ""


def _kwh(meter: Device, buckets: Sequence[Bucket]) -> float | None:
    """Return the energy that a power meter or a counter saw. A counter may start anew."""
    if meter.unit in _KW_IN:
        return sum(it.total for it in buckets) * _KW_IN[meter.unit] / _HOUR_S
    if meter.unit not in _KWH_IN:
        return None
    first = buckets[0]
    used = first.last - first.low
    for earlier, later in pairwise(buckets):
        was_reset = later.last < earlier.last / 2
        used += (
            max(0, later.high - earlier.last) + later.last
            if was_reset
            else later.last - earlier.last
        )
    return used * _KWH_IN[meter.unit]


def _figure(kwh: float) -> str:
    return f"{round(kwh, 1 if kwh >= 1 else 2):g}"
