"""The speakers that can make an announcement, and the texts that wait for each."""

import asyncio

from .listener import Listener
from .services import MICROPHONE

QUEUED = 8


class Speaker:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.texts: list[str] = []
        self.woken = asyncio.Event()

    @property
    def works(self) -> bool:
        listener = self.listener
        return listener.speaks and (listener.origin.entrance == MICROPHONE or not listener.problem)

    def is_in(self, area: str | None) -> bool:
        return bool(area) and (self.listener.area or "").casefold() == (area or "").casefold()


class Speakers:
    """Made before the tools, which queue texts here. The announcer adds each speaker."""

    def __init__(self) -> None:
        self.all: list[Speaker] = []

    def rooms(self) -> set[str]:
        """Each speaker's room, or "" if it has none, whether or not it works just now."""
        return {it.listener.area or "" for it in self.all if it.listener.speaks}

    def say(self, text: str, area: str | None) -> bool:
        """Queue the text in that room or everywhere, and say whether any speaker took it."""
        there = [it for it in self.all if it.works and (not area or it.is_in(area))]
        free = [it for it in there if len(it.texts) < QUEUED]
        for speaker in free:
            speaker.texts.append(text)
            speaker.woken.set()
        return bool(free)
