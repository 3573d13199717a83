"""Routes that list the active alerts and acknowledge them."""

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.home.active_alerts import AlertKind
from gateway.turn import ToolCall
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, from_its_token
from gateway.web.errors import ApiError


class AlertRow(BaseModel):
    id: str
    kind: AlertKind
    device: str
    text: str
    since: float = Field(description="Unix time.")
    danger: bool = Field(description="Whether it is announced until it is acknowledged.")
    acknowledged: bool


class ActiveAlerts(BaseModel):
    alerts: list[AlertRow] = Field(description="Dangers first, and then the oldest.")


def active_alerts(backend: Backend) -> ActiveAlerts:
    rows = [
        AlertRow(
            id=it.id,
            kind=it.kind,
            device=it.device,
            text=it.text,
            since=it.since,
            danger=it.kind.is_a_danger,
            acknowledged=it.acknowledged,
        )
        for it in backend.home.alerts.active.values()
    ]
    return ActiveAlerts(alerts=sorted(rows, key=lambda it: (not it.danger, it.since)))


async def alerts(backend: Backend, _request: web.Request) -> ActiveAlerts:
    """The alerts whose cause has not cleared."""
    return active_alerts(backend)


async def acknowledge(backend: Backend, request: web.Request) -> ActiveAlerts:
    """Stop announcing one alert. It stays listed until its device is clear."""
    alert_id = request.match_info["id"]
    if alert_id not in backend.home.alerts.active:
        raise ApiError(404, "not_found", "there is no such alert; GET /api/alerts lists them")
    call = ToolCall.model_validate({"arguments": {"id": alert_id}})
    await backend.assistant.call("acknowledge", call, from_its_token(backend.origin, request))
    return active_alerts(backend)


ENDPOINTS = (
    Endpoint("GET", "/api/alerts", alerts, ActiveAlerts),
    Endpoint("POST", "/api/alerts/{id}/acknowledge", acknowledge, ActiveAlerts),
)
