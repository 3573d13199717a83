"""Plans one clause about a list: which list it means, and which items."""

import re
from collections.abc import Sequence

from gateway.home import Call
from gateway.language.context import Decline, DeclinedError, Gap, NotFoundError, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Doubt, Facts, Plan
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.text import Words, words_of
from gateway.language.words.normalize import Terms
from gateway.language.words.spelling import mend

MOST_READ = 20
_NOT_YET = (Action.LIST_UNTICK, Action.LIST_CREATE, Action.LIST_RENAME, Action.LIST_DELETE)


class ListPlanner:
    """Plans the clauses about lists."""

    def __init__(self, names: Sequence[str], terms: Terms, wording: Wording) -> None:
        self._wording = wording
        self._names = names
        self._terms = terms
        self._noise = terms.group("list")
        self._pack = terms.pack
        conjunctions = "|".join(self._pack.single_words["conjunction"])
        self._separator = re.compile(
            rf"\s*,\s*(?:(?:{conjunctions})\s+)?|\s+(?:{conjunctions})\s+", re.I
        )

    def add(self, plan: Plan, frame: Frame, facts: Facts) -> None:
        if frame.action in _NOT_YET:
            raise DeclinedError(Decline.NO_SUCH_SKILL)
        name = self.list_called(frame.target)
        items = self._items(frame)
        listed = facts.lists.get(name, ())
        if frame.action is Action.LIST_READ:
            plan.answers.append(sentence_case(self._read(name, items, listed)))
        elif frame.action is Action.LIST_CLEAR:
            plan.calls.append(Call("list_clear", None, {"list": name}))
        elif not items:
            raise UnclearError(Gap.ITEM)
        elif frame.action in (Action.LIST_REMOVE, Action.LIST_TICK):
            items = [self._as_listed(item, listed) or item for item in items]
            plan.calls += [Call("list_remove", None, {"list": name, "item": it}) for it in items]
        else:
            plan.calls += [Call("list_add", None, {"list": name, "item": it}) for it in items]
        if frame.action is Action.LIST_HINT:
            plan.doubt(Doubt.ACTION)

    def list_called(self, words: Words) -> str:
        """Return the name of the list that the words mean. "The list" alone is the first one."""
        if not self._names:
            raise DeclinedError(Decline.NO_LISTS)
        said = tuple(term for term in self._terms.of_words(words) if term not in self._noise)
        if not said:
            return self._names[0]
        fitting = self._names_that_fit(said, unify=False) or self._names_that_fit(said, unify=True)
        if not fitting:
            raise NotFoundError(words)
        if len(fitting) > 1:
            raise UnclearError(Gap.LIST)
        return fitting[0]

    def _names_that_fit(self, said: Words, *, unify: bool) -> list[str]:
        known = {name: set(self._terms.of_name(name, unify)) - self._noise for name in self._names}
        terms = self._terms.unified(said) if unify else said
        wanted = set(mend(terms, set().union(*known.values()), ()))
        if wholly := [name for name, its in known.items() if wanted == its]:
            return wholly
        if partly := [name for name, its in known.items() if wanted <= its]:
            return partly
        # "The Aldi shopping list" is the list called Aldi.
        own = wanted - self._terms.group("list_kind")
        return [name for name, its in known.items() if own and own == its]

    def _read(self, name: str, asked_for: Sequence[str], listed: Sequence[str]) -> str:
        lacking = [item for item in asked_for if not self._as_listed(item, listed)]
        if asked_for:
            key = "lacks" if lacking else "has"
        else:
            key = "read" if listed else "empty"
        items = lacking or asked_for or listed
        joined = items and self._wording.join(items, most=MOST_READ)
        return self._wording.say("list", key, many=len(items) > 1, list=name, items=joined)

    def _items(self, frame: Frame) -> list[str]:
        """Split texts into items: "milk, eggs and bread" is three, "mac and cheese" one."""
        if frame.texts_are_items:
            return [item.strip() for text in frame.texts for item in re.split(r",\s", text)]
        texts = frame.texts
        pairs = self._pack.phrases["one_item"]
        items = [
            item.strip()
            for text in texts
            for item in ([text] if words_of(text) in pairs else self._separator.split(text))
        ]
        return [item for item in items if item]

    def _as_listed(self, item: str, listed: Sequence[str]) -> str | None:
        """Return the one listed item that is meant: "the egg" finds "Eggs"."""
        wanted = self._terms.of_name(item, False)
        same = [other for other in listed if self._terms.of_name(other, False) == wanted]
        partly = [
            other for other in listed if set(wanted) <= set(self._terms.of_name(other, False))
        ]
        if same:
            return same[0]
        return partly[0] if len(partly) == 1 else None
