"""Posts alerts and messages to the owner's URL, in the form that ntfy takes."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp

from gateway.home.active_alerts import AlertKind
from gateway.runtime.tasks import within

log = logging.getLogger(__name__)

TITLE = "Hearth"
TIMEOUT_S = 10
RETRY_AFTER_S = (2, 10, 30, 60, 120, 300)
MOST_WAITING = 100
URGENT, USUAL, LOW = 5, 3, 2


@dataclass(slots=True)
class _Message:
    text: str
    priority: int
    tag: str
    tries: int = 0


class Push:
    """Sends one message at a time, dangers first, and tries again for some minutes."""

    def __init__(self, url: str, token: str | None) -> None:
        self._url = url
        self._login = {"Authorization": f"Bearer {token}"} if token else {}
        self._dangers: deque[_Message] = deque(maxlen=MOST_WAITING)
        self._others: deque[_Message] = deque(maxlen=MOST_WAITING)
        self._added = asyncio.Event()
        self._urgent = asyncio.Event()

    def alert(self, text: str, kind: AlertKind) -> None:
        if kind.is_a_danger:
            self._dangers.append(_Message(text, URGENT, "rotating_light"))
            self._urgent.set()
        else:
            self._others.append(_Message(text, LOW, "warning"))
        self._added.set()

    def hear(self, event: str, details: Mapping[str, object]) -> None:
        """Take the messages to the owner from among the gateway's events."""
        if event == "notify":
            self._others.append(_Message(str(details["text"]), USUAL, "house"))
            self._added.set()

    async def run(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_S)) as session:
            while await self._added.wait():
                self._added.clear()
                while queue := self._dangers or self._others:
                    await self._send_first(queue, session)

    async def _send_first(self, queue: deque[_Message], session: aiohttp.ClientSession) -> None:
        self._urgent.clear()
        message = queue.popleft()
        problem, may_pass = await self._post(message, session)
        if problem is None:
            return
        if not may_pass or message.tries == len(RETRY_AFTER_S):
            log.warning("A message did not reach alerts.url: %s.", problem)
            return
        queue.appendleft(message)
        message.tries += 1
        with contextlib.suppress(TimeoutError):
            await within(self._urgent.wait(), RETRY_AFTER_S[message.tries - 1])

    async def _post(
        self, message: _Message, session: aiohttp.ClientSession
    ) -> tuple[str | None, bool]:
        """Return what went wrong, if anything, and whether that may pass.

        The problem never quotes the URL, whose topic is a secret.
        """
        headers = {"Title": TITLE, "Priority": str(message.priority), "Tags": message.tag}
        try:
            async with session.post(
                self._url,
                data=message.text.encode(errors="replace"),
                headers=headers | self._login | {"Content-Type": "text/plain; charset=utf-8"},
                allow_redirects=False,
            ) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            return f"it cannot be reached ({type(error).__name__})", True
        if status < HTTPStatus.MULTIPLE_CHOICES:
            return None, False
        is_busy = status == HTTPStatus.TOO_MANY_REQUESTS
        return f"it answered {status}", is_busy or status >= HTTPStatus.INTERNAL_SERVER_ERROR
