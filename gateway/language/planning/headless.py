"""Gives a target that leaves out its noun, as 车库的 does, the noun of the last turn."""

from dataclasses import replace

from gateway.home import Device, Kind
from gateway.language.dialogue import Conversation
from gateway.language.frames import Action, Frame
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, words_of

from .amounts import AS_SWITCHING

_AS_OPENING = {switching: opening for opening, switching in AS_SWITCHING.items()}
_OPENED = frozenset((Kind.COVER, Kind.VALVE))
_SWITCHED = frozenset((Kind.LIGHT, Kind.FAN, Kind.SWITCH, Kind.CLIMATE, Kind.MEDIA_PLAYER))


class Headless:
    """Where one verb both opens and switches on, only the last turn tells which is meant."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._words = resolver.pack.single_words

    def completed(self, frame: Frame, conversation: Conversation) -> Frame:
        """Return any other clause as it is."""
        last = conversation.frame
        if not (last and self._lacks_its_noun(frame)):
            return frame
        known = self._resolver.home.devices
        devices = [known[it] for it in conversation.devices if it in known]
        if not (devices and (action := _action_for(frame.action, devices))):
            return frame
        lenders = (last.target, last.retracted, words_of(devices[0].name))
        lender = next(filter(self._has_a_noun, lenders), last.target)
        return replace(frame, action=action, retracted=frame.retracted or lender)

    def _lacks_its_noun(self, frame: Frame) -> bool:
        if frame.action not in (*AS_SWITCHING, *_AS_OPENING):
            return False
        said = tuple(word for word in frame.target if word not in self._words["all"])
        if self._words["before_a_noun"].isdisjoint(said[-1:]):
            return False
        says_either = not self._words["for_any_device"].isdisjoint(frame.unlabelled)
        return says_either and not (self._has_a_noun(said) or self._terms.phrase(said).pronoun)

    def _has_a_noun(self, target: Words) -> bool:
        _, name = self._resolver.split_places(target)
        return not self._terms.nouns.isdisjoint(name)


def _action_for(said: Action, devices: list[Device]) -> Action | None:
    kinds = {it.kind for it in devices}
    if kinds <= _OPENED:
        return _AS_OPENING.get(said, said)
    return AS_SWITCHING.get(said, said) if kinds <= _SWITCHED else None
