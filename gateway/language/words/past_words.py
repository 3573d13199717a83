"""The pack's words for questions about the past: their cues, their states and their times."""

import re

from gateway.language.frames import Topic
from gateway.language.text import Words

from .pack import Lexicon, Pack, phrases_in
from .periods import PeriodReader


class PastWords:
    def __init__(self, pack: Pack) -> None:
        self.table = pack.past
        self.periods = PeriodReader(pack)
        self.states = Lexicon(
            {
                phrase: state
                for state, phrases in pack.past["states"].items()
                for phrase in phrases_in(phrases)
            }
        )

    def has_cue(self, name: str, words: Words) -> bool:
        return self._matches(self.table["cues"][name], words)

    def looks_ahead(self, words: Words) -> bool:
        return self._matches(self.table["ahead"], words)

    def has_a_vague_time(self, words: Words) -> bool:
        return self._matches(self.table["vague"], words)

    def state_in(self, words: Words) -> str | None:
        """Return the last state that the words name: "open" for "left open"."""
        named = [state for _, state in self.states.scan(words) if state]
        return named[-1] if named else None

    def topic_in(self, words: Words) -> Topic:
        """Return the measure that one of the words speaks of, such as "hot"."""
        topics = self.table["topics"].items()
        return Topic(
            next((it for it, cues in topics if set(cues.split()) & set(words)), Topic.NONE)
        )

    def level_in(self, words: Words) -> str | None:
        """Return the key of the level that the words speak of, if any."""
        levels = self.table["levels"].items()
        return next((key for key, cues in levels if set(cues.split()) & set(words)), None)

    def stand_ins(self, state: str) -> list[str]:
        """Return the state, and then what it is called on devices that have no such state."""
        return [state, *self.table["instead"].get(state, "").split()]

    def _matches(self, pattern: str, words: Words) -> bool:
        return bool(re.search(pattern, " ".join(words)))
