"""Works out which jobs a clause means where it names several, or a remark names the one."""

from dataclasses import replace

from gateway.language.context import Context
from gateway.language.frames import Action, Frame, Role
from gateway.language.plan import Doubt, Plan
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words

from .entry_finder import EntryFinder
from .job_clause import JobClause
from .job_people import People


class JobReferences:
    """Makes of a clause one for each job that it names."""

    def __init__(self, resolver: Resolver, finder: EntryFinder, people: People) -> None:
        self._terms = resolver.terms
        self._groups = resolver.pack.job_words
        self._finder = finder
        self._people = people

    def each_of(self, clause: JobClause, context: Context) -> list[JobClause]:
        """Return "the pasta and the chicken" as two clauses, unless one job is so called."""
        parts = self._finder.words.each_of(clause.said)
        entries = self._finder.of_kind(clause.kind)
        if len(parts) == 1 or self._finder.matching(clause.said, entries, context):
            return [clause]
        return [replace(clause, said=it) for it in parts]

    def with_what_a_remark_names(
        self, plan: Plan, frame: Frame, clause: JobClause, context: Context
    ) -> JobClause:
        """Return "the rice is done, stop that timer" as a clause about the rice timer."""
        said = clause.said
        remark = _remark(plan, frame)
        rest = tuple(word for word in said.rest if word not in self._groups["theirs"])
        if not self._groups["theirs"].isdisjoint(frame.target):
            people = {word for word in remark + frame.unlabelled if self._people.rooms_of(word)}
            if len(people) == 1:
                return replace(clause, said=replace(said, rest=(*people, *rest)))
            return replace(clause, said=replace(said, rest=rest, marks=said.marks | {"pointing"}))
        is_picked = said.marks - {"pointing", "mine"} or said.position is not None
        if is_picked or said.plural or self._finder.words.details(rest).unknown:
            return clause
        name = () if self._finder.words.details(rest).rooms else self._name_in(remark, clause)
        if not name:
            return clause
        named = replace(said, rest=name + rest, marks=said.marks - {"pointing"})
        self._doubt_a_hint(plan, clause, replace(clause, said=named), context)
        return replace(clause, said=named)

    def _doubt_a_hint(
        self, plan: Plan, clause: JobClause, named: JobClause, context: Context
    ) -> None:
        """Want a yes unless the clause points, and to nothing else that was just spoken of."""
        entries = self._finder.of_kind(clause.kind)
        meant = self._finder.matching(named.said, entries, context)
        has_a_rival = any(it.id in context.entries and it not in meant for it in entries)
        is_a_hint = has_a_rival or "pointing" not in clause.said.marks
        if is_a_hint and len(entries) > 1 and not clause.action.endswith("_ask"):
            plan.doubt(Doubt.SCOPE)

    def _name_in(self, remark: Words, clause: JobClause) -> Words:
        """Return the remark's words that are of a job's name, if they are of only one."""
        idle = self._groups["no_name"] | self._groups["filler"] | self._groups["tells_no_job"]
        words = [word for word in remark if word not in idle]
        found = []
        for entry in self._finder.of_kind(clause.kind) if words else ():
            terms = set() if entry.steps else self._finder.name_terms(entry)
            name = tuple(it for it in words if terms & set(self._terms.of_words((it,))))
            # One character of a longer name is in too many other words.
            is_chance = len("".join(set(name))) == 1 < len(terms) and not name[0].isascii()
            if name and not is_chance:
                found.append(name)
        return found[0] if len(found) == 1 else ()


def _remark(plan: Plan, frame: Frame) -> Words:
    """Return the sentence's words that ask for nothing. Of a question, all that have no role."""
    roles = (Role.ASIDE, Role.NONE) if frame.action.endswith("_ask") else (Role.ASIDE,)
    beside = (word for it in plan.frames if it.action is Action.NONE for word, _ in it.labelled)
    return (*beside, *(word for word, role in frame.labelled if role in roles))
