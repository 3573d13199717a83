"""The word model's words in words that the recogniser knows, and the way back."""

import re
from collections.abc import Callable, Iterable, Mapping

from gateway.language.splitting import is_unspaced

from .respelling import respeller
from .segmenting import in_known_words


class Vocabulary:
    """Spells `words` for a recogniser. Among them, a run of Chinese may hold several words."""

    def __init__(
        self,
        is_known: Callable[[str], bool],
        words: Iterable[str],
        homophones: Mapping[str, str] | None = None,
    ) -> None:
        respell = respeller(is_known)
        self.unknown: list[str] = []
        spellings: dict[str, str] = {}
        for word in sorted(words):
            if is_unspaced(word):
                parts = in_known_words(word, is_known, homophones or {})
            else:
                # A model of another script may not know the letters of "r g b".
                spelling = respell(word) or ""
                parts = [spelling if all(map(is_known, spelling.split())) else ""]
            spellings[word] = " ".join(filter(None, parts))
            if not all(parts):
                self.unknown.append(word)
        self._spellings = spellings
        self._written = {
            spelling: word
            for word, spelling in spellings.items()
            if spelling and spelling not in spellings and _is_respelt(word, spelling)
        }
        longest_first = sorted(self._written, key=len, reverse=True)
        self._respelled = re.compile(rf"(?<!\S)({'|'.join(map(re.escape, longest_first))})(?!\S)")

    def spelt(self, phrase: str) -> str:
        """Leave out what is unknown: a name can still be heard by its other words."""
        return " ".join(filter(None, map(self._spellings.get, phrase.split())))

    def as_written(self, text: str) -> str:
        return self._respelled.sub(lambda found: self._written.get(found[0], found[0]), text)


def _is_respelt(word: str, spelling: str) -> bool:
    """Whether its spelling stands for it alone. Chinese that is only split needs no way back."""
    if not is_unspaced(word):
        return True
    characters = spelling.replace(" ", "")
    return characters != word and len(characters) == len(word) > 1
