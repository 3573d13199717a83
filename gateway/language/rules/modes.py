"""Reads the commands and the questions about the mode of the house."""

from gateway.clock.agenda import Agenda
from gateway.clock.entries import BUILT_IN_MODES
from gateway.clock.triggers import singly
from gateway.home import Call
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import Words, words_of

from .vocabulary import Found, Vocabulary

LONGEST_NAME = 40


class ModeNames:
    """Knows which modes there are, and what else they are called."""

    def __init__(self, vocabulary: Vocabulary, agenda: Agenda) -> None:
        self.agenda = agenda
        self._words = vocabulary

    @property
    def known(self) -> set[str]:
        """The built-in modes, the owner's own, and those that a plan names."""
        rules = self.agenda.rules.values()
        conditions = [it for plan in (*rules, *self.agenda.jobs.values()) for it in plan.conditions]
        checks = [*singly(tuple(conditions)), *(it for rule in rules for it in rule.triggers)]
        named = {check.mode for check in checks if check.mode}
        return {*BUILT_IN_MODES, *self.agenda.stored_modes.own, *named}

    def named_in(self, found: Found | None) -> str | None:
        """The mode in a pattern's match. A name that is new must be one word, or a known pair."""
        if not found:
            return None
        name = found.text("mode")
        name = str(self._words.tables["mode_names"].get(name, name))
        if name in self.known:
            return name
        groups = ("determiner", "verb", "stating", "joiner", "pronoun", "question", "here", "any")
        is_plain = any(self._words.is_a(it, (word,)) for it in groups for word in found["mode"])
        return None if is_plain or len(name) > LONGEST_NAME else name


class ModeCommands:
    """Plans "turn on away mode" and the like, unless a device or a routine is meant."""

    def __init__(self, vocabulary: Vocabulary, names: ModeNames, planner: Planner) -> None:
        self._words = vocabulary
        self._names = names
        self._planner = planner

    def plan(self, words: Words, *, may_be_new: bool = False) -> Plan | None:
        """A mode that is not known counts if the house is named, or if it `may_be_new`."""
        match, named_in = self._words.match, self._names.named_in
        if (mode := named_in(match("start_known_mode", words))) in self._names.known:
            return Plan([Call("set_house_mode", None, {"mode": mode})])
        for pattern, arguments in (("end_mode", {"on": False}), ("start_mode", {})):
            found = match(pattern, words)
            if not (found and (mode := named_in(found))):
                continue
            plan = Plan([Call("set_house_mode", None, {"mode": mode, **arguments})])
            if match("names_the_house", words):
                return plan
            if self._is_something_else(found, words):
                return None
            if mode in self._names.known:
                return plan
            if may_be_new and not arguments:
                plan.doubt(Doubt.NAME)
                return plan
        return None

    def plan_for_it(self, words: Words) -> Plan | None:
        """Plan "set it to away", where no device was spoken of."""
        mode = self._names.named_in(self._words.match("it_to_a_mode", words))
        return (
            Plan([Call("set_house_mode", None, {"mode": mode})])
            if mode in self._names.known
            else None
        )

    def about_modes(self, words: Words) -> Plan | None:
        """Plan a sentence that adds or forgets a mode, or asks for it."""
        match, named_in = self._words.match, self._names.named_in
        say, now = self._planner.wording.say, self._names.agenda.mode
        if mode := named_in(match("add_mode", words)):
            return Plan([Call("add_mode", None, {"mode": mode})])
        if (mode := named_in(match("forget_mode", words))) in self._names.known:
            return Plan([Call("forget_mode", None, {"mode": mode})])
        if match("which_mode", words):
            return Plan(answers=[say("answer", "mode", mode=now)])
        if match("which_modes", words):
            names = sorted({*BUILT_IN_MODES, *self._names.agenda.stored_modes.own})
            wording = self._planner.wording
            listed = wording.join([*map(wording.mode_name, names)], most=len(names))
            return Plan(answers=[say("answer", "modes", modes=listed)])
        found = match("is_mode", words)
        mode = named_in(found)
        if found and mode in self._names.known and not self._is_something_else(found, words):
            return Plan(answers=[say("answer", "is_mode" if mode == now else "not_mode", mode=now)])
        return None

    def _is_something_else(self, found: Found, words: Words) -> bool:
        """Whether a routine or a device is called so, as a scene "Night Mode" may be."""
        start, end = found.places["mode"]
        name = words[start : end + 1]
        routines = self._planner.routines
        if routines.called(name) or routines.called(words):
            return True
        resolver = self._planner.resolver
        devices = resolver.devices_that(
            lambda it: it.is_prominent and bool(it.states or it.actions)
        )
        return any(words_of(device.name) in (name, found["mode"]) for device in devices)
