"""Deadlines, and an owner for tasks that run until Hearth stops."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Iterable
from typing import TypeVar

from gateway.errors import HearthError

T = TypeVar("T")

SLICE_S = 0.01


async def within(work: Awaitable[T], seconds: float) -> T:
    """Awaits `work`, and raises `TimeoutError` after so many seconds.

    It stands in for `asyncio.wait_for`, which before Python 3.12 can swallow a cancellation.
    """
    async with asyncio.timeout(seconds):
        return await work


async def in_slices(items: Iterable[T]) -> AsyncIterator[T]:
    """Yields the items, and lets other tasks run whenever the work on them has taken a while."""
    pause_at = time.monotonic() + SLICE_S
    for item in items:
        yield item
        if time.monotonic() > pause_at:
            await asyncio.sleep(0)
            pause_at = time.monotonic() + SLICE_S


class _Finished(Exception):  # noqa: N818
    """Makes the group cancel its tasks."""


@contextlib.asynccontextmanager
async def background() -> AsyncIterator[asyncio.TaskGroup]:
    """A task group whose tasks are cancelled when the block ends. One that fails ends the block."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
            raise _Finished
    except ExceptionGroup as errors:
        real = [error for error in errors.exceptions if not isinstance(error, _Finished)]
        if len(real) == 1 and isinstance(real[0], HearthError):
            raise real[0] from None
        if real:
            raise
