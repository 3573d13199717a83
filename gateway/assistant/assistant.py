"""One turn: understand, resolve, execute, reply."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from gateway import limits
from gateway.commands.approval import Policy
from gateway.config import Config
from gateway.home import Call, Result
from gateway.language.context import Decline, DeclinedError
from gateway.language.dialogue import Conversation, Conversations, Question, Said
from gateway.language.meaning import DECLINED, meaning_of
from gateway.language.plan import Plan
from gateway.language.reply.replies import Replies
from gateway.language.text import Sentence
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

from .request_ids import RequestIds
from .routing import Parts, Router, Turn

QUESTION_S = 60

Reply = tuple[Status, str, list[Result]]


class Assistant:
    def __init__(self, parts: Parts, config: Config) -> None:
        self.router = Router(parts, config)
        self.on_turn: list[Callable[[Exchange], None]] = []
        self._parts = parts
        self._confirmation_s = config.commands.confirmation_s
        self._wording = self.router.interpreter.planner.wording
        self.replies = Replies(parts.home, self._wording, self.router.interpreter.planner.describer)
        self.registry = parts.registry
        parts.registry.is_a_command = self.router.is_a_command
        self._request_ids = RequestIds(
            parts.requests, self._wording, keep_text=config.history.keep_text
        )
        self._conversations = Conversations()
        self._busy = 0

    async def ask(
        self, request: Request, origin: Origin, heard: Transcript | None = None
    ) -> Answer:
        """`heard` says more about a text that was spoken."""
        text = "" if self.is_secret(request, origin) else request.text

        async def reply(turn: Turn) -> Reply:
            try:
                understood = await self.router.understand(heard or Transcript(request.text), turn)
            finally:
                turn.lap("understand")
            return await self._carry_out(understood, turn)

        return await self._take_turn(request, origin, text, heard, reply)

    async def call(self, tool: str, given: ToolCall, origin: Origin) -> Answer:
        """A tool call with no sentence around it. The guard asks here as it does anywhere."""
        call = self.registry.checked(Call(tool, given.device, given.arguments))

        async def reply(turn: Turn) -> Reply:
            turn.route = Route.TOOL
            turn.situation.conversation.take_waiting(time.monotonic())
            undo = self.router.interpreter.undo
            plan = undo(turn.situation.conversation) if tool == "undo" else Plan([call])
            return await self._carry_out(plan, turn)

        return await self._take_turn(given, origin, "", None, reply)

    def is_secret(self, request: Request, origin: Origin) -> bool:
        awaited = self._conversation(request, origin).awaits_pin
        return awaited or self.router.may_be_the_pin(request.text)

    def effect_of(self, text: str, area: str | None) -> Effect | None:
        """What the text would do if a pattern accounts for every word. Nothing is done."""
        sentence, situation = Sentence.of(text), self.router.situation(Conversation(), area)
        if self.router.is_taught(sentence):
            return Effect()
        try:
            plan = self.router.interpreter.exact(sentence, situation)
        except DeclinedError:
            return Effect()
        if isinstance(plan, Plan):
            tools, devices = (
                frozenset(getattr(c, key) for c in plan.calls) for key in ("tool", "device")
            )
            return Effect(tools, devices, self.registry.would_change(plan.calls))
        return Effect() if plan or self._parts.pack.yes_or_no(sentence.words) is not None else None

    def _conversation(self, speaker: Speaker, origin: Origin) -> Conversation:
        # A microphone's question cannot be answered from elsewhere by guessing its id.
        key = (
            speaker.conversation_id
            and f"{origin.entrance * origin.is_microphone}/{speaker.conversation_id}"
        )
        return self._conversations.get(key or None, time.monotonic())

    async def _take_turn(
        self,
        speaker: Speaker,
        origin: Origin,
        text: str,
        heard: Transcript | None,
        reply: Callable[[Turn], Awaitable[Reply]],
    ) -> Answer:
        if self._busy >= limits.TURNS_AT_ONCE:
            raise OverloadedError(f"over the limit of {limits.TURNS_AT_ONCE} requests at once")
        self._busy += 1
        conversation = self._conversation(speaker, origin)
        turn = Turn(origin, self.router.situation(conversation, speaker.area))
        work = partial(self._answer, speaker, turn, text, heard, reply)
        try:
            answer = await (
                self._request_ids.play(speaker.request_id, work) if speaker.request_id else work()
            )
        finally:
            self._busy -= 1
        inner = Workings(
            conversation.id, tuple(turn.written if text else ()), turn.meaning, turn.undoes
        )
        for listener in self.on_turn:
            listener(Exchange(origin.entrance, speaker.area, text, answer, inner))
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
            turn.situation.conversation.entries = ()
        turn.lap("execute")
        # Another server's words must not reach a later prompt.
        if text and not any(it.call.is_outside for it in results):
            about = " ".join(word for frame in turn.frames for word in frame.target)
            turn.situation.conversation.said.append(Said(text, speech, about))
        return Answer(
            status=status,
            speech=speech,
            route=turn.route,
            calls=[CallReport.of(result) for result in results],
            understood=[str(frame) for frame in turn.frames if text],
            wants_pin=turn.situation.conversation.awaits_pin,
            timings_ms=turn.timings,
            transcript=text if heard else None,
            request_id=speaker.request_id,
        )

    async def _carry_out(self, plan: Plan | Question, turn: Turn) -> Reply:
        conversation, turn.meaning = turn.situation.conversation, meaning_of(plan)
        if isinstance(plan, Question):
            conversation.wait_for(plan, time.monotonic() + QUESTION_S)
            return Status.NEEDS_CLARIFICATION, self.replies.question(plan.unclear), []
        if question := self._approval_question(plan, turn):
            conversation.wait_for(plan, time.monotonic() + self._confirmation_s)
            return Status.NEEDS_CONFIRMATION, question, []
        caller = Caller(
            turn.situation.area, turn.origin.entrance, plan.risky if turn.approved else frozenset()
        )
        results = await self.registry.run(plan.calls, caller)
        changes = [it for it in results if not self.registry.only_reads(it.call)]
        conversation.remember(plan, changes)
        results, turn.undoes = results or plan.looked_up, plan.undoes
        missing = [self._wording.say("decline", "not_found", words=words) for words in plan.missing]
        missing += self.replies.irreversible(plan.irreversible)
        told = self.replies.outcomes(results or plan.carried_over)
        speech = " ".join(
            [*told, *plan.answers, *self.replies.left_alone(plan.changed_since), *missing]
        )
        if missing or not all(result.outcome.succeeded for result in results):
            return Status.FAILED, speech, results
        return (
            Status.DONE if changes else Status.ANSWERED,
            speech or self._wording.say("decline", "cancelled"),
            results,
        )

    def _approval_question(self, plan: Plan, turn: Turn) -> str | None:
        """The policy is that of the entrance speaking now, whichever one asked first."""
        policy, risky, describer = (
            turn.origin.policy,
            self.registry.risky(plan.calls),
            self.replies.describer,
        )
        if risky and plan.looked_up:
            raise DeclinedError(Decline.FROM_DATA, deeds=describer.of(risky))
        if risky and policy is Policy.REFUSE:
            raise DeclinedError(Decline.REFUSED, deeds=describer.of(risky))
        wants_pin, keys = bool(risky) and policy is Policy.PIN, frozenset(it.key for it in risky)
        # A yes does not cover what has become risky in the plan since the question.
        if turn.approved and (plan.wants_pin or not wants_pin) and keys <= plan.risky:
            return None
        plan.risky, plan.wants_pin = keys, wants_pin
        if not (risky or (plan.guessed and plan.calls)):
            return None
        question = self._wording.say(
            "ask", "pin" if wants_pin else "confirm", deeds=describer.of(plan.calls)
        )
        unsaid = [
            call
            for call in risky
            if describer.of([call]) not in question and call not in plan.calls
        ]
        return (
            f"{self._wording.say('ask', 'includes', deeds=describer.of(unsaid))} {question}"
            if unsaid
            else question
        )
