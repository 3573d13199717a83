"""Makes "all the lights" in a stored plan mean those that are there when it runs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace

from gateway.home import Call
from gateway.home.selection import Selection
from gateway.language.frames import Frame
from gateway.language.text import Words, words_of

from .vocabulary import Vocabulary
from .watched import WatchedDevices, selection_in

_HOLDING = ("steps", "back")
_PLAIN_MARKERS = frozenset({"all", "everything", "house", "here"})


class LiveTargets:
    """Puts one `for_all` in the place of the calls that a word for many devices came to."""

    def __init__(self, vocabulary: Vocabulary, watched: WatchedDevices) -> None:
        self._sorts = vocabulary.tables["commanded_sorts"]
        self._watched = watched
        self._home = watched.home
        self._terms = watched.terms

    def of_stored_plans(self, calls: Sequence[Call], frames: Sequence[Frame]) -> list[Call]:
        """The calls, with live targets in the rules, routines and repeating schedules."""
        return [self._widened(it, frames) if _is_lasting(it) else it for it in calls]

    def _widened(self, call: Call, frames: Sequence[Frame]) -> Call:
        held = {}
        for name in _HOLDING:
            if steps := [Call(**it) for it in call.arguments.get(name) or ()]:
                steps = [self._widened(it, frames) for it in steps]
                for frame in frames:
                    steps = self._with_a_selection(steps, frame)
                held[name] = [asdict(step) for step in steps]
        return replace(call, arguments={**call.arguments, **held}) if held else call

    def _with_a_selection(self, steps: list[Call], frame: Frame) -> list[Call]:
        alike = defaultdict(list)
        for step in steps:
            if step.device in self._home.devices:
                alike[step.tool, repr(step.arguments)].append(step)
        for calls in alike.values():
            if not (selection := self._selection(frame, calls)):
                continue
            covered = {device.id for device in selection.commanded_in(self._home)}
            replaced = [call for call in calls if call.device in covered]
            written = selection.model_dump(mode="json", exclude_defaults=True)
            given = {"of": written, "tool": calls[0].tool, "arguments": dict(calls[0].arguments)}
            for_all = Call("for_all", None, given)
            return [for_all if it is replaced[0] else it for it in steps if it not in replaced[1:]]
        return steps

    def _selection(self, frame: Frame, calls: list[Call]) -> Selection | None:
        """The selection that the target names, if the calls go to all that it has now."""
        if self._is_one_devices_name(frame.target, calls):
            return None
        selection = self._described(frame.target, calls)
        if selection is None or (
            frame.exception and not self._names_single_devices(frame.exception)
        ):
            return None
        commanded = {call.device for call in calls}
        members = {device.id for device in selection.commanded_in(self._home)}
        left_out = sorted(members - commanded)
        if not members & commanded or (left_out and not frame.exception):
            return None
        return selection.model_copy(update={"but": tuple(left_out)})

    def _is_one_devices_name(self, target: Words, calls: list[Call]) -> bool:
        """Where nouns have no plural, a lamp's own name is also the words for its room's lamps."""
        names = (words_of(self._home.devices[it.device or ""].name) for it in calls)
        return self._terms.pack.may_be_several(target) and list(names) == [target]

    def _names_single_devices(self, exception: Words) -> bool:
        """A room or a sort that is excepted may get a new lamp, which no list of ids spares."""
        _, name = self._watched.places(exception)
        return bool(name) and not self._terms.phrase(exception).plural

    def _described(self, target: Words, calls: list[Call]) -> Selection | None:
        areas, rest = self._watched.places(target)
        marked = list(self._terms.markers.scan(rest))
        markers = {marker for _, marker in marked} - {None}
        noun = " ".join(" ".join(part) for part, marker in marked if not marker)
        is_for_many = markers & {"all", "everything"} or self._terms.phrase(target).plural
        if noun not in self._sorts or not is_for_many or markers - _PLAIN_MARKERS:
            return None
        if not areas and markers <= {"here"}:
            rooms = {self._home.devices[it.device or ""].area or "" for it in calls}
            areas = tuple(rooms) if len(rooms) == 1 else ()
        elif not areas and "here" in markers:
            return None
        return selection_in(self._sorts[noun], areas)


def _is_lasting(call: Call) -> bool:
    if call.tool != "schedule":
        return call.tool in ("add_rule", "teach_routine")
    return bool(call.arguments["when"].keys() & {"every_s", "days", "repeat"})
