"""Puts a sentence that makes no rule into words that the ordinary readers know."""

from gateway.language.resolve.resolver import Resolver
from gateway.language.text import words_of

from .patterns import UnspacedPatterns


def as_a_command(text: str, patterns: UnspacedPatterns, resolver: Resolver) -> str | None:
    return (
        _sparing(text, patterns)
        or _running(text, patterns, resolver)
        or _pausing_instead(text, patterns)
        or _putting_off(text, patterns)
        or _without_its_reason(text, patterns)
        or _without_its_idiom(text, patterns)
    )


def _sparing(text: str, patterns: UnspacedPatterns) -> str | None:
    """Word "leave the fan on, lights off" as a command with an exception."""
    hit = patterns.whole("leave_it_on", text) or patterns.whole("all_but_one", text)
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


def _pausing_instead(text: str, patterns: UnspacedPatterns) -> str | None:
    """Give the pause of 别删规则，都暂停一个小时 the object of the denial before it."""
    if not (hit := patterns.whole("pause_instead", text)):
        return None
    every = patterns.plain("every") if hit["all"] else ""
    return patterns.plain("pause_them", all=every, plan=hit["plan"], span=hit["span"])


def _putting_off(text: str, patterns: UnspacedPatterns) -> str | None:
    """Word 电暖气先别关，过两个小时再关 as its second half, with the name."""
    hit = patterns.whole("not_yet_but_later", text)
    if not hit or hit["verb"] != hit["again"]:
        return None
    return patterns.plain("later", time=hit["time"], verb=hit["verb"], name=hit["name"])


def _without_its_reason(text: str, patterns: UnspacedPatterns) -> str | None:
    """Drop the opening of 今天搬家具，院门的规则暂停三个小时, whose day is not the request's."""
    hit = patterns.whole("reason_for_a_pause", text) or patterns.whole("reason_of_the_past", text)
    return hit["rest"] if hit else None


def _without_its_idiom(text: str, patterns: UnspacedPatterns) -> str | None:
    """Word 灯一盏不留全关了 as 把灯都关了, and so on by the pack's table."""
    plain = patterns.reworded("command", text)
    return plain if plain != text else None
