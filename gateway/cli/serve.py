"""`hearth run`."""

import argparse
import asyncio
import logging
import signal
from pathlib import Path

from gateway.app import running
from gateway.config import Config, config_file, load_config
from gateway.errors import HearthError
from gateway.mqtt.custom import custom_drivers
from gateway.runtime import systemd

from . import check_config

log = logging.getLogger(__name__)


def run(args: argparse.Namespace) -> int:
    config = checked_config(args.config)
    if args.check:
        check_config.report(config, config_file(args.config))
    else:
        asyncio.run(_serve(config, args.config))
    return 0


def checked_config(path: Path | None) -> Config:
    config = load_config(path)
    list(custom_drivers(config))
    return config


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(config: Config, path: Path | None) -> None:
    signals: asyncio.Queue[int] = asyncio.Queue(8)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)
    earlier: Config | None = None
    while True:
        try:
            async with running(config):
                wanted = await _next_config(signals, path)
        except HearthError as error:
            if earlier is None:
                raise
            log.error("Going back to the earlier configuration: %s", error)
            config = earlier
            earlier = None
            continue
        if wanted is None:
            return
        earlier = config
        config = wanted


async def _next_config(signals: asyncio.Queue[int], path: Path | None) -> Config | None:
    """Waits for a signal. Returns the reloaded configuration, or None when Hearth is to stop."""
    while await signals.get() == signal.SIGHUP:
        try:
            config = await asyncio.to_thread(checked_config, path)
        except HearthError as error:
            log.error("The configuration stays as it was: %s", error)
        else:
            systemd.notify("RELOADING=1")
            return config
    systemd.notify("STOPPING=1")
    return None
