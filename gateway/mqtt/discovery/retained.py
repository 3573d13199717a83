"""Asks again, in parts, for the retained announcements of a large home.

A broker sends all that it retains for a pattern at once, and silently drops what fits neither the
sockets' buffers nor its queue. Mosquitto's queue holds 1,000 messages unless it is set otherwise.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable

from gateway import limits
from gateway.mqtt.connection import Connection
from gateway.mqtt.values import is_topic

log = logging.getLogger(__name__)

USUAL_QUEUE = 1000
MOST_OBJECTS = 50
QUIET_S = 0.1


class RetainedInParts:
    """Counts the retained announcements of each connection, and repeats them if they are many."""

    def __init__(self, connection: Connection, prefix: str, components: Iterable[str]) -> None:
        self._connection = connection
        self._prefix = prefix
        self._components = tuple(components)
        self._topics: set[str] = set()
        self._messages = 0
        self._are_many = asyncio.Event()
        connection.on_connect.append(self._topics.clear)

    def note(self, topic: str) -> None:
        """Count a retained announcement."""
        self._messages += 1
        if topic not in self._topics and len(self._topics) < 2 * limits.DEVICES:
            self._topics.add(topic)
            if len(self._topics) == USUAL_QUEUE:
                self._are_many.set()

    async def run(self) -> None:
        while await self._are_many.wait():
            self._are_many.clear()
            await self._until_quiet()
            at_first = len(self._topics)
            for component in self._components:
                await self._repeat(f"{component}/+", f"{component}/+/+")
            for part in self._parts_of_large_components():
                await self._repeat(part)
            if (missed := len(self._topics) - at_first) > 0:
                advice = "if the broker dropped them, raise its max_queued_messages"
                log.info("%d announcements came only when asked for again; %s.", missed, advice)

    def _parts_of_large_components(self) -> list[str]:
        """A pattern for each usual object, such as `battery`. It also finds nodes not yet seen."""
        objects: dict[str, Counter[str]] = defaultdict(Counter)
        for topic in self._topics:
            levels = topic.removeprefix(f"{self._prefix}/").split("/")
            if len(levels) == 4:
                objects[levels[0]][levels[2]] += 1
        return [
            f"{component}/+/{name}"
            for component, counts in objects.items()
            if counts.total() >= USUAL_QUEUE
            for name, count in counts.most_common(MOST_OBJECTS)
            if count > 1
        ]

    async def _repeat(self, *parts: str) -> None:
        for pattern in (f"{self._prefix}/{part}/config" for part in parts):
            if is_topic(pattern, wildcards=True):
                self._connection.repeat(pattern)
        await self._until_quiet()

    async def _until_quiet(self) -> None:
        before = None
        while before != self._messages:
            before = self._messages
            await asyncio.sleep(QUIET_S)
