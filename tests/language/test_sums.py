import contextlib
import random
from fractions import Fraction

import pytest

from gateway.language.sums.calculator import calculator_of
from gateway.language.sums.problems import Problem, SumError
from gateway.language.sums.units import Units
from gateway.language.words.pack import english

PACK = english()
solve = calculator_of(PACK).solve


def in_words(number):
    millions, rest = divmod(number, 10**6)
    words = [*PACK.numbers.as_words(millions), "million"] if millions else []
    return " ".join(words + list(PACK.numbers.as_words(rest) if rest or not words else ()))


def problem_of(text, **options):
    with pytest.raises(SumError) as raised:
        solve(text, "us", **options)
    return raised.value.problem


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("12*3", "12 times 3 is 36."),
        ("2+3*4", "2 plus 3 times 4 is 14."),
        ("(2+3)\u00d74", "(2 plus 3) times 4 is 20."),
        ("8/2^2", "8 divided by 2 to the power of 2 is 2."),
        ("100/8", "100 divided by 8 is 12.5."),
        ("what is 1/2", "One half is 0.5."),
        ("1½ + 1/4", "1 and one half plus one quarter is 1.75, or 1 and 3 quarters."),
        ("15% of 1,200", "15% of 1,200 is 180."),
        ("80 plus 10%", "80 plus 10% is 88."),
        ("0.1 + .2", "0.1 plus 0.2 is 0.3."),
        ("2,5 * 2", "2.5 times 2 is 5."),
        ("what's 5!", "5 factorial is 120."),
        ("what's 2+5!", "2 plus 5 is 7."),
        ("three point one four times two", "3.14 times 2 is 6.28."),
        ("two and a half million over a dozen", "2,500,000 divided by 12 is about 208,333.33."),
        ("multiply six and a half", "6 times one half is 3."),
        ("the cube root of -27", "The cube root of minus 27 is minus 3."),
        ("the fourth root of 81", "Root number 4 of 81 is 3."),
        ("the average of 4, 8 and 9", "The average of 4, 8 and 9 is 7."),
        ("9 is what percent of 36", "9 divided by 36 is 25%."),
        ("0.375 as a fraction", "0.375 is 3 eighths."),
        ("$45 split 4 ways", "45 dollars divided by 4 is 11.25 dollars."),
        ("2^200", "2 to the power of 200 is about 1.61 times 10 to the power of 60."),
        ("5'10\" in cm", "5 feet 10 inches is 177.8 centimeters."),
        ("a foot and a half in inches", "1 and one half feet is 18 inches."),
        ("-40 °C in F", "Minus 40 degrees Celsius is minus 40 degrees Fahrenheit."),
        ("gas mark 5 in celsius", "Gas mark 5 is 190 degrees Celsius."),
        ("what gas mark is 425 degrees", "425 degrees is gas mark 7."),
        ("12 oz in cups", "12 fluid ounces is 1.5 cups, in US measures."),
        ("2 cups of sugar in grams", "2 cups of sugar is 400 grams, in US measures."),
        ("an imperial pint in ml", "1 UK pint is about 568 milliliters."),
        ("3 kilomters in metres", "3 kilometers is 3,000 meters."),
        ("70 inches in feet and inches", "70 inches is 5 feet and 10 inches."),
        ("how do I convert celsius to fahrenheit", "Multiply by 1.8, and then add 32."),
    ],
)
def test_a_sum_is_read_back_with_its_answer(text, speech):
    assert solve(text, "us").speech == speech


@pytest.mark.parametrize(
    ("measures", "milliliters"), [("us", "14.78676478125"), ("uk", 15), ("au", 20)]
)
def test_a_spoon_is_the_homes_own(measures, milliliters):
    assert solve("a tablespoon in ml", measures).number == Fraction(milliliters)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("9^9^9", Problem.TOO_BIG),
        ("9 to the power of 99999999999", Problem.TOO_BIG),
        ("1000000 factorial", Problem.TOO_BIG),
        ("9" * 900 + " + 1", Problem.TOO_BIG),
        ("7 divided by 0", Problem.BY_ZERO),
        ("7/0", Problem.BY_ZERO),
        ("square root of -4", Problem.UNDEFINED),
        ("3 miles in grams", Problem.MISMATCH),
        ("a cup in grams", Problem.WHICH_INGREDIENT),
        ("gas mark 40 in celsius", Problem.NO_GAS_MARK),
        ("20 pounds in dollars", Problem.EXCHANGE_RATE),
        ("1+" * 400 + "1", Problem.NOT_A_SUM),
        ("__import__('os').getpid() + 1", Problem.NOT_A_SUM),
    ],
)
def test_what_has_no_answer_says_why(text, problem):
    assert problem_of(text) is problem


@pytest.mark.parametrize(
    "text",
    [
        *(
            "twenty percent",
            "a half",
            "add five minutes",
            "ten to seven",
            "minus five",
            "double it",
        ),
        *("add 2 cups of flour", "add 5 minutes to the timer", "take ten percent off", "7:30 + 1"),
        *("turn it to 20 celsius", "how many minutes", "2 hours and 30 minutes", "in 5 minutes"),
        *(
            "change it to fahrenheit",
            "make it 21 degrees",
            "change 20 to 25",
            "50% more",
            "five ten",
        ),
    ],
)
def test_a_value_or_a_command_is_no_sum(text):
    assert problem_of(text) is Problem.NOT_A_SUM


@pytest.mark.parametrize(
    "text", ["I have 10 apples and eat 3", "the derivative of 2 times 3", "is 3 plus 4 prime"]
)
def test_words_that_change_a_sum_are_never_passed_over(text):
    assert problem_of(text, strict=False) is Problem.NOT_A_SUM


WORDINGS = {
    "{a} plus {b};{a}+{b};add {a} to {b};the sum of {a}, {b};{a} more than {b}": lambda a, b: a + b,
    "{a} minus {b};{a} - {b};subtract {b} from {a};{a} take away {b}": lambda a, b: a - b,
    "{a} times {b};{a} x {b};multiply {a} by {b};{a} lots of {b}": lambda a, b: a * b,
    "{a} divided by {b};{a} over {b};how many times does {b} go into {a}": Fraction,
    "{a} percent of {b};{a}% of {b}": lambda a, b: Fraction(a * b, 100),
    "the remainder of {a} divided by {b};{a} mod {b}": lambda a, b: a % b,
    "{a} kilos in grams;how many grams are there in {a} kilograms": lambda a, _: a * 1000,
}


@pytest.mark.parametrize("wordings", WORDINGS)
def test_every_wording_with_numbers_in_digits_and_in_words(wordings):
    chance = random.Random(wordings)
    for _ in range(150):
        a, b = (chance.randint(1, 10 ** chance.randint(1, 8)) for _ in "ab")
        spell = chance.choice([str, "{:,}".format, in_words])
        text = chance.choice(wordings.split(";")).format(a=spell(a), b=spell(b))
        text = chance.choice(["{}", "What's {}?", "can you tell me {} please"]).format(text)
        assert solve(text, "us").number == WORDINGS[wordings](a, b), text


def test_typed_formulas_follow_the_usual_precedence():
    chance = random.Random(1)

    def formula(depth):
        if not depth:
            return str(chance.randint(1, 30))
        parts = [formula(chance.randrange(depth)) for _ in range(2)]
        text = chance.choice(["{}%s{}", "{} %s {}"]) % chance.choice("+-*/")
        return chance.choice(["{}", "({})"]).format(text.format(*parts))

    for _ in range(600):
        text = f"{formula(3)} + 1"
        with contextlib.suppress(ZeroDivisionError):
            expected = eval(text)
            assert float(solve(text, "us").number) == pytest.approx(expected, abs=1e-9), text


def test_every_unit_converts_to_every_other_of_its_kind_by_its_name():
    units = Units(PACK)
    for kind in PACK.units.keys() - {"temperature", "money"}:
        first, *others = (units[key] for key in PACK.units[kind])
        for unit in others:
            text = f"3 {unit.names.split('|')[1]} in {first.names.split('|')[1]}"
            assert solve(text, "uk").number == 3 * unit.size("uk") / first.size("uk"), text


@pytest.mark.parametrize(
    ("larger", "count", "smaller"),
    [
        *(("gallon", 231, "cubic inches"), ("gallon", 768, "teaspoons"), ("quart", 4, "cups")),
        *(("pint", 16, "fluid ounces"), ("uk gallon", 160, "uk fluid ounces")),
        *(("stone", 224, "ounces"), ("ton", 8000, "sticks"), ("mile", 63360, "inches")),
        *(
            ("furlong", 110, "fathoms"),
            ("square mile", 640, "acres"),
            ("acre", 4840, "square yards"),
        ),
        *(("square foot", 144, "square inches"), ("cubic yard", 27, "cubic feet")),
        *(
            ("cubic foot", 1728, "cubic inches"),
            ("year", 12, "months"),
            ("fortnight", 336, "hours"),
        ),
    ],
)
def test_sizes_agree_with_their_definitions(larger, count, smaller):
    assert solve(f"1 {larger} in {smaller}", "us").number == count


def test_any_text_gets_an_answer_or_a_reason():
    chance = random.Random(2)
    vocabulary = """
        0 1 2 7 0.5 1/0 0/0 3/4 1.2.3 99999999999 1,000 ٣ ½ + - * / ^ % ( ) ! = => @ @cup ' " $ .
        a and of in to from off point half third million hundred root square squared percent how
        many cups grams feet celsius degrees gas mark flour round places average that pi log tan
        last th=0 ths=3 0th factorial fraction sum mod times dozen minus twenty stone kelvin
    """
    pieces = vocabulary.split()
    for _ in range(4000):
        text = chance.choice([" ", " ", ""]).join(chance.choices(pieces, k=chance.randint(1, 6)))
        with contextlib.suppress(SumError):
            assert solve(text, "uk", "3/4 cup", strict=chance.random() < 0.5).speech, text


async def test_a_sum_needs_no_model_and_can_go_on(talk):
    assert (await talk.say("12*3")).speech == "12 times 3 is 36."
    assert (await talk.say("divide that by 8")).speech == "36 divided by 8 is 4.5."
    await talk.say("two thirds of 3 pounds")
    assert (await talk.say("what's that in ounces")).speech == "2 pounds is 32 ounces."
    assert (await talk.say("2^99999999")).speech == "That number is too big for me."
    assert talk.model.calls == 0


@pytest.mark.parametrize(
    "text",
    ["fan for an hour", "twenty and a half", "make it 19 degrees in celsius", "2 cups in miles"],
)
async def test_a_doubtful_sum_is_left_to_the_model(talk, text):
    await talk.say(text)
    assert talk.model.calls == 1


async def test_a_sum_among_other_words_and_clauses(talk):
    answer = await talk.say("calculate: for my homework 14*5 | turn_on: and turn {the kettle} on")
    assert "14 times 5 is 70." in answer.speech
    assert talk.sent
    assert (await talk.say("calculate: what is x if 2x is 9")).status == "unsupported"
