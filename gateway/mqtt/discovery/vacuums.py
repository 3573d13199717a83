"""Robot vacuums, and the rooms on their maps."""

import json
import re
from collections import Counter
from itertools import islice
from typing import Any

from gateway import limits
from gateway.home import Change, Kind, State
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.values import to_text

from .entity import Entity

_STATES = ("cleaning", "idle", "paused", "returning", "docked", "error")
_CLEAN_TOPIC = "clean_segments_command_topic"
_CLEAN_TEMPLATE = "clean_segments_command_template"
_VALETUDO_MAP_TOPIC = "valetudo_segments_topic"
_VALETUDO_STATE_TOPIC = re.compile(r"(?P<base>.+/(?P<id>[^/]+))/hass/(?P=id)_vacuum/state")


class Vacuum(Entity):
    """A robot vacuum that reports its state as JSON, and may be sent to single rooms."""

    kind = Kind.VACUUM

    def describe(self) -> None:
        features = self.settings.texts("supported_features", ("start", "stop", "return_home"))
        self.commands = {
            state: self.settings.text(f"payload_{verb}", verb)
            for state, feature, verb in (
                ("cleaning", "start", "start"),
                ("idle", "stop", "stop"),
                ("paused", "pause", "pause"),
                ("returning", "return_home", "return_to_base"),
            )
            if feature in features
        }
        if self.takes():
            self.device.states = tuple(self.commands)
        self.listen("state", "state_topic", "", self._parse_state)
        if not self.takes(_CLEAN_TOPIC):
            self._use_valetudo_topics()

    def messages(self, change: Change) -> list[Outgoing]:
        if not change.segments:
            return self.command(self.commands[str(change.values["state"])])
        ids = list(change.segments)
        # A template is given the list itself.
        value = ids if self.settings.text(_CLEAN_TEMPLATE) else json.dumps(ids)
        return self.command(value, "clean_segments_command")

    def _use_valetudo_topics(self) -> None:
        """Add the fixed topics for rooms, which Valetudo did not announce before 2026.05."""
        valetudo = _VALETUDO_STATE_TOPIC.fullmatch(self.settings.topic("state_topic") or "")
        if not valetudo:
            return
        self.settings.values |= {
            _CLEAN_TOPIC: f"{valetudo['base']}/MapSegmentationCapability/clean/set",
            _CLEAN_TEMPLATE: '{"segment_ids": {{ value | to_json }}, "customOrder": true}',
            _VALETUDO_MAP_TOPIC: f"{valetudo['base']}/MapData/segments",
        }
        self.listen("", _VALETUDO_MAP_TOPIC, "", self._parse_valetudo_map)

    def _parse_state(self, text: str) -> State:
        report = Message("", text).document
        self._note_rooms(report.get("segments"))
        state = report.get("state")
        return {"state": state} if state in _STATES else {}

    def _parse_valetudo_map(self, text: str) -> State:
        self._note_rooms(Message("", text).json)
        return {}

    def _note_rooms(self, segments: object) -> None:
        """Replace the rooms if the report lists them. An empty list means that the map is gone."""
        if isinstance(segments, dict) and self.takes(_CLEAN_TOPIC):
            self.device.rooms = _rooms_of(segments)


def _rooms_of(segments: dict[str, Any]) -> dict[str, str]:
    """Turn names by id into ids by name. A name that several share gets each one's id after it."""
    names = {
        segment: to_text(name) or segment
        for segment, name in islice(segments.items(), limits.VACUUM_ROOMS)
        # An id goes back to the vacuum as it came, so an odd one cannot be tidied.
        if segment and to_text(segment) == segment
    }
    uses = Counter(name.casefold() for name in names.values())
    return {
        name if uses[name.casefold()] == 1 else f"{name} ({segment})": segment
        for segment, name in names.items()
    }
