from gateway.config.sections import Memory
from gateway.store.database import IN_MEMORY
from gateway.watch.startup import recording

LIGHT = "light.kitchen_light"


async def test_a_rule_is_the_cause_also_after_its_wait_and_a_schedule_of_its_own(house):
    registry, replies = house.parts.registry, house.assistant.replies
    steps = [
        {"tool": "turn_on", "device": LIGHT},
        {"tool": "wait", "arguments": {"seconds": 60}},
        {"tool": "turn_off", "device": LIGHT},
    ]
    rule = {"trigger": {"devices": ["Kettle"], "to": ["on"]}, "steps": steps, "name": "tea light"}
    await house.by_hand(LIGHT, state="off")
    async with recording(IN_MEMORY, Memory(), registry, replies, str) as recorder:
        await house.call({"tool": "add_rule", "device": None, "arguments": rule})
        await house.by_hand("switch.kettle", state="on")
        await house.wait(90)
        await house.say("turn on the kitchen light in five minutes")
        await house.wait(330)
        scheduled, ended, began, _ = await recorder.changes(LIGHT, 10, ["state"])
    assert [it.cause.by for it in (began, ended, scheduled)] == ["rule", "rule", "schedule"]
    assert "tea light" in ended.cause.name
