"""How long a speaker has been quiet.

The voice detector is late at both ends of a pause. It lets go about a tenth of a second after the
last word, which the decoder's alignment makes up for. It can take half a second to notice a voice
again. A rise in level shows at once, but may be noise, so it counts for a while and no longer.
"""

import math

from gateway.voice.audio.sound import FRAME_S

AUDIBLE = 0.06
"""The share of the sentence's loudest frame above which a level may be a voice."""
FAINT = 0.005
"""The share above which it may be the first sound of a word."""
RISEN = 2.5
"""How many times louder than the pause's quietest frame it must also be."""
BRIEF_FRAMES = 8
"""After a shorter voice the pause keeps its floor: the detector may have let go in a word."""
MOST_HELD_FRAMES = 20
GAP_FRAMES = 4
"""How long the level may dip within a word, as it does before a t or a p."""
MOST_LAG_S = 0.13
"""A voice that lasts longer than this after the last word is saying something else."""


class Pause:
    """Measures the quiet since a voice was last heard."""

    def __init__(self) -> None:
        self._peak = 0.0
        self._floor = math.inf
        self._voiced_frames = 0
        self._begin()

    def _begin(self) -> None:
        self.frames = 0
        """The frames without a voice or an audible sound."""
        self._held = self._rises = self._in_doubt_for = 0
        self._lag_s = 0.0

    @property
    def seconds(self) -> float:
        """The time since the last word, or 0 while a new one may be starting."""
        return 0 if self._in_doubt_for else self._unvoiced_s + self._lag_s

    @property
    def _unvoiced_s(self) -> float:
        return (self.frames + self._held) * FRAME_S

    def align(self, since_last_word_s: float) -> None:
        """Counts from where the decoder puts the end of the last word, unless it missed one."""
        lag_s = since_last_word_s - self._unvoiced_s
        self._lag_s = lag_s if lag_s <= MOST_LAG_S else 0

    def hear(self, level: float, *, voiced: bool) -> None:
        if voiced:
            self._voiced_frames += 1
            is_the_first = not self._peak
            if is_the_first or self._voiced_frames >= BRIEF_FRAMES:
                self._floor = math.inf
            self._peak = max(self._peak, level)
            self._begin()
            return
        self._voiced_frames = 0
        self._floor = min(self._floor, level)
        has_risen = level > self._floor * RISEN
        if has_risen and level > self._peak * AUDIBLE and self._held < MOST_HELD_FRAMES:
            self._held += 1
        else:
            self.frames += 1
        if has_risen and level > self._peak * FAINT and self._rises < MOST_HELD_FRAMES:
            self._rises += 1
            self._in_doubt_for = GAP_FRAMES
        elif self._in_doubt_for:
            self._in_doubt_for -= 1
