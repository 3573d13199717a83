"""The checks of `hearth doctor`. `status` is the running gateway's own account, if there is one."""

import asyncio
import contextlib
import secrets
import shutil
import subprocess
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gateway.config import Config
from gateway.errors import HearthError
from gateway.models.store import ModelStore
from gateway.mqtt.connection import Connection
from gateway.runtime.memory import free_mb
from gateway.runtime.tasks import background
from gateway.voice.audio.capture import capture
from gateway.voice.audio.player import play
from gateway.voice.audio.sound import BYTES_PER_SECOND, Sound

Status = dict[str, Any] | None

LEAST_DISK_MB, LEAST_MEMORY_MB = 300, 150
THROTTLED = Path("/sys/devices/platform/soc/soc:firmware/get_throttled")
_UNDER_VOLTAGE, _TOO_HOT = 0x10001, 0xA000A


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    fact: str
    mend: str = ""


async def broker(config: Config) -> Finding:
    connection = Connection(config.mqtt, f"hearth-doctor-{secrets.token_hex(4)}")
    address, untried = f"{config.mqtt.host}:{config.mqtt.effective_port}", connection.problem
    async with background() as tasks:
        tasks.create_task(connection.run())
        for _ in range(120):
            if connection.problem == untried:
                await asyncio.sleep(0.05)
        problem = connection.problem
    mend = "Start the broker, or correct mqtt.host, mqtt.port and the login."
    return Finding("broker", f"{address}: {problem or 'connected'}", mend * bool(problem))


def devices(rows: list[dict[str, Any]], status: dict[str, Any]) -> Iterator[Finding]:
    yield Finding("devices", str(len(rows)), "docs/devices/ says how to connect them." * (not rows))
    offline = [row["id"] for row in rows if not row["available"] and not row["minor"]]
    for ids, what, mend in (
        (offline, "offline", "Check their power; `hearth devices --explain NAME` shows more."),
        (status["low_batteries"], "low battery", "Change the battery."),
        (status["unheard"], "names that cannot be heard", "Give each an alias, under Set-up."),
    ):
        if ids:
            yield Finding("devices", f"{what} ({len(ids)}): {', '.join(ids[:8])}", mend)


def models(config: Config, status: Status) -> Iterator[Finding]:
    store = ModelStore.of(config)
    for name, folder in (
        ("language", store.language),
        ("speech", store.speech),
        ("voice", store.voice),
        *([("chat", chat.parent)] if (chat := config.chat.file or store.chat) else []),
    ):
        damaged = store.damaged(name) if folder and folder == store.installed(name) else []
        running = (status or {}).get("models", {}).get(name, {})
        if damaged or not folder:
            fact = f"{damaged[0]} is damaged" if damaged else f"the {name} model is missing"
            yield Finding("models", fact, "Run `hearth models pull`, with sudo for the service.")
        else:
            mend = "Reload Hearth; its log says more." * bool(running.get("problem"))
            yield Finding("models", f"{name}: {running.get('problem') or 'sound'}", mend)
    for name, server in (status or {}).get("servers", {}).items():
        mend = f"Check mcp.servers.{name}; run its command by hand." * bool(server["problem"])
        yield Finding("MCP", f"{name}: {server['problem'] or 'connected'}", mend)


async def sound(config: Config, status: Status) -> list[Finding]:
    """A running gateway holds the card, so it is asked instead."""
    voice, findings = config.voice, []
    heard = {it["name"]: it["problem"] for it in (status or {}).get("microphones", ())}
    if voice.microphone and not status:
        heard["microphone"] = await _problem_of(_listen(config))
    if not voice.listens:
        heard["microphone"] = "none is set"
    for name, problem in heard.items():
        mend = "Plug it in or switch it on; `hearth mic` lists the names for voice.microphone."
        findings.append(
            Finding("microphone", f"{name}: {problem or 'gives sound'}", mend * bool(problem))
        )
    silence = Sound(bytes(BYTES_PER_SECOND // 10))
    problem = await _problem_of(play(voice.speaker, silence)) if voice.speaker else "none is set"
    mend = "`hearth speaker` lists the names for voice.speaker, and tests one."
    is_wanted = bool(problem and (voice.speaker or not voice.satellites))
    return [*findings, Finding("speaker", problem or "takes sound", mend * is_wanted)]


async def _listen(config: Config) -> None:
    async with contextlib.aclosing(capture(config.voice.microphone)) as stream:
        await anext(stream)


async def _problem_of(work: Awaitable[None]) -> str | None:
    try:
        await work
    except HearthError as error:
        return str(error)
    return None


def machine(config: Config, status: Status) -> Iterator[Finding]:
    own = config.time.clock()
    now, trusted = own.local().isoformat(), own.trusted
    if status:
        now, trusted = status["clock"]["now"], status["clock"]["trusted"]
    mend = "Set the time on the page, under Later. A Pi 5 keeps it with a clock battery."
    yield Finding("clock", now[:16] + ", not trusted" * (not trusted), mend * (not trusted))
    folder = next(it for it in (config.data_dir, *config.data_dir.parents) if it.exists())
    for subject, free, least, mend in (
        (
            "disk",
            shutil.disk_usage(folder).free >> 20,
            LEAST_DISK_MB,
            "Delete files, or take a larger card.",
        ),
        ("memory", free_mb(), LEAST_MEMORY_MB, "Stop other programs, or use a smaller model."),
    ):
        yield Finding(subject, f"{free} MB free", mend * (free < least))
    yield throttling(_throttled())


def _throttled() -> int | None:
    with contextlib.suppress(OSError, ValueError):
        return int(THROTTLED.read_text(), 16)
    with contextlib.suppress(OSError, ValueError, subprocess.SubprocessError):
        said = subprocess.check_output(["vcgencmd", "get_throttled"], text=True, timeout=5)
        return int(said.partition("=")[2], 16)
    return None


def throttling(flags: int | None) -> Finding:
    """The firmware's flags: the low half is now, and the high half since the boot."""
    if flags and flags & _UNDER_VOLTAGE:
        return Finding(
            "throttling", "the voltage has been too low", "Use the official power supply."
        )
    if flags and flags & _TOO_HOT:
        return Finding("throttling", "the processor has been too hot", "Add a heat sink or a fan.")
    return Finding("throttling", "this machine does not tell" if flags is None else "none")
