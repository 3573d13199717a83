"""Tells the cached states that Zigbee2MQTT sends again from its devices' live reports.

A replay is not retained and bears no mark, so only its time gives it away. Zigbee2MQTT sends each
device's cached state once as it starts, and once 30 seconds after a Home Assistant birth message.
"""

import json
import math
import time
from collections import deque
from dataclasses import dataclass, field

from gateway.home import Device, State
from gateway.home.overrides import as_the_device_says
from gateway.store.devices import DeviceMemory

from .connection import Connection
from .message import Message, section
from .values import is_online, is_topic, listed, to_number, to_text

BRIDGE_STATE = "/bridge/state"
USUAL_BIRTH_TOPIC = "homeassistant/status"
# A second less than Zigbee2MQTT waits, since it may have heard the birth message before Hearth.
AFTER_BIRTH_S = 29
REPLAY_S = 10
MOST_EXPECTED = 16
SOURCE = "Zigbee2MQTT births"


@dataclass(slots=True)
class _Replay:
    """One replay that is expected or under way."""

    starts_at: float
    """In monotonic seconds."""
    is_from_disk: bool = False
    """Zigbee2MQTT has just started, so its cache may be older than what Hearth has heard."""
    passed: set[tuple[str, str]] = field(default_factory=set)
    """The device keys and topics that have had their one message."""


class Replays:
    """Knows when the Zigbee2MQTT under one base topic replays its cache."""

    def __init__(self, connection: Connection, memory: DeviceMemory, base: str) -> None:
        self._connection = connection
        self._memory = memory
        self._base = base
        self._expected: deque[_Replay] = deque(maxlen=MOST_EXPECTED)
        self._birth_topics: set[str] = set()
        self._replays_at_start = True
        self._came_online_at = -math.inf
        self._expect_after_stored_births()
        self._listen_for_births({USUAL_BIRTH_TOPIC})
        connection.subscribe(f"{base}{BRIDGE_STATE}", self._on_bridge_state)
        connection.subscribe(f"{base}/bridge/info", self._on_bridge_info)

    def includes(self, device: Device, topic: str, values: State) -> bool:
        """Whether a report that has just come is part of a replay. Ask once for each report."""
        if "event" in values:  # Presses are never cached.
            return False
        now = time.monotonic()
        for replay in self._expected:
            is_due = 0 <= now - replay.starts_at < REPLAY_S
            if not is_due or (device.key, topic) in replay.passed:
                continue
            if replay.is_from_disk or not _is_a_change(device, values):
                replay.passed.add((device.key, topic))
                return True
        return False

    def _on_birth(self, message: Message) -> None:
        if message.retained or message.text.lower() != "online":
            return
        now = time.monotonic()
        self._expect(_Replay(now + AFTER_BIRTH_S))
        # The replay comes even if Hearth is restarted meanwhile.
        waits = [it.starts_at - now for it in self._expected if not it.is_from_disk]
        due = [time.time() + wait_s for wait_s in waits]
        self._memory.keep(SOURCE, self._base, json.dumps(due))

    def _expect_after_stored_births(self) -> None:
        stored = Message(self._base, self._memory.announcements(SOURCE).get(self._base, ""))
        for due in filter(None, map(to_number, listed(stored.json))):
            wait_s = due - time.time()
            if -REPLAY_S < wait_s <= AFTER_BIRTH_S:
                self._expect(_Replay(time.monotonic() + wait_s))

    def _expect(self, replay: _Replay) -> None:
        while self._expected and time.monotonic() - self._expected[0].starts_at > REPLAY_S:
            self._expected.popleft()
        self._expected.append(replay)

    def _on_bridge_state(self, message: Message) -> None:
        if is_online(message) and not message.retained:
            self._came_online_at = time.monotonic()

    def _on_bridge_info(self, message: Message) -> None:
        if config := section(message.document, "config"):
            advanced = section(config, "advanced")
            options = (advanced.get("cache_state"), advanced.get("cache_state_send_on_startup"))
            self._replays_at_start = False not in options
            self._listen_for_births(_birth_topics(config.get("homeassistant")))
        # It also says "online" when it only reconnects, but then it does not describe itself.
        now = time.monotonic()
        if not message.retained and now - self._came_online_at < REPLAY_S:
            self._came_online_at = -math.inf
            if self._replays_at_start:
                self._expect(_Replay(now, is_from_disk=True))

    def _listen_for_births(self, topics: set[str]) -> None:
        for topic in self._birth_topics - topics:
            self._connection.unsubscribe(topic, self._on_birth)
        for topic in topics - self._birth_topics:
            self._connection.subscribe(topic, self._on_birth)
        self._birth_topics = topics
        if not topics:
            from_disk = [it for it in self._expected if it.is_from_disk]
            self._expected = deque(from_disk, maxlen=MOST_EXPECTED)


def _birth_topics(setting: object) -> set[str]:
    """Where Zigbee2MQTT listens for a birth message, going by its `homeassistant` setting."""
    options = section(setting)
    if not setting or options.get("enabled") is False:
        return set()
    own = to_text(options.get("status_topic"))
    topics = {own if is_topic(own) else USUAL_BIRTH_TOPIC}
    is_version_1 = "enabled" not in options
    return topics | {USUAL_BIRTH_TOPIC} if is_version_1 else topics


def _is_a_change(device: Device, values: State) -> bool:
    """Whether a value differs from one heard on this connection, which the cache would repeat."""
    heard = as_the_device_says(device, device.state)
    return any(
        heard.get(key) not in (None, value) and key not in device.remembered
        for key, value in values.items()
    )
