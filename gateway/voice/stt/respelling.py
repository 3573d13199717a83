"""Gives a name that the recogniser's vocabulary lacks known words that sound like it."""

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
    """ "ecobee" becomes "eco bee", "nanoleaf" "nano leaf", "rgb" "r g b"; None if nothing fits."""

    def known_like(word: str) -> Iterator[str]:
        alike = (re.sub(pattern, instead, word) for pattern, instead in _SAME_SOUNDS)
        return filter(is_known, (word, *alike))

    @lru_cache(maxsize=4096)
    def respell(word: str, parts: int = MOST_PARTS) -> str | None:
        if whole := next(known_like(word), None):
            return whole
        if len(word) > LONGEST or parts == 1:
            return None
        # Scraps of two letters are mostly abbreviations, which the recogniser spells out.
        cuts = sorted(range(3, len(word) - 2), key=lambda at: abs(2 * at - len(word)))
        for allowed in range(1, parts):
            for at in cuts:
                head = next(known_like(word[:at]), None)
                if head and (tail := respell(word[at:], allowed)):
                    return f"{head} {tail}"
        unspeakable = len(word) <= SPELLED_OUT and re.fullmatch("[b-df-hj-np-tv-xz]+", word)
        return " ".join(word) if unspeakable and parts == MOST_PARTS else None

    return respell
