"""The route of a sentence that makes a rule, whose steps go the way of ordinary commands."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.language.context import Context, DeclinedError, Gap, UnclearError
from gateway.language.dialogue import Conversation, Question
from gateway.language.frames import Action, Frame
from gateway.language.interpreter import Situation
from gateway.language.plan import Plan
from gateway.language.planning.planner import Planner
from gateway.language.rules.left_over import LeftOver
from gateway.language.rules.reader import RuleReader
from gateway.language.rules.vocabulary import Line
from gateway.language.text import Sentence, find
from gateway.runtime.tasks import in_slices
from gateway.turn import Route

from .state import DRAFT, Turn

ReadOrdinary = Callable[[Sentence, Situation, Turn, Question | None], Awaitable[Plan | Question]]


class RuleSentences:
    """Reads a sentence as a rule, and else hands it to the ordinary route and checks the result."""

    def __init__(self, planner: Planner, agenda: Agenda, ordinary: ReadOrdinary) -> None:
        self._planner = planner
        self._reader = RuleReader(planner, agenda)
        self._ordinary = ordinary

    async def warm_up(self) -> None:
        async for _ in in_slices(self._reader.warming_up()):
            pass

    async def read(
        self, sentence: Sentence, situation: Situation, turn: Turn, question: Question | None
    ) -> Plan | Question:
        """Raises `DeclinedError`."""
        if question and question.rule:
            if answered := self._with_the_answer(question, sentence, situation):
                sentence, situation = answered
            question = None
        try:
            left = await self._as_a_rule(sentence, situation, turn)
        except UnclearError as unclear:
            return Question((), unclear, situation.chosen, rule=sentence.text)
        if isinstance(left, Plan):
            turn.frames = left.frames
            return left
        try:
            understood = await self._ordinary(left.plain or sentence, situation, turn, question)
        except DeclinedError as declined:
            return left.instead_of(declined)
        if isinstance(understood, Question):
            left.check_a_question(understood)
            return understood
        left.check_a_plan(understood)
        return self._reader.reviewed(understood)

    async def _as_a_rule(
        self, sentence: Sentence, situation: Situation, turn: Turn
    ) -> Plan | LeftOver:
        async def read_a_step(step: Sentence, context: Context) -> Plan | Question:
            before = Conversation(devices=context.recent)
            if context.recent:
                before.frame = Frame(Action.TURN_ON)
            alone = replace(situation, conversation=before, area=context.area)
            # Such a turn wakes no chat model, whose reading no word accounts for.
            its_turn = Turn(DRAFT, alone, written=turn.written, reasoning=turn.reasoning)
            try:
                return await self._ordinary(step, alone, its_turn, None)
            finally:
                if its_turn.route is Route.MODEL:
                    turn.route = Route.MODEL

        context = situation.conversation.as_context(
            Context(chosen=situation.chosen), situation.area
        )
        return await self._reader.read(sentence, context, read_a_step)

    def _with_the_answer(
        self, question: Question, answer: Sentence, situation: Situation
    ) -> tuple[Sentence, Situation] | None:
        """The rule's sentence again, with the device or the half of the day that was asked for."""
        unclear, rule, planner = question.unclear, Sentence.of(question.rule), self._planner
        chosen = dict(question.chosen)
        if unclear.gap is Gap.DEVICE:
            picked = planner.resolver.pick(answer.words, unclear.devices, Context(situation.area))
            chosen[unclear.phrase] = tuple(device.id for device in picked)
            return (rule, replace(situation, chosen=chosen)) if picked else None
        line = Line.of(rule, planner.resolver.pack)
        start = find(line.words, unclear.phrase) if unclear.phrase else None
        if start is None or not planner.times.read(unclear.phrase + answer.words).is_a_time:
            return None
        _, end = line.spans[start + len(unclear.phrase) - 1]
        text = f"{rule.text[:end]} {' '.join(answer.words)}{rule.text[end:]}"
        return Sentence.of(text), replace(situation, chosen=chosen)
