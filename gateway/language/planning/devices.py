"""Plans one clause that commands devices: which ones it means, and the calls for them."""

from dataclasses import replace

from gateway.home import Call, Device, Kind
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import DeviceFilter, filter_for, in_state, is_active
from gateway.language.resolve.resolver import Bound, Resolver
from gateway.language.text import find
from gateway.language.words.state_clauses import state_clause_in
from gateway.language.words.values import Amount

from .amounts import AS_SWITCHING, STEPPING, action_and_amount
from .device_calls import calls_for
from .features import feature_calls
from .options import own_setting
from .targets import Targets
from .thermostat_modes import implied_mode
from .vacuums import cleaning

_WITH_A_LEVEL = (Action.SET, *STEPPING)


class DevicePlanner:
    """Plans the clauses that command devices."""

    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self.targets = Targets(resolver)
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._wording = wording

    def add(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Add the clause's calls to the plan, and return the devices that it spoke of."""
        if frame.action is Action.SET and (calls := self._own_calls(frame, amount, context)):
            plan.calls += calls.values()
            return list(calls)
        frame = self._with_every_room(self._with_verb_of_closing(frame, amount))
        action, amount = action_and_amount(frame.action, frame.topic, amount)
        topic = self._topic_of(frame, action, context)
        need = filter_for(action, topic, amount)
        action, bound = self._find(frame, need, action, amount, context)
        devices = self._without_exceptions(bound.devices, frame, context)
        if action is Action.SET and not (amount.settable and amount.understood):
            gap = Gap.COLOR if topic is Topic.COLOR else Gap.VALUE
            raise UnclearError(gap, devices, () if amount.understood else frame.value)
        if action in STEPPING:
            devices = _without_those_off(devices)
        self._add_calls(plan, replace(frame, topic=topic), devices, action, amount, context)
        plan.missing += [" ".join(words) for words in bound.missing]
        plan.named |= bound.named
        plan.others = tuple(device.id for device in bound.passed_over)
        if bound.guessed:
            plan.doubt(Doubt.NAME)
        if not amount.understood:
            plan.doubt(Doubt.VALUE)
        if self._has_an_unclear_other(frame, context) or self._starts_unnamed(frame, devices):
            plan.doubt(Doubt.SCOPE)
        return devices

    def _own_calls(self, frame: Frame, amount: Amount, context: Context) -> dict[Device, Call]:
        """Return the calls for a value that is a device's own word. "Red" is a colour first."""
        is_usual = amount.understood and amount.settable and not amount.mode
        may_be_a_feature = frame.feature or not (is_usual or frame.exception)
        calls = feature_calls(frame, self._resolver, context) if may_be_a_feature else {}
        return calls or own_setting(frame, self._resolver, context)

    def _find(
        self, frame: Frame, need: DeviceFilter, action: Action, amount: Amount, context: Context
    ) -> tuple[Action, Bound]:
        """Return the action and its devices: for "the lamps that are on", only those."""
        clause = state_clause_in(frame, self._pack)
        if clause is None:
            return self.targets.find(frame, need, action, amount, context)
        is_so = is_active if clause.state == "on" else in_state(clause.state)
        in_that_state = replace(need, able=lambda device: is_so(device) and need.able(device))
        action, bound = self.targets.find(frame, in_that_state, action, amount, context)
        if action in _WITH_A_LEVEL and not any(map(is_so, bound.devices)):
            raise DeclinedError(Decline.NOTHING_LEFT)
        return action, bound

    def _starts_unnamed(self, frame: Frame, devices: list[Device]) -> bool:
        """Whether "any light" would start several, or "everything" something that gets hot."""
        if frame.action not in (Action.TURN_ON, Action.OPEN) or len(devices) < 2:
            return False
        says_any = not self._pack.single_words["any"].isdisjoint(frame.target)
        if says_any and not self._terms.phrase(frame.target).plural:
            return True
        if self._terms.group("everything").isdisjoint(self._terms.of_words(frame.target)):
            return False
        names = (self._terms.of_name(it.name, False) for it in devices if it.kind is Kind.SWITCH)
        return any(self._terms.group("gets_hot").intersection(name) for name in names)

    def _add_calls(
        self,
        plan: Plan,
        frame: Frame,
        devices: list[Device],
        action: Action,
        amount: Amount,
        context: Context,
    ) -> None:
        for device in devices:
            mode = implied_mode(frame, device, amount, self._terms)
            if device.kind is Kind.VACUUM and action is Action.TURN_ON:
                call, goes_as_asked = cleaning(device, frame.target, self._resolver, context)
                plan.calls.append(call)
                if not goes_as_asked:
                    plan.answers.append(self._wording.say("outcome", "whole_floor"))
                continue
            if offered := self._mode_for_a_complaint(frame, device):
                plan.calls.append(Call("set_mode", device.id, {"mode": offered}))
                plan.doubt(Doubt.ACTION)
                continue
            if mode in device.states:
                plan.calls.append(Call("set_mode", device.id, {"mode": mode}))
            if mode not in device.states or action is not Action.TURN_ON:
                plan.calls += calls_for(device, action, frame.topic, amount)

    def _mode_for_a_complaint(self, frame: Frame, device: Device) -> str | None:
        """Return the mode to start in, since a lower target on a unit that is off cools nobody."""
        mode: str | None = self._pack.words["mode_of_a_complaint"].get(frame.action)
        if mode not in device.states or device.state.get("state") != "off" or frame.value:
            return None
        _, name = self._resolver.split_places(frame.target)
        return mode if set(name) <= self._terms.group("here_or_house") else None

    def _with_verb_of_closing(self, frame: Frame, amount: Amount) -> Frame:
        """Take "shut it a quarter" as closing, and not as a position to be set."""
        says_close = not self._pack.single_words["closing"].isdisjoint(frame.unlabelled)
        is_a_share = frame.action is Action.SET and amount.named_share
        return replace(frame, action=Action.CLOSE) if says_close and is_a_share else frame

    def _with_every_room(self, frame: Frame) -> Frame:
        """In 除了主卧，别的屋…, the other rooms are all but that one, the speaker's too."""
        if not frame.exception:
            return frame
        phrases, target = self._pack.phrases, frame.target
        for phrase in sorted(phrases["other_rooms"], key=len, reverse=True):
            if phrase and (at := find(target, phrase)) is not None:
                places, name = self._resolver.split_places(frame.exception)
                whole = target[:at] + phrases["every_room"][0] + target[at + len(phrase) :]
                return replace(frame, target=whole) if places and not name else frame
        return frame

    def _topic_of(self, frame: Frame, action: Action, context: Context) -> Topic:
        opens_partly = frame.action in AS_SWITCHING and action is not frame.action
        if opens_partly:
            return Topic.POSITION
        if frame.action in AS_SWITCHING and frame.topic is Topic.LIGHT:
            # What is opened for light, or closed against it, is a cover.
            return Topic.NONE if frame.target else Topic.POSITION
        if frame.topic is Topic.VOLUME and self._is_about_a_fan(frame, context):
            return Topic.SPEED
        return frame.topic

    def _is_about_a_fan(self, frame: Frame, context: Context) -> bool:
        """Whether "it" is a fan that was just spoken of, which can be too loud as well."""
        recent = [self._resolver.home.devices.get(device_id) for device_id in context.recent]
        are_fans = bool(recent) and all(it and it.kind is Kind.FAN for it in recent)
        return are_fans and self._terms.phrase(frame.target).pronoun

    def _has_an_unclear_other(self, frame: Frame, context: Context) -> bool:
        """Whether it says "all the other lights", with no word on which are not meant."""
        says_other = self._pack.single_words["other"] & set(frame.target)
        if self._sets_a_name_against_the_rest(frame):
            return True
        markers = self._terms.markers.scan(self._terms.of_words(frame.target))
        means_other_rooms = any(marker == "elsewhere" for _, marker in markers)
        return bool(says_other) and not (frame.exception or context.recent or means_other_rooms)

    def _sets_a_name_against_the_rest(self, frame: Frame) -> bool:
        """Whether it is "just the lamp, others off", where the lamp is not what goes off."""
        the_rest = self._pack.single_words["refers_to_the_rest"]
        if the_rest.isdisjoint(frame.target[-1:]) or self._terms.phrase(frame.target).pronoun:
            return False
        return self._pack.single_words["conjunction"].isdisjoint(frame.target)

    def _without_exceptions(
        self, devices: list[Device], frame: Frame, context: Context
    ) -> list[Device]:
        if frame.exception:
            devices = self._resolver.without(devices, frame.exception, context)
        if not devices:
            raise DeclinedError(Decline.NOTHING_LEFT)
        return devices


def _without_those_off(devices: list[Device]) -> list[Device]:
    """Leave out the lights and fans that are off, unless nothing else is left."""
    running = [it for it in devices if it.kind not in (Kind.LIGHT, Kind.FAN) or is_active(it)]
    return running or devices
