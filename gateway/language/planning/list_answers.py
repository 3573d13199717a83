"""Answers questions about lists: which there are, what is on one, and where an item stands."""

from collections import defaultdict
from collections.abc import Sequence

from gateway.language.reply.lists import about_items, read_out
from gateway.language.reply.wording import Wording

from .items import Fit
from .list_clauses import ListClause
from .listed import Listed


def answers_to(clause: ListClause, named: str | None, lists: Listed, wording: Wording) -> list[str]:
    name = named or lists.usual
    cues = clause.cues
    if clause.items:
        return _whereabouts(clause.items, named, lists, wording)
    if "lists" in cues and not named:
        return [about_items("names", "", lists.names, wording)]
    ticked = "ticked" in cues and "negation" not in cues
    if "counting" in cues and not ticked and lists.open[name]:
        return [about_items("counted", name, lists.open[name], wording)]
    return [listing(name, lists, wording, ticked=ticked)]


def listing(name: str, lists: Listed, wording: Wording, *, ticked: bool) -> str:
    """Word the list's open items, or its `ticked` ones."""
    done = lists.ticked[name]
    if ticked:
        return about_items("ticked" if done else "none_ticked", name, done, wording)
    return read_out(name, lists.open[name], done, wording)


def _whereabouts(
    items: Sequence[str], named: str | None, lists: Listed, wording: Wording
) -> list[str]:
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for said in items:
        matches = lists.matches(said, [named] if named else lists.names)
        for found in [it for it in matches if not it.is_ticked] or matches:
            key = "read" if found.fit is Fit.PART else "has"
            groups["is_ticked" if found.is_ticked else key, found.list].append(found.item)
        if not matches:
            key = "lacks" if named or len(lists.open) == 1 else "nowhere"
            groups[key, named or lists.usual].append(said)
    return [about_items(key, name, its, wording) for (key, name), its in groups.items()]
