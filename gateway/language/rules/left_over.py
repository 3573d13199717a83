"""What the reader of rules passes on with a sentence, and the checks of what then comes of it."""

from dataclasses import dataclass

from gateway.home import Call
from gateway.language.context import Decline, DeclinedError
from gateway.language.dialogue import Question
from gateway.language.frames import DEVICE_ACTIONS
from gateway.language.plan import Doubt, Plan
from gateway.language.text import Sentence

from .parts import UnkeptError
from .vocabulary import Line

_AT_ONCE = ("temporarily", "say", "run_routine", "set_timer")
_STORING = ("set_alarm", "schedule", "add_rule")
_SAY_NO_MORE = (
    Decline.NO_TRIGGER,
    Decline.NOT_UNDERSTOOD,
    Decline.ASKS_NOTHING,
    Decline.CONDITION,
    Decline.NOTHING_FITS,
    Decline.NO_CONTEXT,
    Decline.NO_MODEL,
)


@dataclass(frozen=True, slots=True)
class LeftOver:
    """A sentence that is left to the ordinary readers, with what their result must answer for."""

    unread: Line | None = None
    """A clause such as "when the cat is out", which no step may be taken without."""
    is_binding: bool = False
    new_mode: Plan | None = None
    """What it comes to if it names no device, but a mode that is not known yet."""
    has_a_verb: bool = False
    """Whether it has a command's verb, which talk that is not meant for Hearth lacks."""
    plain: Sentence | None = None
    """It in plainer words: a schedule without its reason, or a rule's name as that of a rule."""
    forbids_all: bool = False
    """Whether not even a plan for later may be made without the unread clause."""
    corrects_a_plan: bool = False
    """Whether it is about the plan that was just made, so that nothing may be done now."""
    only_tells: bool = False
    """Whether it is about the past, so that it stores nothing and no guess is offered."""

    def check_a_plan(self, plan: Plan) -> None:
        """Raises `UnkeptError` if the plan drops a clause."""
        stores = any(call.tool in _STORING for call in plan.calls)
        if self.only_tells and plan.calls and (plan.guessed or stores):
            raise DeclinedError(Decline.ASKS_NOTHING)
        if self.corrects_a_plan and any(map(_acts_at_once, plan.calls)):
            raise DeclinedError(Decline.UNCHANGED)
        if self.unread and self.forbids_all and plan.calls:
            raise UnkeptError(self.unread)
        if self.unread and any(call.tool == "add_rule" for call in plan.calls):
            plan.doubt(Doubt.SCOPE)
        elif self.unread and self.is_binding and any(map(_acts_at_once, plan.calls)):
            raise UnkeptError(self.unread)

    def check_a_question(self, question: Question) -> None:
        """Raises `UnkeptError` where an answer would carry out a step without its clause."""
        is_a_command = any(frame.action in DEVICE_ACTIONS for frame in question.frames)
        if self.only_tells and is_a_command:
            raise DeclinedError(Decline.ASKS_NOTHING)
        is_a_command |= self.forbids_all and self.has_a_verb
        if self.unread and self.is_binding and is_a_command:
            raise UnkeptError(self.unread)

    def instead_of(self, declined: DeclinedError) -> Plan:
        """What a sentence comes to that the ordinary readers decline. Raises `DeclinedError`."""
        if self.new_mode and declined.reply in (*_SAY_NO_MORE, Decline.NOT_FOUND):
            return self.new_mode
        if self.corrects_a_plan and declined.reply in _SAY_NO_MORE:
            raise DeclinedError(Decline.UNCHANGED)
        is_about_it = (self.is_binding and self.has_a_verb) or declined.reply is Decline.NO_TRIGGER
        if self.unread and is_about_it and not self.only_tells and declined.reply in _SAY_NO_MORE:
            raise UnkeptError(self.unread)
        raise declined


def _acts_at_once(call: Call) -> bool:
    return bool(call.device) or call.tool in _AT_ONCE
