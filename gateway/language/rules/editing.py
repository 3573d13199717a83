"""Finds the rule or the routine that a sentence adds to, names, pauses or deletes."""

from dataclasses import dataclass
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Routine, Rule
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.plan import Plan
from gateway.language.planning.job_times import as_argument
from gateway.language.planning.planner import Planner
from gateway.language.text import Words, joined, plain_words

from .assembly import Outline, written
from .numbers import RuleNumbers
from .vocabulary import Line, Vocabulary

_MANAGING = {
    "rename_a_rule": "rename_plan",
    "resume_a_rule": "resume_plan",
    "pause_a_rule": "pause_plan",
    "delete_a_rule": "cancel",
}


@dataclass(frozen=True, slots=True)
class Addition:
    """A stored plan, and the words for what it is to do or to check as well."""

    plan: Rule | Routine
    more: str
    is_a_guess: bool = False
    is_a_trigger: bool = False
    """Whether the rule is to run at that too, and not only then."""


class Additions:
    """Reads "add lock the door to the bedtime routine" and "make that rule only run at night"."""

    def __init__(self, vocabulary: Vocabulary, planner: Planner, agenda: Agenda) -> None:
        self._words = vocabulary
        self._planner = planner
        self._agenda = agenda
        self._numbers = RuleNumbers(planner, agenda.clock)

    def of(self, line: Line, context: Context) -> Addition | None:
        """Raises `DeclinedError` unless exactly one plan is meant."""
        recent = [self._agenda.rules[it] for it in context.entries if it in self._agenda.rules]
        found = self._words.match_unspaced("add_to_a_routine", line.words)
        if found and (routine := self._planner.routines.called(found["called"])):
            return Addition(routine, line.group(found, "more").said)
        if found := self._words.match("add_to", line.words):
            plan = self._called(found["plan"], recent, context)
        elif len(recent) == 1 and (found := self._words.match("add_to_the_last", line.words)):
            plan = recent[0]
        elif len(recent) == 1 and (found := self._words.match("one_more", line.words)):
            return Addition(recent[0], line.group(found, "more").said, is_a_guess=True)
        else:
            return None
        more = line.group(found, "more")
        if isinstance(plan, Rule) and (also := self._words.match("also_when", more.words)):
            return Addition(plan, more.group(also, "head").said, is_a_trigger=True)
        if running := self._words.match("running", more.words):
            return Addition(plan, f"{running.text('lead')} {more.group(running, 'rest').said}")
        return Addition(plan, self._with_a_verb(more, plan))

    def managing(self, line: Line, context: Context) -> Plan | None:
        """Plan a sentence that names, pauses, resumes or deletes one rule."""
        rules = self._agenda.rules
        recent = [rules[it] for it in context.entries if it in rules]
        if len(recent) == 1 and (found := self._words.match("name_the_last", line.words)):
            name = line.group(found, "name").unquoted
            if not self._words.is_a("plan_noun", found["name"][:1]):
                call = Call("rename_plan", None, {"id": recent[0].id, "name": name})
                return Plan([call], entries=(recent[0].id,))
        for pattern, tool in _MANAGING.items():
            if not (found := self._words.match(pattern, line.words)):
                continue
            if found["plan"]:
                meant = self._described(found["plan"], recent, context)
            else:
                meant = self._named(found["name"], recent)
            if len(meant) == 1:
                new = {"name": line.group(found, "new").unquoted} if found["new"] else {}
                return Plan([Call(tool, None, {"id": meant[0].id, **new})], entries=(meant[0].id,))
        return self._with_another_value(line, recent, context)

    def _with_another_value(self, line: Line, recent: list[Rule], context: Context) -> Plan | None:
        """Plan 把那条规则的十八度改成十六度. The old value may also tell which rule is meant."""
        found = self._words.match_unspaced("change_a_value", line.words)
        if not (found and self._numbers.is_one(found["new"])):
            return None
        if not (found["plan"] or found["old"] or context.just_planned):
            return None
        rules = self._described(found["plan"], recent, context) if found["plan"] else recent
        if not rules:
            return None
        changes = (self._numbers.changed(storing(it), found["old"], found["new"]) for it in rules)
        calls = list(filter(None, changes))
        if len(calls) != 1:
            raise DeclinedError(Decline.SEVERAL_RULES if calls else Decline.UNCHANGED)
        return Plan(calls)

    def _named(self, name: Words, recent: list[Rule]) -> list[Rule]:
        """The rules of exactly that name, unless a device has it too."""
        if self._words.is_a("pronoun", name):
            return recent
        resolver = self._planner.resolver
        if resolver.matcher.is_a_whole_name(resolver.terms.of_words(name)):
            return []
        return [it for it in self._agenda.rules.values() if _is_called(it, name)]

    def _described(self, words: Words, recent: list[Rule], context: Context) -> list[Rule]:
        finder = self._planner.jobs.finder
        last = self._words.match_unspaced("the_last_rule", words)
        if last and (recent or not last["noun"]):
            return recent
        if found := self._words.match_unspaced("by_its_name", words):
            name = found["name"]
            if named := [it for it in self._agenda.rules.values() if _is_called(it, name)]:
                return named
        if by_its_work := self._words.match("by_its_work", words):
            words = by_its_work["clause"]
        said = finder.words.read(words)
        rules = recent if recent and not said.rest else list(self._agenda.rules.values())
        return [it for it in finder.matching(said, rules, context) if isinstance(it, Rule)]

    def _with_a_verb(self, more: Line, plan: Rule | Routine) -> str:
        """A device that is added by its name alone gets what all the plan's devices get."""
        tools = {step.tool for step in plan.steps}
        verb = self._words.tables["verbs_of_tools"].get(tools.pop()) if len(tools) == 1 else None
        if verb and more.words[0] in self._words.pack.single_words["article"]:
            return self._words.command("same_step", verb=verb, subject=more.said)
        return more.said

    def _called(self, words: Words, recent: list[Rule], context: Context) -> Rule | Routine:
        if routine := self._planner.routines.called(words[:-1]):
            return routine
        is_whole = self._words.match_unspaced("by_its_name", words)
        found = self._described(words if is_whole else words[:-1], recent, context)
        if len(found) == 1:
            return found[0]
        raise DeclinedError(Decline.SEVERAL_RULES if found else Decline.NONE_SUCH)


def _is_called(rule: Rule, name: Words) -> bool:
    return plain_words(rule.name) == joined(name)


def with_more(plan: Rule | Routine, outline: Outline) -> Call:
    """The call that stores the plan again, with the outline's pieces added."""
    own, conditions = list(plan.steps), outline.conditions
    if isinstance(plan, Routine):
        if conditions:
            own = [Call.holding("only_if", own, conditions=written(conditions))]
        return storing(plan.model_copy(update={"steps": (*own, *outline.steps)}))
    first, *more = dict.fromkeys([*plan.triggers, *outline.triggers])
    update = {"trigger": first, "or_when": tuple(more), "steps": (*own, *outline.steps)}
    update["conditions"] = tuple(dict.fromkeys([*plan.conditions, *conditions]))
    return storing(plan.model_copy(update=update))


def storing(plan: Rule | Job | Routine) -> Call:
    """The call that puts the plan in the place of the one with its id."""
    if isinstance(plan, Routine):
        return Call.holding("teach_routine", plan.steps, phrase=plan.phrase)
    given: dict[str, Any] = {"id": plan.id, "conditions": written(plan.conditions)}
    if isinstance(plan, Job):
        return Call.holding("schedule", plan.steps, when=as_argument(plan.when), **given)
    first, *more = written(plan.triggers)
    given |= {"trigger": first, "or_when": more, "once": plan.once}
    return Call.holding("add_rule", plan.steps, **given)
