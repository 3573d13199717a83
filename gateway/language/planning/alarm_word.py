"""Works out what "the alarm" is: what rings, the alarm panel, or a wake-up alarm."""

from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import JobKind
from gateway.home import Device, Kind, Value
from gateway.language.frames import Action, Frame
from gateway.language.plan import Doubt, Plan
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, words_of

_STARTING = (Action.TURN_ON, Action.ARM, Action.ALARM_SET)
_ENDING = (Action.TURN_OFF, Action.STOP, Action.MUTE, Action.DISARM, Action.ALARM_CANCEL)


class AlarmWord:
    """Rewrites a clause about "the alarm". That is never a siren that is quiet."""

    def __init__(self, resolver: Resolver, agenda: Agenda) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._agenda = agenda

    def settled(self, frame: Frame, plan: Plan) -> Frame:
        """Return the clause with the action that is meant. A guess is noted in the plan."""
        if not self._is_about_the_alarm(frame):
            return frame
        if frame.action in _STARTING:
            return self._starting(frame, plan)
        if frame.action in _ENDING:
            return self._ending(frame, plan)
        if frame.action is Action.ASK and not self._panels():
            return replace(frame, action=Action.ALARM_ASK, value=())
        return frame

    def _is_about_the_alarm(self, frame: Frame) -> bool:
        words = frame.target
        if frame.action is Action.ALARM_SET and not frame.time:
            words = frame.target or frame.unlabelled[-2:]
        return words in self._pack.phrases["the_alarm"]

    def _starting(self, frame: Frame, plan: Plan) -> Frame:
        if not self._panels():
            says_arm = not self._pack.single_words["arming"].isdisjoint(frame.unlabelled)
            return frame if says_arm else replace(frame, action=Action.ALARM_SET, target=())
        if frame.action is not Action.ARM:
            plan.doubt(Doubt.ACTION)
        return replace(frame, action=Action.ARM, target=self._panel_word)

    def _ending(self, frame: Frame, plan: Plan) -> Frame:
        if self._agenda.ringing and not frame.time and frame.action is not Action.DISARM:
            return replace(frame, action=Action.STOP, target=())
        states = {panel.state.get("state") for panel in self._panels()}
        disarm = replace(frame, action=Action.DISARM, target=self._panel_word)
        if "triggered" in states or frame.action is Action.DISARM:
            return disarm
        sirens = self._resolver.devices_of(Kind.SIREN)
        if sounding := [it for it in sirens if it.state.get("state") == "on"]:
            return replace(frame, action=Action.TURN_OFF, target=words_of(sounding[0].name))
        if self._panel_is_likelier(frame.action, states):
            return disarm
        if frame.action is not Action.ALARM_CANCEL:
            plan.doubt(Doubt.ACTION)
        return replace(frame, action=Action.ALARM_CANCEL)

    def _panel_is_likelier(self, action: Action, states: set[Value]) -> bool:
        """Whether to end "the alarm" is to disarm the house, and not to cancel a wake-up."""
        is_armed = bool(states - {None, "disarmed"})
        wakes = any(job.kind is JobKind.ALARM for job in self._agenda.jobs.values())
        if action is Action.ALARM_CANCEL:
            return is_armed and not wakes
        return is_armed or (bool(states) and not wakes)

    def _panels(self) -> list[Device]:
        return list(self._resolver.devices_of(Kind.ALARM_CONTROL_PANEL))

    @property
    def _panel_word(self) -> Words:
        return self._pack.phrases["alarm_panel"][0]
