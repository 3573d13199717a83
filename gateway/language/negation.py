"""Keeps a plan from doing what its sentence says not to do, whichever reader made the plan."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gateway.home.calls import with_their_steps

from .context import Decline, DeclinedError
from .dialogue import Question
from .frames import Role
from .plan import Doubt, Plan
from .text import Sentence, plain_words
from .words.pack import Pack
from .words.scripts import expanded

_FREE_TEXTS = ("text", "name", "item", "phrase")
_SETTING_APART = (Role.EXCEPTION, Role.RETRACTED, Role.ASIDE)
_APOSTROPHES = str.maketrans("", "", "'\u2019")
_GAP = ","


@dataclass(frozen=True, slots=True)
class _Deed:
    """A family of verbs, with the tools and the actions that carry it out."""

    verbs: re.Pattern[str]
    does: frozenset[str]
    forbids: frozenset[str]
    """Those, and what a reader may take the verbs for."""
    goes_on: bool
    """Whether it can be under way, so that its negation asks for an end."""


class _Wording:
    """The patterns of one language."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self._table = table
        self.cue = re.compile(table["cue"], re.IGNORECASE)

    @cached_property
    def deeds(self) -> list[_Deed]:
        return [
            _Deed(
                self._compiled(it["verbs"]),
                frozenset(it["does"].split()),
                frozenset(f"{it['does']} {it.get('also', '')}".split()),
                "goes_on" in it,
            )
            for it in self._table["deeds"].values()
        ]

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        return {name: self._compiled(it) for name, it in self._table["patterns"].items()}

    def deeds_in(self, text: str, start: int = 0, end: int | None = None) -> set[_Deed]:
        """Return those with a verb that begins in that stretch. It may look beyond the end."""
        found = ((it, it.verbs.search(text, start)) for it in self.deeds)
        return {it for it, verb in found if verb and (end is None or verb.start() < end)}

    def _compiled(self, source: str) -> re.Pattern[str]:
        any_verb = "|".join(it["verbs"] for it in self._table["deeds"].values())
        source = expanded(source, {"verb": any_verb, **self._table["parts"]})
        return re.compile(source.replace("| ", "|"))


class NegationGuard:
    """Compares what a sentence denies with what its plan, or its question, would do."""

    def __init__(self, pack: Pack) -> None:
        tables = (pack.negation["with_spaces"], pack.negation["without_spaces"])
        self._wordings = [_Wording(it) for it in tables if it]

    def check(self, sentence: Sentence, understood: Plan | Question) -> None:
        """Raises `DeclinedError`. A plan that may have mixed up two objects gets a doubt."""
        for wording in self._wordings:
            if wording.cue.search(sentence.text):
                _check(wording, sentence.text, understood)

    def warm_up(self) -> None:
        for wording in self._wordings:
            wording.deeds_in("")
            wording.patterns["denial"].search("")


def _check(wording: _Wording, text: str, understood: Plan | Question) -> None:
    if not (doing := _done_by(understood)):
        return
    text, denial = _without_free_texts(text, understood), wording.patterns["denial"]
    if not (denials := list(denial.finditer(text))):
        return
    rest = denial.sub(_GAP, text)
    denied = set().union(*(wording.deeds_in(text, *it.span("deed")) for it in denials))
    wanted = wording.deeds_in(rest)
    allowed = {tool for it in wanted for tool in it.does}
    if any((it.forbids - allowed) & doing for it in denied):
        raise DeclinedError(Decline.NEGATED)
    asks_for_an_end = any(it.goes_on for it in denied) or all(
        wording.patterns["no_longer"].match(text, it.start("negation")) for it in denials
    )
    undoes = isinstance(understood, Plan) and understood.undoes
    if not (wanted or asks_for_an_end or undoes or wording.patterns["request"].search(rest)):
        raise DeclinedError(Decline.NEGATED)
    is_in_dispute = any(it.does & doing for it in denied & wanted)
    if is_in_dispute and isinstance(understood, Plan) and not _sets_something_apart(understood):
        understood.doubt(Doubt.SCOPE)


def _done_by(understood: Plan | Question) -> set[str]:
    """Return the tools of a plan, or the actions that the answer to a question would set off."""
    if isinstance(understood, Question):
        return {it.action for it in understood.frames} or {"add_rule"}
    if understood.heeds_a_negation:
        return set()
    return {it.tool for it in with_their_steps(understood.calls)}


def _without_free_texts(text: str, understood: Plan | Question) -> str:
    """Take out what is to be said or stored. A negation that opens the sentence is never that."""
    calls = list(with_their_steps(understood.calls)) if isinstance(understood, Plan) else []
    if any(plain_words(it.arguments.get("phrase", "")) == plain_words(text) for it in calls):
        return ""
    texts = [str(it.arguments.get(name, "")) for it in calls for name in _FREE_TEXTS]
    texts += [it for frame in understood.frames for it in frame.texts if not calls]
    text = text.casefold()
    for free in filter(None, texts):
        text = text[:1] + text[1:].replace(free.casefold(), "_")
    return text.translate(_APOSTROPHES)


def _sets_something_apart(plan: Plan) -> bool:
    return any(role in _SETTING_APART for it in plan.frames for _, role in it.labelled) or any(
        it.exception for it in plan.frames
    )
