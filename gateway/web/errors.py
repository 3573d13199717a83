"""Turns every failure into the API's error object."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from gateway.config import problems
from gateway.errors import HearthError
from gateway.runtime.child import ChildDownError, ChildRefusalError
from gateway.store.database import StoreError
from gateway.tools.registry import BadCallError, NoSuchError
from gateway.translatable import tr
from gateway.turn import OverloadedError

from .texts import translated

log = logging.getLogger(__name__)

_FIELDS = {
    **dict.fromkeys(("name", "new_name", "list"), tr("A name")),
    **dict.fromkeys(("in_s", "every_s", "offset_s", "seconds"), tr("That time")),
    **dict.fromkeys(("text", "said", "meant"), tr("A sentence")),
    "aliases": tr("The list of other names"),
    "date": tr("That date"),
    "host": tr("The address"),
    "item": tr("An item"),
    "key": tr("The key"),
}
_MISTAKES = {
    "string_too_short": tr("{what} cannot be blank."),
    "string_too_long": tr("{what} can have at most {max_length} characters."),
    "too_short": tr("{what} cannot be empty."),
    "too_long": tr("{what} can have at most {max_length} entries."),
    **dict.fromkeys(
        ("greater_than", "greater_than_equal", "less_than", "less_than_equal"),
        tr("{what} is out of range."),
    ),
}


class ApiError(HearthError):
    """A refusal, with its HTTP status and its error code."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message


def _error(status: int, code: str, message: object, **more: str) -> web.Response:
    error = {"code": code, "message": str(message), **more}
    return web.json_response({"error": error}, status=status)


def _sentence_for(error: ValidationError) -> str:
    """The first mistake, for someone who has filled in a form and knows no keys."""
    first = error.errors()[0]
    keys = [key for key in first["loc"] if isinstance(key, str)]
    what = _FIELDS.get(keys[-1] if keys else "", tr("An entry"))
    if (reason := first["msg"].removeprefix("Value error, ")).startswith("should "):
        return tr("{what} {reason}.", what=what, reason=tr(reason))
    wording = _MISTAKES.get(first["type"], tr("{what} is not valid."))
    return tr(wording, **first.get("ctx", {}) | {"what": what})


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        return _response(request, error)


def _response(request: web.Request, error: Exception) -> web.Response:
    match error:
        case ApiError():
            return _error(error.status, error.code, translated(error.message, request))
        case ValidationError():
            sentence = translated(_sentence_for(error), request)
            return _error(400, "bad_request", "; ".join(problems(error)), sentence=sentence)
        case web.HTTPException():
            return _error(error.status, error.reason.lower().replace(" ", "_"), error.reason)
        case NoSuchError():
            return _error(404, "not_found", error)
        case BadCallError() | ChildRefusalError() | web.RequestPayloadError() | ConnectionError():
            return _error(400, "bad_request", error)
        case OverloadedError():
            return _error(429, "overloaded", error)
        case StoreError():
            return _error(507, "not_stored", error)
        case ChildDownError():
            return _error(503, "model_unavailable", error)
    log.error("%s %r failed.", request.method, request.path, exc_info=error)
    message = translated(tr("something went wrong; the log has more"), request)
    return _error(500, "internal_error", message)
