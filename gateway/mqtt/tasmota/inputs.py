"""A Tasmota device's switches and buttons, which report but take no commands."""

from collections.abc import Iterator, Mapping
from functools import partial

from gateway.home import State
from gateway.mqtt import parts
from gateway.mqtt.driver import Driver
from gateway.mqtt.message import section
from gateway.mqtt.values import item_at, known, listed, to_text

from .board import Board, Report
from .outputs import SENSOR_QUERY, SLOTS

# The numbers of Tasmota's SetOption commands.
SWAPPED_PRESSES = 11
ONLY_SINGLE_PRESSES = 13
BUTTONS_ARE_DETACHED = 73
# By SwitchMode: which have a state, which send a toggle, and what their "hold" stands for.
_WITH_A_STATE = (1, 2, 3, 4, 5, 6, 9, 10, 13, 14, 15, 16)
_TOGGLING = (0, 3, 4, 5, 6, 7, 8, 11, 12)
_HOLD_MEANS = {5: "hold", 6: "hold", 8: "double", 9: "double", 10: "double"}
_ONLY_SAY_ON = (13, 14)
_PRESSES = {"SINGLE": "single", "DOUBLE": "double", "TRIPLE": "triple", "HOLD": "hold"}
_PRESSES |= {"QUAD": "quadruple", "PENTA": "quintuple"}


def inputs_of(board: Board, sample: Report) -> Iterator[tuple[str, Driver]]:
    yield from _switches(board, sample)
    numbers = [at + 1 for at in range(SLOTS) if board.number("btn", at)]
    for number in numbers if board.option(BUTTONS_ARE_DETACHED) else ():
        name = f"{board.name} button" + (f" {number}" if len(numbers) > 1 else "")
        yield f"Button{number}", _remote(board, name, f"Button{number}", _presses(board))


def _switches(board: Board, sample: Report) -> Iterator[tuple[str, Driver]]:
    """A switch has a mode of -1 while it drives a relay. It may still be in the sensors' report."""
    modes = listed(board.config.get("swc"))
    for at in range(SLOTS):
        part = f"Switch{at + 1}"
        own_name = to_text(item_at(board.config.get("swn"), at))
        key = own_name or part
        name = own_name or f"{board.name} {part}"
        mode = board.number("swc", at) if at < len(modes) else -1
        has_a_state = mode in _WITH_A_STATE or key in sample
        if has_a_state:
            device = parts.binary_sensor(name, None)
            device.minor = not own_name
            read = partial(_read_state, board, key, polled=mode not in _ONLY_SAY_ON)
            driver = board.driver(device, read, query=SENSOR_QUERY)
            driver.off_after_s = 1 if mode in _ONLY_SAY_ON else 0
            yield part, driver
        if presses := _presses_of_switch(board, mode):
            label = f"{name} button" if has_a_state else name
            yield f"{part}.presses", _remote(board, label, key, presses)


def _presses_of_switch(board: Board, mode: int) -> dict[str, str]:
    presses = {board.toggle: "single"} if mode in _TOGGLING else {}
    return presses | ({board.hold: _HOLD_MEANS[mode]} if mode in _HOLD_MEANS else {})


def _presses(board: Board) -> Mapping[str, str]:
    """A button's gestures, by the word that it sends."""
    if board.option(ONLY_SINGLE_PRESSES):
        return {"SINGLE": "single"}
    presses = _PRESSES | {board.hold: "hold"}
    if board.option(SWAPPED_PRESSES):
        return presses | {"SINGLE": "double", "DOUBLE": "single"}
    return presses


def _remote(board: Board, name: str, key: str, presses: Mapping[str, str]) -> Driver:
    def read(report: Report) -> State:
        return known(event=presses.get(to_text(section(report.get(key)).get("Action"))))

    return board.driver(parts.button(name, dict.fromkeys(presses.values())), read)


def _read_state(board: Board, key: str, report: Report, *, polled: bool) -> State:
    said = section(report.get(key)).get("Action", report.get(key) if polled else None)
    return known(state=board.power_in({"POWER": to_text(said)}, 1))
