"""Binds the words of a target to devices, with no model involved."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from gateway.home import Device, Home, Kind
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.text import Words, find, words_of
from gateway.language.words.normalize import Phrase, Terms
from gateway.language.words.pack import Pack

from .candidates import Matcher
from .device_filter import DeviceFilter, Test, anything
from .tie_break import TieBreaker, ordered

MOST_TARGET_WORDS = 40
ANY_KIND = DeviceFilter(tuple(Kind), tuple(Kind))


@dataclass(slots=True)
class Bound:
    devices: list[Device] = field(default_factory=list)
    missing: list[Words] = field(default_factory=list)
    guessed: bool = False


class Resolver:
    def __init__(self, home: Home, pack: Pack) -> None:
        self.terms = Terms(pack)
        self.matcher = Matcher(home, self.terms)
        self._home = home
        self._pack = pack
        self._tie_breaker = TieBreaker(self.terms)

    def resolve(
        self, words: Words, need: DeviceFilter, context: Context, like: Words = ()
    ) -> Bound:
        """`like` is an earlier target, which lends its noun or place to one that lacks it."""
        if len(words) > MOST_TARGET_WORDS:
            raise DeclinedError(Decline.TOO_LONG)
        bound = Bound()
        parts = self._parts(words, need)
        for at, part in enumerate(parts):
            try:
                self._bind(bound, self._completions(parts, at, like), need, context)
            except NotFoundError:
                if len(parts) == 1 or context.exact:
                    raise
                if not self._bind_unseparated(bound, part, need, context):
                    bound.missing.append(part)
        if not bound.devices:
            raise NotFoundError(words) if bound.missing else DeclinedError(Decline.NOTHING_LEFT)
        bound.devices = list(dict.fromkeys(bound.devices))
        return bound

    def devices_that(self, test: Test) -> list[Device]:
        """Return the devices that pass the test, wherever they are. Hidden ones are left out."""
        devices = self._home.devices.values()
        return [device for device in devices if test(device) and not device.preferences.hidden]

    def without(self, devices: list[Device], words: Words, context: Context) -> list[Device]:
        """Take out the exceptions. One that cannot be found stops the whole command."""
        among = replace(ANY_KIND, able=set(devices).__contains__)
        for part in self._parts(words, among):
            for need in (among, ANY_KIND):
                bound = Bound()
                try:
                    self._bind(bound, [self.terms.phrase(part)], need, context)
                except UnclearError as tie:
                    bound.devices = list(tie.devices)
                except NotFoundError:
                    if need is ANY_KIND and not self._bind_unseparated(bound, part, need, context):
                        raise
                if spared := set(bound.devices):
                    devices = [device for device in devices if device not in spared]
                    break
        return devices

    def pick(self, words: Words, options: Sequence[Device], context: Context) -> list[Device]:
        """The options that an answer to "which one?" means; none if it is no such answer."""
        terms = [t for t in self.terms.of_words(words) if t != "1" or len(words) == 1]
        ordinal = self._pack.words["ordinals"].get(" ".join(terms))
        with contextlib.suppress(DeclinedError):
            need = replace(ANY_KIND, able=set(options).__contains__)
            if self.terms.phrase(words).pronoun:
                return list(options) * bool(set(words) & self._pack.single_words["all"])
            bound = self.resolve(words, need, replace(context, chosen={}))
            if terms and not bound.guessed and not bound.missing:
                return bound.devices
        return [options[int(ordinal)]] if ordinal and int(ordinal) < len(options) else []

    def _parts(self, words: Words, need: DeviceFilter) -> list[Words]:
        """Split at "and", and where an article starts a new name, unless the whole is one name."""
        single = self._pack.single_words
        parts: list[Words] = [()]
        for at, word in enumerate(words):
            follows_a_name = (
                at > 0
                and word in single["article"]
                and words[at - 1]
                not in (single["filler"] | single["all"] | single["any"] | single["indoors"])
            )
            if word in single["conjunction"] or (
                follows_a_name and single["conjunction"] & set(words[at:])
            ):
                parts.append(())
            parts[-1] += (word,) * (word not in single["conjunction"])
        parts = [part for part in parts if part]
        if len(parts) > 1:
            whole = self.matcher.match(self.terms.phrase(words), need, exact=True)
            if not whole or not any(self._has_conjunction(e.device) for e in whole.entries):
                return parts
        return [words]

    def _has_conjunction(self, device: Device) -> bool:
        return bool(self._pack.single_words["conjunction"] & set(words_of(device.name)))

    def _completions(self, parts: list[Words], at: int, like: Words) -> Iterator[Phrase]:
        """The part with what it leaves unsaid, as in "kitchen and hall lights", and then bare."""
        phrase = self.terms.phrase(parts[at])
        if len(parts) > 1 or like:
            places, rest = self.matcher.split(phrase.terms)
            rest = tuple(term for term in rest if term != "1")
            others = [*parts[at + 1 :], *reversed(parts[:at]), like]
            single = self._pack.single_words
            for other in map(self.terms.phrase, filter(None, others)):
                its_places, its_rest = self.matcher.split(other.terms)
                nouns = tuple(term for term in its_rest if term in self.terms.nouns)
                only_a_place = not set(rest) - self.terms.group("here")
                if only_a_place and its_rest:
                    lender = replace(phrase, terms=places + rest, plural=other.plural)
                    yield lender.plus(
                        tuple(t for t in its_rest if t not in self.terms.group("here"))
                    )
                    yield lender.plus(nouns)
                elif nouns and not set(rest) & self.terms.nouns and not phrase.pronoun:
                    yield replace(phrase, terms=places + rest).plus(nouns[-1:])
                trails = other.words is parts[-1] and single["place_lead"] & set(other.words)
                leads = other.words is parts[0] and parts[at][0] not in single["article"]
                if its_places and rest and not places and (trails or leads or other.words is like):
                    yield phrase.plus(its_places)
        yield phrase

    def _bind(
        self, bound: Bound, phrases: Iterable[Phrase], need: DeviceFilter, context: Context
    ) -> None:
        *completed, bare = phrases
        ids = context.chosen.get(bare.words)
        if ids is None and (bare.pronoun or not bare.terms):
            ids = self._referred_to(bare, need, context)
        if ids:
            bound.devices += [self._home.devices[i] for i in ids if i in self._home.devices]
            return
        if bare.pronoun:
            bare = replace(bare, terms=(), plural=False)
        if (not bare.terms and need.needs_target) or self._names_no_known_room(bare):
            everyone = self.matcher.indexes[0].entries.values()
            options = [e for e in everyone if e.device.kind in need.kinds and need.able(e.device)]
            raise UnclearError(Gap.DEVICE, [entry.device for entry in ordered(options)], bare.words)
        attempts = [(phrase, need, True) for phrase in completed]
        attempts.append((bare, need, context.exact))
        # A device that cannot do it is still the one meant, and the reply should say so.
        attempts.append((bare, replace(need, able=anything), True))
        for phrase, wanted, exact in attempts[
            : -1 if need.kinds == ANY_KIND.kinds or need.asks else None
        ]:
            if match := self.matcher.match(phrase, wanted, exact=exact):
                chosen = self._tie_breaker.choose(match, phrase, wanted, context)
                bound.devices += [entry.device for entry in ordered(chosen)]
                bound.guessed |= match.guessed
                return
        self._bind_from_elsewhere(bound, bare, need, context)

    def _referred_to(self, phrase: Phrase, need: DeviceFilter, context: Context) -> tuple[str, ...]:
        """The devices last spoken of, if "it" or no word at all can mean them."""
        kinds = need.kinds if phrase.pronoun or need.needs_target else need.default
        recent = [self._home.devices[i] for i in context.recent if i in self._home.devices]
        fitting = [device for device in recent if device.kind in kinds]
        able = [device for device in fitting if need.able(device)]
        return tuple(device.id for device in able or fitting * phrase.pronoun * (not need.asks))

    def _names_no_known_room(self, phrase: Phrase) -> bool:
        return any(
            find(phrase.words, p) is not None for p in self._pack.phrases["unknown_room"]
        ) and (not self.matcher.split(phrase.terms)[0])

    def _bind_from_elsewhere(
        self, bound: Bound, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> None:
        """A vacuum goes to a room, and one thermostat may heat a room that has none."""
        places, rest = self.matcher.split(phrase.terms)
        mobile = tuple(kind for kind in (Kind.VACUUM, Kind.CLIMATE) if kind in need.kinds)
        if places and mobile and not need.asks:
            need = replace(need, kinds=mobile, default=tuple(set(mobile) & set(need.default)))
            if match := self.matcher.match(replace(phrase, terms=rest), need, exact=context.exact):
                chosen = self._tie_breaker.choose(match, phrase, need, replace(context, area=None))
                bound.devices += [entry.device for entry in ordered(chosen)]
                bound.guessed |= match.guessed or any(e.device.kind is Kind.CLIMATE for e in chosen)
                return
        raise NotFoundError(phrase.words)

    def _bind_unseparated(
        self, bound: Bound, words: Words, need: DeviceFilter, context: Context
    ) -> bool:
        """Spoken lists have no commas: "lamp fan and tv"."""
        for at in range(1, len(words)):
            halves = [self.terms.phrase(half) for half in (words[:at], words[at:])]
            trial = Bound()
            with contextlib.suppress(NotFoundError):
                if all(self.matcher.split(half.terms)[1] for half in halves):
                    for half in halves:
                        self._bind(trial, [half], need, replace(context, exact=True))
                    bound.devices += trial.devices
                    return True
        return False
