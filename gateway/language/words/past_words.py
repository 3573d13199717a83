"""The pack's words for questions about the past: their cues, their states and their times."""

import re

from gateway.language.frames import Topic
from gateway.language.text import Words, as_written

from .pack import Lexicon, Pack, phrases_in
from .periods import PeriodReader
from .scripts import ByScript


class PastWords:
    def __init__(self, pack: Pack) -> None:
        self.table = pack.past
        self.script = ByScript(pack.past)
        self.periods = PeriodReader(pack)
        self.states = Lexicon(
            {
                phrase: state
                for state, phrases in pack.past["states"].items()
                for phrase in phrases_in(phrases)
            }
        )

    def has_cue(self, name: str, words: Words) -> bool:
        return self._matches(self.script.get("cues", words)[name], words)

    def asks(self, name: str, words: Words) -> bool:
        """Whether a question without spaces asks for that, which its roles alone do not show."""
        is_unspaced = self.script.applies_to(words)
        return is_unspaced and self._matches(self.script.unspaced["asks"][name], words)

    def looks_ahead(self, words: Words) -> bool:
        return self._matches(self.script.get("ahead", words), words)

    def has_a_vague_time(self, words: Words) -> bool:
        return self._matches(self.script.get("vague", words), words)

    def state_in(self, words: Words) -> str | None:
        """Return the last state that the words name: "open" for "left open".

        Without spaces it is the first, since a verb comes before what follows from it.
        """
        if self.script.applies_to(words):
            return self._first_of("states", words)
        named = [state for _, state in self.states.scan(words) if state]
        return named[-1] if named else None

    def topic_in(self, words: Words) -> Topic:
        """Return the measure that one of the words speaks of, such as "hot"."""
        if self.script.applies_to(words):
            return Topic(self._first_of("topics", words) or Topic.NONE)
        topics = self.table["topics"].items()
        return Topic(
            next((it for it, cues in topics if set(cues.split()) & set(words)), Topic.NONE)
        )

    def level_in(self, words: Words) -> str | None:
        """Return the key of the level that the words speak of, if any."""
        if self.script.applies_to(words):
            return self._first_of("levels", words)
        levels = self.table["levels"].items()
        return next((key for key, cues in levels if set(cues.split()) & set(words)), None)

    def stand_ins(self, state: str) -> list[str]:
        """Return the state, and then what it is called on devices that have no such state."""
        return [state, *self.table["instead"].get(state, "").split()]

    def _first_of(self, table: str, words: Words) -> str | None:
        """Return the name of the pattern that is found first. In a tie, the earlier one wins."""
        patterns = self.script.unspaced[table].items()
        found = re.search("|".join(f"(?P<{name}>{it})" for name, it in patterns), as_written(words))
        return found.lastgroup if found else None

    def _matches(self, pattern: str, words: Words) -> bool:
        return bool(re.search(pattern, as_written(words)))
