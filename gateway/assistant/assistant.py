"""One turn: understand, resolve, execute, reply."""

import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from gateway import limits
from gateway.config import Config
from gateway.home import Call, Outcome, Result
from gateway.language.context import Decline, DeclinedError
from gateway.language.dialogue import Conversation, Conversations, Question, Said
from gateway.language.frames import Action
from gateway.language.hearing import Preview
from gateway.language.inquiry import Inquiry
from gateway.language.meaning import DECLINED, meaning_of
from gateway.language.plan import Plan
from gateway.language.text import Sentence, words_of
from gateway.tools.tool import Caller
from gateway.turn import (
    Answer,
    CallReport,
    Effect,
    Exchange,
    Origin,
    OverloadedError,
    Request,
    Route,
    Speaker,
    Status,
    ToolCall,
    Transcript,
    Workings,
)

from .approvals import Approvals
from .order import TurnOrder
from .parts import Parts
from .request_ids import RequestIds
from .routing import Router
from .state import Turn
from .targets import calls_of

QUESTION_S = 60
_STOPPING_TOOLS = ("stop", "pause", "stop_ringing")
_OPENING_WORDS = 5

Reply = tuple[Status, str, list[Result]]


class Assistant:
    """Takes a sentence or a tool call from any entrance, carries it out, and answers."""

    def __init__(self, parts: Parts, config: Config) -> None:
        self.router = Router(parts, config)
        self.registry = parts.registry
        self.stores = parts.stores
        self.replies = self.router.replies
        self.on_turn: list[Callable[[Exchange], None]] = []
        self.recall: Callable[[Inquiry], Awaitable[str]] | None = None
        """Answers a question about the past. None if no history is kept."""
        self._pack = parts.pack
        self._wording = self.replies.wording
        self._confirmation_s = config.commands.confirmation_s
        self._approvals = Approvals(parts.registry, self.replies)
        self._request_ids = RequestIds(
            parts.requests, self._wording, keep_text=config.history.keep_text
        )
        self._conversations = Conversations()
        self._order = TurnOrder()
        self._busy = 0

    async def ask(
        self, request: Request, origin: Origin, heard: Transcript | None = None
    ) -> Answer:
        """Answer a sentence. `heard` says more about one that was spoken."""

        async def reply(turn: Turn) -> Reply:
            try:
                understood = await self._understand(heard or Transcript(request.text), turn)
            finally:
                turn.lap("understand")
            return await self._carry_out(understood, turn)

        async with self._turn(request, origin, is_a_stop=self.is_a_stop(request.text)) as turn:
            text = "" if self.is_secret(request, origin) else request.text
            return await self._take_turn(request, turn, text, heard, reply)

    async def call(self, tool: str, given: ToolCall, origin: Origin) -> Answer:
        """Answer a tool call with no sentence around it.

        The guard asks here as it does anywhere.
        """
        calls = calls_of(tool, given, self.registry)

        async def reply(turn: Turn) -> Reply:
            turn.route = Route.TOOL
            turn.conversation.take_waiting(time.monotonic())
            plan = Plan(calls, called=tuple(it.device for it in calls if it.device))
            if len(calls) == 1:
                plan = self.registry.plan_of(calls[0], turn.conversation)
            return await self._carry_out(plan, turn)

        async with self._turn(given, origin, is_a_stop=tool in _STOPPING_TOOLS) as turn:
            return await self._take_turn(given, turn, "", None, reply)

    def is_a_stop(self, text: str) -> bool:
        """Whether the sentence opens with a word for stopping, and so must not wait in line."""
        return not self._pack.single_words["stopping"].isdisjoint(words_of(text)[:_OPENING_WORDS])

    def is_secret(self, request: Request, origin: Origin) -> bool:
        """Whether the text may hold the PIN, and so must not be kept or shown."""
        awaited = self._conversation(request, origin).awaits_pin
        return awaited or self.router.may_be_the_pin(request.text)

    def effect_of(self, text: str, area: str | None) -> Effect | None:
        """What the text would do if a pattern accounts for every word. Nothing is done."""
        sentence, situation = Sentence.of(text), self.router.situation(Conversation(), area)
        if self.router.is_taught(sentence):
            return Effect()
        try:
            plan = self.router.exact(sentence, situation)
        except DeclinedError:
            return Effect()
        if isinstance(plan, Plan):
            tools = frozenset(call.tool for call in plan.calls)
            devices = frozenset(call.device for call in plan.calls)
            return Effect(tools, devices, self.registry.would_change(plan.calls))
        is_an_answer = self._pack.yes_or_no(sentence.words) is not None
        return Effect() if plan or is_an_answer else None

    async def preview(self, request: Request, origin: Origin) -> Preview:
        """What the sentence would come to in its conversation. Nothing is done."""
        conversation = self._conversation(request, origin)
        return await self.router.preview(request.text, conversation, request.area)

    async def is_complete(self, text: str, area: str | None) -> bool:
        """Whether the words make a whole sentence. Nothing is done."""
        return await self.router.is_complete(text, area)

    async def _understand(self, heard: Transcript, turn: Turn) -> Plan | Question:
        """A bare "stop" that ends a ringing or a question is also for a cover on its way."""
        try:
            understood = await self.router.understand(heard, turn)
        except DeclinedError as declined:
            is_called_off = declined.reply == Decline.CANCELLED and self.is_a_stop(heard.text)
            if is_called_off and (stops := self.registry.cover_stops()):
                return Plan(stops)
            raise
        if isinstance(understood, Plan) and understood.calls == [Call("stop_ringing")]:
            understood.calls += self.registry.cover_stops() if self.is_a_stop(heard.text) else []
        return understood

    def _conversation(self, speaker: Speaker, origin: Origin) -> Conversation:
        if not speaker.conversation_id:
            return Conversation()
        # A question is answered only from where it was asked, whoever else knows the id.
        key = repr((origin.entrance, origin.is_microphone, origin.link, speaker.conversation_id))
        return self._conversations.get(key, time.monotonic())

    @contextlib.asynccontextmanager
    async def _turn(
        self, speaker: Speaker, origin: Origin, *, is_a_stop: bool
    ) -> AsyncIterator[Turn]:
        """The conversation's next turn. Only a stop does not wait for the one before."""
        if self._busy >= limits.TURNS_AT_ONCE:
            raise OverloadedError(f"over the limit of {limits.TURNS_AT_ONCE} requests at once")
        conversation = self._conversation(speaker, origin)
        self._busy += 1
        try:
            async with contextlib.nullcontext() if is_a_stop else self._order.turn_of(conversation):
                yield Turn(origin, self.router.situation(conversation, speaker.area))
        finally:
            self._busy -= 1

    async def _take_turn(
        self,
        speaker: Speaker,
        turn: Turn,
        text: str,
        heard: Transcript | None,
        reply: Callable[[Turn], Awaitable[Reply]],
    ) -> Answer:
        work = partial(self._answer, speaker, turn, text, heard, reply)
        if speaker.request_id:
            answer = await self._request_ids.play(speaker.request_id, work)
        else:
            answer = await work()
        written = tuple(turn.written) if text else ()
        reasoning = tuple(turn.reasoning) if text else ()
        workings = Workings(turn.conversation.id, written, turn.meaning, turn.undoes, reasoning)
        for listener in self.on_turn:
            listener(Exchange(turn.origin.entrance, speaker.area, text, answer, workings))
        return answer

    async def _answer(
        self,
        speaker: Speaker,
        turn: Turn,
        text: str,
        heard: Transcript | None,
        reply: Callable[[Turn], Awaitable[Reply]],
    ) -> Answer:
        turn.lap_from = time.perf_counter()
        if heard:
            turn.timings["recognize"] = heard.milliseconds
        try:
            status, speech, results = await reply(turn)
        except DeclinedError as declined:
            status = Status.ANSWERED if declined.reply == Decline.CANCELLED else Status.UNSUPPORTED
            speech, results = self._wording.declining(declined), []
            turn.meaning = turn.meaning or DECLINED
            # "Cancel that" must not reach past a sentence that came to nothing.
            turn.conversation.drop_references(declined.reply)
        speech = self._wording.tidied(speech)
        turn.lap("execute")
        _remember(turn, text, speech, results)
        return Answer(
            status=status,
            speech=speech,
            route=turn.route,
            calls=[CallReport.of(result) for result in results],
            understood=[str(frame) for frame in turn.frames if text],
            wants_pin=turn.conversation.awaits_pin,
            timings_ms=turn.timings,
            transcript=text if heard else None,
            request_id=speaker.request_id,
        )

    async def _carry_out(self, plan: Plan | Question, turn: Turn) -> Reply:
        conversation = turn.conversation
        turn.meaning = meaning_of(plan)
        if isinstance(plan, Question):
            conversation.wait_for(plan, time.monotonic() + QUESTION_S)
            return Status.NEEDS_CLARIFICATION, self.replies.question(plan.unclear), []
        origin = turn.origin
        forbidden = self.registry.forbidden(plan.calls, origin.author, is_owner=origin.is_owner)
        for refusal in forbidden:
            plan.calls.remove(refusal.call)
        if question := self._approvals.question(plan, turn):
            conversation.wait_for(plan, time.monotonic() + self._confirmation_s)
            refused = self.replies.outcomes(forbidden)
            speech = " ".join([*plan.opening, *refused, *plan.before_asking, question])
            return Status.NEEDS_CONFIRMATION, speech, []
        caller = Caller(
            area=turn.situation.area,
            entrance=turn.origin.entrance,
            approved=plan.risky if turn.approved else frozenset(),
            is_a_command=self.router.is_a_command,
            author=turn.origin.author,
        )
        plan.answers += [await self._recalled(it, origin) for it in plan.inquiries]
        results = await self.registry.run(plan.calls, caller) + forbidden
        changes = [it for it in results if not self.registry.only_reads(it.call)]
        conversation.remember(plan, changes)
        turn.undoes = plan.undoes
        return self._reply_to(plan, results or plan.looked_up, changed=bool(changes))

    async def _recalled(self, inquiry: Inquiry, origin: Origin) -> str:
        if self.recall is None:
            raise DeclinedError(Decline.ONLY_NOW)
        if origin.own_plans_only and (inquiry.away or not inquiry.asks.is_about_readings):
            raise DeclinedError(Decline.OWNERS_HISTORY)
        return await self.recall(inquiry)

    def _reply_to(self, plan: Plan, results: list[Result], *, changed: bool) -> Reply:
        not_done = [self._wording.say("decline", "not_found", words=it) for it in plan.missing]
        not_done += self.replies.irreversible(plan.irreversible)
        told = self.replies.outcomes(results or plan.carried_over)
        failed = bool(not_done) or not all(result.outcome.succeeded for result in results)
        if told and changed and not (failed or plan.opening) and _did_something(results):
            told[0] = self._wording.say("manners", "agreed", rest=told[0])
        left_alone = self.replies.left_alone(plan.changed_since)
        speech = " ".join([*plan.opening, *told, *plan.answers, *left_alone, *not_done])
        if failed:
            return Status.FAILED, speech, results
        status = Status.DONE if changed else Status.ANSWERED
        return status, speech or self._wording.say("decline", "cancelled"), results


def _did_something(results: list[Result]) -> bool:
    return any(result.outcome is not Outcome.ALREADY for result in results)


def _remember(turn: Turn, text: str, speech: str, results: list[Result]) -> None:
    """Keep the reply, for "say that again" and for a chat model."""
    conversation = turn.conversation
    conversation.last_reply = speech
    if results:
        conversation.last_report = speech
    # Another server's words must not reach a later prompt, nor by way of being said again.
    repeats = any(frame.action in (Action.REPEAT, Action.RECAP) for frame in turn.frames)
    if text and not repeats and not any(it.call.is_outside for it in results):
        about = " ".join(word for frame in turn.frames for word in frame.target)
        conversation.said.append(Said(text, speech, about))
