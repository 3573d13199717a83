"""A damaged value costs its item alone, and never stops the start."""

import json

import pytest

from gateway.app import running
from gateway.config import Config
from gateway.store.database import Database
from gateway.store.devices import DeviceMemory
from gateway.store.links import Links, Role
from gateway.turn import Request
from tests.calls import KETTLE_ON, LAMP_ON, UNLOCK, Person, later, rule, run, step, teach
from tests.cli.test_cli import hearth
from tests.household import OWNER
from tests.world import free_port

from .disk import bad_byte, replacing, spoil, sql

DAMAGES = {
    "a bad byte": bad_byte,
    "cut short": lambda value: value[:-1],
    "empty": lambda _: b"",
    "zeros": lambda value: bytes(len(value)),
    "another type": lambda _: b"[7]",
    "too deep": lambda _: b"[" * 100_000,
}
any_damage = pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)


async def restart_with(house, *harm):
    house.close()
    spoil(house.folder / "hearth.db", *harm)
    await house.start()
    assert len(house.database.notices) == 1


async def plan_two_of_each(house):
    for phrase, call in (("blorp", LAMP_ON), ("zonk", KETTLE_ON)):
        await house.call(teach(phrase, call))
        await house.call(later(call, in_s=30))
        await house.call(rule("switch.freezer", "off", call))


@pytest.mark.parametrize("kind", ["job", "routine", "rule"])
@pytest.mark.parametrize(
    ("column", "damage"),
    [*(("content", it) for it in DAMAGES.values()), ("id", bad_byte), ("kind", bad_byte)],
    ids=[*DAMAGES, "id", "kind"],
)
async def test_a_plan(house, kind, column, damage):
    await plan_two_of_each(house)
    await restart_with(house, "records", column, f"kind = '{kind}'", damage)
    agenda = house.agenda
    counts = {"job": len(agenda.jobs), "routine": len(agenda.routines), "rule": len(agenda.rules)}
    assert counts == {"job": 2, "routine": 2, "rule": 2} | {kind: 1}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"paused_s"', b'"paused_t"'),
        (b'"restricted"', b'"restricteb"'),
        (b'"device"', b'"devicf"'),
        (b'"due":1800000030.0', b'"due":18000000e300'),
        (b'"due":1800000030.0', b'"due":NaN'),
        (b'{"id":"', b'{"id":"x'),
    ],
)
async def test_a_job_that_is_still_json(house, old, new):
    await plan_two_of_each(house)
    await restart_with(house, "records", "content", "kind = 'job'", replacing(old, new))
    await house.wait(30)
    assert house.sent == [("switch.kettle", {"state": "on"})]


async def test_a_step_with_a_damaged_argument_does_not_hide_the_other_plans(world):
    owner = Person(world)
    await owner.call(teach("blorp", LAMP_ON))
    await owner.call(later(run("blorp"), in_s=3600))
    await owner.call(later(KETTLE_ON, in_s=7200))
    await world.gateway.stop()
    damage = replacing(b'"phrase"', b'"phrasf"')
    spoil(world.folder / "state/hearth.db", "records", "content", "kind = 'job'", damage)
    await world.start_gateway()
    titles = [job["title"] for job in (await world.api("agenda"))["jobs"]]
    assert titles == ["A plan that I can't read", "Turn on Kettle"]
    assert "Kettle" in (await world.ask("what's scheduled"))["speech"]


async def test_nor_does_it_stop_the_upgrade_of_the_first_releases_plans(house):
    await house.approve(later(UNLOCK, in_s=30))
    await house.call(later(KETTLE_ON, in_s=30))
    house.close()
    steps = json.dumps([UNLOCK, step("schedule", steps=[{"toox": "lock"}])])
    as_released = "json_set(json_remove(content, '$.read_out'), '$.steps', json(?))"
    update = f"UPDATE records SET content = {as_released} WHERE content LIKE '%unlock%'"
    sql(house.folder / "hearth.db", update, steps)
    await house.start()
    await house.wait(30)
    assert house.sent == [("switch.kettle", {"state": "on"})]


@pytest.mark.parametrize("column", ["list", "item"])
async def test_a_list_item(house, column):
    for item in ("milk", "eggs"):
        await house.parts.stores.lists.add("Shopping List", item)
    await restart_with(house, "list_items", column, "item = 'milk'")
    assert await house.parts.stores.lists.add("Shopping List", "tea")
    assert house.parts.stores.lists.items["Shopping List"] == ["eggs", "tea"]


@any_damage
@pytest.mark.parametrize("name", ["clock", "areas", "microphone_area"])
async def test_a_setting(house, name, damage):
    settings = {
        "clock": {"boot": "other", "booted_at": 1.0},
        "areas": [{"name": "Shed", "floor": None, "aliases": []}],
        "microphone_area": "Shed",
        "volume": 40,
    }
    await house.parts.stores.settings.change(settings)
    await restart_with(house, "settings", "value", f"name = '{name}'", damage)
    del settings[name]
    assert house.parts.stores.settings.values == settings


@pytest.mark.parametrize("column", ["name", "value"])
async def test_microphones_that_may_have_been_muted_stay_so(house, column):
    await house.parts.stores.settings.change({"muted": True})
    await restart_with(house, "settings", column, "name = 'muted'")
    assert house.parts.stores.settings.muted
    await house.database.forget_damaged_rows()
    await house.start()
    assert (house.parts.stores.settings.muted, house.database.notices) == (True, [])


@any_damage
async def test_a_devices_set_up_leaves_it_guarded(house, damage):
    await house.setup.change_devices([house.home.devices["switch.kettle"]], {"risky": True})
    await restart_with(
        house, "device_preferences", "preferences", "preferences ->> 'risky'", damage
    )
    assert (await house.call(KETTLE_ON)).status == "needs_confirmation"
    await house.database.forget_damaged_rows()
    await house.start()
    assert (await house.call(KETTLE_ON)).status == "needs_confirmation"


@pytest.mark.parametrize(
    ("column", "damage"),
    [*(("answer", it) for it in DAMAGES.values()), ("id", bad_byte)],
    ids=[*DAMAGES, "id"],
)
async def test_a_request_is_still_not_played_again(house, column, damage):
    first, second = (Request(text="toggle the kettle", request_id=it) for it in ("first", "second"))
    await house.assistant.ask(first, OWNER)
    answer = await house.assistant.ask(second, OWNER)
    house.close()
    spoil(house.folder / "hearth.db", "requests", column, "id = 'first'", damage)
    for mark in house.folder.glob("marks-requests/*"):  # The first release made none.
        mark.unlink()
    await house.start()
    assert (await house.assistant.ask(first, OWNER)).status == "failed"
    assert await house.assistant.ask(second, OWNER) == answer
    assert (len(house.sent), len(house.database.notices)) == (2, 1)


@pytest.mark.parametrize("column", ["id", "name", "role", "created", "digest"])
async def test_a_link(house, column):
    links = Links(house.database, "main")
    (first, damaged), (_, whole) = [await links.create(it, Role.CONTROL) for it in ("Ann", "Bob")]
    spoil(house.folder / "hearth.db", "links", column, "name = 'Ann'")
    await links.load()
    assert (links.role_of(damaged), links.role_of(whole)) == (None, Role.CONTROL)
    assert (links.may_exist(first.id), links.may_exist("other")) == (True, False)


@pytest.mark.parametrize(
    ("column", "damage"),
    [*(("state", it) for it in DAMAGES.values()), ("reported_at", lambda _: b"1e300")],
    ids=[*DAMAGES, "time"],
)
async def test_a_devices_last_state_does_not_cost_its_id(house, column, damage):
    kettle = house.home.devices["switch.kettle"]
    row = (kettle.key, "switch.billy", '{"state": "on"}', 1.0, 1.0)
    sql(house.folder / "hearth.db", "INSERT INTO devices VALUES (?, ?, ?, ?, ?)", *row)
    spoil(house.folder / "hearth.db", "devices", column, "id = 'switch.billy'", damage)
    memory = DeviceMemory(house.home, house.database)
    await memory.load()
    memory.restore(kettle)
    assert (kettle.id, kettle.state, len(house.database.notices)) == ("switch.billy", {}, 1)


async def test_a_bad_byte_in_a_key_on_the_disk_can_be_forgotten(house):
    await house.call(teach("blorp", LAMP_ON))
    house.close()
    file = house.folder / "hearth.db"
    # The row has its content after the key; its index does not.
    assert file.read_bytes().count(b"routineblorp{") == 1
    file.write_bytes(file.read_bytes().replace(b"routineblorp{", b"routinebl\xffrp{"))
    await house.start()
    await house.database.forget_damaged_rows()
    assert (await house.call(teach("blorp", KETTLE_ON))).status == "done"
    await house.start()
    assert (list(house.agenda.routines), house.database.notices) == (["blorp"], [])


def config_in(folder):
    return Config(data_dir=folder, mqtt={"port": free_port()}, http={"port": free_port()})


@pytest.mark.parametrize(
    "damage",
    [*DAMAGES.values(), replacing(b'Z"', b'"'), replacing(b'"number":1', b'"number":9')],
    ids=[*DAMAGES, "no time zone", "another number"],
)
async def test_a_trace(tmp_path, damage):
    async with running(config_in(tmp_path)) as backend:
        for text in ("one", "two"):
            await backend.assistant.ask(Request(text=text), OWNER)
    spoil(tmp_path / "hearth.db", "traces", "content", "number = 1", damage)
    async with running(config_in(tmp_path)) as backend:
        assert [entry.text for entry in backend.activity.entries] == ["two"]


@pytest.mark.parametrize(
    ("source", "content"),
    [
        *((it, bad) for it in ("discovery", "shelly shellies") for bad in (b"\xff", b"{", b"[]")),
        ("shelly shellies", b'{"channels": 7}'),
        ("shelly shellies", b'{"components": 7}'),
    ],
)
async def test_an_announcement(tmp_path, source, content):
    Database(tmp_path / "hearth.db").close()
    whole = json.dumps({"name": "Fan", "cmd_t": "fan"}).encode()
    for row in (
        (source, "homeassistant/switch/a/config", content),
        ("discovery", "homeassistant/switch/b/config", whole),
    ):
        insert = "INSERT INTO announcements VALUES (?, ?, CAST(? AS TEXT), 0)"
        sql(tmp_path / "hearth.db", insert, *row)
    async with running(config_in(tmp_path)) as backend:
        assert [device.name for device in backend.devices.values()] == ["Fan"]
        assert "announcement is damaged" in backend.database.notices[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *((name, it) for name in ("token", "client-id") for it in (b"ab\xffcd", b"\0" * 12, b"")),
        ("token", b"ab\ncd"),
        ("token", b"a" * 100_000),
        ("client-id", b"ab#cd"),
        ("client-id", b"ab/cd"),
    ],
    ids=lambda value: repr(value)[:20],
)
async def test_the_token_and_the_client_id_are_made_anew(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    async with running(config_in(tmp_path)) as backend:
        token, client_id = ((tmp_path / it).read_text().strip() for it in ("token", "client-id"))
        assert (len(token), backend.links.role_of(token)) == (48, Role.OWNER)
        assert (len(client_id), backend.connection.client_id) == (12, f"hearth-{client_id}")
    assert next(tmp_path.glob(f"damaged-{name}@*")).read_bytes() == content


async def test_a_token_that_an_editor_saved_is_not_damaged(tmp_path):
    (tmp_path / "token").write_bytes("my own token\r\n".encode("utf-8-sig"))
    async with running(config_in(tmp_path)) as backend:
        assert backend.links.role_of("my own token") is Role.OWNER


async def test_the_own_certificate_is_made_anew(tmp_path):
    http = {"port": free_port(), "tls": True, "tls_port": free_port()}
    config = Config(data_dir=tmp_path, mqtt={"port": free_port()}, http=http)
    async with running(config):
        damaged = (tmp_path / "https.pem").read_bytes().replace(b"KEY-----\nM", b"KEY-----\n!")
    (tmp_path / "https.pem").write_bytes(damaged)
    async with running(config):
        assert (tmp_path / "https.pem").read_bytes() != damaged


async def test_doctor_names_the_damage_and_forgets_it(world):
    guest = await Person.with_link(world)
    await guest.call(later(LAMP_ON, in_s=3600))
    await world.call("list_add", None, list="Shopping List", item="milk")
    await world.gateway.stop()
    spoil(world.folder / "state/hearth.db", "links", "name", "true")
    spoil(world.folder / "state/hearth.db", "list_items", "item", "true")
    await world.start_gateway()
    assert len((await world.api("agenda"))["jobs"]) == 1
    _, output = await hearth("doctor", "--config", world.config_file)
    assert "A stored link is damaged" in output
    assert "A stored list item is damaged" in output
    _, output = await hearth("doctor", "--forget-damaged", "--config", world.config_file)
    assert "A stored" not in output
    assert (await world.api("agenda"))["jobs"] == []
    assert sql(world.folder / "state/hearth.db", "SELECT * FROM links") == []
