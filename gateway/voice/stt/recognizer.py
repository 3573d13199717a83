"""Speech recognition as the rest of Hearth sees it."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from gateway.clock.agenda import Agenda
from gateway.home import Area, Device, Home
from gateway.language.parse.patterns import Patterns
from gateway.language.text import joined
from gateway.language.words.pack import Pack
from gateway.runtime.child import START_TIMEOUT_S, Child, ChildDownError, Json, Packet
from gateway.store.corrections import Correction

from .corpus import Names, corpus, homophones, names_by_slot
from .grammar import phrases, spoken
from .heard import Heard

log = logging.getLogger(__name__)

FILE_TIMEOUT_S = 90
TIMEOUT_S = 20
WATERMARK_MB = 600
FOLLOW_EVERY_S = 1


class Recognizer:
    """Talks to the speech process, and keeps its word model up to date.

    `folder` is None when no speech model is installed.
    """

    def __init__(
        self,
        folder: Path | None,
        home: Home,
        pack: Pack,
        patterns: Patterns,
        wake_word: str,
        agenda: Agenda,
        corrections: Mapping[str, Correction] | None = None,
    ) -> None:
        self.child = (
            Child("speech model", "gateway.voice.worker", [str(folder)], WATERMARK_MB)
            if folder
            else None
        )
        self.wake_word = spoken(wake_word, pack)
        self.unheard: list[Device] = []
        """The devices of which no name can be recognised."""
        self._home = home
        self._corrections = {} if corrections is None else corrections
        self._agenda = agenda
        self._pack = pack
        self._patterns = patterns
        self._grammar_for: object = None
        self._built_from: object = None
        self._unknown: set[str] = set()
        self._streams: dict[str, int] = {}
        self._updating = asyncio.Lock()

    async def recognize(self, wav: bytes) -> Heard:
        heard, _ = await self.recognize_with_sound(wav)
        return heard

    async def recognize_with_sound(self, wav: bytes) -> tuple[Heard, bytes]:
        """Returns the samples too, for a second opinion."""
        await self._update_grammar()
        heard, samples = await self._running().call({}, wav, timeout_s=FILE_TIMEOUT_S)
        return Heard(**heard), samples

    async def second_opinion(self, samples: bytes) -> tuple[str, float]:
        """The open decoder's text and score. It takes several times as long as the first."""
        guess, _ = await self._running().call({"open": True}, samples, timeout_s=FILE_TIMEOUT_S)
        return guess["text"], guess["score"]

    async def warmed_up(self) -> None:
        """Waits until the model is ready, or is not going to be soon."""
        with contextlib.suppress(ChildDownError):
            await self._running().wait_until_ready(START_TIMEOUT_S)

    async def prepare(self, stream: str) -> bool:
        """Make sure that the speech process knows the stream, and say whether it is new there."""
        child = self._running()
        starts = child.starts
        if self._streams.get(stream) == starts:
            return False
        decoys = self._pack.voice["decoys"].split()
        # What stops a reply is spotted by the same decoder, so it must be among them.
        decoys += [it for it in map(joined, self._pack.phrases["hush"]) if it not in decoys]
        await child.call(
            {"stream": stream, "wake_word": self.wake_word, "decoys": decoys}, timeout_s=TIMEOUT_S
        )
        # Sound is fed as soon as the stream is noted, and must not come before the grammar.
        await self._update_grammar()
        self._streams[stream] = starts
        return True

    async def drop(self, stream: str) -> None:
        """Frees a stream in the speech process. A process that is down has lost it already."""
        if self._streams.pop(stream, None) is not None:
            with contextlib.suppress(ChildDownError):
                await self._running().call({"drop": stream}, timeout_s=TIMEOUT_S)

    async def feed(self, stream: str, samples: bytes, request: Json) -> Packet:
        return await self._running().call(
            {"stream": stream} | request, samples, timeout_s=TIMEOUT_S
        )

    async def follow_the_home(self) -> None:
        """Keep the grammar up to date, so that no sentence has to wait for it."""
        while True:
            revision = self._home.revision
            await asyncio.sleep(FOLLOW_EVERY_S)
            if self.child and self.child.ready and revision == self._home.revision:
                try:
                    await self._update_grammar()
                except ChildDownError as error:
                    log.warning("Could not update the grammar: %s", error)

    def _running(self) -> Child:
        if not self.child:
            raise ChildDownError("the speech model is not installed; run `hearth models pull`")
        return self.child

    async def _update_grammar(self) -> None:
        child = self._running()
        async with self._updating:
            taught = [it.phrase for it in self._agenda.routines.values()]
            taught += [it.said for it in self._corrections.values()]
            inputs = (self._home.revision, child.starts, taught)
            if self._grammar_for == inputs:
                return
            devices = [device for device in self._home.devices.values() if device.is_prominent]
            areas = self._home.areas
            names = await asyncio.to_thread(names_by_slot, devices, areas, self._pack)
            if self._built_from != (names, child.starts, taught):
                wanted = await asyncio.to_thread(self._sentences, devices, areas, names, taught)
                alike = await asyncio.to_thread(
                    homophones, chain(taught, *names.values()), self._pack
                )
                request = {"phrases": wanted, "homophones": alike}
                answer, _ = await child.call(request, timeout_s=FILE_TIMEOUT_S)
                self._unknown = set(answer["unknown"])
                self._built_from = (names, child.starts, taught)
            self._grammar_for = inputs
        before = {device.id for device in self.unheard}
        self.unheard = self._unheard_among(devices, self._unknown)
        if new := [device.name for device in self.unheard if device.id not in before]:
            log.warning("These names cannot be heard; give each an alias: %.500r", new)

    def _sentences(
        self, devices: list[Device], areas: list[Area], names: Names, taught: list[str]
    ) -> list[str]:
        """The word model's sentences. A pack that has no talk has only its exact patterns."""
        if self._pack.talk_file.exists():
            return corpus(names, taught, self.wake_word, self._pack)
        exact = phrases(devices, areas, self._pack, self._patterns)
        return [*exact, *(spoken(it, self._pack) for it in taught), self.wake_word]

    def _unheard_among(self, devices: list[Device], unknown: set[str]) -> list[Device]:
        """The devices that have an unknown word in each of their names."""
        if not unknown:
            return []
        return [
            device
            for device in devices
            if all(
                unknown & set(spoken(name, self._pack).split())
                for name in (device.name, *device.aliases)
            )
        ]
