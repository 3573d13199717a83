"""A device's name and kind from the configuration, and the filters of `hearth devices`."""

import asyncio

from gateway.cli import main
from gateway.config import Config
from tests.ecosystems import announce, outcomes


async def test_the_configuration_renames_and_recasts_and_the_list_filters(empty_world, capsys):
    devices = {
        "Relay 7": {"name": "Globe", "acts_as": "light"},
        "Out 2": {"acts_as": "garage_door"},
    }
    world = await empty_world.start(devices=devices)
    for kind, name, more in (
        ("switch", "Relay 7", {}),
        ("switch", "Beeper", {"ent_cat": "config"}),
        ("light", "Out 2", {}),
    ):
        its_id = f"{kind}.{name.lower().replace(' ', '_')}"
        config = {"name": name, "cmd_t": its_id, **more}
        await announce(world, f"homeassistant/{kind}/{its_id[-1]}/config", config, its_id)
    assert outcomes(await world.ask("turn on the globe")) == ["sent"]
    assert (await world.ask("open out 2"))["status"] == "needs_confirmation"

    async def listed(*arguments):
        code = await asyncio.to_thread(
            main, ["devices", "--config", str(world.config_file), *arguments]
        )
        return code, capsys.readouterr().out

    _, usual = await listed()
    assert ("Beeper" in usual, "--all lists them" in usual) == (False, True)
    assert "Beeper" in (await listed("--all"))[1]
    _, lights = await listed("glo", "--kind", "light")
    assert [line.split()[1:3] for line in lights.splitlines()[1:2]] == [["Globe", "light"]]
    assert "Kitchen" not in lights
    assert (await listed("--area", "Moon"))[0] == 1


def test_a_name_and_a_kind_are_read_as_people_type_them():
    typed = {"name": "Side\xa0Door", "acts_as": "Garage Door"}
    device = Config.model_validate({"devices": {"Relay": typed}}).devices["Relay"]
    assert (device.name, device.acts_as) == ("Side Door", "garage_door")
