import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.language.parse.template import TemplateError, Templates
from gateway.language.text import Sentence, words_of
from gateway.language.words.pack import english
from gateway.language.words.values import Amount, ValueReader
from gateway.tools.registry import TOOLS
from gateway.voice.stt.respelling import respeller

PACK = english()
VALUES = ValueReader(PACK)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Zoë\u2019s Café & Bar", "zoes cafe and bar"),
        ("set it to 20,5°C", "set it to 20.5 degrees c"),
        ("2,700K at 50%", "2700 k at 50 percent"),
        ("living_room-lamp2 to -5", "living room lamp 2 to minus 5"),
    ],
)
def test_words(text, words):
    assert " ".join(words_of(text)) == words


@given(st.text())
def test_every_word_knows_its_place_in_the_text(text):
    sentence = Sentence.of(text)
    assert len(sentence.words) == len(sentence.spans)
    assert all(
        word and start < end
        for word, (start, end) in zip(sentence.words, sentence.spans, strict=True)
    )


@given(st.integers(0, 99_999))
def test_a_number_survives_being_spelled_out(number):
    assert PACK.numbers.as_digits(PACK.numbers.as_words(number)) == (str(number),)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("to a hundred and five percent", Amount(105, "%", absolute=True)),
        ("two fifty percent", Amount(50, "%", absolute=True)),
        ("twenty one and a half degrees", Amount(21.5, degrees=True)),
        ("nineteen point five", Amount(19.5)),
        ("twenty seven hundred kelvin", Amount(unit="K", kelvin=2700)),
        ("by half", Amount(50, "%", named_share=True, absolute=False)),
        ("a little bit", Amount(size=0.5)),
        ("light blue", Amount(color="#add8e6")),
        ("dark blue", Amount(color="#0000ff")),
        ("soft white", Amount(kelvin=3000)),
        ("under minus five", Amount(-5, comparison="<")),
        ("one fifty", Amount(1, understood=False)),
        ("to banana", Amount(absolute=True, understood=False)),
    ],
)
def test_values(text, amount):
    assert VALUES.read(words_of(text)) == amount


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Yes, please!", True),
        ("ok do it", True),
        ("no thanks", False),
        ("yes no", None),
        ("yes the other one", None),
        ("thanks", None),
    ],
)
def test_only_a_plain_yes_is_a_yes(text, meaning):
    assert PACK.yes_or_no(words_of(text)) is meaning


@pytest.mark.parametrize("text", ["0412", "oh four one two", "zero for twelve", "it is 04 12"])
def test_a_pin_however_it_is_said(text):
    assert PACK.digits_in(words_of(text)) == "0412"


@given(
    st.text("ab ()[]{}|<>:\n", max_size=20)
    | st.sampled_from(["{target: a", "<loop>", "{nonsense}"])
)
def test_a_template_parses_or_says_why_not(source):
    try:
        assert Templates({"a": "b", "loop": "<loop>"}).parse(source).options is not None
    except TemplateError as error:
        assert str(error)  # noqa: PT017


def test_every_tool_can_be_put_into_a_question():
    assert TOOLS.keys() - {"adjust", "undo"} <= PACK.replies["deed"].keys()


@pytest.mark.parametrize(
    ("word", "spelling"),
    [
        ("lamp", "lamp"),
        ("ecobee", "eco bee"),
        ("kitchenlite", "kitchen light"),
        ("rgb", "r g b"),
        ("xqzzyplk", None),
    ],
)
def test_respelling(word, spelling):
    assert respeller({"lamp", "eco", "bee", "kitchen", "light"}.__contains__)(word) == spelling
