"""Plays sound through `aplay`, or through a program of the user's that reads a WAV file."""

import asyncio
import contextlib
from collections.abc import Sequence

from gateway.config import Endpoint
from gateway.errors import HearthError
from gateway.runtime.tasks import within

from .sound import Sound

GRACE_S = 5


class SoundDeviceError(HearthError):
    """A capture or playback program could not do its work."""


def command_for(endpoint: Endpoint, alsa: Sequence[str]) -> list[str]:
    if isinstance(endpoint, tuple):
        return list(endpoint)
    return [*alsa, "-D", endpoint if isinstance(endpoint, str) else "default"]


async def start(command: Sequence[str], *, stdin: int, stdout: int) -> asyncio.subprocess.Process:
    try:
        return await asyncio.create_subprocess_exec(
            *command, stdin=stdin, stdout=stdout, stderr=asyncio.subprocess.PIPE
        )
    except OSError as error:
        message = f"cannot run {command[0]}: {error.strerror}"
        if command[0] in ("aplay", "arecord"):
            message += "; install it with `sudo apt install alsa-utils`"
        raise SoundDeviceError(message) from error


def complaint(command: Sequence[str], errors: bytes) -> str:
    """A message that the program ended, with the last line of its error output."""
    lines = errors.decode(errors="replace").strip().splitlines()
    return f"{command[0]} ended" + (f": {lines[-1][:200]}" if lines else "")


async def output_of(command: Sequence[str], given: bytes, timeout_s: float) -> bytes:
    """Runs a program to its end, and returns its output. Cancelling this ends the program."""
    process = await start(command, stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE)
    try:
        output, errors = await within(process.communicate(given), timeout_s)
    except TimeoutError:
        raise SoundDeviceError(f"{command[0]} did not finish") from None
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        raise SoundDeviceError(complaint(command, errors))
    return output


async def play(speaker: Endpoint, sound: Sound) -> None:
    await output_of(command_for(speaker, ("aplay", "-q")), sound.as_wav(), sound.seconds + GRACE_S)
