"""No retained announcement is lost to the broker's queue."""

import asyncio
import socket

from paho.mqtt.client import topic_matches_sub

from gateway.mqtt.discovery import retained
from gateway.mqtt.discovery.retained import RetainedInParts
from tests.world import until


class ShortQueue:
    """A broker that sends no more than its queue holds for one subscription."""

    def __init__(self, topics):
        self.on_connect = []
        self.topics = topics
        self.delivered = set()
        self.parts = RetainedInParts(self, "ha", ("light", "sensor"))

    def repeat(self, pattern):
        matching = [it for it in self.topics if topic_matches_sub(pattern, it)]
        for topic in matching[: retained.USUAL_QUEUE]:
            self.delivered.add(topic)
            self.parts.note(topic)


async def test_what_the_queue_dropped_is_asked_for_in_parts(monkeypatch):
    monkeypatch.setattr(retained, "USUAL_QUEUE", 20)
    monkeypatch.setattr(retained, "QUIET_S", 0)
    sensors = [f"ha/sensor/{node}/{it}/config" for node in range(15) for it in ("heat", "battery")]
    broker = ShortQueue([*sensors, *(f"ha/light/{number}/config" for number in range(15))])
    task = asyncio.create_task(broker.parts.run())
    broker.repeat("ha/+/+/+/config")
    assert len(broker.delivered) == 20
    await until(lambda: broker.delivered == set(broker.topics))
    task.cancel()


async def test_the_receive_buffer_is_as_large_as_the_system_gives_for_8_mib(world):
    option = (socket.SOL_SOCKET, socket.SO_RCVBUF)
    with socket.socket() as other:
        other.setsockopt(*option, 8 << 20)
        given = other.getsockopt(*option)
    assert world.backend.connection._client.socket().getsockopt(*option) == given
