"""Stored turns, understood once more. Their plans are compared and never carried out."""

import time
from collections import defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from gateway.assistant.routing import Router
from gateway.assistant.state import Turn
from gateway.language.context import DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.language.meaning import DECLINED, meaning_of
from gateway.turn import Origin, Route, Transcript

from .activity import HIDDEN, MOST_CALLS, Entry

DEADLINE_S = 100


class Difference(BaseModel):
    """A stored turn whose meaning is no longer the same."""

    number: int
    text: str
    before: list[str]
    now: list[str]


class Replay(BaseModel):
    """How many turns were played again, and which of them changed."""

    played: int = 0
    left_out: int = 0
    """The number of turns that were not played, for lack of time."""
    changed: list[Difference] = []


async def replay(entries: Sequence[Entry], router: Router) -> Replay:
    conversations: dict[str, Conversation] = defaultdict(Conversation)
    result = Replay()
    deadline = time.monotonic() + DEADLINE_S
    for entry in entries:
        if not (entry.text and entry.meaning) or HIDDEN in entry.text:
            continue
        if time.monotonic() > deadline:
            result.left_out += 1
            continue
        now = list(await _meaning_now(entry, conversations[entry.conversation], router))
        # An answer to a question and an undo depend on what was done, and here nothing is.
        if entry.answer.route is not Route.DIALOGUE and entry.meaning != ["undo"]:
            result.played += 1
            if (now := now[:MOST_CALLS]) != entry.meaning:
                result.changed.append(
                    Difference(number=entry.number, text=entry.text, before=entry.meaning, now=now)
                )
    return result


async def _meaning_now(entry: Entry, conversation: Conversation, router: Router) -> tuple[str, ...]:
    turn = Turn(Origin("replay"), router.situation(conversation, entry.area))
    try:
        understood = await router.understand(Transcript(entry.text), turn)
    except DeclinedError:
        return DECLINED
    if isinstance(understood, Question):
        conversation.wait_for(understood, time.monotonic() + DEADLINE_S)
    else:
        conversation.remember(understood, [])
    return meaning_of(understood)
