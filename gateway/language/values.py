"""What the words of a value say: a number, a step, a colour, a mode or a state."""

from dataclasses import dataclass
from typing import Any

from .numbers import number_in
from .pack import Lexicon, Pack, phrases_in
from .text import Words, words_of

_MARKS = {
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
}


@dataclass(frozen=True, slots=True)
class Amount:
    """A word with several meanings ("cool") fills several fields, and the device decides."""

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

    @property
    def settable(self) -> bool:
        return self.number is not None or bool(self.color or self.kelvin or self.mode)


class ValueReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        words = pack.words
        meanings: dict[Words, dict[str, Any]] = {}

        def mean(phrase: Words, **fields: object) -> None:
            meanings.setdefault(pack.numbers.as_digits(phrase), {}).update(fields)

        for phrase in pack.phrases["value_filler"]:
            mean(phrase)
        for name, fields in _MARKS.items():
            for phrase in pack.phrases[name]:
                mean(phrase, **fields)
        for name, code in words["colors"].items():
            for shade in phrases_in(words["color_shades"]):
                meanings.setdefault(shade + words_of(name), {"color": f"#{code}"})
        for name, code in words["colors"].items():
            mean(words_of(name), color=f"#{code}")
        for name, kelvin in words["whites"].items():
            meanings.pop(words_of(name), None)
            mean(words_of(name), kelvin=float(kelvin))
        for name, share in words["shares"].items():
            mean(words_of(name), number=float(share), unit="%", named_share=True)
        for name, count in words["counts"].items():
            mean(words_of(name), number=float(count))
        for name, mode in words["modes"].items():
            mean(words_of(name), mode=mode)
        for state, names in words["states"].items():
            for phrase in phrases_in(names):
                mean(phrase, state=state)
        self._lexicon = Lexicon(meanings)
        self.vocabulary = frozenset(word for phrase in meanings for word in phrase)

    def read(self, words: Words) -> Amount:
        if len(words) > 1 and words[0] in self._pack.single_words["heard_for_to"]:
            rest = self.read(self._pack.phrases["to"][0] + words[1:])
            if rest.settable and rest.understood and not self._one_number(words[:2]):
                return rest
        fields: dict[str, Any] = {}
        for phrase, meaning in self._lexicon.scan(self._pack.numbers.as_digits(words)):
            number = number_in(phrase[0])
            new = {"number": number} if meaning is None and number is not None else meaning
            if new is None or ("number" in new and "number" in fields):
                fields["understood"] = False
            else:
                # "A little way" is small, whatever "way" says.
                fields = fields | new | {k: fields[k] for k in ("size",) if k in fields}
        if fields.get("unit") == "K":
            fields["kelvin"] = fields.pop("number", None)
        return Amount(**fields)

    def _one_number(self, words: Words) -> bool:
        return len(self._pack.numbers.as_digits(words)) == 1
