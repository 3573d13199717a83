"""Proposes which devices are ways in or sirens, from what they are and what they are called."""

from collections.abc import Iterator
from functools import lru_cache

from gateway.home import Device, Kind
from gateway.home.guards import Certainty, Guard, Proposal, Source
from gateway.home.overrides import can_stand_in

from .guard_names import OTHER_THINGS, WAYS_IN, GuardNames, Reading, Term, readings_of
from .pack import KEPT_PACKS, Pack, english, shipped_tables

_BY_KIND = {
    Kind.LOCK: Guard.WAY_IN,
    Kind.ALARM_CONTROL_PANEL: Guard.WAY_IN,
    Kind.SIREN: Guard.SIREN,
}
_DEEDS = (Kind.BUTTON, Kind.SCENE)
_BY_NAME = (Kind.SWITCH, Kind.COVER, Kind.SELECT, Kind.NUMBER, Kind.TEXT, *_DEEDS)
# Firmware can announce a relay as one of these.
_PERHAPS_RELAYS = (Kind.LIGHT, Kind.FAN)
_BY_CLASS = (*_BY_NAME, *_PERHAPS_RELAYS, Kind.VALVE)


class GuardProposer:
    """Reads devices in a pack's words, and in every shipped language, whichever the home speaks."""

    def __init__(self, pack: Pack) -> None:
        shipped = list(shipped_tables("guards.yaml").values())
        own = [] if pack.guards in shipped else [GuardNames(pack)]
        # As one vocabulary, since a name may mix them: 大门LED is a light.
        self._languages = [*own, GuardNames(english(), shipped)]

    def proposals_for(self, device: Device) -> list[Proposal]:
        """Every reason to guard the device as it is now."""
        own = device.announced or device
        found = []
        if own.kind in _BY_KIND and not own.members and not self._is_a_child_lock(device):
            found.append(Proposal(_BY_KIND[own.kind], Source.KIND, own.kind))
        if can_stand_in(own) and device.preferences.acts_as == "garage_door":
            found.append(Proposal(Guard.WAY_IN, Source.TREATED_AS, "garage_door"))
        if own.kind in _BY_CLASS:
            for language in self._languages:
                found += _by_class(own, language)
                found += _by_names(device, language)
                found += _by_options(own, language)
        return found

    def is_plainly_ordinary(self, device: Device) -> bool:
        """Whether the name of its group says nothing about it, as with a "Garage Light"."""
        own = device.announced or device
        if own.kind not in _BY_NAME:
            return True
        return any(OTHER_THINGS.intersection(it.terms_of(own.name)) for it in self._languages)

    def is_silent(self, state: str) -> bool:
        """Whether a siren makes no sound in that state."""
        return any(state.casefold() in it.silent_options for it in self._languages)

    def _is_a_child_lock(self, device: Device) -> bool:
        own = device.announced or device
        if own.kind is not Kind.LOCK:
            return False
        names = [name for _, name in _names_of(device)]
        terms = [term for it in self._languages for name in names for term in it.terms_of(name)]
        says_so = any(Term.CHILD_LOCK in it.terms_of(own.name) for it in self._languages)
        return says_so and WAYS_IN.isdisjoint(terms)


@lru_cache(maxsize=KEPT_PACKS)
def proposer_for(pack: Pack) -> GuardProposer:
    return GuardProposer(pack)


def shipped_proposer() -> GuardProposer:
    return proposer_for(english())


def _names_of(device: Device) -> list[tuple[Source, str]]:
    own = device.announced or device
    names = [(Source.ANNOUNCED_NAME, own.name)]
    if device.name != own.name:
        names.append((Source.NAME, device.name))
    return names + [(Source.ALIAS, alias) for alias in device.aliases]


def _by_class(own: Device, language: GuardNames) -> Iterator[Proposal]:
    its_class = own.device_class or ""
    for guard, certainty in readings_of(language.terms_of(its_class)):
        if certainty is not Certainty.POSSIBLE:
            yield Proposal(guard, Source.CLASS, its_class)


def _by_names(device: Device, language: GuardNames) -> Iterator[Proposal]:
    own = device.announced or device
    is_a_relay = own.kind in _PERHAPS_RELAYS and not (own.ranges or own.has_color)
    if not (own.kind in _BY_NAME or is_a_relay):
        return
    for source, name in _names_of(device):
        terms = language.terms_of(name)
        for reading in readings_of(terms, is_a_deed=own.kind in _DEEDS):
            if certainty := _certainty_for(own, reading, terms, language):
                yield Proposal(reading[0], source, name, certainty)


def _certainty_for(
    own: Device, reading: Reading, terms: list[Term], language: GuardNames
) -> Certainty | None:
    """How far the reading of a name holds for this kind of device. None if not at all."""
    guard, certainty = reading
    if guard is Guard.SIREN:
        return certainty if _may_be_a_siren(own, certainty) else None
    if own.kind is Kind.SELECT and WAYS_IN.isdisjoint(terms) and language.siren_option(own.states):
        # A smoke detector's "buzzer" opens no door.
        return None
    if own.kind in _PERHAPS_RELAYS:
        # A light called "Garage" or "Front Door" is nearly always the lamp there.
        if Term.ENTRANCE in terms and certainty is Certainty.SURE:
            return Certainty.LIKELY
        return Certainty.POSSIBLE if certainty is Certainty.SURE else None
    if own.kind is Kind.COVER and Term.ENTRANCE not in terms:
        if OTHER_THINGS.intersection(language.terms_of(own.device_class or "")):
            return Certainty.POSSIBLE
        if Term.POSSIBLE_ENTRANCE in terms and not own.device_class:
            return Certainty.LIKELY
    return certainty


def _may_be_a_siren(own: Device, certainty: Certainty) -> bool:
    """An "Alarm" that is a scene wakes somebody, and a "Siren Duration" starts nothing."""
    if own.kind in _DEEDS:
        return certainty is Certainty.SURE
    return own.kind in (Kind.SWITCH, Kind.SELECT)


def _by_options(own: Device, language: GuardNames) -> Iterator[Proposal]:
    """A select called "Mode" can have the option "Unlock"."""
    if own.kind is not Kind.SELECT or OTHER_THINGS.intersection(language.terms_of(own.name)):
        return
    if sounding := language.siren_option(own.states):
        yield Proposal(Guard.SIREN, Source.OPTION, sounding, Certainty.LIKELY)
    for option in own.states:
        terms = language.terms_of(option)
        opens = Term.UNLOCKING in terms or Term.OPENING in terms
        if opens and any(guard is Guard.WAY_IN for guard, _ in readings_of(terms)):
            yield Proposal(Guard.WAY_IN, Source.OPTION, option, Certainty.LIKELY)
