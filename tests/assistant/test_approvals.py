"""A yes covers the steps that were read out, and belongs to who gave it."""

import json

import pytest

from gateway.automation.upkeep import end_plans_of
from gateway.commands.approval import Policy
from gateway.turn import Origin
from tests.calls import (
    KETTLE_ON,
    LAMP_ON,
    LOCK,
    UNLOCK,
    Person,
    for_a_while,
    later,
    rule,
    run,
    step,
    teach,
)
from tests.household import PIN
from tests.world import until

DOOR = "lock.front_door"
REFUSING, WITH_PIN = Origin("mcp", Policy.REFUSE), Origin("hall", Policy.PIN, is_microphone=True)
NUDGE = step("adjust", "cover.gate", setting="position", by=5)


def gate(percent):
    return step("set_position", "cover.gate", percent=percent)


@pytest.mark.parametrize(
    ("read_out", "taught_since"),
    [
        ([UNLOCK], [later(UNLOCK, every_s=60)]),
        ([later(UNLOCK, in_s=60)], [later(UNLOCK, every_s=60)]),
        ([gate(5)], [gate(100)]),
        ([NUDGE], [NUDGE] * 20),
        ([for_a_while(UNLOCK, seconds=5)], [for_a_while(UNLOCK, seconds=5000)]),
        ([for_a_while(UNLOCK, seconds=5)], [UNLOCK]),
        ([UNLOCK, later(LOCK, in_s=5)], [UNLOCK]),
        ([LOCK, UNLOCK], [UNLOCK, LOCK]),
    ],
)
@pytest.mark.parametrize("when", ["before the yes", "in a schedule", "in a rule"])
async def test_a_yes_does_not_cover_a_routine_taught_anew(house, read_out, taught_since, when):
    await house.call(teach("blorp", *read_out))
    if when == "before the yes":
        await house.call(run("blorp"))
    elif when == "in a schedule":
        await house.approve(later(run("blorp"), in_s=2))
    else:
        await house.approve(rule("switch.kettle", "on", run("blorp")))
    assert (await house.call(teach("blorp", *taught_since), conversation="b")).status == "done"
    if when == "before the yes":
        assert (await house.say("yes")).status == "needs_confirmation"
    await house.start()
    await house.by_hand("switch.kettle", state="on")
    await house.wait(180)
    assert [values for _, values in house.sent if values != {"state": "locked"}] == []
    assert house.agenda.jobs == {}


async def test_a_yes_outlives_a_restart_and_a_change_to_other_steps(house):
    await house.call(teach("blorp", gate(5), KETTLE_ON))
    await house.approve(later(run("blorp"), in_s=30))
    await house.call(teach("blorp", LAMP_ON, gate(5)))
    await house.start()
    await house.wait(30)
    assert house.sent == [("light.reading_lamp", {"state": "on"}), ("cover.gate", {"position": 5})]


async def test_an_approved_plan_may_plan_what_was_read_out(house):
    await house.approve(
        rule("switch.kettle", "on", later(for_a_while(UNLOCK, seconds=60), in_s=30))
    )
    await house.by_hand("switch.kettle", state="on")
    await house.wait(120)
    assert house.states_sent(DOOR) == ["unlocked", "locked"]


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ([later(UNLOCK, LAMP_ON, every_s=60)], "unlock Front Door every 1 minute"),
        ([LAMP_ON, gate(5)], "open Gate to 5%"),
        ([NUDGE], "open Gate 5% further"),
        ([for_a_while(UNLOCK, seconds=180)], "unlock Front Door for 3 minutes"),
        ([for_a_while(LOCK, seconds=60, back=[UNLOCK])], "and then unlock Front Door"),
    ],
)
async def test_the_question_reads_a_routines_risky_steps_in_full(house, steps, said):
    await house.call(teach("blorp", *steps))
    question = (await house.call(run("blorp"))).speech
    assert f"{said}." in question
    assert "Reading Lamp" not in question


async def test_a_toggle_for_later_is_asked_about_whatever_the_door_does_now(house):
    await house.by_hand("cover.garage_door", state="open")
    await house.approve(later(step("toggle", "cover.garage_door"), in_s=30))
    await house.by_hand("cover.garage_door", state="closed")
    await house.wait(30)
    assert house.states_sent("cover.garage_door") == ["open"]


async def test_only_the_token_and_entrance_that_was_asked_can_answer(world):
    owner = Person(world)
    others = [await Person.with_link(world, role) for role in ("control", "owner")]
    answers = world.overhear("hearth/answer")
    await owner.say("unlock the front door")
    for other in others:
        other.conversation = owner.conversation
        assert (await other.say("yes"))["status"] == "unsupported"
        assert (await other.say("no"))["status"] != "done"
    await world.sync()
    answers.clear()
    world.publish("hearth/ask", {"text": "yes", "conversation_id": owner.conversation})
    await until(lambda: answers)
    assert world.sent("Front Door") == []
    assert (await owner.say("yes"))["speech"] == "Front Door is unlocked."


async def test_a_control_link_changes_only_its_own_plans(world):
    owner, guest, other = (
        Person(world),
        await Person.with_link(world),
        await Person.with_link(world),
    )

    async def plans_of(person, phrase, watched):
        made = [later(LAMP_ON, in_s=900), step("set_timer", seconds=900)]
        made += [rule(watched, "on", LAMP_ON), teach(phrase, LAMP_ON)]
        job, timer, its_rule, _ = [(await person.call(it))["calls"][0].get("id") for it in made]
        return [
            step("reschedule", id=job, when={"in_s": 600}),
            later(step("cancel", id=job), in_s=900),
            teach(f"not {phrase}", step("cancel", id=job)),
            step("cancel", id=job),
            step("extend_timer", id=timer, seconds=60),
            step("pause_timer", id=timer),
            step("resume_timer", id=timer),
            rule(watched, "off", LAMP_ON, id=its_rule),
            teach(phrase, KETTLE_ON),
            step("save_room", area="Living Room", phrase=phrase),
            step("forget_routine", phrase=phrase),
        ]

    theirs = await plans_of(owner, "blorp", "switch.kettle")
    theirs += await plans_of(other, "zorp", "switch.freezer")
    before = dict(world.backend.agenda.jobs), await world.api("agenda")
    for change in [*theirs, rule("switch.kettle", "on", LAMP_ON)]:
        assert "only the plans that it has made" in (await guest.call(change))["speech"], change
    after = await world.api("agenda")
    assert world.backend.agenda.jobs == before[0]
    assert [after[key] for key in ("routines", "rules")] == [
        before[1]["routines"],
        before[1]["rules"],
    ]
    for change in await plans_of(guest, "glorp", "switch.desk_lamp"):
        assert (await guest.call(change))["status"] == "done", change
    for change in theirs:
        assert (await owner.call(change))["status"] == "done", change


async def test_a_control_link_is_no_owner_over_mcp(world):
    timer = (await Person(world).call(step("set_timer", seconds=900)))["calls"][0]["id"]
    guest = await Person.with_link(world)
    call = {"name": "cancel", "arguments": {"id": timer}}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    for headers, jobs_left in ((guest.options["headers"], 1), ({}, 0)):
        headers = headers | {"Accept": "application/json, text/event-stream"}
        async with world.http.post("/mcp", json=body, headers=headers) as response:
            assert json.loads(await response.text())["result"]["isError"] == bool(jobs_left)
        assert len(world.backend.agenda.jobs) == jobs_left


@pytest.mark.parametrize("cut_short", [False, True])
async def test_revoking_a_link_ends_its_plans_but_not_its_relock(world, cut_short):
    owner, guest = Person(world), await Person.with_link(world)
    await owner.call(teach("mine", LAMP_ON))
    await guest.approve(later(UNLOCK, at="23:00", days=["mon", "tue"]))
    await guest.approve(rule("switch.kettle", "on", UNLOCK))
    await guest.call(teach("theirs", LAMP_ON))
    await guest.approve(for_a_while(UNLOCK, seconds=900, back=[later(UNLOCK, every_s=60)]))
    if cut_short:
        await world.backend.links.revoke(guest.link["id"])
        await world.restart_gateway()
    else:
        await world.api(f"links/{guest.link['id']}", method="DELETE")
    agenda = await world.api("agenda")
    assert [it["title"] for it in agenda["jobs"]] == ["Lock Front Door"]
    assert ([it["phrase"] for it in agenda["routines"]], agenda["rules"]) == (["mine"], [])


@pytest.mark.parametrize(
    "attempt",
    [
        lambda job: step("cancel", id=job),
        lambda job: step("reschedule", id=job, when={"in_s": 86_400}),
        lambda job: later(step("cancel", id=job), in_s=1),
        lambda job: rule("switch.kettle", "on", step("cancel", id=job)),
        lambda job: for_a_while(LAMP_ON, seconds=1, back=[step("cancel", id=job)]),
        lambda _: for_a_while(UNLOCK, seconds=86_400),
        lambda _: run("blorp"),
    ],
)
@pytest.mark.parametrize("way", ["for a while", "and lock it later"])
async def test_a_refusing_entrance_cannot_stop_a_relock(house, attempt, way):
    await house.call(teach("visit", UNLOCK, later(LOCK, in_s=180)))
    job = await house.approve(
        for_a_while(UNLOCK, seconds=180) if way == "for a while" else run("visit")
    )
    await house.call(teach("blorp", step("cancel", id=job)), REFUSING)
    assert (await house.call(attempt(job), REFUSING)).status == "unsupported"
    for text in ("cancel everything", "yes"):
        await house.say(text, REFUSING)
    await house.by_hand("switch.kettle", state="on")
    await house.wait(180)
    assert house.states_sent(DOOR) == ["unlocked", "locked"]


async def test_a_gate_that_is_stopped_or_borrowed_meanwhile_is_still_closed(house):
    await house.approve(for_a_while(step("open", "cover.gate"), seconds=180))
    stop = for_a_while(step("stop", "cover.gate"), seconds=86_400, back=[LAMP_ON])
    await house.call(stop, REFUSING)
    await house.by_hand("cover.gate", state="stopped", position=40)
    await house.wait(180)
    assert house.home.devices["cover.gate"].state["position"] == 0


async def test_changes_for_a_while_end_where_the_first_began_with_one_command(house):
    for tool in ("turn_on", "turn_off", "turn_on"):
        await house.call(for_a_while(step(tool, "switch.kettle"), seconds=60))
    await house.wait(60)
    assert house.states_sent("switch.kettle") == ["on", "off", "on", "off"]


async def test_a_way_back_that_was_made_to_repeat_is_not_taken_over(house):
    job = (await house.call(for_a_while(KETTLE_ON, seconds=60))).calls[-1].id
    await house.call(step("reschedule", id=job, when={"every_s": 600}))
    await house.call(for_a_while(step("turn_off", "switch.kettle"), seconds=60))
    assert house.agenda.jobs[job].when.repeats


async def test_a_change_for_a_while_takes_over_no_step_for_another_device(house):
    await house.approve(for_a_while(KETTLE_ON, seconds=60, back=[UNLOCK]))
    await house.call(for_a_while(step("turn_off", "switch.kettle"), seconds=600))
    await house.wait(60)
    assert (house.states_sent("switch.kettle"), house.states_sent(DOOR)) == (
        ["on", "off"],
        ["unlocked"],
    )


@pytest.mark.parametrize("as_a_way_back", [False, True])
async def test_a_toggle_is_no_relock_that_outlives_its_link(house, as_a_way_back):
    guest, toggle = Origin("http", link="guest"), step("toggle", "cover.gate")
    await house.by_hand("cover.gate", state="open", position=40)
    steps = [gate(100), later(toggle, in_s=60)]
    if as_a_way_back:
        steps = [for_a_while(gate(100), seconds=60, back=[toggle])]
    await house.call(teach("blorp", *steps), guest)
    await house.approve(run("blorp"), guest)
    await end_plans_of(["guest"], house.parts.registry)
    assert house.agenda.jobs == {}


async def test_the_owner_can_undo_or_cancel_a_relock(house):
    await house.approve(for_a_while(UNLOCK, seconds=180))
    assert (await house.say("undo")).status == "done"
    assert (house.states_sent(DOOR), house.agenda.jobs) == (["unlocked", "locked"], {})
    await house.approve(step("cancel", id=await house.approve(for_a_while(UNLOCK, seconds=180))))
    assert house.agenda.jobs == {}


@pytest.mark.parametrize(
    "attempt",
    [
        KETTLE_ON,
        step("toggle", "switch.kettle"),
        LAMP_ON,
        step("set_brightness", "light.reading_lamp", percent=10),
        later(KETTLE_ON, in_s=1),
        for_a_while(step("turn_off", "switch.kettle"), seconds=1, back=[KETTLE_ON]),
        rule("switch.freezer", "off", KETTLE_ON),
        run("blorp"),
    ],
)
async def test_a_refusing_entrance_cannot_unlock_through_a_rule(house, attempt):
    await house.call(teach("blorp", KETTLE_ON))
    await house.approve(rule("switch.kettle", "on", UNLOCK))
    await house.call(rule("light.reading_lamp", "on", KETTLE_ON))
    answer = await house.call(attempt, REFUSING)
    assert answer.speech.startswith("That can set off a rule that will unlock Front Door")
    await house.by_hand("switch.freezer", state="off")
    await house.wait(30)
    assert house.sent == []


async def test_nor_through_a_plan_that_is_older_than_the_rule_or_through_a_routine(house):
    await house.call(later(KETTLE_ON, in_s=30), REFUSING)
    await house.call(teach("blorp", LAMP_ON))
    await house.call(later(run("blorp"), in_s=30))
    await house.approve(rule("switch.kettle", "on", UNLOCK))
    await house.call(teach("blorp", KETTLE_ON), REFUSING)
    await house.wait(30)
    assert house.sent == []
    assert house.runs == [("failed", "Kettle needs a yes first.")] * 2


async def test_other_entrances_and_harmless_changes_still_reach_a_watched_device(house):
    await house.approve(rule("switch.kettle", "on", UNLOCK))
    assert (await house.say("turn on the kettle")).status == "done"
    assert (await house.say("turn off the kettle", REFUSING)).status == "done"
    await house.say("lock the front door", REFUSING)
    assert (await house.say("turn on the kettle", WITH_PIN)).wants_pin
    await house.say(PIN, WITH_PIN)
    assert house.states_sent(DOOR) == ["unlocked", "locked", "unlocked"]
