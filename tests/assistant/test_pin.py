"""The PIN is kept out of all that is stored or shown, and cannot be guessed quickly."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.commands.approval import MOST_LOOKS, Policy
from gateway.language.text import Sentence
from gateway.language.words.digits import digit_runs, without_runs
from gateway.language.words.pack import english
from gateway.turn import Origin
from tests.household import PIN

WITH_PIN = Origin("hall", Policy.PIN, is_microphone=True)
SPELLINGS = [
    PIN,
    "0 4 7 1 9 3",
    "047 193",
    "04-71-93",
    "047,193",
    "04.71.93",
    "0,4,7,1,9,3",
    "zero four seven one nine three",
    "oh for seven won nine three",
    "zero forty seven one ninety three",
]
SENTENCES = [
    "Open the garage {}",
    "{} unlock the front door",
    "unlock the front door, the pin is {}",
    "set the reading lamp to {}",
    "announce {}",
    "remind me in an hour to type {}",
    "when I say {}, turn on the kettle",
    "{}",
]
TRACE_OF_IT = re.compile(r"4\D?7\D?1\D?9\D?3|seven|ninety|nine three")


@pytest.mark.parametrize("spelling", SPELLINGS)
async def test_the_pin_in_a_sentence_reaches_no_answer_trace_or_file(empty_world, spelling):
    world = await empty_world.start(http={"risky": "pin"}, commands={"pin": PIN})
    published = [world.overhear(topic) for topic in ("hearth/answer", "hearth/event")]
    await world.sync()
    for number, sentence in enumerate(SENTENCES):
        fields = {"conversation_id": str(number), "request_id": str(number)}
        await world.ask(sentence.format(spelling), **fields)
        await world.ask("yes", conversation_id=str(number))
    await world.sync()
    shown = [message.text for messages in published for message in messages]
    shown += [str(await world.api(route)) for route in ("activity", "agenda", "lists")]
    await world.gateway.stop()
    shown += [it.read_text("latin-1") for it in (world.folder / "state").glob("hearth*")]
    without_numbers = re.sub(r"\d+\.\d{3,}|\b[0-9a-f]{8,}\b", "", " ".join(shown))
    assert TRACE_OF_IT.findall(without_numbers) == []
    assert world.sent("Garage Door") == world.sent("Front Door") == []


async def test_a_command_with_the_pin_in_it_is_read_out_first(house):
    answer = await house.say(f"open the garage door, my code is {PIN}", WITH_PIN)
    assert answer.speech == "To open Garage Door, I need the PIN."
    assert (await house.say("oh four seven one nine three", WITH_PIN)).status == "done"


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("wake me up at ten thirty pm", "The alarm will ring today at 10:30 PM."),
        ("set the reading lamp to 2700 kelvin", "Reading Lamp is at 2700 kelvin."),
        ("remind me in an hour to buy 1000 screws", "I'll remind you in 1 hour: buy 1000 screws."),
    ],
)
async def test_times_values_and_other_numbers_stay(house, text, speech):
    await house.start(pin="1030")
    assert (await house.say(text)).speech == speech


async def test_sentences_are_no_way_to_guess(house):
    async def reply_to(digits):
        return (await house.say(f"remind me in an hour to type {digits}")).speech

    for guess in range(MOST_LOOKS):
        await reply_to(f"9{guess:05}")
    assert await reply_to("111111") == await reply_to(PIN)


async def test_the_wait_after_wrong_guesses_outlives_a_restart(house, monkeypatch):
    monkeypatch.setattr("gateway.commands.approval.FIRST_DELAY_S", 600)

    async def attempt(digits):
        await house.say("unlock the front door", WITH_PIN)
        return (await house.say(digits, WITH_PIN)).speech

    assert await attempt("111111") == "That's not the PIN."
    await house.start()
    assert "too many wrong PINs" in await attempt(PIN)
    assert house.sent == []


@given(st.text("0123456789", min_size=5, max_size=12), st.data())
def test_digits_are_found_however_they_are_dictated(digits, data):
    names = ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    said = [data.draw(st.sampled_from([it, names[int(it)]])) for it in digits]
    sentence = Sentence.of(f"open the gate with the pin {' '.join(said)} please")
    runs = digit_runs(sentence, english())
    assert [run.digits for run in runs] == [digits]
    assert without_runs(sentence, runs, english()).words == ("open", "the", "gate", "please")


def test_a_double_digit_counts_twice():
    (run,) = digit_runs(Sentence.of("one double seven treble oh"), english())
    assert run.digits == "177000"
