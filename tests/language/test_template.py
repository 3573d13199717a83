"""Sentence templates."""

import re

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from gateway.language.parse.shortlist import Shortlist
from gateway.language.parse.template import (
    MOST_SLOTS,
    MOST_WORDS,
    Phrasing,
    TemplateMatcher,
    Templates,
)
from gateway.language.text import Sentence

SLOT = "{}"
# Each part is a template, and the regular expression that means the same.
LEAVES = st.sampled_from([("a", "a "), ("B,", "b "), ("<c>:", "c "), (SLOT, r"((?:\S+ )+?)")])


def joined(parts, separator):
    templates, expressions = zip(*parts, strict=True)
    return f" {separator} ".join(templates), separator.join(expressions)


def choices(parts):
    sequences = st.lists(parts, min_size=1, max_size=3).map(lambda it: joined(it, ""))
    return st.lists(sequences, min_size=1, max_size=2).map(lambda it: joined(it, "|"))


def groups(parts):
    required = choices(parts).map(lambda it: (f"({it[0]})", f"(?:{it[1]})"))
    optional = choices(parts).map(lambda it: (f"[{it[0]}]", f"(?:{it[1]})?"))
    return required | optional


def is_allowed(part):
    return part[0].count(SLOT) <= MOST_SLOTS and re.search(r"\w", part[0])


@seed(1)
@given(
    choices(st.recursive(LEAVES, groups, max_leaves=4)).filter(is_allowed),
    st.lists(st.lists(st.sampled_from("abc"), max_size=6), min_size=10, max_size=10),
)
def test_a_template_matches_as_its_regular_expression_does(part, sentences):
    template, expression = part
    phrasing = Phrasing(template.format("{ 0 }", "{1}", "{2 }"))
    for words in sentences:
        text = "".join(f"{word} " for word in words)
        found = re.fullmatch(expression, text)
        slots = found and {str(n): it.strip() for n, it in enumerate(found.groups()) if it}
        assert phrasing.match(Sentence.of(text)) == slots


@pytest.mark.parametrize(
    ("source", "text", "slots"),
    [
        ("What's up?|Note: { the text }", "whats up", {}),
        ("What's up?|Note: { the text }", "note Buy Milk!", {"the text": "Buy Milk"}),
        ("add {a} {b}", "add x y z", {"a": "x", "b": "y z"}),
        ("add {a} {a}", "add x y z", {"a": "y z"}),
        ("add\n{target: b}", "add x", {"target: b": "x"}),
        ("go (now]", "go", {}),
        ("go [now)", "go", None),
        ("go {} home", "go home", {}),
    ],
)
def test_the_syntax_of_a_users_template(source, text, slots):
    assert Phrasing(source).match(Sentence.of(text)) == slots


def test_a_sentence_past_the_limit_is_not_matched():
    phrasing = Phrasing("a {rest}")
    assert phrasing.match(Sentence.of("a " * MOST_WORDS))
    assert phrasing.match(Sentence.of("a " * (MOST_WORDS + 1))) is None


def test_many_optional_words_do_not_multiply_the_work():
    phrasing = Phrasing("[a] " * MOST_WORDS + "{x} {y} {z} b")
    assert phrasing.match(Sentence.of("a " * MOST_WORDS)) is None


@seed(2)
@given(
    st.lists(choices(st.recursive(LEAVES, groups, max_leaves=4)), min_size=1, max_size=4),
    st.lists(st.sampled_from("abc"), max_size=5).map(tuple),
)
def test_a_shortlist_keeps_every_template_that_fits_in_its_order(parts, words):
    sources = (
        it.replace(SLOT, "{text}").replace("B,", "b").replace("<c>:", "c") for it, _ in parts
    )
    templates = list(enumerate(map(Templates({}).parse, sources)))
    matcher = TemplateMatcher(words, lambda _slot, start: range(start + 1, len(words) + 1))

    def fitting(candidates):
        return [at for at, template in candidates if matcher.follow([template])]

    assert fitting(Shortlist(templates).for_words(matcher.said)) == fitting(templates)


def test_a_shortlist_leaves_out_a_template_that_lacks_a_word():
    sources = ("turn (on|off) {target}", "open {target}|{target} up", "[the] {text}")
    shortlist = Shortlist(enumerate(map(Templates({}).parse, sources)))
    assert [at for at, _ in shortlist.for_words(frozenset(["turn", "it", "up"]))] == [1, 2]
