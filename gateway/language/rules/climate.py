"""Has an air conditioner work against the temperature that starts its rule."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from gateway.home import Call

from .readings import TEMPERATURE, measure_of
from .statement import Statement


def against_the_trigger(calls: list[Call], statements: Sequence[Statement]) -> list[Call]:
    """The calls with the mode that the threshold asks for, however warm the room is today."""
    modes = {
        "heat" if it.trigger.above is None else "cool"
        for it in statements
        if it.trigger and it.trigger.is_a_threshold and measure_of(it.devices[0]) == TEMPERATURE
    }
    if len(modes) != 1:
        return calls
    (mode,) = modes
    return [_in_mode(it, mode) for it in calls]


def _in_mode(call: Call, mode: str) -> Call:
    if call.steps:
        steps = [asdict(_in_mode(it, mode)) for it in call.steps]
        return replace(call, arguments={**call.arguments, "steps": steps})
    return replace(call, arguments={"mode": mode}) if call.tool == "set_mode" else call
