"""Finds out whether another program holds an ESPHome satellite. The protocol has no word for it."""

import asyncio
import re

from aioesphomeapi.client import APIClient
from aioesphomeapi.model import DeviceInfo, EntityState, NumberState

from gateway.runtime.tasks import within

from .satellite import TIMEOUT_S

REFUSAL = b"Multiple API Clients attempting to connect to Voice Assistant"
"""ESPHome keeps its first subscriber, and only logs this about a later one."""
ECHO_WITHIN_S = 2


def is_linux_voice_assistant(info: DeviceInfo) -> bool:
    return info.model == "Linux Voice Assistant"


def may_be_asked_for_wake_words(info: DeviceInfo) -> bool:
    """ESPHome 2025.8 to 2026.5 is reported to crash if anyone but its holder asks."""
    version = tuple(int(it) for it in re.findall(r"\d{1,4}", info.esphome_version)[:2])
    return not (2025, 8) <= version <= (2026, 5)


class LatestClientProbe:
    """Tells whether linux-voice-assistant, which serves its latest client, still serves this one.

    Whenever its wake words are set, it sends their thresholds to the client that it serves.
    """

    def __init__(self, client: APIClient) -> None:
        self._client = client
        self._echoed = asyncio.Event()
        client.subscribe_states(self._note)

    async def is_served(self) -> bool:
        """Sets the wake words to what they are, and waits for the thresholds."""
        configuration = await self._client.get_voice_assistant_configuration(TIMEOUT_S)
        self._echoed.clear()
        await self._client.set_voice_assistant_configuration(configuration.active_wake_words)
        try:
            await within(self._echoed.wait(), ECHO_WITHIN_S)
        except TimeoutError:
            return False
        return True

    def _note(self, state: EntityState) -> None:
        if isinstance(state, NumberState):
            self._echoed.set()
