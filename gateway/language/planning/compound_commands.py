"""Plans the commands that come to other ones: restart, "leave it on" and "only these"."""

from dataclasses import replace

from gateway.home import Call, Device, Kind
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Doubt, Plan
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.device_filter import is_active
from gateway.language.resolve.resolver import Resolver
from gateway.language.words.values import Amount

from .devices import DevicePlanner
from .states import is_in

COMPOUND = (Action.RESTART, Action.KEEP, Action.ONLY)
RESTART_S = 5
_ACTION_FOR_STATE = {
    "on": Action.TURN_ON,
    "off": Action.TURN_OFF,
    "open": Action.OPEN,
    "closed": Action.CLOSE,
    "locked": Action.LOCK,
    "unlocked": Action.UNLOCK,
    "playing": Action.PLAY,
}


class CompoundCommands:
    """Plans the actions in `COMPOUND`, by way of plain commands."""

    def __init__(self, devices: DevicePlanner, resolver: Resolver, wording: Wording) -> None:
        self._devices = devices
        self._resolver = resolver
        self._wording = wording

    def add(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Add the clause's calls to the plan, and return the devices that it spoke of."""
        if frame.action is Action.RESTART:
            return self._restart(plan, frame, context)
        if frame.action is Action.KEEP:
            return self._keep(plan, frame, amount, context)
        return self._only(plan, frame, amount, context)

    def _draft(
        self, plan: Plan, frame: Frame, action: Action, amount: Amount, context: Context
    ) -> tuple[list[Device], list[Call]]:
        """Return the devices and calls of a plain command. Its doubts go into the plan."""
        start = len(plan.calls)
        plain = replace(frame, action=action, topic=Topic.NONE)
        devices = self._devices.add(plan, plain, amount, context)
        calls = plan.calls[start:]
        del plan.calls[start:]
        return devices, calls

    def _restart(self, plan: Plan, frame: Frame, context: Context) -> list[Device]:
        devices, _ = self._draft(plan, frame, Action.TURN_OFF, Amount(), context)
        if any(device.kind is Kind.MEDIA_PLAYER for device in devices):
            # "Restart it" may be about what plays.
            plan.doubt(Doubt.ACTION)
        if other := next((it for it in devices if "off" not in it.states), None):
            raise DeclinedError(Decline.CANNOT_DO_THAT, name=other.name)
        running = [it for it in devices if it.state.get("state") != "off"]
        plan.calls += [Call("turn_on", it.id) for it in devices if it not in running]
        if running:
            off = [Call("turn_off", device.id) for device in running]
            plan.calls.append(Call.holding("temporarily", off, seconds=RESTART_S))
        return devices

    def _keep(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Leave what is so already. What is not is changed only after a yes."""
        action = (
            Action.SET if amount.number is not None else _ACTION_FOR_STATE.get(amount.state or "")
        )
        if action is None:
            raise DeclinedError(Decline.CANCELLED)
        devices, calls = self._draft(plan, frame, action, amount, context)
        if action is Action.SET or not all(is_in(it, amount.state or "") for it in devices):
            plan.calls += calls
            plan.doubt(Doubt.ACTION)
        else:
            left = self._wording.about("outcome", "kept", devices, state=amount.state)
            plan.answers.append(sentence_case(left))
        return devices

    def _only(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        devices, calls = self._draft(plan, frame, Action.TURN_ON, amount, context)
        index = self._resolver.matcher.unified_index
        rooms = {index.entries[it.id].room for it in devices if it.id in index.entries} - {None}
        lights = index.matching("light", loosely=False)
        others = [
            entry.device
            for entry in lights
            if "light" in entry.nouns and entry.room in rooms and entry.device not in devices
        ]
        lit = [it for it in others if is_active(it) and not (it.minor or it.is_spared)]
        plan.calls += calls + [Call("turn_off", it) for it in sorted(it.id for it in lit)]
        plan.doubt(Doubt.SCOPE)
        return devices
