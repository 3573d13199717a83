"""Adds the slips of a recogniser and of a typist to examples."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

from gateway.language.frames import Role
from gateway.language.text import Words

from .example import Example, Token

MISHEARD_FILE = Path(__file__).with_name("misheard.tsv")
MISHEARING = 0.6
"""The share of slips that the recogniser was really seen to make."""
HESITATIONS = ("uh", "um", "the", "er", "like", "huh", "he", "i", "it", "and")
# Whoever hears one of these come or go has heard another command, and must not learn to ignore it.
_DECISIVE = """on off up down open close shut lock unlock arm disarm mute unmute dont not no never
    more less dim brighten brighter dimmer darker warmer cooler louder quieter increase decrease
    raise lower start stop pause play next previous add remove cancel if when except but is are
    dark bright cold hot loud quiet"""
DECISIVE = frozenset(_DECISIVE.split())


@cache
def _mishearings() -> dict[Words, list[Words]]:
    """Return what words were heard as, each as many times as it happened."""
    heard_as: dict[Words, list[Words]] = defaultdict(list)
    for line in MISHEARD_FILE.read_text().splitlines():
        said, heard, count = (tuple(column.split()) for column in line.split("\t"))
        if DECISIVE.isdisjoint(said + heard):
            heard_as[said] += [heard] * int(count[0])
    return dict(heard_as)


def disturb(example: Example, chance: random.Random) -> Example:
    """Return the example with one slip, in a random clause."""
    index = chance.randrange(len(example))
    tokens = list(example[index].tokens)
    if chance.random() < MISHEARING:
        tokens = _misheard(tokens, chance)
    else:
        at = chance.randrange(len(tokens))
        tokens[at : at + 1] = _mistyped(tokens[at], chance)
    if not tokens:
        return example
    return (*example[:index], replace(example[index], tokens=tuple(tokens)), *example[index + 1 :])


def _misheard(tokens: list[Token], chance: random.Random) -> list[Token]:
    """Return the tokens with one word, or two of one role, as the recogniser once heard them."""
    slips = []
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + 2, len(tokens)) + 1):
            words, roles = zip(*tokens[start:end], strict=True)
            if len(set(roles)) == 1 and Role.NEXT_TEXT not in roles:
                slips += [(start, end, heard) for heard in _mishearings().get(words, ())]
    if not slips:
        return tokens
    start, end, heard = chance.choice(slips)
    _, role = tokens[start]
    return [*tokens[:start], *((word, role) for word in heard), *tokens[end:]]


def _mistyped(token: Token, chance: random.Random) -> list[Token]:
    word, role = token
    if len(word) > 4 and word.isalpha() and chance.random() < 0.6:
        at = chance.randrange(1, len(word) - 1)
        typo = chance.choice(("", word[at] * 2, chance.choice("aeiou")))
        return [(word[:at] + typo + word[at + 1 :], role)]
    return [(chance.choice(HESITATIONS), None if role is not Role.NONE else role), token]
