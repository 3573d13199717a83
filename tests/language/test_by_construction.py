"""One meaning, worded in many ways, must come back as that meaning from the real model."""

from itertools import product

import pytest

from gateway.bench.cases import Case
from gateway.bench.homes import simulated_home
from gateway.bench.runner import dry_run
from gateway.config import Config, Language
from gateway.demo.layout import load_layout
from gateway.home import Device, Kind
from tests.labelled import FAMILY_HOME

MEANINGS = [
    ({"Patio Light": {"state": "on"}}, ["pop the patio light on", "patio light on"]),
    ({"Window Lamp": {"state": "off"}}, ["kill the window lamp", "switch the window lamp off"]),
    ({"Bay Curtains": {"state": "closed"}}, ["shut the curtains", "get the curtains closed"]),
    ({"Hallway Light": {"brightness": "<80"}}, ["dim the hall light", "bring the hall light down"]),
    ({"Hive": {"target": 21}}, ["put the heating on 21", "heating to twenty one degrees"]),
    ({"Front Door Lock": {"state": "locked"}}, ["lock the front door"]),
]
AROUND = [
    "{}",
    "{} please",
    "could you {}",
    "{} because gran is coming round",
    "we're about to eat so {}",
    "um {} thanks",
]
TENS = {20: "twenty", 30: "thirty", 40: "forty", 60: "sixty", 70: "seventy", 90: "ninety"}
ONES = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


async def played(cases, home=None):
    home = home or simulated_home(load_layout(FAMILY_HOME))
    async with dry_run(Config(language=Language(grammar=False, threads=1)), home) as runner:
        return [await runner.play(Case.model_validate(case)) for case in cases]


def check(results):
    """None may be wrong. Arithmetic differs between processors, so a few may be missed."""
    assert [(it.title, it.speech) for it in results if it.verdict == "wrong"] == []
    missed = [(it.title, it.speech) for it in results if it.verdict == "missed"]
    assert len(missed) <= len(results) // 20, missed


@pytest.mark.parametrize("with_strangers", [False, True])
async def test_courtesy_reasons_and_unrelated_devices_change_nothing(
    language_model, with_strangers
):
    home = simulated_home(load_layout(FAMILY_HOME))
    for name in ("Gran's Blanket", "Round Table Lamp", "Garage Compressor") * with_strangers:
        home.add(Device(kind=Kind.SWITCH, name=name, area="Garage", states=("on", "off")))
    cases = [
        {"say": around.format(wording), "area": "Kitchen", "expect": expect}
        for expect, wordings in MEANINGS
        for wording, around in product(wordings, AROUND)
    ]
    check(await played(cases, home))


async def test_every_level_in_digits_and_in_words(language_model):
    in_words = {tens + one: f"{TENS[tens]} {ONES[one]}" for tens in TENS for one in range(10)}
    levels = [*in_words.items(), *((level, str(level)) for level in range(2, 101))]
    cases = [
        {
            "say": f"put the hall light to {said} percent",
            "given": {"Hallway Light": {"brightness": 1}},
            "expect": {"Hallway Light": {"brightness": level}},
        }
        for level, said in levels
    ]
    check(await played(cases))


async def test_every_pronoun_stays_with_what_was_spoken_of(language_model):
    both = {"Left Lamp": {"state": "on"}, "Right Lamp": {"state": "on"}}
    given = {name: {"state": "off"} for name in both}
    pronouns = ["them", "them both", "both", "both of them", "those", "them all", "all of them"]
    cases = [
        {
            "say": ["are the bedroom lamps off", wording.format(pronoun)],
            "given": given,
            "expect": both,
        }
        for pronoun, wording in product(pronouns, ["turn {} on", "switch {} back on", "pop {} on"])
    ]
    check(await played(cases))
