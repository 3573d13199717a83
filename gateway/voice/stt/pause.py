"""How long a speaker has been quiet.

After a pause the voice detector can take half a second to notice a voice again. A rise in level
shows at once, but may be noise, so it holds the count for a while and no longer.
"""

import math

AUDIBLE = 0.06
"""The share of the sentence's loudest frame above which a level may be a voice."""
RISEN = 2.5
"""How many times louder than the pause's quietest frame it must also be."""
MOST_HELD_FRAMES = 20


class Pause:
    """Counts the quiet frames since a voice was last heard."""

    def __init__(self) -> None:
        self.frames = self._held = 0
        self._peak = 0.0
        self._floor = math.inf

    def hear(self, level: float, *, voiced: bool) -> None:
        if voiced:
            self.frames = self._held = 0
            self._peak = max(self._peak, level)
            self._floor = math.inf
            return
        self._floor = min(self._floor, level)
        has_risen = level > max(self._peak * AUDIBLE, self._floor * RISEN)
        if has_risen and self._held < MOST_HELD_FRAMES:
            self._held += 1
        else:
            self.frames += 1
