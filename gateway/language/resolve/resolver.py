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
from gateway.language.splitting import is_unspaced
from gateway.language.text import Words
from gateway.language.words.normalize import Phrase, Reference, terms_for
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import has_unspaced

from .candidates import Match, Matcher
from .described import described
from .device_filter import DeviceFilter, Test, anything
from .index import Entry
from .misfits import Misfits
from .neighbours import Neighbours
from .owners import Owners
from .references import References
from .stand_ins import StandIns, counted, in_like_rooms
from .target_parts import TargetParts
from .tie_break import TieBreaker, ordered

MOST_TARGET_WORDS = 40
ANY_KIND = DeviceFilter(tuple(Kind), tuple(Kind))


@dataclass(slots=True)
class Bound:
    """The devices that a target means, and the parts of it that name none."""

    devices: list[Device] = field(default_factory=list)
    missing: list[Words] = field(default_factory=list)
    guessed: bool = False
    passed_over: list[Device] = field(default_factory=list)
    """The devices that the words could have meant too."""
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The id of each device that was singled out by a name or a room, by the words for it."""


class Resolver:
    """Finds the devices that the words of a target mean in one home."""

    def __init__(self, home: Home, pack: Pack) -> None:
        self.pack = pack
        self.terms = terms_for(pack)
        self.matcher = Matcher(home, self.terms)
        self.home = self._home = home
        self._tie_breaker = TieBreaker(self.terms)
        self._owners = Owners(self.matcher)
        self._neighbours = Neighbours(self.matcher)
        self._misfits = Misfits(self.matcher)
        self._stand_ins = StandIns(self.matcher)
        self._parts = TargetParts(self.matcher)
        self._references = References(self.matcher)

    def resolve(
        self, words: Words, need: DeviceFilter, context: Context, like: Words = ()
    ) -> Bound:
        """Return the devices that the words mean.

        `like` is an earlier target, which lends its noun or place to one that lacks it.
        """
        if len(words) > MOST_TARGET_WORDS:
            raise DeclinedError(Decline.TOO_LONG)
        bound = Bound()
        parts = self._parts.of(words, need)
        if self._may_be_two_names(parts, need, context) and self._bind_unseparated(
            bound, words, need, context
        ):
            # 电视灯 may be a lamp that the home lacks, and not the television and the light.
            bound.guessed = not self._says_all(context)
            return bound
        for at, part in enumerate(parts):
            try:
                self._bind(bound, self._parts.completions(parts, at, like), need, context)
            except NotFoundError:
                if len(parts) == 1 or context.exact:
                    raise
                if not self._bind_unseparated(bound, part, need, context):
                    bound.missing.append(part)
        if not bound.devices:
            raise NotFoundError(words) if bound.missing else DeclinedError(Decline.NOTHING_LEFT)
        bound.devices = list(dict.fromkeys(bound.devices))
        return bound

    def _may_be_two_names(self, parts: list[Words], need: DeviceFilter, context: Context) -> bool:
        """Whether it is no one name, in a script that needs no word between two."""
        if context.exact or len(parts) != 1 or not has_unspaced(parts[0]):
            return False
        if need.asks and not self._says_all(context):
            return False
        phrase = self.terms.phrase(parts[0])
        return not phrase.pronoun and self.matcher.match(phrase, need, exact=True) is None

    def _says_all(self, context: Context) -> bool:
        return not self.pack.single_words["all"].isdisjoint(context.said)

    def devices_that(self, test: Test) -> list[Device]:
        """Return the devices that pass the test, wherever they are. Hidden ones are left out."""
        devices = self._home.devices.values()
        return [device for device in devices if test(device) and not device.preferences.hidden]

    def without(self, devices: list[Device], words: Words, context: Context) -> list[Device]:
        """Return the devices without the exceptions. One that is not found raises an error."""
        among = replace(ANY_KIND, able=set(devices).__contains__, picks=True)
        for part in self._parts.of(words, among):
            # One device's whole name never stands for others among them.
            is_a_name = self.matcher.is_a_whole_name(self.terms.of_words(part))
            for need in (replace(ANY_KIND, picks=True), among) if is_a_name else (among, ANY_KIND):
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
            need = replace(ANY_KIND, able=set(options).__contains__, picks=True)
            if self.terms.phrase(words).pronoun:
                says_all = set(words) & self.pack.single_words["all"]
                return (
                    list(options) if says_all else described(words, options, self.matcher, context)
                )
            bound = self.resolve(words, need, replace(context, chosen={}))
            if terms and not bound.guessed and not bound.missing:
                return bound.devices
        if ordinal and int(ordinal) < len(options):
            return [options[int(ordinal)]]
        return described(words, options, self.matcher, context)

    def split_places(self, words: Words) -> tuple[Words, Words]:
        """Return the terms of the words that name places, and the other terms."""
        return self.matcher.split(self.terms.of_words(words))

    def devices_of(self, kind: Kind) -> Iterator[Device]:
        """Return the devices of that kind that can be spoken of, in no order."""
        index = self.matcher.literal_index
        return (entry.device for entry in index.of_kind.get(kind, ()))

    def _bind(
        self, bound: Bound, phrases: Iterable[Phrase], need: DeviceFilter, context: Context
    ) -> None:
        """Add the devices of the first phrase that fits any. The last phrase is as it was said."""
        *completed, said = phrases
        ids = self._chosen_for(said, context)
        if ids is None and (said.pronoun or not said.terms):
            ids = self._references.meant_by(said, need, context)
        if ids:
            bound.devices += [self._home.devices[i] for i in ids if i in self._home.devices]
            return
        if said.pronoun:
            # "Pause it" and "make it warmer" need nothing before them. Another "it" does.
            stands_alone = not {Kind.MEDIA_PLAYER, Kind.CLIMATE}.isdisjoint(need.default)
            bound.guessed |= bool(context.recent) and not stands_alone
            said = replace(said, terms=(), plural=False)
        in_a_known_room = self._owners.with_room(said, context)
        if in_a_known_room is None or (not said.terms and need.needs_target):
            raise UnclearError(Gap.DEVICE, self._all_that_fit(need), said.words)
        before = len(bound.devices)
        self._bind_counting(bound, completed, in_a_known_room, need, context)
        if not need.asks:
            self._ask_which_lock(said, bound.devices[before:])

    def _ask_which_lock(self, said: Phrase, devices: list[Device]) -> None:
        """Raise `UnclearError` if a singular "it" that points to nothing came to several locks."""
        locks = [device for device in devices if device.kind is Kind.LOCK]
        says_several = not self.pack.single_words["several"].isdisjoint(said.words)
        if said.reference is Reference.IT and not says_several and len(locks) > 1:
            raise UnclearError(Gap.DEVICE, locks, said.words)

    def _bind_counting(
        self,
        bound: Bound,
        completed: list[Phrase],
        said: Phrase,
        need: DeviceFilter,
        context: Context,
    ) -> None:
        """Bind "the two lamps" as "the lamps". It is a guess if they are not two."""
        with_a_count = counted(said)
        if with_a_count is None or self.matcher.is_a_whole_name(said.terms):
            self._bind_by_name(bound, completed, said, need, context)
            return
        phrase, count = with_a_count
        before = len(bound.devices)
        self._bind_by_name(bound, [], phrase, need, context)
        bound.guessed |= len(bound.devices) - before != count

    def _chosen_for(self, phrase: Phrase, context: Context) -> tuple[str, ...] | None:
        """Return the ids that were picked for these words, with or without their article."""
        for words, ids in context.chosen.items():
            if words == phrase.words or (
                phrase.terms and self.terms.of_words(words) == phrase.terms
            ):
                return ids
        return None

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
        attempts += [(*other, True) for other in self._stand_ins.before(said, need)]
        attempts.append((said, need, True))
        if need.kinds != ANY_KIND.kinds and not need.asks:
            # A device that cannot do it is still the one meant, and the reply should say so.
            attempts.append((said, replace(need, able=anything), True))
        if not context.exact:
            attempts.append((said, need, False))
        for phrase, wanted, exact in attempts:
            if match := self.matcher.match(phrase, wanted, exact=exact):
                match = self._neighbours.widened(match, phrase, wanted, context)
                chosen = self._tie_breaker.choose(match, phrase, wanted, context)
                self._add_chosen(bound, chosen, match, context)
                if not (need.asks or need.picks):
                    bound.guessed |= self._misfits.is_in_doubt(chosen, match, context)
                if len(chosen) == 1 and not match.terms <= self.terms.nouns and not said.plural:
                    bound.named[" ".join(said.words)] = (chosen[0].device.id,)
                return
        if renamed := self._renamed(said, need, context):
            bound.devices.append(renamed)
            bound.guessed = True
        elif not self._bind_in_a_like_room(bound, said, need, context):
            self._bind_from_elsewhere(bound, said, need, context)

    def _bind_in_a_like_room(
        self, bound: Bound, said: Phrase, need: DeviceFilter, context: Context
    ) -> bool:
        """Guess at the room that is meant by one that the home lacks. Return whether any fits."""
        places, _ = self.matcher.split(said.terms)
        for phrase in () if places or context.exact else in_like_rooms(said, self.terms):
            if match := self.matcher.match(phrase, need, exact=True):
                chosen = self._tie_breaker.choose(match, phrase, need, context)
                self._add_chosen(bound, chosen, replace(match, guessed=True), context)
                return True
        return False

    def _add_chosen(
        self, bound: Bound, chosen: list[Entry], match: Match, context: Context
    ) -> None:
        bound.devices += [entry.device for entry in ordered(chosen)]
        bound.guessed |= match.guessed or self._misfits.strays(chosen, match, context)
        rooms = {entry.room for entry in chosen}
        beside = (it for it in match.entries if it.room in rooms and it not in chosen)
        bound.passed_over += [entry.device for entry in ordered(beside)]

    def _renamed(self, phrase: Phrase, need: DeviceFilter, context: Context) -> Device | None:
        """Return the one device that had this name before its owner renamed it."""
        index = self.matcher.unified_index
        terms = self.terms.unified(phrase.terms)
        devices = [
            entry.device
            for entry in index.unlisted(terms)
            if entry.is_called(frozenset(terms)) and not entry.device.preferences.hidden
        ]
        fits = len(devices) == 1 and devices[0].kind in need.kinds and not context.exact
        return devices[0] if fits else None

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
                if all(_can_stand_alone(name) for _places, name in splits):
                    for half in halves:
                        self._bind(trial, [half], need, replace(context, exact=True))
                    bound.devices += trial.devices
                    return True
        return False


def _can_stand_alone(name: Words) -> bool:
    """Whether the terms could be said by themselves. One character of a name could not."""
    return len(name) > 1 or bool(name and not is_unspaced(name[0]) and name != ("all",))
