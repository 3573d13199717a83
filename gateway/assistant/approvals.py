"""Decides whether a plan may run now, or wants a yes or the PIN first."""

from gateway.commands.approval import Policy
from gateway.home import Call
from gateway.home.restoring import calls_for
from gateway.language.context import Decline, DeclinedError
from gateway.language.plan import Plan
from gateway.language.reply.replies import Replies
from gateway.tools.approvals import guarded_part, read_out_of, unchanged
from gateway.tools.registry import Registry
from gateway.tools.risks import RiskCheck
from gateway.tools.steps import walk
from gateway.tools.tool import DeviceTool

from .state import Turn


class Approvals:
    def __init__(self, registry: Registry, replies: Replies) -> None:
        self._registry = registry
        self._describer = replies.describer
        self._wording = replies.wording

    def question(self, plan: Plan, turn: Turn) -> str | None:
        """What to ask first, or None if the plan may run. Raises `DeclinedError`."""
        check = RiskCheck(self._registry, plan.calls, restricted=turn.origin.author.restricted)
        risky = check.risky(plan.calls)
        by_rules = [step for call in risky for step in check.set_off_by(call)]
        if risky:
            self._refuse_if_no_yes_helps(plan, turn.origin.policy, risky, by_rules)
        wants_pin = bool(risky) and turn.origin.policy is Policy.PIN
        lacks_the_pin = wants_pin and not plan.wants_pin
        if turn.approved and not lacks_the_pin and self._was_asked(plan, risky):
            return None
        plan.risky = frozenset(call.key for call in risky)
        plan.read_out = read_out_of(plan.calls, self._registry) if risky else ()
        plan.wants_pin = wants_pin
        is_a_guess = plan.guessed and bool(plan.calls)
        return self._in_words(plan, risky, by_rules) if risky or is_a_guess else None

    def _refuse_if_no_yes_helps(
        self, plan: Plan, policy: Policy, risky: list[Call], by_rules: list[Call]
    ) -> None:
        if plan.looked_up:
            raise DeclinedError(Decline.FROM_DATA, deeds=self._describe(risky))
        if policy is Policy.REFUSE and by_rules:
            raise DeclinedError(Decline.REFUSED_FOR_A_RULE, deeds=self._describe(by_rules))
        if policy is Policy.REFUSE:
            raise DeclinedError(Decline.REFUSED, deeds=self._describe(risky))

    def _was_asked(self, plan: Plan, risky: list[Call]) -> bool:
        """Whether the question covered all that is risky in the plan by now, exactly as it is."""
        asked = [call for call in risky if call.key in plan.risky]
        return not risky or unchanged(asked, plan.calls, plan.read_out, self._registry) == risky

    def _in_words(self, plan: Plan, risky: list[Call], by_rules: list[Call]) -> str:
        """The question, led by any risky step that its own words would hide."""
        say = self._wording.say
        key = "pin" if plan.wants_pin else "confirm"
        describer = self._describer.asking_about(risky)
        parts = [say("ask", key, deeds=describer.of(plan.calls))]
        if unsaid := self._hidden(plan, risky) + self._effects_of_own_tools(plan, risky):
            parts.insert(0, say("ask", "includes", deeds=describer.of(unsaid)))
        if by_rules:
            parts.insert(0, say("ask", "sets_off", deeds=self._describe(by_rules)))
        return " ".join(parts)

    def _hidden(self, plan: Plan, risky: list[Call]) -> list[Call]:
        """The risky steps of routines, groups and ways back, each with its times and repeats."""
        jobs = self._registry.agenda.jobs
        # A job that is moved is named by its steps.
        moved = [jobs.get(it.arguments["id"]) for it in plan.calls if it.tool == "reschedule"]
        spoken = list(walk([*plan.calls, *(step for job in moved if job for step in job.steps)]))
        guarded = guarded_part(plan.read_out, risky, self._registry)
        in_steps = list(walk(guarded))
        hidden = [
            part
            for part in guarded
            if any(step in risky and step not in spoken for step in walk([part]))
        ]
        return hidden + [it for it in risky if it not in in_steps and it not in spoken]

    def _effects_of_own_tools(self, plan: Plan, risky: list[Call]) -> list[Call]:
        """What the risky calls to tools that the pack has no words for do, as built-in calls."""
        unworded = [it for it in risky if it.device and not self._has_words_for(it)]
        at_once = self._registry.unfolded(plan.calls) if unworded else []
        effects = []
        for call in unworded:
            tool = self._registry.tool_of(call)
            if isinstance(tool, DeviceTool) and tool.depends_on_state and call not in at_once:
                effects.append(Call("toggle", call.device))
                continue
            for device, change in self._registry.changes([call]):
                effects += calls_for(device, change)
        return _distinct(effects)

    def _has_words_for(self, call: Call) -> bool:
        return call.tool == "adjust" or self._wording.has("deed", call.tool)

    def _describe(self, calls: list[Call]) -> str:
        return self._describer.asking_about(calls).of(_distinct(calls))


def _distinct(calls: list[Call]) -> list[Call]:
    return list({repr(call): call for call in calls}.values())
