"""Deadlines, and an owner for tasks that run until Hearth stops."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable
from typing import TypeVar

from gateway.errors import HearthError

T = TypeVar("T")


async def within(work: Awaitable[T], seconds: float) -> T:
    """Awaits `work`, and raises `TimeoutError` after so many seconds.

    It stands in for `asyncio.wait_for`, which before Python 3.12 can swallow a cancellation.
    """
    async with asyncio.timeout(seconds):
        return await work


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
