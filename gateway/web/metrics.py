"""Figures for Prometheus."""

from collections.abc import Iterable, Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import generate_latest

from gateway.home import Device
from gateway.runtime.child import Child
from gateway.turn import Exchange

BUCKETS_S = (0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)
_MEGABYTE = 1024 * 1024


class Metrics:
    """Counts turns and calls, and writes the figures in Prometheus's text format."""

    def __init__(self) -> None:
        self._registry = into = CollectorRegistry()
        ProcessCollector(registry=into)
        self._turns = Counter("hearth_turns", "Turns.", ("route", "status"), registry=into)
        self._calls = Counter("hearth_calls", "Tool calls.", ("outcome",), registry=into)
        self._stages = Histogram(
            "hearth_stage_seconds",
            "Time of a turn's stage.",
            ("stage",),
            buckets=BUCKETS_S,
            registry=into,
        )
        self._broker = Gauge("hearth_broker_connected", "1 if connected.", registry=into)
        self._devices = Gauge("hearth_devices", "Devices.", ("available",), registry=into)
        self._models = {
            fact: Gauge(f"hearth_model_{fact}", about, ("model",), registry=into)
            for fact, about in (
                ("ready", "1 if warm."),
                ("starts", "Starts."),
                ("memory_bytes", "RSS."),
            )
        }

    def note(self, exchange: Exchange) -> None:
        answer = exchange.answer
        self._turns.labels(answer.route, answer.status).inc()
        for call in answer.calls:
            self._calls.labels(call.outcome).inc()
        for stage, milliseconds in answer.timings_ms.items():
            self._stages.labels(stage).observe(milliseconds / 1000)

    def render(
        self, devices: Iterable[Device], children: Mapping[str, Child | None], *, connected: bool
    ) -> bytes:
        self._broker.set(connected)
        available = [device.reachable for device in devices]
        for state in (True, False):
            self._devices.labels(str(state).lower()).set(available.count(state))
        for name, child in children.items():
            facts = (child.ready, child.starts, child.memory_mb * _MEGABYTE) if child else (0, 0, 0)
            for gauge, value in zip(self._models.values(), facts, strict=True):
                gauge.labels(name).set(value)
        return generate_latest(self._registry)
