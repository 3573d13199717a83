"""`hearth doctor`."""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from gateway import checks
from gateway.checks import Finding
from gateway.config import Config, ConfigError, config_file, load_config
from gateway.errors import HearthError

from .output import printable
from .remote import request
from .serve import checked_config


def run(args: argparse.Namespace) -> int:
    if args.wait is not None:
        return _wait(load_config(args.config), args.wait)
    if args.forget_damaged:
        request(load_config(args.config), "/api/damaged", method="DELETE")
    if args.speed:
        findings = _speed(load_config(args.config))
    else:
        findings = list(_findings(args))
    if args.json:
        print(json.dumps({"findings": [asdict(finding) for finding in findings]}))
    else:
        for finding in findings:
            _print(finding)
    return int(any(finding.mend for finding in findings))


def _speed(config: Config) -> list[Finding]:
    # The installer's `--wait` should not have to load all that this needs.
    from .speed import measure

    print("Measuring, one model after another ...", file=sys.stderr)
    return asyncio.run(measure(config))


def _print(finding: Finding) -> None:
    verdict = "MEND" if finding.mend else "ok"
    print(printable(f"{verdict:4}  {finding.subject:10}  {finding.fact}"))
    if finding.mend:
        print(f"{'':18}{finding.mend}")


def _wait(config: Config, seconds: float) -> int:
    deadline = time.monotonic() + seconds
    while not (_asked(config, "/api/health") or {}).get("ready"):
        if time.monotonic() > deadline:
            raise HearthError("the gateway is not ready; `hearth doctor` says why")
        time.sleep(0.5)
    return 0


def _asked(config: Config, path: str) -> dict[str, Any] | None:
    try:
        return request(config, path)
    except HearthError:
        return None


def _findings(args: argparse.Namespace) -> Iterator[Finding]:
    try:
        config = checked_config(args.config)
    except ConfigError as error:
        yield Finding("config", str(error), "Correct that, and run this again.")
        return
    yield Finding("config", str(config_file(args.config) or "none, so the defaults hold"))
    status = _asked(config, "/api/status")
    if status:
        yield Finding("gateway", f"at {config.http.url}")
        yield from checks.notices(status)
    else:
        advice = (
            "`sudo systemctl start hearth`, or `hearth run`; "
            "`journalctl -u hearth` says why it ended."
        )
        yield Finding("gateway", f"none answers at {config.http.url}", advice)
    yield asyncio.run(checks.broker(config))
    if status:
        yield from checks.devices(request(config, "/api/devices")["devices"], status)
        yield from checks.guards(request(config, "/api/setup"))
        yield from checks.plans(request(config, "/api/agenda"))
        checked = request(config, "/api/setup/satellites/check", method="POST")
        yield from checks.satellites(checked["satellites"])
    yield from checks.models(config, status)
    yield from asyncio.run(checks.sound(config, status))
    yield from checks.machine(config, status)
