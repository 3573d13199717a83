"""Splitting, numerals and sounds."""

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.config import Language
from gateway.language.text import Sentence, joined, plain_words, words_of
from gateway.language.words.packs import pack_for
from gateway.language.words.values import ValueReader

CHARACTERS = "打开关客厅的灯窗帘二十五点半LED 3，、%"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("把客厅的窗帘打开", "把 客厅 的 窗帘 打开"),
        ("把 客 厅 的窗 帘 打开", "把 客厅 的 窗帘 打开"),
        ("把门锁上", "把 门 锁上"),
        ("阳台灯", "阳台 灯"),
        ("橱柜LED灯带调到\uff15\uff10％", "橱 柜 led 灯带 调 到 50 percent"),
        ("7：30", "7:30"),
        ("台灯、吊灯", "台灯 and 吊灯"),
        ("调到-18℃", "调 到 minus 18 celsius"),
    ],
)
def test_a_sentence_is_split_into_words(text, words):
    assert words_of(text) == tuple(words.split())


@given(st.text(CHARACTERS, max_size=30))
def test_no_character_is_lost_and_each_word_can_be_quoted(text):
    sentence = Sentence.of(text)
    chinese = [it for it in text if "\u4e00" <= it <= "\u9fff"]
    assert [it for word in sentence.words for it in word if not it.isascii()] == chinese
    for at, word in enumerate(sentence.words):
        assert words_of(sentence.quote(at, at)) == (word,)


def test_a_stored_phrase_does_not_depend_on_the_words_that_the_pack_knows():
    assert plain_words("打开 客厅 的 灯") == plain_words("打开客厅的灯！") == "打开客厅的灯"


def test_every_number_is_read_back():
    numbers = pack_for("zh").numbers
    for number in (*range(1200), *range(1200, 100_000, 997)):
        assert numbers.as_digits(words_of(cn2an.an2cn(number))) == (str(number),)


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("两千七", "2700"),
        ("两度", "2 度"),
        ("二十五点五度", "25.5 度"),
        ("二十五度半", "25.5 度"),
        ("零下十八度", "-18 度"),
        ("七点十五", "7 点 15"),
        ("3万", "30000"),
        ("一起", "一起"),
    ],
)
def test_spoken_forms_of_numbers(text, digits):
    read = joined(pack_for("zh").numbers.as_digits(words_of(text)))
    assert read == digits


def test_shares_in_every_form():
    values = ValueReader(pack_for("zh"))
    for tenths in range(1, 10):
        percent = cn2an.an2cn(10 * tenths)
        for text in (f"到{cn2an.an2cn(tenths)}成", f"成百分之{percent}", f"为{10 * tenths}%"):
            amount = values.read(words_of(text))
            assert (amount.number, amount.unit, amount.absolute) == (10 * tenths, "%", True), text


@pytest.mark.parametrize("code", ["zh", "ZH", "zh-CN", " zh_Hans "])
def test_the_code_may_name_a_region(code):
    assert Language(code=code).code == "zh"


def test_the_english_model_is_refused_for_chinese():
    with pytest.raises(ValueError, match="only English"):
        Language(code="zh", model="smollm2")
