"""Splits writing without spaces into the words that the recogniser knows."""

from collections.abc import Callable, Iterator, Mapping

LONGEST_WORD = 6


def segmented(run: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """Yield its words, the longest first. A character of no known word stands alone."""
    at = 0
    while at < len(run):
        sizes = range(min(LONGEST_WORD, len(run) - at), 1, -1)
        size = next((size for size in sizes if is_known(run[at : at + size])), 1)
        yield run[at : at + size]
        at += size


def in_known_words(
    run: str, is_known: Callable[[str], bool], homophones: Mapping[str, str]
) -> list[str | None]:
    """Return its words. An unknown character gives way to one of its `homophones`, or to None."""
    return [
        next(filter(is_known, (word, *homophones.get(word, ""))), None)
        for word in segmented(run, is_known)
    ]
