"""The running satellites: the configuration's, and those added in Set-up, which come and go."""

import asyncio
import importlib
from collections.abc import Callable
from types import ModuleType

from gateway.config import SatelliteConfig, revealed
from gateway.errors import HearthError
from gateway.voice.listener import Listener
from gateway.voice.services import VoiceServices

from .satellite import Satellite

_CLASSES = {"wyoming": "WyomingSatellite", "esphome": "EspHomeSatellite"}


class NotInstalledError(HearthError):
    """A library that satellites need is missing."""


class SatellitePool:
    """Starts and stops satellites, and keeps `listeners` in step."""

    def __init__(self, services: VoiceServices, listeners: list[Listener]) -> None:
        self.running: dict[str, Satellite] = {}
        self.listeners = listeners
        self.on_start: list[Callable[[Listener], None]] = []
        self.on_stop: list[Callable[[Listener], None]] = []
        self.has_started_one = asyncio.Event()
        self.turn = asyncio.Lock()
        """Held from checking a change until it is made."""
        self._services = services
        self._group: asyncio.TaskGroup | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, tasks: asyncio.TaskGroup) -> None:
        self._group = tasks
        for name, config in self._services.satellites.items():
            self._start(name, config)

    async def put(self, name: str, config: SatelliteConfig) -> None:
        """Stores a satellite and starts it, in place of one that has that name."""
        await asyncio.to_thread(load_module, config.protocol)
        stored = config.model_dump(mode="json") | {"key": revealed(config.key)}
        await self._services.settings.change({"satellites": self._stored() | {name: stored}})
        await self._stop(name)
        self._start(name, config)
        self._services.agenda.changed()

    async def remove(self, name: str) -> None:
        others = {key: it for key, it in self._stored().items() if key != name}
        await self._services.settings.change({"satellites": others})
        await self._stop(name)
        self._services.agenda.changed()

    def _stored(self) -> dict[str, object]:
        return dict(self._services.settings.values.get("satellites", {}))

    def _start(self, name: str, config: SatelliteConfig) -> None:
        if self._group is None:
            raise HearthError("Hearth is still starting")
        module = load_module(config.protocol, f"voice.satellites.{name}")
        satellite_class: type[Satellite] = getattr(module, _CLASSES[config.protocol])
        satellite = satellite_class(name, config, self._services, self._group)
        self.running[name] = satellite
        self.listeners.append(satellite.listener)
        self._tasks[name] = self._group.create_task(satellite.run(), name=name)
        self.has_started_one.set()
        for tell in self.on_start:
            tell(satellite.listener)

    async def _stop(self, name: str) -> None:
        if satellite := self.running.pop(name, None):
            self.listeners.remove(satellite.listener)
            for tell in self.on_stop:
                tell(satellite.listener)
            satellite.drop_sound()
            task = self._tasks.pop(name)
            task.cancel()
            await asyncio.wait([task])
            await self._services.recognizer.drop(name)


def load_module(name: str, needed_by: str = "this") -> ModuleType:
    """Imports a module of this package. Raises `NotInstalledError` if its library is missing."""
    try:
        return importlib.import_module(f"gateway.voice.satellites.{name}")
    except ImportError as error:
        advice = "install Hearth with its `satellites` extra"
        raise NotInstalledError(f"{needed_by} needs the package {error.name}; {advice}") from error
