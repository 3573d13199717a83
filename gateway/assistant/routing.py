"""The routes from a sentence to a plan, in their order: dialogue, patterns, the models."""

import asyncio
import contextlib
import copy
import time
from collections.abc import Sequence
from dataclasses import asdict, replace

from gateway.chat.agent import Agent, Attempt
from gateway.config import Config, revealed
from gateway.home import Call, Result
from gateway.home.restoring import taking_back
from gateway.language.context import Decline, DeclinedError, Gap
from gateway.language.dialogue import Conversation, Question
from gateway.language.frames import MANNERS, Action
from gateway.language.hearing import Preview
from gateway.language.interpreter import Interpreter, Situation, doubted, outcome_of
from gateway.language.judge import Candidate, Source, could_matter, explained, judge
from gateway.language.negation import NegationGuard
from gateway.language.parse.acknowledgements import acknowledging, reassuring
from gateway.language.parse.template import Phrasing
from gateway.language.plan import Facts, Plan
from gateway.language.reply.replies import Replies
from gateway.language.text import Sentence, Words, words_of
from gateway.language.wordings import which_was_said, wording_picked
from gateway.language.words.near import NearWordings
from gateway.language.words.spelt_numbers import without_spelling
from gateway.runtime.child import ChildDownError
from gateway.runtime.tasks import in_slices
from gateway.store.corrections import Correction
from gateway.turn import Route, Transcript

from .parts import Parts
from .pin import PinDialogue
from .rule_sentences import RuleSentences
from .state import DRAFT, Turn

# A sentence that was carried on and is now declined for one of these no longer asks for anything.
_WITHDRAWING = (
    Decline.LATER,
    Decline.NO_TRIGGER,
    Decline.UNKEPT_CLAUSE,
    Decline.UNKEPT_STEP,
    Decline.CONDITION,
    Decline.CONDITION_NO_BROKER,
    Decline.CANCELLED,
    Decline.NEGATED,
    Decline.ASKS_NOTHING,
    Decline.NOTHING_LEFT,
)
_LEFT_TO_CHAT = (
    Decline.NOT_UNDERSTOOD,
    Decline.ASKS_NOTHING,
    Decline.NOTHING_FITS,
    Decline.NO_CONTEXT,
    Decline.NO_MODEL,
    Decline.NEEDS_INTERNET,
    Decline.NO_SUCH_SKILL,
    Decline.NOT_A_SUM,
)
CORRECTED_TO = "corrected to: "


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
        self._rules = RuleSentences(planner, parts.stores.agenda, self._read_ordinary)
        self._pack = parts.pack
        self._home = parts.home
        self._stores = parts.stores
        self._registry = parts.registry
        self._pin = PinDialogue(revealed(config.commands.pin), parts.pack, parts.stores.settings)
        self._negations = NegationGuard(parts.pack)
        self._near = NearWordings(parts.pack)
        self._voice_volume = config.voice.volume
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

    @property
    def has_a_chat_model(self) -> bool:
        return bool(self._agent)

    async def warm_up(self) -> None:
        await asyncio.to_thread(self.interpreter.warm_up)
        await asyncio.to_thread(self._negations.warm_up)
        await self._rules.warm_up()
        async for _ in in_slices(self.interpreter.planner.resolver.matcher.sound_alikes.learning()):
            pass

    def situation(self, conversation: Conversation, area: str | None) -> Situation:
        volume = self._stores.settings.values.get("volume", self._voice_volume)
        lists = self._stores.lists
        facts = Facts(
            lists.items, volume, lists.ticked, lists.deleted, self._registry.speaker_rooms()
        )
        return Situation(conversation, area or None, facts)

    async def understand(self, heard: Transcript, turn: Turn) -> Plan | Question:
        """The plan that the sentence comes to, or what to ask back. Raises `DeclinedError`."""
        sentence = Sentence.of(heard.text)
        turn.reasoning += heard.reasoning
        if not sentence.words or heard.garbled:
            raise DeclinedError(Decline.NOT_HEARD)
        waiting = turn.conversation.take_waiting(time.monotonic())
        if heard.rival:
            return which_was_said([heard.text, heard.rival])
        if isinstance(waiting, Question) and waiting.unclear.gap is Gap.WORDING:
            sentence = Sentence.of(
                wording_picked(sentence.words, waiting, self._pack) or heard.text
            )
            waiting = None
        return await self._understand(sentence, heard, waiting, turn)

    async def _understand(
        self, sentence: Sentence, heard: Transcript, waiting: Plan | Question | None, turn: Turn
    ) -> Plan | Question:
        if not heard.continues:
            turn.conversation.begin_turn()
            turn.route = Route.DIALOGUE
        is_open = self._pack.yes_or_no(sentence.words) is None
        may_answer = is_open and not heard.continues
        if isinstance(waiting, Plan) and may_answer and self._gives_a_pin(sentence, waiting):
            await self._pin.check(sentence)
            turn.approved = True
            return waiting
        without_pin = self._pin.removed_from(sentence)
        # Digits that were taken out may have been a time or a value.
        is_cut = without_pin is not sentence
        turn.words_in_doubt = heard.unsure or is_cut
        if heard.continues:
            return doubted(await self._carry_on(without_pin, turn), unsure=is_cut)
        if answered := self._answer(without_pin, waiting, turn):
            turn.approved &= not is_cut
            return doubted(answered, unsure=is_cut)
        understood = await self._read_while(waiting, without_pin, turn)
        return doubted(understood, unsure=turn.words_in_doubt)

    def _gives_a_pin(self, sentence: Sentence, waiting: Plan) -> bool:
        return waiting.wants_pin and self._pin.is_an_attempt(sentence)

    async def _read_while(
        self, waiting: Plan | Question | None, sentence: Sentence, turn: Turn
    ) -> Plan | Question:
        """Read a sentence that may ask for the question again, or say yes with the deed."""
        after_yes = self._pack.after_a_yes(sentence.words) if isinstance(waiting, Plan) else 0
        question = waiting if isinstance(waiting, Question) else None
        try:
            understood = await self._read(sentence.part(after_yes), turn, question)
        except DeclinedError as declined:
            # A yes with a remark may as well be said to a person, so the question is put again.
            if waiting and after_yes and declined.reply is Decline.ASKS_NOTHING:
                return waiting
            raise
        if waiting and [frame.action for frame in turn.frames] == [Action.REPEAT]:
            return waiting
        if not (isinstance(waiting, Plan) and isinstance(understood, Plan)):
            return understood
        # A risky step wants the word "yes". For a guess, saying it again is enough.
        agrees = (after_yes or not waiting.risky) and not (waiting.wants_pin or turn.words_in_doubt)
        is_plain = after_yes or not understood.guessed
        if agrees and is_plain and understood.calls == waiting.calls:
            turn.route = Route.DIALOGUE
            turn.approved = True
            return waiting
        return understood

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

    async def preview(self, text: str, conversation: Conversation, area: str | None) -> Preview:
        """What the text would come to as the conversation's next turn. Nothing is changed."""
        turn = Turn(DRAFT, self.situation(copy.copy(conversation), area))
        outcome: Plan | Question | DeclinedError
        try:
            outcome = await self.understand(Transcript(text), turn)
        except DeclinedError as declined:
            outcome = declined
        calls = outcome.calls if isinstance(outcome, Plan) else []
        is_for_devices = bool(calls) and all(call.device for call in calls)
        changes_nothing = is_for_devices and not self._registry.would_change(calls)
        return Preview(outcome, turn.verdict, changes_nothing, turn.approved)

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
        if any(frame.action in MANNERS for frame in turn.frames):
            return False
        # What the model only infers, as from "tea time", gives way to the owner's words.
        is_sure = isinstance(understood, Plan) and not understood.guessed
        names_a_device = any(it.target and it.action is not Action.MENTION for it in turn.frames)
        return turn.route is Route.GRAMMAR or (is_sure and names_a_device)

    def is_taught(self, sentence: Sentence) -> bool:
        """Whether a correction, or a pattern of the configuration, gives the sentence a meaning."""
        return self._correction_of(sentence) is not None or any(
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
        thanks = not self._pack.single_words["thanking"].isdisjoint(sentence.words)
        if (agreed and not thanks and self._is_a_plain_yes(sentence)) or not sentence.words:
            raise DeclinedError(Decline.NOTHING_PENDING)
        if isinstance(waiting, Question) and not waiting.rule:
            return self.interpreter.answer(waiting, sentence, turn.situation)
        return None

    def _is_a_plain_yes(self, sentence: Sentence) -> bool:
        """Whether it can be nothing but a yes, unlike "go on"."""
        return all(
            meaning for _, meaning in self._pack.lexicon("yes", "courtesy").scan(sentence.words)
        )

    async def _read(
        self, sentence: Sentence, turn: Turn, question: Question | None
    ) -> Plan | Question:
        turn.route = Route.GRAMMAR
        situation = turn.situation
        sentence = without_spelling(sentence, self._pack)
        if turn.corrected and (correction := self._correction_of(sentence)):
            sentence = Sentence.of(correction.meant)
            if not sentence.words:
                raise DeclinedError(Decline.ASKS_NOTHING)
            situation = replace(situation, chosen=self._devices_of(correction))
            turn.reasoning.append(f"{CORRECTED_TO}{correction.meant}")
        if plan := acknowledging(sentence.words, self._home, self._pack):
            return plan
        for phrasing, call in self._phrasings:
            if (slots := phrasing.match(sentence)) is not None:
                return Plan([replace(call, arguments={**call.arguments, **slots})])
        try:
            understood = await self._rules.read(sentence, situation, turn, question)
            self._negations.check(sentence, understood)
        except DeclinedError:
            if plan := reassuring(sentence.words, self._home, self._pack):
                return plan
            raise
        return understood

    async def _read_ordinary(
        self, sentence: Sentence, situation: Situation, turn: Turn, question: Question | None
    ) -> Plan | Question:
        try:
            return self._judged(await self._candidates(sentence, situation, turn, question), turn)
        except DeclinedError as declined:
            is_left_to_chat = turn.route is Route.MODEL and declined.reply in _LEFT_TO_CHAT
            if not (self._agent and is_left_to_chat) or turn.origin is DRAFT:
                raise
        turn.frames = ()
        understood = await self._agent.understand(
            Attempt(sentence, situation, turn.written), question
        )
        turn.frames = understood.frames
        return understood

    async def _candidates(
        self, sentence: Sentence, situation: Situation, turn: Turn, question: Question | None
    ) -> list[Candidate]:
        """Return the readings, each bound to the home. The model runs only if it is needed."""
        candidates = []
        if self._grammar or self._routines.called(sentence.words):
            candidates = self.interpreter.by_patterns(sentence, situation)
        if any(it.binds_fully or it.source is Source.TAUGHT for it in candidates):
            return candidates
        if not candidates:
            turn.route = Route.MODEL
        try:
            readings = await self.model.readings(sentence)
        except ChildDownError:
            if candidates:
                return candidates
            raise DeclinedError(Decline.NO_MODEL) from None
        best, *rivals = readings
        turn.written.append(f"{'; '.join(map(str, best.frames))} {best.confidence:.0%}")
        bind = self.interpreter.by_a_model
        first = bind(best, sentence, situation, question)
        close = [it for it in rivals if could_matter(it, first)]
        return [*candidates, first, *(bind(it, sentence, situation, question) for it in close)]

    def _judged(self, candidates: list[Candidate], turn: Turn) -> Plan | Question:
        verdict = judge(candidates, words_in_doubt=turn.words_in_doubt)
        turn.route = Route.MODEL if verdict.winner.source is Source.MODEL else Route.GRAMMAR
        turn.verdict = verdict
        turn.frames = verdict.winner.reading.frames
        turn.reasoning += explained(verdict, candidates)
        return outcome_of(verdict)

    def _correction_of(self, sentence: Sentence) -> Correction | None:
        corrections = self._stores.corrections
        return corrections.get(self._near.find(sentence.words, corrections) or "")

    def _devices_of(self, correction: Correction) -> dict[Words, tuple[str, ...]]:
        """Return the devices that the correction's targets named, if they are all still there."""
        return {
            words_of(target): ids
            for target, ids in correction.devices.items()
            if all(device_id in self._home.devices for device_id in ids)
        }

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
