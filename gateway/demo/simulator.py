"""A simulated home that speaks real MQTT."""

from functools import partial

from gateway.mqtt.connection import Connection
from gateway.mqtt.message import Message

from .appliance import Appliance
from .layout import Layout


def appliances_of(layout: Layout) -> list[Appliance]:
    placed = [(device, name) for name, area in layout.areas.items() for device in area.devices]
    return [Appliance(device, area, number) for number, (device, area) in enumerate(placed, 1)]


class Simulator:
    """Announces a layout's devices on the broker, and answers their commands."""

    def __init__(self, layout: Layout, connection: Connection) -> None:
        self.appliances = appliances_of(layout)
        self.connection = connection
        connection.on_connect.append(self._announce)
        for appliance in self.appliances:
            connection.subscribe(f"{appliance.base}/set/+", partial(self.commanded, appliance))

    def commanded(self, appliance: Appliance, message: Message) -> None:
        appliance.obey(message.topic.rpartition("/")[2], message.text)
        self.report(appliance)

    def report(self, appliance: Appliance) -> None:
        for topic, payload in appliance.reports():
            self.connection.publish(topic, payload, retain=True)

    def _announce(self) -> None:
        for appliance in self.appliances:
            self.report(appliance)
            self.connection.publish(f"{appliance.base}/status", "online", retain=True)
            self.connection.publish(*appliance.announcement(), retain=True)
