"""Binds a question about the past to its devices, its state and its time."""

import contextlib
from dataclasses import replace

from gateway.clock.clock import Clock
from gateway.home import Device, Kind
from gateway.home.past import AVAILABLE, RUNNING
from gateway.home.selection import follows_a_person
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError
from gateway.language.frames import ABOUT_THE_PAST, Action, Frame, Role, Topic
from gateway.language.inquiry import Asks, Inquiry, Period, Subject
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, find, words_of
from gateway.language.words.past_words import PastWords
from gateway.language.words.unspaced_periods import NOTHING
from gateway.language.words.values import Amount

from .meters import Meters
from .overview import Overview, places_in
from .state_queries import KEYS, StateQueries
from .states import has_state

MOST_SUBJECTS = 40
_MEASURED = (Topic.TEMPERATURE, Topic.HUMIDITY, Topic.POWER, Topic.BATTERY)
_SOUNDING = (Kind.BINARY_SENSOR, Kind.SIREN)
_OF_AN_APPLIANCE = {"running": "on", "on": "on", "finished": "off", "off": "off"}


class PastQueries:
    """Makes an `Inquiry` of a clause. It reads nothing of the past itself."""

    def __init__(self, resolver: Resolver, wording: Wording, clock: Clock) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._wording = wording
        self._clock = clock
        self._words = PastWords(resolver.pack)
        self._states = StateQueries(resolver, wording)
        self._meters = Meters(resolver, wording)
        self._overview = Overview(resolver, wording)

    def is_about_another_time(self, frame: Frame) -> bool:
        is_past = frame.action in ABOUT_THE_PAST or self._pack.speaks_of_the_past(frame.unlabelled)
        said = tuple(word for word, role in frame.labelled if role is not Role.ASIDE)
        return is_past or bool(frame.time) or self._words.has_cue("happened", said)

    def inquiry(self, frame: Frame, amount: Amount, context: Context) -> Inquiry:
        """Raises `DeclinedError` if the time is not past, or cannot be told."""
        frame, period = self._with_its_period(frame)
        inquiry = self._inquiry(frame, amount, period, context)
        if not (period and period.absence):
            return inquiry
        people = self._resolver.devices_that(follows_a_person)
        if not people:
            raise DeclinedError(Decline.NOBODY_FOLLOWED)
        return replace(inquiry, away=tuple(people))

    def _inquiry(
        self, frame: Frame, amount: Amount, period: Period | None, context: Context
    ) -> Inquiry:
        frame = self._with_what_was_passed_over(frame)
        if frame.topic in _MEASURED and frame.action not in (Action.ASK_WHY, Action.ASK_HOW_LONG):
            return self._about_readings(frame, amount, period, context)
        if amount.comparison:
            return self._about_readings(frame, amount, period, context)
        subjects = self._subjects(frame, context)
        if all(_is_a_reading(it.device) and it.key == "value" for it in subjects):
            return self._about_readings(frame, amount, period, context)
        asks = self._asks(frame)
        if asks not in (Asks.WHY, Asks.WHY_NOT, Asks.HOW_LONG, Asks.WAS):
            subjects = [self._with_its_usual_state(it) for it in subjects]
        needs_a_period = asks in (Asks.COUNT, Asks.FIRST)
        if needs_a_period and not period:
            period = self._today()
        is_yes_or_no = not self._words.has_cue("who", frame.unlabelled)
        return Inquiry(asks, _few(subjects), period, is_yes_or_no=is_yes_or_no)

    def _with_what_was_passed_over(self, frame: Frame) -> Frame:
        """Return the clause with a place and a measure that its reader left without a role."""
        places = places_in(frame.unlabelled, self._resolver)
        topic = self._words.topic_in(frame.unlabelled) if frame.topic is Topic.NONE else frame.topic
        return replace(frame, target=frame.target or places, topic=topic)

    def _with_its_period(self, frame: Frame) -> tuple[Frame, Period | None]:
        """Return the clause without the words of a time that its reader took for a name."""
        said = tuple(word for word, _ in frame.labelled)
        if self._words.looks_ahead((*frame.unlabelled, *frame.time)):
            raise DeclinedError(Decline.NOT_AHEAD)
        if self._words.script.applies_to(said):
            return self._with_its_unspaced_period(frame)
        at_the_end = self._words.periods.at_the_end_of(said)
        is_vague = self._words.has_a_vague_time(said[: len(said) - len(at_the_end)])
        if frame.action is Action.ASK_OKAY or is_vague:
            raise DeclinedError(Decline.WHICH_PAST)
        time = at_the_end if self._words.has_a_vague_time(said) else frame.time or at_the_end
        is_a_name = self._resolver.matcher.is_a_whole_name(self._terms.of_words(frame.target))
        if not time or (not frame.time and is_a_name and time[-1] in frame.target):
            return frame, None
        period = self._period(time)
        at = find(frame.target, time)
        return replace(frame, target=frame.target[:at]), period

    def _with_its_unspaced_period(self, frame: Frame) -> tuple[Frame, Period | None]:
        """Gather the time from all over the clause, so that no part of it is passed over."""
        labelled = self._with_all_of_its_time(frame)
        time, target, rest = (
            tuple(word for word, role in labelled if role is wanted)
            for wanted in (Role.TIME, Role.TARGET, Role.NONE)
        )
        if frame.action is Action.ASK_OKAY or self._words.has_a_vague_time(rest):
            raise DeclinedError(Decline.WHICH_PAST)
        # A follow-up has the words of the question before it, with a target or a time of its own.
        as_labelled = {role: tuple(w for w, it in frame.labelled if it is role) for role in Role}
        time = time if frame.time == as_labelled[Role.TIME] else frame.time
        target = target if frame.target == as_labelled[Role.TARGET] else frame.target
        return replace(frame, target=target, labelled=labelled), self._period(
            time
        ) if time else None

    def _with_all_of_its_time(self, frame: Frame) -> tuple[tuple[str, Role], ...]:
        is_a_name = self._resolver.matcher.is_a_whole_name(self._terms.of_words(frame.target))
        open_roles = (Role.NONE, Role.TIME) if is_a_name else (Role.NONE, Role.TIME, Role.TARGET)
        words = tuple(word if role in open_roles else NOTHING for word, role in frame.labelled)
        places = self._words.periods.places_in(words)
        return tuple(
            (word, Role.TIME if at in places else role)
            for at, (word, role) in enumerate(frame.labelled)
        )

    def _period(self, time: Words) -> Period:
        period = self._words.periods.read(time, self._clock.local())
        if period is None:
            raise DeclinedError(Decline.WHICH_PAST)
        return period

    def _today(self) -> Period | None:
        today = words_of(self._words.table["said_for_today"])
        return self._words.periods.read(today, self._clock.local())

    def _asks(self, frame: Frame) -> Asks:
        # Without spaces, a negation and a tense are part of the state's words: 没开, 开着.
        asking = tuple(word for word, role in frame.labelled if role in (Role.NONE, Role.VALUE))
        words = asking if self._words.script.applies_to(asking) else frame.unlabelled

        def says(cue: str) -> bool:
            return self._words.has_cue(cue, words)

        if frame.action is Action.ASK_WHY:
            return Asks.WHY_NOT if says("why_not") else Asks.WHY
        if frame.action is Action.ASK_HOW_LONG and not says("ago"):
            return Asks.LASTED if says("lasted") else Asks.HOW_LONG
        kinds = (Asks.COUNT, Asks.FIRST, Asks.WHEN, Asks.WAS)
        return next((asks for asks in kinds if says(asks)), Asks.WHETHER)

    def _about_readings(
        self, frame: Frame, amount: Amount, period: Period | None, context: Context
    ) -> Inquiry:
        if frame.topic is Topic.NONE and not frame.target:
            frame = replace(frame, topic=Topic.TEMPERATURE)
        asks = self._asks_of_readings(frame, amount)
        plain = replace(frame, action=Action.ASK)
        is_power = frame.topic is Topic.POWER
        devices, adds_up = self._meters.for_the_house(plain) if is_power else ([], False)
        devices = devices or self._states.asked_about(plain, Amount(), context)
        if asks is Asks.ENERGY:
            devices = [it for it in devices if it.device_class == "energy"] or devices
        subjects = [self._subject(it, self._measure_of(it, frame.topic)) for it in devices]
        limit = amount.number if amount.comparison else None
        return Inquiry(asks, _few(subjects), period or self._today(), limit, adds_up)

    def _asks_of_readings(self, frame: Frame, amount: Amount) -> Asks:
        if amount.comparison:
            return Asks.LOWEST if amount.comparison == "<" else Asks.HIGHEST
        words = (*frame.unlabelled, *frame.value)
        if not self._words.has_cue("plainly", words):
            for asks in (Asks.LOWEST, Asks.HIGHEST):
                if self._words.has_cue(asks, words):
                    return asks
        is_energy = frame.topic is Topic.POWER and self._words.has_cue("energy", words)
        return Asks.ENERGY if is_energy else Asks.READING

    def _measure_of(self, device: Device, topic: Topic) -> str:
        return "value" if _is_a_reading(device) else KEYS.get(topic, "current")

    def _subjects(self, frame: Frame, context: Context) -> list[Subject]:
        state = self._words.state_in(frame.value)
        if state is None and all(map(self._resolver.matcher.knows, frame.value)):
            # "Was there any [motion] in the hall".
            nouns = tuple(it for it in frame.value if self._pack.singular(it) in self._terms.nouns)
            frame = replace(frame, target=nouns + frame.target)
        if not frame.value:
            state = self._words.state_in(frame.unlabelled)
        if state in ("detected", "clear") and self._asks_who_was_in_a_place(frame):
            sensors = self._overview.sensors_of_people(frame.target, context)
            return [self._subject(it, "state", state) for it in sensors]
        if frame.topic is Topic.PRESENCE or state in ("home", "away"):
            with contextlib.suppress(NotFoundError):
                people = self._overview.sensors_of_people(frame.target, context)
                word = "clear" if state in ("away", "clear", "off") else "detected"
                return [self._person(it, word) for it in people]
            state = {"away": "off", "home": "docked"}.get(state or "", state)
        if state in _OF_AN_APPLIANCE and (appliance := self._appliance(frame, state, context)):
            return [appliance]
        devices = self._devices(frame, state, context)
        return [self._in_state(device, state, frame) for device in devices]

    def _asks_who_was_in_a_place(self, frame: Frame) -> bool:
        """Then only what senses people can answer, and not the place's lamp or door."""
        places, name = self._resolver.split_places(frame.target)
        asks = self._words.asks("for_signs_of_life", (*frame.unlabelled, *frame.value))
        return asks and bool(places) and not name

    def _person(self, sensor: Device, state: str) -> Subject:
        if not self._overview.is_a_person(sensor):
            return self._subject(sensor, "state", state)
        word = "home" if state == "detected" else "away"
        return Subject(sensor, "state", self._overview.names_of([sensor]), word)

    def _appliance(self, frame: Frame, state: str, context: Context) -> Subject | None:
        """Return the power meter that tells when it ran, unless its plug is what is meant."""
        meter = self._meters.meter_of(frame.target, context)
        if meter is None or frame.action is Action.ASK_WHY:
            return None
        plug = self._meters.appliance_of(meter)
        terms = set(self._terms.of_name(meter.name, True))
        if state in ("on", "off") and plug and not terms & self._terms.group("runs_a_programme"):
            return None
        return Subject(meter, RUNNING, self._meters.measured_by(meter), _OF_AN_APPLIANCE[state])

    def _devices(self, frame: Frame, state: str | None, context: Context) -> list[Device]:
        """Bind the target to devices that have the state, or else to any that report."""
        target = frame.target or self._implied_target(frame)
        reports = replace(
            ANY_KIND,
            default=(Kind.LIGHT,),
            everything=tuple(Kind),
            able=lambda it: bool(it.reported),
            needs_target=True,
            asks=True,
        )
        needs = [self._having(reports, it) for it in self._words.stand_ins(state)] if state else []
        needs.append(replace(reports, able=lambda it: bool(it.reported - {"value"})))
        for need in needs:
            with contextlib.suppress(NotFoundError):
                return self._bound(target, need, frame, replace(context, exact=True))
        for need in needs:
            with contextlib.suppress(NotFoundError):
                return self._bound(target, need, frame, context)
        return self._bound(target, reports, frame, context)

    def _implied_target(self, frame: Frame) -> Words:
        noun = self._pack.words["topic_nouns"].get(frame.topic)
        if frame.topic in (Topic.SETPOINT, Topic.TEMPERATURE, Topic.MODE):
            noun = next(
                it for it, kind in self._pack.words["nouns"].items() if kind == Kind.CLIMATE
            )
        return (noun,) if noun else ()

    def _having(self, need: DeviceFilter, state: str) -> DeviceFilter:
        default = need.default if state in ("on", "off") else tuple(Kind)
        return replace(need, default=default, able=lambda device: _can_be(device, state))

    def _bound(
        self, target: Words, need: DeviceFilter, frame: Frame, context: Context
    ) -> list[Device]:
        bound = self._resolver.resolve(target, need, context, frame.retracted)
        if bound.missing:
            raise NotFoundError(bound.missing[0])
        devices = bound.devices
        if frame.exception:
            devices = self._resolver.without(devices, frame.exception, context)
        home = self._resolver.home
        return [it for device in devices for it in home.members_of(device) or [device]]

    def _in_state(self, device: Device, state: str | None, frame: Frame) -> Subject:
        if state in ("offline", "online"):
            return self._subject(device, AVAILABLE, state)
        if device.kind is Kind.EVENT:
            return self._subject(device, "event", "pressed")
        if _is_a_reading(device):
            return self._subject(device, "value")
        if state == "goes_off" and device.kind in (*_SOUNDING, Kind.ALARM_CONTROL_PANEL):
            return self._subject(device, "state", "on" if device.kind in _SOUNDING else "triggered")
        names = self._words.stand_ins(state) if state else []
        word = next((it for it in names if has_state(device, it)), None)
        level = KEYS.get(frame.topic) or self._words.level_in((*frame.value, *frame.unlabelled))
        if device.kind is Kind.CLIMATE and level == "current":
            level = "target"
        key = level if word is None and level and level in device.reported else "state"
        return self._subject(device, key, word)

    def _with_its_usual_state(self, subject: Subject) -> Subject:
        """Give a sensor its "on" where no state is said, as in "when was there last motion"."""
        is_open = subject.state is None and subject.device.kind is Kind.BINARY_SENSOR
        return replace(subject, state="on") if is_open else subject

    def _subject(self, device: Device, key: str, state: str | None = None) -> Subject:
        return Subject(device, key, self._wording.names([device]), state)


def _is_a_reading(device: Device) -> bool:
    is_text = isinstance(device.state.get("value"), str)
    return device.kind in (Kind.SENSOR, Kind.NUMBER) and not is_text


def _can_be(device: Device, state: str) -> bool:
    if state == "pressed":
        return device.kind is Kind.EVENT
    if state == "goes_off":
        return device.kind is Kind.BINARY_SENSOR and device.is_prominent
    is_a_battery = device.device_class == "battery"
    return state in ("offline", "online") or (has_state(device, state) and not is_a_battery)


def _few(subjects: list[Subject]) -> tuple[Subject, ...]:
    if not subjects:
        raise DeclinedError(Decline.NOTHING_FITS)
    if len(subjects) > MOST_SUBJECTS:
        raise DeclinedError(Decline.TOO_MANY_PASTS)
    return tuple(subjects)
