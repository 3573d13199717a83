"""The owner's routes for what went wrong: marks, corrections and replay."""

from typing import Annotated, Any

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.language.text import plain_words
from gateway.language.words.near import stored_key
from gateway.learning.activity import Entry, Mark
from gateway.learning.corrections import CorrectionError, correct, exported
from gateway.learning.replay import Replay, replay
from gateway.store.corrections import Correction
from gateway.store.links import Role
from gateway.translatable import tr
from gateway.turn import Label, SentenceText
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, parsed
from gateway.web.errors import ApiError


class Lessons(BaseModel):
    """The turns that wait to be looked at, and the corrections."""

    turns: list[Entry] = Field(
        description="Declined, failed, undone or marked wrong; oldest first."
    )
    corrections: list[Correction]


class Marking(BaseModel):
    """Whether a turn went wrong."""

    number: int
    wrong: bool = Field(
        description="False takes the turn, and those of the same words, off the list."
    )


class Said(BaseModel):
    """A sentence as it was said."""

    said: SentenceText


class Meant(Said):
    """A sentence, and what it should be taken to mean."""

    meant: SentenceText = Field(description="Empty: the sentence asks for nothing.")
    area: Label | None = Field(None, description="A room in which `meant` makes sense.")


class Exports(BaseModel):
    """The corrections as benchmark cases and as training examples."""

    cases: list[dict[str, Any]]
    training: list[dict[str, Any]]


class Latest(BaseModel):
    """How many of the latest turns to play again. All of them if left out."""

    last: Annotated[int, Field(ge=1)] | None = None


async def lessons(backend: Backend, _request: web.Request) -> Lessons:
    """The turns that wait to be looked at, and the corrections."""
    corrections = backend.records.corrections
    return Lessons(
        turns=[it for it in backend.activity.entries if it.mark],
        corrections=list(corrections.values()),
    )


async def mark(backend: Backend, request: web.Request) -> Lessons:
    """Mark a turn as wrong, or dismiss it."""
    given = await parsed(request, Marking)
    activity = backend.activity
    entry = next((it for it in activity.entries if it.number == given.number and it.text), None)
    if entry is None:
        raise ApiError(404, "not_found", tr("no turn of that number has its words kept"))
    if given.wrong:
        activity.mark(entry, Mark.WRONG)
    else:
        _dismiss(backend, entry.text)
    await activity.write()
    return await lessons(backend, request)


async def add_correction(backend: Backend, request: web.Request) -> Lessons:
    """From now on, take one sentence to mean another."""
    given = await parsed(request, Meant)
    try:
        await correct(backend.assistant, given.said, given.meant, given.area)
    except CorrectionError as error:
        raise ApiError(400, "bad_request", str(error)) from None
    _dismiss(backend, given.said)
    return await lessons(backend, request)


async def remove_correction(backend: Backend, request: web.Request) -> Lessons:
    """Forget a correction."""
    records = backend.records
    key = stored_key(Said.model_validate(dict(request.query)).said, records.corrections)
    if not (correction := records.corrections.get(key)):
        raise ApiError(404, "not_found", tr("there is no correction for that sentence"))
    await records.change(remove=[correction])
    return await lessons(backend, request)


async def export(backend: Backend, _request: web.Request) -> Exports:
    """The corrections as cases for `hearth bench`, and as examples for the training recipe."""
    cases, training = await exported(backend.assistant)
    return Exports(cases=cases, training=training)


async def play_again(backend: Backend, request: web.Request) -> Replay:
    """Understand the stored turns again, without touching a device, and tell what differs."""
    last = (await parsed(request, Latest)).last or 0
    return await replay(list(backend.activity.entries)[-last:], backend.assistant.router)


def _dismiss(backend: Backend, text: str) -> None:
    for entry in backend.activity.entries:
        if entry.mark and plain_words(entry.text) == plain_words(text):
            backend.activity.mark(entry, None)


ENDPOINTS = (
    Endpoint("GET", "/api/corrections", lessons, Lessons, role=Role.OWNER),
    Endpoint("POST", "/api/corrections", add_correction, Lessons, Meant, role=Role.OWNER),
    Endpoint("DELETE", "/api/corrections", remove_correction, Lessons, query=Said, role=Role.OWNER),
    Endpoint("GET", "/api/corrections/export", export, Exports, role=Role.OWNER),
    Endpoint("POST", "/api/activity/mark", mark, Lessons, Marking, role=Role.OWNER),
    Endpoint("POST", "/api/replay", play_again, Replay, Latest, role=Role.OWNER),
)
