"""A correction says that one sentence means another, or nothing at all."""

import contextlib
from dataclasses import replace
from typing import Any

from gateway import limits
from gateway.assistant import Assistant
from gateway.assistant.state import DRAFT, Turn
from gateway.errors import HearthError
from gateway.language.context import DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.language.frames import Action, Frame, Role
from gateway.language.plan import Plan
from gateway.language.text import words_of
from gateway.language.words.near import stored_key
from gateway.store.corrections import Correction
from gateway.turn import Transcript

_ROLES = (Role.TARGET, Role.EXCEPTION, Role.VALUE, Role.TIME)


class CorrectionError(HearthError):
    """It would not work, and is not kept."""


async def correct(assistant: Assistant, said: str, meant: str, area: str | None) -> Correction:
    records = assistant.stores.records
    key = stored_key(said, records.corrections)
    correction = Correction(id=key, said=said, meant=meant if words_of(meant) else "", area=area)
    if not key or assistant.registry.pack.yes_or_no(words_of(said)) is not None:
        raise CorrectionError(_reason(assistant, "is_an_answer"))
    if correction.meant:
        plan = await plan_of(assistant, correction)
        correction = correction.model_copy(update={"devices": plan.named})
    async with records.turn:
        known = records.corrections
        if len(known) >= limits.CORRECTIONS and key not in known:
            raise CorrectionError(_reason(assistant, "too_many", limit=limits.CORRECTIONS))
        await records.change([correction])
    return correction


async def plan_of(assistant: Assistant, correction: Correction) -> Plan:
    """Raises `CorrectionError` unless Hearth is sure of what was meant."""
    router = assistant.router
    situation = router.situation(Conversation(), correction.area)
    chosen = {words_of(target): ids for target, ids in correction.devices.items()}
    turn = Turn(DRAFT, replace(situation, chosen=chosen), corrected=False)
    try:
        understood = await router.understand(Transcript(correction.meant), turn)
    except DeclinedError as declined:
        reply = assistant.replies.wording.declining(declined)
    else:
        if isinstance(understood, Question):
            reply = assistant.replies.question(understood.unclear)
        elif understood.guessed or understood.missing:
            reply = _reason(assistant, "unsure")
        else:
            return understood
    raise CorrectionError(_reason(assistant, "unclear", reply=reply))


def _reason(assistant: Assistant, key: str, **fields: object) -> str:
    reason: str = assistant.registry.pack.messages["teaching"][key]
    return reason.format(**fields)


async def exported(assistant: Assistant) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """Cases for `hearth bench`, and examples for the training recipe."""
    cases, examples = [], []
    for correction in list(assistant.stores.corrections.values()):
        with contextlib.suppress(CorrectionError):
            plan = await plan_of(assistant, correction) if correction.meant else None
            cases.append(_case(correction, plan, assistant))
            frames = plan.frames if plan else (Frame(Action.NONE),)
            examples += [_example(correction.said, frames[0])] if len(frames) == 1 else []
    return cases, examples


def _case(correction: Correction, plan: Plan | None, assistant: Assistant) -> dict[str, Any]:
    case: dict[str, Any] = {"say": correction.said, "area": correction.area}
    if plan is None:
        return case | {"status": "unsupported"}
    for device, change in assistant.registry.changes(plan.calls):
        wanted = dict(change.values) or {"action": change.action}
        case.setdefault("expect", {}).setdefault(device.id, {}).update(wanted)
        # From where it is now a step is measured, and from anywhere else a change can be seen.
        start = device.state if change.relative else dict.fromkeys(change.values)
        case.setdefault("given", {})[device.id] = dict(start)
    for call in plan.calls:
        if call.tool == "list_add":
            case.setdefault("lists", {}).setdefault(call.arguments["list"], [])
            case["lists"][call.arguments["list"]].append(call.arguments["item"])
    return case if len(case) > 2 else case | {"status": "done" if plan.calls else "answered"}


def _example(said: str, frame: Frame) -> dict[str, Any]:
    """A word that both sentences have takes its role. The others' roles are not known."""
    roles = {word: role for role in _ROLES for word in getattr(frame, role)}
    roles |= dict.fromkeys(words_of(" ".join(frame.texts)), Role.TEXT)
    unknown = Role.NONE if frame.action is Action.NONE else None
    tokens = [(word, roles.get(word, unknown)) for word in words_of(said)]
    return {"action": frame.action, "topic": frame.topic, "tokens": tokens}
