"""Finds the rule or the routine that a sentence adds to, and gives it the new steps."""

from dataclasses import asdict, dataclass

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Routine, Rule
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.planning.planner import Planner
from gateway.language.text import Words

from .assembly import Outline, written
from .vocabulary import Line, Vocabulary


@dataclass(frozen=True, slots=True)
class Addition:
    """A stored plan, and the words for what it is to do or to check as well."""

    plan: Rule | Routine
    more: str


class Additions:
    """Reads "add lock the door to the bedtime routine" and "make that rule only run at night"."""

    def __init__(self, vocabulary: Vocabulary, planner: Planner, agenda: Agenda) -> None:
        self._words = vocabulary
        self._planner = planner
        self._agenda = agenda

    def of(self, line: Line, context: Context) -> Addition | None:
        """Raises `DeclinedError` unless exactly one plan is meant."""
        recent = [self._agenda.rules[it] for it in context.entries if it in self._agenda.rules]
        if found := self._words.match("add_to", line.words):
            plan = self._called(found["plan"], recent, context)
        elif len(recent) == 1 and (found := self._words.match("add_to_the_last", line.words)):
            plan = recent[0]
        else:
            return None
        more = line.group(found, "more")
        if running := self._words.match("running", more.words):
            return Addition(plan, f"{running.text('lead')} {more.group(running, 'rest').said}")
        return Addition(plan, more.said)

    def _called(self, words: Words, recent: list[Rule], context: Context) -> Rule | Routine:
        if routine := self._planner.routines.called(words[:-1]):
            return routine
        finder = self._planner.jobs.finder
        said = finder.words.read(words[:-1])
        rules = recent if recent and not said.rest else list(self._agenda.rules.values())
        found = [it for it in finder.matching(said, rules, context) if isinstance(it, Rule)]
        if len(found) == 1:
            return found[0]
        raise DeclinedError(Decline.SEVERAL_RULES if found else Decline.NONE_SUCH)


def with_more(plan: Rule | Routine, outline: Outline) -> Call:
    """The call that stores the plan again, with the outline's pieces added."""
    steps, conditions = outline.steps, outline.conditions
    if isinstance(plan, Routine):
        own = list(plan.steps)
        if conditions:
            own = [Call.holding("only_if", own, conditions=written(conditions))]
        return Call.holding("teach_routine", [*own, *steps], phrase=plan.phrase)
    first, *more = written(list(dict.fromkeys([*plan.triggers, *outline.triggers])))
    given = {"trigger": first, "or_when": more, "once": plan.once, "id": plan.id}
    given["conditions"] = written(list(dict.fromkeys([*plan.conditions, *conditions])))
    given["steps"] = [asdict(step) for step in (*plan.steps, *steps)]
    return Call("add_rule", None, given)
