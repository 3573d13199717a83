"""Sorts parts into branches, for a language in which heads stand before their steps."""

from itertools import groupby

from gateway.language.context import Decline
from gateway.language.rules.branches import Branch
from gateway.language.rules.parts import Head, Lead, Part, Split, Time, UnkeptError, Wait
from gateway.language.rules.statement import Force

_WHEN = (Lead.WHEN, Lead.NEXT_TIME)


def branches_of(split: Split) -> list[Branch]:
    """Each row of heads with a trigger opens a branch. Raises `UnkeptError`."""
    rows = [list(row) for _, row in groupby(split.parts, _is_an_occasion)]
    trailing = rows.pop() if len(rows) > 1 and _is_an_occasion(rows[-1][0]) else []
    branches = [Branch()]
    for row in rows:
        triggers = _triggers_in(row, branches[-1], split) if _is_an_occasion(row[0]) else []
        if branches[-1].steps and (triggers or _is_another_check(row, branches[-1], split)):
            # Steps before the first trigger are for now, or else they were meant to be the rule's.
            split.is_doubtful |= bool(triggers) and not branches[-1].triggers
            branches.append(Branch())
        branches[-1].parts += row
        branches[-1].triggers += triggers
    _add_what_trails(trailing, branches, split)
    for branch in branches:
        _refuse_what_is_lost(branch)
    return branches


def _is_an_occasion(part: Part) -> bool:
    return isinstance(part, Time) or (isinstance(part, Head) and part.lead is not Lead.UNTIL)


def _add_what_trails(row: list[Part], branches: list[Branch], split: Split) -> None:
    last = branches[-1]
    if last.triggers:
        last.triggers += [
            it
            for it in row
            if isinstance(it, Head | Time) and it.after_or and _can_start(it, split)
        ]
    elif not any(isinstance(it, Time) for it in last.parts):
        last.triggers += _triggers_in(row, Branch(), split)
    news = [it for it in row if isinstance(it, Head) and it.lead in _WHEN and _is_news(it)]
    if lost := next((it for it in news if it not in last.triggers), None):
        raise UnkeptError(lost.line, Decline.UNKEPT_STEP)
    last.parts += row


def _triggers_in(row: list[Part], earlier: Branch, split: Split) -> list[Head | Time]:
    """The best head to start a rule, with what an "or" joins to it. The others only check."""
    follows_a_wait = bool(earlier.parts) and isinstance(earlier.parts[-1], Wait)
    able = [it for it in row if isinstance(it, Head) and _can_start(it, split)]
    if split.phrase or follows_a_wait or not able:
        return []
    best = max(able, key=_fitness_to_start)
    joined = next(group for group in _alternatives(row) if best in group)
    if any(isinstance(it, Time) and it not in joined for it in row):
        return []
    if earlier.steps and best.lead is Lead.IF and not _is_a_counterpart(best, earlier):
        return []
    # "If it is above 28" may be meant for now.
    is_a_plain_if = best.lead is Lead.IF and best.force is Force.STATE
    split.is_doubtful |= is_a_plain_if and not split.asks_for_a_rule
    return [it for it in joined if isinstance(it, Head | Time)]


def _alternatives(row: list[Part]) -> list[list[Part]]:
    groups: list[list[Part]] = []
    for part in row:
        if not (part.after_or and groups):
            groups.append([])
        groups[-1].append(part)
    return groups


def _can_start(part: Part, split: Split) -> bool:
    if not isinstance(part, Head):
        return isinstance(part, Time)
    # One "if it is above 28" is a check for now. With an "if it is below 24" it is a thermostat.
    is_one_of_a_pair = _has_a_level(part) and sum(map(_has_a_level, split.heads)) > 1
    is_standing = split.asks_for_a_rule or part.force > Force.STATE or is_one_of_a_pair
    return part.lead in _WHEN or (part.lead is Lead.IF and (is_standing or bool(part.delay_s)))


def _has_a_level(head: Head) -> bool:
    triggers = (it.statement.trigger for it in head.clauses)
    return any(it and it.is_a_threshold for it in triggers)


def _is_news(head: Head) -> bool:
    return head.force is Force.CHANGE and not _has_a_level(head)


def _fitness_to_start(head: Head) -> tuple[bool, ...]:
    """Best is what cannot be a condition, then what happens, and then what a device tells."""
    statements = [it.statement for it in head.clauses]
    cannot_be_checked = head.delay_s or any(it.trigger and not it.condition for it in statements)
    may_happen = head.force > Force.STATE or _has_a_level(head)
    is_news, is_a_when = _is_news(head), head.lead in _WHEN
    return bool(cannot_be_checked), is_news, is_news or not head.is_ambient, may_happen, is_a_when


def _is_a_counterpart(head: Head, earlier: Branch) -> bool:
    """Whether a later "if" starts a rule of its own, and is no check before some more steps."""
    starting = [it for it in earlier.triggers if isinstance(it, Head)]
    watched = {
        device for it in starting for each in it.clauses for device in each.statement.devices
    }
    is_alike = any(watched.intersection(it.statement.devices) for it in head.clauses)
    return is_alike or _is_news(head) or not (earlier.triggers or _has_a_time(earlier))


def _has_a_time(branch: Branch) -> bool:
    return any(isinstance(it, Time) for it in branch.parts)


def _is_another_check(row: list[Part], earlier: Branch, split: Split) -> bool:
    """Whether it is the second "if" of "if A, do X, and if B, do Y". Raises `UnkeptError`."""
    first = row[0]
    if not (isinstance(first, Head) and _is_an_occasion(first)):
        return False
    leading = earlier.parts[: earlier.parts.index(earlier.steps[0])]
    checks = [it for it in leading if isinstance(it, Head) and it not in earlier.triggers]
    is_alike = any((it.lead is Lead.NONE) == (first.lead is Lead.NONE) for it in checks)
    if not is_alike or isinstance(earlier.parts[-1], Wait):
        return False
    if earlier.triggers or split.phrase or _has_a_time(earlier):
        # The first check would hold back the second one's steps too.
        raise UnkeptError(first.line, Decline.UNKEPT_STEP)
    return True


def _refuse_what_is_lost(branch: Branch) -> None:
    """A branch needs a step, and a check cannot keep the "five minutes after" of its head."""
    for head in (it for it in branch.parts if isinstance(it, Head)):
        is_a_check = head not in branch.triggers and head.lead is not Lead.UNTIL
        if not branch.steps or (is_a_check and head.delay_s):
            raise UnkeptError(head.line)


def with_times_of_the_sun(split: Split) -> None:
    """With nothing else to check, "when it gets dark" is this evening's dusk."""
    heads = [it for it in split.heads if it.lead is not Lead.UNTIL]
    if len(heads) != 1 or split.asks_for_a_rule or any(it.after_or for it in split.parts):
        return
    (head,) = heads
    trigger = head.clauses[0].statement.trigger
    is_alone = len(head.clauses) == 1 and not any(isinstance(it, Time) for it in split.parts)
    if is_alone and head.lead in _WHEN and trigger and trigger.when and not head.delay_s:
        time = Time(head.line, (str(trigger.when.sun),), is_joined=head.is_joined)
        split.parts[split.parts.index(head)] = time
        split.has_a_lone_sun = True
