"""The presses of a first-generation button. Every status repeats the last one, with a count."""

import json
from collections.abc import Callable

from gateway.home import State
from gateway.mqtt.message import Message
from gateway.mqtt.values import known, listed, to_number, to_text

GESTURES = {"S": "single", "SS": "double", "SSS": "triple", "L": "hold"}


class Presses:
    """Takes a new count for a press. The first count only shows where it stands."""

    def __init__(self) -> None:
        self._count: float | None = None
        self._was_heard = False

    def read(self, message: Message) -> State:
        count = to_number(message.document.get("event_cnt"))
        is_new = count != self._count and (self._was_heard or self._starts_with_a_press())
        self._count = count
        self._was_heard = True
        return known(event=GESTURES.get(to_text(message.document.get("event")))) if is_new else {}

    def _starts_with_a_press(self) -> bool:
        return False


class SleepingPresses(Presses):
    """A Button1, which cannot be asked for its count. On its battery, it wakes when it is pressed.

    Its count and whether it has USB power are kept over a restart, to tell a repeat from a press.
    """

    def __init__(self, kept: str, keep: Callable[[str], None]) -> None:
        super().__init__()
        stored = Message("", kept).document
        self._count = to_number(stored.get("count"))
        self._has_power = stored.get("has_power") is True
        self._woke_by_itself = False
        self._keep = keep

    def read(self, message: Message) -> State:
        values = super().read(message)
        self._store()
        return values

    def read_charger(self, message: Message) -> State:
        self._has_power = message.text == "true"
        self._store()
        return {}

    def read_info(self, message: Message) -> State:
        if reasons := listed(message.document.get("act_reasons")):
            self._woke_by_itself = "button" not in reasons and not message.retained
        return {}

    def _starts_with_a_press(self) -> bool:
        return not (self._has_power or self._woke_by_itself)

    def _store(self) -> None:
        self._keep(json.dumps({"count": self._count, "has_power": self._has_power}))
