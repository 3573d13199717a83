"""What a sentence means after a question, a tool call or a fault, and what is said of it."""

import pytest

from gateway.commands.approval import Policy
from gateway.home import Change, Device, Kind
from gateway.language.context import Context, Gap, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Facts
from gateway.tools.registry import TOOLS
from gateway.tools.tool import DeviceTool
from gateway.turn import Origin
from tests.calls import later, rule, run, step, teach
from tests.household import PIN

WITH_PIN = Origin("hall", Policy.PIN, is_microphone=True)
GUEST = Origin("http", link="guest", own_plans_only=True)
LAMP, HALL, DOOR = "light.reading_lamp", "light.hallway_light", "lock.front_door"
KETTLE_ON = step("turn_on", "switch.kettle")


@pytest.mark.parametrize("text", ["turn on the reading lamp", "set the reading lamp to 40 percent"])
async def test_a_command_ends_the_wait_for_the_pin_and_is_done(house, text):
    await house.say("unlock the front door", WITH_PIN)
    answer = await house.say(text, WITH_PIN)
    assert (answer.status, answer.wants_pin) == ("done", False)
    await house.say(PIN, WITH_PIN)
    assert [device for device, _ in house.sent] == [LAMP]


@pytest.mark.parametrize("text", ["58", "the pin is five eight two", "announce 5821", "to 5821"])
async def test_a_wrong_pin_is_not_read_as_a_sentence(house, text):
    turns = []
    await house.say("unlock the front door", WITH_PIN)
    house.assistant.on_turn.append(turns.append)
    assert (await house.say(text, WITH_PIN)).speech == "That's not the PIN."
    assert [turn.text for turn in turns] == [""]


async def test_an_offline_member_is_named_and_does_not_count_as_off(house):
    for member in (LAMP, HALL):
        await house.by_hand(member, state="off")
    members = tuple(house.home.devices[it].key for it in (LAMP, HALL))
    house.home.add(
        Device(
            kind=Kind.LIGHT, name="Duo", members=members, states=("on", "off"), reported={"state"}
        )
    )
    assert (await house.say("is the duo off")).speech.startswith("Yes")
    house.home.devices[HALL].available = False
    speech = (await house.say("is the duo off")).speech
    assert speech == "Reading Lamp is off. Hallway Light is offline."


async def test_all_schedules_are_no_rules_and_a_rule_is_called_one(house):
    for hour in ("21:00", "22:00"):
        await house.call(later(KETTLE_ON, at=hour))
    await house.call(rule(LAMP, "on", KETTLE_ON))
    await house.say("cancel all schedules")
    await house.say("yes")
    assert (len(house.agenda.jobs), len(house.agenda.rules)) == (0, 1)
    assert 'the rule "when Reading Lamp' in (await house.say("cancel all rules")).speech
    for state in ("on", "off"):
        await house.call(rule(LAMP, state, KETTLE_ON))
    assert (await house.say("cancel all rules")).status == "needs_confirmation"
    assert len(house.agenda.rules) == 2


@pytest.fixture
def back_door(house):
    states = ("locked", "unlocked")
    house.home.add(Device(kind=Kind.LOCK, name="Cellar Door", states=states, reported={"state"}))


@pytest.mark.usefixtures("back_door")
async def test_it_is_the_device_of_a_tool_call(house):
    await house.approve(step("unlock", DOOR))
    assert [call.device for call in (await house.say("lock it")).calls] == [DOOR]


@pytest.mark.usefixtures("back_door")
async def test_it_is_never_several_locks(house):
    assert (await house.say("lock it")).status == "needs_clarification"
    assert house.sent == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change({"state": "unlocked"}), "can't do that"),
        (Change({"position": 5}), "can't do that"),
        (Change(action="next"), "can't do that"),
        (Change({"brightness": 500}), "out of range"),
    ],
)
async def test_a_custom_change_that_the_device_lacks_is_rejected(
    house, monkeypatch, change, reason
):
    class Odd(DeviceTool):
        def change(self, _device):
            return change

    monkeypatch.setitem(TOOLS, "odd", Odd)
    answer = await house.call(step("odd", LAMP))
    assert (answer.calls[0].outcome, house.sent) == ("rejected", [])
    assert reason in answer.speech


async def test_a_routine_says_that_its_tool_is_gone(house, monkeypatch):
    class Glow(DeviceTool):
        def change(self, _device):
            return Change({"state": "on"})

    with monkeypatch.context() as patch:
        patch.setitem(TOOLS, "glow", Glow)
        await house.call(teach("blorp", step("glow", LAMP)))
    assert "glow is no longer registered" in (await house.call(run("blorp"))).speech


async def test_a_guest_is_asked_only_about_its_own_plans(house):
    await house.call(later(KETTLE_ON, at="21:00"))
    await house.call(later(KETTLE_ON, at="22:00"))
    answer = await house.say("cancel all schedules", GUEST)
    assert (answer.status, answer.calls[0].outcome) == ("failed", "rejected")
    await house.call(later(step("turn_on", LAMP), at="23:00"), GUEST)
    speech = (await house.say("cancel all schedules", GUEST)).speech
    assert "only the plans" in speech
    assert "Kettle" not in speech
    await house.say("yes", GUEST)
    assert len(house.agenda.jobs) == 2


@pytest.mark.parametrize("text", ["in", "to the"])
async def test_a_filler_word_is_no_reminder(house, text):
    frame = Frame(Action.REMIND, texts=(text,), time=("in", "five", "minutes"))
    with pytest.raises(UnclearError) as unclear:
        house.assistant.router.interpreter.planner.plan([frame], Context(), Facts())
    assert unclear.value.gap is Gap.TEXT
