"""Ends a muting of the microphones that was for a while."""

import asyncio
import contextlib

from gateway.clock.clock import Clock
from gateway.store.database import StoreError
from gateway.store.settings import MutingEnd, Settings

LOOK_EVERY_S = 1


async def keep_ending_mutings(settings: Settings, clock: Clock) -> None:
    while True:
        # A full disk is reported elsewhere, and the next look tries again.
        with contextlib.suppress(StoreError):
            await end_muting_if_due(settings, clock)
        await asyncio.sleep(LOOK_EVERY_S)


async def end_muting_if_due(settings: Settings, clock: Clock) -> None:
    async with settings.muting_turn:
        end = settings.values.get("muted_until")
        if end and _is_due(MutingEnd.model_validate(end), clock):
            await settings.change({"muted": False, "muted_until": None})


def _is_due(end: MutingEnd, clock: Clock) -> bool:
    """Never early: after a reboot with no known time, the whole length must pass anew."""
    if end.boot == clock.boot:
        return clock.uptime() >= end.uptime
    has_come = end.moment is not None and clock.trusted and clock.now() >= end.moment
    return has_come or clock.uptime() >= end.seconds
