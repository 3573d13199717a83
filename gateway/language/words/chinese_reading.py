"""Chinese as it is read aloud: numbers and signs as characters, and characters as pinyin."""

import re
from collections.abc import Mapping
from typing import Any

import cn2an
from pypinyin import Style, lazy_pinyin

from gateway.language.splitting import RUN

_NUMBER = re.compile(r"([0-9]+)(?:\.([0-9]+))?")
_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")
_POINT = "点"
_DIGITS_OF_A_YEAR = 4
_LONGEST_AMOUNT = 9


class ChineseReading:
    """Reads by a pack's `voice.yaml`. espeak-ng says "percent" for % and has no word for 10,000."""

    def __init__(self, voice: Mapping[str, Any]) -> None:
        self._read_as = [(re.compile(signs), text) for signs, text in voice["read_as"].items()]
        self._year = voice["year"]
        self._sounds = voice["sounds"]
        self._with_own_sound = re.compile("|".join(self._sounds))

    def spelt_out(self, text: str) -> str:
        for signs, instead in self._read_as:
            text = signs.sub(instead, text)
        return _NUMBER.sub(self._numerals, text)

    def as_pinyin(self, text: str) -> str:
        """Return it with tones. espeak-ng knows one sound for a character, but 乐 has two."""
        text = self._with_own_sound.sub(lambda it: f" {self._sounds[it[0]]} ", self.spelt_out(text))
        return " ".join(RUN.sub(lambda run: f" {_with_tones(run[0])} ", text).split())

    def _numerals(self, number: re.Match[str]) -> str:
        whole, decimals = number.groups()
        is_a_year = len(whole) == _DIGITS_OF_A_YEAR and number.string.startswith(
            self._year, number.end()
        )
        is_one_by_one = is_a_year or whole.startswith("0") or len(whole) > _LONGEST_AMOUNT
        numerals = whole.translate(_DIGITS) if is_one_by_one else str(cn2an.an2cn(whole))
        return f"{numerals}{_POINT}{decimals.translate(_DIGITS)}" if decimals else numerals


def _with_tones(run: str) -> str:
    return " ".join(lazy_pinyin(run, Style.TONE3, neutral_tone_with_five=True))


def in_latin_letters(name: str) -> str:
    return RUN.sub(lambda run: f" {' '.join(lazy_pinyin(run[0]))} ", name)
