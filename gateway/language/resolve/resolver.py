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
    """The devices that a target means, and the parts of it that name none."""

    devices: list[Device] = field(default_factory=list)
    missing: list[Words] = field(default_factory=list)
    guessed: bool = False


class Resolver:
    """Finds the devices that the words of a target mean in one home."""

    def __init__(self, home: Home, pack: Pack) -> None:
        self.pack = pack
        self.terms = Terms(pack)
        self.matcher = Matcher(home, self.terms)
        self._home = home
        self._tie_breaker = TieBreaker(self.terms)

    def resolve(
        self, words: Words, need: DeviceFilter, context: Context, like: Words = ()
    ) -> Bound:
        """Return the devices that the words mean.

        `like` is an earlier target, which lends its noun or place to one that lacks it.
        """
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
        """Return the devices without the exceptions. One that is not found raises an error."""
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
        """Return the options that an answer to "which one?" means; none if it is no answer."""
        terms = self.terms.of_answer(words)
        ordinal = self.pack.words["ordinals"].get(" ".join(terms))
        with contextlib.suppress(DeclinedError):
            need = replace(ANY_KIND, able=set(options).__contains__)
            if self.terms.phrase(words).pronoun:
                says_all = set(words) & self.pack.single_words["all"]
                return list(options) if says_all else []
            bound = self.resolve(words, need, replace(context, chosen={}))
            if terms and not bound.guessed and not bound.missing:
                return bound.devices
        return [options[int(ordinal)]] if ordinal and int(ordinal) < len(options) else []

    def split_places(self, words: Words) -> tuple[Words, Words]:
        """Return the terms of the words that name places, and the other terms."""
        return self.matcher.split(self.terms.of_words(words))

    def devices_of(self, kind: Kind) -> Iterator[Device]:
        """Return the devices of that kind that can be spoken of, in no order."""
        index = self.matcher.literal_index
        return (entry.device for entry in index.of_kind.get(kind, ()))

    def _parts(self, words: Words, need: DeviceFilter) -> list[Words]:
        """Split a target into its names, unless the whole is one name: "Salt and Pepper Lamp"."""
        parts = self._split_at_conjunctions(words)
        if len(parts) > 1:
            whole = self.matcher.match(self.terms.phrase(words), need, exact=True)
            if not whole or not any(self._has_conjunction(e.device) for e in whole.entries):
                return parts
        return [words]

    def _split_at_conjunctions(self, words: Words) -> list[Words]:
        """Split at "and", and where an article starts a new name before an "and"."""
        single = self.pack.single_words
        ends_no_name = single["filler"] | single["all"] | single["any"] | single["indoors"]
        parts: list[Words] = [()]
        for at, word in enumerate(words):
            starts_a_name = (
                at > 0 and word in single["article"] and words[at - 1] not in ends_no_name
            )
            if word in single["conjunction"]:
                parts.append(())
            elif starts_a_name and single["conjunction"] & set(words[at:]):
                parts.append((word,))
            else:
                parts[-1] += (word,)
        return [part for part in parts if part]

    def _has_conjunction(self, device: Device) -> bool:
        return bool(self.pack.single_words["conjunction"] & set(words_of(device.name)))

    def _completions(self, parts: list[Words], at: int, like: Words) -> Iterator[Phrase]:
        """Yield the part with what other parts can lend it, and last as it was said.

        In "kitchen and hall lights", the first part borrows "lights".
        """
        phrase = self.terms.phrase(parts[at])
        lenders = [*parts[at + 1 :], *reversed(parts[:at]), like]
        single = self.pack.single_words
        for lender in filter(None, lenders):
            yield from self._with_borrowed_name(phrase, lender)
            has_trailing_place = lender is parts[-1] and single["place_lead"] & set(lender)
            has_leading_place = lender is parts[0] and parts[at][0] not in single["article"]
            if has_trailing_place or has_leading_place or lender is like:
                yield from self._with_borrowed_place(phrase, lender)
        yield phrase

    def _with_borrowed_name(self, phrase: Phrase, lender: Words) -> Iterator[Phrase]:
        """Yield a place with the lender's name or nouns, or a name with the lender's last noun."""
        places, rest = self._place_and_name(phrase)
        _, lent_name = self.split_places(lender)
        lent_nouns = tuple(term for term in lent_name if term in self.terms.nouns)
        here = self.terms.group("here")
        own = replace(phrase, terms=places + rest)
        if lent_name and set(rest) <= here:
            own = replace(own, plural=self.terms.phrase(lender).plural)
            yield own.plus(tuple(term for term in lent_name if term not in here))
            yield own.plus(lent_nouns)
        elif lent_nouns and not set(rest) & self.terms.nouns and not phrase.pronoun:
            yield own.plus(lent_nouns[-1:])

    def _with_borrowed_place(self, phrase: Phrase, lender: Words) -> Iterator[Phrase]:
        places, rest = self._place_and_name(phrase)
        lent_places, _ = self.split_places(lender)
        if lent_places and rest and not places:
            yield phrase.plus(lent_places)

    def _place_and_name(self, phrase: Phrase) -> tuple[Words, Words]:
        """Return the terms of places, and the others without the "one" of "the hall one"."""
        places, rest = self.matcher.split(phrase.terms)
        return places, tuple(term for term in rest if term != "1")

    def _bind(
        self, bound: Bound, phrases: Iterable[Phrase], need: DeviceFilter, context: Context
    ) -> None:
        """Add the devices of the first phrase that fits any. The last phrase is as it was said."""
        *completed, said = phrases
        ids = context.chosen.get(said.words)
        if ids is None and (said.pronoun or not said.terms):
            ids = self._referred_to(said, need, context)
        if ids:
            bound.devices += [self._home.devices[i] for i in ids if i in self._home.devices]
            return
        if said.pronoun:
            said = replace(said, terms=(), plural=False)
        if (not said.terms and need.needs_target) or self._names_no_known_room(said):
            raise UnclearError(Gap.DEVICE, self._all_that_fit(need), said.words)
        self._bind_by_name(bound, completed, said, need, context)

    def _all_that_fit(self, need: DeviceFilter) -> list[Device]:
        index = self.matcher.literal_index
        entries = index.entries.values()
        fitting = [e for e in entries if e.device.kind in need.kinds and need.able(e.device)]
        return [entry.device for entry in ordered(fitting)]

    def _bind_by_name(
        self,
        bound: Bound,
        completed: list[Phrase],
        said: Phrase,
        need: DeviceFilter,
        context: Context,
    ) -> None:
        attempts = [(phrase, need, True) for phrase in completed]
        attempts.append((said, need, context.exact))
        if need.kinds != ANY_KIND.kinds and not need.asks:
            # A device that cannot do it is still the one meant, and the reply should say so.
            attempts.append((said, replace(need, able=anything), True))
        for phrase, wanted, exact in attempts:
            if match := self.matcher.match(phrase, wanted, exact=exact):
                chosen = self._tie_breaker.choose(match, phrase, wanted, context)
                bound.devices += [entry.device for entry in ordered(chosen)]
                bound.guessed |= match.guessed
                return
        self._bind_from_elsewhere(bound, said, need, context)

    def _referred_to(self, phrase: Phrase, need: DeviceFilter, context: Context) -> tuple[str, ...]:
        """Return the ids of the devices last spoken of, if "it" or no word can mean them."""
        kinds = need.kinds if phrase.pronoun or need.needs_target else need.default
        recent = [self._home.devices[i] for i in context.recent if i in self._home.devices]
        fitting = [device for device in recent if device.kind in kinds]
        able = [device for device in fitting if need.able(device)]
        if not able and phrase.pronoun and not need.asks:
            # "It" is still meant, and the reply should say that it cannot.
            return tuple(device.id for device in fitting)
        return tuple(device.id for device in able)

    def _names_no_known_room(self, phrase: Phrase) -> bool:
        """Whether the phrase says "my room", and the home has no room of that name."""
        if all(find(phrase.words, it) is None for it in self.pack.phrases["unknown_room"]):
            return False
        places, _ = self.matcher.split(phrase.terms)
        return not places

    def _bind_from_elsewhere(
        self, bound: Bound, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> None:
        """Add a vacuum or a thermostat that serves the named room from another one."""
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
        """Add the devices of two names with nothing between them, and return whether that worked.

        Spoken lists have no commas: "lamp fan and tv".
        """
        for at in range(1, len(words)):
            halves = [self.terms.phrase(half) for half in (words[:at], words[at:])]
            trial = Bound()
            with contextlib.suppress(NotFoundError):
                splits = (self.matcher.split(half.terms) for half in halves)
                if all(name for _places, name in splits):
                    for half in halves:
                        self._bind(trial, [half], need, replace(context, exact=True))
                    bound.devices += trial.devices
                    return True
        return False
