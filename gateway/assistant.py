"""One turn: understand, resolve, execute, reply."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from . import limits
from .child import ChildDownError
from .home import Home, Result
from .language.context import DeclinedError
from .language.dialogue import Conversation, Conversations, Question
from .language.interpreter import Interpreter, Situation
from .language.pack import Pack
from .language.planner import Facts, Plan
from .language.replies import Replies
from .language.text import Sentence
from .llm.client import LanguageModel
from .store.database import StoreError
from .store.lists import Lists
from .store.requests import Requests
from .tools.registry import Registry
from .turn import Answer, CallReport, OverloadedError, Request, Route, Status

log = logging.getLogger(__name__)

QUESTION_S = 60


@dataclass(frozen=True, slots=True)
class Parts:
    home: Home
    pack: Pack
    registry: Registry
    lists: Lists
    requests: Requests
    model: LanguageModel


@dataclass(slots=True)
class _Turn:
    situation: Situation
    route: Route = Route.GRAMMAR
    approved: bool = False
    timings: dict[str, float] = field(default_factory=dict)
    lap_from: float = field(default_factory=time.perf_counter)

    def lap(self, name: str) -> None:
        now = time.perf_counter()
        self.timings[name], self.lap_from = round((now - self.lap_from) * 1000, 2), now


class Assistant:
    def __init__(self, parts: Parts, *, grammar: bool, confirmation_s: float) -> None:
        self.interpreter = Interpreter(parts.home, parts.pack)
        self.on_answer: list[Callable[[Answer], None]] = []
        self._parts = parts
        self._grammar = grammar
        self._confirmation_s = confirmation_s
        self._speech = self.interpreter.planner.speech
        self._replies = Replies(parts.home, self._speech)
        self._conversations = Conversations()
        self._in_flight: dict[str, asyncio.Future[Answer]] = {}
        self._busy = 0

    async def ask(self, request: Request, transcript: str | None = None) -> Answer:
        if self._busy >= limits.TURNS_AT_ONCE:
            raise OverloadedError(f"over the limit of {limits.TURNS_AT_ONCE} requests at once")
        self._busy += 1
        try:
            work = partial(self._answer, request, transcript)
            answer = await (self._once(request.request_id, work) if request.request_id else work())
        finally:
            self._busy -= 1
        for listener in self.on_answer:
            listener(answer)
        return answer

    def is_exact(self, text: str, area: str | None) -> bool:
        """Whether a pattern accounts for every word. Nothing is done or remembered."""
        sentence = Sentence.of(text)
        try:
            exact = self.interpreter.exact(sentence, self._situation(Conversation(), area))
        except DeclinedError:
            return True
        return exact is not None or self._parts.pack.yes_or_no(sentence.words) is not None

    async def _once(self, request_id: str, work: Callable[[], Awaitable[Answer]]) -> Answer:
        if request_id in self._in_flight:
            return await asyncio.shield(self._in_flight[request_id])
        future = self._in_flight[request_id] = asyncio.get_running_loop().create_future()
        answer = self._failure("not_stored", request_id)
        try:
            is_new, stored = await self._parts.requests.claim(request_id)
            answer = self._failure("interrupted", request_id)
            if stored:
                answer = Answer.model_validate_json(stored)
            elif is_new:
                answer = await work()
                await self._parts.requests.settle(request_id, answer.model_dump_json())
        except StoreError as error:
            log.warning("Could not record a request: %s", error)
        finally:
            future.set_result(answer)
            del self._in_flight[request_id]
        return answer

    def _failure(self, reply: str, request_id: str) -> Answer:
        speech = self._speech.say("decline", reply)
        return Answer(
            status=Status.FAILED, speech=speech, route=Route.GRAMMAR, request_id=request_id
        )

    def _situation(self, conversation: Conversation, area: str | None) -> Situation:
        return Situation(
            conversation, area or None, Facts(datetime.now().astimezone(), self._parts.lists.items)
        )

    async def _answer(self, request: Request, transcript: str | None) -> Answer:
        conversation = self._conversations.get(request.conversation_id or None, time.monotonic())
        turn = _Turn(self._situation(conversation, request.area))
        results: list[Result] = []
        try:
            understood = await self._understand(Sentence.of(request.text), turn)
        except DeclinedError as declined:
            turn.lap("understand")
            status = Status.ANSWERED if declined.reply == "cancelled" else Status.UNSUPPORTED
            speech = self._speech.say("decline", declined.reply, **declined.fields)
        else:
            turn.lap("understand")
            status, speech, results = await self._carry_out(understood, turn)
        turn.lap("execute")
        return Answer(
            status=status,
            speech=speech,
            route=turn.route,
            calls=[
                CallReport(
                    tool=r.call.tool,
                    device=r.call.device,
                    arguments=dict(r.call.arguments),
                    outcome=r.outcome,
                )
                for r in results
            ],
            timings_ms=turn.timings,
            transcript=transcript,
            request_id=request.request_id,
        )

    async def _understand(self, sentence: Sentence, turn: _Turn) -> Plan | Question:
        if not sentence.words:
            raise DeclinedError("not_heard")
        situation = turn.situation
        waiting = situation.conversation.take_waiting(time.monotonic())
        question = waiting if isinstance(waiting, Question) else None
        turn.route = Route.DIALOGUE
        agreed = self._parts.pack.yes_or_no(sentence.words)
        if agreed is not None and waiting:
            if not agreed:
                raise DeclinedError("cancelled")
            turn.approved = isinstance(waiting, Plan)
            return waiting
        if agreed:
            raise DeclinedError("nothing_pending")
        if question and (answered := self.interpreter.answer(question, sentence, situation)):
            return answered
        turn.route = Route.GRAMMAR
        if self._grammar and (exact := self.interpreter.exact(sentence, situation)):
            return exact
        turn.route = Route.MODEL
        try:
            reading = await self._parts.model.read(sentence)
        except ChildDownError:
            raise DeclinedError("no_model") from None
        return self.interpreter.reading(reading, sentence, situation, question)

    async def _carry_out(
        self, plan: Plan | Question, turn: _Turn
    ) -> tuple[Status, str, list[Result]]:
        conversation, registry = turn.situation.conversation, self._parts.registry
        if isinstance(plan, Question):
            conversation.wait_for(plan, time.monotonic() + QUESTION_S)
            return Status.NEEDS_CLARIFICATION, self._replies.question(plan.unclear), []
        if plan.calls and not turn.approved and (plan.guessed or registry.risky(plan.calls)):
            conversation.wait_for(plan, time.monotonic() + self._confirmation_s)
            return Status.NEEDS_CONFIRMATION, self._replies.confirmation(plan.calls), []
        results = await registry.run(plan.calls, approved=turn.approved)
        if plan.subject:
            conversation.frame, conversation.devices = plan.subject
            conversation.results = tuple(results)
        missing = [self._speech.say("decline", "not_found", words=words) for words in plan.missing]
        speech = " ".join([*self._replies.outcomes(results), *plan.answers, *missing])
        if missing or not all(result.outcome.succeeded for result in results):
            return Status.FAILED, speech, results
        return Status.DONE if results else Status.ANSWERED, speech, results
