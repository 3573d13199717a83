"""Each button and gesture of a remote is an event of its own."""

import pytest

from gateway.clock.entries import Trigger
from gateway.home.events import button_of, can_send, gesture_of
from gateway.mqtt.message import Message
from gateway.mqtt.zigbee.node import Node
from tests.ecosystems import feature, outcomes, pair, zigbee

HUE = {"up_press": None, "up_press_release": "single", "up_hold": "hold"}
HUE |= {"up_hold_release": "release"}
STYRBAR = {"on": "single", "brightness_move_up": "hold", "brightness_stop": "release"}
STYRBAR |= {"arrow_left_click": "single", "arrow_left_hold": "hold", "brightness_step_up": "single"}
SOMRIG = {"1_initial_press": None, "1_short_release": "single", "1_long_press": "hold"}
SOMRIG |= {"1_long_release": "release", "1_double_press": "double"}
INOVELLI = {"up_single": "single", "up_held": "hold", "up_triple": "triple", "up_quadruple": None}
BLINDS = {"open": "single", "stop": "single", "close": "single"}
CUBE = {"shake": None, "flip90": None, "wakeup": None, "tap": "single"}
DOORBELL = {"press": "single"}


def remote(events):
    return zigbee("Remote", feature("action", "enum", 1, values=list(events)))


@pytest.mark.parametrize("gestures", [HUE, STYRBAR, SOMRIG, INOVELLI, BLINDS, CUBE, DOORBELL])
def test_each_event_has_its_gesture(gestures):
    assert {event: gesture_of(event, gestures) for event in gestures} == gestures


@pytest.mark.parametrize(
    ("events", "held"),
    [
        (HUE, ["up_press", "up_hold", "up_hold_release"]),
        (STYRBAR, ["brightness_move_up", "brightness_stop"]),
        (SOMRIG, ["1_initial_press", "1_long_press", "1_long_release"]),
    ],
)
def test_a_held_key_is_one_hold_and_no_press(events, held):
    def count(to):
        trigger = Trigger(devices=("remote",), key="event", to=(to,))
        return sum(trigger.fires({"event": it}, {}, tuple(events)) for it in held)

    assert (count("single"), count("hold"), count(held[0])) == (0, 1, 1)


def test_a_hold_that_goes_on_is_reported_once():
    (driver,) = Node("z", remote(HUE)).drivers.values()
    reports = [f'{{"action": "up_hold", "action_duration": {it}}}' for it in (0.8, 1.6, 2.4, 0.8)]
    heard = [bool(driver.readers["z/Remote"](Message("z/Remote", it))) for it in reports]
    assert heard == [True, False, False, True]


def test_buttons_are_told_apart_and_numbered_events_are_known():
    events = ("double_left", "button_2_hold", "single", "arrow_right_click")
    assert [*map(button_of, events)] == ["left", "2", "", "arrow right"]
    assert can_send(("recall_*",), "recall_3")


async def test_actions_are_listed_and_no_rule_waits_for_what_never_comes(world):
    await pair(world, "event.remote", remote(STYRBAR))
    (explained,) = (await world.api("explain?name=event.remote"))["devices"]
    assert explained["actions"] == STYRBAR
    assert (await world.row("event.remote"))["events"] == list(STYRBAR)
    steps = [{"tool": "turn_on", "device": "light.kitchen_light"}]
    for device, key, word, outcome in (
        ("event.remote", "event", "banana", "rejected"),
        ("event.remote", "event", "double", "rejected"),
        ("event.remote", "event", "hold", "scheduled"),
        ("event.remote", "event", "arrow_left_click", "scheduled"),
        ("light.kitchen_light", "state", "banana", "rejected"),
    ):
        trigger = {"devices": [device], "key": key, "to": [word]}
        assert outcomes(await world.call("add_rule", None, trigger=trigger, steps=steps)) == [
            outcome
        ]
