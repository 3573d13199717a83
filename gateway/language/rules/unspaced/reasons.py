"""Takes the reasons and remarks off both ends of a rule's text: 回南天太潮了，…，免得发霉."""

from dataclasses import dataclass, replace

from gateway.home import Home
from gateway.language.planning.entry_devices import named_in

from .patterns import UnspacedPatterns

MOST_REMARKS = 3


@dataclass(frozen=True, slots=True)
class Bare:
    """A text without its remarks."""

    text: str
    is_doubtful: bool = False
    """Whether a remark may have told what the rule is about."""
    is_a_habit: bool = False
    """Whether one told of what happens again and again, so that an "if" is not only for now."""


def without_reasons(text: str, patterns: UnspacedPatterns, home: Home) -> Bare:
    """What may be a condition, a time or a deed stays, so 下雨天，… is still declined."""
    bare = Bare(text)
    for _ in range(MOST_REMARKS):
        shorter = _without_the_last(_without_the_first(bare, patterns, home), patterns)
        if shorter == bare:
            break
        bare = shorter
    return bare


def _without_the_first(bare: Bare, patterns: UnspacedPatterns, home: Home) -> Bare:
    hit = patterns.whole("opening_remark", bare.text)
    if not (hit and _is_beside_a_rule(hit["remark"], hit["rest"], patterns)):
        return bare
    if not patterns.within("sounds_like_a_remark", hit["remark"]):
        bare = replace(bare, is_doubtful=True)
    if patterns.within("tells_a_habit", hit["remark"]):
        bare = replace(bare, is_a_habit=True)
    rest, names = hit["rest"], {it.name for it in named_in(hit["remark"], home)}
    if not (gap := patterns.at("lacks_a_subject", rest)):
        return replace(bare, text=rest)
    if len(names) != 1:
        return replace(bare, text=rest, is_doubtful=True)
    return replace(bare, text=rest[: gap.places["subject"][0]] + names.pop() + rest[gap.end :])


def _without_the_last(bare: Bare, patterns: UnspacedPatterns) -> Bare:
    hit = patterns.whole("closing_remark", bare.text)
    if not hit or patterns.within("holds_a_text", hit["rest"]):
        return bare
    is_a_remark = _is_beside_a_rule(hit["remark"], hit["rest"], patterns)
    is_plain = is_a_remark and patterns.within("sounds_like_a_remark", hit["remark"])
    return replace(bare, text=hit["rest"]) if is_plain else bare


def _is_beside_a_rule(remark: str, rest: str, patterns: UnspacedPatterns) -> bool:
    sounds_so = patterns.within("sounds_like_a_remark", remark)
    if not sounds_so and patterns.within("may_be_a_condition", remark):
        return False
    is_more = patterns.within("more_than_a_remark", remark)
    return not is_more and bool(patterns.within("sounds_like_a_rule", rest))
