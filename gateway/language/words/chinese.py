"""What Chinese needs beside its pack's files: its numerals, its sounds, and a little grammar."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import cn2an
from pypinyin import lazy_pinyin

from gateway.language.frames import DEVICE_ACTIONS, Action, Frame, Role
from gateway.language.text import Words, as_written

from .chinese_reading import ChineseReading, in_latin_letters
from .numbers import Numbers, number_in
from .pack import PACKS, Pack

_DIGITS = "零〇一幺二两三四五六七八九"
_NUMERALS = frozenset(f"{_DIGITS}十廿百千万")
_SCALES = {"百": 100, "千": 1000, "万": 10_000}
_POINT, _MINUS = "点", ("负", "零下", "minus")
# After one of these, 三点五 is a time of day and no decimal.
_OF_A_TIME = ("分", "刻")
_HALF_A_DEGREE = ("度", "半")
_FLOORS = ("楼", "层")
_SINGLING_OUT = frozenset(("这个", "那个", "这", "那"))
_FLOATING_ALL = ("都", "全", "全都", "全部", "统统", "通通")
_THEM = ("它们", "都")
_BARE_LENGTH = re.compile(r"(?:[\d.个半]+(?:小时|钟头|分钟?|刻钟|秒钟?|天)半?)+")
_LASTING = (*DEVICE_ACTIONS, Action.STOP_LISTENING)
# Sounds that many speakers, and so the recogniser, do not tell apart.
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=[aei]n)g(?![aeiou])")


class ChineseNumbers(Numbers):
    """Reads 二十五点五 and 两千七. Numerals come to it a character at a time."""

    def as_digits(self, words: Words) -> Words:
        words = super().as_digits(words)
        result: list[str] = []
        at = 0
        while at < len(words):
            number, end = _read(words, at)
            if number is None:
                result.append(words[at])
                at += 1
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


def _read(words: Words, start: int) -> tuple[str | None, int]:
    """Return the digits of the number that starts there, if one does, and where it ends."""
    typed = number_in(words[start])
    if typed is not None:
        scale = _SCALES.get("".join(words[start + 1 : start + 2]))
        return (f"{typed * scale:.12g}", start + 2) if scale else (words[start], start + 1)
    end = _end_of_numerals(words, start)
    whole = _whole_number("".join(words[start:end])) if end > start else None
    if whole is None or words[end : end + 1] != (_POINT,):
        return whole, end
    last = _end_of_numerals(words, end + 1)
    decimals = words[end + 1 : last]
    is_a_time = last < len(words) and words[last] in _OF_A_TIME
    if not decimals or is_a_time or not set(decimals) <= set(_DIGITS):
        return whole, end
    return f"{whole}.{_whole_number(''.join(decimals))}", last


def _end_of_numerals(words: Words, start: int) -> int:
    return next((at for at in range(start, len(words)) if words[at] not in _NUMERALS), len(words))


def _whole_number(numerals: str) -> str | None:
    """Return the digits. Numerals that are said one by one keep their leading zeros."""
    if set(numerals) <= set(_DIGITS):
        return "".join(str(cn2an.cn2an(digit, "normal")) for digit in numerals)
    with suppress(ValueError, KeyError):
        return str(cn2an.cn2an("一百" if numerals == "百" else numerals, "normal"))
    return None


def sound_of(text: str) -> list[str]:
    """Return each character's pinyin, without tones. Latin letters are taken as pinyin."""
    return [_BLURRED.sub("", syllable) for syllable in lazy_pinyin(text)]


class ChinesePack(Pack):
    """Simplified Chinese."""

    def __init__(self) -> None:
        super().__init__(PACKS / "zh")
        self.numbers = ChineseNumbers(self.words["numbers"])
        self._reading = ChineseReading(self.voice)
        self._without_number = frozenset(self.words["without_number"].split())
        self._measure_words = frozenset(self.words["measure_words"].split())

    def syllables(self, text: str) -> list[str]:
        return sound_of(text)

    def in_latin_letters(self, name: str) -> str:
        return in_latin_letters(name)

    def spelt_out(self, text: str) -> str:
        return self._reading.spelt_out(text)

    def pronounced(self, text: str) -> str:
        return self._reading.as_pinyin(text)

    def may_be_several(self, words: Words) -> bool:
        """客厅的灯 and 两盏灯 may be, but not 那个灯 and 二号灯."""
        if self._without_number.isdisjoint(words) or not _SINGLING_OUT.isdisjoint(words):
            return False
        for word, following in pairwise(self.numbers.as_digits(words)):
            if number_in(word) is not None and following not in _FLOORS:
                return word != "1" and following in self._measure_words
        return True

    def completed(self, frame: Frame) -> Frame:
        return self._with_a_lead(self._with_floating_all(frame))

    def _with_floating_all(self, frame: Frame) -> Frame:
        """Put the 都 of 把灯都关了 into the target. After a list of names it adds nothing."""
        is_a_list = not self.single_words["conjunction"].isdisjoint(frame.target)
        if is_a_list or frame.action not in (*DEVICE_ACTIONS, Action.ASK):
            return frame
        labelled = tuple(
            (word, Role.TARGET if role is Role.NONE and word in _FLOATING_ALL else role)
            for word, role in frame.labelled
        )
        if labelled == frame.labelled:
            return frame
        target = tuple(word for word, role in labelled if role is Role.TARGET)
        if not frame.target:
            target = self.phrases["everything"][0] if frame.exception else _THEM
        return replace(frame, target=target, labelled=labelled)

    def _with_a_lead(self, frame: Frame) -> Frame:
        """A bare length after the verb is how long, 开十分钟, and before it when: 十分钟关灯."""
        text = as_written(self.numbers.as_digits(frame.time))
        if frame.action not in _LASTING or not _BARE_LENGTH.fullmatch(text):
            return frame
        roles = [role for _, role in frame.labelled]
        after = frame.labelled[roles.index(Role.TIME) :] if Role.TIME in roles else ()
        verbs = self.cues["verbs"].get(frame.action, "").split()
        if any(word in verbs and role is Role.NONE for word, role in after):
            return replace(frame, time=(*frame.time, "后"))
        return replace(frame, time=("持续", *frame.time))
