"""Finds the places in a sentence where digits are dictated, as a PIN is."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

from gateway.language.splitting import is_unspaced
from gateway.language.text import Sentence, Words

from .pack import Pack

_DIGITS_OF_A_TIME = 4
_NOUN_WITHIN = 3


@dataclass(frozen=True, slots=True)
class DigitRun:
    """The words from `start` up to `end`, and the digits that they spell."""

    start: int
    end: int
    digits: str


def digit_runs(sentence: Sentence, pack: Pack) -> list[DigitRun]:
    """Every run of digits and number words, but those that are plainly a time or an amount."""
    words = sentence.words
    runs = []
    start = 0
    for is_a_run, group in groupby(words, lambda word: _spells_digits(word, pack)):
        end = start + len(list(group))
        if is_a_run and not _is_an_amount(words, start, end, pack):
            runs.append(DigitRun(start, end, dictated(words[start:end], pack)))
        start = end
    return runs


def dictated(words: Words, pack: Pack) -> str:
    """The digits of the words, however they are grouped: "double four", "04.71"."""
    repeats = pack.words["digit_repeats"]
    plain: list[str] = []
    times = 1
    for word in words:
        if word[0].isdigit():
            word = "".join(str(unicodedata.digit(it)) for it in re.findall(r"\d", word))
        if word and word not in repeats and word not in pack.single_words["digit_gap"]:
            plain += _one_by_one(word, pack) * times
        times = int(repeats.get(word, 1))
    return pack.digits_in(tuple(plain))


def without_runs(sentence: Sentence, runs: list[DigitRun], pack: Pack) -> Sentence:
    """The sentence less these runs, and less the words that introduce them: "the PIN is"."""
    text = sentence.text
    for run in reversed(runs):
        start = run.start
        while start and sentence.words[start - 1] in pack.single_words["pin_lead"]:
            start -= 1
        text = f"{text[: sentence.spans[start][0]]} {text[sentence.spans[run.end - 1][1] :]}"
    return Sentence.of(text)


def _one_by_one(word: str, pack: Pack) -> list[str]:
    """A word of Chinese digits as its characters: in a PIN, 五一 is no holiday."""
    is_of_digits = is_unspaced(word) and all(len(pack.digits_in((it,))) == 1 for it in word)
    return list(word) if is_of_digits else [word]


def _spells_digits(word: str, pack: Pack) -> bool:
    joins = word in pack.words["digit_repeats"] or word in pack.single_words["digit_gap"]
    return joins or word[0].isdigit() or bool(pack.digits_in(tuple(_one_by_one(word, pack))))


def _is_an_amount(words: Words, start: int, end: int, pack: Pack) -> bool:
    """Whether a short number follows "at" or "to", or has a unit: "at ten thirty", "2700 K"."""
    before = words[max(0, start - _NOUN_WITHIN) : start]
    if not pack.single_words.get("pin_noun", frozenset()).isdisjoint(before):
        return False
    leads = pack.single_words["amount_lead"]
    # "To" and "for" are also how "two" and "four" are misheard.
    first = start + 1 if words[start] in leads else start
    number = pack.numbers.as_digits(words[first:end])
    if len(number) > 2 or len(dictated(words[first:end], pack)) > _DIGITS_OF_A_TIME:
        return False
    follows_a_lead = first > 0 and words[first - 1] in leads
    return follows_a_lead or not pack.single_words["amount_unit"].isdisjoint(words[end : end + 1])
