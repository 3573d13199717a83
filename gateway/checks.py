"""The checks of `hearth doctor` and of the page's Health view.

`status` is the running gateway's own account, if there is one. `tr` marks the texts of faults that
the page shows.
"""

import asyncio
import contextlib
import re
import secrets
import shutil
import subprocess
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gateway.config import Config, Voice
from gateway.errors import HearthError
from gateway.models.store import ModelStatus, ModelStore
from gateway.mqtt.connection import Connection
from gateway.runtime.memory import free_mb
from gateway.runtime.tasks import background
from gateway.translatable import tr
from gateway.voice.audio.capture import capture
from gateway.voice.audio.player import play
from gateway.voice.audio.sound import BYTES_PER_SECOND, Sound

Status = dict[str, Any] | None

MOST_PLANS = 20
LEAST_DISK_MB = 300
LEAST_MEMORY_MB = 150
THROTTLED = Path("/sys/devices/platform/soc/soc:firmware/get_throttled")
_UNDER_VOLTAGE = 0x10001
_TOO_HOT = 0xA000A
_MICROPHONE_ADVICE = (
    "Plug it in or switch it on; `hearth mic` lists the names for voice.microphone."
)


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one check. `mend` says what to do, and is empty if all is well."""

    subject: str
    fact: str
    mend: str = ""


async def broker(config: Config) -> Finding:
    connection = Connection(config.mqtt, f"hearth-doctor-{secrets.token_hex(4)}")
    untried = connection.problem
    async with background() as tasks:
        tasks.create_task(connection.run())
        for _ in range(120):
            if connection.problem == untried:
                await asyncio.sleep(0.05)
        problem = connection.problem
    return broker_finding(config, problem)


def broker_finding(config: Config, problem: str | None) -> Finding:
    address = f"{config.mqtt.host}:{config.mqtt.effective_port}"
    if problem:
        advice = tr("Start the broker, or correct mqtt.host, mqtt.port and the login.")
        return Finding("broker", _of(address, _in_plain_words(problem)), advice)
    return Finding("broker", f"{address}: connected")


def _of(name: str, problem: str) -> str:
    return tr("{name}: {problem}", name=name, problem=tr(problem))


def _in_plain_words(problem: str) -> str:
    """The system's own words, without its number for them."""
    if "Connection refused" in problem:
        return tr("no broker listens there")
    return tr(re.sub(r"^\[Errno -?\d+\] ", "", problem))


def notices(status: dict[str, Any]) -> Iterator[Finding]:
    for notice in status.get("notices", ()):
        yield Finding("data", notice, tr("Check the card too."))


def devices(
    rows: list[dict[str, Any]], status: dict[str, Any], most_named: int = 8
) -> Iterator[Finding]:
    names = {row["id"]: row.get("name", row["id"]) for row in rows}
    if rows:
        yield Finding("devices", str(len(rows)))
    else:
        yield Finding("devices", "0", tr("docs/devices/ says how to connect them."))
    offline = [row["id"] for row in rows if not row["available"] and not row["minor"]]
    if problem := status.get("broker", {}).get("problem"):
        fact = tr("all; the gateway has no broker: {problem}", problem=_in_plain_words(problem))
        yield Finding("offline", fact, tr("Check the broker."))
        offline = []
    for ids, what, advice in (
        (
            offline,
            tr("offline"),
            tr("Check their power; `hearth devices --explain NAME` shows more."),
        ),
        (status["low_batteries"], tr("low battery"), tr("Change the battery.")),
        (
            status["unheard"],
            tr("names that cannot be heard"),
            tr("Give each an alias, under Set-up."),
        ),
    ):
        if ids:
            named = ", ".join(names.get(it, it) for it in ids[:most_named])
            fact = tr("{what} ({count}): {names}", what=what, count=len(ids), names=named)
            yield Finding("devices", fact, advice)


def listeners(status: dict[str, Any]) -> Iterator[Finding]:
    """What the running gateway knows of its own microphone, with nothing recorded or played."""
    for it in status["microphones"]:
        if it["name"] != "microphone":
            continue
        if it["problem"]:
            advice = tr("Plug it in or switch it on; `hearth mic` lists the names.")
            yield Finding("microphone", _of(tr("microphone"), it["problem"]), advice)
        if it["speaker_problem"]:
            advice = tr("`hearth speaker` lists the names for voice.speaker, and tests one.")
            yield Finding("speaker", _of(tr("microphone"), it["speaker_problem"]), advice)


def guards(setup: dict[str, Any]) -> Iterator[Finding]:
    """Asks about each doubtful guard, and names what the configuration sets for no device."""
    for name in setup.get("unmatched_names", ()):
        if name in setup.get("sensor_names", ()):
            advice = tr(
                "A sensor takes no command, so the guard has no effect. Name what is switched."
            )
            fact = tr("devices.{name}: only a sensor has this name", name=name)
            yield Finding("config", fact, advice)
        else:
            advice = tr("Its settings have no effect. Use a name or an id from `hearth devices`.")
            yield Finding("config", tr("devices.{name} matches no device", name=name), advice)
    for device_id, device in setup["devices"].items():
        if device.get("doubtful"):
            guard = device.get("proposed_guard") or "way_in"
            advice = tr(
                "Is it one? Say so under Set-up, or indented under `devices:` in the file: "
                "`{guarded}`, or else `{ordinary}`.",
                guarded=f"{device_id}: {{guard_as: {guard}}}",
                ordinary=f"{device_id}: {{guard_as: ordinary}}",
            )
            fact = tr("{name}: {problem}", name=device_id, problem=device["guard_reason"])
            yield Finding("guard", fact, advice)


def plans(agenda: dict[str, Any]) -> Iterator[Finding]:
    """Names each broken timer, schedule, routine and rule, with its reason."""
    rows = [*agenda["jobs"], *agenda["routines"], *agenda["rules"]]
    broken = [row for row in rows if row.get("broken")]
    advice = tr("Mend the cause, or edit or cancel it on the page, under Later.")
    for row in broken[:MOST_PLANS]:
        fact = tr("broken: {title}. {reason}", title=row["title"], reason=row["broken"])
        yield Finding("plans", fact, advice)
    if unnamed := broken[MOST_PLANS:]:
        fact = tr("{count} more are broken", count=len(unnamed))
        yield Finding("plans", fact, tr("The page lists them first."))
    if not broken:
        yield Finding("plans", f"{len(rows)}, none broken")


def models(
    config: Config, status: Status, files: list[ModelStatus] | None = None
) -> Iterator[Finding]:
    """Checks each model, and each MCP server of the running gateway."""
    status = status or {}
    for model in files or ModelStore.of(config).statuses(config.chat.file):
        running = status.get("models", {}).get(model.job, {})
        yield _model_finding(model, running.get("problem"))
    for name, server in status.get("servers", {}).items():
        if server["problem"]:
            advice = tr("Check mcp.servers.{name}; run its command by hand.", name=name)
            yield Finding("MCP", _of(name, server["problem"]), advice)
        else:
            yield Finding("MCP", f"{name}: connected")


def _model_finding(model: ModelStatus, problem: str | None) -> Finding:
    pull = tr("Run `hearth models pull`, with sudo for the service.")
    if model.damaged:
        return Finding("models", tr("{file} is damaged", file=model.damaged[0]), pull)
    if not model.folder:
        return Finding("models", tr("the {name} model is missing", name=tr(model.name)), pull)
    if problem:
        fact = tr("the {name} model is not running: {why}", name=tr(model.name), why=tr(problem))
        return Finding("models", fact, tr("Reload Hearth; `journalctl -u hearth` says more."))
    return Finding("models", f"{model.name}: sound")


def satellites(rows: list[dict[str, Any]]) -> Iterator[Finding]:
    """Says of each satellite what is wrong with it, or else which wake word it answers to."""
    for row in rows:
        if row["problem"]:
            yield Finding("satellite", _of(row["name"], row["problem"]), row["advice"])
        else:
            words = " or ".join(f'"{it}"' for it in row["wake_words"]) or "its own wake word"
            yield Finding("satellite", f"{row['name']}: connected; say {words}")


async def sound(config: Config, status: Status) -> list[Finding]:
    """Checks the gateway's own microphone and speaker."""
    names = {it["name"] for it in (status or {}).get("microphones", ())}
    has_satellites = bool(config.voice.satellites or names - {"microphone"})
    microphone = await _microphone(config, status)
    if microphone is None and not has_satellites:
        microphone = Finding("microphone", "microphone: none is set", _MICROPHONE_ADVICE)
    speaker = await _speaker(config.voice, has_satellites=has_satellites)
    return [microphone, speaker] if microphone else [speaker]


async def _microphone(config: Config, status: Status) -> Finding | None:
    """Checks the microphone, if there is one. A running gateway holds the card, so it is asked."""
    if status:
        problems = [it["problem"] for it in status["microphones"] if it["name"] == "microphone"]
    else:
        problems = [await _problem_of(_listen(config))] if config.voice.microphone else []
    if not problems:
        return None
    if problems[0]:
        return Finding("microphone", f"microphone: {problems[0]}", _MICROPHONE_ADVICE)
    return Finding("microphone", "microphone: gives sound")


async def _speaker(voice: Voice, *, has_satellites: bool) -> Finding:
    advice = tr("`hearth speaker` lists the names for voice.speaker, and tests one.")
    if not voice.speaker:
        # Satellites have speakers of their own.
        return Finding("speaker", "none is set", "" if has_satellites else advice)
    silence = Sound(bytes(BYTES_PER_SECOND // 10))
    if problem := await _problem_of(play(voice.speaker, silence)):
        return Finding("speaker", problem, advice)
    return Finding("speaker", "takes sound")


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
    """Checks the clock, the disk, the memory and the power supply."""
    yield _clock(config, status)
    folder = next(it for it in (config.data_dir, *config.data_dir.parents) if it.exists())
    disk_mb = shutil.disk_usage(folder).free >> 20
    yield _free_space("disk", disk_mb, LEAST_DISK_MB, tr("Delete files, or take a larger card."))
    yield _free_space(
        "memory", free_mb(), LEAST_MEMORY_MB, tr("Stop other programs, or use a smaller model.")
    )
    yield throttling_now()


def _clock(config: Config, status: Status) -> Finding:
    if status:
        now = status["clock"]["now"]
        trusted = status["clock"]["trusted"]
    else:
        clock = config.time.clock()
        now = clock.local().isoformat()
        trusted = clock.trusted
    to_the_minute = now[:16]
    if trusted:
        return Finding("clock", to_the_minute)
    advice = tr("Set the time on the page, under Later. A Pi 5 keeps it with a clock battery.")
    return Finding("clock", tr("{time}, not trusted", time=to_the_minute), advice)


def _free_space(subject: str, megabytes: int, least: int, advice: str) -> Finding:
    fact = tr("{size} MB free", size=megabytes)
    return Finding(subject, fact, advice if megabytes < least else "")


def throttling_now() -> Finding:
    return throttling(_throttled())


def _throttled() -> int | None:
    with contextlib.suppress(OSError, ValueError):
        return int(THROTTLED.read_text(), 16)
    with contextlib.suppress(OSError, ValueError, subprocess.SubprocessError):
        said = subprocess.check_output(["vcgencmd", "get_throttled"], text=True, timeout=5)
        return int(said.partition("=")[2], 16)
    return None


def throttling(flags: int | None) -> Finding:
    """Explains the firmware's flags: the low half is now, and the high half since the boot."""
    if flags and flags & _UNDER_VOLTAGE:
        return Finding(
            "throttling", tr("the voltage has been too low"), tr("Use the official power supply.")
        )
    if flags and flags & _TOO_HOT:
        return Finding(
            "throttling", tr("the processor has been too hot"), tr("Add a heat sink or a fan.")
        )
    return Finding("throttling", "this machine does not tell" if flags is None else "none")
