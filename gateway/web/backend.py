"""Everything that the routes reach."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gateway.assistant import Assistant
from gateway.automation.broken import BrokenPlans
from gateway.clock.agenda import Agenda
from gateway.config import Config
from gateway.home import Device, Home
from gateway.home.history import History
from gateway.learning.activity import Activity
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.connection import Connection
from gateway.runtime.child import Child
from gateway.store.database import Database
from gateway.store.links import Links
from gateway.store.lists import Lists
from gateway.store.records import Records
from gateway.store.settings import Settings
from gateway.store.setup import Setup
from gateway.tools.tool import Stores
from gateway.turn import Origin
from gateway.voice.listener import Listener
from gateway.voice.satellites.pool import SatellitePool
from gateway.voice.services import VoiceServices
from gateway.voice.stt.recognizer import Recognizer
from gateway.watch.recorder import Recorder

from .metrics import Metrics

if TYPE_CHECKING:
    from gateway.mcp.client import Link


@dataclass(frozen=True, slots=True)
class Backend:
    """The running gateway's parts, each one step away from a route."""

    config: Config
    assistant: Assistant
    home: Home
    stores: Stores
    setup: Setup
    links: Links
    services: VoiceServices
    bridge: Bridge
    children: dict[str, Child | None]
    activity: Activity
    listeners: list[Listener] = field(default_factory=list)
    history: History = field(default_factory=History)
    servers: dict[str, "Link"] = field(default_factory=dict)
    metrics: Metrics = field(default_factory=Metrics)
    broken_plans: BrokenPlans | None = None
    recorder: Recorder | None = None
    satellites: SatellitePool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "satellites", SatellitePool(self.services, self.listeners))

    def marks_paused(self) -> AbstractAsyncContextManager[object]:
        """A context in which no plan is judged, for a change of several steps."""
        return self.broken_plans.paused() if self.broken_plans else nullcontext()

    @property
    def connection(self) -> Connection:
        return self.bridge.connection

    @property
    def devices(self) -> Mapping[str, Device]:
        return self.home.devices

    @property
    def agenda(self) -> Agenda:
        return self.stores.agenda

    @property
    def lists(self) -> Lists:
        return self.stores.lists

    @property
    def records(self) -> Records:
        return self.stores.records

    @property
    def database(self) -> Database:
        return self.stores.records.database

    @property
    def settings(self) -> Settings:
        return self.stores.settings

    @property
    def recognizer(self) -> Recognizer:
        return self.services.recognizer

    @property
    def ready(self) -> bool:
        children = filter(None, self.children.values())
        return self.connection.connected and all(it.ready or it.given_up for it in children)

    @property
    def origin(self) -> Origin:
        return Origin("http", self.config.http.risky)
