"""The judge's rules, on readings that a model might give."""

import pytest

from gateway.language.judge import ACT_FROM, ASK_FROM
from gateway.language.stakes import Stakes


@pytest.mark.parametrize(
    ("line", "left_over"),
    [
        ("turn_on: put {the armchair lamp} on in blue", "blue"),
        ("turn_on: put {the armchair lamp} on forty", "forty"),
        ("turn_on: please don't put {the armchair lamp} on", "dont"),
        ("turn_on: put {the armchair lamp} on if it rains", "if"),
        ("turn_on: put {the armchair lamp} on <until it rains>", "until"),
        ("turn_on: flick on {the armchair lamp} sorry off", "off"),
        ("turn_off: kill {the lights} except those", "except"),
        ("turn_off: kill {the window lamp} patio", "patio"),
        ("turn_off: theo kill {the window lamp}", "theo"),
        ("turn_off: she told you to kill {the window lamp}", "told"),
        ("turn_on: put {the} zorb {lamp in the bedroom} on | none: hm", "zorb"),
    ],
)
async def test_a_word_that_could_change_the_meaning_is_not_passed_over(talk, line, left_over):
    await talk.say(line, "Living Room")
    assert talk.sent == {}
    assert left_over in talk.exchanges[-1].workings.reasoning[-1].partition("left over:")[2]


@pytest.mark.parametrize(
    "line",
    [
        "turn_on: don't forget to put {the armchair lamp} on",
        "turn_on: put {the armchair lamp} on if you don't mind",
        "turn_on: <it's dark tonight and theo is reading> put {the armchair lamp} on",
        "thanks: thank you | turn_on: now put {the armchair lamp} on",
    ],
)
async def test_courtesy_and_reasons_change_nothing(talk, line):
    answer = await talk.say(line, "Living Room")
    assert (answer.speech, set(talk.sent)) == ("Armchair Lamp is on.", {"Armchair Lamp"})


async def test_a_time_that_was_taken_for_a_remark_still_puts_the_command_off(talk):
    answer = await talk.say("turn_on: pop {the armchair lamp} on <in ten minutes>")
    assert (talk.sent, [call.tool for call in answer.calls]) == ({}, ["schedule"])


@pytest.mark.parametrize("action", ["increase", "decrease", "turn_off"])
async def test_no_direction_comes_from_nothing(talk, action):
    answer = await talk.say(f"{action}: flurb {{the heating}}")
    assert (answer.status, talk.sent) == ("needs_confirmation", {})


@pytest.mark.parametrize(
    ("line", "stakes"),
    [
        ("turn_on: pop {the patio light} on", Stakes.LOW),
        ("close: draw {the curtains}", Stakes.USUAL),
        ("turn_on: pop {the kettle} on", Stakes.HIGH),
        ("turn_off: kill {all the lights}", Stakes.HIGH),
        ("turn_off: kill {the router}", Stakes.HIGH),
    ],
)
async def test_the_stakes_set_the_bar(talk, line, stakes):
    statuses = []
    for confidence in (ASK_FROM - 0.01, ACT_FROM[stakes] - 0.01, ACT_FROM[stakes]):
        statuses.append((await talk.say(line, confidence=confidence)).status)
        await talk.say("no")
    assert statuses == ["unsupported", "needs_confirmation", "done"]


async def test_the_reading_that_fits_the_home_wins_and_the_trace_shows_its_rival(talk):
    rival = {"turn_on: pop {the patio light} on <for the gym>": 0.45}
    answer = await talk.say(
        "turn_on: pop {the patio light} on {for the gym}", confidence=0.55, rivals=rival
    )
    assert answer.speech == "Shall I turn on Patio Light?"
    first, second, decision = talk.exchanges[-1].workings.reasoning
    assert (first[:16], second[:17]) == ("rival, model 55%", "chosen, model 45%")
    assert decision == "ask: not sure enough for low stakes"


async def test_readings_that_agree_add_up_and_a_close_rival_brings_a_question(talk):
    line = "decrease: ease {the hallway light} down"
    same = {"decrease brightness: ease {the hallway light} down": 0.45}
    assert (await talk.say(line, confidence=0.5, rivals=same)).status == "done"
    other = {"turn_off: ease {the hallway light} down": 0.6}
    assert (await talk.say(line, confidence=0.9, rivals=other)).asks


async def test_the_model_runs_only_when_no_pattern_binds_fully(talk):
    await talk.say("turn on the patio light")
    assert talk.model.calls == 0
    answer = await talk.say("turn on the lamp", "Kitchen")
    assert (talk.model.calls, answer.route, answer.asks) == (1, "grammar", True)


async def test_a_pattern_that_binds_beats_an_earlier_one_that_ends_in_a_question(talk):
    answer = await talk.say("set a 10 minute timer")
    assert (answer.speech, talk.model.calls) == ("Timer set for 10 minutes.", 0)


async def test_a_pattern_does_not_swallow_a_second_command(talk):
    await talk.say("turn_on: {lamps} on | turn_off: {pendant} off", "Living Room")
    assert talk.sent["Armchair Lamp"] == {"state": "on"}
    assert talk.sent["Living Room Pendant"] == {"state": "off"}
