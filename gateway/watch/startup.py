"""Puts the history's parts together for the life of a gateway."""

import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from gateway.config.sections import Memory
from gateway.language.reply.replies import Replies
from gateway.store.history import HistoryStore, remove_history
from gateway.tools.registry import Registry

from .causes import Causes
from .recorder import Recorder

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def recording(
    path: Path,
    config: Memory,
    registry: Registry,
    replies: Replies,
    link_name: Callable[[str], str | None],
) -> AsyncIterator[Recorder | None]:
    """Follow the home while the block lasts. A history that is turned off is deleted."""
    if not config.enabled:
        try:
            remove_history(path)
        except OSError as error:
            log.warning("Could not delete the history: %s", error)
        yield None
        return
    with contextlib.closing(HistoryStore(path)) as store:
        recorder = Recorder(registry, store, Causes(registry.agenda, replies, link_name), config)
        await recorder.start()
        yield recorder
        await recorder.write()
