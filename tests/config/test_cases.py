"""A bench case is scored by what it means, however its values are written."""

import json

import pytest

from gateway.bench.cases import Case, load_cases
from gateway.bench.runner import Runner, dry_run
from gateway.bench.values import meets
from gateway.config import Config
from gateway.errors import HearthError
from gateway.home import Device, Kind

TO_40 = "set the reading lamp to 40 percent"


@pytest.fixture
def verdict_of(house, tmp_path):
    async def verdict_of(**case):
        (tmp_path / "cases.jsonl").write_text(f"# My cases\n{json.dumps(case)}\n")
        (loaded,) = load_cases(tmp_path / "cases.jsonl")
        return (await Runner(house.parts, Config()).play(loaded)).verdict

    return verdict_of


@pytest.mark.parametrize(
    ("written", "verdict"),
    [
        *((it, "right") for it in (40, "40", " 40.0", "40%", "40 %", "<=40", ">= 40%", "< 50")),
        *((it, "wrong") for it in (50, "50", "<40", ">40")),
    ],
)
async def test_a_number(verdict_of, written, verdict):
    assert await verdict_of(say=TO_40, expect={"Reading Lamp": {"Brightness": written}}) == verdict


@pytest.mark.parametrize("state", ["on", "ON", True])
async def test_what_is_given_is_read_the_same_way(verdict_of, state):
    given = {"Reading Lamp": {"state": state, "brightness": "40"}}
    case = {"say": TO_40, "given": given, "status": "Done"}
    assert await verdict_of(**case) == "right"


@pytest.mark.parametrize("written", [{"state": "On"}, {"state": True}, "on"])
async def test_a_state(verdict_of, written):
    assert await verdict_of(say="turn on the kettle", expect={"Kettle": written}) == "right"


async def test_a_list(house, language_model):
    sentences = [f"add {it} to the shopping list" for it in ("milk", "eggs")]
    case = Case(say=sentences, lists={"shopping list": "Milk, eggs"})
    async with dry_run(Config(), house.home) as runner:
        assert (await runner.play(case)).verdict == "right"


@pytest.mark.parametrize(
    ("key", "held", "written"),
    [("value", 40, "40"), ("value", "40", "40"), ("state", "40", 40), ("title", "Help", "Help")],
)
def test_the_device_tells_whether_digits_are_a_number_or_a_word(key, held, written):
    assert meets(Device(kind=Kind.SENSOR, name="It", state={key: held}), key, written)


@pytest.mark.parametrize(
    ("part", "values", "cause"),
    [
        ("expect", {"brightness": "40,5"}, "line 2: .* should be a number such as 21.5"),
        ("expect", {"brightness": "n/a"}, "should be a number"),
        ("expect", {"brightness": True}, "cannot be true or false"),
        ("expect", {"color": "red"}, "six hex digits"),
        ("expect", {"brigthness": 40}, "has no brigthness; its keys are .*brightness"),
        ("given", {"brightness": "<50"}, "should be a number such as 21.5, not"),
    ],
)
async def test_what_cannot_be_scored_names_its_cause(verdict_of, part, values, cause):
    with pytest.raises(HearthError, match=cause):
        await verdict_of(say=TO_40, **{part: {"Reading Lamp": values}})
