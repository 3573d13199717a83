"""One route of the API. The same record serves it, guards it and describes it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel

from gateway import limits
from gateway.runtime.tasks import within
from gateway.store.links import Role
from gateway.turn import Origin

from .backend import Backend
from .errors import ApiError

BODY_TIMEOUT_S = 30
ROLE = web.RequestKey("role", Role)
LINK = web.RequestKey("link", str)

Handler = Callable[[Backend, web.Request], Awaitable[BaseModel | web.StreamResponse]]
ModelT = TypeVar("ModelT", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A method and a path, with its handler, its models and the role that it needs.

    `takes` and `gives` are models, or media types. The handler's docstring describes it.
    """

    method: str
    path: str
    handler: Handler
    gives: type[BaseModel] | str
    takes: type[BaseModel] | str | None = None
    query: type[BaseModel] | None = None
    role: Role | None = Role.CONTROL


def from_its_token(origin: Origin, request: web.Request) -> Origin:
    """The entrance, as used by whoever has sent this request."""
    return replace(origin, link=request[LINK], own_plans_only=request[ROLE] is not Role.OWNER)


async def body(request: web.Request, limit: int) -> bytes:
    too_large = ApiError(413, "too_large", f"the body is over the limit of {limit} bytes")
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        return await within(request.clone(client_max_size=limit).read(), BODY_TIMEOUT_S)
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except TimeoutError:
        raise ApiError(408, "timeout", f"the body took over {BODY_TIMEOUT_S} seconds") from None


async def parsed(
    request: web.Request, model: type[ModelT], limit: int = limits.JSON_BYTES
) -> ModelT:
    return model.model_validate_json(await body(request, limit))
