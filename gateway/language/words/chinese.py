"""What Chinese needs beside its pack's files: its sounds, and a little grammar."""

import re
from dataclasses import replace
from itertools import pairwise

from pypinyin import lazy_pinyin

from gateway.language.frames import ABOUT_JOBS, DEVICE_ACTIONS, Action, Frame, Role
from gateway.language.text import Words

from .chinese_numbers import ChineseNumbers
from .chinese_reading import ChineseReading, in_latin_letters
from .numbers import number_in
from .pack import PACKS, Pack
from .time_places import TimePlaces

_FLOORS = ("楼", "层")
_SINGLING_OUT = frozenset(("这个", "那个", "这", "那"))
_FLOATING_ALL = ("都", "全", "全都", "全部", "统统", "通通")
_WHATEVER = ("什么", "啥")
_THEM = ("它们", "都")
# Sounds that many speakers, and so the recogniser, do not tell apart.
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=[aei]n)g(?![aeiou])")


def sound_of(text: str) -> list[str]:
    """Return each character's pinyin, without tones. Latin letters are taken as pinyin."""
    return [_BLURRED.sub("", syllable) for syllable in lazy_pinyin(text)]


def _means_all(frame: Frame, at: int) -> bool:
    """Whether that word is the 都 of 灯都关了, and not the "even" of 热得我都出汗了."""
    word, role = frame.labelled[at]
    if role is not Role.NONE or word not in _FLOATING_ALL:
        return False
    if frame.action not in (Action.INCREASE, Action.DECREASE):
        return True
    return at > 0 and frame.labelled[at - 1][1] is Role.TARGET


def _with_whatever(frame: Frame) -> Frame:
    """车库里有啥开着 asks about all that is there, and not only about the lights."""
    said = [word for word in frame.unlabelled if word in _WHATEVER]
    if frame.action is not Action.ASK_WHICH or not (said and frame.target):
        return frame
    return replace(frame, target=(*frame.target, said[0]))


class ChinesePack(Pack):
    """Simplified Chinese."""

    def __init__(self) -> None:
        super().__init__(PACKS / "zh")
        self.numbers = ChineseNumbers(self.words["numbers"])
        self._reading = ChineseReading(self.voice)
        self._time_places = TimePlaces(self)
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
        for word, following in pairwise(self.numbers.as_digits(words)):
            if number_in(word) is not None and following not in _FLOORS:
                return word != "1" and following in self._measure_words
        return not self._without_number.isdisjoint(words) and _SINGLING_OUT.isdisjoint(words)

    def completed(self, frame: Frame) -> Frame:
        frame = _with_whatever(self._with_floating_all(frame))
        return self._time_places.completed(self._with_all_jobs(frame))

    def _with_floating_all(self, frame: Frame) -> Frame:
        """Put the 都 of 把灯都关了 into the target. After a list of names it adds nothing."""
        is_a_list = not self.single_words["conjunction"].isdisjoint(frame.target)
        if is_a_list or frame.action not in (*DEVICE_ACTIONS, Action.ASK):
            return frame
        labelled = tuple(
            (word, Role.TARGET if _means_all(frame, at) else role)
            for at, (word, role) in enumerate(frame.labelled)
        )
        if labelled == frame.labelled:
            return frame
        target = tuple(word for word, role in labelled if role is Role.TARGET)
        if not frame.target:
            target = self.phrases["everything"][0] if frame.exception else _THEM
        return replace(frame, target=target, labelled=labelled)

    def _with_all_jobs(self, frame: Frame) -> Frame:
        """The 都 of 闹钟都删了 means all of them, but not that of 改成每天都响."""
        pairs = pairwise(frame.labelled) if frame.action in ABOUT_JOBS else ()
        says_all = any(
            role is Role.TARGET and its_role is Role.NONE and word in _FLOATING_ALL
            for (_, role), (word, its_role) in pairs
        )
        return replace(frame, target=(*frame.target, _FLOATING_ALL[0])) if says_all else frame
