"""Plans the clauses about routines, and those that start a rule."""

import contextlib
from dataclasses import replace
from functools import partial

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Routine, Trigger
from gateway.home import Call, Device, Home, Kind
from gateway.home.reports import can_report
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, joined, words_of
from gateway.language.words.near import NearWordings
from gateway.language.words.values import ValueReader

MOST_READ = 12
# By the word of a change: the kinds that it can be about, best first, and the states that it means.
_CHANGES: dict[str, dict[Kind, tuple[str, ...]]] = {
    "open": {
        Kind.BINARY_SENSOR: ("on",),
        Kind.COVER: ("open", "opening"),
        Kind.VALVE: ("open",),
        Kind.LOCK: ("unlocked",),
    },
    "closed": {
        Kind.BINARY_SENSOR: ("off",),
        Kind.COVER: ("closed",),
        Kind.VALVE: ("closed",),
        Kind.LOCK: ("locked",),
    },
    "locked": {Kind.LOCK: ("locked",)},
    "unlocked": {Kind.LOCK: ("unlocked",)},
    "detected": {Kind.BINARY_SENSOR: ("on",)},
    "clear": {Kind.BINARY_SENSOR: ("off",)},
    **{press: {Kind.EVENT: (press,)} for press in ("single", "double", "hold")},
    **{
        word: dict.fromkeys((Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.BINARY_SENSOR), (word,))
        | {Kind.MEDIA_PLAYER: ("on", "idle", "playing", "paused") if word == "on" else (word,)}
        for word in ("on", "off")
    },
}


class RoutinePlanner:
    """Plans the clauses that teach, list or forget a routine, or start a rule."""

    def __init__(
        self, home: Home, resolver: Resolver, wording: Wording, values: ValueReader, agenda: Agenda
    ) -> None:
        self._home = home
        self._resolver = resolver
        self._wording = wording
        self._values = values
        self._agenda = agenda
        self._pack = resolver.pack
        self._terms = resolver.terms
        self._near = NearWordings(resolver.pack)

    def called(self, words: Words) -> Routine | None:
        """Return the routine whose phrase the words are, also as "it's time for reading"."""
        phrase = self._near.find(words, self._agenda.routines)
        return self._agenda.routines[phrase] if phrase else None

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        phrase = joined(frame.texts or frame.target)
        if frame.action is Action.ROUTINE_EXTEND:
            raise DeclinedError(Decline.NO_SUCH_SKILL)
        if frame.action is Action.ROUTINE_LIST:
            plan.answers.append(self._steps_of(phrase) or self._all_names())
        elif not phrase or (frame.action is Action.ROUTINE_SAVE and not frame.texts):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        elif frame.action is Action.ROUTINE_SAVE:
            area = self.room(frame.target, context, here=True)
            plan.calls.append(Call("save_room", None, {"area": area, "phrase": phrase}))
        elif routine := self.called(words_of(phrase)):
            plan.calls.append(Call("forget_routine", None, {"phrase": routine.phrase}))
        else:
            raise DeclinedError(Decline.NO_SUCH_ROUTINE, phrase=phrase)

    def _steps_of(self, phrase: str) -> str:
        """Tell what the routine does, if there is one and the pack has words for that."""
        can_tell = phrase and self._wording.has("agenda", "routine_steps")
        if not (can_tell and (routine := self.called(words_of(phrase)))):
            return ""
        deeds = Describer(self._home, self._wording, self._agenda).what(routine)
        return self._wording.say("agenda", "routine_steps", phrase=routine.phrase, deeds=deeds)

    def _all_names(self) -> str:
        names = [self._wording.quoted(it.phrase) for it in self._agenda.routines.values()]
        listed = names and self._wording.join(names, most=MOST_READ)
        return self._wording.say("agenda", "routines" if names else "no routine", names=listed)

    def room(self, words: Words, context: Context, *, here: bool = False) -> str | None:
        """Return the room that the words name. If they name none, `here` takes the speaker's."""
        terms = self._terms
        said = set(terms.unified(terms.of_words(words)))
        for area in self._home.areas:
            if any(
                said and set(terms.of_name(it, True)) == said - terms.nouns
                for it in (area.name, *area.aliases)
            ):
                return area.name
        if said - terms.nouns - terms.group("here") - terms.group("house"):
            raise NotFoundError(words)
        if not (here or said & terms.group("here")):
            return None
        if not context.area:
            raise DeclinedError(Decline.NO_ROOM)
        return context.area

    def heading(self, plan: Plan, frame: Frame, context: Context) -> Call:
        """Return the call that stores the plan's calls under this clause's phrase or trigger."""
        if frame.action is Action.WHEN and not frame.time:
            trigger = self._trigger(plan, frame, context).model_dump(
                mode="json", exclude_defaults=True
            )
            return Call.holding("add_rule", plan.calls, trigger=trigger)
        if frame.action is Action.WHEN or not frame.texts:
            raise DeclinedError(Decline.NO_TRIGGER)
        return Call.holding("teach_routine", plan.calls, phrase=joined(frame.texts))

    def _trigger(self, plan: Plan, frame: Frame, context: Context) -> Trigger:
        amount = self._values.read(frame.value)
        if amount.comparison and amount.number is not None and amount.understood:
            side = "below" if amount.comparison == "<" else "above"
            return self._threshold(frame, context, side, amount.number)
        change = self._change_in(frame.value)
        is_negated = set(frame.value) & self._pack.single_words["negation"]
        if change is None or not frame.target or is_negated:
            raise DeclinedError(Decline.NO_TRIGGER)
        key = "event" if Kind.EVENT in _CHANGES[change] else "state"
        can_tell = partial(_reports_change, key=key, change=change)
        for attempt in (replace(context, exact=True), context):
            for kind, states in _CHANGES[change].items():
                need = DeviceFilter((kind,), able=can_tell, needs_target=True, asks=True)
                with contextlib.suppress(NotFoundError):
                    devices = self._watched(plan, frame, need, attempt)
                    return Trigger(devices=devices, key=key, to=states)
        raise NotFoundError(frame.target)

    def _change_in(self, value: Words) -> str | None:
        """Return the key of `_CHANGES` that the words name. "When there is motion" has no words."""
        if not value:
            return "detected"
        changes = self._pack.words["changes"]
        return next((changes[word] for word in changes if word in value), None)

    def _threshold(self, frame: Frame, context: Context, side: str, level: float) -> Trigger:
        unit = self._values.read(frame.value).unit
        is_a_temperature = frame.topic is Topic.TEMPERATURE or not frame.target
        for kind, key in ((Kind.SENSOR, "value"), (Kind.CLIMATE, "current")):
            with contextlib.suppress(NotFoundError):
                need = DeviceFilter(
                    (kind,), (kind,), lambda it: not is_a_temperature or it.unit in ("°C", "°F")
                )
                bound = self._resolver.resolve(frame.target, need, replace(context, exact=True))
                (device, *others) = bound.devices
                same_unit = unit not in ("C", "F") or device.unit == f"°{unit}"
                if not others and same_unit and not self._terms.phrase(frame.target).plural:
                    return Trigger.model_validate({"devices": [device.id], "key": key, side: level})
        raise DeclinedError(Decline.NO_TRIGGER)

    def _watched(
        self, plan: Plan, frame: Frame, need: DeviceFilter, context: Context
    ) -> tuple[str, ...]:
        """Return the ids of the devices that a trigger is to watch."""
        bound = self._resolver.resolve(frame.target, need, replace(context, recent=()))
        said = set(frame.target)
        if (
            bound.missing
            or said & self._pack.single_words["all"]
            or not all(map(need.able, bound.devices))
        ):
            raise NotFoundError(frame.target)
        if bound.guessed:
            plan.doubt(Doubt.NAME)
        if len(bound.devices) > 1 and not said & self._pack.single_words["any"]:
            plan.doubt(Doubt.SCOPE)
        return tuple(device.id for device in bound.devices)

    def subject_of(self, frame: Frame, context: Context) -> tuple[str, ...]:
        """Return the ids of the devices that "it" means after "when the fan turns on"."""
        if frame.action is Action.WHEN and frame.target:
            with contextlib.suppress(DeclinedError):
                need = replace(ANY_KIND, asks=True)
                return tuple(
                    it.id for it in self._resolver.resolve(frame.target, need, context).devices
                )
        return ()


def _reports_change(device: Device, key: str, change: str) -> bool:
    """Whether the device reports that change. A door's tamper sensor does not open with it."""
    if key not in device.reported or device.assumed:
        return False
    if key == "event":
        return can_report(device, key, change)
    if device.kind is Kind.BINARY_SENSOR and change in ("open", "closed"):
        return device.device_class in (None, "door", "window", "opening", "garage_door")
    return True
