"""Starts the configured microphones."""

import asyncio
import importlib

from gateway.config import ConfigError
from gateway.errors import HearthError
from gateway.runtime.child import ChildDownError, ChildRefusalError
from gateway.turn import Origin

from .listener import Listener
from .microphone import Microphone
from .services import VoiceServices

MICROPHONE = "microphone"
_SATELLITES = {"wyoming": "WyomingSatellite", "esphome": "EspHomeSatellite"}


def start_listeners(services: VoiceServices, tasks: asyncio.TaskGroup) -> list[Listener]:
    config = services.config
    ports = (
        [Microphone(services, Origin(MICROPHONE, config.risky, True), tasks)]
        if config.microphone
        else []
    )
    for name, satellite in config.satellites.items():
        try:
            module = importlib.import_module(f"gateway.voice.satellites.{satellite.protocol}")
        except ImportError as error:
            mend = "install Hearth with its `satellites` extra"
            raise HearthError(
                f"voice.satellites.{name} needs the package {error.name}; {mend}"
            ) from error
        ports.append(
            getattr(module, _SATELLITES[satellite.protocol])(name, satellite, services, tasks)
        )
    for port in ports:
        tasks.create_task(port.run(), name=port.listener.origin.entrance)
    tasks.create_task(_check_wake_word(services, ports[0].listener), name="wake word")
    tasks.create_task(services.recognizer.follow_the_home(), name="grammar")
    return [port.listener for port in ports]


async def _check_wake_word(services: VoiceServices, listener: Listener) -> None:
    """A wake word that can never be heard ends the start, like any other wrong setting."""
    try:
        await services.recognizer.warmed_up()
        await services.recognizer.prepare(listener.origin.entrance)
    except ChildRefusalError as error:
        raise ConfigError(str(error)) from error
    except ChildDownError:
        return
