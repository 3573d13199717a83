"""Tells the items of a sentence apart, and finds each among those of a list."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum, auto

from gateway.language.frames import Frame
from gateway.language.text import Sentence, Words, find, words_of
from gateway.language.words.normalize import Terms
from gateway.language.words.numbers import number_in
from gateway.language.words.pack import Lexicon, phrases_in
from gateway.language.words.spelling import mend

LONGEST_THING = 3
"""In words. More of them are likelier a task."""
VAGUE = ("ticked", "things", "everything", "article", "pronoun", "about_things")
"""The groups of words that speak of items and name none."""
_COMMA = re.compile(r"\s*(?:(?<!\d)[,;]|[,;](?!\d))\s*")
"""A comma, unless it stands within a number such as 1,000."""


class Fit(IntEnum):
    """How well words fit an item."""

    NONE = 0
    PART = auto()  # "milk" for "chocolate milk", or a near spelling
    THING = auto()  # "milk" for "two pints of milk"
    SAME = auto()  # "the egg" for "Eggs"


def groups_in(texts: Mapping[str, str]) -> dict[str, list[Words]]:
    """Return the phrases of each group. A language may leave a group empty."""
    return {name: phrases_in(text) if text else [] for name, text in texts.items()}


class Items:
    """Splits and compares the items of lists."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._pack = pack = terms.pack
        self.groups = groups_in(pack.list_words["phrases"])
        self._irregular: dict[str, str] = pack.list_words["singulars"]
        self._vague = {word for name in VAGUE for it in self.groups[name] for word in it}
        self._conjunctions = pack.single_words["conjunction"]
        self._particles = pack.single_words["particle"]
        self._articles = {word for (word,) in self.groups["article"]}
        self._amounts = {word for (word,) in self.groups["amount"]}
        self._goods = Lexicon(
            {
                self._singulars(phrase): group
                for group in ("other_goods", "whole_goods", "compounds")
                for phrase in self.groups[group]
            }
        )
        self._whole_goods = Lexicon(
            {self._singulars(it): True for it in self.groups["whole_goods"]}
        )

    def of(self, frame: Frame) -> list[str]:
        """Return the clause's items, each once. A model's marks are mended where words tell."""
        items: list[str] = []
        for text in self._joined(frame):
            for part in _COMMA.split(text):
                # In "eggs, flour and so on", the last "and" ends a row of items.
                ends_a_row = bool(items) and self.are_goods(words_of(part)[:1])
                pieces = self._split_at_and(part, is_one=frame.texts_are_items and not ends_a_row)
                items += [good for piece in pieces for good in self._goods_in(piece)]
        distinct = {self._terms_of(item): item for item in reversed(items) if words_of(item)}
        return [item for item in dict.fromkeys(items) if item in distinct.values()]

    def fit(self, said: str, listed: str) -> Fit:
        wanted, its = self._terms_of(said), self._terms_of(listed)
        if wanted == its or "".join(wanted) == "".join(its):
            return Fit.SAME
        thing = self._without_amount(wanted)
        if thing == self._without_amount(its):
            return Fit.THING
        is_a_part = thing and set(mend(thing, its, ())) <= set(its)
        return Fit.PART if is_a_part else Fit.NONE

    def fit_of_an_answer(self, answer: Words, listed: str) -> Fit:
        """Return how well an answer to "which one?" fits an item that was offered."""
        return self.fit(" ".join(self._terms.of_answer(answer)), listed)

    def has(self, group: str, words: Words) -> bool:
        return any(find(words, phrase) is not None for phrase in self.groups[group])

    def is_vague(self, text: str) -> bool:
        """Whether it is "the ticked things" or "everything", and so no item."""
        return self._vague.issuperset(words_of(text))

    def is_no_item(self, text: str) -> bool:
        return self.has("no_item", words_of(text))

    def is_plain(self, text: str) -> bool:
        """Whether the text's items can be told apart without a model."""
        return bool(text)

    def is_a_task(self, item: str) -> bool:
        """Whether the item is surely something to do. No English word tells: "paint", "iron"."""
        return False

    def could_correct(self, text: str, *, is_alike: bool) -> bool:
        """Whether the text of "no, I meant ..." looks like an item, and no time or bare number."""
        words = self._pack.numbers.as_digits(words_of(text))
        if any(word[0].isdigit() for word in words):
            return is_alike or self.are_goods(words[1:])
        return is_alike or len(words) <= LONGEST_THING

    def corrected(self, item: str, correction: str) -> str:
        return correction

    def share_a_word(self, one: str, other: str) -> bool:
        return not (set(self._terms_of(one)) - self._amounts).isdisjoint(self._terms_of(other))

    def spans_of_goods(self, words: Words) -> Iterator[tuple[int, int]]:
        """Yield the start and end of each good of several words that is never two: "ice cream"."""
        start = 0
        for phrase, group in self._whole_goods.scan(self._singulars(words)):
            if group and len(phrase) > 1:
                yield start, start + len(phrase)
            start += len(phrase)

    def _terms_of(self, item: str) -> Words:
        words = self._pack.numbers.as_digits(words_of(item))
        return self._singulars(tuple(it for it in words if it not in self._articles) or words)

    def _singulars(self, words: Words) -> Words:
        singulars = map(self._pack.singular, words)
        return tuple(self._irregular.get(word, word) for word in singulars)

    def _without_amount(self, terms: Words) -> Words:
        for at, term in enumerate(terms[:-1]):
            if term not in self._amounts and number_in(term) is None:
                return terms[at:]
        return terms[-1:]

    def _joined(self, frame: Frame) -> list[str]:
        """Return the texts, with those that a model has torn apart at one word as one again."""
        said = tuple(word for word, _ in frame.labelled)
        texts = list(frame.texts)
        joined = texts[:1]
        for at, text in enumerate(texts[1:], 1):
            before, words = words_of(joined[-1]), words_of(text)
            following = words_of(texts[at + 1]) if at + 1 < len(texts) else ()
            if find(said, words + following) is None or following not in self.groups["flavoured"]:
                following = ()
            joiner = _between(said, before, words, self._conjunctions)
            is_a_flavour = before in self.groups["flavours"] and words in self.groups["flavoured"]
            if particle := _between(said, before, words, self._particles):
                joined[-1] += f" {particle} {text}"
            elif joiner and self._belong_together(before, joiner, words + following):
                joined[-1] += f" {joiner} {text}"
            elif is_a_flavour and find(said, before + words) is not None:
                joined[-1] += f" {text}"
            else:
                joined.append(text)
        return joined

    def _split_at_and(self, text: str, *, is_one: bool) -> list[str]:
        """Split at each "and" that joins two items. If it `is_one`, only where words tell."""
        sentence = Sentence.of(text)
        words = sentence.words
        cuts = [at for at, word in enumerate(words) if word in self._conjunctions]
        pieces = []
        start = 0
        for at, end in zip(cuts, [*cuts[1:], len(words)], strict=False):
            before, after = words[start:at], words[at + 1 : end]
            are_several = bool(before) and len(self._goods_in(" ".join(before))) > 1
            are_goods = self.are_goods(before) and (are_several or self.are_goods(after))
            is_a_cut = (
                are_goods or not (is_one and before and after) or self._are_two(before, after)
            )
            if is_a_cut and not self._belong_together(before, words[at], after):
                pieces += [sentence.quote(start, at - 1)] if before else []
                start = at + 1
        if not start:
            return [text.strip()]
        return [*pieces, sentence.quote(start, -1)] if start < len(words) else pieces

    def _are_two(self, before: Words, after: Words) -> bool:
        """Whether they are two things: "a tent and pegs", but not "buy a card and a pen"."""
        is_counted = before[:1] in self.groups["one_of"] or after[:1] in self.groups["one_of"]
        is_a_plural = self._pack.singular(before[-1]) != before[-1]
        is_a_thing = len(before) <= LONGEST_THING and before[:1] not in self.groups["chores"]
        return is_a_thing and (is_counted or is_a_plural)

    def _belong_together(self, before: Words, joiner: str, after: Words) -> bool:
        """Whether the "and" between these words is within one item."""
        words = (*before, joiner, *after)

        def spanning(phrases: Sequence[Words]) -> list[int]:
            """Return where each of the phrases ends that holds this "and"."""
            starts = ((it, len(before) - it.index(joiner)) for it in phrases if joiner in it)
            return [at + len(it) for it, at in starts if at >= 0 and words[at : at + len(it)] == it]

        chores = self.groups["chores"]
        shares_an_object = before in chores and after[:1] in chores and len(after) > 1
        is_a_number = len(self._pack.numbers.as_digits(words)) < len(
            (*self._pack.numbers.as_digits(before), joiner, *self._pack.numbers.as_digits(after))
        )
        after_flavours = (words[end:] for end in spanning(self.groups["flavours"]))
        describes = not all(map(self._is_a_good_alone, after_flavours))
        named = spanning([*self._pack.phrases["one_item"], *self.groups["fraction"]])
        return shares_an_object or is_a_number or describes or bool(named)

    def _is_a_good_alone(self, words: Words) -> bool:
        """Whether the words after a flavour are none, or an item of their own."""
        return not words or (words not in self.groups["flavoured"] and self.are_goods(words))

    def are_goods(self, words: Words) -> bool:
        return bool(words) and all(group for _, group in self._goods.scan(self._singulars(words)))

    def _goods_in(self, text: str) -> list[str]:
        """Split a run of known goods: "milk eggs bread"."""
        sentence = Sentence.of(text)
        if not self.are_goods(sentence.words):
            return [text]
        goods = []
        start = end = 0
        for phrase, group in self._goods.scan(self._singulars(sentence.words)):
            end += len(phrase)
            last = sentence.words[end - 1]
            is_a_plural = self._pack.singular(last) != last
            if group != "other_goods" or is_a_plural or end == len(sentence.words):
                goods.append(sentence.quote(start, end - 1))
                start = end
        return goods


def _between(said: Words, before: Words, after: Words, joiners: Collection[str]) -> str:
    """Return the one of the joiners that was said between these words, if any was."""
    return next((it for it in joiners if find(said, (*before, it, *after)) is not None), "")
