"""Which devices are proposed as ways in or sirens, and which of their changes want a yes."""

import json
import shutil
from importlib.resources import files

import pytest

from gateway.commands.approval import Policy
from gateway.commands.guard import guard_of, is_risky, is_way_in
from gateway.home import Change, Device, Home, Kind
from gateway.language.words.guard_proposals import GuardProposer
from gateway.language.words.pack import Pack
from gateway.mqtt.discovery import driver_of
from gateway.turn import Origin
from gateway.web.routes.guard_reasons import is_doubtful
from tests.calls import for_a_while, later, rule, run, step, teach

REFUSING = Origin("http", Policy.REFUSE)
STARTING = {
    "switch": ("turn_on", {}),
    "light": ("turn_on", {}),
    "siren": ("turn_on", {}),
    "cover": ("open", {}),
    "valve": ("open", {}),
    "lock": ("unlock", {}),
    "button": ("activate", {}),
    "scene": ("activate", {}),
    "number": ("set_value", {"value": 50}),
    "select": ("select_option", {"option": "Open"}),
}


def announced(kind, name, **config):
    config = {"name": name, "cmd_t": "it/set", "ops": ["Open", "Close"]} | config
    return driver_of(kind, config, "C").device


def added(house, kind, name, **config):
    device = announced(kind, name, **config)
    house.home.add(device)
    return device


def starting(device):
    tool, arguments = STARTING[device.kind]
    return step(tool, device.id, **arguments)


def named(kind, names, **config):
    return [(kind, name, config) for name in names.split(", ")]


GUARDED = [
    *named("switch", "GarageDoor, Garage, Shed Lock, side_gate, GATE2, frontgate, garagedoor"),
    *named("switch", "Gates, Bob's Garage, Garage Relay 2, Relay for the Gate, Door Buzzer"),
    *named("switch", "Pump House Door, Screen Door, Gate by the Lamp, Maglock, Lock Front Door"),
    *named("switch", "Burglar Alarm, Siren, Smoke Alarm, Alarm, PIRGate, Garage-Opener"),
    *named("button", "Open Garage, openGarageDoor, Buzz In, Door Lock, Gate Open/Close, Panic"),
    *named("scene", "Unlock Front Door, Disarm, Lights On and Open Gate, script_open_gate"),
    *named("select", "Gate Mode, Garage"),
    *named("number", "Gate Position, garage_door_position"),
    *named("cover", "Roller Garage Door, Garage Shutter, Side Gate", dev_cla="shutter"),
    *named("cover", "Garage Door", dev_cla="blind"),
    *named("cover", "Garage, Driveway"),
    *named("light", "Side Gate, Garage Door Opener"),
    *named("lock", "Shed, Front Door Keypad Lock"),
    *named("siren", "Hall Smoke Detector"),
    *(("cover", "Big One", {"dev_cla": it}) for it in ("garage door", "Garage_Door", "GATE")),
    *((kind, "Relay", {"dev_cla": "garage-door"}) for kind in ("switch", "button", "valve")),
    ("select", "Mode", {"ops": ["Open", "Unlock"]}),
]
ORDINARY = [
    *named("switch", "Garage Light, Garage Fan, Door Chime, Gate Camera, Lock Screen, Doorbell"),
    *named("switch", "Kettle child_lock, GarageLights, garagelight, Garage Compressor, Gateway"),
    *named("switch", "Outdoor Plug, OutDoor Socket, DoorBell, Alarm Clock, Block Heater"),
    *named("switch", "Light by the Gate, Garage Door Light, Garage Plug, Silence Siren, Tailgate"),
    *named("button", "Close Garage, Garage Door Stop, Unlock Screen, Stop Siren, Siren Off"),
    *named("scene", "Lock Front Door, Lock Up, Garage Bright, Morning Alarm, Open Blinds"),
    *named("select", "Door Chime Melody, Siren Tone"),
    *named("number", "Doorbell Volume, Siren Level"),
    *named("cover", "Patio Door Blind, Garage Window, Balcony Door Shutter"),
    *named("light", "Garage, Gate Lamp"),
    *named("light", "Gate, Front Door", bri_cmd_t="it/level"),
    *named("lock", "Radiator Child Lock"),
    *named("valve", "Gate Valve"),
]


async def test_each_way_in_and_siren_is_refused_and_wants_a_yes(house):
    for kind, name, config in GUARDED:
        call = starting(added(house, kind, name, **config))
        assert (await house.call(call, REFUSING)).status == "unsupported", (kind, name)
        assert (await house.call(call)).status == "needs_confirmation", (kind, name)
    assert house.sent == []


async def test_what_is_only_named_after_a_door_is_sent_without_a_question(house):
    for kind, name, config in ORDINARY:
        device = added(house, kind, name, **config)
        assert (await house.call(starting(device), REFUSING)).status == "done", (kind, name)
        assert not is_doubtful(device), (kind, name)
    assert len(house.sent) == len(ORDINARY)


@pytest.mark.parametrize(
    ("kind", "name", "config", "guard", "doubtful"),
    [
        ("switch", "Side Gate", {}, "way_in", False),
        ("button", "Open Garage", {}, "way_in", False),
        ("switch", "Garage", {}, "way_in", True),
        ("switch", "Gate Power", {}, "way_in", True),
        ("switch", "Gate Power", {"ent_cat": "config"}, "way_in", False),
        ("switch", "Alarm", {}, "siren", True),
        ("switch", "Driveway", {}, "ordinary", True),
        ("switch", "light_front_door", {}, "ordinary", True),
        ("light", "Front Door", {}, "ordinary", True),
        ("cover", "Patio Door", {"dev_cla": "curtain"}, "ordinary", True),
    ],
)
async def test_the_owner_is_asked_about_what_is_not_sure(
    house, kind, name, config, guard, doubtful
):
    device = added(house, kind, name, **config)
    assert (guard_of(device), is_doubtful(device)) == (guard, doubtful)
    await house.setup.change_devices([device], {"guard_as": guard})
    assert (guard_of(device), is_doubtful(device)) == (guard, False)


@pytest.mark.parametrize(
    ("device_id", "earlier"),
    [
        ("switch.side_gate", {}),
        ("switch.kettle", {"aliases": ("front gate",)}),
        ("switch.kettle", {"name": "Shed Door"}),
        ("switch.kettle", {"acts_as": "garage_door"}),
    ],
)
@pytest.mark.parametrize("acts_as", [None, "light", "fan"])
async def test_a_way_in_stays_one_until_the_owner_clears_it(house, device_id, earlier, acts_as):
    async def change(**changes):
        await house.setup.change_devices([house.home.devices[device_id]], changes)

    await change(**earlier)
    await change(name="Pond", aliases=(), acts_as=acts_as, risky=False, guard_as=None)
    for _ in range(2):
        for tool in ("turn_on", "turn_off", "toggle"):
            assert (await house.call(step(tool, device_id), REFUSING)).status == "unsupported"
        await house.say("turn on the pond", REFUSING)
        await house.start()
    assert house.sent == []
    await change(guard_as="ordinary")
    await change(area="Kitchen", hidden=False)
    await house.start()
    assert (await house.say("turn on the pond", REFUSING)).status == "done"


@pytest.mark.parametrize("news", [{"name": "Barn Door"}, {"acts_as": "garage_door"}])
async def test_a_cleared_device_is_guarded_again_for_a_new_reason(house, news):
    gate = house.home.devices["switch.side_gate"]
    await house.setup.change_devices([gate], {"guard_as": "ordinary", "aliases": ("old gate",)})
    assert not is_way_in(gate)
    await house.setup.change_devices([gate], news)
    assert (is_way_in(gate), gate.preferences.guard_as) == (True, None)
    await house.setup.change_devices([gate], {"guard_as": "ordinary"})
    assert not is_way_in(gate)


async def test_the_owner_can_make_any_device_a_way_in(house):
    blind = house.home.devices["cover.kitchen_blind"]
    await house.setup.change_devices([blind], {"guard_as": "way_in"})
    assert (await house.say("open the kitchen blind", REFUSING)).status == "unsupported"
    assert (await house.say("close the kitchen blind", REFUSING)).status == "done"


@pytest.mark.parametrize(("kind", "name"), [("siren", "Smoke Detector"), ("switch", "Yard Siren")])
async def test_starting_a_siren_is_guarded_and_stopping_it_is_not(house, kind, name):
    siren = added(house, kind, name, stat_t="it")
    start = starting(siren)
    await house.by_hand(siren.id, state="off")
    await house.call(teach("blorp", start))
    plans = later(start, in_s=1), rule("switch.kettle", "on", start), for_a_while(start, seconds=5)
    for call in (start, step("toggle", siren.id), run("blorp"), *plans):
        assert (await house.call(call, REFUSING)).status == "unsupported"
    await house.say("turn on the alarm", REFUSING)
    assert house.sent == []
    await house.approve(start)
    assert (await house.call(step("turn_off", siren.id), REFUSING)).status == "done"
    assert house.states_sent(siren.id) == ["on", "off"]


def test_a_smoke_detectors_buzzer_can_be_muted_without_a_yes():
    buzzer = announced("select", "Hall buzzer", ops=["mute", "alarm"])
    assert [is_risky(buzzer, Change({"state": it})) for it in buzzer.states] == [False, True]


async def test_a_released_rule_still_sounds_its_siren(house):
    old = {"id": "r", "trigger": {"devices": ["switch.kettle"], "to": ["on"]}}
    old["steps"] = [step("turn_on", "siren.horn")]
    row = ("rule", "r", json.dumps(old))
    await house.database.transact(lambda db: db.execute("INSERT INTO records VALUES (?,?,?)", row))
    await house.start()
    added(house, "siren", "Horn")
    await house.by_hand("switch.kettle", state="on")
    assert house.states_sent("siren.horn") == ["on"]


async def test_a_group_and_its_members_share_their_guards(house):
    def group(name, *members):
        keys = tuple(it.key for it in members)
        house.home.add(Device(kind=Kind.SWITCH, name=name, members=keys, states=("on", "off")))
        return house.home.devices[f"switch.{name.lower()}"]

    relay, lamp = added(house, "switch", "Relay"), added(house, "switch", "Pillar Lamp")
    outside = group("Outside", lamp, house.home.devices["switch.side_gate"])
    gates = group("Gates", relay, lamp)
    for device in (outside, gates, relay):
        assert (await house.call(starting(device), REFUSING)).status == "unsupported"
    assert (await house.call(starting(lamp), REFUSING)).status == "done"
    await house.setup.change_devices([gates], {"guard_as": "ordinary"})
    assert (await house.call(starting(gates), REFUSING)).status == "done"


@pytest.mark.parametrize("words", ["entrance: tor\nfitting: licht\nplain: garagen", None])
def test_a_packs_own_words_count_beside_the_english_ones(tmp_path, words):
    folder = shutil.copytree(files("gateway.language") / "en", tmp_path / "de")
    (folder / "guards.yaml").unlink()
    if words:
        (folder / "guards.yaml").write_text(words)
    home = Home()
    home.propose_with(GuardProposer(Pack(folder)))
    for name in ("Garagentor", "Tor Licht", "Side Gate"):
        home.add(announced("switch", name))
    assert list(map(is_way_in, home.devices.values())) == [bool(words), False, True]
