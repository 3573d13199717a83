"""Continuous capture through `arecord`, or through a program of the user's."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

from gateway.config import Endpoint
from gateway.runtime.tasks import within

from .player import SoundDeviceError, command_for, complaint, start
from .sound import BYTES_PER_SECOND, RATE

SILENT_FOR_S = 10
# A short period, since sound reaches Hearth only at the end of each.
ARECORD = (
    "arecord",
    "-q",
    "-t",
    "raw",
    "-f",
    "S16_LE",
    "-c",
    "1",
    "-r",
    str(RATE),
    "-F",
    "16000",
    "-B",
    "500000",
)


async def capture(microphone: Endpoint) -> AsyncGenerator[bytes]:
    """Yields sound as it comes. It ends only by raising `SoundDeviceError`."""
    command = command_for(microphone, ARECORD)
    process = await start(command, stdin=asyncio.subprocess.DEVNULL, stdout=asyncio.subprocess.PIPE)
    error_output = asyncio.create_task(_last_output(process.stderr), name="capture errors")
    try:
        while process.stdout:
            async with asyncio.timeout(SILENT_FOR_S):
                samples = await process.stdout.read(BYTES_PER_SECOND)
                if not samples:
                    raise SoundDeviceError(complaint(command, await error_output))
            yield samples
    except TimeoutError:
        raise SoundDeviceError(f"{command[0]} gave no sound for {SILENT_FOR_S} seconds") from None
    finally:
        error_output.cancel()
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        # An unread pipe would keep the process from being reaped.
        with contextlib.suppress(TimeoutError):
            await within(process.stdout.read() if process.stdout else process.wait(), 1)


async def _last_output(errors: asyncio.StreamReader | None) -> bytes:
    last = b""
    while errors and (chunk := await errors.read(4096)):
        last = (last + chunk)[-4096:]
    return last
