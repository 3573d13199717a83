"""Calls that hold other calls: walking through them, and keeping them within the limits."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from gateway import limits
from gateway.clock.entries import Routine
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Reason
from gateway.language.words.near import stored_key

HOLDING_ARGUMENTS = ("steps", "back")

Routines = Mapping[str, Routine]


def routine_key(call: Call, known: Collection[str] = ()) -> str | None:
    """The id of the routine that the call runs, if it is such a call."""
    if call.tool != "run_routine":
        return None
    return stored_key(str(call.arguments.get("phrase", "")), known)


def held_lists(call: Call) -> dict[str, list[Call]]:
    """The calls that it holds, by the argument that holds them."""
    if call.is_outside:
        return {}
    given = {name: call.arguments.get(name) for name in HOLDING_ARGUMENTS}
    return {name: [Call(**step) for step in steps] for name, steps in given.items() if steps}


def held_by(call: Call) -> list[Call]:
    return [step for steps in held_lists(call).values() for step in steps]


def with_held(call: Call, lists: Mapping[str, Iterable[Call]]) -> Call:
    """The call, holding these calls in place of its own."""
    held = {name: [asdict(step) for step in steps] for name, steps in lists.items()}
    return replace(call, arguments={**call.arguments, **held})


def with_waits_folded(steps: Sequence[Call]) -> list[Call]:
    """The steps, in which a bare wait holds those that follow it. Raises `RejectedError`."""
    if sum(map(_is_a_bare_wait, steps)) > limits.WAITS:
        raise RejectedError(Reason.TOO_MANY)
    folded: list[Call] = []
    for step in reversed(steps):
        folded = [with_held(step, {"steps": folded})] if _is_a_bare_wait(step) else [step, *folded]
    return folded


def _is_a_bare_wait(step: Call) -> bool:
    return step.tool == "wait" and not step.arguments.get("steps")


def depth_of(call: Call) -> float:
    """How much deeper its steps lie. A whole row of waits, each holding the next, is one level."""
    return 1 / limits.WAITS if call.tool == "wait" else 1


def walk(calls: Iterable[Call]) -> Iterator[Call]:
    """Each call, followed by those that it holds at any depth."""
    for call in calls:
        yield call
        yield from walk(held_by(call))


def spelled_out(
    steps: Sequence[Call], routines: Routines, *, own_key: str | None = None, level: int = 1
) -> list[Call]:
    """The steps with every routine copied in. Raises `RejectedError` past a limit or in a circle.

    `own_key` is the routine that these steps are for. A plan's steps are at level 1.
    """
    inside = frozenset([own_key]) if own_key else frozenset()
    return list(_Expansion(routines).of(steps, level, inside))


def call_spelled_out(call: Call, routines: Routines) -> list[Call]:
    """As `spelled_out`, for a call that is no step of a plan."""
    return spelled_out([call], routines, level=1 if routine_key(call) else 0)


class _Expansion:
    """Counts as it goes, so that steps that would multiply are refused before they have."""

    def __init__(self, routines: Routines) -> None:
        self._routines = routines
        self._count = 0

    def of(self, steps: Sequence[Call], level: float, inside: frozenset[str]) -> Iterator[Call]:
        if level > limits.STEP_NESTING:
            raise RejectedError(Reason.TOO_MANY)
        for step in steps:
            key = routine_key(step, self._routines)
            if key in inside:
                raise RejectedError(Reason.CALLS_ITSELF)
            if key and key in self._routines:
                yield from self.of(self._routines[key].steps, level, inside | {key})
            elif lists := held_lists(step):
                deeper = level + depth_of(step)
                inner = {name: self.of(its, deeper, inside) for name, its in lists.items()}
                yield with_held(step, inner)
            else:
                self._count += 1
                if self._count > limits.STEPS:
                    raise RejectedError(Reason.TOO_MANY)
                yield step
