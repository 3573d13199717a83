"""What release 5905135 stored opens whole, and works: in place, and from its backup."""

import asyncio
import json
import shutil
import time
from datetime import datetime
from pathlib import Path

import pytest

from gateway.bench.cases import load_cases
from gateway.cli import main
from gateway.config import load_config
from gateway.demo.layout import load_layout
from tests.world import until

FIXTURE = Path(__file__).parent / "5905135"
MADE, SOON_AFTER = "2090-01-02T12:00+09:00", "2090-01-02T13:00+09:00"
TUESDAY_AT_SEVEN = "2090-01-03T07:00+09:00"
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"]

TIMER, PASTA, ALARM, REMINDER = "e92c6d50356c", "0242b5fd5c48", "f8cfc1368d15", "f8d85fe13dd8"
COFFEE, UNLOCK, GARDENER, RELOCK = "e93f16ad2c64", "9fdf169be8f5", "d7c6f0137965", "22c11eb1a985"
MOTION_RULE, HEAT_RULE, GARAGE_RULE = "f174b9b61509", "0fae0155e81e", "812212481ef0"


def unix(moment):
    return datetime.fromisoformat(moment).timestamp()


def columns(rows, *keys):
    """Later versions may add keys, so only those that the release had are compared."""
    return [tuple(row[key] for key in keys) for row in rows]


def filled(values):
    return {key: value for key, value in values.items() if value}


def steps_of(entry):
    return columns((step["call"] for step in entry["steps"]), "tool", "device", "arguments")


async def by_id(world, kind):
    return {entry["id"]: entry for entry in (await world.api("agenda"))[kind]}


async def endings_of(world, *sources):
    """Of the runs since the fixture was made, once each of these jobs or rules has ended one."""

    async def ended():
        runs = (await world.api("agenda"))["runs"]
        new = {it["source"]: it["ending"] for it in runs if it["at"] >= unix(SOON_AFTER)}
        endings = [new.get(source, "started") for source in sources]
        return "started" not in endings and endings

    return await until(ended)


async def restore_into(world):
    world.config_file.write_text(f"data_dir: state\nhttp: {{port: {world.http_port}}}\n")
    backup = shutil.copy(FIXTURE / "backup.zip", world.folder)
    arguments = ["restore", str(backup), "--with-config", "--config", str(world.config_file)]
    assert await asyncio.to_thread(main, arguments) == 0
    (custom,) = world.folder.glob("state/restored-*/custom/etc/hearth/my-devices.yaml")
    shutil.copy(custom, world.folder)
    for name in ("hearth.yaml", "my-devices.yaml"):
        assert (world.folder / name).read_bytes() == (FIXTURE / name).read_bytes()


@pytest.fixture(params=["in place", "restored"])
async def start(request, empty_world, monkeypatch):
    """Starts the gateway on a copy of the fixture, with its clock running from a given moment."""
    world, real_time = empty_world, time.time
    world.config_file = world.folder / "hearth.yaml"
    if request.param == "restored":
        await restore_into(world)
    else:
        shutil.copytree(FIXTURE, world.folder, dirs_exist_ok=True)
    world.config_file.write_text(
        world.config_file.read_text()
        .replace("port: 1883", f"port: {world.mqtt_port}")
        .replace("port: 8480", f"port: {world.http_port}")
    )
    await world.start_home(load_layout(FIXTURE / "home.yaml"))

    async def start(moment):
        ahead_s = unix(moment) - real_time()
        monkeypatch.setattr(time, "time", lambda: real_time() + ahead_s)
        await world.start_gateway()
        # The gateway has devices of its own, which count towards `until_ready`.
        await until(lambda: world.row("lock.side_door"))
        await world.sync()
        return world

    return start


@pytest.fixture
async def world(start):
    return await start(SOON_AFTER)


def test_the_configuration_means_the_same():
    config = load_config(FIXTURE / "hearth.yaml")
    mqtt, http, voice, commands = config.mqtt, config.http, config.voice, config.commands
    folder = FIXTURE.resolve()
    assert (config.data_dir, config.models_dir) == (folder / "state", folder / "models")
    assert (mqtt.risky, http.risky, voice.risky) == ("pin", "confirm", "refuse")
    assert mqtt.base_topics.zigbee2mqtt == ("zigbee2mqtt", "z2m-shed")
    assert (mqtt.base_topics.wled, http.allowed_hosts) == ((), ("hearth.example.org",))
    assert (voice.wake_word, voice.area) == ("jarvis", "Living Room")
    assert (voice.volume, voice.quiet_volume) == (70, 20)
    assert (str(voice.quiet_hours.start), str(voice.quiet_hours.end)) == ("22:00:00", "07:30:00")
    assert (commands.timeout_s, commands.idempotency_window_s) == (2, 10)
    assert (commands.confirmation_s, commands.pin.get_secret_value()) == (45, "0429")
    assert (config.language.threads, config.language.timeout_s) == (2, 8)
    assert (config.time.latitude, config.time.longitude) == (35.7, 139.7)
    assert (config.history.turns, config.history.days) == (200, 30)


def test_the_cases_load():
    cases = load_cases(FIXTURE / "cases.jsonl")
    assert [(it.say, it.area, it.status, it.reply) for it in cases] == [
        (("turn on the kettle",), None, "done", None),
        (("turn on the office light", "set it to 30 percent"), "Office", None, None),
        (("what is on the shopping list",), None, "answered", None),
        (("what is the bedroom temperature",), None, "answered", "18.5"),
    ]
    assert cases[1].given == {"Office Light": {"state": "off", "brightness": 80}}
    assert cases[1].expect == {"Office Light": {"state": "on", "brightness": "<50"}}
    assert cases[2].lists == {"Shopping List": ()}


@pytest.mark.parametrize("start", ["in place"], indirect=True)
async def test_the_client_id_stays(world):
    kept = (FIXTURE / "state/client-id").read_text()
    assert (world.folder / "state/client-id").read_text() == kept


async def test_lists(world):
    assert (await world.api("status"))["notices"] == []
    assert (await world.api("lists"))["lists"] == {
        "Shopping List": ["milk", "Crème fraîche"],
        "To Do": ["call the plumber"],
    }


async def test_jobs(world):
    jobs = await by_id(world, "jobs")
    assert steps_of(jobs.pop(RELOCK)) == [("lock", "lock.side_door", {})]
    seven = {"at": "07:00:00"}
    assert {
        i: (it["kind"], it["name"], it["area"], filled(it["when"])) for i, it in jobs.items()
    } == {
        TIMER: ("timer", "", "Kitchen", {"in_s": 300 * 86_400}),
        PASTA: ("timer", "pasta", "Kitchen", {"in_s": 540}),
        ALARM: ("alarm", "", "Bedroom", seven | {"days": WEEKDAYS}),
        REMINDER: (
            "reminder",
            "renew the passport",
            "Office",
            {"at": "09:30:00", "date": "2150-06-01"},
        ),
        COFFEE: ("command", "", "Kitchen", seven | {"days": WEEKDAYS}),
        UNLOCK: ("command", "", "Kitchen", seven | {"days": ["tue", "thu"]}),
        GARDENER: ("command", "", "Kitchen", seven | {"days": ["tue"]}),
    }
    assert {i: steps_of(it) for i, it in jobs.items() if it["steps"]} == {
        COFFEE: [("turn_on", "switch.coffee_machine", {})],
        UNLOCK: [("unlock", "lock.front_door", {})],
        GARDENER: [("run_routine", None, {"phrase": "gardener time"})],
    }
    for job in (ALARM, COFFEE, UNLOCK, GARDENER):
        assert unix(jobs[job]["due"]) == unix(TUESDAY_AT_SEVEN)
    assert unix(jobs[REMINDER]["due"]) == unix("2150-06-01T09:30+09:00")
    assert unix(jobs[TIMER]["due"]) == pytest.approx(unix(MADE) + 300 * 86_400, abs=5)
    assert jobs[TIMER]["left_s"] == pytest.approx(300 * 86_400 - 3600, abs=60)
    assert [i for i, it in jobs.items() if it["paused"]] == [PASTA]
    assert jobs[PASTA]["left_s"] == pytest.approx(540, abs=1)

    await world.call("resume_timer", None, id=PASTA)
    pasta = (await by_id(world, "jobs"))[PASTA]
    assert (pasta["paused"], pasta["left_s"]) == (False, pytest.approx(540, abs=30))
    assert world.home.commands == []


async def test_schedules_come_due_and_are_still_approved(start):
    """By the clock, since `reschedule` would ask for a new yes."""
    world = await start(TUESDAY_AT_SEVEN)
    assert await endings_of(world, ALARM, COFFEE, UNLOCK, GARDENER) == ["done"] * 4
    assert world.sent("Front Door") == world.sent("Shed Door") == ["unlocked"]
    assert (world.sent("Coffee Machine"), world.state("Garden Lights")) == (["on"], "on")
    assert columns((await world.api("agenda"))["ringing"], "id", "area") == [(ALARM, "Bedroom")]
    jobs = await by_id(world, "jobs")
    for job, day in ((ALARM, 4), (COFFEE, 4), (UNLOCK, 5), (GARDENER, 10)):
        assert unix(jobs[job]["due"]) == unix(f"2090-01-{day:02}T07:00+09:00")


async def test_approvals_outlast_being_stored_again(start):
    world = await start(TUESDAY_AT_SEVEN)
    await endings_of(world, UNLOCK, GARDENER)
    await world.gateway.stop()
    for name in ("Front Door", "Shed Door"):
        world.appliance(name).state["state"] = "locked"
        world.home.report(world.appliance(name))
    await start("2090-01-10T07:00+09:00")
    await until(lambda: world.sent("Front Door") == world.sent("Shed Door") == ["unlocked"] * 2)


async def test_routines(world):
    assert {it["phrase"]: steps_of(it) for it in (await world.api("agenda"))["routines"]} == {
        "wind down": [
            ("set_brightness", "light.bedroom_light", {"percent": 20}),
            ("turn_off", "light.living_room_light", {}),
        ],
        "gardener time": [("unlock", "lock.shed_door", {}), ("turn_on", "light.garden_lights", {})],
    }
    assert (await world.ask("wind down"))["status"] == "done"
    assert world.state("Bedroom Light", "brightness") == 20
    assert world.state("Living Room Light") == "off"
    asked = await world.ask("gardener time", conversation_id="c")
    assert (asked["status"], world.sent("Shed Door")) == ("needs_confirmation", [])
    await world.ask("yes", conversation_id="c")
    assert world.sent("Shed Door") == ["unlocked"]


async def test_rules_fire_and_are_still_approved(world):
    rules = await by_id(world, "rules")
    assert {i: filled(it["trigger"]) for i, it in rules.items()} == {
        MOTION_RULE: {"devices": ["binary_sensor.hallway_motion"], "key": "state", "to": ["on"]},
        HEAT_RULE: {"devices": ["sensor.bedroom_temperature"], "key": "value", "above": 45},
        GARAGE_RULE: {"devices": ["light.garage_light"], "key": "state", "to": ["on"]},
    }
    assert {i: steps_of(it) for i, it in rules.items()} == {
        MOTION_RULE: [("set_brightness", "light.hallway_light", {"percent": 40})],
        HEAT_RULE: [("unlock", "lock.back_door", {})],
        GARAGE_RULE: [("set_position", "cover.garage_door", {"percent": 5})],
    }
    assert columns((await world.api("agenda"))["runs"], "source", "ending", "speech") == [
        (MOTION_RULE, "done", "Hallway Light is at 40%.")
    ]
    assert world.home.commands == []

    await world.by_hand("Hallway Motion", state="on")
    await world.by_hand("Bedroom Temperature", value=50)
    await world.by_hand("Garage Light", state="on")
    assert await endings_of(world, *rules) == ["done"] * 3
    assert world.state("Hallway Light", "brightness") == 40
    assert (world.sent("Back Door"), world.sent("Garage Door")) == (["unlocked"], ["5"])


async def test_corrections(world):
    assert columns((await world.api("corrections"))["corrections"], "said", "meant", "area") == [
        ("time for a cuppa", "turn on the kettle", None),
        ("turn on the freezer", "", None),
        ("let there be light", "turn on the lights", "Bathroom"),
    ]
    await world.by_hand("Freezer", state="off")
    assert (await world.ask("turn on the freezer"))["calls"] == []
    assert (await world.ask("time for a cuppa"))["status"] == "done"
    assert world.home.commands == [("Kettle", "on")]


async def test_set_up(world):
    setup = await world.api("setup")
    assert filled({i: filled(it["preferences"]) for i, it in setup["devices"].items()}) == {
        "light.reading_lamp": {"name": "Grandma's Lamp"},
        "light.bedside_lamp": {"area": "Library"},
        "light.counter_strip": {"aliases": ["worktop glow"]},
        "light.garden_lights": {"spared": True},
        "sensor.bathroom_humidity": {"hidden": True},
        "switch.desk_lamp": {"acts_as": "light"},
        "switch.pond_pump": {"risky": True},
        "cover.kitchen_blind": {"inverted": True},
        # From the configuration.
        "switch.freezer": {"spared": True},
        "valve.sprinkler": {"risky": True},
        "button.chime": {"hidden": True, "area": "Kitchen"},
    }
    assert (setup["microphone_area"], (await world.api("status"))["volume"]) == ("Library", 55)
    assert sorted(columns((await world.api("home"))["areas"], "name", "floor", "aliases")) == [
        ("Bathroom", "Upstairs", []),
        ("Bedroom", "Upstairs", []),
        ("Garage", "Downstairs", []),
        ("Garden", "Outside", []),
        ("Hallway", "Downstairs", []),
        ("Kitchen", "Downstairs", []),
        ("Library", "Upstairs", ["book room"]),
        ("Living Room", "Downstairs", ["lounge", "front room"]),
        ("Office", "Upstairs", ["den"]),
    ]
    for words, devices in {
        "grandma's lamp": ["light.reading_lamp"],
        "the worktop glow": ["light.counter_strip"],
        "the water boiler": ["switch.kettle"],
        "the lights in the book room": ["light.bedside_lamp"],
        "the lights in the den": ["light.office_light", "switch.desk_lamp"],
    }.items():
        calls = (await world.ask(f"turn on {words}"))["calls"]
        assert sorted(columns(calls, "device", "outcome")) == [(it, "confirmed") for it in devices]
    assert (await world.call("open", "Sprinkler"))["status"] == "needs_confirmation"


async def test_devices_that_the_broker_does_not_announce(world):
    ids = ("switch.attic_heater", "switch.pond_pump", "sensor.pond_temperature")
    assert columns([await world.row(it) for it in ids], "name", "state") == [
        ("Attic Heater", {"state": "off"}),
        ("Pond Pump", {"state": "off"}),
        ("Pond Temperature", {"value": 11.5}),
    ]
    heard = world.overhear("pond/pump/set")
    world.publish("pond/status", "online")
    await world.sync()
    asked = await world.ask("turn on the pond pump", conversation_id="c")
    assert (asked["status"], heard) == ("needs_confirmation", [])
    answer = asyncio.create_task(world.ask("yes", conversation_id="c"))
    await until(lambda: heard)
    world.publish("pond/state", {"pump": 1})
    assert ((await answer)["status"], [it.text for it in heard]) == ("done", ["1"])


async def test_the_pin(world):
    answers = world.overhear("hearth/answer")
    await world.sync()
    world.publish("hearth/ask", {"text": "unlock the front door", "conversation_id": "c"})
    await until(lambda: answers)
    assert (json.loads(answers[0].text)["wants_pin"], world.sent("Front Door")) == (True, [])
    world.publish("hearth/ask", {"text": "0429", "conversation_id": "c"})
    assert await until(lambda: world.sent("Front Door")) == ["unlocked"]


async def test_links_sign_in_with_their_roles(world):
    assert columns((await world.api("links"))["links"], "id", "name", "role", "created") == [
        ("4f01dd2a", "Kim's phone", "owner", "2090-01-02T03:00:00.265224Z"),
        ("5b4008a2", "Guest tablet", "control", "2090-01-02T03:00:00.266753Z"),
    ]
    tokens = json.loads((FIXTURE / "tokens.json").read_text())
    for role, status in (("owner", 200), ("control", 403)):
        headers = {"Authorization": f"Bearer {tokens[role]}"}
        assert (await world.api("home", headers=headers))["role"] == role
        await world.api("setup", status=status, headers=headers)


async def test_a_request_id_repeats_its_answer_and_sends_nothing(world):
    answer = await world.ask("toggle the kettle", request_id="kettle-1")
    assert columns([answer], "status", "speech", "route", "request_id", "timings_ms") == [
        ("done", "Kettle is on.", "grammar", "kettle-1", {"understand": 10.66, "execute": 1.75})
    ]
    assert columns(answer["calls"], "tool", "device", "arguments", "outcome") == [
        ("toggle", "switch.kettle", {}, "confirmed")
    ]
    await world.sync()
    assert world.home.commands == []


async def test_traces(world):
    turns = (await world.api("activity"))["turns"]
    assert [it["number"] for it in turns] == list(range(1, 26))
    assert columns(turns[:3], "at", "entrance", "area", "text", "mark") == [
        ("2090-01-02T03:00:00.270170Z", "http", "Kitchen", "", None),
        ("2090-01-02T03:00:00.286863Z", "http", "Living Room", "toggle the kettle", "wrong"),
        ("2090-01-02T03:00:00.289375Z", "http", "Living Room", "sing me a sea shanty", "declined"),
    ]
    assert columns(turns[1:3], "meaning") == [(["toggle switch.kettle"],), (["declined"],)]
    last = turns[-1]["answer"]
    assert (last["status"], last["route"], last["speech"]) == (
        "done",
        "dialogue",
        "Side Door is unlocked. I'll lock Side Door on Wednesday, January 4 at 12:00 PM.",
    )
    assert columns(last["calls"], "tool", "outcome") == [
        ("unlock", "confirmed"),
        ("temporarily", "scheduled"),
    ]
    assert columns((await world.api("corrections"))["turns"], "number") == [(2,), (3,)]
    await world.ask("turn on the kettle")
    assert (await world.api("activity"))["turns"][-1]["number"] == 26
