"""The checks of `hearth doctor`, made from inside the running gateway."""

import asyncio
import math
import time

from aiohttp import web
from pydantic import BaseModel

from gateway import checks
from gateway.checks import Finding
from gateway.config import Config
from gateway.models.store import ModelStatus, ModelStore
from gateway.store.links import Role
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint
from gateway.web.texts import translated

from . import diagnostics, satellites, schedules, setup
from .device_rows import row_of

CHECKSUMS_EVERY_S = 600
MOST_NAMED = 50


class Findings(BaseModel):
    findings: list[Finding]


class ModelFiles:
    """Keeps the state of the models' files for a while, since checking reads every byte."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._checking = asyncio.Lock()
        self._checked_at = -math.inf
        self._statuses: list[ModelStatus] = []

    async def statuses(self) -> list[ModelStatus]:
        async with self._checking:
            if time.monotonic() - self._checked_at > CHECKSUMS_EVERY_S:
                each = ModelStore.of(self._config).statuses(self._config.chat.file)
                self._statuses = await asyncio.to_thread(lambda: list(each))
                self._checked_at = time.monotonic()
            return self._statuses


MODEL_FILES = web.AppKey("model files", ModelFiles)


def _as_asked(finding: Finding, request: web.Request) -> Finding:
    """Only faults have texts in the tables, since the page shows no others."""
    fact, mend = (translated(it, request) for it in (finding.fact, finding.mend))
    return Finding(finding.subject, fact, mend)


async def findings(backend: Backend, request: web.Request) -> Findings:
    """What `hearth doctor` finds. `mend` says what to do, and is empty where all is well."""
    config = backend.config
    status = (await diagnostics.status(backend, request)).model_dump(mode="json")
    plans = await schedules.agenda(backend, request)
    satellite_list = await satellites.satellites(backend, request)
    marks = {"__all__": {"title", "broken"}}
    rows = [dict(row_of(device)) for device in backend.devices.values()]
    found = [
        *checks.notices(status),
        checks.broker_finding(config, status["broker"]["problem"]),
        *checks.devices(rows, status, most_named=MOST_NAMED),
        *checks.guards(setup.arrangement_of(backend)),
        *checks.plans(plans.model_dump(include={"jobs": marks, "routines": marks, "rules": marks})),
        *checks.models(config, status, await request.app[MODEL_FILES].statuses()),
        *checks.listeners(status),
        *checks.satellites(satellite_list.model_dump()["satellites"]),
        *await asyncio.to_thread(lambda: list(checks.machine(config, status))),
    ]
    return Findings(findings=[_as_asked(it, request) for it in found])


ENDPOINTS = (Endpoint("GET", "/api/findings", findings, Findings, role=Role.OWNER),)
