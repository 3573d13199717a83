"""Puts the answer to one of Hearth's questions into the sentence that raised it."""

from dataclasses import replace

from gateway.home import Device

from .context import Context, Gap, UnclearError
from .dialogue import Question
from .frames import Frame
from .planning.planner import Planner
from .planning.timers import CHOICE
from .text import Words


class Answers:
    """Fills the gap of a question."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._resolver = planner.resolver
        self._pack = planner.resolver.pack

    def filled(self, question: Question, answer: Frame, area: str | None) -> Question | None:
        """Return the question's sentence with the answer in it, or None if that does not fit.

        Raises `UnclearError` if the answer leaves several devices.
        """
        unclear = question.unclear
        if unclear.gap is Gap.DEVICE:
            devices = self._pick(unclear, answer.target, Context(area))
            ids = tuple(device.id for device in devices)
            return (
                replace(question, chosen={**question.chosen, unclear.phrase: ids}) if ids else None
            )
        if unclear.gap is Gap.ENTRY:
            picked = tuple(self._planner.jobs.pick(answer.target, unclear.options))
            return replace(question, chosen={**question.chosen, CHOICE: picked}) if picked else None
        frames = list(question.frames)
        if frame := self._frame_with_answer(frames[unclear.clause], unclear, answer):
            frames[unclear.clause] = frame
            return replace(question, frames=tuple(frames))
        return None

    def _pick(self, unclear: UnclearError, words: Words, context: Context) -> list[Device]:
        """Return the devices that an answer picks.

        A room alone completes what was said: "the light", and then "in the office".
        """
        places, rest = self._resolver.split_places(words)
        if places and not rest:
            whole = unclear.phrase + words
            if found := self._resolver.pick(whole, unclear.devices, context):
                return found
        return self._resolver.pick(words, unclear.devices, context)

    def _frame_with_answer(
        self, frame: Frame, unclear: UnclearError, answer: Frame
    ) -> Frame | None:
        if unclear.gap is Gap.MEANING:
            return None
        if unclear.gap is Gap.LIST or (unclear.gap is Gap.ITEM and unclear.options):
            return self._planner.lists.with_choice(frame, unclear, answer.target)
        if unclear.gap in (Gap.ITEM, Gap.TEXT, Gap.MESSAGE, Gap.LIST_NAME):
            return replace(frame, texts=answer.texts) if answer.texts else None
        if unclear.gap.is_about_time:
            return self._frame_with_time(frame, unclear, answer.time)
        amount = self._planner.values.read(answer.value)
        return replace(frame, value=answer.value) if amount.understood and amount.settable else None

    def _frame_with_time(self, frame: Frame, unclear: UnclearError, answer: Words) -> Frame | None:
        """Return the frame with the answer added to its time, or else in that time's place."""
        times = self._planner.times
        read, answer = times.read, times.within_an_answer(answer)
        if not read(answer).is_a_time:
            return None
        time = times.with_an_answer(unclear.phrase, answer)
        is_a_bare_span = read(time).spans.keys() == {""}
        if unclear.gap is Gap.DURATION and is_a_bare_span:
            time = self._pack.phrases["lasting"][0] + time
        value = () if frame.value == unclear.phrase else frame.value
        return replace(frame, time=time, value=value)
