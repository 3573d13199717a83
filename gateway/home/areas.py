"""The home's areas: those that the owner has made, and those that devices suggest."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Area:
    """A room or another place, with its floor and its other names."""

    name: str
    floor: str | None = None
    aliases: tuple[str, ...] = ()


def _words(name: str) -> Words:
    """The name's words in lower case. `livingRoom_lamp` has three."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold().replace("'", "")
    return tuple(re.findall(r"[^\W_]+", apart))


def _spellings(name: str) -> list[Words]:
    """How an area's name may stand in a device's: word by word, or as one word."""
    words = _words(name)
    return [words, ("".join(words),)] if words else []


class Areas:
    """Keeps the areas, counts their devices, and finds them by name in any letter case."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self._made: dict[str, Area] = {}
        self._suggested: dict[str, Area] = {}
        self._device_counts: Counter[str] = Counter()
        self._by_spelling: dict[Words, dict[str, tuple[int, int]]] = {}
        """The areas' names, each with its rank among equals. The lowest is preferred."""
        self._most_words = 0
        self._order = count()
        self.replace(areas)

    def __iter__(self) -> Iterator[Area]:
        yield from self._made.values()
        yield from (area for key, area in self._suggested.items() if key not in self._made)

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._made or name.casefold() in self._suggested

    def replace(self, areas: Iterable[Area]) -> None:
        self._made = {area.name.casefold(): area for area in areas}
        self._by_spelling = {}
        for area in self:
            self._add_spellings(area)

    def enter(self, name: str) -> bool:
        """Count one more device in the area, and say whether the area is new."""
        key = name.casefold()
        self._device_counts[key] += 1
        is_new = name not in self
        self._suggested.setdefault(key, Area(name))
        if is_new:
            self._add_spellings(self._suggested[key])
        return is_new

    def leave(self, name: str) -> bool:
        """Count one device less, and say whether the area is gone."""
        key = name.casefold()
        self._device_counts[key] -= 1
        if self._device_counts[key]:
            return False
        del self._device_counts[key]
        area = self._suggested.pop(key)
        if key in self._made:
            return False
        for spelling in set(_spellings(area.name)):
            del self._by_spelling[spelling][area.name]
            if not self._by_spelling[spelling]:
                del self._by_spelling[spelling]
        return True

    def spelled(self, name: str) -> str:
        key = name.casefold()
        return (self._made.get(key) or self._suggested[key]).name

    def named_in(self, device_name: str) -> str | None:
        """The area in a device's name. The longest wins: "Guest Bedroom Lamp" is not in Bedroom."""
        words = _words(device_name)
        runs = (
            words[start:end]
            for start in range(len(words))
            for end in range(start + 1, min(start + self._most_words, len(words)) + 1)
        )
        found = [
            (-len(" ".join(run)), rank, name)
            for run in runs
            for name, rank in self._by_spelling.get(run, {}).items()
        ]
        if not found:
            return None
        _, _, name = min(found)
        return name

    def _add_spellings(self, area: Area) -> None:
        order = next(self._order)
        for name in (area.name, *area.aliases):
            for form, spelling in enumerate(_spellings(name)):
                self._by_spelling.setdefault(spelling, {}).setdefault(area.name, (form, order))
                self._most_words = max(self._most_words, len(spelling))


class Unplaced:
    """The devices that have no area but one in their name, found by that name's words."""

    def __init__(self) -> None:
        self._words: dict[str, set[str]] = {}
        self._by_word: dict[str, set[str]] = defaultdict(set)

    def add(self, device_id: str, name: str) -> None:
        self._words[device_id] = set(_words(name))
        for word in self._words[device_id]:
            self._by_word[word].add(device_id)

    def discard(self, device_id: str) -> None:
        for word in self._words.pop(device_id, ()):
            self._by_word[word].remove(device_id)
            if not self._by_word[word]:
                del self._by_word[word]

    def maybe_in(self, area_name: str) -> set[str]:
        """The ids of the devices whose names hold all of this area's words."""
        found: set[str] = set()
        for spelling in _spellings(area_name):
            fewest, *others = sorted((self._by_word.get(it, set()) for it in spelling), key=len)
            found |= fewest.intersection(*others)
        return found
