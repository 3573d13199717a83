"""Turns the frames of one sentence into tool calls and answers."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.home import Call, Device, Home, Kind
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Mentioned,
    NotFoundError,
    UnclearError,
)
from gateway.language.frames import (
    ABOUT_JOBS,
    ABOUT_THE_PAST,
    DEVICE_ACTIONS,
    HEADINGS,
    MANNERS,
    QUESTIONS,
    Action,
    Frame,
    Topic,
)
from gateway.language.plan import Doubt, Facts, Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import words_of
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader
from gateway.language.words.values import Amount, value_reader_for

from .alarm_word import AlarmWord
from .announcements import Announcements
from .compound_commands import COMPOUND, CompoundCommands
from .deferral import Clause, arrange
from .devices import DevicePlanner
from .for_good import with_daily_times
from .lists import ListPlanner
from .manners import Manners
from .queries import Queries
from .reckoning import RECKONED, Reckoning
from .routines import RoutinePlanner
from .running_first import with_its_start
from .timers import TimerPlanner

LATEST_HOUR = 24
LOWEST_SETPOINT = 13
_ASKING_NOTHING = (Action.NONE, Action.GREET, Action.FAREWELL, Action.THANKS)
_CAN_WAIT = {*DEVICE_ACTIONS, Action.SAY, Action.STOP_LISTENING}
_CAN_HAVE_A_TIME = {*_CAN_WAIT, *ABOUT_JOBS, *HEADINGS, *MANNERS, Action.LIST_READ}
_CAN_HAVE_A_TIME |= {Action.DATE, Action.DAYS_UNTIL, Action.SUN, Action.CALCULATE}
_ABOUT_THE_HOUSE = (*QUESTIONS, *ABOUT_THE_PAST, Action.ASK_OKAY)
_SETTING = (Action.SET, Action.INCREASE, Action.DECREASE)
_CAN_HAVE_A_HEADING = {*_CAN_WAIT, *HEADINGS, Action.TIMER_SET, Action.LIST_ADD, *_ASKING_NOTHING}


class Planner:
    """Plans a whole sentence, and hands each clause to the planner of its subject."""

    def __init__(self, home: Home, pack: Pack, agenda: Agenda) -> None:
        self.resolver = Resolver(home, pack)
        self._terms = self.resolver.terms
        self.values = value_reader_for(pack)
        self.times = TimeReader(pack)
        self.wording = Wording(home, pack)
        self.describer = Describer(home, self.wording, agenda)
        self.lists = ListPlanner(home.lists, self._terms, self.wording)
        self.jobs = TimerPlanner(self.resolver, self.wording, self.times, self.describer, agenda)
        self.routines = RoutinePlanner(home, self.resolver, self.wording, self.values, agenda)
        self.reckoning = Reckoning(home, self.resolver, self.wording, agenda.clock)
        self.announcements = Announcements(home, self.resolver, self.wording)
        self._home = home
        self._pack = pack
        self._agenda = agenda
        self._device_planner = DevicePlanner(self.resolver, self.wording)
        self._compounds = CompoundCommands(self._device_planner, self.resolver, self.wording)
        self._queries = Queries(self.resolver, self.wording, agenda.clock)
        self._manners = Manners(pack, self.wording)
        self._alarm_word = AlarmWord(self.resolver, agenda)

    def plan(self, frames: Sequence[Frame], context: Context, facts: Facts) -> Plan:
        """Return the plan for a sentence's frames.

        Raises `DeclinedError` or `UnclearError`, and then nothing of the sentence is done.
        """
        _refuse_what_cannot_wait(frames)
        frames = with_daily_times(frames, context.said, self.times, self._pack)
        if any(frame.action in (Action.UNTIL, Action.WAIT, Action.NOTIFY) for frame in frames):
            raise DeclinedError(Decline.NO_TRIGGER)
        heading = next((frame for frame in frames if frame.action in HEADINGS), None)
        if heading:
            context = replace(context, recent=self.routines.subject_of(heading, context))
        plan, clauses = self._plan_each(frames, context, facts)
        plan.calls = arrange(plan, clauses, self.times, self._agenda.clock) + plan.calls
        if heading:
            if plan.missing:
                raise NotFoundError(words_of(plan.missing[0]))
            plan.calls = [self.routines.heading(plan, heading, context)]
            plan.subject = None
        return plan

    def _plan_each(
        self, frames: Sequence[Frame], context: Context, facts: Facts
    ) -> tuple[Plan, list[Clause]]:
        """Return the plan and, apart from it, the clauses whose calls a time can put off."""
        plan = Plan(frames=tuple(frames))
        skipping = False
        clauses: list[Clause] = []
        not_found: list[NotFoundError] = []
        for at, frame in enumerate(frames):
            try:
                if frame.action is Action.IF:
                    skipping |= not self._condition_holds(plan, frame, context)
                elif not skipping and not _is_passed_over(frame, frames):
                    clauses += self._add_clause(plan, at, frame, context, facts)
            except UnclearError as unclear:
                unclear.clause = at
                raise
            except NotFoundError as error:
                if frame.action is Action.IF or not frame.target:
                    raise
                not_found.append(error)
                # A later "it" means the missing device, and not one from before.
                skipping |= any(self._is_pronoun(later) for later in frames[at + 1 :])
            context = _with_subject_of(plan, context)
        if skipping and frames[-1].action is Action.IF:
            plan.calls = []
            clauses = []
        _report_not_found(plan, clauses, not_found)
        return plan, clauses

    def _is_pronoun(self, frame: Frame) -> bool:
        return not frame.target or self._terms.phrase(frame.target).pronoun

    def _condition_holds(self, plan: Plan, frame: Frame, context: Context) -> bool:
        holds, facts, devices = self._queries.states.check(
            frame, self.values.read(frame.value), context
        )
        if not holds:
            plan.answers.append(self.wording.say("answer", "condition_false", facts=facts))
        if frame.topic is Topic.NONE:
            plan.subject = (frame, tuple(device.id for device in devices))
        return holds

    def _add_clause(
        self, plan: Plan, at: int, frame: Frame, context: Context, facts: Facts
    ) -> list[Clause]:
        """Add a clause to the plan. If its calls can wait, return them in it instead."""
        frame = self._with_degrees_as_value(self._with_hour_as_time(frame), plan)
        frame = self._alarm_word.settled(frame, plan)
        start = len(plan.calls)
        amount = self.values.read(frame.value)
        devices: list[Device] | None = None
        if frame.action in DEVICE_ACTIONS:
            devices = self._add_command(plan, frame, amount, context, facts)
        elif frame.action in _ABOUT_THE_HOUSE:
            answer, devices = self._queries.answer(plan, frame, amount, context)
            plan.answers += [answer] if answer else []
        elif frame.action.startswith("list_"):
            self.lists.add(plan, frame, facts, context)
            devices = []
        elif frame.action in ABOUT_JOBS:
            self.jobs.add(plan, frame, context)
        elif frame.action.startswith("routine_"):
            self.routines.add(plan, frame, context)
        else:
            self._add_general(plan, frame, context, facts)
        if devices is not None:
            ids = tuple(device.id for device in devices)
            plan.subject = (frame, ids)
            plan.spoken_of += ids
        if frame.action not in _CAN_WAIT:
            return []
        calls = plan.calls[start:]
        plan.calls = plan.calls[:start]
        return [with_its_start((at, frame, calls), self._home, self.times, self._pack)]

    def _with_hour_as_time(self, frame: Frame) -> Frame:
        """Move a value that is an hour to the time: "turn it on at nine" names no level."""
        amount = self.values.read(frame.value)
        bare = (
            amount.number is not None
            and amount.number <= LATEST_HOUR
            and not (amount.unit or amount.degrees)
        )
        if (
            bare
            and frame.action in DEVICE_ACTIONS - {Action.SET}
            and self._pack.speaks_of_later(frame.value)
        ):
            return replace(frame, value=(), time=frame.time + frame.value)
        return frame

    def _with_degrees_as_value(self, frame: Frame, plan: Plan) -> Frame:
        """Take "the heating on at 21" for degrees. It may be an hour too, so it is a guess."""
        amount = self.values.read(frame.time)
        nouns = self._terms.unified(self._terms.of_words(frame.target))
        is_a_thermostat = not self._pack.words["mode_nouns"].keys().isdisjoint(nouns)
        is_a_temperature = amount.understood and (amount.number or 0) >= LOWEST_SETPOINT
        if frame.action is not Action.TURN_ON or frame.value:
            return frame
        if not (is_a_thermostat and is_a_temperature and amount.absolute):
            return frame
        plan.doubt(Doubt.TIME)
        return replace(frame, value=frame.time, time=())

    def _add_command(
        self, plan: Plan, frame: Frame, amount: Amount, context: Context, facts: Facts
    ) -> list[Device] | None:
        """Add a command to the plan, and return its devices if it is for devices.

        A routine's phrase counts when said by itself, or where no device is so called.
        """
        if self._silences_a_ring(frame):
            plan.calls.append(Call("stop_ringing"))
            return None
        if self._is_about_the_voice(frame, context):
            self._manners.set_voice(plan, frame, amount, facts)
            return []
        if frame.action in COMPOUND:
            return self._compounds.add(plan, frame, amount, context)
        routine = None
        if frame.action in (Action.TURN_ON, Action.PLAY):
            routine = self.routines.called(frame.target or words_of(" ".join(frame.texts)))
        if not routine:
            return self._device_planner.add(plan, frame, amount, context)
        if frame.target:
            with contextlib.suppress(NotFoundError):
                return self._device_planner.add(plan, frame, amount, replace(context, exact=True))
        plan.calls.append(Call("run_routine", None, {"phrase": routine.phrase}))
        return None

    def _is_about_the_voice(self, frame: Frame, context: Context) -> bool:
        """Whether it is Hearth's own volume that is meant, as by "louder" while nothing plays."""
        if frame.action not in _SETTING:
            return False
        if frame.topic is Topic.VOICE:
            return True
        is_a_bare_step = frame.action is not Action.SET and not (frame.target or context.recent)
        is_about_loudness = frame.topic is Topic.VOLUME and is_a_bare_step
        return is_about_loudness and not self._device_planner.targets.one_may_play()

    def _silences_a_ring(self, frame: Frame) -> bool:
        """Whether the clause is a bare "stop" or "turn it off" while something rings."""
        stops_now = frame.action in (Action.STOP, Action.TURN_OFF, Action.MUTE) and not frame.time
        if not (stops_now and (self._agenda.ringing or self._home.alerts.sounding)):
            return False
        return self._is_pronoun(frame) and frame.topic is Topic.NONE

    def _add_general(self, plan: Plan, frame: Frame, context: Context, facts: Facts) -> None:
        if frame.action in MANNERS:
            self._manners.add(plan, frame, context)
        elif frame.action in RECKONED:
            self.reckoning.add(plan, frame, context)
        elif frame.action is Action.HELP:
            plan.answers.append(self._help())
        elif frame.action is Action.STOP_LISTENING:
            plan.calls.append(Call("mute_microphones"))
        elif frame.action is Action.SAY:
            self.announcements.add(plan, frame, context, facts)
        elif frame.action is not Action.NONE:
            raise DeclinedError(Decline.NO_CONTEXT)

    def _help(self) -> str:
        devices = self._home.devices.values()
        name = next((d.name for d in devices if d.kind is Kind.LIGHT and d.is_prominent), None)
        example = self.wording.say("answer", "example" if name else "no_example", name=name)
        return self.wording.say("answer", "help", example=example)


def _with_subject_of(plan: Plan, context: Context) -> Context:
    """Return the context in which "it" means the devices of the plan's last clause."""
    if not plan.subject:
        return context
    _, device_ids = plan.subject
    mentioned = Mentioned(plan.spoken_of, context.mentioned.in_the_sentence, plan.others)
    return replace(context, recent=device_ids, mentioned=mentioned)


def _is_passed_over(frame: Frame, frames: Sequence[Frame]) -> bool:
    """Whether the clause only heads the others, or is a greeting beside a request."""
    asks_for_something = any(it.action not in _ASKING_NOTHING for it in frames)
    return frame.action in HEADINGS or (frame.action in _ASKING_NOTHING and asks_for_something)


def _report_not_found(plan: Plan, clauses: list[Clause], not_found: list[NotFoundError]) -> None:
    """Note the missing targets in the plan, or decline if the sentence comes to nothing."""
    if not (plan.calls or clauses):
        if not_found:
            raise not_found[0]
        if not (plan.answers or plan.inquiries):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
    plan.missing += [" ".join(error.words) for error in not_found]


def _refuse_what_cannot_wait(frames: Sequence[Frame]) -> None:
    headings = [frame for frame in frames if frame.action in HEADINGS]
    for frame in frames:
        if frame.time and frame.action not in (*_CAN_HAVE_A_TIME, *_ABOUT_THE_HOUSE):
            is_a_question = frame.action is Action.TIME
            raise DeclinedError(Decline.ONLY_NOW if is_a_question else Decline.LATER)
        if headings and (len(headings) > 1 or frame.action not in _CAN_HAVE_A_HEADING):
            raise DeclinedError(Decline.NO_TRIGGER)
    if all(frame.action is Action.NONE for frame in frames):
        raise DeclinedError(Decline.ASKS_NOTHING)
