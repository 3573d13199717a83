"""Makes a whole clause of a fragment, or of a name that was said alone."""

import contextlib
from dataclasses import replace

from gateway.home import Kind

from .context import Context, Decline, DeclinedError, Gap, UnclearError
from .dialogue import Conversation
from .fragments import completed
from .frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Topic
from .parse.checks import ReadingChecks
from .plan import Doubt
from .planning.headless import Headless
from .planning.planner import Planner
from .resolve.device_filter import DeviceFilter
from .resolve.resolver import ANY_KIND

_FOR_A_PLAYER = {
    Action.TIMER_RESTART: Action.PLAY,
    Action.TIMER_RESUME: Action.PLAY,
    Action.TIMER_PAUSE: Action.PAUSE,
}


class WholeClauses:
    """Completes the clauses of one sentence from one another and from the conversation."""

    def __init__(self, planner: Planner, checks: ReadingChecks) -> None:
        self._planner = planner
        self._resolver = planner.resolver
        self._terms = planner.resolver.terms
        self._pack = planner.resolver.pack
        self._checks = checks
        self._headless = Headless(planner.resolver)

    def of(
        self, frame: Frame, before: list[Frame], conversation: Conversation, context: Context
    ) -> tuple[Frame, Doubt | None]:
        """Return the whole clause, and the guess that it rests on, if any."""
        if frame.action is Action.MENTION:
            return self._of_a_name(frame, conversation, context)
        frame = self._with_meant_action(frame, conversation)
        pronoun = self._pack.phrases["pronoun"][0]
        if before:
            return completed(frame, before[-1], pronoun), None
        frame = self._headless.completed(frame, conversation)
        return completed(frame, conversation.frame, pronoun, conversation.results), None

    def _with_meant_action(self, frame: Frame, conversation: Conversation) -> Frame:
        amount = self._planner.values.read(frame.value)
        if frame.action is Action.SET and amount.utmost and not (frame.target or amount.settable):
            # "No, all the way" goes on in the direction of the last change.
            return replace(frame, action=Action.MORE)
        is_about_a_device = conversation.devices and not conversation.entries
        if is_about_a_device and self._terms.phrase(frame.target).pronoun:
            # After "pause the radio", "start it again" is not for a timer.
            return replace(frame, action=_FOR_A_PLAYER.get(frame.action, frame.action))
        return frame

    def _of_a_name(
        self, frame: Frame, conversation: Conversation, context: Context
    ) -> tuple[Frame, Doubt | None]:
        """Start a routine or a scene, do as in the last turn, or ask what to do with the device."""
        if routine := self._planner.routines.called(frame.target):
            return Frame(Action.TURN_ON, time=frame.time, texts=(routine.phrase,)), None
        exact = replace(context, exact=True, recent=())
        if starting := self._starting_a_scene(frame, exact):
            return starting, None
        last = conversation.frame
        if last and frame.target and last.action in (*DEVICE_ACTIONS, *QUESTIONS):
            says_likewise = not self._pack.single_words["likewise"].isdisjoint(context.said)
            is_plain = says_likewise or last.action in QUESTIONS
            same = completed(replace(frame, action=Action.SAME), last, ())
            return same, None if is_plain else Doubt.ACTION
        if not self._checks.is_a_name(frame.target):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        named = self._resolver.resolve(frame.target, replace(ANY_KIND, asks=True), exact)
        raise UnclearError(Gap.MEANING, named.devices)

    def _starting_a_scene(self, frame: Frame, exact: Context) -> Frame | None:
        occasion = self._terms.group("occasion")
        said = tuple(term for term in self._terms.of_words(frame.target) if term not in occasion)
        with contextlib.suppress(DeclinedError, UnclearError):
            scene, *_ = self._resolver.resolve(said, DeviceFilter((Kind.SCENE,)), exact).devices
            name = set(self._terms.of_name(scene.name, True)) - occasion
            if name == set(self._terms.unified(said)):
                return replace(frame, action=Action.TURN_ON, topic=Topic.NONE, target=said)
        return None
