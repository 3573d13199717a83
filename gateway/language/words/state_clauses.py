"""Finds the "that are on" of "the lights that are on", which picks devices by their state."""

import re
from dataclasses import dataclass

from gateway.language.frames import Frame, Role

from .pack import Pack


@dataclass(frozen=True, slots=True)
class StateClause:
    places: range
    """The positions of its words in the frame."""
    state: str


def state_clause_in(frame: Frame, pack: Pack) -> StateClause | None:
    """Return the clause that follows a part of the frame's target, if there is one."""
    states = pack.words["described_states"]
    words = [word for word, _ in frame.labelled]
    if states.keys().isdisjoint(words):
        return None
    text = " ".join(words)
    for found in re.finditer(pack.words["state_clause"], text, re.VERBOSE):
        start = text.count(" ", 0, found.start())
        end = text.count(" ", 0, found.end()) + 1
        follows_a_target = start > 0 and frame.labelled[start - 1][1] is Role.TARGET
        # After any other target, "the fan is on" is a remark.
        is_open = not pack.single_words["whichever"].isdisjoint(words[:start])
        if follows_a_target and found["state"] in states and (found["relative"] or is_open):
            return StateClause(range(start, end), states[found["state"]])
    return None
