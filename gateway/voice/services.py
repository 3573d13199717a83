"""What all microphones share, and what each one must provide."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol

from gateway.assistant import Assistant
from gateway.clock.agenda import Agenda
from gateway.config import SatelliteConfig, Voice
from gateway.language.words.pack import Pack
from gateway.store.settings import Settings

from .arbitration import Arbiter
from .audio.samples import at_volume
from .audio.sound import Sound
from .stt.recognizer import Recognizer
from .tts.reply_cache import ReplyCache
from .tts.synthesizer import Synthesizer

KEPT_RECORDINGS = 100
MICROPHONE = "microphone"


class Port(Protocol):
    """A microphone's side of a conversation."""

    @property
    def speaks(self) -> bool: ...

    async def woke(self, chime: Sound) -> None:
        """Hearth has heard its wake word."""

    async def heard(self, text: str) -> None:
        """A sentence has ended."""

    async def play(self, sound: Sound, text: str, *, asks: bool, last: bool) -> None:
        """Return when it has been played. Cancelling this silences it."""

    async def announce(self, sound: Sound, text: str) -> None:
        """As `play`, when nobody has spoken."""

    async def finished(self) -> None:
        """Nothing more is expected until the next wake word."""


@dataclass(frozen=True, slots=True)
class VoiceServices:
    """What all microphones share."""

    config: Voice
    pack: Pack
    assistant: Assistant
    recognizer: Recognizer
    synthesizer: Synthesizer
    settings: Settings
    recordings: Path
    reply_cache: ReplyCache
    arbiter: Arbiter = field(default_factory=Arbiter)

    @property
    def agenda(self) -> Agenda:
        return self.assistant.stores.agenda

    @property
    def microphone_area(self) -> str | None:
        area: str | None = self.settings.values.get("microphone_area", self.config.area)
        return area

    @property
    def satellites(self) -> dict[str, SatelliteConfig]:
        """The configuration's satellites, and then those added in Set-up."""
        added = {name: SatelliteConfig.model_validate(it) for name, it in self._added().items()}
        return self.config.satellites | added

    def microphone_names(self) -> list[str]:
        return [MICROPHONE, *self.config.satellites, *self._added()]

    def _added(self) -> dict[str, dict[str, Any]]:
        stored = self.settings.values.get("satellites", {})
        return {name: it for name, it in stored.items() if name not in self.config.satellites}

    def satellite_area(self, name: str, configured: str | None) -> str | None:
        """The configured room of a satellite or, if that has been renamed, its name now."""
        if added := self._added().get(name):
            return added.get("area")
        renamed_from, area = self.settings.values.get("satellite_areas", {}).get(name, (None, None))
        return area if renamed_from == configured else configured

    async def move_microphones(self, old: str, new: str | None) -> None:
        """Have the microphones in one room follow it to its new name. None: it is removed.

        A satellite from the configuration then keeps its room, since only that could give another.
        """
        changes: dict[str, object] = {}
        if (self.microphone_area or "").casefold() == old.casefold():
            changes["microphone_area"] = new
        moved = {
            name: [satellite.area, new]
            for name, satellite in self.config.satellites.items()
            if new
            and (self.satellite_area(name, satellite.area) or "").casefold() == old.casefold()
        }
        if moved:
            changes["satellite_areas"] = self.settings.values.get("satellite_areas", {}) | moved
        added_there = {
            name: it | {"area": new}
            for name, it in self._added().items()
            if (it.get("area") or "").casefold() == old.casefold()
        }
        if added_there:
            changes["satellites"] = self.settings.values["satellites"] | added_there
        if changes:
            await self.settings.change(changes)

    @property
    def volume(self) -> float:
        volume = self.settings.values.get("volume", self.config.volume)
        return float(min(volume, self.config.quiet_volume) if self.is_quiet() else volume)

    def is_quiet(self) -> bool:
        quiet_hours = self.config.quiet_hours
        return bool(quiet_hours and self.agenda.clock.local().time() in quiet_hours)

    def audible(self, sound: Sound) -> Sound:
        return at_volume(sound, self.volume)

    async def keep(self, samples: bytes) -> None:
        def write() -> None:
            self.recordings.mkdir(exist_ok=True)
            name = f"{datetime.now().astimezone():%Y%m%d-%H%M%S-%f}.wav"
            (self.recordings / name).write_bytes(Sound(samples).as_wav())
            for old in sorted(self.recordings.glob("*.wav"))[:-KEPT_RECORDINGS]:
                old.unlink()

        await asyncio.to_thread(write)
