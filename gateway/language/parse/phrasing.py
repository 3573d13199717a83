"""A user's own sentence pattern: `(a|b)` is a choice, `[a]` is optional, `{name}` takes words."""

import re

from gateway.language.text import Sentence, words_of

MOST_SLOTS = 3
MOST_WORDS = 40
_PART = re.compile(r"\{([^{}]*)\}|([()\[\]|])|([^{}()\[\]|]+)|(.)")
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}


class Phrasing:
    def __init__(self, source: str) -> None:
        """Raises `ValueError`."""
        self._slots: list[str] = []
        words = [word for _, _, text, _ in _PART.findall(source) for word in words_of(text)]
        expression = ""
        for slot, sign, text, stray in _PART.findall(source):
            if slot:
                self._slots.append(slot.strip())
                expression += r"((?:\S+ )+?)"
            else:
                expression += _SIGNS.get(sign) or "".join(
                    f"{re.escape(w)} " for w in words_of(text)
                )
                expression += "(" * bool(stray)
        if len(self._slots) > MOST_SLOTS or not words:
            raise ValueError(f"should have words of its own, and at most {MOST_SLOTS} slots")
        try:
            self._expression = re.compile(expression)
        except re.error:
            raise ValueError("has unbalanced brackets") from None

    def match(self, sentence: Sentence) -> dict[str, str] | None:
        """Each slot's words, spelt as they were given."""
        text = "".join(f"{word} " for word in sentence.words)
        found = len(sentence.words) <= MOST_WORDS and self._expression.fullmatch(text)
        if not found:
            return None
        spans = (found.span(number) for number in range(1, len(self._slots) + 1))
        return {
            name: sentence.quote(text.count(" ", 0, start), text.count(" ", 0, end) - 1)
            for name, (start, end) in zip(self._slots, spans, strict=True)
            if start >= 0
        }
