"""What a remote's events mean: which button, and which gesture.

An event keeps its firmware's name, such as `up_hold` or `brightness_move_up`. The words here are
those of the protocols, and are the same in every language.
"""

import re
from collections.abc import Collection
from enum import StrEnum, auto
from fnmatch import fnmatchcase

MOST_EVENTS = 500


class Gesture(StrEnum):
    """What was done to a button. A rule may name one instead of an event, for any button."""

    SINGLE = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    HOLD = auto()
    RELEASE = auto()


_DOWN = "initial_press"
# The first that matches decides. None is an event that is no gesture.
_GESTURES = (
    (re.compile(r"quad|quint|many|fail|unknown|none|identify|heartbeat|initial"), None),
    (re.compile(r"shake|flip|rotat|slide(?!r)|tilt|fall|throw|drop|vibrat|wakeup|sleep"), None),
    (re.compile(r"release|stop"), Gesture.RELEASE),
    (re.compile(r"hold|held|long|(brightness|temperature|hue|color)_move(?!_to)"), Gesture.HOLD),
    (re.compile(r"double"), Gesture.DOUBLE),
    (re.compile(r"triple"), Gesture.TRIPLE),
)
_GESTURE_WORDS = re.compile(
    r"single|double|triple|hold|held|long|short|initial|released?|press(ed)?|click|push|button|action"
)


def gesture_of(event: str, events: Collection[str] = ()) -> Gesture | None:
    """The gesture of one event, given all the events of its remote.

    Some remotes report a key as it goes down, before they know whether it will be held. Their
    single press is the short release.
    """
    name = event.lower()
    if f"{event}_release" in events and name.endswith("press") and "long" not in name:
        return None
    if name.endswith("press_release") and event.removesuffix("_release") in events:
        return Gesture.RELEASE if "long" in name else Gesture.SINGLE
    if "short_release" in name and event.replace("short_release", _DOWN) in events:
        return Gesture.SINGLE
    if name.startswith("stop") and event.replace("stop", "open") in events:
        return Gesture.SINGLE  # The middle key of a remote for blinds.
    for words, gesture in _GESTURES:
        if words.search(name):
            return gesture
    return Gesture.SINGLE


def button_of(event: str) -> str:
    """The words that tell an event's button from the others: "left" for `double_left`."""
    words = re.split(r"[\s_-]+", event.lower())
    return " ".join(word for word in words if word and not _GESTURE_WORDS.fullmatch(word))


def is_meant(event: str, wanted: Collection[str], events: Collection[str] = ()) -> bool:
    """Whether the event is among the wanted ones, by its own name or by its gesture."""
    return event in wanted or gesture_of(event, events) in wanted


def can_send(events: Collection[str], wanted: str) -> bool:
    """Whether a remote has this event or gesture. One that lists no events may have any."""
    if not events:
        return True
    # Zigbee2MQTT lists numbered events as `recall_*`.
    return any(fnmatchcase(wanted, it) or is_meant(it, (wanted,), events) for it in events)
