"""Everything that the routes reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gateway.assistant import Assistant
from gateway.config import Config
from gateway.home import Home
from gateway.home.history import History
from gateway.learning.activity import Activity
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.connection import Connection
from gateway.runtime.child import Child
from gateway.store.links import Links
from gateway.store.setup import Setup
from gateway.tools.tool import Stores
from gateway.turn import Origin
from gateway.voice.listener import Listener
from gateway.voice.services import VoiceServices

from .metrics import Metrics

if TYPE_CHECKING:
    from gateway.mcp.client import Link


@dataclass(frozen=True, slots=True)
class Backend:
    config: Config
    assistant: Assistant
    home: Home
    stores: Stores
    setup: Setup
    links: Links
    services: VoiceServices
    bridge: Bridge
    children: Mapping[str, Child | None]
    activity: Activity
    listeners: list[Listener] = field(default_factory=list)
    history: History = field(default_factory=History)
    servers: dict[str, "Link"] = field(default_factory=dict)
    metrics: Metrics = field(default_factory=Metrics)

    @property
    def connection(self) -> Connection:
        return self.bridge.connection

    @property
    def ready(self) -> bool:
        return self.connection.connected and all(c.ready for c in self.children.values() if c)

    @property
    def origin(self) -> Origin:
        return Origin("http", self.config.http.risky)
