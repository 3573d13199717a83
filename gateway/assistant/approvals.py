"""Decides whether a plan may run now, or wants a yes or the PIN first."""

from gateway.commands.approval import Policy
from gateway.home import Call
from gateway.language.context import Decline, DeclinedError
from gateway.language.plan import Plan
from gateway.language.reply.replies import Replies
from gateway.tools.registry import Registry

from .state import Turn


class Approvals:
    def __init__(self, registry: Registry, replies: Replies) -> None:
        self._registry = registry
        self._describer = replies.describer
        self._wording = replies.wording

    def question(self, plan: Plan, turn: Turn) -> str | None:
        """What to ask first, or None if the plan may run. Raises `DeclinedError`."""
        risky = self._registry.risky(plan.calls)
        if risky and plan.looked_up:
            raise DeclinedError(Decline.FROM_DATA, deeds=self._describer.of(risky))
        if risky and turn.origin.policy is Policy.REFUSE:
            raise DeclinedError(Decline.REFUSED, deeds=self._describer.of(risky))
        wants_pin = bool(risky) and turn.origin.policy is Policy.PIN
        keys = frozenset(call.key for call in risky)
        if turn.approved and _was_asked(plan, keys, wants_pin=wants_pin):
            return None
        plan.risky = keys
        plan.wants_pin = wants_pin
        is_a_guess = plan.guessed and bool(plan.calls)
        return self._read_out(plan, risky) if risky or is_a_guess else None

    def _read_out(self, plan: Plan, risky: list[Call]) -> str:
        """The question, led by any risky step that its own words would hide."""
        say, describe = self._wording.say, self._describer.of
        question = say("ask", "pin" if plan.wants_pin else "confirm", deeds=describe(plan.calls))
        hidden = [it for it in risky if describe([it]) not in question and it not in plan.calls]
        if not hidden:
            return question
        return f"{say('ask', 'includes', deeds=describe(hidden))} {question}"


def _was_asked(plan: Plan, keys: frozenset[str], *, wants_pin: bool) -> bool:
    """Whether the earlier question covered all that is risky in the plan by now."""
    lacks_the_pin = wants_pin and not plan.wants_pin
    return keys <= plan.risky and not lacks_the_pin
