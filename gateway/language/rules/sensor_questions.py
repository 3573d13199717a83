"""Answers "is there a leak" from the same sensors that a rule with those words would watch."""

from gateway.language.context import Context
from gateway.language.plan import Plan
from gateway.language.planning.planner import Planner
from gateway.language.planning.state_queries import StateQueries
from gateway.language.planning.states import is_known_now

from .statement import Scope
from .statements import Statements
from .vocabulary import Line, Vocabulary


class SensorQuestions:
    """A leak or smoke is looked for in the whole house, unless a room is said."""

    def __init__(self, vocabulary: Vocabulary, planner: Planner, statements: Statements) -> None:
        self._words = vocabulary
        self._wording = planner.wording
        self._states = StateQueries(planner.resolver, planner.wording)
        self._statements = statements

    def plan(self, line: Line, context: Context) -> Plan | None:
        """Raises `UnclearError` if several sensors fit a name."""
        found = self._words.match("is_there", line.words)
        said = found and self._statements.read(found["clause"], Scope(context))
        if not (said and said.condition and said.condition.to == ("on",)):
            return None
        known = [it for it in said.devices if is_known_now(it, "state")]
        active = [it for it in known if it.state.get("state") == "on"]
        answer = self._states.describe(active or list(said.devices), brief=True)
        if active or len(known) == len(said.devices):
            answer = self._wording.say("answer", "yes" if active else "no", rest=answer)
        return Plan(answers=[answer])
