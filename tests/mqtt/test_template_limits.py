"""No template holds the gateway or fills its memory, and a usual one is never stopped."""

import tracemalloc

import pytest

from gateway.mqtt.discovery import driver_of
from gateway.mqtt.message import Message
from gateway.mqtt.template_work import SHARED_WORK, SharedWork, TemplateLimitError
from gateway.mqtt.templates import SHARED, TemplateError, compile_template
from tests.ecosystems import announce, report

MEGABYTE = "a " * 500_000
LARGE = {"value": MEGABYTE, "value_json": {"t": "21.5", "text": MEGABYTE, "list": [0] * 500_000}}


def titles(number=0):
    """A template of nearly 4 kB that does much and says little."""
    return f"{number}" + ("{% set a = value" + "|title" * 30 + " %}") * 20


@pytest.mark.parametrize(
    "source",
    [
        "{{value}}" * 455,
        "{{value_json.text}}",
        "{{value_json.list}}",
        "{{value_json}}" * 290,
        "{{ value | title | length }}",
        "{{ value.strip() }}",
        "{{ value.startswith('b') }}",
        "{{ value[1:] | length }}",
        "{{ value ~ value }}",
        "{{ [value, value] | length }}",
        "{{ 'b' in value }}",
        "{{ value is lower }}",
        "{{ value_json.list == value_json.list }}",
        "{{ value_json.list | max }}",
        "{{ max(*value_json.list) }}",
        "{{ value_json | tojson }}",
        "{{ value_json.get(value) }}",
        "{{ 'a' | replace(old='a', new=value) }}",
        "{{ value | default('') }}",
    ],
    ids=lambda source: source[:30],
)
def test_a_large_value_is_refused_before_it_is_copied(source):
    template = compile_template(source)
    tracemalloc.start()
    try:
        with pytest.raises(TemplateLimitError, match="over the limit"):
            template(LARGE)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(MEGABYTE) / 2


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("{{ value_json.t }}", "21.5"),
        ("{{ value_json.t | float | round(0) }}", "22"),
        ("{{ value_json.get('t') }}", "21.5"),
        ("{{ value_json.list | length }}", "500000"),
        ("{% if value_json is defined and 't' in value_json %}yes{% endif %}", "yes"),
        ("{{ value_json.no | is_number }} {{ ' a '.strip() }}{{ '-b' | trim('-') }}", "False ab"),
    ],
)
def test_a_small_part_of_a_large_message_can_be_read_with_no_shared_work_left(source, result):
    assert compile_template(source)(LARGE | {SHARED: SharedWork(left=0)}) == result


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("{{value}}" * 455, "makes a value over the limit of 16384"),
        (titles(), f"limit of {SHARED_WORK}"),
        ("{{ 'a'.strip(value) }}", "more than 256"),
        ("{{ [" + "1," * 1500 + "] }}", "1000 parts"),
    ],
    ids=["output", "work", "strip", "parts"],
)
def test_each_limit_is_named(source, limit):
    with pytest.raises(TemplateError, match=limit):
        compile_template(source)({"value": "a " * 500})


def test_the_templates_that_read_one_message_share_their_work():
    def reading(template):
        driver = driver_of("sensor", {"stat_t": "t", "val_tpl": template}, "C")
        return driver.readers["t"](message)

    message = Message("t", "a " * 8000)
    results = [reading("{{ value | title | length }}") for _ in range(10)]
    assert results == [{"value": 16_000}] * 6 + [{}] * 4


async def test_ten_heavy_templates_cost_their_own_readings_and_say_why(world, caplog):
    for number in range(10):
        config = {"name": f"Heavy {number}", "stat_t": "shared", "val_tpl": titles(number)}
        world.publish(f"homeassistant/sensor/heavy{number}/config", config)
    usual = {"name": "Usual", "stat_t": "shared", "val_tpl": "{{ value_json.t | int + 1 }}"}
    await announce(world, "homeassistant/sensor/usual/config", usual, "sensor.usual")
    for _ in range(2):
        await report(world, "shared", {"t": "20", "text": "a " * 8000})
    assert (await world.row("sensor.usual"))["state"] == {"value": 21}
    assert (await world.row("sensor.heavy_9"))["state"] == {}
    (explained,) = (await world.api("explain?name=heavy 9"))["devices"]
    assert str(SHARED_WORK) in explained["notes"][0]
    assert caplog.text.count("Skipped a report of 'Heavy 9'") == 1


async def test_one_announcement_cannot_bring_templates_without_end(world):
    def sensor(name, template):
        return {"p": "sensor", "name": name, "stat_t": name, "val_tpl": template}

    components = {f"h{n}": sensor(f"h{n}", f"{n}{'.' * 4000}{{{{ value }}}}") for n in range(60)}
    components["usual"] = sensor("Usual", "{{ value | int }}")
    await announce(world, "homeassistant/device/x/config", {"cmps": components}, "sensor.usual")
    skipped = world.backend.bridge.skipped
    assert len(skipped) == 52
    assert all("32768 characters of templates" in why for why in skipped.values())
