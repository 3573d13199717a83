"""How long a speaker has been quiet.

After a pause the voice detector can take half a second to notice a voice again. A rise in level
shows at once, but may be noise, so it holds the count for a while and no longer.
"""

import math

AUDIBLE, RISEN = 0.06, 2.5
"""Of the loudest frame of the sentence, and times the quietest frame of the pause."""
MOST_HELD_FRAMES = 20


class Pause:
    def __init__(self) -> None:
        self.frames = self._held = 0
        self._peak, self._floor = 0.0, math.inf

    def hear(self, level: float, *, voiced: bool) -> None:
        if voiced:
            self.frames = self._held = 0
            self._peak, self._floor = max(self._peak, level), math.inf
            return
        self._floor = min(self._floor, level)
        stirs = level > max(self._peak * AUDIBLE, self._floor * RISEN)
        if stirs and self._held < MOST_HELD_FRAMES:
            self._held += 1
        else:
            self.frames += 1
