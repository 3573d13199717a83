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
