"""What the editor and a device's view are told."""

from gateway.tools.registry import TOOLS
from tests.calls import KETTLE_ON, LAMP_ON, Person, later, rule, run, step, teach
from tests.world import until


async def test_the_choices_are_what_the_home_takes_and_reports(world):
    choices = await world.api("plans/choices")
    devices = choices["devices"]
    assert devices["switch.kettle"] == {
        "tools": ["turn_on", "turn_off", "toggle"],
        "reports": {"state": ["on", "off"], "online": ["offline", "online"]},
        "buttons": [],
    }
    assert devices["lock.front_door"]["tools"] == ["lock", "unlock"]
    assert {"set_mode", "set_temperature", "adjust"} <= {*devices["climate.thermostat"]["tools"]}
    assert devices["sensor.bathroom_humidity"]["tools"] == []
    steps = {name for name, tool in TOOLS.items() if tool.can_be_a_step}
    assert choices["steps"].keys() | choices["commands"].keys() == steps
    guest = await Person.with_link(world)
    guests = await world.api("plans/choices", **guest.options)
    assert choices["steps"].keys() - guests["steps"].keys() == {"publish"}

    await world.api("plans/none/runs", status=404)
    await world.api("plans/read-back", {"tool": "add_rule"}, status=400)
    await world.api("plans/read-back", later(step("turn_on", "Nothing"), in_s=9), status=404)
    assert (await world.api("plans/read-back", later(KETTLE_ON, in_s=120))) == {
        "sentence": "Turn on Kettle in 2 minutes",
        "replaces": [],
    }
    assert (await world.api("plans/draft", {"text": "turn on the kettle"}))["calls"] == []
    assert (world.backend.agenda.plans, world.home.commands) == ([], [])
    [made] = (await Person(world).call(later(KETTLE_ON, in_s=900)))["calls"]
    await world.api(f"plans/{made['id']}/runs", status=403, **guest.options)


async def test_a_devices_relatives_are_its_hardware_and_every_plan_that_reaches_it(world):
    for name, hardware in (("Plug", "a"), ("Plug Power", "a"), ("Other", "b")):
        config = {"name": name, "stat_t": name, "uniq_id": name, "dev": {"ids": hardware}}
        world.publish(f"homeassistant/sensor/{name.replace(' ', '_')}/config", config)
    await until(lambda: "sensor.other" in world.backend.devices)
    assert await world.api("devices/sensor.plug/relatives") == {
        "devices": ["sensor.plug_power"],
        "plans": [],
    }

    owner = Person(world)
    plugs = step("for_all", of={"kinds": ["switch"]}, tool="turn_off")
    await owner.call(teach("blorp", KETTLE_ON))
    using = [later(run("blorp"), in_s=900), later(plugs, in_s=900), rule("Kettle", "on", LAMP_ON)]
    ids = [(await owner.call(it))["calls"][0]["id"] for it in using]
    await owner.call(later(LAMP_ON, in_s=900))
    found = await world.api("devices/switch.kettle/relatives")
    assert set(found["plans"]) == {"blorp", *ids}
    await world.api("devices/nothing/relatives", status=404)
