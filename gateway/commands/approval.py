"""Who may let someone in: each entrance's policy, and the PIN."""

import hmac
from enum import StrEnum, auto

FIRST_DELAY_S = 2
LONGEST_DELAY_S = 900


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
        self._wrong = 0
        self._until = 0.0

    def wait_s(self, now: float) -> float:
        return max(0, self._until - now)

    def accepts(self, guess: str, now: float) -> bool:
        if not self.is_set or self.wait_s(now):
            return False
        if hmac.compare_digest(guess.encode(), self._digits):
            self._wrong = 0
            return True
        self._until = now + min(LONGEST_DELAY_S, FIRST_DELAY_S * 2 ** min(self._wrong, 20))
        self._wrong += 1
        return False
