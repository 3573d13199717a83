"""Completes a fragment, such as "and the hallway" or "a bit more", from the clause before it."""

from collections.abc import Sequence
from dataclasses import replace

from gateway.home import Result

from .context import Decline, DeclinedError
from .frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Topic
from .text import Words, as_written, words_of

FRAGMENTS = (Action.SAME, Action.INSTEAD, Action.MORE, Action.LESS, Action.AGAIN)
_ABOUT_ITEMS = (Action.LIST_ADD, Action.LIST_HINT, Action.LIST_REMOVE, Action.LIST_TICK)
_LOWERING = (Action.DECREASE, Action.CLOSE)
_REPEATING = (Action.NEXT, Action.PREVIOUS)
_RAISING = (Action.INCREASE, Action.OPEN, Action.SET, Action.TURN_ON)
_LEVELS = ("brightness", "speed", "position", "volume", "target", "target_humidity", "value")


def completed(
    frame: Frame, last: Frame | None, pronoun: Words, done: Sequence[Result] = ()
) -> Frame:
    """Return a fragment as a whole clause. `done` is what came of the `last` clause."""
    if frame.action not in FRAGMENTS:
        return frame
    if last is None or last.action is Action.IF:
        raise DeclinedError(Decline.NO_CONTEXT)
    if last.action.startswith("list_"):
        return _with_another_item(frame, last)
    if frame.action in (Action.SAME, Action.INSTEAD):
        return _with_another_target(frame, last)
    if frame.action is Action.AGAIN:
        target = pronoun if last.action in DEVICE_ACTIONS else last.target
        return replace(last, target=target, exception=(), retracted=(), time=frame.time)
    return _more_or_less(frame, last, pronoun, done)


def _with_another_item(fragment: Frame, last: Frame) -> Frame:
    """Return the last clause for another item or, after "no, the other list", for another list."""
    is_a_fix = fragment.action is Action.INSTEAD and last.action in _ABOUT_ITEMS
    if not (is_a_fix or fragment.action is Action.SAME) or not (fragment.texts or fragment.target):
        raise DeclinedError(Decline.NO_CONTEXT)
    if not fragment.texts and (is_a_fix or not last.texts):
        return replace(last, target=fragment.target)
    if not fragment.texts:
        return replace(last, texts=(as_written(fragment.target),), texts_are_items=False)
    return replace(
        last,
        target=fragment.target or last.target,
        texts=fragment.texts,
        texts_are_items=fragment.texts_are_items,
        labelled=fragment.labelled,
    )


def _with_another_target(fragment: Frame, last: Frame) -> Frame:
    target = fragment.target or words_of(" ".join(fragment.texts))
    if not target and not fragment.value:
        raise DeclinedError(Decline.NO_CONTEXT)
    takes_a_value = last.action in (Action.SET, Action.TURN_ON, Action.OPEN, *QUESTIONS)
    return replace(
        last,
        action=last.action if takes_a_value or not fragment.value else Action.SET,
        target=target or last.target,
        exception=fragment.exception,
        retracted=last.target,
        value=fragment.value or last.value,
        time=fragment.time or last.time,
    )


def _more_or_less(fragment: Frame, last: Frame, pronoun: Words, done: Sequence[Result]) -> Frame:
    """Return a step in the direction of the last clause for "more", and against it for "less"."""
    if fragment.action is Action.MORE and last.action in (*_REPEATING, *QUESTIONS):
        return last
    if fragment.action is Action.MORE and last.action is Action.PAUSE:
        return Frame(Action.PLAY, target=pronoun)
    if last.action not in (*_LOWERING, *_RAISING):
        raise DeclinedError(Decline.NO_CONTEXT)
    went_down = _went_down(done) if last.value else None
    if went_down is None:
        went_down = last.action in _LOWERING
    goes_down = went_down == (fragment.action is Action.MORE)
    action = Action.DECREASE if goes_down else Action.INCREASE
    time = fragment.time or last.time
    if last.action is not Action.SET and any(it.call.tool == "set_color" for it in done):
        return replace(last, action=action, target=pronoun, retracted=(), time=time)
    topic = Topic.NONE if last.topic in (Topic.COLOR, Topic.LIGHT) else last.topic
    return Frame(action, topic, pronoun, value=fragment.value, time=time)


def _went_down(done: Sequence[Result]) -> bool | None:
    """Whether the last level that was set is below the one before. None if none has moved."""
    for result in reversed(done):
        for key in _LEVELS:
            wanted = result.change.values.get(key) if result.change else None
            was_off = key in ("brightness", "speed") and result.before.get("state") == "off"
            before = 0 if was_off else result.before.get(key)
            if isinstance(wanted, int | float) and isinstance(before, int | float):
                return None if wanted == before or was_off else wanted < before
    return None
