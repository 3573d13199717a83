"""Turns the text of a sum into the terms of a formula, by the pack's rewrites.

"Take a third of a cup from two pints" becomes `( 2 @pint ) - 1/3 of 1 @cup`.
"""

import re
import unicodedata
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gateway.language.text import Words, words_of
from gateway.language.words.pack import Lexicon, Pack

from .numerals import NUMBER, Numerals
from .problems import Problem, SumError
from .units import Units

MOST_TOKENS = 60
SHORTEST_MENDED = 6
TWO_SLIPS_FROM = 9
_STAGES = ("spelling", "ordinals", "operations", "order")
_TOKEN = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?"
    r"|(?<![\^/])(?<![\^/] )[0-9]+/[0-9]+(?![0-9.,]*[0-9]| ?\^)"  # A fraction binds first.
    r"|(?<![0-9],)[0-9]+,[0-9]{1,2}(?![0-9]|,[0-9])"
    r"|[0-9]+(?:[.:][0-9]+)*|(?<!\w)\.[0-9]+"
    r"|[^\W\d]+(?:'[^\W\d]+)*"
    r"|[^\s.;:?]"
)
_MACROS = {
    "E": r".+?",
    "Q": rf"(?:{NUMBER}(?: @\S+)?|last|pi)",
    "N": NUMBER,
    "U": r"@\S+",
}
_OPERAND = re.compile(r"[\d@]")
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u2044", "''\"\"/")


@dataclass(frozen=True, slots=True)
class Formula:
    terms: Words
    wanted: Words = ()
    """The unit or units of the answer, or its form: "%", "fraction", "decimal" or "other"."""
    ingredient: str = ""


class TermReader:
    """Reads the text of a sum as a `Formula`."""

    def __init__(self, pack: Pack, units: Units) -> None:
        sums = pack.sums
        self._symbols: dict[str, str] = sums["symbols"]
        self._units = units
        self._joiner = pack.words["numbers"]["joiner"]
        self._numerals = Numerals(pack)
        self._rewrites = {
            stage: [(_compiled(old), new) for old, new in sums[stage]] for stage in _STAGES
        }
        self._ingredients = Lexicon({words_of(name): name for name in sums["ingredients"]})
        self._operands = {*sums["operands"].split(), *sums["scales"]}
        self._filler = frozenset(sums["filler"].split())
        sources = " ".join(old for old, _ in sums["order"])
        self._meaningful = frozenset(
            [*re.findall(r"[a-z]{2,}", sources), *sums["weighty"].split(), *sums["replies"]]
        )
        unit_words = {word for name in units.names.meanings for word in name}
        self._spelt_well = unit_words | self._filler | self._meaningful
        self._mendable = sorted(unit_words.union(sums["long_words"].split()))

    def read(self, text: str, *, strict: bool, mixed: bool) -> Formula:
        """Return the formula. Unless `strict`, unknown words drop out. Raises `SumError`."""
        tokens = self._tokens(text)
        if len(tokens) > MOST_TOKENS:
            raise SumError(Problem.NOT_A_SUM)
        spelt = self._rewritten(" ".join(map(self._mended, tokens)), "spelling")
        numbered = self._with_units(self._numerals.with_digits(spelt))
        if not (_OPERAND.search(numbered) or self._operands.intersection(tokens)):
            raise SumError(Problem.NOT_A_SUM)
        numbered = self._numerals.with_fractions(self._rewritten(numbered, "ordinals"), mixed=mixed)
        numbered, ingredient = self._without_ingredient(numbered)
        kept = self._meaningful_in(self._rewritten(numbered, "operations"), strict=strict)
        terms, _, wanted = self._rewritten(" ".join(kept), "order").partition("=>")
        if not wanted and terms in tokens and "/" in terms:
            wanted = "decimal"  # A typed "3/4" is a division, but "three quarters" asks nothing.
        return Formula(tuple(terms.split()), tuple(wanted.split()), ingredient)

    def _tokens(self, text: str) -> list[str]:
        for symbol, instead in self._symbols.items():
            text = text.replace(symbol, f" {instead} ")
        text = re.sub("(?=[\u00bc-\u00be\u2150-\u215e])", " ", text)  # "1½" is not 11/2.
        text = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN_QUOTES)
        text = re.sub(r"(?<=\w)-(?=[^\W\d])", " ", text)
        text = re.sub(r"^(\D*\d+)!\W*$|(?<=\d)!(?=\s*[-+*/])", r"\1 factorial ", text)
        return [_plain(token) for token in _TOKEN.findall(text.replace("@", " \0 "))]

    def _mended(self, word: str) -> str:
        if len(word) < SHORTEST_MENDED or word in self._spelt_well or not word.isalpha():
            return word
        alike = [it for it in self._mendable if it[0] == word[0] and len(it) >= SHORTEST_MENDED]
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return found[0] if found else word

    def _with_units(self, text: str) -> str:
        scanned = self._units.names.scan(tuple(text.split()))
        return " ".join(f"@{key}" if key else words[0] for words, key in scanned)

    def _without_ingredient(self, text: str) -> tuple[str, str]:
        scanned = list(self._ingredients.scan(tuple(text.split())))
        names = {name for _, name in scanned if name}
        if len(names) != 1 or "@" not in text:
            return text, ""
        marked = " ".join("~" if name else words[0] for words, name in scanned)
        return re.sub(r"(?:of )?~", "", marked), names.pop()

    def _meaningful_in(self, text: str, *, strict: bool) -> list[str]:
        """Return the terms without filler and, unless `strict`, without unknown words.

        One that follows "and" stays, since it may be a verb: "ten and eat three".
        """
        terms = [term for term in text.split() if term not in self._filler]
        return [
            term
            for before, term in zip(["", *terms], terms, strict=False)
            if strict or term in self._meaningful or not term.isalpha() or before == self._joiner
        ]

    def _rewritten(self, text: str, stage: str) -> str:
        for pattern, instead in self._rewrites[stage]:
            text, count = pattern.subn(instead, text)
            if count:
                text = " ".join(text.split())
        return text


def _compiled(source: str) -> re.Pattern[str]:
    """Return the pattern of a rewrite, which matches whole terms only."""
    expanded = re.sub(r"(?<!\\)[EQNU]", lambda it: _MACROS[it[0]], source)
    return re.compile(rf"(?<!\S)(?:{expanded})(?:(?!\S)|(?<!\S))")


def _plain(token: str) -> str:
    if token[0].isdigit():
        return re.sub(r",(?=\d{3})", "", token).replace(",", ".")
    return token.replace("'", "") or token
