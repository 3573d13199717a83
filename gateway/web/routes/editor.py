"""Routes for the editor of plans. None saves or sends anything: the tools do that."""

from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field, JsonValue

from gateway.assistant.drafts import draft_of, read_back
from gateway.clock.conditions import devices_of, unmet
from gateway.clock.entries import Automation, Rule, Run
from gateway.clock.triggers import ONLINE
from gateway.home import Call, Device
from gateway.home.events import Gesture, button_of, can_send
from gateway.home.reports import states_of
from gateway.runtime.tasks import in_slices
from gateway.store.links import Role
from gateway.tools.jobs import entry_with
from gateway.tools.offers import Offers
from gateway.tools.registry import TOOLS
from gateway.tools.tool import AgendaTool
from gateway.translatable import tr
from gateway.turn import Label, SentenceText
from gateway.web.backend import Backend
from gateway.web.endpoint import LINK, ROLE, Endpoint, from_its_token, parsed
from gateway.web.errors import ApiError


class DeviceChoices(BaseModel):
    tools: list[str] = Field(description="Those that it takes.")
    reports: dict[str, list[str]] = Field(
        description="Each value's words. A number and a free text have none."
    )
    buttons: list[str] = Field(description="Of a remote.")


class Choices(BaseModel):
    """What a plan can be made of."""

    devices: dict[str, DeviceChoices] = Field(description="By id.")
    commands: dict[str, dict[str, Any]] = Field(description="The schema of each tool for a device.")
    steps: dict[str, dict[str, Any]] = Field(
        description="The schema of each other tool that this token may make a step of."
    )


class ToDraft(BaseModel):
    text: SentenceText
    area: Label | None = Field(None, description="The room in which the person speaks.")


class Drafted(BaseModel):
    calls: list[Call] = Field(description="Those that would save it. Empty if it is no new plan.")
    speech: str = Field(description="The plan in words, or what is wrong.")
    is_a_guess: bool


class Unsaved(BaseModel):
    """A call that would save a plan."""

    tool: Label
    arguments: dict[str, JsonValue] = {}


class ReadBack(BaseModel):
    sentence: str
    replaces: list[str] = Field(description="The ids of the stored plans that it would replace.")


class PlanRuns(BaseModel):
    runs: list[Run] = Field(description="Oldest first, with those that were skipped, and why.")
    hindrances: list[str] = Field(description="What would keep it from running now, in words.")


def _choices_for(device: Device, offers: Offers) -> DeviceChoices:
    reports: dict[str, list[str]] = {key: [] for key in sorted(device.reported)}
    if "state" in reports:
        reports["state"] = list(states_of(device))
    if "event" in reports:
        gestures = [it.value for it in Gesture if can_send(device.events, it)]
        reports["event"] = list(dict.fromkeys([*gestures, *device.events]))
    reports[ONLINE] = ["offline", "online"]
    buttons = sorted({button_of(event) for event in device.events} - {""})
    return DeviceChoices(tools=offers.of(device), reports=reports, buttons=buttons)


async def choices(backend: Backend, request: web.Request) -> Choices:
    """What each device takes and reports, and the tools that can be steps."""
    registry, offers = backend.assistant.registry, Offers()
    devices = {
        device.id: _choices_for(device, offers)
        async for device in in_slices(list(backend.devices.values()))
    }
    tools = TOOLS | registry.outside
    if not from_its_token(backend.origin, request).is_owner:
        del tools["publish"]
    schemas = registry.schemas()
    steps = [name for name, it in tools.items() if it.can_be_a_step and name not in offers.tools]
    return Choices(
        devices=devices,
        commands={name: schemas[name] for name in offers.tools},
        steps={name: schemas[name] for name in steps},
    )


async def draft(backend: Backend, request: web.Request) -> Drafted:
    """Read a sentence as a new plan, and give the calls that would save it."""
    given = await parsed(request, ToDraft)
    found = await draft_of(given.text, given.area, backend.assistant)
    return Drafted(calls=list(found.calls), speech=found.speech, is_a_guess=found.is_a_guess)


async def in_words(backend: Backend, request: web.Request) -> ReadBack:
    """Check a call that would save a plan, and put it into one sentence."""
    given = await parsed(request, Unsaved)
    registry = backend.assistant.registry
    call = registry.checked(Call(given.tool, None, given.arguments))
    tool = registry.tool_of(call)
    replaced = tool.alters(registry) if isinstance(tool, AgendaTool) else ()
    sentence = read_back(call, backend.assistant)
    return ReadBack(sentence=sentence, replaces=[plan.id for plan in replaced])


def _hindrances_of(plan: Automation, backend: Backend) -> list[str]:
    agenda, replies = backend.agenda, backend.assistant.replies
    say = replies.wording.say
    found = [say("hindrance", "resting")] if agenda.rests(plan) else []
    triggers = [it for it in plan.triggers if it.key != ONLINE] if isinstance(plan, Rule) else []
    watched = {device: None for it in triggers for device in devices_of(it, backend.home)}
    if silent := [device for device in watched if not device.reachable]:
        found.append(say("hindrance", "offline", names=replies.wording.names(silent)))
    if condition := unmet(plan.conditions, backend.home, agenda):
        found.append(say("hindrance", "unmet", what=replies.describer.checks.condition(condition)))
    return found


async def runs(backend: Backend, request: web.Request) -> PlanRuns:
    """A job's or a rule's last runs, and what would keep it from running now."""
    if not (found := entry_with(request.match_info["id"], backend.agenda)):
        raise ApiError(404, "not_found", "there is no such plan; GET /api/agenda lists their ids")
    [plan] = found
    # When a rule fired tells when people came and went.
    if request[ROLE] is not Role.OWNER and plan.author.link != request[LINK]:
        raise ApiError(403, "forbidden", tr("a control link sees the runs of its own plans only"))
    return PlanRuns(runs=backend.agenda.runs_of(plan.id), hindrances=_hindrances_of(plan, backend))


ENDPOINTS = (
    Endpoint("GET", "/api/plans/choices", choices, Choices),
    Endpoint("POST", "/api/plans/draft", draft, Drafted, ToDraft),
    Endpoint("POST", "/api/plans/read-back", in_words, ReadBack, Unsaved),
    Endpoint("GET", "/api/plans/{id}/runs", runs, PlanRuns),
)
