"""Works out when a trigger fires: by a report, by a state that has held, by a mode or by a time."""

import math
from collections.abc import Callable, Mapping

from gateway.clock.agenda import Agenda
from gateway.clock.conditions import devices_of, devices_pass, value_of
from gateway.clock.entries import Job
from gateway.clock.triggers import ONLINE, Trigger, is_on_button
from gateway.clock.when import DAY_S
from gateway.home import Device, Home, Value
from gateway.home.alerts import is_alerting
from gateway.home.events import Gesture, gesture_of

from .calm import Calm
from .held_states import HeldStates
from .watchlist import Watch, Watchlist

MODE = "mode"
"""Stands where a device's id does, for the mode of the house."""
LATE_S = 60
JUMP_S = 2
_AT_REST = frozenset({"off", "closed", "locked", "online"})

Fire = Callable[[Watch, str], None]
"""Takes the watch, and the id of the device that has set it off, if one has."""


class Firing:
    """Follows the triggers of the rules, and those that end a job's wait.

    A rule wants a live change. A job ends as soon as its test holds, however that became known.
    """

    def __init__(
        self,
        home: Home,
        agenda: Agenda,
        held: HeldStates,
        fire: Fire,
        fail: Callable[[Watch], None],
    ) -> None:
        """`fail` is called while the exception of a faulty trigger is being handled."""
        self.is_ready = True
        """False at the start, while devices come in and say for the first time how they are."""
        self.on_timing: Callable[[], None] = lambda: None
        self._home = home
        self._agenda = agenda
        self._held = held
        self._fire = fire
        self._fail = fail
        self._of_rules = Watchlist(home, agenda)
        self._of_jobs = Watchlist(home, agenda, self._waiting_jobs)
        self._followed = (self._of_rules.all, self._of_jobs.all)
        self._watches = {it.key: it for watches in self._followed for it in watches}
        self._online = {it.id: it.available for it in home.devices.values()}
        self._times: dict[str, float | None] = {}
        self._booted_at = 0.0
        self._calm = Calm()
        home.on_change.append(self._note)
        agenda.on_change.append(self._follow_the_plans)
        agenda.on_event.append(self._hear_of_a_mode)

    def hear(
        self, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
    ) -> None:
        """Take a live report. Of two triggers of one rule that it meets, only one fires."""
        fired: set[str] = set()
        of_rules = self._of_rules.of(device)
        if self._calm.spans(device, of_rules, before):
            of_rules = []
        for watch in (*of_rules, *self._of_jobs.of(device)):
            trigger = watch.trigger
            is_heard = trigger.key == "event" or not isinstance(watch.plan, Job)
            if not is_heard or trigger.key not in values or watch.plan.id in fired:
                continue
            try:
                is_new = self._is_an_edge(trigger, device, values, before)
                if is_new and self._come_to_hold(watch, device.id):
                    fired.add(watch.plan.id)
            except Exception:
                self._fail(watch)

    def tick(self) -> float:
        """Fire what is due, and return the seconds until the next thing is."""
        held, now = self._held, self._agenda.clock.uptime()
        if not (self.is_ready and self._home.connected):
            return 1
        for key in [key for key, due in held.due.items() if due <= now]:
            watch_key, _, device_id = key.partition(" ")
            watch = self._watches.get(watch_key)
            if watch and self._holds(watch.trigger, device_id):
                held.spend(key)
                self._fire(watch, device_id)
            else:
                held.stop(key)
        return min([self._fire_by_the_clock(), *(due - now for due in held.due.values())])

    def _waiting_jobs(self) -> list[Job]:
        return [job for job in self._agenda.jobs.values() if job.ends_when]

    def _is_an_edge(
        self,
        trigger: Trigger,
        device: Device,
        values: Mapping[str, Value],
        before: Mapping[str, Value],
    ) -> bool:
        """A device's very first state may be long unchanged, so it counts only as an alert."""
        if trigger.key == "state" and before.get("state") is None:
            has_changed = is_alerting(device) and trigger.is_met_by(values.get("state"))
        else:
            values = self._with_an_early_press(trigger, device, values)
            has_changed = trigger.fires(values, before, device.events)
        if not has_changed or not trigger.match:
            return has_changed
        earlier, every = {device.id: before.get(trigger.key)}, trigger.match == "all"
        held_before = devices_pass(trigger, self._home, every=every, instead=earlier)
        return not held_before and devices_pass(trigger, self._home, every=every)

    def _with_an_early_press(
        self, trigger: Trigger, device: Device, values: Mapping[str, Value]
    ) -> Mapping[str, Value]:
        """Count a key as pressed as soon as it goes down, unless a rule waits for it to be held."""
        if not (trigger.button and trigger.to == (Gesture.SINGLE,)):
            return values
        event = str(values.get("event"))
        down = event.removesuffix("_release")
        if gesture_of(down, device.events) or f"{down}_release" not in device.events:
            return values
        others = (watch.trigger for watch in self._of_rules.of(device))
        if any(Gesture.HOLD in it.to and is_on_button(down, it.button) for it in others):
            return values
        return {"event": f"{down}_release" if event == down else None}

    def _come_to_hold(self, watch: Watch, device_id: str) -> bool:
        """Start to time the state, or fire. Return whether it fired."""
        trigger, key = watch.trigger, _key_of(watch, device_id)
        if key in self._held.spent or key in self._held.due:
            return False
        if trigger.for_s:
            self._held.start(key, trigger.for_s)
            self.on_timing()
            return False
        if trigger.margin:
            self._held.spend(key)
        self._fire(watch, device_id)
        return True

    def _note(self, device: Device) -> None:
        """Take any change of a device, also one that is only retained."""
        was_online = self._online.get(device.id, device.available)
        self._online[device.id] = device.available
        came_or_went = was_online != device.available and self.is_ready
        if device.id in self._home.being_tried and not came_or_went:
            return
        of_rules = self._of_rules.of(device)
        if self._calm.lasts(device, of_rules):
            of_rules = []
        for watch in (*of_rules, *self._of_jobs.of(device)):
            trigger = watch.trigger
            is_plain = not (trigger.for_s or trigger.margin or trigger.key == ONLINE)
            if trigger.key == "event" or (is_plain and not isinstance(watch.plan, Job)):
                continue
            try:
                self._review(watch, device, is_new=came_or_went and trigger.key == ONLINE)
            except Exception:
                self._fail(watch)

    def _review(self, watch: Watch, device: Device, *, is_new: bool = False) -> None:
        """Stop timing a state that has ended, and start on one that needs no live change."""
        trigger, key = watch.trigger, _key_of(watch, device.id)
        value = value_of(device, trigger.key)
        if self._holds(trigger, device.id):
            if is_new or _counts_as_it_stands(watch):
                self._come_to_hold(watch, device.id)
        elif value is not None and not trigger.is_met_by(value):
            self._held.stop(key)
            if trigger.is_left_by(value):
                self._held.renew(key)

    def _holds(self, trigger: Trigger, device_id: str) -> bool:
        if trigger.mode:
            return (self._agenda.mode == trigger.mode) != trigger.negated
        if trigger.match:
            return devices_pass(trigger, self._home, every=trigger.match == "all")
        device = self._home.devices.get(device_id)
        return device is not None and trigger.is_met_by(value_of(device, trigger.key))

    def _follow_the_plans(self) -> None:
        followed = (self._of_rules.all, self._of_jobs.all)
        if all(now is before for now, before in zip(followed, self._followed, strict=True)):
            return
        known, self._followed = self._watches, followed
        self._watches = {it.key: it for watches in followed for it in watches}
        self._held.keep_only(self._watches)
        self._times = {key: due for key, due in self._times.items() if key in self._watches}
        for key in self._watches.keys() - known.keys():
            try:
                self._begin(self._watches[key])
            except Exception:
                self._fail(self._watches[key])
        self.on_timing()

    def _begin(self, watch: Watch) -> None:
        """Take on a new trigger. What ends a job, and holds already, must first cease to."""
        if not _counts_as_it_stands(watch):
            return
        for device in devices_of(watch.trigger, self._home):
            if watch.trigger.for_s:
                self._review(watch, device)
            elif watch.trigger.key != "event" and self._holds(watch.trigger, device.id):
                self._held.spend(_key_of(watch, device.id))

    def _hear_of_a_mode(self, event: str, details: Mapping[str, object]) -> None:
        if event != "mode":
            return
        for watch in list(self._watches.values()):
            if watch.trigger.mode not in (details["mode"], details["before"]):
                continue
            if self._holds(watch.trigger, MODE):
                self._come_to_hold(watch, MODE)
            else:
                self._held.stop(_key_of(watch, MODE))
                self._held.renew(_key_of(watch, MODE))

    def _fire_by_the_clock(self) -> float:
        """Fire the times that have come, and return the seconds until the next."""
        clock = self._agenda.clock
        now = clock.now()
        if not clock.trusted:
            return math.inf
        self._follow_a_jump()
        for key, watch in list(self._watches.items()):
            if not (when := watch.trigger.when):
                continue
            due = self._times.get(key)
            if key not in self._times or (due and due <= now):
                self._times[key] = when.next_after(now, clock.place)
            if due and 0 <= now - due <= LATE_S:
                self._fire(watch, "")
        return min((due - now for due in self._times.values() if due), default=math.inf)

    def _follow_a_jump(self) -> None:
        """Work out anew the times that a clock which was ahead has left far off."""
        clock = self._agenda.clock
        booted_at = clock.now() - clock.uptime()
        if abs(booted_at - self._booted_at) > JUMP_S:
            self._booted_at = booted_at
            # One that is near stays, so that a small step back repeats nothing.
            near = clock.now() + DAY_S + 3600
            self._times = {key: due for key, due in self._times.items() if due and due < near}


def _key_of(watch: Watch, device_id: str) -> str:
    return watch.key if watch.trigger.match else f"{watch.key} {device_id}"


def _counts_as_it_stands(watch: Watch) -> bool:
    """Whether it needs no change. A door that is open is timed; a washer that is idle is not."""
    trigger = watch.trigger
    if isinstance(watch.plan, Job):
        return True
    is_active = bool(trigger.to) and _AT_REST.isdisjoint(trigger.to) and not trigger.negated
    return bool(trigger.for_s) and is_active and trigger.key != ONLINE
