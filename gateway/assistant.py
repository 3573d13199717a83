"""One turn: understand, resolve, execute, reply."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from . import limits
from .commands.approval import Pin, Policy
from .config import Config, revealed
from .home import Home, Result
from .language.context import DeclinedError
from .language.dialogue import Conversation, Conversations, Question
from .language.pack import Pack
from .language.plan import Plan
from .language.replies import Replies
from .language.text import Sentence
from .llm.client import LanguageModel
from .once import Once
from .store.requests import Requests
from .tools.registry import Registry
from .tools.tool import Stores
from .turn import (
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
)
from .understanding import Turn, Understanding

QUESTION_S = 60

Reply = tuple[Status, str, list[Result]]


@dataclass(frozen=True, slots=True)
class Parts:
    home: Home
    pack: Pack
    registry: Registry
    stores: Stores
    requests: Requests
    model: LanguageModel


class Assistant:
    def __init__(self, parts: Parts, config: Config) -> None:
        pin = Pin(revealed(config.commands.pin))
        self.understanding = Understanding(
            parts.home,
            parts.pack,
            parts.stores.lists,
            parts.model,
            pin,
            grammar=config.language.grammar,
        )
        self.on_turn: list[Callable[[Exchange], None]] = []
        self._parts = parts
        self._confirmation_s = config.commands.confirmation_s
        self._speech = self.understanding.interpreter.planner.speech
        self._replies = Replies(parts.home, self._speech)
        self._once = Once(parts.requests, self._speech)
        self._conversations = Conversations()
        self._busy = 0

    async def ask(
        self, request: Request, origin: Origin, heard: Transcript | None = None
    ) -> Answer:
        """`heard` says more about a text that was spoken."""
        text = "" if self.is_secret(request, origin) else request.text

        async def reply(turn: Turn) -> Reply:
            try:
                understood = await self.understanding.understand(
                    heard or Transcript(request.text), turn
                )
            finally:
                turn.lap("understand")
            return await self._carry_out(understood, turn)

        return await self._take_turn(request, origin, text, heard, reply)

    async def call(self, tool: str, given: ToolCall, origin: Origin) -> Answer:
        """A tool call with no sentence around it. The guard asks here as it does anywhere."""
        call = self._parts.registry.checked(tool, given.device, given.arguments)

        async def reply(turn: Turn) -> Reply:
            turn.route = Route.TOOL
            turn.situation.conversation.take_waiting(time.monotonic())
            return await self._carry_out(Plan([call]), turn)

        return await self._take_turn(given, origin, "", None, reply)

    def is_secret(self, request: Request, origin: Origin) -> bool:
        awaited = self._conversation(request, origin).awaits_pin
        return awaited or self.understanding.may_be_the_pin(request.text)

    def effect_of(self, text: str, area: str | None) -> Effect | None:
        """What the text would do if a pattern accounts for every word. Nothing is done."""
        sentence, situation = Sentence.of(text), self.understanding.situation(Conversation(), area)
        try:
            plan = self.understanding.interpreter.exact(sentence, situation)
        except DeclinedError:
            return Effect()
        if isinstance(plan, Plan):
            tools, devices = (
                frozenset(getattr(c, key) for c in plan.calls) for key in ("tool", "device")
            )
            return Effect(tools, devices, self._parts.registry.would_change(plan.calls))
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
        work = partial(self._answer, speaker, origin, text, heard, reply)
        try:
            answer = await (
                self._once.play(speaker.request_id, work) if speaker.request_id else work()
            )
        finally:
            self._busy -= 1
        for listener in self.on_turn:
            listener(Exchange(origin.entrance, speaker.area, text, answer))
        return answer

    async def _answer(
        self,
        speaker: Speaker,
        origin: Origin,
        text: str,
        heard: Transcript | None,
        reply: Callable[[Turn], Awaitable[Reply]],
    ) -> Answer:
        turn = Turn(
            origin, self.understanding.situation(self._conversation(speaker, origin), speaker.area)
        )
        if heard:
            turn.timings["recognize"] = heard.milliseconds
        try:
            status, speech, results = await reply(turn)
        except DeclinedError as declined:
            status = Status.ANSWERED if declined.reply == "cancelled" else Status.UNSUPPORTED
            speech, results = self._speech.declining(declined), []
        turn.lap("execute")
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
        conversation = turn.situation.conversation
        if isinstance(plan, Question):
            conversation.wait_for(plan, time.monotonic() + QUESTION_S)
            return Status.NEEDS_CLARIFICATION, self._replies.question(plan.unclear), []
        if question := self._approval_question(plan, turn):
            conversation.wait_for(plan, time.monotonic() + self._confirmation_s)
            return Status.NEEDS_CONFIRMATION, question, []
        # A yes given to a harmless plan does not cover what has since become risky in it.
        results = await self._parts.registry.run(plan.calls, approved=turn.approved and plan.risky)
        conversation.remember(plan, results)
        missing = [self._speech.say("decline", "not_found", words=words) for words in plan.missing]
        missing += self._replies.irreversible(plan.irreversible)
        told = results or plan.carried_over
        speech = " ".join([*self._replies.outcomes(told), *plan.answers, *missing])
        if missing or not all(result.outcome.succeeded for result in results):
            return Status.FAILED, speech, results
        return (
            Status.DONE if results else Status.ANSWERED,
            speech or self._speech.say("decline", "cancelled"),
            results,
        )

    def _approval_question(self, plan: Plan, turn: Turn) -> str | None:
        """The policy is that of the entrance speaking now, whichever one asked first."""
        policy, risky = turn.origin.policy, self._parts.registry.risky(plan.calls)
        if risky and policy is Policy.REFUSE:
            raise DeclinedError("refused", deeds=self._replies.deeds(risky))
        wants_pin = bool(risky) and policy is Policy.PIN
        if turn.approved and (plan.wants_pin or not wants_pin) and (plan.risky or not risky):
            return None
        plan.risky, plan.wants_pin = bool(risky), wants_pin
        if risky or (plan.guessed and plan.calls):
            return self._speech.say(
                "ask", "pin" if wants_pin else "confirm", deeds=self._replies.deeds(plan.calls)
            )
        return None
