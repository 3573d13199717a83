"""Sums and conversions in Chinese."""

import pytest

from gateway.language.sums.calculator import calculator_of
from gateway.language.sums.problems import Problem, SumError
from gateway.language.words.packs import pack_for

ANSWERS = {
    "帮我算一下，三十七加五十八等于几": "37加58等于95。",
    "三加五乘二": "3加5乘以2等于13。",
    "三加五再乘以二": "(3加5)乘以2等于16。",
    "十二除三": "12除以3等于4。",
    "用三去除十二": "12除以3等于4。",
    "十七除以五余几": "17除以5的余数是2。",
    "两万三减两千五": "23000减2500等于20500。",
    "1.5亿除以3万": "1亿5000万除以3万等于5000。",
    "负八加一百零五点五": "负8加105.5等于97.5。",
    "二的十次方": "2的10次方等于1024。",
    "根号二": "2的平方根约等于1.41。",
    "五的阶乘": "5的阶乘等于120。",
    "九十的三分之二": "90的3分之2等于60。",
    "二分之一加三分之一": "2分之1加3分之1约等于0.833，也就是6分之5。",
    "1/2除以1/4": "2分之1除以4分之1等于2。",
    "一百减一半": "100的2分之1等于50。",
    "两百的百分之十五": "200的15%等于30。",
    "五百的三成五": "500的35%等于175。",
    "45是180的百分之几": "45除以180等于25%。",
    "八十的三倍": "80的3倍等于240。",
    "260块打七五折是多少钱": "260元打7.5折等于195元。",
    "三块八一斤，买两斤半多少钱": "3.8元乘以2.5等于9.50元。",
    "八十五、九十二和七十八的平均数": "85、92和78的平均数是85。",
    "12\uff0b3\uff1d？": "12加3等于15。",
    "一斤二两是多少克": "1斤2两等于600克。",
    "一千两百克是几斤": "1200克等于2.4斤。",
    "两万五千米是多少里": "25000米等于50里。",
    "5kg换算成斤": "5公斤等于10斤。",
    "一米七五是多少厘米": "1.75米等于175厘米。",
    "二尺三是多少公分": "2市尺3市寸约等于76.67厘米。",
    "三亩地有多少平方米": "3亩等于2000平方米。",
    "零下五度是华氏多少度": "负5度等于23华氏度。",
    "一杯面粉是多少克": "1杯面粉约等于132克，按公制算。",
    "15% of 80": "80的15%等于12。",
}
PROBLEMS = {
    "五除以零": Problem.BY_ZERO,
    "十的两百次方": Problem.TOO_BIG,
    "一百美元是多少人民币": Problem.EXCHANGE_RATE,
    "三斤是多少米": Problem.MISMATCH,
}
NO_SUMS = (
    "三加苹果",
    "三加五的导数",
    "三四十加五",
    "七八加三",
    "三点五十加一",
    "一到一百的和",
    "一百增加两倍",
    "二月有多少天",
    "2028年有多少天",
    "再加五分钟",
    "三加@meter",
    "一亿亿加一",
    "一加" * 100 + "一",
    "(" * 50 + "一",
)


def solved(text):
    return calculator_of(pack_for("zh")).solve(text, "metric", "12 ", strict=False).speech


def problem_of(text):
    with pytest.raises(SumError) as raised:
        solved(text)
    return raised.value.problem


def test_a_sum_is_read_back_with_its_answer():
    assert {text: solved(text) for text in ANSWERS} == ANSWERS


def test_a_sum_without_an_answer_says_why():
    assert {text: problem_of(text) for text in PROBLEMS} == PROBLEMS


def test_what_is_not_wholly_understood_gets_no_number():
    assert {text: problem_of(text) for text in NO_SUMS} == dict.fromkeys(NO_SUMS, Problem.NOT_A_SUM)


async def test_a_sum_goes_on_from_the_last_one_without_the_model(chinese):
    said = [(await chinese.say(it)).speech for it in ("三斤加两斤", "再乘以二", "换成公斤呢")]
    assert said == ["3斤加2斤等于5斤。", "5斤乘以2等于10斤。", "10斤等于5公斤。"]
    assert chinese.model.calls == 0
