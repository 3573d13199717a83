"""Takes the digits out of a correction that spells its number: "no, sixty, six zero"."""

from gateway.language.text import Sentence

from .pack import Pack

# Thirteen sounds like thirty, and so on up to nineteen and ninety.
_CONFUSED = frozenset(str(number) for number in (*range(13, 20), *range(30, 100, 10)))


def without_spelling(sentence: Sentence, pack: Pack) -> Sentence:
    """Return a correction that ends by spelling its number without those digits."""
    words = sentence.words
    if len(words) < 3 or words[0] not in pack.single_words["correcting"]:
        return sentence
    digits = pack.digits_in(words[-2:-1]) + pack.digits_in(words[-1:])
    idle = pack.single_words["before_spelling"] | pack.single_words["amount_unit"]
    last = max((at for at, word in enumerate(words[:-2]) if word not in idle), default=0)
    if digits not in _CONFUSED or pack.numbers.as_digits(words[last : last + 1]) != (digits,):
        return sentence
    has_a_unit = words[last + 1] in pack.single_words["amount_unit"]
    return Sentence.of(sentence.quote(0, last + 1 if has_a_unit else last))
