"""Clauses about routines, and those that start a rule."""

import contextlib
from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Routine, Trigger
from gateway.home import Call, Device, Home, Kind
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, words_of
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
    def __init__(
        self, home: Home, resolver: Resolver, wording: Wording, values: ValueReader, agenda: Agenda
    ) -> None:
        self._home, self._resolver, self._wording = home, resolver, wording
        self._values, self._agenda, self._pack = values, agenda, resolver.terms.pack

    def called(self, words: Words) -> Routine | None:
        """Also as "the reading routine"."""
        routines, extra = self._agenda.routines, self._pack.single_words["routine_filler"]
        ends = (end for end in (len(words), len(words) - 1) if set(words[end:]) <= extra)
        spans = (
            words[start:end] for end in ends for start in range(3) if set(words[:start]) <= extra
        )
        return next((routines[key] for key in map(" ".join, spans) if key in routines), None)

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        phrase = " ".join(frame.texts or frame.target)
        if frame.action is Action.ROUTINE_LIST:
            names = [f'"{it.phrase}"' for it in self._agenda.routines.values()]
            joined = names and self._wording.join(names, most=MOST_READ)
            plan.answers.append(
                self._wording.say("agenda", "routines" if names else "no routine", names=joined)
            )
        elif not (phrase and (frame.texts or frame.action is not Action.ROUTINE_SAVE)):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        elif frame.action is Action.ROUTINE_SAVE:
            plan.calls.append(
                Call(
                    "save_room",
                    None,
                    {"area": self.room(frame.target, context, here=True), "phrase": phrase},
                )
            )
        elif routine := self.called(words_of(phrase)):
            plan.calls.append(Call("forget_routine", None, {"phrase": routine.phrase}))
        else:
            raise DeclinedError(Decline.NO_SUCH_ROUTINE, phrase=phrase)

    def room(self, words: Words, context: Context, *, here: bool = False) -> str | None:
        """The room that the words name. If they name none, `here` takes the speaker's."""
        terms = self._resolver.terms
        said = set(terms.unified(terms.of_words(words)))
        for area in self._home.areas:
            if any(
                said and set(terms.of_name(it, True)) == said - terms.nouns
                for it in (area.name, *area.aliases)
            ):
                return area.name
        if said - terms.nouns - terms.group("here") - terms.group("house"):
            raise NotFoundError(words)
        if (here or said & terms.group("here")) and not context.area:
            raise DeclinedError(Decline.NO_ROOM)
        return context.area if here or said & terms.group("here") else None

    def heading(self, plan: Plan, frame: Frame, context: Context) -> Call:
        """The call that keeps the plan's calls for the phrase or the change of this clause."""
        if frame.action is Action.WHEN and not frame.time:
            trigger = self._trigger(plan, frame, context).model_dump(
                mode="json", exclude_defaults=True
            )
            return Call.holding("add_rule", plan.calls, trigger=trigger)
        if frame.action is Action.WHEN or not frame.texts:
            raise DeclinedError(Decline.NO_TRIGGER)
        return Call.holding("teach_routine", plan.calls, phrase=" ".join(frame.texts))

    def _trigger(self, plan: Plan, frame: Frame, context: Context) -> Trigger:
        amount = self._values.read(frame.value)
        if amount.comparison and amount.number is not None and amount.understood:
            return self._threshold(
                frame, context, "below" if amount.comparison == "<" else "above", amount.number
            )
        words = self._pack.words["changes"]
        word = next(
            (words[it] for it in words if it in frame.value), None if frame.value else "detected"
        )
        if (
            word is None
            or not frame.target
            or set(frame.value) & self._pack.single_words["negation"]
        ):
            raise DeclinedError(Decline.NO_TRIGGER)
        key = "event" if Kind.EVENT in _CHANGES[word] else "state"
        for exact in (True, False):
            for kind, states in _CHANGES[word].items():
                with contextlib.suppress(NotFoundError):
                    need = DeviceFilter(
                        (kind,), able=lambda it: _tells(it, key, word), needs_target=True, asks=True
                    )
                    devices = self._watched(
                        plan, frame, need, replace(context, exact=exact or context.exact)
                    )
                    return Trigger(devices=devices, key=key, to=states)
        raise NotFoundError(frame.target)

    def _threshold(self, frame: Frame, context: Context, side: str, level: float) -> Trigger:
        terms, unit = self._resolver.terms, self._values.read(frame.value).unit
        warmth = frame.topic is Topic.TEMPERATURE or not frame.target
        for kind, key in ((Kind.SENSOR, "value"), (Kind.CLIMATE, "current")):
            with contextlib.suppress(NotFoundError):
                need = DeviceFilter(
                    (kind,), (kind,), lambda it: not warmth or it.unit in ("°C", "°F")
                )
                bound = self._resolver.resolve(frame.target, need, replace(context, exact=True))
                (device, *others) = bound.devices
                same_unit = unit not in ("C", "F") or device.unit == f"°{unit}"
                if not others and same_unit and not terms.phrase(frame.target).plural:
                    return Trigger.model_validate({"devices": [device.id], "key": key, side: level})
        raise DeclinedError(Decline.NO_TRIGGER)

    def _watched(
        self, plan: Plan, frame: Frame, need: DeviceFilter, context: Context
    ) -> tuple[str, ...]:
        bound = self._resolver.resolve(frame.target, need, replace(context, recent=()))
        said = set(frame.target)
        if (
            bound.missing
            or said & self._pack.single_words["all"]
            or not all(map(need.able, bound.devices))
        ):
            raise NotFoundError(frame.target)
        plan.guessed |= bound.guessed or (
            len(bound.devices) > 1 and not said & self._pack.single_words["any"]
        )
        return tuple(device.id for device in bound.devices)

    def subject_of(self, frame: Frame, context: Context) -> tuple[str, ...]:
        """What "it" means after "when the fan turns on"."""
        if frame.action is Action.WHEN and frame.target:
            with contextlib.suppress(DeclinedError):
                need = replace(ANY_KIND, asks=True)
                return tuple(
                    it.id for it in self._resolver.resolve(frame.target, need, context).devices
                )
        return ()


def _tells(device: Device, key: str, word: str) -> bool:
    """A door's battery and tamper sensors bear its name too, and it does not open with them."""
    opens = device.kind is not Kind.BINARY_SENSOR or device.device_class in (
        None,
        "door",
        "window",
        "opening",
        "garage_door",
    )
    return (
        key in device.reported and not device.assumed and (opens or word not in ("open", "closed"))
    )
