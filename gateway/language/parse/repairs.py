"""Relabels a few words of a model's reading by what the home has, which the model never sees."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Role
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words
from gateway.language.words.state_clauses import state_clause_in
from gateway.language.words.values import ValueReader

_WITH_DEVICES = (*DEVICE_ACTIONS, *QUESTIONS, Action.SAME, Action.INSTEAD)

Frames = tuple[Frame, ...]


class Repairs:
    """Offers other targets and values for a reading that does not fit the home."""

    def __init__(self, resolver: Resolver, values: ValueReader) -> None:
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._words = resolver.pack.single_words
        self._values = values

    def with_names(self, frames: Frames, sentence: Sentence, unused: Words) -> Frames:
        """Return the clauses with more in their targets.

        That is the `unused` words of the home's names, and an "and" between two parts.
        """
        names = tuple(word for word in unused if self._is_in_a_name(word))
        return tuple(
            self._with_name(frame, sentence, names) if frame.action in _WITH_DEVICES else frame
            for frame in frames
        )

    def apart_from_the_target(self, frames: Frames, unused: Words) -> Words:
        """Return the `unused` names that may only be spoken of: "Ada wants the light on".

        A room is where the device is, wherever it stands in the sentence.
        """
        names = set(filter(self._is_in_a_name, unused))
        apart: list[str] = []
        for frame in (it for it in frames if it.target):
            telling = [
                (word, role)
                for word, role in frame.labelled
                if role is Role.TARGET or word not in self._words["within_a_name"]
            ]
            runs = groupby(telling, lambda it: it[1] is Role.TARGET or it[0] in names)
            for run in (list(run) for may_be_a_name, run in runs if may_be_a_name):
                words = tuple(word for word, _ in run)
                places, _ = self._matcher.split(self._terms.of_words(words))
                if not places and all(role is not Role.TARGET for _, role in run):
                    apart += words
        return tuple(apart)

    def with_shades(self, frames: Frames, sentence: Sentence) -> Frames:
        """Return the clauses with a word before a colour that changes it: "warmer" white."""
        return tuple(self._with_shade(frame, sentence) for frame in frames)

    def without_state_clauses(self, frames: Frames, sentence: Sentence) -> Frames:
        """Return the commands with "that are on" as a remark, and no part of a name or a value."""
        return tuple(self._without_state_clause(frame, sentence) for frame in frames)

    def as_a_scene(self, frames: Frames) -> Frames | None:
        """Return what was taken for a channel or an app as a scene, if one is called that."""
        first, *more = frames
        if more or first.action is not Action.CANNOT:
            return None
        is_a_scene = self._matcher.names_a_scene_or_button(first.target)
        return (replace(first, action=Action.TURN_ON),) if is_a_scene else None

    def as_a_name(self, frames: Frames, sentence: Sentence) -> Frames | None:
        """Return words that were read as asking nothing as a name, if they are "Ada's too"."""
        likewise = self._words["likewise"]
        name = tuple(word for word in sentence.words if word not in likewise)
        terms = self._terms.of_words(name)
        is_a_call = terms == sentence.words
        if [it.action for it in frames] != [Action.NONE] or not terms or is_a_call:
            return None
        is_a_name = all(map(self._matcher.is_in_a_name, terms))
        return (Frame(Action.MENTION, target=name),) if is_a_name else None

    def with_a_value(self, frames: Frames, sentence: Sentence) -> Frames:
        """Return the clauses with the last words as the value, where one is set to nothing."""
        repaired = []
        for frame in frames:
            places = self._trailing_value(frame) if frame.action is Action.SET else []
            repaired.append(_relabelled(frame, sentence, places, Role.VALUE) if places else frame)
        return tuple(repaired)

    def with_less(
        self, frames: Frames, sentence: Sentence, role: Role
    ) -> Iterator[tuple[Frames, Words]]:
        """Yield the clauses with a part of one target or value as a remark, and that part's words.

        "There is sand on the rug, start the vacuum" is not for a device called "rug vacuum".
        """
        for at, frame in enumerate(frames):
            for places in self._parts_to_drop(frame, role) if frame.action in _WITH_DEVICES else ():
                shorter = _relabelled(frame, sentence, places, Role.ASIDE)
                keeps_its_target = role is Role.VALUE or self._names_a_thing(shorter.target)
                if keeps_its_target and not self._tells_the_room(frame, places):
                    yield (*frames[:at], shorter, *frames[at + 1 :]), _words_at(frame, places)

    def _with_name(self, frame: Frame, sentence: Sentence, names: Words) -> Frame:
        if not frame.labelled:
            return replace(frame, target=frame.target or names)
        runs = _runs(frame, Role.TARGET)
        between = range(runs[0][-1], runs[-1][0]) if runs else ()
        places = [
            at
            for at, (word, role) in enumerate(frame.labelled)
            if (word in names and role is not Role.RETRACTED)
            or (at in between and role is Role.NONE and word in self._words["conjunction"])
        ]
        return _relabelled(frame, sentence, places, Role.TARGET) if places else frame

    def _with_shade(self, frame: Frame, sentence: Sentence) -> Frame:
        runs = _runs(frame, Role.VALUE) if frame.action in DEVICE_ACTIONS else []
        at = runs[0][0] - 1 if runs else -1
        if at < 0 or frame.labelled[at][1] is not Role.NONE:
            return frame
        shaded = _relabelled(frame, sentence, [at], Role.VALUE)
        said, whole = self._values.read(frame.value), self._values.read(shaded.value)
        return shaded if said.color and whole.understood and whole.color != said.color else frame

    def _without_state_clause(self, frame: Frame, sentence: Sentence) -> Frame:
        clause = (
            state_clause_in(frame, self._terms.pack) if frame.action in DEVICE_ACTIONS else None
        )
        if clause is None:
            return frame
        frame = _relabelled(frame, sentence, clause.places, Role.ASIDE)
        whichever = self._words["whichever"]
        every = self._terms.pack.phrases["everything"][0]
        parts = (every if word in whichever else (word,) for word in frame.target)
        return replace(frame, target=tuple(word for part in parts for word in part))

    def _trailing_value(self, frame: Frame) -> list[int]:
        """Return the last words with no role, or a part of the target that follows a bare "to"."""
        runs = _runs(frame, Role.TARGET if frame.value else Role.NONE)
        if not runs or runs[-1][0] == 0:
            return []
        if frame.value and (len(runs) < 2 or frame.labelled[runs[-1][0] - 1][1] is not Role.VALUE):
            return []
        amount = self._values.read(frame.value + _words_at(frame, runs[-1]))
        return runs[-1] if amount.understood and amount.settable else []

    def _parts_to_drop(self, frame: Frame, role: Role) -> Iterator[list[int]]:
        """Yield one run of a span, all but one, a tail such as "for dinner", or a name's lead."""
        runs = _runs(frame, role)
        if len(runs) > 1:
            yield from runs
        for run in runs:
            others = [place for other in runs if other is not run for place in other]
            if len(runs) > 2:
                yield others
            for at, place in enumerate(run[1:], 1):
                if frame.labelled[place][0] in self._words["purpose_lead"]:
                    yield run[at:]
                elif self._is_a_whole_name(_words_at(frame, run[at:])):
                    yield sorted(others + run[:at])

    def _is_a_whole_name(self, words: Words) -> bool:
        terms = self._terms.of_words(words)
        return len(terms) > 1 and self._matcher.is_a_whole_name(terms)

    def _tells_the_room(self, frame: Frame, places: Sequence[int]) -> bool:
        """Whether the words say where the device is. A room that the home lacks is no remark."""
        terms = self._terms.unified(self._terms.of_words(_words_at(frame, places)))
        rooms, _ = self._matcher.split(terms)
        is_a_room = rooms or any(self._terms.known_room_at(terms, at) for at in range(len(terms)))
        after = [role for _, role in frame.labelled[places[-1] + 1 :]]
        stands_apart_before = Role.TARGET in after and after[0] is not Role.TARGET
        return bool(is_a_room) and not stands_apart_before

    def _names_a_thing(self, target: Words) -> bool:
        _, name = self._matcher.split(self._terms.of_words(target))
        return bool(set(name) - self._terms.group("here_or_house"))

    def _is_in_a_name(self, word: str) -> bool:
        terms = self._terms.of_words((word,))
        return any(it in self._terms.nouns or self._matcher.is_in_a_name(it) for it in terms)


def _runs(frame: Frame, role: Role) -> list[list[int]]:
    """Return the positions of the words that have the role, in unbroken runs."""
    groups = groupby(range(len(frame.labelled)), lambda at: frame.labelled[at][1])
    return [list(run) for its_role, run in groups if its_role is role]


def _words_at(frame: Frame, places: Sequence[int]) -> Words:
    return tuple(frame.labelled[place][0] for place in places)


def _relabelled(frame: Frame, sentence: Sentence, places: Sequence[int], role: Role) -> Frame:
    roles = [role if at in places else own for at, (_, own) in enumerate(frame.labelled)]
    new = Frame.of(frame.action, frame.topic, sentence, roles, frame.start)
    return replace(frame, target=new.target, value=new.value, labelled=new.labelled)
