"""Puts a sentence that makes no rule into words that the ordinary readers know."""

from gateway.language.resolve.resolver import Resolver
from gateway.language.text import words_of

from .patterns import UnspacedPatterns


def as_a_command(text: str, patterns: UnspacedPatterns, resolver: Resolver) -> str | None:
    return (
        _sparing(text, patterns) or _running(text, patterns, resolver) or _pausing(text, patterns)
    )


def _sparing(text: str, patterns: UnspacedPatterns) -> str | None:
    """Word "leave the fan on, lights off" as a command with an exception."""
    hit = patterns.whole("leave_it_on", text)
    return patterns.plain("sparing", kept=hit["name"], rest=hit["rest"]) if hit else None


def _running(text: str, patterns: UnspacedPatterns, resolver: Resolver) -> str | None:
    """Word 除湿机抽两个钟头 as "on for two hours", and 再转一刻钟就停 as "off then"."""
    hit = patterns.whole("runs_for", text)
    if not (hit and (name := resolver.terms.of_words(words_of(hit["name"])))):
        return None
    if not (name[-1] in resolver.terms.nouns or resolver.matcher.is_a_whole_name(name)):
        return None
    wording = "off_after" if hit["more"] else "on_for"
    return patterns.plain(wording, name=hit["name"], span=hit["span"])


def _pausing(text: str, patterns: UnspacedPatterns) -> str | None:
    """Drop the reason of 今天搬家具，院门的规则暂停三个小时."""
    hit = patterns.whole("reason_for_a_pause", text)
    return hit["rest"] if hit else None
