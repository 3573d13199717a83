"""A `request_id` is played once: also when it comes twice at a time, and across a crash."""

import asyncio
from collections.abc import Awaitable, Callable

from gateway.language.reply.wording import Wording
from gateway.store.requests import Requests
from gateway.turn import Answer, Route, Status


class RequestIds:
    def __init__(self, requests: Requests, wording: Wording, *, keep_text: bool) -> None:
        self._keep_text = keep_text
        self._requests = requests
        self._wording = wording
        self._in_flight: dict[str, asyncio.Future[Answer]] = {}

    async def play(self, request_id: str, work: Callable[[], Awaitable[Answer]]) -> Answer:
        if request_id in self._in_flight:
            return await asyncio.shield(self._in_flight[request_id])
        future = self._in_flight[request_id] = asyncio.get_running_loop().create_future()
        speech = self._wording.say("decline", "interrupted")
        answer = Answer(
            status=Status.FAILED, speech=speech, route=Route.GRAMMAR, request_id=request_id
        )
        try:
            is_new, stored = await self._requests.claim(request_id)
            if stored:
                answer = Answer.model_validate_json(stored)
            elif is_new:
                answer = await work()
                await self._keep(request_id, answer)
        finally:
            future.set_result(answer)
            del self._in_flight[request_id]
        return answer

    async def _keep(self, request_id: str, answer: Answer) -> None:
        stored = answer
        if not self._keep_text:
            stored = answer.wordless(self._wording.say("decline", "answered_before"))
            self._requests.remember(request_id, answer.model_dump_json())
        await self._requests.settle(request_id, stored.model_dump_json())
