"""Starts the configured microphones."""

import asyncio

from gateway.config import ConfigError
from gateway.runtime.child import ChildDownError, ChildRefusalError
from gateway.turn import Origin

from .listener import Listener
from .microphone import Microphone
from .satellites.pool import SatellitePool
from .services import MICROPHONE, VoiceServices
from .stt.recognizer import Recognizer


def start_listeners(
    services: VoiceServices, tasks: asyncio.TaskGroup, satellites: SatellitePool | None = None
) -> list[Listener]:
    """Starts the microphone and the satellites. The list follows those that come and go."""
    config = services.config
    satellites = satellites or SatellitePool(services, [])
    listeners = satellites.listeners
    if config.microphone:
        origin = Origin(MICROPHONE, config.risky, is_microphone=True)
        microphone = Microphone(services, origin, tasks)
        listeners.append(microphone.listener)
        tasks.create_task(microphone.run(), name=MICROPHONE)
    satellites.start(tasks)
    if listeners:
        tasks.create_task(_check_wake_word(services.recognizer, listeners[0]), name="wake word")
    tasks.create_task(_follow_the_home(services.recognizer, satellites), name="grammar")
    return listeners


async def _follow_the_home(recognizer: Recognizer, satellites: SatellitePool) -> None:
    if not satellites.listeners:
        await satellites.has_started_one.wait()
    await recognizer.follow_the_home()


async def _check_wake_word(recognizer: Recognizer, listener: Listener) -> None:
    """Raises `ConfigError` if the wake word can never be heard, which ends the start."""
    try:
        await recognizer.warmed_up()
        await recognizer.prepare(listener.origin.entrance)
    except ChildRefusalError as error:
        raise ConfigError(str(error)) from error
    except ChildDownError:
        return
