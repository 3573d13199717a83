"""Reads Chinese numerals, which no space keeps apart from those of a weekday or a minute."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import cn2an

from gateway.language.text import RECENT, Words

from .numbers import Numbers, number_in

_DIGITS = "零〇一幺二两三四五六七八九"
_NUMERALS = frozenset(f"{_DIGITS}十廿百千万")
_SCALES = {"百": 100, "千": 1000, "万": 10_000}
_POINT, _MINUS = "点", ("负", "零下", "minus")
_HALF_A_DEGREE = ("度", "半")
# Before one of these, 三点五 is no decimal.
_AFTER_NO_DECIMAL = ("分", "刻", "刻钟", "点", "点钟", "号", "楼", "盏")
_OCLOCK = ("点", "点钟", "时")
_WEEK = ("周", "星期", "礼拜")
_BETWEEN_DAYS = ("到", "至", "和", "and")
_DAYS = re.compile("(?=.)一?二?三?四?五?六?")
_HOUR = re.compile("[零两一二三四五六七八九]|十[一二三四五六七八九]?|二十[一二三四]?")
# 七八分钟 is seven or eight minutes, and not 78.
_ESTIMATE = re.compile("一两|[两二]三|三四|三五|四五|五六|六七|七八|八九")
_COUNTED = tuple("分秒小钟个天周星礼点刻度档格")
_SCALE = re.compile("[十百千万]")
_TWO_DIGITS = re.compile("[一二两三四五六七八九]{2}")


class ChineseNumbers(Numbers):
    """Reads 二十五点五 and 两千七. Numerals come to it a character at a time.

    Those that can be read in two ways are left as they are, so that nothing understands them.
    """

    def __init__(self, words: Mapping[str, Any]) -> None:
        super().__init__(words)
        self._read_recent = lru_cache(maxsize=RECENT)(self._as_digits)

    def as_digits(self, words: Words) -> Words:
        return self._read_recent(tuple(words))

    def _as_digits(self, words: Words) -> Words:
        words = super().as_digits(tuple(_with_minutes_spelt(words)))
        result: list[str] = []
        at = 0
        while at < len(words):
            if days := _weekdays_at(words, at, result):
                read, at = days
                result += read
                continue
            number, end = _read(words, at)
            if number is None:
                end = max(end, at + 1)
                result += words[at:end]
                at = end
                continue
            if result and result[-1] in _MINUS:
                number = f"-{number}"
                result.pop()
            if words[end : end + 2] == _HALF_A_DEGREE and number.isdecimal():
                result += [f"{number}.5", words[end]]
                at = end + 2
            else:
                result.append(number)
                at = end
        return tuple(result)

    def as_words(self, number: int) -> Words:
        return tuple(cn2an.an2cn(number))


def _with_minutes_spelt(words: Words) -> Iterator[str]:
    """Yield the words, with the 05 of 7点05 in characters, which keep their zero."""
    for at, word in enumerate(words):
        is_padded = len(word) == 2 and word[0] == "0" and word.isascii() and word.isdigit()
        if is_padded and at and words[at - 1] in _OCLOCK:
            yield from ("零", cn2an.an2cn(word[1]))
        else:
            yield word


def _weekdays_at(words: Words, start: int, before: list[str]) -> tuple[Words, int] | None:
    """Return the days of 周一三五七点 as 1, 3 and 5, and where they end."""
    if words[start] not in _NUMERALS or not _leads_to_a_weekday(before):
        return None
    end = _end_of_numerals(words, start)
    run = "".join(words[start:end])
    if end < len(words) and words[end] in _OCLOCK:
        counts = [n for n in range(1, len(run)) if _are_days_and_an_hour(run[:n], run[n:])]
    else:
        counts = [len(run)] if _DAYS.fullmatch(run) else []
    if len(counts) > 1:
        return words[start:end], end
    if not counts:
        return None
    return tuple(map(_digit_by_digit, run[: counts[0]])), start + counts[0]


def _are_days_and_an_hour(days: str, hour: str) -> bool:
    return bool(_DAYS.fullmatch(days) and _HOUR.fullmatch(hour))


def _leads_to_a_weekday(before: list[str]) -> bool:
    """Whether the words end in 周, or in a list of days that goes on: 周一到."""
    if not before or before[-1] not in _BETWEEN_DAYS:
        return bool(before) and before[-1].endswith(_WEEK)
    heads = (it for it in reversed(before) if not (it.isdigit() or it in _BETWEEN_DAYS))
    return next(heads, "").endswith(_WEEK)


def _read(words: Words, start: int) -> tuple[str | None, int]:
    """Return the digits of the number that starts there, if one does, and where it ends."""
    typed = number_in(words[start])
    if typed is not None:
        scale = _SCALES.get("".join(words[start + 1 : start + 2]))
        return (f"{typed * scale:.12g}", start + 2) if scale else (words[start], start + 1)
    end = _end_of_numerals(words, start)
    numerals, following = "".join(words[start:end]), "".join(words[end : end + 1])
    if not numerals or _is_an_estimate(numerals, following):
        return None, end
    whole = _whole_number(numerals)
    if whole is None or following != _POINT:
        return whole, end
    last = _end_of_numerals(words, end + 1)
    decimals = words[end + 1 : last]
    is_a_time = last < len(words) and words[last] in _AFTER_NO_DECIMAL
    if not decimals or is_a_time or not set(decimals) <= set(_DIGITS):
        return whole, end
    return f"{whole}.{_digit_by_digit(''.join(decimals))}", last


def _is_an_estimate(numerals: str, following: str) -> bool:
    if _SCALE.search(numerals):
        return bool(_TWO_DIGITS.search(numerals))
    return bool(_ESTIMATE.fullmatch(numerals)) and following.startswith(_COUNTED)


def _end_of_numerals(words: Words, start: int) -> int:
    return next((at for at in range(start, len(words)) if words[at] not in _NUMERALS), len(words))


def _whole_number(numerals: str) -> str | None:
    """Return the digits. Numerals that are said one by one keep their leading zeros."""
    if set(numerals) <= set(_DIGITS):
        return _digit_by_digit(numerals)
    with suppress(ValueError, KeyError):
        return str(cn2an.cn2an("一百" if numerals == "百" else numerals, "normal"))
    return None


def _digit_by_digit(numerals: str) -> str:
    return "".join(str(cn2an.cn2an(digit, "normal")) for digit in numerals)
