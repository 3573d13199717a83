"""A private Mosquitto on loopback, as a child process."""

import asyncio
import contextlib
import os
import shutil
import socket
from collections.abc import AsyncIterator
from pathlib import Path

from gateway.errors import HearthError

LOOPBACK = "127.0.0.1"
START_TIMEOUT_S = 10


def free_port(preferred: int = 0) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, preferred))
        except OSError:
            probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


@contextlib.asynccontextmanager
async def private_broker(
    folder: Path, port: int, settings: str = "allow_anonymous true"
) -> AsyncIterator[None]:
    program = shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if program is None:
        raise HearthError("Mosquitto is missing; install it with `sudo apt install mosquitto`")
    config = folder / "mosquitto.conf"
    config.write_text(
        f"listener {port} {LOOPBACK}\nset_tcp_nodelay true\nlog_dest none\n{settings}\n"
    )
    process = await asyncio.create_subprocess_exec(program, "-c", config)
    try:
        await _wait_for(port)
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _wait_for(port: int) -> None:
    for _ in range(START_TIMEOUT_S * 50):
        with contextlib.suppress(OSError):
            _, writer = await asyncio.open_connection(LOOPBACK, port)
            writer.close()
            return
        await asyncio.sleep(0.02)
    raise HearthError(f"Mosquitto did not start on port {port}")
