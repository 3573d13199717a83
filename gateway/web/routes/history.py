"""Routes that read a device's stored history: its changes, and a series to plot."""

import math
from typing import Annotated, Literal

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.clock.when import LAST_MOMENT
from gateway.home import Device, Value
from gateway.home.past import By, PastChange, Span
from gateway.language.past.telling import Telling
from gateway.store.links import Role
from gateway.turn import Label
from gateway.watch.recorder import DAY_S, Recorder
from gateway.watch.series import is_stepped, keys_of, series_of
from gateway.web.backend import Backend
from gateway.web.endpoint import ROLE, Endpoint
from gateway.web.errors import ApiError

from .color_names import color_name

MOST_ROWS = 200
# Each period's days, and the seconds of one of its buckets.
PERIODS = {"day": (1, 900), "week": (7, 3600), "month": (30, 4 * 3600)}
# What a control link may plot. The other values tell when people came, went and slept.
_MEASURED = ("value", "current", "humidity")
_UNITS = dict.fromkeys(("brightness", "speed", "position", "humidity", "target_humidity"), "%")


class ChangesQuery(BaseModel):
    limit: Annotated[int, Field(ge=1, le=MOST_ROWS)] = 50
    before: Annotated[int, Field(ge=1, le=2**62)] | None = Field(
        None, description="The `next` of the page before."
    )
    key: Label | None = Field(None, description="Only the changes of this value.")


class CauseRow(BaseModel):
    by: By
    name: str | None = Field(description="A link's name, or a rule or a schedule in words.")
    area: str | None
    text: str = Field(description="The whole cause, for people.")


class ChangeRow(BaseModel):
    at: float = Field(description="Unix time.")
    key: str
    value: Value
    before: Value = Field(description="Null for the first value that was seen.")
    cause: CauseRow
    color_name: str | None = Field(None, description="The value in words, if it is a colour.")


class Changes(BaseModel):
    changes: list[ChangeRow] = Field(description="Newest first.")
    next: int | None = Field(description="Pass it as `before` for older ones. Null at the end.")


class SeriesQuery(BaseModel):
    period: Literal["day", "week", "month"] = "day"
    key: Label | None = Field(None, description="One of `keys`. Without it, the first.")
    end: Annotated[float, Field(ge=0, le=LAST_MOMENT)] | None = Field(
        None, description="Unix time. Without it, now."
    )


class BucketRow(BaseModel):
    start: int
    min: float
    mean: float
    max: float
    last: float


class Series(BaseModel):
    key: str
    keys: list[str] = Field(description="The device's values that have a series.")
    unit: str | None
    stepped: bool = Field(description="Whether to draw steps, since the value jumps and holds.")
    start: int
    end: float
    step_s: int
    buckets: list[BucketRow] = Field(description="Oldest first. What is not known is left out.")


def device_in(backend: Backend, request: web.Request) -> Device:
    if device := backend.devices.get(request.match_info["id"]):
        return device
    raise ApiError(404, "not_found", "there is no such device; GET /api/devices lists their ids")


def _recorder_and_device(backend: Backend, request: web.Request) -> tuple[Recorder, Device]:
    if backend.recorder is None:
        raise ApiError(404, "no_history", "no history is kept, since memory.enabled is false")
    return backend.recorder, device_in(backend, request)


def _row_of(change: PastChange, device: Device, telling: Telling, backend: Backend) -> ChangeRow:
    cause = change.cause
    text = telling.cause(cause, device)
    its = CauseRow(by=cause.by, name=cause.name, area=cause.area, text=text)
    return ChangeRow(
        at=change.at,
        key=change.key,
        value=change.value,
        before=change.before,
        cause=its,
        color_name=color_name(change.value, backend) if change.key == "color" else None,
    )


async def changes(backend: Backend, request: web.Request) -> Changes:
    """A device's changes with their causes, a page at a time."""
    query = ChangesQuery.model_validate(dict(request.query))
    recorder, device = _recorder_and_device(backend, request)
    keys = (query.key,) if query.key else ()
    found = await recorder.changes(device.id, query.limit + 1, keys, query.before or math.inf)
    page = found[: query.limit]
    telling = Telling(backend.assistant.replies.wording, backend.agenda.clock)
    rows = [_row_of(change, device, telling, backend) for change in page]
    return Changes(changes=rows, next=page[-1].number if len(found) > len(page) else None)


async def series(backend: Backend, request: web.Request) -> Series:
    """One value over a day, a week or a month, with each bucket's minimum, mean and maximum."""
    query = SeriesQuery.model_validate(dict(request.query))
    recorder, device = _recorder_and_device(backend, request)
    keys = keys_of(device)
    if request[ROLE] is not Role.OWNER:
        keys = [key for key in keys if key in _MEASURED]
    key = query.key or next(iter(keys), "")
    if key not in keys:
        raise ApiError(404, "not_found", f"it has a series for: {', '.join(keys) or 'nothing'}")
    days, step_s = PERIODS[query.period]
    end = backend.agenda.clock.now() if query.end is None else query.end
    start = math.ceil((end - days * DAY_S) / step_s) * step_s
    buckets = await series_of(recorder, device, key, Span(start, end), step_s)
    return Series(
        key=key,
        keys=keys,
        unit=device.unit if key in ("value", "current", "target") else _UNITS.get(key),
        stepped=is_stepped(device, key),
        start=start,
        end=end,
        step_s=step_s,
        buckets=[
            BucketRow(start=it.start, min=it.low, mean=round(it.mean, 4), max=it.high, last=it.last)
            for it in buckets
        ],
    )


ENDPOINTS = (
    Endpoint(
        "GET", "/api/devices/{id}/changes", changes, Changes, query=ChangesQuery, role=Role.OWNER
    ),
    Endpoint("GET", "/api/devices/{id}/series", series, Series, query=SeriesQuery),
)
