"""The choice among the recogniser's guesses, with guesses that the tests make up."""

import pytest

from gateway import shipped
from gateway.turn import Origin, Request, Speaker
from gateway.voice.stt.free_text import with_free_text_of
from gateway.voice.stt.heard import Heard
from gateway.voice.transcriber import Transcriber
from tests.labelled import Talk

ON = "turn on the kitchen light"
OFF = "turn off the kitchen light"
SPEAKER = {"area": "Kitchen", "conversation_id": "talk"}


@pytest.fixture
async def talk():
    commands = {"idempotency_window_s": 0, "timeout_s": 0.05, "pin": "7361"}
    started = await Talk().start(shipped.DEMO_HOME, commands=commands)
    yield started
    started.database.close()


async def hear(talk, guesses, second=None, fit=-3):
    """Answers the guesses. Without a `second` opinion, asking for one fails the test."""

    async def second_opinion():
        assert second, "the open decoder is dear, and was not needed"
        return second

    talk.sent = {}
    heard = Heard(next(iter(guesses)), list(guesses.items()), fit=fit)
    transcriber = Transcriber(talk.assistant, talk.parts.pack, Speaker(**SPEAKER), Origin("http"))
    transcript = await transcriber.transcript(heard, second_opinion)
    request = Request(text=transcript.text, **SPEAKER)
    return await talk.assistant.ask(request, Origin("http"), transcript)


async def test_a_transcript_that_makes_sense_beats_a_slightly_better_sound(talk):
    talk.report("Kitchen Light", state="off")
    answer = await hear(talk, {"term on the kitten like": 0, ON: -0.2})
    assert (answer.transcript, talk.sent) == (ON, {"Kitchen Light": {"state": "on"}})
    assert any("kitten" in line for line in talk.exchanges[-1].workings.reasoning)


async def test_other_talk_is_not_bent_into_a_command_that_sounds_far_worse(talk):
    talk.report("Kitchen Light", state="off")
    answer = await hear(talk, {"the kitten likes it": 0, ON: -6})
    assert (answer.status, talk.sent) == ("unsupported", {})


@pytest.mark.parametrize(("state", "wanted"), [("on", "off"), ("off", "on")])
async def test_of_on_and_off_the_one_that_changes_something_wins(talk, state, wanted):
    talk.report("Kitchen Light", state=state)
    await hear(talk, {ON: 0, OFF: -0.5})
    assert talk.sent == {"Kitchen Light": {"state": wanted}}


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        ("fifteen", 900),
        ("I said fifty minutes", 3000),
        ("the first one", 3000),
        ("second", 900),
        ("set a timer for fifteen seconds", 15),
        ("yes", None),
        ("neither", None),
    ],
)
async def test_close_rivals_get_a_question(talk, answer, seconds):
    guesses = {"set a timer for fifty minutes": 0, "set a timer for fifteen minutes": -0.5}
    asked = await hear(talk, guesses)
    assert (asked.status, talk.agenda.jobs) == ("needs_clarification", {})
    assert all(text in asked.speech for text in guesses)
    answered = await talk.say(answer)
    assert [it.arguments["seconds"] for it in answered.calls] == ([seconds] if seconds else [])


async def test_rivals_that_sound_the_same_get_a_question_for_a_yes(talk):
    guesses = {"turn off the living room light": 0, "turn off the living room lights": -0.1}
    talk.report("Reading Lamp", state="on")
    asked = await hear(talk, guesses)
    assert (asked.status, talk.sent) == ("needs_confirmation", {})


async def test_a_poor_fit_gets_a_second_opinion_that_can_overrule_it(talk):
    talk.report("Kitchen Light", state="off")
    answer = await hear(talk, {ON: 0}, ("a tonne of chicken livers", 9), fit=-6)
    assert (answer.transcript, talk.sent) == ("a tonne of chicken livers", {})


@pytest.mark.parametrize(
    ("guesses", "second", "agrees"),
    [
        ({"yes": 0, "guess": -3}, ("yes", 0), True),
        ({"guess": 0, "yes": -0.1}, None, False),
        ({"yes": 0}, ("chess", 1), False),
        ({"yes": 0, "no": -0.5}, ("no", 0), False),
    ],
)
async def test_a_yes_is_never_made_out_of_other_words(talk, guesses, second, agrees):
    talk.report("Kitchen Light", state="off")
    asked = await talk.say("turn_on: light up {the kitchen light}", "Kitchen", confidence=0.4)
    assert asked.status == "needs_confirmation"
    await hear(talk, guesses, second)
    assert bool(talk.sent) == agrees


@pytest.mark.parametrize(
    ("guesses", "mutes"),
    [({"stop listening": 0}, True), ({"stop listening": 0, "stop whistling": -0.5}, False)],
)
async def test_listening_stops_only_on_a_sure_sentence(talk, guesses, mutes):
    answer = await hear(talk, guesses, ("stop this evening", -9))
    assert (answer.status == "done", answer.status == "unsupported") == (mutes, not mutes)


async def test_a_doubtful_muting_with_an_end_wants_a_yes(talk):
    guesses = {"stop listening for an hour": 0, "stop whistling for an hour": -0.5}
    assert (await hear(talk, guesses, ("stop this evening", -9))).status == "needs_confirmation"


async def test_no_guess_that_may_be_the_pin_reaches_the_trace(talk):
    await hear(talk, {"seventh free sick swan": 0, "seven three six one": -1})
    assert "six" not in repr(talk.exchanges[-1])


@pytest.mark.parametrize(
    ("second", "item"),
    [
        (("at saffron to the shopping lists", -5), "saffron"),
        (("add sad run to a list", -25), "salt"),
    ],
)
async def test_a_list_item_comes_from_the_open_decoder_unless_that_fits_far_worse(
    talk, second, item
):
    talk.model.lines = {
        f'list_add: add "{it}" to {{the shopping list}}': 1 for it in ("salt", item)
    }
    await hear(talk, {"add salt to the shopping list": 0}, second)
    assert [it for items in talk.parts.stores.lists.items.values() for it in items] == [item]


@pytest.mark.parametrize(
    ("open_text", "text", "free", "whole"),
    [
        (
            "hell every one it's thawed",
            "tell everyone it's four",
            ["it's four"],
            "tell everyone it's thawed",
        ),
        (
            "and pak choi to a list",
            "add pack toy to my list",
            ["pack toy"],
            "add pak choi to my list",
        ),
        ("add figs and dates", "add pigs and gates", ["pigs", "gates"], "add figs and dates"),
        ("", "add pigs", ["pigs"], None),
        ("the odds are against you", "add oats to my list", ["oats"], None),
    ],
)
def test_free_text_is_lined_up_by_the_words_around_it(open_text, text, free, whole):
    assert with_free_text_of(open_text, text, free) == whole


async def test_a_timer_starts_though_its_name_is_in_doubt_but_not_its_length(talk):
    answer = await hear(
        talk, {"set a rice timer for ten minutes": 0, "set a race timer for ten minutes": -0.1}
    )
    assert (answer.status, "rice" in answer.speech.lower()) == ("done", True)
    answer = await hear(
        talk, {"set a timer for fifty minutes": 0, "set a timer for fifteen minutes": -0.1}
    )
    assert answer.status == "needs_clarification"


async def test_talk_that_is_only_a_list_item_to_the_word_model_adds_nothing(talk):
    talk.model.lines = {'list_add: add "oats" to {the shopping list}': 1}
    second = ("the odds are against the whole crew", 25)
    answer = await hear(talk, {"add oats to the shopping list": 0}, second, fit=-6)
    assert (answer.transcript, answer.status) == (second[0], "unsupported")
