"""Tells systemd that Hearth is up, and keeps telling it from the event loop."""

import asyncio
import contextlib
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
