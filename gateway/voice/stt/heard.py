"""What the recogniser makes of one sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Heard:
    """The recogniser's guesses. Scores are natural logarithms."""

    open: str
    """The likeliest text."""
    closed: Sequence[tuple[str, float]]
    """All guesses under the home's word model, best first, each with its score less the best's."""
    loudness: float = 0
    score: float = 0
    """The best one's score, to compare with the open decoder's."""
    fit: float = 0
    """How well the home's word model expects the best one, for each of its words."""
    since_last_word_s: float = 0
    """How much sound follows the best one's last word."""

    def with_each_text(self, changed: Callable[[str], str]) -> "Heard":
        closed = [(changed(text), score) for text, score in self.closed]
        return replace(self, open=changed(self.open), closed=closed)
