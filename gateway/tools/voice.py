"""Tools for Hearth's own ears and voice."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from gateway import limits
from gateway.clock.clock import Clock
from gateway.clock.when import Seconds
from gateway.home import Call, Home, Outcome, Reason, Result
from gateway.language.planning.announcements import announcing, with_a_speaker
from gateway.store.settings import MutingEnd

from .levels import Percent
from .tool import AgendaTool, Caller, Item, Runner, Stores, StoreTool


async def _set(call: Call, stores: Stores, name: str, value: object) -> Result:
    if stores.settings.values.get(name) == value:
        return Result(call, Outcome.ALREADY)
    await stores.settings.change({name: value})
    return Result(call, Outcome.CONFIRMED)


class MuteMicrophones(StoreTool):
    """Have every microphone and satellite ignored, or heard again."""

    muted: bool = True
    seconds: Seconds | None = Field(None, description="Listen again after so long.")

    @model_validator(mode="after")
    def _only_a_muting_ends(self) -> Self:
        if self.seconds is not None and not self.muted:
            raise ValueError("seconds: only a muting can have a length")
        return self

    async def run(self, call: Call, stores: Stores) -> Result:
        settings, end = stores.settings, self._end(stores.agenda.clock)
        async with settings.muting_turn:
            if (settings.muted, settings.values.get("muted_until")) == (self.muted, end):
                return Result(call, Outcome.ALREADY)
            await settings.change({"muted": self.muted, "muted_until": end})
        return Result(call, Outcome.CONFIRMED)

    def _end(self, clock: Clock) -> dict[str, object] | None:
        if self.seconds is None:
            return None
        moment = clock.now() + self.seconds if clock.trusted else None
        uptime = clock.uptime() + self.seconds
        end = MutingEnd(seconds=self.seconds, boot=clock.boot, uptime=uptime, moment=moment)
        return end.model_dump()


class SetVoiceVolume(StoreTool):
    """Set how loudly Hearth speaks."""

    percent: Percent

    async def run(self, call: Call, stores: Stores) -> Result:
        return await _set(call, stores, "volume", self.percent)


class Say(AgendaTool):
    """Speak a text in a room or, without one, through every speaker."""

    text: Annotated[str, Field(min_length=1, max_length=limits.SENTENCE_CHARACTERS)]
    area: Item | None = None

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if not (runner.speak and runner.speak(self.text, self.area)):
            return [Result(call, Outcome.UNAVAILABLE, Reason.NO_SPEAKER)]
        runner.agenda.tell("say", text=self.text, area=self.area)
        return [Result(call, Outcome.SENT)]


class Announce(AgendaTool):
    """Speak a text in several rooms, each given by its name, an alias or its floor."""

    can_be_a_step = False

    text: Annotated[str, Field(min_length=1, max_length=limits.SENTENCE_CHARACTERS)]
    rooms: Annotated[tuple[Item, ...], Field(min_length=1, max_length=limits.ANNOUNCED_ROOMS)]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        rooms: list[str] = []
        for name in self.rooms:
            if not (found := rooms_called(name, runner.home)):
                return [Result(call, Outcome.REJECTED, Reason.NO_SUCH_ROOM)]
            rooms += found
        reached = with_a_speaker([*dict.fromkeys(rooms)], runner.speaker_rooms())
        return await runner.run(announcing(self.text, reached), caller)


def rooms_called(name: str, home: Home) -> list[str]:
    return [
        area.name
        for area in home.areas
        if name.casefold() in (it.casefold() for it in (area.name, area.floor or "", *area.aliases))
    ]


TOOLS = (MuteMicrophones, SetVoiceVolume, Say, Announce)
