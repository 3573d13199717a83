"""Follows the two retained messages with which each Tasmota device announces itself."""

from collections import defaultdict

from gateway import limits
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.message import Message, section
from gateway.mqtt.values import is_topic

from .board import Board
from .inputs import inputs_of
from .outputs import outputs_of
from .sensors import sensors_of

MAX_CONFIG = 16 * 1024


class Tasmota:
    """Finds the Tasmota devices under one discovery topic."""

    def __init__(self, bridge: Bridge, base: str) -> None:
        self._bridge = bridge
        self._announced: dict[str, dict[str, Message]] = defaultdict(dict)
        for subject in ("config", "sensors"):
            bridge.connection.subscribe(f"{base}/+/{subject}", self._take)

    def _take(self, message: Message) -> None:
        *_, mac, subject = message.topic.split("/")
        if len(message.text) > MAX_CONFIG or (message.text and not message.document):
            self._bridge.skip(message.topic, f"not a JSON object of up to {MAX_CONFIG} characters")
            return
        if mac not in self._announced and len(self._announced) >= limits.DEVICES:
            return
        announced = self._announced[mac]
        if subject in announced and announced[subject].text == message.text:
            return
        announced[subject] = message
        config = announced["config"].document if "config" in announced else {}
        sample = announced["sensors"].document if "sensors" in announced else {}
        board = Board(config)
        drivers = {}
        if config.get("t") and is_topic(board.command):
            readings = section(sample, "sn")
            drivers = dict(outputs_of(board)) | dict(sensors_of(board, readings))
            drivers |= inputs_of(board, readings)
        elif config:
            self._bridge.skip(message.topic, "its Topic or FullTopic is no valid topic")
        self._bridge.offer_all(f"tasmota:{mac.upper()}", drivers)
