"""Plans one clause about a list: which list it means, and which items."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gateway.home import Call
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.frames import Action, Frame
from gateway.language.plan import Doubt, Facts, Plan
from gateway.language.reply.lists import MOST_READ, about_items
from gateway.language.reply.wording import Wording
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.normalize import Terms

from .items import Fit, Items
from .list_answers import answers_to, listing
from .list_clauses import ListClause, ListClauses
from .list_names import ListFinder, which_list
from .listed import Listed
from .unspaced_items import UnspacedItems
from .unspaced_names import UnspacedFinder

__all__ = ["MOST_READ", "ListPlanner"]

_ITEM_TOOLS = {
    Action.LIST_REMOVE: "list_remove",
    Action.LIST_TICK: "list_tick",
    Action.LIST_UNTICK: "list_untick",
}


def _call(tool: str, name: str, /, **more: object) -> Call:
    return Call(tool, None, {"list": name, **more})


def _foresee(call: Call, open_items: dict[str, list[str]]) -> None:
    """Change the open items as an earlier clause of the sentence is about to."""
    name, item = call.arguments.get("list", ""), call.arguments.get("item")
    if call.tool == "list_create":
        open_items.setdefault(name, [])
    items = open_items.get(name, [])
    if call.tool in ("list_add", "list_untick") and item and item not in items:
        items.append(item)
    elif call.tool in ("list_remove", "list_tick") and item in items:
        items.remove(item)
    elif call.tool == "list_clear" and not call.arguments.get("only_ticked"):
        items.clear()


class ListPlanner:
    """Plans the clauses about lists."""

    def __init__(self, names: Sequence[str], terms: Terms, wording: Wording) -> None:
        self._wording = wording
        self._names = names
        self._terms = terms
        self._is_unspaced = "unspaced" in terms.pack.lists

    def add(self, plan: Plan, frame: Frame, facts: Facts, context: Context | None = None) -> None:
        context = context or Context()
        lists = self._lists(plan, facts, context)
        if frame.action is Action.LIST_CREATE:
            self._create(plan, frame, lists, exact=context.exact)
            return
        if frame.action is Action.LIST_RENAME:
            self._rename(plan, frame, lists)
            return
        for part in self._clauses.by_list(frame, lists.names):
            clause = self._clauses.read(part, lists.names)
            must_be_listed = context.exact and frame.action in (
                Action.LIST_TICK,
                Action.LIST_UNTICK,
            )
            if must_be_listed and frame.texts and not lists.hold_each(clause.items):
                # "Put the heating back on" fits a pattern too.
                raise NotFoundError(words_of(frame.texts[0]))
            may_restore = "back" in clause.cues and not clause.items
            if not (may_restore and self._restore(plan, clause, lists, facts)):
                self._add_clause(plan, clause, lists)

    def listed(self, facts: Facts) -> Listed:
        return self._lists(Plan(), facts, Context())

    def _add_clause(self, plan: Plan, clause: ListClause, lists: Listed) -> None:
        if clause.action in (Action.LIST_ADD, Action.LIST_HINT):
            self._put_on(plan, clause, lists)
        elif not lists.open:
            raise DeclinedError(Decline.NO_LISTS)
        elif clause.action is Action.LIST_READ:
            named = self._named(clause, lists)
            if not (named or clause.items or "lists" in clause.cues):
                named = self._implied(clause, lists)
            plan.answers += answers_to(clause, named, lists, self._wording)
            plan.last_list = named or (lists.usual if lists.was_spoken_of else "")
        elif clause.action is Action.LIST_CLEAR:
            self._clear(plan, clause, lists)
        elif clause.action is Action.LIST_DELETE:
            self._delete(plan, clause, lists)
        else:
            self._change_items(plan, clause, lists)

    def list_called(self, words: Words) -> str:
        """Return the configured list that the words mean. "The list" alone is the first one."""
        if not self._names:
            raise DeclinedError(Decline.NO_LISTS)
        return self.finder.named(words, self._names) or self._names[0]

    def with_choice(self, frame: Frame, unclear: UnclearError, answer: Words) -> Frame | None:
        """Return the frame with the list or item that the answer picks, if it picks one."""
        options = list(unclear.options)
        terms = self._terms.of_answer(answer)
        places = self._terms.pack.words["ordinals"]
        if len(terms) == 1 and terms[0] in places:
            picked = options[int(places[terms[0]]) :][:1]
        elif unclear.gap is Gap.LIST:
            picked = self.finder.fitting(terms, options)
        else:
            fits = {it: self.items.fit_of_an_answer(answer, it) for it in options}
            picked = [it for it in options if fits[it] == max(Fit.PART, *fits.values())]
        if len(picked) != 1:
            return None
        if unclear.gap is Gap.LIST:
            return replace(frame, target=words_of(picked[0]))
        items = self.items.of(frame) or [as_written(unclear.phrase)]
        texts = tuple(picked[0] if words_of(it) == unclear.phrase else it for it in items)
        target = frame.target if frame.texts else ()
        return replace(frame, target=target, texts=texts, texts_are_items=True)

    @cached_property
    def items(self) -> Items:
        return (UnspacedItems if self._is_unspaced else Items)(self._terms)

    @cached_property
    def finder(self) -> ListFinder:
        groups = self.items.groups
        idle = (word for name in ("article", "pronoun") for it in groups[name] for word in it)
        finder = UnspacedFinder if self._is_unspaced else ListFinder
        return finder(self._terms, list(idle), groups["beside_a_name"])

    @cached_property
    def _clauses(self) -> ListClauses:
        return ListClauses(self.items, self.finder)

    def _lists(self, plan: Plan, facts: Facts, context: Context) -> Listed:
        open_items = {name: list(items) for name, items in facts.lists.items()}
        for call in plan.calls:
            _foresee(call, open_items)
        ticked = {name: facts.ticked.get(name, ()) for name in open_items}
        recent = [it for it in (plan.last_list, context.last_list) if it in open_items]
        usual = next(iter([*recent, *open_items]), "")
        return Listed(self.items, open_items, ticked, usual, bool(recent))

    def _named(self, clause: ListClause, lists: Listed) -> str | None:
        return self.finder.named(clause.target, lists.names)

    def _say(self, key: str, name: str, items: Sequence[str] = ()) -> str:
        return about_items(key, name, items, self._wording)

    def _create(self, plan: Plan, frame: Frame, lists: Listed, *, exact: bool) -> None:
        in_target = self.finder.new_name(" ".join(frame.target))
        name = in_target or self.finder.new_name(next(iter(frame.texts), ""))
        longest = int(self._terms.pack.list_words["longest_exact_name"])
        if exact and (not name or len(words_of(frame.texts[0])) > longest):
            raise NotFoundError(words_of(name))
        if not name:
            raise UnclearError(Gap.LIST_NAME)
        plan.last_list = name = self.finder.same_as(name, lists.names) or name
        items = self.items.of(replace(frame, texts=frame.texts[0 if in_target else 1 :]))
        plan.calls += [_call("list_create", name)]
        plan.calls += [_call("list_add", name, item=item) for item in items]

    def _rename(self, plan: Plan, frame: Frame, lists: Listed) -> None:
        *old, new = frame.texts or ("",)
        named = self.finder.named(frame.target + words_of(" ".join(old)), lists.names)
        name = self._one_list(named, lists)
        if not (new_name := self.finder.new_name(new)):
            raise UnclearError(Gap.LIST_NAME)
        others = [it for it in lists.names if it != name]
        new_name = self.finder.same_as(new_name, others) or new_name
        plan.calls.append(_call("list_rename", name, name=new_name))
        plan.last_list = new_name

    def _restore(self, plan: Plan, clause: ListClause, lists: Listed, facts: Facts) -> bool:
        """Plan "bring the list back", whatever its label, and say whether that is what it is."""
        is_there = self._named_in(clause, lists)
        if not is_there and self.finder.is_a_list(clause.target, facts.deleted_lists):
            name = self.finder.named(clause.target, facts.deleted_lists)
        elif clause.action is Action.LIST_UNTICK and "everything" not in clause.cues:
            name = self._named(clause, lists) if "out_of" not in clause.cues else None
        else:
            return False
        if name:
            plan.calls.append(_call("list_restore", name))
            plan.last_list = name
        return bool(name)

    def _one_list(self, named: str | None, lists: Listed) -> str:
        """Return the list for a change to it as a whole. "The list" must leave no doubt."""
        if not lists.open:
            raise DeclinedError(Decline.NO_LISTS)
        if named or lists.usual_is_sure:
            return named or lists.usual
        raise which_list(lists.names)

    def _put_on(self, plan: Plan, clause: ListClause, lists: Listed) -> None:
        try:
            name = self._named(clause, lists) or self._unnamed(clause, lists)
        except NotFoundError:
            if not (clause.items and self.finder.says_list(clause.target)):
                raise
            name = self.finder.new_name(" ".join(clause.target))
            plan.before_asking.append(self._say("no_such_list", name))
            plan.calls.append(_call("list_create", name))
            plan.doubt(Doubt.NAME)
        if not name:
            raise DeclinedError(Decline.NO_LISTS)
        if not clause.items:
            raise UnclearError(Gap.ITEM)
        comes_back = "back" in clause.cues and not self._named_in(clause, lists)
        for item in clause.items:
            same = lists.matches(item, lists.names if comes_back else [name], Fit.SAME)
            on, listed = (same[0].list, same[0].item) if same else (name, item)
            plan.calls.append(_call("list_add", on, item=listed))
        if clause.action is Action.LIST_HINT:
            plan.doubt(Doubt.ACTION)
        plan.last_list = name

    def _unnamed(self, clause: ListClause, lists: Listed) -> str:
        """Return the list for items that name none. Groceries go on the shopping list."""
        are_groceries = clause.action is Action.LIST_HINT or all(
            self.items.are_goods(words_of(item)) for item in clause.items
        )
        is_new = lists.usual and not lists.open[lists.usual] and clause.action is Action.LIST_ADD
        points_back = lists.was_spoken_of and (clause.target or is_new)
        if points_back:
            return lists.usual
        if are_groceries:
            return self.finder.for_groceries(lists.names)
        are_tasks = all(map(self.items.is_a_task, clause.items))
        for_tasks = self.finder.for_tasks(lists.names) if are_tasks else None
        return self._implied(clause, lists) or for_tasks or lists.usual

    def _implied(self, clause: ListClause, lists: Listed) -> str | None:
        """Return the list that a verb stands for, as in "what is there to buy?"."""
        if clause.cues.isdisjoint(("implies_shopping", "implies_tasks")):
            return None
        shopping, tasks = self.finder.for_groceries(lists.names), self.finder.for_tasks(lists.names)
        if lists.was_spoken_of and (clause.target or lists.usual not in (shopping, tasks)):
            return None
        return shopping if "implies_shopping" in clause.cues else tasks

    def _named_in(self, clause: ListClause, lists: Listed) -> bool:
        return self.finder.is_a_list(clause.target, lists.names)

    def _change_items(self, plan: Plan, clause: ListClause, lists: Listed) -> None:
        """Plan to remove, tick or untick items, each on whichever list holds it."""
        named = self._named(clause, lists)
        tool = _ITEM_TOOLS[clause.action]
        plan.last_list = named or ""
        if not clause.items:
            whole = named or self._implied(clause, lists) or lists.usual
            self._change_every_item(plan, clause, whole, lists)
        lacking = []
        for said in clause.items:
            found = lists.item_meant(said, named, ticked=tool == "list_untick")
            if found is None:
                lacking.append(said)
                continue
            if named and found.list != named:
                plan.before_asking.append(self._say("not_found", named, [said]))
                plan.doubt(Doubt.NAME)
            if found.fit is Fit.PART:
                plan.doubt(Doubt.NAME)
            plan.calls.append(_call(tool, found.list, item=found.item))
            plan.last_list = found.list
        name = named or lists.usual
        if lacking and tool == "list_untick":
            plan.calls += [_call("list_add", name, item=item) for item in lacking]
            if "back" not in clause.cues:
                plan.doubt(Doubt.ACTION)
        else:
            plan.calls += [_call(tool, name, item=item) for item in lacking]

    def _change_every_item(self, plan: Plan, clause: ListClause, name: str, lists: Listed) -> None:
        if "everything" not in clause.cues:
            raise UnclearError(Gap.ITEM)
        unticks = clause.action is Action.LIST_UNTICK
        every = (lists.ticked if unticks else lists.open)[name]
        items = [it for it in every if not any(self.items.fit(said, it) for said in clause.spared)]
        if not all(lists.matches(said, [name]) for said in clause.spared):
            plan.doubt(Doubt.NAME)
        plan.calls += [_call(_ITEM_TOOLS[clause.action], name, item=item) for item in items]
        if not items:
            plan.answers.append(listing(name, lists, self._wording, ticked=unticks))

    def _clear(self, plan: Plan, clause: ListClause, lists: Listed) -> None:
        named = self._named(clause, lists)
        plan.last_list = name = named or lists.usual
        if clause.spared or clause.cues >= {"ticked", "negation"} or "sparing" in clause.cues:
            self._remove_after_a_yes(plan, name, lists.open_but(name, clause.spared))
        elif "ticked" in clause.cues:
            holding = (it for it in (name, *lists.names) if lists.ticked[it])
            plan.last_list = named or next(holding, name)
            plan.calls.append(_call("list_clear", plan.last_list, only_ticked=True))
        else:
            plan.calls.append(_call("list_clear", name))
            says_so = "everything" in clause.cues and (named or lists.usual_is_sure)
            if len(lists.open[name]) > 1 and not says_so:
                self._read_back(plan, name, lists)

    def _remove_after_a_yes(self, plan: Plan, name: str, items: Sequence[str]) -> None:
        if not items:
            raise DeclinedError(Decline.NOTHING_LEFT)
        plan.calls += [_call("list_remove", name, item=item) for item in items]
        plan.doubt(Doubt.DELETING)

    def _delete(self, plan: Plan, clause: ListClause, lists: Listed) -> None:
        name = self._one_list(self._named(clause, lists), lists)
        plan.calls.append(_call("list_delete", name))
        if lists.open[name]:
            self._read_back(plan, name, lists)
        elif clause.is_a_guess:
            plan.doubt(Doubt.ACTION)

    def _read_back(self, plan: Plan, name: str, lists: Listed) -> None:
        plan.before_asking.append(self._say("counted", name, lists.open[name]))
        plan.doubt(Doubt.DELETING)
