"""Lets a conversation take one turn at a time."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from gateway.language.dialogue import Conversation
from gateway.runtime.tasks import within
from gateway.turn import OverloadedError

LONGEST_WAIT_S = 60


class TurnOrder:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def turn_of(self, conversation: Conversation) -> AsyncIterator[None]:
        """Wait until the conversation's earlier turns have been answered."""
        lock = self._locks.setdefault(conversation.id, asyncio.Lock())
        try:
            await within(lock.acquire(), LONGEST_WAIT_S)
        except TimeoutError:
            raise OverloadedError(
                f"this conversation's earlier turns took over {LONGEST_WAIT_S} seconds"
            ) from None
        try:
            yield
        finally:
            lock.release()
