"""Tells items apart, and compares them, in a language that has no spaces.

The splitter knows few nouns, so this goes by characters, and by the goods and amounts of the pack.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate, pairwise

from gateway.language.frames import Action, Frame
from gateway.language.splitting import RUN
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.normalize import Terms

from .items import VAGUE, Fit, Items

LONGEST_UNKNOWN_THING = 3
LONGEST_TASK = 16
"""In characters. Anything longer may be several items."""
SHORTEST_PART = 2
"""One character is too little to know an item by: 油 is not 酱油."""
_COMMA = re.compile(r"[，；、。;]|(?<!\d),|,(?!\d)")


class _Sort(StrEnum):
    GOOD = auto()
    AMOUNT = auto()
    JOINER = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class _Piece:
    sort: _Sort
    text: str


_Pieces = Sequence[_Piece]


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


def _text_of(pieces: _Pieces) -> str:
    return "".join(piece.text for piece in pieces).strip()


def _are_known(pieces: _Pieces) -> bool:
    sorts = {piece.sort for piece in pieces}
    return _Sort.GOOD in sorts and _Sort.OTHER not in sorts


class UnspacedItems(Items):
    """Splits 两斤排骨和葱姜蒜, and keeps 牛奶 from 牛奶糖. Spaced texts are left to `Items`."""

    def __init__(self, terms: Terms) -> None:
        super().__init__(terms)
        grammar, words = self._pack.lists["unspaced"], self._pack.list_words
        expressions = grammar["expressions"]
        self._written = {
            name: tuple(text for it in phrases if RUN.search(text := as_written(it)))
            for name, phrases in self.groups.items()
        }
        groups = grammar["words"] | words["goods"]
        self._own = {name: frozenset(text.split()) for name, text in groups.items()}
        self._verbs = tuple(self._own["verbs"])
        lines = [line.split() for line in words["same_goods"].splitlines()]
        self._usual_names = {name: line[0] for line in lines for name in line}
        goods = set(self._usual_names).union(*(self._own[name] for name in words["goods"]))
        units = _any_of(self._own["units"])
        amount = f"(?:{expressions['count']})(?:{units})(?:{expressions['after_a_unit']})"
        self._piece = re.compile(
            rf"(?P<good>{_any_of(goods)})|(?P<amount>{amount})"
            rf"|(?P<joiner>{_any_of(self._own['joiners'])})|(?P<other>.)",
            re.IGNORECASE | re.DOTALL,
        )
        self._padding = re.compile(expressions["around_an_item"])
        self._bought = re.compile(expressions["bought"])
        self._only_vague = re.compile(_any_of(it for name in VAGUE for it in self._written[name]))

    def of(self, frame: Frame) -> list[str]:
        if not RUN.search("".join(frame.texts)):
            return super().of(frame)
        texts = self._with_their_amounts([as_written(it.split()) for it in frame.texts])
        parts = (part for text in texts for part in _COMMA.split(text))
        items = (it for part in parts for it in self._split(part, is_one=frame.texts_are_items))
        distinct: dict[str, str] = {}
        for item in filter(words_of, items):
            distinct.setdefault(self._key(item), item)
        return list(distinct.values())

    def fit(self, said: str, listed: str) -> Fit:
        if not RUN.search(said + listed):
            return super().fit(said, listed)
        if self._key(said) == self._key(listed):
            return Fit.SAME
        wanted, its = self._thing(said), self._thing(listed)
        if self._usual_names.get(wanted, wanted) == self._usual_names.get(its, its):
            return Fit.THING
        return Fit.PART if self._is_a_part(wanted, its) else Fit.NONE

    def fit_of_an_answer(self, answer: Words, listed: str) -> Fit:
        """脱脂的 picks 脱脂牛奶."""
        if not RUN.search(listed):
            return super().fit_of_an_answer(answer, listed)
        idle = self._pack.single_words["describing"]
        said = self._key(as_written(word for word in answer if word not in idle))
        is_within = bool(said) and said in self._key(listed)
        return max(self.fit(as_written(answer), listed), Fit.PART if is_within else Fit.NONE)

    def has(self, group: str, words: Words) -> bool:
        text = as_written(words)
        return super().has(group, words) or any(it in text for it in self._written[group])

    def is_vague(self, text: str) -> bool:
        if not RUN.search(text):
            return super().is_vague(text)
        return not self._only_vague.sub("", as_written(words_of(text)))

    def is_no_item(self, text: str) -> bool:
        """The 不 of 尿不湿 and the 把 of 一把葱 do not count."""
        if not RUN.search(text):
            return super().is_no_item(text)
        rest = "".join(it.text if it.sort is _Sort.OTHER else " " for it in self._pieces(text))
        return self.is_vague(text) or any(it in rest for it in self._written["no_item"])

    def is_plain(self, text: str) -> bool:
        if not RUN.search(text):
            return super().is_plain(text)
        items = self.of(Frame(Action.NONE, texts=(text,)))
        if items and all(_are_known(self._pieces(it)) for it in items):
            return True
        # After a comma may come a remark, or another request.
        has_a_pause = _COMMA.search(text.replace("、", ""))
        return not (has_a_pause or self.is_no_item(text)) and all(map(self._is_one, items))

    def is_a_task(self, item: str) -> bool:
        pieces = self._pieces(item)
        opens_with_a_verb = item.startswith(self._verbs) and len(pieces) > 1
        is_a_deed = opens_with_a_verb and pieces[0].sort is not _Sort.GOOD
        return is_a_deed or any(it in item for it in self._own["done_together"])

    def could_correct(self, text: str, *, is_alike: bool) -> bool:
        if not RUN.search(text):
            return super().could_correct(text, is_alike=is_alike)
        is_known = is_alike or self.are_goods(words_of(text)) or self.is_a_task(text)
        return self._is_an_amount(text) or (is_known and self.is_plain(text))

    def corrected(self, item: str, correction: str) -> str:
        """After 一斤排骨, 不对，是两斤 keeps the 排骨."""
        if not self._is_an_amount(correction):
            return correction
        return correction + _text_of(
            [it for it in self._pieces(item) if it.sort is not _Sort.AMOUNT]
        )

    def share_a_word(self, one: str, other: str) -> bool:
        """Whether they are of one kind, which the last character names: 生抽 and 老抽."""
        if not RUN.search(one + other):
            return super().share_a_word(one, other)
        first, second = self._thing(one), self._thing(other)
        is_of_a_kind = first[-1:] == second[-1:] and first[-1:] not in self._own["empty_endings"]
        return is_of_a_kind or first in second or second in first

    def spans_of_goods(self, words: Words) -> Iterator[tuple[int, int]]:
        yield from super().spans_of_goods(words)
        word_at = {offset: at for at, offset in enumerate(accumulate(map(len, words), initial=0))}
        for found in self._piece.finditer("".join(words)):
            if found["good"] and found.start() in word_at and found.end() in word_at:
                yield word_at[found.start()], word_at[found.end()]

    def are_goods(self, words: Words) -> bool:
        text = as_written(words)
        if not RUN.search(text):
            return super().are_goods(words)
        # The mark of a row has become a word of Latin letters.
        joiners = self._pack.single_words["conjunction"]
        text = as_written(word for word in words if not (word in joiners and word.isascii()))
        return any(_are_known(self._pieces(it)) for it in (text, self._padding.sub("", text)))

    def _pieces(self, text: str) -> list[_Piece]:
        return [_Piece(_Sort(it.lastgroup or ""), it[0]) for it in self._piece.finditer(text)]

    def _is_an_amount(self, text: str) -> bool:
        return [it.sort for it in self._pieces(text)] == [_Sort.AMOUNT]

    def _key(self, item: str) -> str:
        """Return what is the same for 五号电池 and 5号电池."""
        return "".join(self._pack.numbers.as_digits(words_of(item)))

    def _thing(self, item: str) -> str:
        """Return the item without its amount, and without the 买 of 买两斤排骨."""
        pieces = self._pieces(item)
        if pieces and pieces[0].sort is not _Sort.GOOD:
            pieces = self._pieces(self._padding.sub("", item))
        return self._key(_text_of([it for it in pieces if it.sort is not _Sort.AMOUNT]) or item)

    def _is_a_part(self, wanted: str, its: str) -> bool:
        """A name ends in what the thing is: 脱脂牛奶 is 牛奶, and 牛奶糖 is not."""
        if len(wanted) < SHORTEST_PART:
            return False
        _, is_within, after = its.partition(wanted)
        if its.endswith(wanted) or (is_within and len(after) > 1 and self.is_a_task(its)):
            return True
        are_both_known = _are_known(self._pieces(wanted)) and _are_known(self._pieces(its))
        may_be_misheard = len(wanted) == len(its) and not are_both_known
        return may_be_misheard and self._pack.syllables(wanted) == self._pack.syllables(its)

    def _is_one(self, item: str) -> bool:
        """Whether it is one item, though not all its words are known."""
        if self.is_a_task(item):
            leads = item.startswith((*self._own["leading_verbs"], *self._own["joiners"]))
            has_two_verbs = not leads and any(verb in item[2:] for verb in self._verbs)
            return len(item) <= LONGEST_TASK and not has_two_verbs
        sorts = [it.sort for it in self._pieces(item) if it.sort is not _Sort.AMOUNT]
        ends_at_its_good = _Sort.GOOD not in sorts[:-1] and _Sort.JOINER not in sorts[1:]
        return self.are_goods(words_of(item)) or (
            ends_at_its_good and 0 < len(sorts) <= LONGEST_UNKNOWN_THING
        )

    def _with_their_amounts(self, texts: list[str]) -> list[str]:
        """Return the texts, with an amount that a model has torn from its item put back."""
        trail = bool(texts) and self._is_an_amount(texts[-1])
        whole = texts[:1]
        for before, text in pairwise(texts):
            if self._is_an_amount(text if trail else before):
                whole[-1] += text
            else:
                whole.append(text)
        return whole

    def _split(self, text: str, *, is_one: bool) -> Iterator[str]:
        """Split at each joiner between two items. If it `is_one`, only where words tell."""
        pieces = self._pieces(text.strip())
        if pieces and pieces[0].sort is _Sort.JOINER and self._opens_a_row(pieces):
            pieces = pieces[1:]
        cuts = [at for at, piece in enumerate(pieces) if piece.sort is _Sort.JOINER]
        start = 0
        for at in cuts:
            end = next((it for it in cuts if it > at + 1), len(pieces))
            if self._divides(pieces[start:at], pieces[at + 1 : end], is_one=is_one):
                yield from self._run_apart(pieces[start:at])
                start = at + 1
        yield from self._run_apart(pieces[start:])

    def _opens_a_row(self, pieces: _Pieces) -> bool:
        """Whether the first piece joins: it does in 还有抽纸, not in 和牛 or 跟房东续约."""
        return len(pieces[0].text) > 1 or _are_known(pieces[1:])

    def _divides(self, before: _Pieces, after: _Pieces, *, is_one: bool) -> bool:
        """Whether a joiner stands between two items, and not within 给爸爸和妈妈打电话."""
        if not (before and after):
            return False
        if _are_known(before) and _are_known(after):
            return True
        first, second = _text_of(before), _text_of(after)
        if is_one or first in self._own["verbs"]:
            return False
        if self.is_a_task(second):
            is_whole = second.startswith(self._verbs)
            return is_whole and not self._pack.speaks_of_later(words_of(first)[-1:])
        return not self.is_a_task(first)

    def _run_apart(self, pieces: _Pieces) -> Iterator[str]:
        """Split a run of goods, 葱姜蒜, or of things that each have an amount."""
        if not _are_known(pieces):
            bare = self._pieces(self._padding.sub("", _text_of(pieces)))
            is_bought = self._bought.match(_text_of(pieces))
            pieces = bare if _are_known(bare) and not is_bought else pieces
        if not pieces:
            return
        trail = pieces[-1].sort is _Sort.AMOUNT
        is_counted = (pieces[0].sort is _Sort.AMOUNT) != trail
        is_a_run = _are_known(pieces) or (is_counted and not self.is_a_task(_text_of(pieces)))
        item = [pieces[0]]
        for before, piece in pairwise(pieces):
            is_at_an_amount = (before if trail else piece).sort is _Sort.AMOUNT
            are_two = _are_known(pieces) and self._are_two_goods(before, piece)
            if is_a_run and (is_at_an_amount or are_two):
                yield _text_of(item)
                item = []
            item.append(piece)
        yield _text_of(item)

    def _are_two_goods(self, first: _Piece, second: _Piece) -> bool:
        """牛奶面包 is two, and 苹果醋 and 草莓酸奶 are one each."""
        own = self._own
        is_made_of = second.text in own["made_of"] and first.text in own["foods"] | own["flavours"]
        is_a_flavour = first.text in own["flavours"] and second.text in own["flavoured"]
        are_one = is_made_of or is_a_flavour or second.text in own["endings"]
        return first.sort is second.sort is _Sort.GOOD and not are_one
