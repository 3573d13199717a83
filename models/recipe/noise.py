"""Adds the slips of a recogniser and of a typist to examples."""

import random
from dataclasses import replace

from gateway.language.frames import Role

from .example import Example, Token

_MISHEARD = """
    turn:turned,turns,ten,term,torn  the:a,they,that,de  to:two,too  two:to,too  for:four
    four:for  light:lite,like,late,line  lights:light,likes,lines,lice  dim:dam,them,tim,deem
    set:said,sit,sat,sets  lock:locked,look,log  close:clothes,closed,closer  open:opened
    pause:paws,pours  switch:which,switched  blinds:blind,lines  fan:van,fun  lamp:lamb,land
    add:at,ad,had  in:and,an  and:in,an  eight:ate  one:won  whats:what,was  is:as,his
    color:collar,colour  volume:volumes  please:police,pleas  brighten:brighton  make:made
"""
MISHEARD = {
    word: heard.split(",") for word, heard in (entry.split(":") for entry in _MISHEARD.split())
}
SWALLOWED = frozenset(("the", "a", "my", "to", "in", "of", "is"))
HESITATIONS = ("uh", "um", "the", "er", "like", "huh", "he", "i", "it", "and")


def disturb(example: Example, chance: random.Random) -> Example:
    """Return the example with one slip, in a random clause."""
    index = chance.randrange(len(example))
    tokens = list(example[index].tokens)
    at = chance.randrange(len(tokens))
    slipped = _slip(tokens[at], chance)
    # A clause's only word is never dropped.
    if slipped or len(tokens) > 1:
        tokens[at : at + 1] = slipped
    return (*example[:index], replace(example[index], tokens=tuple(tokens)), *example[index + 1 :])


def _slip(token: Token, chance: random.Random) -> list[Token]:
    word, role = token
    roll = chance.random()
    if word in SWALLOWED and roll < 0.6:
        return []
    if word in MISHEARD and roll < 0.8:
        return [(chance.choice(MISHEARD[word]), role)]
    if len(word) > 4 and word.isalpha() and roll < 0.6:
        at = chance.randrange(1, len(word) - 1)
        typo = chance.choice(("", word[at] * 2, chance.choice("aeiou")))
        return [(word[:at] + typo + word[at + 1 :], role)]
    if roll > 0.8:
        return [(chance.choice(HESITATIONS), None if role is not Role.NONE else role), token]
    return [token]
