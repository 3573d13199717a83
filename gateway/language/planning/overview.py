"""Answers about the whole house: whether all is well, what is offline, and who is home."""

from collections.abc import Sequence

from gateway.home import Device, Kind
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError
from gateway.language.frames import Action, Frame
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, words_of
from gateway.language.words.scripts import has_unspaced, name_without
from gateway.language.words.values import Amount

from .states import is_in

Answer = tuple[str, list[Device]]
"""What to say, and the devices that it is about."""

DANGERS = ("smoke", "gas", "carbon_monoxide", "moisture", "heat", "safety", "problem", "tamper")
_SENSE_PEOPLE = ("motion", "occupancy", "presence")
_WAYS_IN = ("door", "window", "garage_door", "opening", "garage", "gate")
MOST_TOLD = 4


class Overview:
    """Answers the questions that look at every device of a sort."""

    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._wording = wording

    def all_is_well(self) -> Answer:
        """Say what is dangerous, and then what needs a look. Lamps that are on do not."""
        devices = self._resolver.devices_that(lambda device: not device.members)
        if any(device.cut_off for device in devices):
            return self._wording.say("answer", "no_broker"), []
        dangers = list(dict.fromkeys([*filter(_is_a_danger, devices), *self._alerting()]))
        open_ones = list(filter(_is_left_open, devices))
        offline = [it for it in devices if not it.reachable and it.is_prominent]
        low = [it for it in devices if it.reachable and it.has_low_battery]
        notes = [*map(self._status, (dangers + open_ones)[: 2 * MOST_TOLD])]
        for key, group in (("offline", offline), ("low_battery", low)):
            if group:
                notes.append(self._wording.about("outcome", key, group))
        rest = self._wording.paragraph(notes)
        key = "danger" if dangers else "no_danger" if notes else "all_is_well"
        return self._wording.say("answer", key, rest=rest), dangers or open_ones

    def _alerting(self) -> list[Device]:
        """Return the detectors that have raised an alert, hidden ones too."""
        home = self._resolver.home
        ids = (it.device for it in home.alerts.active.values() if it.kind.is_a_danger)
        return [home.devices[it] for it in ids if it in home.devices]

    def reachable(self, frame: Frame, amount: Amount, context: Context) -> Answer:
        """Answer "is anything offline" and "is the freezer back online"."""
        devices = self._resolver.devices_that(lambda device: device.is_prominent)
        places, name = self._resolver.split_places(frame.target)
        if places or set(name) - self._terms.group("whatever"):
            need = DeviceFilter(ANY_KIND.kinds, ANY_KIND.kinds, whole_house=True, asks=True)
            devices = self._resolver.resolve(frame.target, need, context).devices
        if any(device.cut_off for device in devices):
            return self._wording.say("answer", "no_broker"), []
        offline = [device for device in devices if not device.reachable]
        if offline:
            said = self._wording.about("outcome", "offline", offline)
        elif 0 < len(devices) <= MOST_TOLD:
            said = self._wording.about("outcome", "online", devices)
        else:
            said = self._wording.say("answer", "none_offline")
        asks_for_offline = (amount.state == "offline") != amount.negated
        if frame.action is Action.ASK and (len(devices) == 1 or asks_for_offline):
            key = "yes" if bool(offline) == asks_for_offline else "no"
            said = self._wording.say("answer", key, rest=said)
        return sentence_case(said), offline or devices

    def presence(self, frame: Frame, amount: Amount, context: Context) -> Answer:
        """Answer who is home, whether someone is, and whether anybody is in a place."""
        sensors = self.sensors_of_people(frame.target + frame.value, context)
        if sensors and self.is_a_person(sensors[0]):
            return self._people(sensors, frame, amount)
        return self._motion(sensors)

    def rooms_in_use(self, frame: Frame, context: Context) -> Answer:
        """Answer in which rooms somebody is."""
        places = places_in(frame.target, self._resolver)
        watching = self._resolver.devices_that(
            lambda it: _senses_people(it) and not self.is_a_person(it)
        )
        sensors = self.sensors_of_people(places, context) if places else watching
        if sensing := [it for it in sensors if is_in(it, "detected")]:
            return self._wording.paragraph(map(self._status, sensing[: 2 * MOST_TOLD])), sensing
        return self._motion(sensors)

    def sensors_of_people(self, words: Words, context: Context) -> list[Device]:
        """Return the sensors that follow the people named, or else those that watch a place."""
        sensors = self._resolver.devices_that(_senses_people)
        people = [device for device in sensors if self.is_a_person(device)]
        places, rest = self._resolver.split_places(words)
        name = tuple(term for term in rest if term not in self._terms.group("about_presence"))
        if name:
            named = [it for it in people if self._is_called(it, name)]
            if not named:
                raise NotFoundError(tuple(word for word in words if word in name) or words)
            return named
        if people and not places:
            return people
        in_rooms = [device for device in sensors if device not in people]
        if places:
            need = DeviceFilter(
                (Kind.BINARY_SENSOR,), (Kind.BINARY_SENSOR,), in_rooms.__contains__, asks=True
            )
            in_rooms = self._resolver.resolve(
                places_in(words, self._resolver), need, context
            ).devices
        return in_rooms

    def _is_called(self, person: Device, name: Words) -> bool:
        """Without spaces, one character in common is not enough: 小红 is not 小明."""
        if not has_unspaced(name):
            return not set(name).isdisjoint(self._terms.of_name(person.name, False))
        own, said = "".join(self._terms.of_name(self.names_of([person]), False)), "".join(name)
        return own in said or said in own

    def _people(self, people: list[Device], frame: Frame, amount: Amount) -> Answer:
        home = [it for it in people if is_in(it, "detected")]
        away = [it for it in people if is_in(it, "detected") is False]
        parts = [
            self._wording.about("outcome", key, group, names=self.names_of(group))
            for key, group in (("person_home", home), ("person_away", away))
            if group
        ]
        parts += [self._status(it) for it in people if it not in home + away]
        said = self._wording.paragraph(parts)
        asks_for_away = (amount.state == "away") != amount.negated
        found, others = (away, home) if asks_for_away else (home, away)
        if frame.action is Action.ASK and len(found + others) == len(people):
            says_all = not self._terms.pack.single_words["everybody"].isdisjoint(frame.target)
            holds = not others if says_all else bool(found)
            said = self._wording.say("answer", "yes" if holds else "no", rest=said)
        return said, people

    def _motion(self, sensors: list[Device]) -> Answer:
        if not sensors:
            raise DeclinedError(Decline.NOTHING_FITS)
        if sensing := [it for it in sensors if is_in(it, "detected")]:
            rest = self._wording.paragraph(map(self._status, sensing[:MOST_TOLD]))
            return self._wording.say("answer", "yes", rest=rest), sensing
        if unknown := [it for it in sensors if is_in(it, "detected") is None]:
            return self._wording.paragraph(map(self._status, unknown[:MOST_TOLD])), unknown
        return self._wording.about("answer", "nobody_sensed", sensors), sensors

    def is_a_person(self, device: Device) -> bool:
        """Whether a presence sensor follows someone, and does not watch a room."""
        terms = self._terms.of_name(device.name, True)
        places, _ = self._resolver.matcher.split(terms)
        watches_a_room = places or self._terms.group("watches_a_room") & set(terms)
        return device.is_tracker or (device.device_class == "presence" and not watches_a_room)

    def names_of(self, people: Sequence[Device]) -> str:
        """Return the people's names: "Ada" for "Ada's Phone"."""
        pack = self._terms.pack
        gadgets = pack.single_words["carried"]
        names = []
        for device in people:
            own = name_without(device.name, lambda it: not gadgets.isdisjoint(words_of(it)))
            names.append(pack.without_possessive(own) or device.name)
        return self._wording.join(list(dict.fromkeys(names)))

    def _status(self, device: Device) -> str:
        state = self._wording.status(device)
        return self._wording.about("outcome", "confirmed", [device], state=state)


def places_in(words: Words, resolver: Resolver) -> Words:
    """Return what names a place. A pack's own words stay, since a reply may repeat them."""
    places, _ = resolver.split_places(words)
    if not has_unspaced(words):
        return places
    of_words = resolver.terms.of_words
    said = tuple(it for it in words if not set(of_words((it,))).isdisjoint(places))
    return said if of_words(said) == places else places


def _senses_people(device: Device) -> bool:
    return device.kind is Kind.BINARY_SENSOR and device.device_class in _SENSE_PEOPLE


def _is_a_danger(device: Device) -> bool:
    state = device.state.get("state")
    is_a_detector = device.kind is Kind.BINARY_SENSOR and device.device_class in DANGERS
    sounds = is_a_detector or device.kind is Kind.SIREN
    return (sounds and state == "on") or state in ("triggered", "jammed")


def _is_left_open(device: Device) -> bool:
    if device.kind is Kind.LOCK:
        return bool(is_in(device, "unlocked"))
    return device.device_class in _WAYS_IN and bool(is_in(device, "open"))
