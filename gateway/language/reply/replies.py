"""Replies made from outcomes, and the questions that Hearth asks."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gateway.clock.entries import Automation, Job, Modes, Record, Routine, Rule
from gateway.clock.triggers import Condition
from gateway.home import Device, Finding, Home, Kind, Outcome, Reason, Result
from gateway.home.setpoints import BAND, TARGET
from gateway.language.context import Gap, UnclearError

from .descriptions import Describer, reply_key
from .lists import list_outcomes
from .wording import Wording, sentence_case

MOST_NAMED = 3
MOST_OPTIONS = 4
LONGEST_RESULT = 300
_TELLING_KEYS = (
    "color",
    "kelvin",
    "brightness",
    "speed",
    "volume",
    "target",
    "target_low",
    "target_high",
    "target_humidity",
    "value",
    "effect",
    "text",
)
_CHANGING_A_PLAN = ("skip", "pause_plan", "resume_plan", "rename_plan", "restore")
_RANGE_KEYS = {
    "set_temperature": "target",
    "set_temperature_range": "target_low",
    "set_white": "kelvin",
    "set_humidity": "target_humidity",
}


class _Told(NamedTuple):
    """What is said of a device. Devices of which the same is said share a sentence."""

    key: str
    state: str
    failed: bool


class Replies:
    """Words the outcomes of calls, and the questions about what is unclear."""

    def __init__(self, home: Home, wording: Wording, describer: Describer) -> None:
        self.wording = wording
        self.describer = describer
        self._home = home
        self._changed = wording.finer("outcome", "confirmed", "change")

    def outcomes(self, results: Sequence[Result]) -> list[str]:
        """Return the sentences that tell the results: lists first, then devices, then the rest."""
        of_lists = []
        of_devices = []
        announced = []
        notes = []
        for result in _worth_telling(results):
            if isinstance(result.subject, Finding):
                notes.append(result.subject.speech)
            elif result.reason is Reason.NO_TOOL:
                notes.append(self.wording.say("own", "no_tool", tool=result.call.title))
            elif result.call.tool in ("say", "announce"):
                announced.append(result)
            elif result.call.tool.startswith("list_") and not result.call.is_outside:
                of_lists.append(result)
            elif device := self._home.devices.get(result.call.device or ""):
                of_devices.append((device, result))
                notes += self._notes(device, result)
            else:
                notes.append(self._own_outcome(result))
        lines = [
            *list_outcomes(of_lists, self.wording),
            *self._device_outcomes(of_devices),
            *self._announcement_outcomes(announced),
            *dict.fromkeys(notes),
        ]
        return [sentence_case(line) for line in lines]

    def _announcement_outcomes(self, results: list[Result]) -> Iterator[str]:
        """Yield the rooms that an announcement went to, and then those that it did not."""
        rooms: dict[str, dict[str, None]] = {"say": {}, "no_speaker": {}}
        for result in results:
            key = "say" if result.outcome.succeeded else str(result.reason)
            if key in rooms and (room := result.call.arguments.get("area")):
                rooms[key][room] = None
            else:
                yield self._own_outcome(result)
        for key, names in rooms.items():
            if names:
                yield self.wording.say("own", f"{key} in", rooms=self.wording.join([*names]))

    def _device_outcomes(self, results: list[tuple[Device, Result]]) -> Iterator[str]:
        """Yield one sentence for each outcome. What failed comes last, where it is remembered."""
        groups: dict[_Told, list[Device]] = defaultdict(list)
        for device, result in results:
            key, state = self._key_and_state(device, result)
            groups[_Told(key, state, failed=not result.outcome.succeeded)].append(device)
        # Among several devices, those that needed no change are in the state asked for too.
        for told in list(groups):
            confirmed = _Told(self._changed, told.state, failed=False)
            if told.key == "already" and confirmed in groups:
                groups[confirmed] += groups.pop(told)
        for told in sorted(groups, key=lambda it: it.failed):
            devices = list(dict.fromkeys(groups[told]))
            many = len(devices) > MOST_NAMED and not told.failed
            names = self.wording.counted(devices) if many else self.wording.names(devices)
            yield self.wording.about("outcome", told.key, devices, names=names, state=told.state)

    def unmet(self, condition: Condition) -> str:
        """Say that nothing was done, and for want of which condition."""
        return self.wording.say("own", "condition", what=self.describer.checks.condition(condition))

    def irreversible(self, results: Sequence[Result]) -> list[str]:
        if not results:
            return []
        deeds = self.describer.of([result.call for result in results])
        return [self.wording.say("outcome", "irreversible", deeds=deeds)]

    def left_alone(self, devices: Sequence[Device]) -> list[str]:
        if not devices:
            return []
        return [sentence_case(self.wording.about("outcome", "changed_since", devices))]

    def question(self, unclear: UnclearError) -> str:
        say = self.wording.say
        devices = unclear.devices
        if unclear.gap is Gap.LIST:
            lists = [*unclear.options.values()] or self._home.lists
            return say("ask", "which_list", names=self.wording.join(lists, "or", of="choices"))
        if unclear.gap is Gap.WORDING:
            first, second = unclear.options
            return say("ask", "wording", first=first, second=second)
        if unclear.options:
            names = self.wording.join([*unclear.options.values()], "or", of="choices")
            return say("ask", "which", names=names)
        if unclear.gap in (Gap.VALUE, Gap.COLOR) and unclear.phrase:
            names = self.wording.names(devices)
            return say("ask", "unknown_value", names=names, value=" ".join(unclear.phrase))
        if unclear.gap is Gap.MEANING and devices:
            return say("ask", "what_with", names=self.wording.names(devices))
        if unclear.gap is Gap.VALUE:
            return say("ask", "value", names=self.wording.names(devices))
        if unclear.gap is not Gap.DEVICE:
            return say("ask", unclear.gap.name.lower())
        if 1 < len(devices) <= MOST_OPTIONS:
            return say("ask", "which", names=self.wording.names(devices, "or", of="choices"))
        one_kind = len({d.kind for d in devices}) == 1 and len({d.area for d in devices}) > 1
        return say("ask", "which_room" if one_kind else "which_device")

    def _own_outcome(self, result: Result) -> str:
        """Word the result of a tool for Hearth itself, or for a device that is gone."""
        call = result.call
        say = self.wording.say
        subject = result.subject
        if call.device:
            return say("own", "gone")
        if not result.outcome.succeeded:
            keys = (f"{call.tool} {result.reason}", str(result.reason), "failed")
            key = next(key for key in keys if self.wording.has("own", key))
            return say("own", key, phrase=call.arguments.get("phrase"), tool=call.title)
        if isinstance(subject, str):
            text = textwrap.shorten(subject, LONGEST_RESULT, placeholder=" \u2026")
            server = call.tool.partition(".")[0].replace("_", " ")
            return (
                say("own", "result", tool=server, text=text)
                if text
                else say("own", "no_result", tool=call.title)
            )
        if isinstance(subject, Condition):
            return self.unmet(subject)
        if result.reason in (Reason.BY_HAND, Reason.ENDED):
            return say("own", result.reason)
        if isinstance(subject, Record):
            return self._entry_outcome(result, subject)
        if call.tool == "mute_microphones" and (seconds := call.arguments.get("seconds")):
            return say("own", "mute_microphones with seconds", span=self.wording.duration(seconds))
        unmutes = call.arguments.get("muted") is False
        key = "unmute_microphones" if unmutes else call.tool
        return say("own", key if self.wording.has("own", key) else "done")

    def _entry_outcome(self, result: Result, entry: Record) -> str:
        say = self.wording.say
        describer = self.describer
        if isinstance(entry, Modes):
            key = f"{result.call.tool} {result.outcome}"
            return say("own", key, now=entry.now, mode=result.call.arguments["mode"])
        if result.call.tool == "fade":
            return say("own", "fade", deeds=describer.of([result.call]))
        what = describer.what(entry)
        title = describer.as_an_object(entry)
        if result.call.tool in ("cancel", "forget_routine"):
            return say("own", result.call.tool, title=title)
        if result.call.tool in _CHANGING_A_PLAN:
            return self._changed_plan(result, entry)
        if isinstance(entry, Routine):
            return say("own", result.call.tool, phrase=entry.phrase, deeds=what)
        if isinstance(entry, Rule):
            key = self.wording.finer("own", "add_rule", "timed" if entry.trigger.when else "")
            return say("own", key, trigger=describer.occasion(entry), deeds=what)
        if isinstance(entry, Job) and result.outcome is Outcome.SCHEDULED:
            return self._booked(result, entry)
        if result.call.tool == "resume_timer" and self.wording.has("own", "timer_goes_on"):
            return say("own", "timer_goes_on", title=describer.standing(entry))
        return self.wording.sentence(describer.standing(entry))

    def _changed_plan(self, result: Result, entry: Record) -> str:
        key = "unchanged" if result.outcome is Outcome.ALREADY else result.call.tool
        if key == "pause_plan" and isinstance(entry, Automation) and entry.paused:
            key = self.wording.finer("own", key, "for_good")
        if key == "pause_plan for_good":
            # That reply says itself that it is paused.
            entry = entry.model_copy(update={"paused": False})
        return self.wording.say("own", key, title=self.describer.standing(entry))

    def _booked(self, result: Result, job: Job) -> str:
        say, describer = self.wording.say, self.describer
        key = reply_key(job)
        if result.call.tool == "restart_timer" and result.call.arguments.get("seconds"):
            key = self.wording.finer("booked", key, "changed")
        span = self.wording.duration(job.when.in_s or 0)
        when = describer.booked(job)
        if job.only_if and not job.ends_when and (job.when.in_s or 0) > 3600:
            when = describer.at(job.due)
        told = say("booked", key, name=job.name, deeds=describer.what(job), when=when, span=span)
        if result.call.arguments.get("room"):
            key = f"in_a_room {job.kind}"
            key = key if self.wording.has("booked", key) else "elsewhere"
            return say("booked", key, told=told, area=job.area, when=when, name=job.name)
        return told

    def _key_and_state(self, device: Device, result: Result) -> tuple[str, str]:
        """Return the reply's key, and the state that the device itself reported."""
        change = result.change
        if result.reason is Reason.MOVING:
            return "confirmed", self.wording.phrase(device, "state", {"state": _motion(result)})
        if change is None or not result.outcome.succeeded:
            return result.reason or result.outcome, ""
        if result.reason is Reason.INTERRUPTED:
            return result.reason, ""
        if result.outcome is Outcome.SENT:
            return "sent_scene" if device.kind is Kind.SCENE else "sent", ""
        if change.action:
            return change.action, ""
        fallback = "state" if "state" in change.values else "position"
        key = next((key for key in _TELLING_KEYS if key in change.values), fallback)
        wording = self._changed if result.outcome is Outcome.CONFIRMED else "already"
        if change.values.keys() >= set(BAND):
            return wording, self.wording.band(result.after, as_a_change=True)
        return wording, self.wording.phrase(device, key, result.after, as_a_change=True)

    def _notes(self, device: Device, result: Result) -> list[str]:
        if result.reason is Reason.OUT_OF_RANGE:
            key = _RANGE_KEYS.get(result.call.tool)
            span = device.ranges.get(key or result.call.tool.removeprefix("set_"))
            if span:
                return [
                    self.wording.say("outcome", "range", low=f"{span.low:g}", high=f"{span.high:g}")
                ]
        sets_target = result.change and result.change.values.keys() & {TARGET, *BAND}
        if sets_target and result.outcome.succeeded and result.after.get("state") == "off":
            return [self.wording.about("outcome", "thermostat_off", [device])]
        return []


def _worth_telling(results: Sequence[Result]) -> list[Result]:
    """Return the results without a device's successful calls that no longer show."""
    by_device = defaultdict(list)
    for result in results:
        if result.call.device and result.outcome.succeeded:
            by_device[result.call.device].append(result)
    untold: set[int] = set()
    for its_results in by_device.values():
        changes = [it for it in its_results if it.outcome is not Outcome.ALREADY]
        ends_off = its_results[-1].after.get("state") == "off"
        told = changes[-1:] if ends_off else changes
        untold |= set(map(id, its_results)) - set(map(id, told or its_results[-1:]))
    return [result for result in results if id(result) not in untold]


def _motion(result: Result) -> str:
    wanted = result.change.values if result.change else {}
    if (word := result.after.get("state")) in ("opening", "closing", "arming"):
        return str(word)
    start = result.before.get("position")
    goal = wanted.get("position")
    if isinstance(start, int | float) and isinstance(goal, int | float) and start != goal:
        return "opening" if goal > start else "closing"
    return {"open": "opening", "closed": "closing"}.get(str(wanted.get("state")), "moving")
