"""Plans that are not saved yet, for an editor: from a sentence, and back into one."""

from dataclasses import dataclass

from gateway.home import Call
from gateway.language.context import DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.language.reply.wording import sentence_case
from gateway.turn import Transcript

from .assistant import Assistant
from .state import DRAFT, Turn

MAKING_A_PLAN = ("add_rule", "schedule", "teach_routine", "set_timer", "set_alarm", "remind")


@dataclass(frozen=True, slots=True)
class Draft:
    """The calls that would save a sentence's plans. With none, `speech` says what is wrong."""

    calls: tuple[Call, ...]
    speech: str
    is_a_guess: bool = False


def read_back(call: Call, assistant: Assistant) -> str:
    """A call in plain words. Nothing is saved. Raises what `Registry.checked` does."""
    checked = assistant.registry.checked(call)
    describer = assistant.replies.describer.asking_about(assistant.registry.risky([checked]))
    return sentence_case(describer.of([checked]))


async def draft_of(text: str, area: str | None, assistant: Assistant) -> Draft:
    """Understand a sentence as a new plan. Nothing is saved or sent."""
    router, replies = assistant.router, assistant.replies
    turn = Turn(DRAFT, router.situation(Conversation(), area))
    try:
        understood = await router.understand(Transcript(text), turn)
    except DeclinedError as declined:
        return Draft((), replies.wording.declining(declined))
    if isinstance(understood, Question):
        return Draft((), replies.question(understood.unclear))
    calls = understood.calls
    if understood.missing or not calls or any(it.tool not in MAKING_A_PLAN for it in calls):
        return Draft((), replies.wording.say("decline", "no_plan"))
    if any(it.arguments.get("id") for it in calls):
        return Draft((), replies.wording.say("decline", "no_new_plan"))
    return Draft(tuple(calls), sentence_case(replies.describer.of(calls)), understood.guessed)
