"""Words for many devices sweep up no way in, and a question names all that is risky."""

import pytest

from gateway.home import Call, Change, Device, Kind
from gateway.tools.registry import TOOLS
from gateway.tools.tool import AgendaTool, DeviceTool
from tests.calls import LAMP_ON, UNLOCK, for_a_while, later, rule, run, step, teach


async def add(house, name, kind=Kind.SWITCH, area="Paddock", members=(), **preferences):
    states = ("open", "closed") if kind is Kind.COVER else ("on", "off")
    device = Device(
        kind=kind, name=name, area=area, states=states, reported={"state"}, members=members
    )
    device.device_class = "blind" if kind is Kind.COVER else None
    house.home.add(device)
    house.home.report(device, {"state": states[1]}, fresh=False)
    if preferences:
        await house.setup.change_devices([device], preferences)
    return device


async def rename(house, device, name, **more):
    await house.setup.change_devices([device], {"name": name, **more})


@pytest.mark.parametrize(
    "text",
    [
        "turn on everything",
        "turn off everything",
        "turn on all the lights",
        "turn off all the switches",
        "turn on everything in the paddock",
        "turn on the paddock lights",
        "turn on the light in the paddock",
        "turn off everything in two hours",
        "open all the blinds",
        "open everything",
    ],
)
async def test_a_word_for_many_leaves_out_what_is_guarded_under_any_name(house, text):
    await add(house, "Trough Light", Kind.LIGHT)
    guarded = [
        await add(house, "Relay 7", guard_as="way_in"),
        await add(house, "Relay 8", guard_as="siren"),
        await add(house, "Stable Blind", Kind.COVER, guard_as="way_in"),
        gate := await add(house, "Field Gate"),
    ]
    await rename(house, gate, "Pony Lamp", acts_as="light")
    answer = await house.say(text)
    if text == "turn on everything":
        assert answer.status == "needs_confirmation", "the kettle gets hot"
        answer = await house.say("yes")
    assert answer.status == "done", answer.speech
    await house.wait(7200, step=3600)
    assert not {it.id for it in guarded} & {device_id for device_id, _ in house.sent}


@pytest.mark.parametrize(
    "text", ["turn on the paddock lights", "turn on the den lights", "turn on all of the den"]
)
async def test_nor_is_it_swept_up_alone_or_through_a_group(house, text):
    gate = await add(house, "Field Gate")
    await rename(house, gate, "Pony Lamp", acts_as="light")
    await add(house, "Outdoor Set", Kind.LIGHT, area="Den", members=(gate.key,))
    assert ((await house.say(text)).status, house.sent) == ("unsupported", [])


async def test_a_way_in_is_reached_by_name_as_what_it_is_and_to_shut_it(house):
    await add(house, "Pony Lamp", guard_as="way_in", acts_as="light")
    await add(house, "Field Gate")
    blind = await add(house, "Stable Blind", Kind.COVER, guard_as="way_in")
    assert (await house.say("turn on the pony lamp")).speech == "Shall I turn on Pony Lamp?"
    assert "Field Gate and Side Gate" in (await house.say("turn on all the gates")).speech
    await house.by_hand(blind.id, state="open")
    await house.say("close everything except the blinds")
    assert house.states_sent(blind.id) == []
    await house.say("close all the blinds")
    assert house.states_sent(blind.id) == ["closed"]


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda steps: later(*steps, in_s=60),
        lambda steps: for_a_while(*steps, seconds=60),
        lambda steps: rule("light.reading_lamp", "on", *steps),
        lambda _: run("chores"),
        lambda _: later(run("chores"), every_s=600),
    ],
)
async def test_a_question_names_every_risky_device(house, wrapped):
    harmless = [await add(house, f"Bulb {n}") for n in range(8)]
    risky = [await add(house, f"Kiln {letter}", risky=True) for letter in "ABCDEFGHI"]
    steps = [step("turn_on", it.id) for it in harmless + risky]
    await house.call(teach("chores", *steps))
    await house.say("yes")
    answer = await house.call(wrapped(steps))
    assert answer.status == "needs_confirmation"
    assert [it.name for it in risky if it.name not in answer.speech] == []


async def test_only_harmless_devices_are_counted_and_namesakes_are_told_apart(house):
    for number in range(8):
        await add(house, f"Bulb {number}")
    for _ in range(9):
        await add(house, "Kiln", risky=True)
    speech = (await house.say("turn on everything in the paddock")).speech
    assert (speech.count("Kiln"), speech.endswith("Kiln (9) and 8 more?")) == (9, True)


async def test_a_longer_name_does_not_stand_for_a_risky_one(house):
    kiln, light = await add(house, "Kiln", risky=True), await add(house, "Kiln Light")
    await house.call(teach("fire", step("turn_on", kiln.id)))
    await house.say("yes")
    answer = await house.call(later(step("turn_on", light.id), run("fire"), in_s=60))
    assert answer.speech.startswith("That means I will turn on Kiln in ")


class LetIn(DeviceTool):
    def change(self, device):
        return Change({"state": "unlocked"})


class Welcome(AgendaTool):
    def commits_to(self, runner):
        return [runner.checked(Call(**it)) for it in (LAMP_ON, UNLOCK)]

    async def run(self, call, runner, caller):
        return await runner.run(self.commits_to(runner), caller)


@pytest.mark.parametrize(
    "call",
    [
        step("let_in", "lock.front_door"),
        later(step("let_in", "lock.front_door"), in_s=30),
        step("welcome"),
    ],
)
async def test_the_question_says_what_an_own_tool_does(house, monkeypatch, call):
    for tool in (LetIn, Welcome):
        monkeypatch.setitem(TOOLS, tool.tool_name(), tool)
    assert "That means I will unlock Front Door." in (await house.call(call)).speech
    assert house.sent == []
    await house.say("yes")
    await house.wait(30)
    assert house.states_sent("lock.front_door") == ["unlocked"]
