"""Pronouns and fragments, which lean on what was said before."""

import pytest

TWO = "turn_off: turn off {the hallway light and the window lamp}"


@pytest.mark.parametrize(
    "them", ["them", "them both", "both", "both of them", "those two", "the two of them", "em all"]
)
async def test_a_plural_pronoun_means_only_what_was_spoken_of(talk, them):
    await talk.say(TWO, "Kitchen")
    await talk.say(f"turn_on: turn {{{them}}} on")
    assert set(talk.sent) == {"Hallway Light", "Window Lamp"}


@pytest.mark.parametrize("them", ["them both", "both", "the other one", "the rest", "them all"])
async def test_a_reference_to_nothing_sends_nothing(talk, them):
    answer = await talk.say(f"turn_on: turn {{{them}}} on", "Kitchen")
    assert (talk.sent, answer.status == "done") == ({}, False)


async def test_them_is_the_whole_sentence_and_it_the_last_clause(talk):
    both = "decrease brightness: dim {the hallway light} | turn_on: and put {the patio light} on"
    await talk.say(both)
    await talk.say("turn_off: turn {them} off")
    assert set(talk.sent) == {"Hallway Light", "Patio Light"}
    await talk.say(both)
    await talk.say("turn_off: turn {it} off")
    assert set(talk.sent) == {"Patio Light"}


async def test_both_reaches_back_one_turn(talk):
    await talk.say("turn off the hallway light")
    await talk.say("turn off the window lamp")
    await talk.say("turn_on: put {them both} back on")
    assert set(talk.sent) == {"Hallway Light", "Window Lamp"}


async def test_both_of_a_kind_is_the_pair_in_the_room_or_a_question(talk):
    answer = await talk.say("turn on both lamps", "Kitchen")
    assert (answer.status, talk.sent) == ("needs_clarification", {})
    await talk.say("turn off both lamps", "Bedroom")
    assert set(talk.sent) == {"Left Lamp", "Right Lamp"}


async def test_the_other_one_is_the_sibling_and_a_correction_takes_the_first_back(talk):
    await talk.say("turn off the left lamp", "Kitchen")
    await talk.say("instead: no {the other one}")
    assert talk.sent == {"Left Lamp": {"state": "on"}, "Right Lamp": {"state": "off"}}


async def test_the_rest_stays_in_the_room(talk):
    await talk.say("turn on the armchair lamp", "Kitchen")
    await talk.say("turn_off: turn {the rest} off")
    assert set(talk.sent) == {"Living Room Pendant", "Window Lamp", "Xmas Tree"}


@pytest.mark.parametrize(
    "question",
    [
        "ask: is {everything} [locked]",
        "ask: are {the doors} [locked]",
        "ask: are {any doors} [unlocked]",
        "ask_which: which {doors} [aren't locked]",
    ],
)
async def test_it_is_what_the_answer_named(talk, question):
    assert "Front Door Lock is unlocked" in (await talk.say(question, "Kitchen")).speech
    await talk.say("lock it")
    assert set(talk.sent) == {"Front Door Lock"}


@pytest.mark.parametrize(("level", "after"), [(40, 15), (90, 100)])
async def test_more_goes_on_in_the_direction_that_the_level_moved(talk, level, after):
    await talk.say(f"set the hallway light to {level} percent")
    await talk.say("more: more")
    assert talk.sent["Hallway Light"]["brightness"] == after


async def test_again_repeats_the_last_command(talk):
    await talk.say("dim the hallway light")
    await talk.say("again: and again")
    assert talk.sent["Hallway Light"]["brightness"] == 30


async def test_an_undo_can_name_one_of_the_devices(talk):
    await talk.say(TWO)
    await talk.say("undo: put {the window lamp} back")
    assert set(talk.sent) == {"Window Lamp"}


async def test_it_does_not_fall_to_another_kind_unasked(talk):
    await talk.say("turn off the hallway light")
    answer = await talk.say("dock: put {it} back")
    assert (answer.status, talk.sent) == ("needs_confirmation", {})


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("the one by the window", "Window Lamp"),
        ("um the armchair one please", "Armchair Lamp"),
        ("the one that's on", "Window Lamp"),
        ("the one next to the armchair", "Armchair Lamp"),
        ("not the window one", "Armchair Lamp"),
        ("the second one", "Window Lamp"),
    ],
)
async def test_a_choice_can_be_made_by_describing_it(talk, answer, name):
    assert (await talk.say("turn on the living room lamp")).asks
    await talk.say(answer)
    assert set(talk.sent) == {name}


@pytest.mark.parametrize(
    "yes", ["yeah go on", "oh go for it", "aye", "yes please", "yes, unlock it"]
)
async def test_a_natural_yes(talk, yes):
    assert (await talk.say("unlock the back door")).asks
    await talk.say(yes)
    assert talk.sent == {"Back Door Lock": {"state": "unlocked"}}


@pytest.mark.parametrize(
    "no", ["no wait", "nah", "hang on", "yes no", "unlock it", "yes unlock the front door"]
)
async def test_only_a_yes_to_the_same_thing_approves(talk, no):
    await talk.say("unlock the back door")
    await talk.say(no)
    assert "Back Door Lock" not in talk.sent


async def test_a_question_can_be_heard_again_and_then_answered(talk):
    asked = await talk.say("unlock the back door")
    assert (await talk.say("repeat: sorry what was that")).speech == asked.speech
    await talk.say("yes")
    assert "Back Door Lock" in talk.sent


async def test_a_name_alone_gets_a_question_whose_answer_is_the_verb(talk):
    assert (
        await talk.say("mention: {the patio light}")
    ).speech == "What shall I do with Patio Light?"
    await talk.say("turn it on")
    assert set(talk.sent) == {"Patio Light"}


async def test_the_same_for_an_owner_that_the_model_took_for_a_text(talk):
    await talk.say("turn off isla's light")
    await talk.say("""same: same for "Theo's light\"""")
    assert set(talk.sent) == {"Theo's Light"}
