"""Words "keep it on from sunset to eleven" as a start at one time, and an ending at the other."""

import datetime as dt

from gateway.language.text import Sentence

from .ambient import Circumstances
from .vocabulary import Line, Vocabulary


def with_a_start_and_an_end(line: Line, words: Vocabulary, circumstances: Circumstances) -> Line:
    """The line as it is, unless it is only a command, its hours and perhaps its days."""
    found = words.match("window", line.words)
    if not found or not (found["days"] or words.match("surely_hours", found["hours"])):
        return line
    hours = circumstances.phrase(found["hours"])
    condition = hours.condition if hours else None
    if not (hours and condition and condition.after and condition.before):
        return line
    start, end = (_in_words(it, words) for it in (condition.after, condition.before))
    if hours.is_a_guess and (said := words.match("between", found["hours"])):
        # Two bare hours are settled as those of any schedule are.
        start, end = said.text("after"), said.text("before")
    step, days = line.group(found, "step").said, line.group(found, "days").said
    text = words.command("window", days=days, start=start, step=step, end=end)
    return Line.of(Sentence.of(text), words.pack)


def _in_words(edge: dt.time | str, words: Vocabulary) -> str:
    if isinstance(edge, str):
        return edge
    half = "before_noon" if edge.hour < 12 else "after_noon"
    return words.command(half, time=f"{edge.hour % 12 or 12}:{edge.minute:02}")
