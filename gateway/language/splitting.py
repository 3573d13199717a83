"""Splits writing that has no spaces into the words that the packs know.

This goes by the script and not by the chosen language, so that a name or a stored phrase has the
same words under every `language.code`.
"""

import re
from functools import cache, lru_cache
from pathlib import Path

UNSPACED = "\u3007\u3400-\u9fff"
"""The characters of the scripts that have no spaces, for a regular expression's set."""
RUN = re.compile(f"[{UNSPACED}]+")

# A pack writes these files with spaces or commas between its words. So each run in them is a word.
_WORD_FILES = ("words.yaml", "cues.yaml", "patterns.yaml", "*_words.yaml")
_COMMENT = re.compile(r"^\s*#.*$", re.MULTILINE)
_LONGEST_WORD = 8
_WORD_COST = 2
_UNKNOWN_CHARACTER_COST = 3


def is_unspaced(word: str) -> bool:
    return not word.isascii() and RUN.match(word) is not None


@lru_cache(maxsize=2048)
def split_run(run: str) -> tuple[str, ...]:
    """Return the run as few words as can be. A character of no known word stands alone."""
    known = _known_words()
    costs = [0]
    last_sizes = [0]
    for end in range(1, len(run) + 1):
        cost, last_size = costs[end - 1] + _UNKNOWN_CHARACTER_COST, 1
        for size in range(1, min(_LONGEST_WORD, end) + 1):
            # In a tie the later word is the longer one.
            if run[end - size : end] in known and costs[end - size] + _WORD_COST <= cost:
                cost, last_size = costs[end - size] + _WORD_COST, size
        costs.append(cost)
        last_sizes.append(last_size)
    words = []
    end = len(run)
    while end:
        words.append(run[end - last_sizes[end] : end])
        end -= last_sizes[end]
    return tuple(reversed(words))


@cache
def _known_words() -> frozenset[str]:
    files = (file for name in _WORD_FILES for file in Path(__file__).parent.glob(f"*/{name}"))
    texts = (_COMMENT.sub("", file.read_text("utf-8")) for file in files)
    return frozenset(word for text in texts for word in RUN.findall(text))
