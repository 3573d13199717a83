"""Finds a trigger that has no "when" before it: "a window gets opened, the heating goes off"."""

import contextlib

from gateway.language.context import Context, UnclearError
from gateway.language.text import Sentence

from .statement import Force, Scope
from .statements import Statements
from .vocabulary import Line, Vocabulary

LONGEST_CLAUSE = 10


def with_a_lead(line: Line, words: Vocabulary, statements: Statements, context: Context) -> Line:
    """The line from such a trigger on, with a "when". Without one, the line as it is."""
    if not words.match("may_lack_a_lead", line.words):
        return line
    for start in (0, *filter(line.pauses_before, range(len(line)))):
        if words.opening("verb", line.words[start:]):
            break
        for end in range(min(start + LONGEST_CLAUSE, len(line) - 2), start + 1, -1):
            clause, rest = line.part(start, end), line.part(end)
            may_be_a_step = line.pauses_before(end) or words.match("opens_a_step", rest.words)
            if may_be_a_step and _tells_of_a_change(clause, statements, context):
                text = words.command("led", clause=clause.said, step=rest.said)
                return Line.of(Sentence.of(text), words.pack)
    return line


def _tells_of_a_change(clause: Line, statements: Statements, context: Context) -> bool:
    with contextlib.suppress(UnclearError):
        said = statements.read(statements.words_of(clause), Scope(context))
        return bool(said and said.trigger and said.force is Force.CHANGE)
    return False
