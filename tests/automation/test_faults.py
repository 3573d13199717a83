"""What goes wrong in one plan costs that plan alone, and a restart silences nothing."""

import pytest

from gateway.clock.entries import Job, JobKind, Routine
from gateway.clock.when import When
from gateway.home import Call
from tests.calls import KETTLE_ON, LAMP_ON, for_a_while, later, rule, run, step, teach

TOO_MANY = "That is more than I can keep."


@pytest.mark.parametrize(
    "itself",
    [
        for_a_while(LAMP_ON, seconds=1, back=[run("blorp")]),
        later(for_a_while(LAMP_ON, seconds=1, back=[run("Blorp!")]), in_s=1),
    ],
)
async def test_a_routine_cannot_reach_itself_through_a_way_back(house, itself):
    await house.call(teach("blorp", LAMP_ON))
    assert (await house.call(teach("blorp", itself))).speech == "A routine can't run itself."


async def test_a_stored_routine_that_reaches_itself_costs_its_own_runs(house):
    await house.call(teach("blorp", LAMP_ON))
    await house.call(later(run("blorp"), in_s=30))
    await house.call(rule("switch.freezer", "off", run("blorp")))
    await house.call(later(KETTLE_ON, in_s=30))
    circle = Call(**for_a_while(LAMP_ON, seconds=1, back=[run("blorp")]))
    await house.parts.stores.records.change([Routine(id="blorp", phrase="blorp", steps=[circle])])
    await house.start()
    await house.by_hand("switch.freezer", state="off")
    await house.wait(30)
    assert (await house.say("blorp")).speech == "A routine can't run itself."
    assert house.sent == [("switch.kettle", {"state": "on"})]
    assert sorted(ending for ending, _ in house.runs) == ["done", "failed", "failed"]


@pytest.mark.parametrize(
    "damage",
    [
        {"steps": [Call("adjust", "light.reading_lamp")]},
        {"steps": [Call("schedule", None, {"steps": [7]})]},
        {"steps": [Call("run_routine")]},
        {"steps": [Call("schedule", None, {"steps": [], "when": "soon"})]},
    ],
)
async def test_a_job_that_makes_no_sense_costs_itself_alone(house, damage):
    fields = {"when": When(in_s=1), "due": house.wall + 1, "steps": [Call(**LAMP_ON)]} | damage
    await house.parts.stores.records.change([Job(kind=JobKind.COMMAND, **fields)])
    await house.call(later(KETTLE_ON, in_s=30))
    await house.start()
    await house.wait(30)
    assert house.sent == [("switch.kettle", {"state": "on"})]
    assert [ending for ending, _ in house.runs] == ["failed", "done"]


async def test_routines_inside_schedules_count_towards_the_limit_of_steps(house):
    await house.call(teach("few", *[LAMP_ON] * 30))
    twice = [later(run("few"), in_s=60)] * 30
    for too_many in (teach("many", *twice), later(*twice, in_s=60)):
        assert (await house.call(too_many)).speech == TOO_MANY
    assert (await house.call(teach("many", *twice[:16]))).status == "done"


async def test_and_towards_the_limit_of_levels(house):
    await house.call(teach("level one", LAMP_ON))
    await house.call(teach("level two", later(run("level one"), in_s=60)))
    await house.call(teach("level three", later(run("level two"), in_s=60)))
    fourth = later(run("level three"), in_s=60)
    for too_deep in (teach("level four", fourth), later(fourth, in_s=60)):
        assert (await house.call(too_deep)).speech == TOO_MANY


async def test_a_routine_that_grows_after_it_was_scheduled_does_not_pass_the_limit(house):
    await house.call(teach("blorp", LAMP_ON))
    await house.call(later(*[run("blorp")] * 30, in_s=30))
    await house.call(teach("blorp", *[LAMP_ON] * 30))
    await house.wait(30)
    assert (house.sent, house.runs) == ([], [("failed", TOO_MANY)])


@pytest.mark.parametrize(
    "setting",
    [
        step("remind", text="take the pills", when={"in_s": 30}),
        step("set_timer", seconds=30),
        step("set_alarm", when={"every_s": 3600}),
    ],
)
async def test_what_rings_goes_on_after_a_restart_until_it_is_answered(house, setting):
    await house.call(setting)
    while not house.agenda.ringing:
        await house.wait(30)
    (ring,) = house.agenda.ringing.values()
    await house.power_cut(60)
    assert [it.speech for it in house.agenda.ringing.values()] == [ring.speech]
    await house.say("stop")
    await house.wait(0)
    await house.start()
    assert house.agenda.ringing == {}


async def test_a_ring_that_a_long_power_cut_ended_is_missed(house):
    await house.call(step("remind", text="take the pills", when={"in_s": 30}))
    await house.wait(30)
    await house.power_cut(3600)
    assert (house.agenda.ringing, [ending for ending, _ in house.runs]) == ({}, ["missed"])
    assert "take the pills" in (await house.say("what's scheduled")).speech
