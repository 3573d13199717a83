"""`hearth plans`, against a running gateway."""

import asyncio

import pytest

from gateway.cli import main
from gateway.cli.plan_files import plans_in
from gateway.errors import HearthError

FILE = """
routines:
  - phrase: blorp
    steps:
      - {do: for_all, of: {kinds: [light]}, tool: set_brightness, arguments: {percent: 5}}
rules:
  - name: 007
    trigger: {devices: [Hallway Motion], to: [on], for_s: 5}
    conditions: [{after: 22:00, before: 06:30}]
    paused: true
    steps:
      - {do: turn_on, device: Kettle}
      - {do: wait, seconds: 60}
      - {do: notify, text: no}
  - trigger: {mode: home}
    steps: [{do: unlock, device: lock.front_door}]
schedules:
  - when: {at: 07:00, days: [fri], repeat: {unit: month, start: 2027-01-01, nth: -1}}
    conditions: [{mode: away, negated: true}]
    steps: [{do: run_routine, phrase: blorp}]
"""


async def test_a_file_goes_in_comes_out_and_goes_in_again(empty_world, tmp_path, capsys):
    world = await empty_world.start(time={"trust_clock": True})
    file = tmp_path / "plans.yaml"

    async def plans(*arguments):
        line = ["plans", "--config", str(world.config_file), *map(str, arguments)]
        return await asyncio.to_thread(main, line), capsys.readouterr().out

    file.write_text(FILE)
    status, output = await plans("--import", file)
    assert (status, "3 of 4" in output, "rules.2: left out: Shall I unlock" in output) == (
        1,
        True,
        True,
    )
    assert (await plans("--import", file, "--yes"))[0] == 0
    _, listed = await plans()
    assert len(listed.splitlines()) == 5
    assert "between 10:00 PM and 6:30 AM, turn on Kettle and 1 minute later" in listed
    assert 'send the message "no" ("007"), paused' in listed
    _, exported = await plans("--export")
    file.write_text(exported)
    assert (await plans("--import", file, "--yes"))[0] == 0
    assert (await plans("--export"))[1] == exported


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rule: []", "only the keys"),
        ("rules: {a: b}", "rules: should be a list"),
        ("rules:\n\t- a", "line 2: a tab"),
        ("rules: [{trigger: {mode: a}, steps: [{turn_on: x}]}]", "rules.1.steps.1: should name"),
        ("rules: [{trigger: {mode: a}, steps: [{do: say}]}]", "rules.1.steps.1.text"),
        ("rules: [{trigger: {mode: a}, if: [], steps: [{do: stop}]}]", "rules.1.if"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(HearthError, match=message):
        plans_in(text.encode())
