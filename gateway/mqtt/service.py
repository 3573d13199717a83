"""Hearth's own topics: sentences come in on `hearth/ask`, and answers go out on `hearth/answer`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from pydantic import ValidationError

from gateway import limits
from gateway.config import problems
from gateway.turn import Answer, Exchange, OverloadedError, Request

from .connection import Connection
from .message import Message

log = logging.getLogger(__name__)

STATUS, ASK, ANSWER = "hearth/status", "hearth/ask", "hearth/answer"


class Service:
    def __init__(
        self,
        connection: Connection,
        ask: Callable[[Request], Awaitable[Answer]],
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._connection = connection
        self._ask = ask
        self._tasks = tasks
        connection.subscribe(ASK, self._asked)

    def announce(self, exchange: Exchange) -> None:
        self._connection.publish(ANSWER, exchange.answer.model_dump_json())

    def _asked(self, message: Message) -> None:
        # A retained sentence would be carried out again at every start.
        if message.retained or not message.text.strip():
            return
        try:
            if len(message.text) > limits.JSON_BYTES:
                raise OverloadedError(f"over the limit of {limits.JSON_BYTES} bytes")
            if message.text.lstrip().startswith("{"):
                request = Request.model_validate_json(message.text)
            else:
                request = Request(text=message.text)
        except ValidationError as error:
            log.warning("Skipped a message on %s: %s", ASK, "; ".join(problems(error)))
        except OverloadedError as error:
            log.warning("Skipped a message on %s: %s", ASK, error)
        else:
            self._tasks.create_task(self._answer(request), name="mqtt request")

    async def _answer(self, request: Request) -> None:
        try:
            await self._ask(request)
        except OverloadedError as error:
            log.warning("Skipped a message on %s: %s", ASK, error)
        except Exception:
            log.exception("A message on %s failed.", ASK)
