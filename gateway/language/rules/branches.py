"""Sorts a sentence's parts into branches: each has one occasion, and the steps for it."""

from dataclasses import dataclass, field

from .parts import Head, Lead, Part, Split, Step, Time, Wait
from .statement import Force

_WHEN = (Lead.WHEN, Lead.NEXT_TIME)


@dataclass(slots=True)
class Branch:
    """Some parts, in their order. `triggers` are those of its heads and times that start it."""

    parts: list[Part] = field(default_factory=list)
    triggers: list[Head | Time] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return [part for part in self.parts if isinstance(part, Step)]


def branches_of(split: Split) -> list[Branch]:
    """Part "when A, do X, and when B, do Y", and also "do X when A, and Y when B"."""
    starting = _starting_parts(split)
    branches = [Branch()]
    for at, part in enumerate(split.parts):
        branch = branches[-1]
        if isinstance(part, Head | Time) and part in starting:
            cut = _cut_before(part, branch, split.parts[at + 1 :]) if branch.triggers else None
            if cut is not None:
                branches.append(Branch(branch.parts[cut:]))
                del branch.parts[cut:]
            if cut is not None or not branch.triggers or _is_an_alternative(part, branch):
                branches[-1].triggers.append(part)
        branches[-1].parts.append(part)
    return branches


def _is_an_alternative(part: Head | Time, branch: Branch) -> bool:
    """Whether it is one more trigger. If not, it must do as a condition."""
    return part.after_or or (
        part.is_joined and branch.parts[-1] in branch.triggers and _is_news(part)
    )


def _is_news(part: Head | Time) -> bool:
    return isinstance(part, Time) or (part.lead in _WHEN and part.force is Force.CHANGE)


def _cut_before(part: Head | Time, branch: Branch, following: list[Part]) -> int | None:
    """Where the branch ends if this part starts another. None if it does not."""
    parts = branch.parts
    if part.after_or or not branch.steps:
        return None
    has_its_own = any(isinstance(it, Step) for it in following)
    takes_the_last = len(branch.steps) > 1 and isinstance(parts[-1], Step)
    if takes_the_last and not (part.is_joined and has_its_own):
        return len(parts) - (2 if isinstance(parts[-2], Wait) else 1)
    return len(parts) if has_its_own else None


def _starting_parts(split: Split) -> list[Part]:
    """The heads that tell of something happening, and the times that an "or" joins to them."""
    if split.phrase:
        return []
    times = [it for it in split.parts if isinstance(it, Time)]
    alternatives = [it for it in times if _is_beside_an_or(it, split.parts)]
    has_a_time = len(times) > len(alternatives)
    is_timed = has_a_time or _opens_with_a_delay(split.parts)
    found = _telling_of_changes(split.heads, is_timed=is_timed)
    if not (found or has_a_time):
        found = _for_want_of_a_change(split, is_timed=is_timed)[:1]
    more = [it for it in split.heads if found and _is_a_counterpart(it, found[0], split)]
    return [*found, *more, *alternatives] if found else []


def _telling_of_changes(heads: list[Head], *, is_timed: bool) -> list[Head]:
    """Beside a time, an "if" only checks, whatever its verb."""
    changes = [it for it in heads if it.force is Force.CHANGE]
    found = [it for it in changes if it.lead in _WHEN]
    return found + [it for it in changes if it.lead is Lead.IF and (found or not is_timed)]


def _for_want_of_a_change(split: Split, *, is_timed: bool) -> list[Head]:
    """The heads that can start a rule though they tell of a state, the best first."""
    found = [it for it in split.heads if it.lead in _WHEN]
    if is_timed:
        return found
    if all(it.is_ambient for it in found):
        # In "if a window is opened when nobody is home", it is the window that starts the rule.
        happening = (it for it in split.heads if it.lead is Lead.IF and it.force > Force.STATE)
        found = [it for it in happening if not it.is_ambient] + found
    weakest = Force.STATE if split.asks_for_a_rule else Force.EITHER
    found += [it for it in split.heads if it.lead is Lead.IF and it.force >= weakest]
    return found + [it for it in split.heads if _lasts_as_long_as(it, split)]


def _is_a_counterpart(head: Head, first: Head, split: Split) -> bool:
    """Whether a head with no word of change still starts something, beside the first."""
    if head.after_or or head.delay_s:
        return head.lead in (*_WHEN, Lead.IF)
    devices = {it for clause in first.clauses for it in clause.statement.devices}
    is_alike = any(devices.intersection(it.statement.devices) for it in head.clauses)
    if head.lead is Lead.IF:
        # "If it is opened, do this, and do that when it is closed" has a step for each.
        start, end = sorted(map(split.parts.index, (head, first)))
        steps_between = sum(isinstance(it, Step) for it in split.parts[start:end])
        has_its_own = len(split.steps) > 1 and steps_between and head.force is not Force.STATE
        return is_alike and (first.lead is Lead.IF or bool(has_its_own))
    return head.lead in _WHEN and (is_alike or not head.is_ambient or first.is_ambient)


def _lasts_as_long_as(head: Head, split: Split) -> bool:
    return (
        head.lead is Lead.WHILE
        and head.clauses[0].statement.trigger is not None
        and bool(split.steps)
    )


def _is_beside_an_or(time: Time, parts: list[Part]) -> bool:
    following = parts[parts.index(time) + 1 :]
    return time.after_or or (bool(following) and following[0].after_or)


def _opens_with_a_delay(parts: list[Part]) -> bool:
    """Whether a span puts off all the steps, as in "in ten minutes, if it is open, close it"."""
    first = next((it for it in parts if isinstance(it, Step | Wait)), None)
    is_after_an_if = any(isinstance(it, Head) for it in parts[:1])
    return isinstance(first, Wait) and not is_after_an_if
