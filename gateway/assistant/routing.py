"""The routes from a sentence to a plan, in their order: dialogue, patterns, the models."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import asdict, replace

from gateway.chat.agent import Agent, Attempt
from gateway.config import Config, revealed
from gateway.home import Call, Result
from gateway.home.restoring import taking_back
from gateway.language.context import Decline, DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.language.interpreter import Interpreter, Situation
from gateway.language.parse.template import Phrasing
from gateway.language.plan import Facts, Plan
from gateway.language.reply.replies import Replies
from gateway.language.text import Sentence
from gateway.runtime.child import ChildDownError
from gateway.turn import Route, Transcript

from .parts import Parts
from .pin import PinDialogue
from .state import DRAFT, Turn

# A sentence that was carried on and is now declined for one of these no longer asks for anything.
_WITHDRAWING = (
    Decline.LATER,
    Decline.NO_TRIGGER,
    Decline.CONDITION,
    Decline.CONDITION_NO_BROKER,
    Decline.CANCELLED,
    Decline.ASKS_NOTHING,
    Decline.NOTHING_LEFT,
)
_LEFT_TO_CHAT = (
    Decline.NOT_UNDERSTOOD,
    Decline.ASKS_NOTHING,
    Decline.NOTHING_FITS,
    Decline.NO_CONTEXT,
    Decline.NO_MODEL,
)


class Router:
    """Finds what a sentence asks for, by the first route that can read it."""

    def __init__(self, parts: Parts, config: Config) -> None:
        self.interpreter = Interpreter(parts.home, parts.pack, parts.stores.agenda)
        planner = self.interpreter.planner
        self.replies = Replies(parts.home, planner.wording, planner.describer)
        self.patterns = self.interpreter.patterns
        self.model = parts.model
        self._routines = planner.routines
        self._wording = planner.wording
        self._pack = parts.pack
        self._home = parts.home
        self._stores = parts.stores
        self._pin = PinDialogue(revealed(config.commands.pin), parts.pack, parts.stores.settings)
        self._grammar = config.language.grammar
        self._agent = parts.chat and Agent(
            parts.chat, config.chat, parts.pack, self.interpreter, parts.registry
        )
        self._phrasings = [
            (Phrasing(say), Call(f"{name}.{it.tool}", None, it.arguments))
            for name, server in config.mcp.servers.items()
            for it in server.sentences
            for say in it.say
        ]

    def situation(self, conversation: Conversation, area: str | None) -> Situation:
        return Situation(conversation, area or None, Facts(self._stores.lists.items))

    async def understand(self, heard: Transcript, turn: Turn) -> Plan | Question:
        """The plan that the sentence comes to, or what to ask back. Raises `DeclinedError`."""
        sentence = Sentence.of(heard.text)
        if not sentence.words:
            raise DeclinedError(Decline.NOT_HEARD)
        waiting = turn.conversation.take_waiting(time.monotonic())
        if not heard.continues:
            turn.conversation.begin_turn()
            turn.route = Route.DIALOGUE
        is_open = self._pack.yes_or_no(sentence.words) is None
        if isinstance(waiting, Plan) and waiting.wants_pin and is_open and not heard.continues:
            await self._pin.check(sentence)
            turn.approved = True
            return waiting
        without_pin = self._pin.removed_from(sentence)
        # Digits that were taken out may have been a time or a value.
        is_cut = without_pin is not sentence
        if heard.continues:
            return _doubted(await self._carry_on(without_pin, turn), unsure=is_cut)
        if answered := self._answer(without_pin, waiting, turn):
            turn.approved &= not is_cut
            return _doubted(answered, unsure=is_cut)
        question = waiting if isinstance(waiting, Question) else None
        understood = await self._read(without_pin, turn, question)
        return _doubted(understood, unsure=heard.unsure or is_cut)

    def exact(self, sentence: Sentence, situation: Situation) -> Plan | Question | None:
        """What the patterns alone make of the sentence. Raises `DeclinedError`."""
        return self.interpreter.exact(sentence, situation)

    async def is_complete(self, text: str, area: str | None) -> bool:
        """Whether the words make a whole sentence. The model keeps its reading for the turn."""
        sentence = Sentence.of(text)
        if not sentence.words or sentence.words[-1] in self._pack.single_words["dangling"]:
            return False
        if self._pack.yes_or_no(sentence.words) is not None:
            return True
        turn = Turn(DRAFT, self.situation(Conversation(), area))
        with contextlib.suppress(DeclinedError):
            return isinstance(await self._read(sentence, turn, None), Plan)
        return False

    async def is_a_command(self, phrase: str) -> bool:
        """Whether a routine of that phrase would take the place of something."""
        sentence = Sentence.of(phrase)
        if self._pack.yes_or_no(sentence.words) is not None or self.interpreter.names_something(
            sentence.words
        ):
            return True
        turn = Turn(DRAFT, self.situation(Conversation(), None))
        try:
            understood = await self._read(sentence, turn, None)
        except DeclinedError as declined:
            return turn.route is Route.GRAMMAR or declined.reply in (
                Decline.CANCELLED,
                Decline.NOTHING_TO_UNDO,
            )
        return not (understood.unsure if isinstance(understood, Question) else understood.guessed)

    def is_taught(self, sentence: Sentence) -> bool:
        """Whether a correction, or a pattern of the configuration, gives the sentence a meaning."""
        return " ".join(sentence.words) in self._stores.corrections or any(
            phrasing.match(sentence) is not None for phrasing, _ in self._phrasings
        )

    def may_be_the_pin(self, text: str) -> bool:
        return self._pin.may_be_in(Sentence.of(text))

    def _answer(
        self, sentence: Sentence, waiting: Plan | Question | None, turn: Turn
    ) -> Plan | Question | None:
        """What the sentence comes to as an answer, or None if it is none."""
        agreed = self._pack.yes_or_no(sentence.words)
        if waiting and agreed is False:
            raise DeclinedError(Decline.CANCELLED)
        if waiting and agreed:
            turn.approved = isinstance(waiting, Plan) and not waiting.wants_pin
            return waiting
        if agreed or not sentence.words:
            raise DeclinedError(Decline.NOTHING_PENDING)
        if isinstance(waiting, Question):
            return self.interpreter.answer(waiting, sentence, turn.situation)
        return None

    async def _read(
        self, sentence: Sentence, turn: Turn, question: Question | None
    ) -> Plan | Question:
        turn.route = Route.GRAMMAR
        known = turn.corrected and self._stores.corrections.get(" ".join(sentence.words))
        if known and not (sentence := Sentence.of(known.meant)).words:
            raise DeclinedError(Decline.ASKS_NOTHING)
        for phrasing, call in self._phrasings:
            if (slots := phrasing.match(sentence)) is not None:
                return Plan([replace(call, arguments={**call.arguments, **slots})])
        taught = self._routines.called(sentence.words)
        if (self._grammar or taught) and (
            exact := self.interpreter.exact(sentence, turn.situation)
        ):
            turn.frames = exact.frames
            return exact
        turn.route = Route.MODEL
        try:
            return await self._ask_the_model(sentence, turn, question)
        except DeclinedError as declined:
            if not self._agent or turn.origin is DRAFT or declined.reply not in _LEFT_TO_CHAT:
                raise
        turn.frames = ()
        understood = await self._agent.understand(
            Attempt(sentence, turn.situation, turn.written), question
        )
        turn.frames = understood.frames
        return understood

    async def _ask_the_model(
        self, sentence: Sentence, turn: Turn, question: Question | None
    ) -> Plan | Question:
        try:
            reading = await self.model.read(sentence)
        except ChildDownError:
            raise DeclinedError(Decline.NO_MODEL) from None
        turn.frames = reading.frames
        turn.written.append(f"{'; '.join(map(str, reading.frames))} {reading.confidence:.0%}")
        return self.interpreter.reading(reading, sentence, turn.situation, question)

    async def _carry_on(self, sentence: Sentence, turn: Turn) -> Plan | Question:
        """Plan a sentence whose first part was acted on: do what it adds, undo what it drops."""
        done = turn.conversation.rewind()
        try:
            plan = await self._read(sentence, turn, None)
            if isinstance(plan, Question) and plan.unclear.gap.is_about_time and done:
                raise DeclinedError(Decline.LATER)
        except DeclinedError as declined:
            if declined.reply not in _WITHDRAWING or not done:
                raise
            plan = Plan()
            if self._wording.has("withdrawn", declined.reply):
                plan.answers.append(self._wording.say("withdrawn", declined.reply))
        if isinstance(plan, Plan):
            self._build_on(plan, done)
        return plan

    def _build_on(self, plan: Plan, done: Sequence[Result]) -> None:
        plan.carried_over = [result for result in done if result.call in plan.calls]
        kept = [result.call for result in plan.carried_over]
        plan.calls = [call for call in plan.calls if call not in kept]
        reversal = taking_back(
            [it for it in done if it.call not in kept], self._home.devices, plan.calls
        )
        first = next(iter(plan.calls), None)
        if (
            first
            and first.tool == "temporarily"
            and first.steps == [it.call for it in done]
            and reversal.calls
        ):
            # "... for five minutes": what would be taken back now is the way back then.
            back = [asdict(call) for call in reversal.calls]
            plan.calls[0] = replace(first, arguments={**first.arguments, "back": back})
        else:
            plan.take_back(reversal)


def _doubted(understood: Plan | Question, *, unsure: bool) -> Plan | Question:
    """Have it wait for a yes if its words are in doubt."""
    if isinstance(understood, Question):
        return replace(understood, unsure=understood.unsure or unsure)
    understood.guessed |= unsure
    return understood
