"""Plans one clause that commands devices: which ones it means, and the calls for them."""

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
    """Plans the clauses that command devices."""

    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._wording = wording

    def add(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Add the clause's calls to the plan, and return the devices that it spoke of."""
        if frame.action is Action.SET and (calls := own_setting(frame, self._resolver, context)):
            plan.calls += calls.values()
            return list(calls)
        action, amount = _action_and_amount(frame.action, amount)
        opens_partly = frame.action in AS_SWITCHING and action is not frame.action
        topic = Topic.POSITION if opens_partly else frame.topic
        need = filter_for(action, topic, amount)
        action, bound = self._action_and_targets(frame, need, action, context)
        devices = self._without_exceptions(bound.devices, frame, context)
        if action is Action.SET and not (amount.settable and amount.understood):
            raise UnclearError(Gap.COLOR if topic is Topic.COLOR else Gap.VALUE, devices)
        if action in STEPPING:
            devices = _without_those_off(devices)
        plan.calls += self._calls(frame, devices, action, topic, amount)
        if action is Action.TURN_ON and self._sends_a_vacuum_to_a_room(frame, devices[0]):
            plan.answers.append(self._wording.say("outcome", "whole_floor"))
        plan.missing += [" ".join(words) for words in bound.missing]
        plan.guessed |= bound.guessed or not amount.understood
        plan.guessed |= self._has_an_unclear_other(frame, context)
        return devices

    def _action_and_targets(
        self, frame: Frame, need: DeviceFilter, action: Action, context: Context
    ) -> tuple[Action, Bound]:
        """Return the action and its devices. Many people "close" a light, which turns it off."""
        try:
            return action, self._targets(frame, need, action, context)
        except NotFoundError:
            if action not in AS_SWITCHING or not frame.target:
                raise
        action = AS_SWITCHING[action]
        return action, self._targets(frame, DeviceFilter((Kind.LIGHT, Kind.FAN)), action, context)

    def _calls(
        self, frame: Frame, devices: list[Device], action: Action, topic: Topic, amount: Amount
    ) -> list[Call]:
        mode = self._implied_mode(frame)
        calls = []
        for device in devices:
            if mode in device.states:
                calls.append(Call("set_mode", device.id, {"mode": mode}))
            if mode not in device.states or action is not Action.TURN_ON:
                calls += calls_for(device, action, topic, amount)
        return calls

    def _has_an_unclear_other(self, frame: Frame, context: Context) -> bool:
        """Whether it says "all the other lights", with no word on which are not meant."""
        says_other = self._pack.single_words["other"] & set(frame.target)
        return bool(says_other) and not (frame.exception or context.recent)

    def _without_exceptions(
        self, devices: list[Device], frame: Frame, context: Context
    ) -> list[Device]:
        if frame.exception:
            devices = self._resolver.without(devices, frame.exception, context)
        if not devices:
            raise DeclinedError(Decline.NOTHING_LEFT)
        return devices

    def _targets(self, frame: Frame, need: DeviceFilter, action: Action, context: Context) -> Bound:
        target = frame.target
        switches = action in (Action.TURN_ON, Action.TURN_OFF, Action.STOP)
        if switches and frame.topic in self._pack.words["topic_nouns"]:
            return self._implied_appliance(frame, need, context)
        vague = not target or self._terms.phrase(target).pronoun
        if vague and action is Action.STOP:
            return self._whatever_runs(frame, need, context)
        if vague and action in STEPPING and self._is_about_the_volume(need, context):
            need = PLAYERS
        return self._resolver.resolve(target, need, context, frame.retracted)

    def _is_about_the_volume(self, need: DeviceFilter, context: Context) -> bool:
        """Whether "turn it up" is for a player: one plays, and nothing else was spoken of."""
        if not need.needs_target or context.recent or context.chosen:
            return False
        players = self._resolver.devices_of(Kind.MEDIA_PLAYER)
        return any(player.state.get("state") == "playing" for player in players)

    def _implied_appliance(self, frame: Frame, need: DeviceFilter, context: Context) -> Bound:
        """Find the device that the topic implies, as in "make coffee" or "water the garden"."""
        noun = self._pack.words["topic_nouns"][frame.topic]
        target = frame.target
        need = replace(need, default=(Kind.VALVE,), likely=())
        context = replace(context, exact=True)
        attempts = [(*target, noun), target if frame.topic is Topic.WATER else (noun,)]
        for words in filter(None, attempts):
            with contextlib.suppress(NotFoundError):
                return self._resolver.resolve(words, need, context)
        bound = self._resolver.resolve((noun,), need, context)
        return replace(bound, guessed=True)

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

    def _implied_mode(self, frame: Frame) -> str | None:
        """Return the thermostat's mode that a noun implies, as in "turn on the heating"."""
        terms = self._terms.unified(self._terms.of_words(frame.target))
        modes = filter(None, map(self._pack.words["mode_nouns"].get, terms))
        return next(modes, None) if frame.action is Action.TURN_ON else None

    def _sends_a_vacuum_to_a_room(self, frame: Frame, device: Device) -> bool:
        if device.kind is not Kind.VACUUM:
            return False
        places, _ = self._resolver.split_places(frame.target)
        return not set(places) <= set(self._terms.of_name(device.name, True))


def _action_and_amount(verb: Action, amount: Amount) -> tuple[Action, Amount]:
    """Return what verb and value mean together: "turn up to 90" sets, and "open a bit" steps."""
    if verb in STEPPING:
        return (Action.SET if _names_a_level(amount) else verb), amount
    if verb in AS_SWITCHING:
        return _opening_or_closing(verb, amount)
    if verb is Action.TURN_ON and amount.settable:
        return Action.SET, amount
    return verb, amount


def _names_a_level(amount: Amount) -> bool:
    """Whether the amount is a level to reach, and not the size of a step."""
    is_a_bare_share = amount.named_share and amount.absolute is None
    is_a_level = amount.absolute or amount.color or amount.kelvin or is_a_bare_share
    return amount.settable and bool(is_a_level)


def _opening_or_closing(verb: Action, amount: Amount) -> tuple[Action, Amount]:
    if amount.size or amount.absolute is False:
        return (Action.INCREASE if verb is Action.OPEN else Action.DECREASE), amount
    if amount.number is None:
        return verb, amount
    if verb is Action.CLOSE and amount.number > 1 and not amount.absolute:
        # "Close it 30 percent" leaves it 70 percent open.
        return Action.SET, replace(amount, number=100 - amount.number)
    return Action.SET, amount


def _without_those_off(devices: list[Device]) -> list[Device]:
    """Leave out the lights and fans that are off, unless nothing else is left."""
    running = [it for it in devices if it.kind not in (Kind.LIGHT, Kind.FAN) or is_active(it)]
    return running or devices
