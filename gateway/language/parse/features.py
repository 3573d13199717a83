"""Matches the exact sentences about light effects, modes, texts and a band of setpoints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, takewhile

from gateway.home import Kind
from gateway.language.context import Context, DeclinedError, UnclearError
from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.planning.features import feature_calls
from gateway.language.planning.options import is_named
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words

from .by_characters import CharacterMatcher, CharacterTemplates
from .patterns import Patterns
from .shortlist import Shortlist
from .template import Slot, TemplateMatcher

LONGEST_VALUE = 5
MOST_WORDS = 60
_ASKED = {"says": (Kind.TEXT, "text"), "whereabouts": (Kind.BINARY_SENSOR, "zone")}


class FeaturePatterns:
    """Reads sentences whose value is a device's own word, which no model has been taught."""

    def __init__(self, resolver: Resolver, patterns: Patterns) -> None:
        features = resolver.pack.features
        templates = CharacterTemplates(features["rules"])
        self._sentences = Shortlist(
            (name, templates.parse(it)) for name, it in features["sentences"].items()
        )
        self._resolver = resolver
        self._patterns = patterns

    def match(self, sentence: Sentence, area: str | None) -> Iterator[Frame]:
        """Yield the frames that fit the sentence, and for which the home has a device."""
        words = sentence.words
        if len(words) > MOST_WORDS:
            return
        slot_ends = partial(self._slot_ends, words)
        wrapping, matcher = TemplateMatcher(words, slot_ends), CharacterMatcher(words, slot_ends)
        shortlisted = self._sentences.for_words(matcher.said)
        if not shortlisted:
            return
        to_the_end = partial(wrapping.follow, [self._patterns.after])
        for start in wrapping.follow([self._patterns.before]):
            for feature, template in shortlisted:
                bodies = matcher.follow([template], start)
                for path in chain.from_iterable(map(to_the_end, bodies)):
                    if len(path) < len(words):
                        continue
                    roles = [slot.role if slot else Role.NONE for slot in path]
                    action = Action.ASK if feature in _ASKED else Action.SET
                    frame = replace(Frame.of(action, Topic.NONE, sentence, roles), feature=feature)
                    if self._has_a_device(frame, area):
                        yield frame

    def _slot_ends(self, words: Words, slot: Slot, start: int) -> range:
        longest = len(words) - start
        if slot.role is Role.TARGET:
            longest = len(list(takewhile(self._resolver.matcher.knows, words[start:])))
        elif slot.role is Role.VALUE:
            longest = min(longest, LONGEST_VALUE)
        return range(start + 1, start + longest + 1)

    def _has_a_device(self, frame: Frame, area: str | None) -> bool:
        context = Context(area=area, exact=True)
        try:
            if frame.feature in _ASKED:
                return self._names_one_to_ask(frame, context)
            return bool(feature_calls(frame, self._resolver, context))
        except UnclearError:
            return frame.action is Action.SET
        except DeclinedError:
            return False

    def _names_one_to_ask(self, frame: Frame, context: Context) -> bool:
        kind, key = _ASKED[frame.feature]
        need = DeviceFilter((kind,), needs_target=True, asks=True)
        devices = self._resolver.resolve(frame.target, need, context).devices
        terms = self._resolver.terms
        said = set(terms.of_words(frame.target))
        return (
            len(devices) == 1 and key in devices[0].reported and is_named(devices[0], said, terms)
        )
