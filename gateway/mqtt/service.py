"""Hearth's own topics, which `docs/api.md` describes."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from importlib.metadata import version

from pydantic import ValidationError

from gateway import limits
from gateway.config import problems
from gateway.errors import HearthError
from gateway.tools.registry import BadCallError, NoSuchError
from gateway.turn import Answer, Exchange, NamedCall, Request, Route, Status

from .connection import Connection
from .discovery import OWN_ORIGIN
from .message import Message

log = logging.getLogger(__name__)

STATUS = "hearth/status"
ASK = "hearth/ask"
CALL = "hearth/call"
ANSWER = "hearth/answer"
EVENT = "hearth/event"
_SEARCHED = 4096
_REQUEST_ID = re.compile(r'"request_id"\s*:\s*("(?:[^"\\]|\\.){0,1000}"|-?[\d.]{1,100})')


class Service:
    """Answers the requests on Hearth's topics, and publishes answers and events."""

    def __init__(
        self,
        connection: Connection,
        ask: Callable[[Request], Awaitable[Answer]],
        call: Callable[[NamedCall], Awaitable[Answer]],
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._connection = connection
        self._tasks = tasks
        self._waiting = 0
        connection.subscribe(ASK, partial(self._take, lambda text: ask(_request(text))))
        connection.subscribe(
            CALL, partial(self._take, lambda text: call(NamedCall.model_validate_json(text)))
        )

    def announce(self, exchange: Exchange) -> None:
        self._connection.publish(ANSWER, exchange.answer.model_dump_json())
        about = {"entrance": exchange.entrance, "area": exchange.area, "text": exchange.text}
        self.tell("turn", about | exchange.answer.model_dump(mode="json"))

    def tell(self, event: str, details: Mapping[str, object]) -> None:
        self._connection.publish(EVENT, json.dumps({"event": event, **details}))

    def introduce(self, discovery_prefix: str) -> None:
        """Publish Hearth's own discovery message, for a Home Assistant on the same broker."""
        name = self._connection.client_id.replace("-", "_")
        last_answer = {"state_topic": ANSWER, "value_template": "{{ value_json.speech[:255] }}"}
        components = {
            "ask": {"platform": "notify", "name": "Ask", "command_topic": ASK},
            "answer": {"platform": "sensor", "name": "Last answer", **last_answer},
        }
        config = {
            "device": {"identifiers": [name], "name": OWN_ORIGIN},
            "origin": {"name": OWN_ORIGIN, "sw_version": version("hearth-gateway")},
            "availability_topic": STATUS,
            "components": {k: it | {"unique_id": f"{name}_{k}"} for k, it in components.items()},
        }
        topic = f"{discovery_prefix}/device/{name}/config"
        self._connection.publish(topic, json.dumps(config), retain=True)

    def _take(self, handle: Callable[[str], Awaitable[Answer]], message: Message) -> None:
        # A retained request would be carried out again at every start.
        if message.retained or not message.text.strip():
            return
        if len(message.text) > limits.JSON_BYTES:
            self._refuse(message, f"over the limit of {limits.JSON_BYTES} bytes")
        elif self._waiting >= limits.TURNS_AT_ONCE:
            why = f"over the limit of {limits.TURNS_AT_ONCE} requests at once"
            self._refuse(message, why, Status.FAILED)
        else:
            self._waiting += 1
            self._tasks.create_task(self._answer(handle, message), name="mqtt request")

    async def _answer(self, handle: Callable[[str], Awaitable[Answer]], message: Message) -> None:
        try:
            await handle(message.text)
        except ValidationError as error:
            self._refuse(message, "; ".join(problems(error)))
        except (BadCallError, NoSuchError) as error:
            self._refuse(message, str(error))
        except HearthError as error:
            self._refuse(message, str(error), Status.FAILED)
        except Exception:
            log.exception("A message on %s failed.", message.topic)
            self._answer_with_error(
                message, "something went wrong; the log has more", Status.FAILED
            )
        finally:
            self._waiting -= 1

    def _refuse(self, message: Message, why: str, status: Status = Status.UNSUPPORTED) -> None:
        log.warning("Skipped a message on %s: %s", message.topic, why)
        self.tell("error", {"topic": message.topic, "message": why})
        self._answer_with_error(message, why, status)

    def _answer_with_error(self, message: Message, why: str, status: Status) -> None:
        """Answer a request that came to no turn, so that its sender does not wait in vain."""
        route = Route.TOOL if message.topic == CALL else Route.GRAMMAR
        answer = Answer(status=status, speech="", route=route).model_dump(mode="json")
        answer |= {"speech": why, "error": why}
        if (request_id := _request_id_in(message.text)) is not None:
            answer["request_id"] = request_id
        # Whoever sends bare sentences may read each answer aloud, so a skipped one gets none.
        if request_id is not None or message.topic == CALL:
            self._connection.publish(ANSWER, json.dumps(answer))


def _request_id_in(text: str) -> str | None:
    """Find the id of a request that may be too large, cut off, or no JSON at all."""
    ends = text if len(text) <= limits.JSON_BYTES else text[:_SEARCHED] + text[-_SEARCHED:]
    found = _REQUEST_ID.search(ends)
    try:
        return str(json.loads(found[1])) if found else None
    except ValueError:
        return None


def _request(text: str) -> Request:
    is_json = text.lstrip().startswith("{")
    return Request.model_validate_json(text) if is_json else Request(text=text)
