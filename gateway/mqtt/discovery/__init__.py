"""Home Assistant MQTT discovery."""

from .adapter import Discovery, entity_of

__all__ = ["Discovery", "entity_of"]
