"""Zigbee2MQTT, from its own device list."""

from .adapter import Zigbee2Mqtt

__all__ = ["Zigbee2Mqtt"]
