"""Turns the frames of one sentence into tool calls and answers."""

from collections.abc import Sequence
from dataclasses import replace

from gateway.home import Call, Device, Home, Kind

from .commanding import Commanding
from .context import Context, DeclinedError, NotFoundError, UnclearError
from .frames import DEVICE_ACTIONS, NOT_YET, QUESTIONS, Action, Frame, Topic
from .lists import Listing
from .pack import Pack
from .plan import Facts, Plan
from .questions import Questions
from .resolver import Resolver
from .speech import Speech
from .values import ValueReader


class Planner:
    def __init__(self, home: Home, pack: Pack) -> None:
        self.resolver = Resolver(home, pack)
        self.values = ValueReader(pack)
        self.speech = Speech(home, pack)
        self.lists = Listing(home.lists, self.resolver.terms, self.speech)
        self._home = home
        self._commanding = Commanding(self.resolver, self.speech)
        self._questions = Questions(self.resolver, self.speech)

    def plan(self, frames: Sequence[Frame], context: Context, facts: Facts) -> Plan:
        """Raises `DeclinedError` or `UnclearError`, and then nothing of the sentence is done."""
        _refuse_what_is_not_for_now(frames)
        plan, skipping = Plan(frames=tuple(frames)), False
        not_found: list[NotFoundError] = []
        for at, frame in enumerate(frames):
            try:
                if frame.action is Action.IF:
                    skipping |= not self._check(plan, frame, context)
                elif not skipping:
                    self._add(plan, frame, context, facts)
            except UnclearError as unclear:
                unclear.clause = at
                raise
            except NotFoundError as error:
                if frame.action is Action.IF or not frame.target:
                    raise
                not_found.append(error)
                # A later "it" means the missing device, and not one from before.
                skipping |= any(self._is_pronoun(later) for later in frames[at + 1 :])
            context = replace(context, recent=plan.subject[1]) if plan.subject else context
        if skipping and frames[-1].action is Action.IF:
            plan.calls.clear()
        if not plan.calls and (not_found or not plan.answers):
            raise not_found[0] if not_found else DeclinedError("not_understood")
        plan.missing += [error.fields["words"] for error in not_found]
        return plan

    def _is_pronoun(self, frame: Frame) -> bool:
        return not frame.target or self.resolver.terms.phrase(frame.target).pronoun

    def _check(self, plan: Plan, frame: Frame, context: Context) -> bool:
        holds, facts, devices = self._questions.check(frame, self.values.read(frame.value), context)
        if not holds:
            plan.answers.append(self.speech.say("answer", "condition_false", facts=facts))
        if frame.topic is Topic.NONE:
            plan.subject = (frame, tuple(device.id for device in devices))
        return holds

    def _add(self, plan: Plan, frame: Frame, context: Context, facts: Facts) -> None:
        amount = self.values.read(frame.value)
        devices: list[Device]
        if frame.action in DEVICE_ACTIONS:
            devices = self._commanding.add(plan, frame, amount, context)
        elif frame.action in QUESTIONS:
            answer, devices = self._questions.answer(frame, amount, context)
            plan.answers.append(answer)
        elif frame.action.startswith("list_"):
            self.lists.add(plan, frame, facts)
            devices = []
        else:
            self._add_general(plan, frame, facts)
            return
        plan.subject = (frame, tuple(device.id for device in devices))

    def _add_general(self, plan: Plan, frame: Frame, facts: Facts) -> None:
        say = self.speech.say
        if frame.action in (Action.TIME, Action.DATE):
            plan.answers.append(say("answer", frame.action, time=facts.now))
        elif frame.action is Action.HELP:
            devices = self._home.devices.values()
            name = next((d.name for d in devices if d.kind is Kind.LIGHT and d.is_prominent), None)
            example = say("answer", "example" if name else "no_example", name=name)
            plan.answers.append(say("answer", "help", example=example))
        elif frame.action is Action.STOP_LISTENING:
            plan.calls.append(Call("mute_microphones"))
        elif frame.action is not Action.NONE:
            raise DeclinedError("no_context")


def _refuse_what_is_not_for_now(frames: Sequence[Frame]) -> None:
    for frame in frames:
        if frame.action in NOT_YET:
            raise DeclinedError("later" if frame.action is Action.WHEN else "not_yet")
        if frame.time and frame.action is not Action.LIST_READ:
            is_a_question = frame.action in (*QUESTIONS, Action.DATE, Action.TIME)
            raise DeclinedError("only_now" if is_a_question else "later")
    if all(frame.action is Action.NONE for frame in frames):
        raise DeclinedError("asks_nothing")
