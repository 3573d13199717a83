"""Tells systemd that Hearth is up, keeps telling it from the event loop, and logs in its way."""

import asyncio
import contextlib
import logging
import os
import socket


def notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        kind = socket.SOCK_DGRAM | socket.SOCK_NONBLOCK
        with socket.socket(socket.AF_UNIX, kind) as link, contextlib.suppress(OSError):
            link.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


async def feed_watchdog() -> None:
    while interval_s := int(os.environ.get("WATCHDOG_USEC", "0")) / 1e6:
        notify("WATCHDOG=1")
        await asyncio.sleep(interval_s / 3)


class JournalFormatter(logging.Formatter):
    """Starts each line with its priority, as the journal wants. The journal adds the time."""

    def format(self, record: logging.LogRecord) -> str:
        priority = {logging.INFO: 6, logging.WARNING: 4}.get(record.levelno, 3)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())
