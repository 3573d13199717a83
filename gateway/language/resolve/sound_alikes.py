"""Respells a name that is written with other characters of the same sound: 客听 for 客厅."""

from collections.abc import Iterator

from gateway.home import Home
from gateway.language.splitting import RUN
from gateway.language.text import Words, joined, words_of
from gateway.language.words.pack import Pack

SHORTEST, LONGEST = 2, 6
"""In characters. A single one sounds like too many others."""


class SoundAlikes:
    """Knows how each part of the home's unspaced names sounds, by the pack's `syllables`."""

    def __init__(self, home: Home, pack: Pack) -> None:
        self._home = home
        self._pack = pack
        self._names: set[str] = set()
        self._parts: set[str] = set()
        self._by_sound: dict[str, set[str]] = {}
        self._revision = -1

    def respelt(self, words: Words) -> Words | None:
        """Return the words as the home spells them, or None if that changes nothing."""
        if not self._pack.words["terms"]:
            return None
        for _ in self.learning():
            pass
        # A name may be typed as its sound, too: "keting".
        typed = (
            self._only("".join(self._pack.syllables(it))) if it.isascii() else it for it in words
        )
        spelt = joined(new or old for new, old in zip(typed, words, strict=True))
        respelt = words_of(RUN.sub(lambda run: self._respelt(run[0]), spelt))
        return respelt if respelt != words else None

    def _respelt(self, run: str) -> str:
        syllables = self._pack.syllables(run)
        result = ""
        while (at := len(result)) < len(run):
            ends = range(min(at + LONGEST, len(run)), at + SHORTEST - 1, -1)
            parts = (
                run[at:end]
                if run[at:end] in self._parts
                else self._only("".join(syllables[at:end]))
                for end in ends
            )
            result += next(filter(None, parts), run[at])
        return result

    def _only(self, sound: str) -> str | None:
        alike = self._by_sound.get(sound, ())
        return next(iter(alike)) if len(alike) == 1 else None

    def learning(self) -> Iterator[None]:
        """Learn one more name at each step, until those of the home are known."""
        revision = self._home.revision
        if not self._pack.words["terms"] or self._revision == revision:
            return
        names = {run for name in self._written_names() for run in RUN.findall(name)}
        if not self._names <= names:
            self._names, self._parts, self._by_sound = set(), set(), {}
        for name in names - self._names:
            self._learn(name)
            self._names.add(name)
            yield
        self._revision = revision

    def _written_names(self) -> Iterator[str]:
        yield from self._pack.words["terms"].values()
        yield self._pack.words["rooms"]
        for area in self._home.areas:
            yield from (area.name, *area.aliases)
        for device in self._home.devices.values():
            yield from (device.name, *device.aliases)

    def _learn(self, name: str) -> None:
        syllables = self._pack.syllables(name)
        for start in range(len(name)):
            for end in range(start + SHORTEST, min(start + LONGEST, len(name)) + 1):
                self._parts.add(name[start:end])
                sound = "".join(syllables[start:end])
                self._by_sound.setdefault(sound, set()).add(name[start:end])
