"""`hearth run`."""

import argparse
import asyncio
import signal

from gateway.app import running
from gateway.config import Config, load_config


def run(args: argparse.Namespace) -> int:
    asyncio.run(_serve(load_config(args.config)))
    return 0


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(config: Config) -> None:
    stop = stop_signal()
    async with running(config):
        await stop.wait()
