"""Lets one microphone answer when several have heard the same sentence."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

SAME_WITHIN_S = 1.5
ALIKE = 55
PATIENCE_S = 0.3
POLL_S = 0.01


@dataclass(eq=False, slots=True)
class Claim:
    """One microphone's request to answer a sentence that it has heard."""

    stream: str
    text: str
    merit: tuple[bool, float]
    """Whether it was understood, and how loud it was: the nearer microphone should answer."""
    at: float = 0
    won: bool = False


class Arbiter:
    """Decides which of several claims to the same sentence wins."""

    def __init__(self) -> None:
        self.hearing: set[str] = set()
        """The streams that are in the middle of a sentence."""
        self._claims: deque[Claim] = deque(maxlen=64)

    async def wins(self, claim: Claim) -> bool:
        """Whether this microphone should answer.

        It waits a moment, but only while another stream is still hearing something.
        """
        claim.at = time.monotonic()
        self._claims.append(claim)
        for _ in range(round(PATIENCE_S / POLL_S)):
            if not self.hearing - {claim.stream}:
                break
            await asyncio.sleep(POLL_S)
        same = [
            other
            for other in self._claims
            if other.stream != claim.stream
            and abs(other.at - claim.at) < SAME_WITHIN_S
            and fuzz.ratio(other.text, claim.text) >= ALIKE
        ]
        claim.won = not any(other.won or other.merit > claim.merit for other in same)
        return claim.won
