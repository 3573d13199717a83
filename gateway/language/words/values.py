"""Reads the words of a value: a number, a step, a colour, a mode or a state."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Any

from gateway.language.text import RECENT, Words, words_of

from .numbers import number_in
from .pack import KEPT_PACKS, Lexicon, Pack, phrases_in

VERY_LOW = 10
_TABLES: dict[str, Callable[[str], dict[str, Any]]] = {
    "colors": lambda code: {"color": f"#{code}"},
    "whites": lambda kelvin: {"kelvin": float(kelvin)},
    "shares": lambda share: {"number": float(share), "unit": "%", "named_share": True},
    "counts": lambda count: {"number": float(count)},
    "modes": lambda mode: {"mode": mode},
    "color_comparatives": lambda code: {"color": f"#{code}", "comparative": True},
    "most": lambda measure: {"extreme": "most", "measure": measure},
    "least": lambda measure: {"extreme": "least", "measure": measure},
}
_MARKS: dict[str, dict[str, Any]] = {
    "value_filler": {},
    "to": {"absolute": True},
    "by": {"absolute": False},
    "percent": {"unit": "%"},
    "degrees": {"degrees": True},
    "celsius": {"unit": "C", "degrees": True},
    "fahrenheit": {"unit": "F", "degrees": True},
    "kelvin": {"unit": "K"},
    "small": {"size": 0.5},
    "large": {"size": 2.0},
    "utmost": {"utmost": True},
    "negation": {"negated": True},
    "above": {"comparison": ">"},
    "below": {"comparison": "<"},
    "at_least": {"comparison": ">="},
    "notches": {"in_notches": True},
    "intense": {"intense": True},
    "running": {"state": "on", "running": True},
    "finished": {"state": "off", "running": True},
}


@dataclass(frozen=True, slots=True)
class Amount:
    """What a value says. "Cool" fills several fields, and the device decides which counts."""

    number: float | None = None
    unit: str | None = None
    degrees: bool = False
    named_share: bool = False
    absolute: bool | None = None
    size: float | None = None
    utmost: bool = False
    color: str | None = None
    kelvin: float | None = None
    mode: str | None = None
    state: str | None = None
    comparison: str | None = None
    negated: bool = False
    understood: bool = True
    intense: bool = False
    """Whether it says "really" or "very", which takes a level in words further."""
    comparative: bool = False
    """Whether the colour is one to move towards."""
    extreme: str | None = None
    """Which end is asked for, as in "the warmest": most or least."""
    measure: str | None = None
    """The topic that such a word is about."""
    running: bool = False
    """Whether the state is about an appliance at work, and not about its plug."""
    in_notches: bool = False
    """Whether the number counts small steps."""

    @property
    def settable(self) -> bool:
        return self.number is not None or bool(self.color or self.kelvin or self.mode)


def _meanings(pack: Pack) -> Iterator[tuple[Words, dict[str, Any]]]:
    words = pack.words
    for name, fields in _MARKS.items():
        yield from ((phrase, fields) for phrase in pack.phrases[name])
    yield from (((word,), {}) for word in words["levels_alone"])
    for table, meaning in _TABLES.items():
        yield from ((words_of(name), meaning(value)) for name, value in words[table].items())
    for state, names in words["states"].items():
        yield from ((phrase, {"state": state}) for phrase in phrases_in(names))
    for name, code in words["colors"].items():
        yield from ((words_of(it), _TABLES["colors"](code)) for it in pack.somewhat(name))
    for shade, (name, code) in product(phrases_in(words["color_shades"]), words["colors"].items()):
        shaded = " ".join((*shade, name))
        if shaded not in words["colors"] and shaded not in words["whites"]:
            yield words_of(shaded), _TABLES["colors"](code)


def _intensified(share: float) -> float:
    """Return the level of "really low" or "very bright", from that of the plain word."""
    if share > 50:
        return 100
    return min(share, VERY_LOW) if share < 50 else share


class ValueReader:
    """Reads the words of a value as an `Amount`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        meanings: dict[Words, dict[str, Any]] = defaultdict(dict)
        for phrase, fields in _meanings(pack):
            meanings[pack.numbers.as_digits(phrase)].update(fields)
        self._lexicon = Lexicon(meanings)
        self._read_recent = lru_cache(maxsize=RECENT)(self._read)

    def read(self, words: Words) -> Amount:
        return self._read_recent(tuple(words))

    def _read(self, words: Words) -> Amount:
        if len(words) > 1 and words[0] in self._pack.single_words["heard_for_to"]:
            with_to = self.read(self._pack.phrases["to"][0] + words[1:])
            if with_to.settable and with_to.understood and not self._is_one_number(words[:2]):
                return with_to
        amount = Amount(**self._fields_of(words))
        levels = self._pack.words["levels_alone"]
        level = next((levels[word] for word in words if word in levels), None)
        if level and amount.understood and not amount.settable and not amount.comparison:
            goes_further = amount.intense or amount.size or amount.utmost
            share = _intensified(float(level)) if goes_further else float(level)
            return replace(amount, number=share, unit="%", named_share=True, size=None)
        return amount

    def _fields_of(self, words: Words) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for phrase, meaning in self._lexicon.scan(self._pack.numbers.as_digits(words)):
            number = number_in(phrase[0])
            new = {"number": number} if meaning is None and number is not None else meaning
            if new is None or ("number" in new and "number" in fields):
                fields["understood"] = False
            elif "size" in fields and new.get("size", 1) > 1:
                # "A little way" is small, whatever "way" says.
                fields |= new | {"size": fields["size"]}
            else:
                fields |= new
        if fields.get("unit") == "K":
            fields["kelvin"] = fields.pop("number", None)
        if fields.get("named_share") and fields.get("intense"):
            fields["number"] = _intensified(fields["number"])
        return fields

    def _is_one_number(self, words: Words) -> bool:
        return len(self._pack.numbers.as_digits(words)) == 1


@lru_cache(maxsize=KEPT_PACKS)
def value_reader_for(pack: Pack) -> ValueReader:
    return ValueReader(pack)
