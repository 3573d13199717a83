"""The home's areas: those that the owner has made, and those that devices suggest."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Area:
    """A room or another place, with its floor and its other names."""

    name: str
    floor: str | None = None
    aliases: tuple[str, ...] = ()


def _spaced(name: str) -> str:
    """The name's words in lower case, each between spaces. `livingRoom_lamp` has three."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold().replace("'", "")
    return " ".join(["", *re.findall(r"[^\W_]+", apart), ""])


class Areas:
    """Keeps the areas, counts their devices, and finds them by name in any letter case."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self._made: dict[str, Area] = {}
        self._suggested: dict[str, Area] = {}
        self._device_counts: Counter[str] = Counter()
        self._spellings: list[tuple[str, str]] | None = None
        self.replace(areas)

    def __iter__(self) -> Iterator[Area]:
        yield from self._made.values()
        yield from (area for key, area in self._suggested.items() if key not in self._made)

    def replace(self, areas: Iterable[Area]) -> None:
        self._made = {area.name.casefold(): area for area in areas}
        self._spellings = None

    def enter(self, name: str) -> bool:
        """Count one more device in the area, and say whether the area is new."""
        key = name.casefold()
        self._device_counts[key] += 1
        is_new = key not in self._suggested and key not in self._made
        self._suggested.setdefault(key, Area(name))
        if is_new:
            self._spellings = None
        return is_new

    def leave(self, name: str) -> bool:
        """Count one device less, and say whether the area is gone."""
        key = name.casefold()
        self._device_counts[key] -= 1
        if self._device_counts[key]:
            return False
        del self._device_counts[key], self._suggested[key]
        self._spellings = None
        return key not in self._made

    def spelled(self, name: str) -> str:
        key = name.casefold()
        return (self._made.get(key) or self._suggested[key]).name

    def named_in(self, device_name: str) -> str | None:
        """The area in a device's name. The longest wins: "Guest Bedroom Lamp" is not in Bedroom."""
        if self._spellings is None:
            pairs = [(_spaced(it), area.name) for area in self for it in (area.name, *area.aliases)]
            pairs += [(f" {spaced.replace(' ', '')} ", name) for spaced, name in pairs]
            self._spellings = sorted(pairs, key=lambda pair: -len(pair[0]))
        words = _spaced(device_name)
        return next((name for it, name in self._spellings if it.strip() and it in words), None)
