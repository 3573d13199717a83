"""Starts the configured microphones."""

import asyncio
import importlib

from gateway.config import ConfigError
from gateway.errors import HearthError
from gateway.runtime.child import ChildDownError, ChildRefusalError
from gateway.turn import Origin

from .listener import Listener
from .microphone import Microphone
from .satellites.satellite import Satellite
from .services import VoiceServices
from .stt.recognizer import Recognizer

MICROPHONE = "microphone"
_SATELLITES = {"wyoming": "WyomingSatellite", "esphome": "EspHomeSatellite"}


def start_listeners(services: VoiceServices, tasks: asyncio.TaskGroup) -> list[Listener]:
    config = services.config
    ports: list[Microphone | Satellite] = []
    if config.microphone:
        origin = Origin(MICROPHONE, config.risky, is_microphone=True)
        ports.append(Microphone(services, origin, tasks))
    for name, satellite in config.satellites.items():
        satellite_class = _satellite_class(name, satellite.protocol)
        ports.append(satellite_class(name, satellite, services, tasks))
    listeners = [port.listener for port in ports]
    for port, listener in zip(ports, listeners, strict=True):
        tasks.create_task(port.run(), name=listener.origin.entrance)
    tasks.create_task(_check_wake_word(services.recognizer, listeners[0]), name="wake word")
    tasks.create_task(services.recognizer.follow_the_home(), name="grammar")
    return listeners


def _satellite_class(name: str, protocol: str) -> type[Satellite]:
    """Imports the class for a protocol. Raises `HearthError` if its library is missing."""
    try:
        module = importlib.import_module(f"gateway.voice.satellites.{protocol}")
    except ImportError as error:
        advice = "install Hearth with its `satellites` extra"
        raise HearthError(
            f"voice.satellites.{name} needs the package {error.name}; {advice}"
        ) from error
    satellite_class: type[Satellite] = getattr(module, _SATELLITES[protocol])
    return satellite_class


async def _check_wake_word(recognizer: Recognizer, listener: Listener) -> None:
    """Raises `ConfigError` if the wake word can never be heard, which ends the start."""
    try:
        await recognizer.warmed_up()
        await recognizer.prepare(listener.origin.entrance)
    except ChildRefusalError as error:
        raise ConfigError(str(error)) from error
    except ChildDownError:
        return
