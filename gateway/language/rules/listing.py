"""Reads out the rules: all of them, those that are paused, or those that a device starts."""

from collections.abc import Sequence

from gateway.clock.agenda import Agenda
from gateway.clock.conditions import devices_of
from gateway.clock.entries import Rule
from gateway.language.context import Context
from gateway.language.plan import Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import plain_words

from .statement import Scope, Statement
from .statements import Statements
from .unspaced.clauses import UnspacedClauses
from .vocabulary import Line, Vocabulary

MOST_READ = 6


class Listing:
    """Answers "list my rules", "which rules are paused" and "what happens when the door opens"."""

    def __init__(
        self, vocabulary: Vocabulary, planner: Planner, agenda: Agenda, statements: Statements
    ) -> None:
        self._words = vocabulary
        self._planner = planner
        self._agenda = agenda
        self._statements = statements

    def plan(self, line: Line, context: Context) -> Plan | None:
        """Raises `UnclearError` if several devices fit."""
        rules, match = list(self._agenda.rules.values()), self._words.match
        if match("list_rules", line.words):
            return self._telling(rules, "no rule")
        if match("paused_rules", line.words):
            now = self._agenda.clock.local().replace(tzinfo=None)
            paused = [
                rule
                for rule in rules
                if rule.paused or any(it.start <= now < it.end for it in rule.breaks)
            ]
            return self._telling(paused, "none_paused")
        if found := self._words.match_unspaced("rules_about", line.words):
            finder = self._planner.jobs.finder
            fitting = finder.matching(finder.words.read(found["name"]), rules, context)
            return self._telling([it for it in rules if it in fitting], "none_such")
        if found := match("about_a_rule", line.words):
            named = [it for it in rules if plain_words(it.name) == found.text("name")]
            return self._telling(named, "no rule") if named else None
        if not (found := match("what_happens", line.words)):
            return None
        said = self._statement(line.group(found, "clause"), Scope(context, commanded=()))
        if not (said and said.trigger):
            return None
        return self._telling([it for it in rules if self._watches(it, said)], "none_for_that")

    def _statement(self, clause: Line, scope: Scope) -> Statement | None:
        statements, text = self._statements, clause.said
        if not self._words.unspaced.can_read(text):
            return statements.read(statements.words_of(clause), scope)
        read = UnspacedClauses(text, scope, self._words, statements, self._planner).statement(0)
        return read.clause.statement if read and read.end == len(text) else None

    def _watches(self, rule: Rule, said: Statement) -> bool:
        """Whether the rule waits for those devices or that mode, in whichever state."""
        home, mode = self._planner.resolver.home, said.trigger and said.trigger.mode
        if said.trigger and said.trigger.when:
            return any(it.when == said.trigger.when for it in rule.triggers)
        watched = {device for trigger in rule.triggers for device in devices_of(trigger, home)}
        has_the_mode = bool(mode) and any(it.mode == mode for it in rule.triggers)
        return has_the_mode or not watched.isdisjoint(said.devices)

    def _telling(self, rules: Sequence[Rule], if_none: str) -> Plan:
        say, title = self._planner.wording.say, self._planner.describer.title
        told = [self._planner.wording.sentence(title(it)) for it in rules[:MOST_READ]]
        if len(rules) > MOST_READ:
            told.append(say("agenda", "more", count=len(rules) - MOST_READ))
        entries = tuple(rule.id for rule in rules[:MOST_READ])
        return Plan(answers=told or [say("agenda", if_none)], entries=entries)
