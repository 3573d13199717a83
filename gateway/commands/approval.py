"""Who may let someone in: each entrance's policy, and the PIN."""

import hmac
from enum import StrEnum, auto

FIRST_DELAY_S = 2
LONGEST_DELAY_S = 900
MOST_LOOKS = 30
ONE_MORE_LOOK_S = 1800


class Policy(StrEnum):
    REFUSE = auto()
    CONFIRM = auto()
    PIN = auto()


class Pin:
    """Checks guesses at the PIN.

    Each wrong one, from any entrance, doubles the wait before the next one counts.
    Times are monotonic seconds.
    """

    def __init__(self, digits: str | None) -> None:
        self.is_set = digits is not None
        self._digits = (digits or "").encode()
        self.wrong_guesses = 0
        self._until = 0.0
        self._looks_left = float(MOST_LOOKS)
        self._looked_at = 0.0

    def wait_s(self, now: float) -> float:
        return max(0, self._until - now)

    def accepts(self, guess: str, now: float) -> bool:
        if not self.is_set or self.wait_s(now):
            return False
        if hmac.compare_digest(guess.encode(), self._digits):
            self.wrong_guesses = 0
            return True
        self.resume(self.wrong_guesses + 1, 0, now)
        return False

    def resume(self, wrong_guesses: int, ago_s: float, now: float) -> None:
        """Go on from so many wrong guesses, the last of them `ago_s` seconds ago."""
        self.wrong_guesses = wrong_guesses
        if wrong_guesses:
            delay_s = min(LONGEST_DELAY_S, FIRST_DELAY_S * 2 ** min(wrong_guesses - 1, 20))
            self._until = now + delay_s - ago_s

    def may_be_in(self, digits: str, now: float) -> bool:
        """Whether the digits hold the PIN or, once too many have been looked at, are enough to.

        What Hearth does next shows the answer. Without the limit, that would be a way to guess.
        """
        places = len(digits) - len(self._digits) + 1
        if places < 1:
            return False
        regained = (now - self._looked_at) / ONE_MORE_LOOK_S
        self._looks_left = min(MOST_LOOKS, self._looks_left + regained)
        self._looked_at = now
        if places > self._looks_left:
            return True
        self._looks_left -= places
        return self._digits in digits.encode()
