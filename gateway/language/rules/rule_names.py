"""Words a rule's bare name, or an "it" for a plan, as the other readers know it."""

from collections.abc import Iterable

from gateway.clock.entries import Rule
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Sentence, find, words_of

from .vocabulary import Vocabulary


def with_its_object(sentence: Sentence, words: Vocabulary) -> Sentence:
    """Word "don't delete the rule, just pause it" as "pause the rule"."""
    if not (found := words.match_text("one_deed_for_another", sentence.text)):
        return sentence
    return Sentence.of(f"{found['verb']} {found['plan']}{found.get('rest', '')}")


def with_the_word_rule(
    sentence: Sentence, rules: Iterable[Rule], words: Vocabulary, resolver: Resolver
) -> Sentence:
    """The sentence as it is, unless it has a rule's name of several words that fits no device."""
    text = sentence.text.casefold()
    for rule in rules:
        if " " not in rule.name or rule.name.casefold() not in text:
            continue
        name = words_of(rule.name)
        start = find(sentence.words, name)
        if start is None or resolver.matcher.match(
            resolver.terms.phrase(name), ANY_KIND, exact=True
        ):
            continue
        end = start + len(name)
        if words.match("gives_a_name", sentence.words[:start]):
            continue
        if start and words.is_a("article", sentence.words[start - 1 : start]):
            start -= 1
        if words.is_a("plan_noun", sentence.words[end : end + 1]):
            end += 1
        before = sentence.text[: sentence.spans[start][0]]
        after = sentence.text[sentence.spans[end - 1][1] :]
        return Sentence.of(before + words.command("named_rule", called=rule.name) + after)
    return sentence
