"""Cuts a sentence that could not be read into a clause and steps, and words it as a plain rule."""

from collections.abc import Iterator
from itertools import chain

from gateway.home import Home

from .gists import Gists
from .patterns import UnspacedPatterns
from .reasons import without_reasons

LONGEST_CLAUSE = 32
MOST_CUTS = 8


def plainer_rules(text: str, patterns: UnspacedPatterns, gists: Gists, home: Home) -> Iterator[str]:
    """Yield the rule for each cut whose left side has a gist. The steps stay as they were said."""
    if not patterns.within("marks_a_rule", text):
        return
    text = without_reasons(text, patterns, home).text
    opening = patterns.at("opening_hours", text)
    hours, text = (opening["hours"], text[opening.end :]) if opening else ("", text)
    for cut in _cuts(text, patterns)[:MOST_CUTS]:
        clause, steps = text[:cut], text[patterns.past("before_steps", text, cut) :]
        wording = "rule_for_once" if patterns.within("only_once", clause) else "rule"
        for gist in gists.of(clause) if steps else ():
            plain = _with_a_plain_ending(steps, patterns, gists)
            yield hours + patterns.plain(wording, clause=gist, steps=plain)


def _cuts(text: str, patterns: UnspacedPatterns) -> list[int]:
    """Where the steps may begin: at a mark, and else wherever a command can, the latest first."""
    places = range(2, min(len(text), LONGEST_CLAUSE))
    marked = [at for at in places if patterns.at("marks_a_cut", text, at)]
    before_any = range(2, marked[0]) if marked else places
    return marked + [at for at in reversed(before_any) if patterns.at("opens_a_step", text, at)]


def _with_a_plain_ending(steps: str, patterns: UnspacedPatterns, gists: Gists) -> str:
    """Word the second clause of 低于三十就开，上了五十就关, which may go without its subject."""
    if not (hit := patterns.within("second_clause", steps)):
        return steps
    clause = hit["clause"]
    gist = next(chain(gists.of(clause), gists.predicates_in(clause)), clause)
    start, end = hit.places["clause"]
    return steps[:start] + gist + steps[end:]
