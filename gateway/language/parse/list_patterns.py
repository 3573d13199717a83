"""Matches the exact sentences about lists that rest on what is listed, or was just done."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gateway.language.dialogue import Conversation
from gateway.language.frames import Action, Frame, Reading, Role, Topic
from gateway.language.plan import Facts
from gateway.language.planning.items import LONGEST_THING, Fit
from gateway.language.planning.listed import Found, Listed
from gateway.language.planning.lists import ListPlanner
from gateway.language.text import Sentence, Words, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.values import ValueReader

from .patterns import LONGEST, Patterns
from .template import Slot, TemplateMatcher, templates_with

LONGEST_LIST_NAME = 5
_ACTIONS = {"spread": Action.LIST_ADD, "need": Action.LIST_READ}
_WITH_ITEMS = (Action.LIST_ADD, Action.LIST_HINT, Action.LIST_REMOVE, Action.LIST_TICK)

Frames = tuple[Frame, ...]


class ListPatterns:
    """The pack's patterns for lists. In them `{retracted}` stands for the list that is left."""

    def __init__(
        self, pack: Pack, patterns: Patterns, planner: ListPlanner, values: ValueReader
    ) -> None:
        templates = templates_with(pack.lists["rules"])
        self._sentences = {
            kind: templates.parse(source) for kind, source in pack.lists["sentences"].items()
        }
        self._lead = templates.rule("lead")
        self._pronoun = pack.phrases["pronoun"][0]
        self._pack = pack
        self._patterns = patterns
        self._planner = planner
        self._items = planner.items
        self._values = values

    def match(self, sentence: Sentence, facts: Facts, conversation: Conversation) -> Frames:
        """Return the clauses that the sentence comes to, or none."""
        words = sentence.words
        if len(words) > LONGEST or not facts.lists:
            return ()
        lists = self._planner.listed(facts)
        matcher = TemplateMatcher(words, partial(self._slot_ends, words, lists.names))
        starts = matcher.follow([self._lead])
        for kind, template in self._sentences.items():
            nodes = [template, self._patterns.after]
            for path in (it for start in starts for it in matcher.follow(nodes, start)):
                if len(path) == len(words):
                    roles = [slot.role if slot else Role.NONE for slot in path]
                    frame = Frame.of(Action.NONE, Topic.NONE, sentence, roles)
                    if frames := self._clauses(kind, frame, lists, conversation):
                        return frames
        return ()

    def with_whole_goods(self, reading: Reading, sentence: Sentence) -> Reading:
        """Return the reading with each known good that a model has cut in two as one item."""
        frames = (self._with_whole_goods(it, sentence) for it in reading.frames)
        return replace(reading, frames=tuple(frames))

    def _with_whole_goods(self, frame: Frame, sentence: Sentence) -> Frame:
        if not (frame.action.startswith("list_") and frame.texts):
            return frame
        marked = [role for _, role in frame.labelled]
        roles = list(marked)
        for start, end in self._items.spans_of_goods(tuple(word for word, _ in frame.labelled)):
            inside = range(frame.start + start + 1, frame.start + end)
            is_marked = {roles[start], roles[end - 1]} <= {Role.TEXT, Role.NEXT_TEXT}
            if is_marked and not any(map(sentence.has_a_comma_before, inside)):
                roles[start + 1 : end] = [Role.TEXT] * len(inside)
        if roles == marked:
            return frame
        whole = Frame.of(frame.action, frame.topic, sentence, roles, frame.start)
        return replace(frame, texts=whole.texts, labelled=whole.labelled)

    def _slot_ends(self, words: Words, names: list[str], slot: Slot, start: int) -> Iterator[int]:
        if slot.role in (Role.TARGET, Role.RETRACTED):
            ends = range(min(start + LONGEST_LIST_NAME, len(words)), start, -1)
            is_a_list = self._planner.finder.is_only_a_list
            yield from (end for end in ends if is_a_list(words[start:end], names))
        else:
            yield from range(start + 1, len(words) + 1)

    def _clauses(self, kind: str, frame: Frame, lists: Listed, talk: Conversation) -> Frames:
        if kind == "undo":
            return (Frame(Action.UNDO),) if _has_just_changed_a_list(talk) else ()
        if kind == "correct":
            return self._correction(frame, talk)
        if kind in ("swap", "change", "prefer"):
            return self._swap(kind, frame, lists, talk)
        if kind == "move":
            return self._move(frame, lists)
        action = _ACTIONS.get(kind) or Action(kind)
        return (replace(frame, action=action),) if self._has_items(kind, frame, lists) else ()

    def _has_items(self, kind: str, frame: Frame, lists: Listed) -> bool:
        """Whether the texts are what this kind of sentence is about."""
        if kind == "list_read":
            return not self._has("no_item", frame.texts[0])
        if kind == "spread":
            return not self._planner.finder.says_list(words_of(" ".join(frame.texts)))
        return not frame.texts or lists.hold_each(self._items.of(frame))

    def _swap(self, kind: str, frame: Frame, lists: Listed, talk: Conversation) -> Frames:
        old, new = reversed(frame.texts) if kind == "prefer" else frame.texts
        if self._planner.finder.says_list(words_of(new)):
            return ()
        removal = Frame(Action.LIST_REMOVE, target=frame.target, texts=(old,), texts_are_items=True)
        if not lists.hold_each([old]):
            # The reply then says that the list lacks it, and nothing is added.
            is_lacking = kind == "swap" and frame.target and not self._has("no_item", old)
            return (removal,) if is_lacking and not lists.matches(old, lists.names) else ()
        if kind == "change" and not self._can_replace(old, new, talk):
            return ()
        return (removal, Frame(Action.LIST_ADD, target=frame.target or self._pronoun, texts=(new,)))

    def _can_replace(self, old: str, new: str, talk: Conversation) -> bool:
        """Whether "change this to that" is about a list, though it names none."""
        if self._items.share_a_word(old, new) or self._items.are_goods(words_of(new)):
            return True
        is_a_setting = self._values.read(words_of(new)).settable
        is_no_item = is_a_setting or self._pack.speaks_of_later(words_of(new))
        return bool(talk.last_list) and not is_no_item and self._is_an_item(new, is_alike=False)

    def _move(self, frame: Frame, lists: Listed) -> Frames:
        goal = self._planner.finder.named(frame.target, lists.names)
        source = self._planner.finder.named(frame.retracted, lists.names)
        others = [source] if source else [it for it in lists.names if it != goal]
        found: list[Found] = []
        for said in self._items.of(frame):
            matches = lists.matches(said, others, Fit.THING)
            if len(matches) != 1:
                return ()
            found += matches
        if not (goal and found):
            return ()
        removals = (_about(Action.LIST_REMOVE, it.list, it.item) for it in found)
        return (*removals, _about(Action.LIST_ADD, goal, *(it.item for it in found)))

    def _correction(self, frame: Frame, talk: Conversation) -> Frames:
        """Return "no, I meant ..." with the right item in the place of the one that it is like."""
        last = talk.frame
        if not (last and _has_just_changed_a_list(talk) and last.action in _WITH_ITEMS):
            return ()
        if frame.target:
            return (Frame(Action.INSTEAD, target=frame.target),)
        (text,) = frame.texts
        items = self._items.of(last)
        alike = [it for it in items if self._items.share_a_word(it, text)]
        if len(wrong := alike or items) != 1 or not self._is_an_item(text, is_alike=bool(alike)):
            return ()
        texts = tuple(text if it in wrong else it for it in items)
        return (Frame(Action.INSTEAD, texts=texts, texts_are_items=True),)

    def _is_an_item(self, text: str, *, is_alike: bool) -> bool:
        """Whether a correction's text is an item, and no command, time or bare number."""
        if self._has("no_item", text) or any(self._patterns.match(Sentence.of(text))):
            return False
        words = self._pack.numbers.as_digits(words_of(text))
        if any(word[0].isdigit() for word in words):
            return is_alike or self._items.are_goods(words[1:])
        return is_alike or len(words) <= LONGEST_THING

    def _has(self, group: str, text: str) -> bool:
        return any((word,) in self._items.groups[group] for word in words_of(text))


def _about(action: Action, name: str, *items: str) -> Frame:
    return Frame(action, target=words_of(name), texts=items, texts_are_items=True)


def _has_just_changed_a_list(talk: Conversation) -> bool:
    is_the_last_turn = bool(talk.last_list and talk.changes) and talk.last_reply == talk.last_report
    return is_the_last_turn and all(it.call.tool.startswith("list_") for it in talk.changes)
