import pytest

from gateway.turn import Origin, ToolCall

EVERYWHERE = None


@pytest.fixture
def heard(talk):
    """What was spoken, by room. The kitchen, the bedroom and Isla's room have speakers."""
    rooms = {"Kitchen", "Bedroom", "Isla's Room"}
    spoken = {}

    def speak(text, area):
        if area in (*rooms, EVERYWHERE):
            spoken[area] = text
        return area in spoken

    talk.parts.registry.speak = speak
    talk.parts.registry.speaker_rooms = lambda: rooms
    return spoken


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ('say: tell {the kids} "food"', {"Isla's Room": "food"}),
        ('say: tell {the kids\' room} "food"', {"Isla's Room": "food"}),
        ('say: tell {Isla and the kitchen} "food"', {"Isla's Room": "food", "Kitchen": "food"}),
        ('say: tell {everyone upstairs} "food"', {"Bedroom": "food", "Isla's Room": "food"}),
        ('say: tell {the whole house} "food"', {EVERYWHERE: "food"}),
        ('say: tell {Theo} "food"', {EVERYWHERE: "Theo: food"}),
        ('say: tell {Mum and Dad} "food"', {EVERYWHERE: "Mum and dad: food"}),
        ('say: tell {everyone} but -{the kids} "food"', {"Kitchen": "food", "Bedroom": "food"}),
        ("announce that food is here", {EVERYWHERE: "food is here"}),
        ("announce downstairs that food is here", {"Kitchen": "food is here"}),
    ],
)
async def test_who_hears_it(talk, heard, line, spoken):
    assert (await talk.say(line)).status == "done"
    assert heard == spoken


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ('say: tell {Theo\'s room} "get up"', "I have no speaker in Theo's Room."),
        ('say: tell {the attic} "get up"', "I can't find the attic."),
        ('say: tell {Morgan} "get up"', 'Shall I say "Morgan: get up"?'),
    ],
)
async def test_nobody_else_is_woken(talk, heard, line, speech):
    assert (await talk.say(line)).speech == speech
    assert not heard


async def test_it_asks_for_the_message(talk, heard):
    assert (await talk.say("say: tell {the kitchen} something")).speech == "What shall I say?"
    answer = await talk.say("turn off the oven")
    assert answer.speech == "I've passed that to the speaker in Kitchen."
    assert (heard, talk.sent) == ({"Kitchen": "turn off the oven"}, {})


@pytest.mark.parametrize(
    ("rooms", "reached"),
    [(["first floor", "Bedroom"], {"Bedroom", "Isla's Room"}), (["Moon"], set())],
)
async def test_the_tool_takes_rooms_and_floors(talk, heard, rooms, reached):
    call = ToolCall(arguments={"text": "food", "rooms": rooms})
    answer = await talk.assistant.call("announce", call, Origin("http"))
    assert (set(heard), answer.status) == (reached, "done" if reached else "failed")


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("tell Isla to switch off her lamp", {"Isla's Room": "switch off her lamp"}),
        ("tell the kitchen to turn on the kettle", {"Kitchen": "turn on the kettle"}),
        ("tell Isla and the kitchen to hurry", {"Isla's Room": "hurry", "Kitchen": "hurry"}),
        (
            "tell Isla, the bedroom and the kitchen to hurry",
            {"Isla's Room": "hurry", "Bedroom": "hurry", "Kitchen": "hurry"},
        ),
        ("ask Isla if she's packed", {"Isla's Room": "Someone is asking if she's packed"}),
        ("call the kids in for lunch", {"Isla's Room": "Someone is calling you in for lunch"}),
        ("tell Mum I can't reach it", {EVERYWHERE: "Mum: I can't reach it"}),
        ("let everyone know we're off in an hour", {EVERYWHERE: "we're off in an hour"}),
        ("tell everyone the kitchen is shut", {EVERYWHERE: "the kitchen is shut"}),
        ("tell everyone upstairs is wet", {EVERYWHERE: "upstairs is wet"}),
        ("send a message to the bedroom: are we late", {"Bedroom": "are we late"}),
        ("say good morning to Isla", {"Isla's Room": "good morning"}),
    ],
)
async def test_the_whole_rest_is_the_message(talk, heard, text, spoken):
    await talk.say(text)
    assert (heard, talk.sent, talk.model.calls) == (spoken, {}, 0)


@pytest.mark.parametrize(
    "text",
    [
        "tell me a secret",
        "tell the vacuum to go home",
        "tell the kitchen kettle to switch on",
        "tell Isla's teacher she is ill",
        "tell everyone when the back door opens",
        "tell everyone except Dad that it's a secret",
        "call Mum in ten minutes",
        "call Dad to say I'm late",
    ],
)
async def test_what_is_no_plain_message_is_not_spoken(talk, heard, text):
    await talk.say(text)
    assert not heard


@pytest.mark.parametrize(
    "text",
    [
        "tell Isla at 8 pm that it's late",
        "in ten minutes tell Isla it's late",
        "tell Isla it's late every night at 8 pm",
    ],
)
async def test_a_message_waits_for_its_time(talk, heard, text):
    assert (await talk.say(text)).speech.startswith("I'll say \"it's late\" in Isla's Room")
    assert not heard


async def test_the_reply_names_the_rooms_left_out(talk, heard):
    answer = await talk.say("tell everyone except Isla that the present is here")
    assert set(heard) == {"Kitchen", "Bedroom"}
    assert answer.speech.endswith("I'm leaving out Isla's Room.")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('say: go tell {Isla} to come "downstairs"', "come downstairs"),
        ('say: go tell {Isla} that I "lost" my "keys" <again>', "I lost my keys again"),
        ('say: go tell {Isla} to "come" {downstairs} please', "come downstairs"),
        ('say: go tell {Isla} "food" | none: so hurry up', "food so hurry up"),
    ],
)
async def test_a_model_drops_no_word_of_a_message(talk, heard, line, text):
    await talk.say(line)
    assert heard == {"Isla's Room": text}


async def test_a_message_whose_hearer_the_model_missed_is_not_broadcast(talk, heard):
    answer = await talk.say('say: go tell everyone but Isla "it is hidden"')
    assert (answer.status, heard) == ("needs_confirmation", {})
