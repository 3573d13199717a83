"""Home Assistant MQTT discovery."""

from .adapter import OWN_ORIGIN, Discovery, driver_of

__all__ = ["OWN_ORIGIN", "Discovery", "driver_of"]
