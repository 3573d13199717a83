"""Sorts the words of a clause about a job that exists: which job, and what is to become of it."""

from dataclasses import dataclass, replace
from itertools import groupby

from gateway.language.context import Context
from gateway.language.frames import Action, Frame, Role
from gateway.language.text import Words, joined, words_of
from gateway.language.words.pack import Pack

from .entry_words import Description, EntryWords

_WITH_AN_AMOUNT = (Action.TIMER_EXTEND, Action.TIMER_SHORTEN)
MOVING = (Action.TIMER_CHANGE, Action.ALARM_CHANGE, Action.SCHEDULE_CHANGE)
RESTING = (Action.ALARM_SKIP, Action.SCHEDULE_PAUSE)
_WITH_A_TIME_OF_ITS_OWN = (*_WITH_AN_AMOUNT, *MOVING, *RESTING, Action.TIMER_RESTART)


@dataclass(frozen=True, slots=True)
class JobClause:
    """A clause about jobs or rules that exist."""

    action: Action
    said: Description
    kind: str
    """A kind of job, "rule" or "anything"."""
    time: Words
    """What it is to be changed by or to, or when it is to rest."""
    cues: frozenset[str]
    """The pack's groups of which it has a word, outside the description."""
    exception: Description | None = None
    new_name: str = ""


def clause_of(frame: Frame, context: Context, words: EntryWords, pack: Pack) -> JobClause:
    time, describing = _split_time(frame, pack)
    is_naming = frame.action is Action.SCHEDULE_NAME
    texts = () if is_naming else words_of(" ".join(frame.texts))
    outside = frame.unlabelled if frame.labelled else context.said
    # The noun, "all" and "my" count also where the reader has passed over them.
    marks = pack.job_words["counts_anywhere"]
    missed = tuple(word for word in outside if words.kind_of(word) or word in marks)
    has_a_noun = any(map(words.kind_of, frame.target))
    missed = tuple(word for word in missed if not (has_a_noun and words.kind_of(word)))
    said = words.read(texts + missed + frame.target + describing)
    said = said if is_naming else _as_woken(said, frame, pack)
    prefix = frame.action.partition("_")[0]
    cues = (name for name, group in pack.job_words.items() if not group.isdisjoint(outside + time))
    return JobClause(
        action=frame.action,
        said=said,
        kind=said.kind or ("anything" if prefix == "schedule" else prefix),
        time=time,
        cues=frozenset(cues),
        exception=words.read(frame.exception) if frame.exception else None,
        new_name=joined(frame.texts) if is_naming else "",
    )


def _as_woken(said: Description, frame: Frame, pack: Pack) -> Description:
    """Return the description as an alarm's if "wake" stands for the noun."""
    if said.kind or pack.job_words["waking"].isdisjoint(frame.unlabelled):
        return said
    return replace(said, kind="alarm")


def _split_time(frame: Frame, pack: Pack) -> tuple[Words, Words]:
    """Return the time that is asked for, and any that only says which job is meant."""
    time = frame.time or frame.value
    if frame.action not in _WITH_A_TIME_OF_ITS_OWN:
        return (), time
    runs = [
        tuple(word for word, _ in run)
        for role, run in groupby(frame.labelled, lambda pair: pair[1])
        if role is Role.TIME
    ]
    if len(runs) != 2 or frame.action in RESTING or sum(runs, ()) != time:
        return time, ()
    first, second = runs
    said = {word for word, _ in frame.labelled}
    # "Add (a minute) to the (one hour) timer", but "extend the (one hour) timer by (a minute)".
    if frame.action in _WITH_AN_AMOUNT and said.isdisjoint(pack.job_words["amount_lead"]):
        return first, second
    return second, first
