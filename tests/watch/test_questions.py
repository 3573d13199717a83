"""Questions about the past. A line with labels stands for the model's reading."""

from datetime import UTC, datetime

import pytest

from gateway.language.text import words_of
from gateway.language.words.pack import english
from gateway.language.words.periods import PeriodReader
from gateway.turn import Origin, Request

from .remembering import at

ANSWERS = {
    "what time was the side door last opened": "Side Door last opened at 8:30 AM today.",
    "when did the side door first open today": "Side Door first opened at 7:00 AM today.",
    "when was the shed door last open": (
        "I have no record that Shed Door opened. My record starts at 12:00 PM yesterday."
    ),
    "did anyone open the side door yesterday": "Yes, Side Door last opened at 6:00 PM yesterday.",
    "how often did the side door open on the first of march": (
        "Side Door opened once on the first of March. My record starts at 12:00 PM yesterday."
    ),
    "was the side door open last night": "No, Side Door was closed last night.",
    "was the side door open at six yesterday evening": (
        "Yes, Side Door was open at 6:00 PM yesterday."
    ),
    "was the side door open on sunday": (
        "I have no record of how things were on Sunday. My record starts at 12:00 PM yesterday."
    ),
    "ask: has {the side door} been [opened]": (
        "Side Door last opened at 8:30 AM today. Side Door is closed now."
    ),
    "ask_past: how hot has it been outside today": (
        "Garden Temperature got up to 9 degrees at about 10:00 AM today."
    ),
    "ask power: what's {our power} usage": "Mains Power is 1200 W.",
    "how often has the side door been opened": "Side Door opened 2 times today.",
    "how long's the patio heater been running": (
        "Patio Heater has been on for 1 hour and 30 minutes, since 1:30 PM today."
    ),
    "how long has the side door been open": (
        "Side Door is closed now. The last time, it was open for 2 minutes, until 8:32 AM today."
    ),
    "since when has the hallway light been on": (
        "Hallway Light has been on for at least 1 day and 3 hours, "
        "since 12:00 PM yesterday or earlier."
    ),
    "when did the dishwasher finish": "Dishwasher last finished at 10:00 AM today.",
    "how long did the dishwasher run today": "Dishwasher was running for 1 hour today.",
    "what time did joe get home last night": "Joe last came home at 10:00 PM yesterday.",
    "was there any movement in the porch this morning": (
        "Yes, Porch Motion last detected motion at 11:00 AM today."
    ),
    "who switched on the patio heater": (
        "Patio Heater came on at 1:30 PM today. "
        "That was done by hand, or by something outside Hearth."
    ),
    "how come the kettle is on": "Kettle is off now.",
    "how warm was it outside this morning": (
        "Garden Temperature was between -2 degrees and 9 degrees this morning, "
        "and 3.7 degrees on average."
    ),
    "how cold did the garden get overnight": (
        "Garden Temperature got down to -2 degrees at about 3:00 AM today."
    ),
    "ask_past temperature: did {the garden} go [above ten] (today)": (
        "No, Garden Temperature got up to 9 degrees at about 10:00 AM today."
    ),
    "ask temperature: what was the temperature {in the garden} (at four this morning)": (
        "Garden Temperature was at -2 degrees at 4:00 AM today."
    ),
    "how much electricity have we used today": "Mains Power counted 18 kilowatt hours today.",
    "how much energy did the charger use since six yesterday evening": (
        "Charger Energy counted 7.5 kilowatt hours since 6 yesterday evening."
    ),
    "ask temperature: how warm is {the bedroom} (tomorrow)": "I can't tell how things will be.",
    "ask: what's the battery level of {the porch motion sensor}": (
        "I get no battery reading from Porch Motion."
    ),
    "ask: what's the battery level of {the doorbell}": "Doorbell Battery is 8%.",
}


async def test_each_kind_of_question_is_answered_from_the_record(home):
    await home.live_two_days()
    assert {line: (await home.say(line)).speech for line in ANSWERS} == ANSWERS


async def test_a_time_that_cannot_be_told_is_declined(home):
    answer = await home.say("ask_past: was {the side door} [opened] (while we were asleep)")
    assert answer.status == "unsupported"


async def test_while_we_were_out_is_the_last_time_that_nobody_was_home(home):
    people = [it.name for it in home.home.devices.values() if it.device_class == "presence"]
    question = "did anyone open the side door while we were out"
    assert (await home.say(question)).speech.startswith("I have no record of a time when nobody")
    for name in people:
        await home.then(at(1, 13), name, state="off")
    await home.then(at(1, 14), "Side Door", state="on")
    await home.then(at(1, 14, 1), "Side Door", state="off")
    await home.then(at(1, 15), people[0], state="on")
    await home.then(at(1, 16), "Side Door", state="on")
    await home.until(at(1, 18))
    assert (await home.say(question)).speech == (
        "Yes, Side Door last opened at 2:00 PM today. "
        "Nobody was home from 1:00 PM today to 3:00 PM today."
    )
    assert (await home.say("how many times did the side door open since i left")).speech == (
        "Side Door opened 2 times since the last person left. "
        "The last person left at 1:00 PM today."
    )


async def test_a_control_link_learns_readings_but_not_comings_and_goings(home):
    await home.live_two_days()
    guest = Origin("http", link="a1", own_plans_only=True)
    door = await home.assistant.ask(Request(text="when did the side door last open"), guest)
    assert (door.status, "8:30" in door.speech) == ("unsupported", False)
    cold = await home.assistant.ask(Request(text="how cold did the garden get overnight"), guest)
    assert "-2 degrees" in cold.speech


async def test_a_question_and_a_command_in_one_sentence(home):
    await home.then(at(1, 13), "Patio Heater", state="on")
    await home.until(at(1, 14))
    line = "ask_how_long: how long has {the patio heater} been [on] | turn_off: switch {it} off"
    assert "on for 1 hour" in (await home.say(line)).speech
    assert home.sent == {"Patio Heater": {"state": "off"}}


async def test_a_house_without_a_meter_adds_up_what_it_measures(home):
    home.home.remove(home.device("Mains Power"))
    speech = (await home.say("how much electricity am i using")).speech
    assert speech.startswith("What I measure draws 451 W in all, and Washer the most")


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("last night", at(9, 20), at(10, 7)),
        ("on monday night", at(8, 20), at(9, 7)),
        ("yesterday afternoon", at(9, 12), at(9, 18)),
        ("at eleven last night", at(9, 23), at(9, 23, 1)),
        ("at two in the night", at(10, 2), at(10, 2, 1)),
        ("at 5 pm", at(9, 17), at(9, 17, 1)),
        ("at quarter to nine", at(10, 8, 45), at(10, 8, 46)),
        ("since noon", at(10, 12), at(10, 15)),
        ("in the past couple of hours", at(10, 13), at(10, 15)),
        ("half an hour ago", at(10, 14, 30), at(10, 14, 31)),
        ("two days ago", at(8, 0), at(9, 0)),
        ("last week", at(1, 0), at(8, 0)),
        ("over the weekend", at(6, 0), at(8, 0)),
        ("this month", at(1, 0), at(10, 15)),
        ("on the third of march", at(3, 0), at(4, 0)),
        ("on march 3rd at 5 pm", at(3, 17), at(3, 17, 1)),
        ("on the morning of the 4th", at(4, 4), at(4, 12)),
        ("since the eighth", at(8, 0), at(10, 15)),
        ("on the twenty eighth", at(1, 0) - 86400, at(1, 0)),
        ("last friday", at(5, 0), at(6, 0)),
        ("on february 30th", None, None),
        ("this evening", None, None),
        ("at 27:90", None, None),
        ("99999999999 weeks ago", None, None),
        ("at christmas", None, None),
    ],
)
def test_words_for_a_past_time_on_a_wednesday_at_three(words, start, end):
    now = datetime.fromtimestamp(at(10, 15), UTC)
    period = PeriodReader(english()).read(words_of(words), now)
    assert ((period.span.start, period.span.end) if period else (None, None)) == (start, end)


@pytest.mark.parametrize(
    "line",
    [
        "turn_off: <we're out> {all the lights} off",
        "ask_why: who left {the hallway light} [on] | turn_off: put {it} off",
        "ask: did someone [lock] {the back door}",
        "ask battery: how much battery has {the remote} got",
    ],
)
async def test_what_only_looks_like_the_past_is_left_to_the_model(home, line):
    assert (await home.say(line)).route == "model"
