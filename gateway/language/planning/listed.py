"""The lists as a clause finds them, and the search for an item on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gateway.language.context import Gap, UnclearError
from gateway.language.text import words_of

from .items import Fit, Items
from .list_names import which_list


@dataclass(frozen=True, slots=True)
class Found:
    """A listed item that words may mean."""

    list: str
    item: str
    is_ticked: bool
    fit: Fit


@dataclass(frozen=True, slots=True)
class Listed:
    """Each list's open and ticked items. What the sentence has changed so far counts."""

    items: Items
    open: Mapping[str, Sequence[str]]
    ticked: Mapping[str, Sequence[str]]
    usual: str
    """What "the list" means: the one just spoken of, or else the first."""
    was_spoken_of: bool

    @property
    def names(self) -> list[str]:
        return list(self.open)

    @property
    def usual_is_sure(self) -> bool:
        return self.was_spoken_of or len(self.open) == 1

    def matches(self, said: str, names: Sequence[str], least: Fit = Fit.PART) -> list[Found]:
        """Return the items on those lists that fit the words best."""
        found = [
            Found(name, item, is_ticked, self.items.fit(said, item))
            for is_ticked, by_list in ((False, self.open), (True, self.ticked))
            for name in names
            for item in by_list.get(name, ())
        ]
        best = max([least, *(it.fit for it in found)])
        return [it for it in found if it.fit == best]

    def hold_each(self, items: Sequence[str]) -> bool:
        """Whether there are items, and each is plainly on one of the lists."""
        return bool(items) and all(self.matches(it, self.names, Fit.THING) for it in items)

    def open_but(self, name: str, spared: Sequence[str]) -> list[str]:
        """Return the list's open items that none of the `spared` words could mean."""
        fit = self.items.fit
        return [item for item in self.open[name] if not any(fit(it, item) for it in spared)]

    def item_meant(self, said: str, named: str | None, *, ticked: bool) -> Found | None:
        """Return the one item that is meant, if any. One that is `ticked`, or not, goes first.

        Raises `UnclearError` if there are several.
        """
        found = self.matches(said, [named]) if named else []
        found = found or self.matches(said, self.names, Fit.THING if named else Fit.PART)
        found = [it for it in found if it.is_ticked == ticked] or found
        if self.was_spoken_of:
            found = [it for it in found if it.list == self.usual] or found
        return _the_only_one(found, said)


def _the_only_one(found: list[Found], said: str) -> Found | None:
    if len({it.item.casefold() for it in found}) > 1:
        unclear = UnclearError(Gap.ITEM, phrase=words_of(said))
        unclear.options = {it.item: it.item for it in found}
        raise unclear
    if len(found) > 1:
        raise which_list([it.list for it in found])
    return found[0] if found else None
