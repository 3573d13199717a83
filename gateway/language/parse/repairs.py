"""Relabels a few words of a model's reading by what the home has, which the model never sees."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Role
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words

_WITH_DEVICES = (*DEVICE_ACTIONS, *QUESTIONS, Action.SAME, Action.INSTEAD)

Frames = tuple[Frame, ...]


class Repairs:
    """Offers other targets for a reading that does not fit the home."""

    def __init__(self, resolver: Resolver) -> None:
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._words = resolver.pack.single_words

    def with_names(self, frames: Frames, sentence: Sentence, unused: Words) -> Frames:
        """Return the clauses with the `unused` words of the home's names in their targets."""
        names = {word for word in unused if self._is_in_a_name(word)}
        repaired = []
        for frame in frames:
            places = [
                at
                for at, (word, role) in enumerate(frame.labelled)
                if word in names and role is not Role.RETRACTED
            ]
            is_concerned = places and frame.action in _WITH_DEVICES
            repaired.append(
                _relabelled(frame, sentence, places, Role.TARGET) if is_concerned else frame
            )
        return tuple(repaired)

    def with_less(self, frames: Frames, sentence: Sentence) -> Iterator[tuple[Frames, Words]]:
        """Yield the clauses with a part of one target as a remark, and that part's words.

        "There is sand on the rug, start the vacuum" is not for a device called "rug vacuum".
        """
        for at, frame in enumerate(frames):
            for places in self._parts_to_drop(frame) if frame.action in _WITH_DEVICES else ():
                words = tuple(frame.labelled[place][0] for place in places)
                shorter = _relabelled(frame, sentence, places, Role.ASIDE)
                if self._names_a_thing(shorter.target) and not self._ends_in_a_room(frame, places):
                    yield (*frames[:at], shorter, *frames[at + 1 :]), words

    def _parts_to_drop(self, frame: Frame) -> Iterator[list[int]]:
        """Yield each run of a target that has several, and then a tail such as "for dinner"."""
        roles = groupby(range(len(frame.labelled)), lambda at: frame.labelled[at][1])
        runs = [list(run) for role, run in roles if role is Role.TARGET]
        if len(runs) > 1:
            yield from runs
        for run in runs:
            for at, place in enumerate(run[1:], 1):
                if frame.labelled[place][0] in self._words["purpose_lead"]:
                    yield run[at:]

    def _ends_in_a_room(self, frame: Frame, places: Sequence[int]) -> bool:
        """Whether the words say where the device is. A room that the home lacks is no remark."""
        words = tuple(frame.labelled[place][0] for place in places)
        terms = self._terms.unified(self._terms.of_words(words))
        rooms, _ = self._matcher.split(terms)
        is_a_room = rooms or any(self._terms.known_room_at(terms, at) for at in range(len(terms)))
        is_last = all(role is not Role.TARGET for _, role in frame.labelled[places[-1] + 1 :])
        return bool(is_a_room) and is_last

    def _names_a_thing(self, target: Words) -> bool:
        return bool(self._terms.of_words(target))

    def _is_in_a_name(self, word: str) -> bool:
        return any(map(self._matcher.is_in_a_name, self._terms.of_words((word,))))


def _relabelled(frame: Frame, sentence: Sentence, places: Sequence[int], role: Role) -> Frame:
    roles = [role if at in places else own for at, (_, own) in enumerate(frame.labelled)]
    new = Frame.of(frame.action, frame.topic, sentence, roles, frame.start)
    return replace(frame, target=new.target, labelled=new.labelled)
