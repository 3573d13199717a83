"""One clause that commands devices: which ones it means, and the calls that it comes to."""

import contextlib
from dataclasses import replace

from gateway.home import Call, Device, Kind
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import PLAYERS, DeviceFilter, filter_for, is_active
from gateway.language.resolve.resolver import Bound, Resolver
from gateway.language.words.values import Amount

from .device_calls import calls_for
from .options import own_setting

STEPPING = (Action.INCREASE, Action.DECREASE)
AS_SWITCHING = {Action.OPEN: Action.TURN_ON, Action.CLOSE: Action.TURN_OFF}


class DevicePlanner:
    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.terms.pack
        self._wording = wording

    def add(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Add the clause's calls to the plan, and return the devices that it spoke of."""
        if frame.action is Action.SET and (calls := own_setting(frame, self._resolver, context)):
            plan.calls += calls.values()
            return list(calls)
        action, amount = self._settle(frame, amount)
        topic = (
            Topic.POSITION
            if frame.action in AS_SWITCHING and action is not frame.action
            else frame.topic
        )
        try:
            bound = self._targets(frame, filter_for(action, topic, amount), action, context)
        except NotFoundError:
            if action not in AS_SWITCHING or not frame.target:
                raise
            # Many people "close" a light.
            action = AS_SWITCHING[action]
            bound = self._targets(frame, DeviceFilter((Kind.LIGHT, Kind.FAN)), action, context)
        devices = self._without_exceptions(bound.devices, frame, context)
        if action is Action.SET and not (amount.settable and amount.understood):
            raise UnclearError(Gap.COLOR if topic is Topic.COLOR else Gap.VALUE, devices)
        if len(devices) > 1 and action in STEPPING:
            running = [d for d in devices if d.kind not in (Kind.LIGHT, Kind.FAN) or is_active(d)]
            devices = running or devices
        mode = self._implied_mode(frame)
        for device in devices:
            if mode in device.states:
                plan.calls.append(Call("set_mode", device.id, {"mode": mode}))
            if mode not in device.states or action is not Action.TURN_ON:
                plan.calls += calls_for(device, action, topic, amount)
        if action is Action.TURN_ON and self._sends_a_vacuum_to_a_room(frame, devices[0]):
            plan.answers.append(self._wording.say("outcome", "whole_floor"))
        plan.missing += [" ".join(words) for words in bound.missing]
        plan.guessed |= bound.guessed or not amount.understood
        # "All the other lights", with no word on which are not meant.
        says_other = self._pack.single_words["other"] & set(frame.target)
        plan.guessed |= bool(says_other) and not (frame.exception or context.recent)
        return devices

    def _without_exceptions(
        self, devices: list[Device], frame: Frame, context: Context
    ) -> list[Device]:
        if frame.exception:
            devices = self._resolver.without(devices, frame.exception, context)
        if not devices:
            raise DeclinedError(Decline.NOTHING_LEFT)
        return devices

    def _settle(self, frame: Frame, amount: Amount) -> tuple[Action, Amount]:
        """The value can overrule the verb: "turn up to 90" sets, and "open a bit" steps."""
        action, number = frame.action, amount.number
        if action in STEPPING:
            names_a_level = amount.named_share and amount.absolute is None
            sets = amount.absolute or amount.color or amount.kelvin or names_a_level
            return Action.SET if amount.settable and sets else action, amount
        if action in AS_SWITCHING and (amount.size or amount.absolute is False):
            return Action.INCREASE if action is Action.OPEN else Action.DECREASE, amount
        if action is Action.CLOSE and number is not None and number > 1 and not amount.absolute:
            return Action.SET, replace(amount, number=100 - number)
        if (action in AS_SWITCHING and number is not None) or (
            action is Action.TURN_ON and amount.settable
        ):
            return Action.SET, amount
        return action, amount

    def _targets(self, frame: Frame, need: DeviceFilter, action: Action, context: Context) -> Bound:
        target = frame.target
        if frame.topic in self._pack.words["topic_nouns"] and action in (
            *AS_SWITCHING.values(),
            Action.STOP,
        ):
            return self._implied_appliance(frame, need, context)
        vague = not target or self._terms.phrase(target).pronoun
        if vague and action is Action.STOP:
            return self._whatever_runs(frame, need, context)
        if (
            vague
            and action in STEPPING
            and need.needs_target
            and not (context.recent or context.chosen)
        ):
            players = self._resolver.matcher.indexes[0].of_kind.get(Kind.MEDIA_PLAYER, ())
            if any(entry.device.state.get("state") == "playing" for entry in players):
                need = PLAYERS
        return self._resolver.resolve(target, need, context, frame.retracted)

    def _implied_appliance(self, frame: Frame, need: DeviceFilter, context: Context) -> Bound:
        """ "Make coffee" names no device, and "water the garden" only a place."""
        noun, target = self._pack.words["topic_nouns"][frame.topic], frame.target
        need, context = (
            replace(need, default=(Kind.VALVE,), likely=()),
            replace(context, exact=True),
        )
        attempts = [(*target, noun), target if frame.topic is Topic.WATER else (noun,)]
        for words in filter(None, attempts):
            with contextlib.suppress(NotFoundError):
                return self._resolver.resolve(words, need, context)
        bound = self._resolver.resolve((noun,), need, context)
        return replace(bound, guessed=True)

    def _whatever_runs(self, frame: Frame, need: DeviceFilter, context: Context) -> Bound:
        """A bare "stop" is for what moves or plays, and never waits for an answer."""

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

    def _implied_mode(self, frame: Frame) -> str | None:
        terms = self._terms.unified(self._terms.of_words(frame.target))
        modes = filter(None, map(self._pack.words["mode_nouns"].get, terms))
        return next(modes, None) if frame.action is Action.TURN_ON else None

    def _sends_a_vacuum_to_a_room(self, frame: Frame, device: Device) -> bool:
        if device.kind is not Kind.VACUUM:
            return False
        places, _ = self._resolver.matcher.split(self._terms.of_words(frame.target))
        return not set(places) <= set(self._terms.of_name(device.name, True))
