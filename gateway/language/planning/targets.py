"""Finds the devices of a command whose verb, topic or value says part of what is meant."""

import contextlib
from dataclasses import replace
from itertools import pairwise

from gateway.home import Device, Kind, Value
from gateway.home.device import ROBOTS
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError, UnclearError
from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.resolve.device_filter import PLAYERS, DeviceFilter, Test, filter_for
from gateway.language.resolve.resolver import ANY_KIND, Bound, Resolver
from gateway.language.words.values import Amount

from .amounts import AS_SWITCHING, STEPPING

_COMFORTABLE = {"°C": (14, 28), "°F": (58, 82)}
_SWITCHES = (Action.TURN_ON, Action.TURN_OFF, Action.STOP)
_SAME_VERB = AS_SWITCHING | {switching: other for other, switching in AS_SWITCHING.items()}


class Targets:
    """Binds the target of a command."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack

    def find(
        self, frame: Frame, need: DeviceFilter, action: Action, amount: Amount, context: Context
    ) -> tuple[Action, Bound]:
        """Return the devices, and the action for them: to "close" a light turns it off."""
        try:
            return action, self._bound(frame, need, action, amount, context)
        except NotFoundError as missing:
            with contextlib.suppress(NotFoundError):
                if instead := self._by_another_action(frame, action, context):
                    return instead
            raise self._explained(missing, frame, need, context) from None

    def _bound(
        self, frame: Frame, need: DeviceFilter, action: Action, amount: Amount, context: Context
    ) -> Bound:
        target = frame.target
        if action in _SWITCHES and frame.topic in self._pack.words["topic_nouns"]:
            return self._implied_appliance(frame, need, context)
        vague = not target or self._terms.phrase(target).pronoun
        if vague and action is Action.STOP:
            return self._whatever_runs(frame, need, context)
        if vague and action in STEPPING and self._is_about_the_volume(need, context):
            need = PLAYERS
        if action is Action.SET and (thermostat := self._by_its_range(frame, amount, context)):
            return thermostat
        try:
            return self._resolver.resolve(target, need, context, frame.retracted)
        except UnclearError:
            if not self._may_be_a_plural(frame):
                raise
            return self._resolver.resolve(self._pack.phrases["all"][0] + target, need, context)

    def _may_be_a_plural(self, frame: Frame) -> bool:
        """Whether it is such as "the upstairs light brightness", where no plural would be heard."""
        places, _ = self._resolver.split_places(frame.target)
        pairs = pairwise(frame.labelled)
        after = {word for (_, role), (word, _) in pairs if role is Role.TARGET}
        return bool(places and after & self._pack.single_words["setting"])

    def _by_another_action(
        self, frame: Frame, action: Action, context: Context
    ) -> tuple[Action, Bound] | None:
        """Return what does the job where no device takes the action as it was said."""
        says_either = not self._pack.single_words["for_any_device"].isdisjoint(frame.unlabelled)
        if says_either and action in _SAME_VERB and frame.target:
            other = _SAME_VERB[action]
            need = filter_for(other, Topic.NONE, Amount())
            return other, self._resolver.resolve(frame.target, need, context, frame.retracted)
        if action in AS_SWITCHING and frame.target:
            lights_and_fans = DeviceFilter((Kind.LIGHT, Kind.FAN))
            return AS_SWITCHING[action], self._resolver.resolve(
                frame.target, lights_and_fans, context, frame.retracted
            )
        if action not in STEPPING or frame.topic is not Topic.TEMPERATURE:
            return None
        if action is Action.INCREASE:
            need = DeviceFilter((Kind.SWITCH,), (Kind.SWITCH,), self._named_as("gives_heat"))
        else:
            need = DeviceFilter((Kind.FAN,), (Kind.FAN,))
        bound = self._resolver.resolve(frame.target, need, context)
        if not all(map(need.able, bound.devices)):
            return None
        _, name = self._resolver.split_places(frame.target)
        is_named = bool(set(name) - self._terms.group("here"))
        return Action.TURN_ON, replace(bound, guessed=bound.guessed or not is_named)

    def _explained(
        self, missing: NotFoundError, frame: Frame, need: DeviceFilter, context: Context
    ) -> NotFoundError:
        """Return the error with what was understood: the device, or the kind that is elsewhere."""
        places, name = self._resolver.split_places(frame.target)
        if not name or context.exact:
            return missing
        exact = replace(context, exact=True)
        with contextlib.suppress(DeclinedError, UnclearError):
            (device, *others) = self._resolver.resolve(frame.target, ANY_KIND, exact).devices
            if not others and device.kind not in need.kinds:
                return missing.explained(Decline.CANNOT_DO_THAT, name=device.name)
        with contextlib.suppress(DeclinedError, UnclearError):
            (device, *others) = self._resolver.resolve(name, need, exact).devices
            if places and not others and device.area:
                return missing.explained(Decline.NOT_THERE, name=device.name, area=device.area)
        return missing

    def _named_as(self, group: str) -> Test:
        """Return a test of whether a device's name has a word of the pack's group."""
        words = self._terms.group(group)
        return lambda device: not words.isdisjoint(self._terms.of_name(device.name, False))

    def _by_its_range(self, frame: Frame, amount: Amount, context: Context) -> Bound | None:
        """Return the room's thermostat, for a bare number that is a room's temperature."""
        _, name = self._resolver.split_places(frame.target)
        has_a_unit = amount.unit or amount.degrees
        is_bare = amount.number is not None and not has_a_unit and frame.topic is Topic.NONE
        if not is_bare or not frame.target or set(name) - self._terms.group("here_or_house"):
            return None

        def fits(device: Device) -> bool:
            low, high = _COMFORTABLE.get(device.unit or "", _COMFORTABLE["°C"])
            return low <= (amount.number or 0) <= high

        need = DeviceFilter((Kind.CLIMATE,), (Kind.CLIMATE,), fits)
        with contextlib.suppress(DeclinedError, UnclearError):
            bound = self._resolver.resolve(frame.target, need, replace(context, recent=()))
            if all(map(fits, bound.devices)):
                return replace(bound, guessed=True)
        return None

    def _is_about_the_volume(self, need: DeviceFilter, context: Context) -> bool:
        """Whether "turn it up" is for a player: one plays, and nothing else was spoken of."""
        if not need.needs_target or context.recent or context.chosen:
            return False
        return "playing" in self._states_of_players()

    def one_may_play(self) -> bool:
        return not self._states_of_players() <= {"off", "idle"}

    def _states_of_players(self) -> set[Value]:
        return {it.state.get("state") for it in self._resolver.devices_of(Kind.MEDIA_PLAYER)}

    def _implied_appliance(self, frame: Frame, need: DeviceFilter, context: Context) -> Bound:
        """Find the device that the topic implies, as in "make coffee" or "water the garden"."""
        noun = self._pack.words["topic_nouns"][frame.topic]
        target = frame.target
        need = replace(need, kinds=(Kind.SWITCH, Kind.VALVE, *ROBOTS), default=(), likely=())
        context = replace(context, exact=True)
        attempts = [((*target, noun), need), ((noun,), need)]
        if frame.topic is Topic.WATER:
            waterers = replace(need, default=need.kinds, able=self._waters)
            attempts[1] = (target, waterers)
        elif frame.topic is Topic.CHARGE:
            attempts[1] = (target, replace(need, able=self._named_as("charges")))
        for words, wanted in attempts:
            with contextlib.suppress(NotFoundError):
                bound = self._resolver.resolve(words, wanted, context)
                if all(map(wanted.able, bound.devices)):
                    drops_a_word = words == (noun,) and self._names_another_thing(frame)
                    return replace(bound, guessed=bound.guessed or drops_a_word)
        bound = self._resolver.resolve((noun,), need, context)
        return replace(bound, guessed=True)

    def _names_another_thing(self, frame: Frame) -> bool:
        """Whether the target has a word that is neither a place nor what the appliance makes."""
        cues = self._pack.cues
        known = f"{cues['verbs'].get(f'{Action.TURN_ON} {frame.topic}', '')} {cues['common']}"
        _, name = self._resolver.split_places(frame.target)
        own = self._terms.of_name(known, True)
        return bool(set(name) - set(own) - self._terms.group("soft"))

    def _waters(self, device: Device) -> bool:
        if self._named_as("supplies_the_house")(device) or device.device_class == "gas":
            return False
        return device.kind is Kind.VALVE or self._named_as("waters")(device)

    def _whatever_runs(self, frame: Frame, need: DeviceFilter, context: Context) -> Bound:
        """Find what moves or plays, for a bare "stop". That never waits for an answer."""

        def runs(device: Device) -> bool:
            spoken_of = bool(frame.target) and device.id in context.recent
            return spoken_of or any(likely(device) for likely in need.likely)

        try:
            devices = self._resolver.resolve(
                frame.target, replace(need, able=runs), context
            ).devices
        except UnclearError as tie:
            devices = list(tie.devices)
        except NotFoundError:
            devices = []
        running = list(filter(runs, devices))
        if not (frame.target and running):
            running += self._just_set_going(context, running)
        if not running:
            raise DeclinedError(Decline.NOTHING_PLAYING)
        return Bound(running)

    def _just_set_going(self, context: Context, running: list[Device]) -> list[Device]:
        """Find the devices that a command may have set going, though they have not said so.

        A cover that has not answered is stopped wherever it is, since it can hurt someone. Any
        other is stopped only if it was just spoken of, or nothing else runs.
        """

        def is_meant(device: Device) -> bool:
            echoed = device.motion is not None and device.motion.echoed
            is_urgent = device.kind is Kind.COVER and not echoed
            return is_urgent or device.id in context.recent or not running

        moving = self._resolver.devices_that(lambda device: device.may_be_moving)
        return [device for device in moving if device not in running and is_meant(device)]
