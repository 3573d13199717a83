"""Replaces a word that the recogniser does not know with known words that sound like it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

LONGEST = 24
MOST_PARTS = 3
SPELLED_OUT = 4
_SAME_SOUNDS = (
    *(("k", "c"), ("c", "k"), ("z", "s"), ("ph", "f"), ("f", "ph"), ("x", "ks"), ("ck", "k")),
    *(("y", "i"), ("i", "y"), ("ee", "ea"), ("ee", "y"), ("ie", "y"), ("ite$", "ight")),
    *((r"(.)\1", r"\1"), ("([^aeiou])r$", r"\1er"), ("'s$", "s"), ("e$", "")),
)


def respeller(is_known: Callable[[str], bool]) -> Callable[[str], str | None]:
    """A function that respells a word in known words, and gives None if nothing fits.

    "ecobee" becomes "eco bee", "nanoleaf" "nano leaf", and "rgb" "r g b".
    """

    def known_like(word: str) -> Iterator[str]:
        alike = (re.sub(pattern, instead, word) for pattern, instead in _SAME_SOUNDS)
        return filter(is_known, (word, *alike))

    @lru_cache(maxsize=4096)
    def respell(word: str, parts: int = MOST_PARTS) -> str | None:
        if whole := next(known_like(word), None):
            return whole
        if len(word) > LONGEST or parts == 1:
            return None
        cuts = [at for at in range(len(word)) if _is_a_part(word[:at]) and _is_a_part(word[at:])]
        cuts.sort(key=lambda at: abs(2 * at - len(word)))
        for allowed in range(1, parts):
            for at in cuts:
                first = next(known_like(word[:at]), None)
                if first and (rest := respell(word[at:], allowed)):
                    return f"{first} {rest}"
        unspeakable = len(word) <= SPELLED_OUT and re.fullmatch("[b-df-hj-np-tv-xz]+", word)
        return " ".join(word) if unspeakable and parts == MOST_PARTS else None

    return respell


def _is_a_part(letters: str) -> bool:
    """Whether it is read as a syllable. Most pairs of letters are abbreviations, and spelt out."""
    return len(letters) > 2 or bool(re.fullmatch("[^aeiou][aeiou]", letters))
