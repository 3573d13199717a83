"""Matches the exact sentences about lists that rest on what is listed, or was just done."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gateway.language.dialogue import Conversation
from gateway.language.frames import Action, Frame, Reading, Role, Topic
from gateway.language.plan import Facts
from gateway.language.planning.items import Fit
from gateway.language.planning.listed import Found, Listed
from gateway.language.planning.lists import ListPlanner
from gateway.language.text import Sentence, Words, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.values import ValueReader

from .by_characters import CharacterMatcher, CharacterTemplates
from .patterns import LONGEST, Patterns
from .shortlist import Shortlist
from .template import Slot

LONGEST_LIST_NAME = 5
_ACTIONS = {
    "spread": Action.LIST_ADD,
    "add_goods": Action.LIST_ADD,
    "add_task": Action.LIST_ADD,
    "need": Action.LIST_READ,
    "done": Action.LIST_TICK,
}
_QUESTION_MARKS = ("?", "？")
_WITH_ITEMS = (Action.LIST_ADD, Action.LIST_HINT, Action.LIST_REMOVE, Action.LIST_TICK)

Frames = tuple[Frame, ...]


class ListPatterns:
    """The pack's patterns for lists. In them `{retracted}` stands for the list that is left."""

    def __init__(
        self, pack: Pack, patterns: Patterns, planner: ListPlanner, values: ValueReader
    ) -> None:
        templates = CharacterTemplates(pack.lists["rules"])
        self._sentences = Shortlist(
            (kind, templates.parse(source)) for kind, source in pack.lists["sentences"].items()
        )
        self._lead = templates.rule("lead")
        has_an_ending = "ending" in pack.lists["rules"]
        self._ending = templates.rule("ending") if has_an_ending else patterns.after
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
        matcher = CharacterMatcher(words, partial(self._slot_ends, words, lists.names))
        starts = matcher.follow([self._lead])
        for kind, template in self._sentences.for_words(matcher.said):
            if kind == "done" and sentence.text.rstrip().endswith(_QUESTION_MARKS):
                continue
            nodes = [template, self._ending]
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
        if kind in ("same", "add_more"):
            return self._follow_up(kind, frame, lists, talk)
        action = _ACTIONS.get(kind) or Action(kind)
        return (replace(frame, action=action),) if self._has_items(kind, frame, lists) else ()

    def _has_items(self, kind: str, frame: Frame, lists: Listed) -> bool:
        """Whether the texts are what this kind of sentence is about."""
        if kind in ("list_read", "list_create", "list_rename"):
            return not any(map(self._items.is_no_item, frame.texts))
        if kind in ("add_goods", "list_hint"):
            return self._items.are_goods(words_of(frame.texts[0]))
        if kind == "add_task":
            return self._items.is_a_task(frame.texts[0]) and self._are_new_items(frame)
        if kind == "list_add":
            return self._are_new_items(frame)
        if kind in ("list_remove", "done") and frame.texts and not frame.target:
            is_about_more = self._items.has("not_only_listed", words_of(" ".join(frame.texts)))
            return not is_about_more and lists.hold_each(self._items.of(frame))
        if kind == "list_remove":
            return lists.hold_each(self._items.of(frame)) or self._are_new_items(frame)
        if kind == "spread":
            return not self._planner.finder.says_list(words_of(" ".join(frame.texts)))
        return not frame.texts or lists.hold_each(self._items.of(frame))

    def _are_new_items(self, frame: Frame) -> bool:
        """Whether the text is plainly items, with no list, remark or command among them."""
        (text,) = frame.texts
        if not self._items.is_plain(text) or self._planner.finder.says_list(words_of(text)):
            return False
        return not any(map(self._is_a_command, self._items.of(frame)))

    def _is_a_command(self, text: str) -> bool:
        return any(self._patterns.match(Sentence.of(text)))

    def _follow_up(self, kind: str, frame: Frame, lists: Listed, talk: Conversation) -> Frames:
        """Return "and eggs" or "add eggs too", just after a clause about a list."""
        if not (talk.last_list and talk.frame and self._are_new_items(frame)):
            return ()
        items = self._items.of(frame)
        are_items = all(self._is_an_item(it, is_alike=False) for it in items)
        if not (are_items or lists.hold_each(items)):
            return ()
        if kind == "add_more":
            return (replace(frame, action=Action.LIST_ADD, target=frame.target or self._pronoun),)
        return (replace(frame, action=Action.SAME),) if talk.frame.action in _WITH_ITEMS else ()

    def _swap(self, kind: str, frame: Frame, lists: Listed, talk: Conversation) -> Frames:
        old, new = reversed(frame.texts) if kind == "prefer" else frame.texts
        if self._planner.finder.says_list(words_of(new)) or not self._items.is_plain(new):
            return ()
        removal = Frame(Action.LIST_REMOVE, target=frame.target, texts=(old,), texts_are_items=True)
        if not lists.hold_each([old]):
            # The reply then says that the list lacks it, and nothing is added.
            is_lacking = kind == "swap" and frame.target and not self._items.is_no_item(old)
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
        *taken_back, text = frame.texts
        items = self._items.of(last)
        alike = [it for it in items if self._items.share_a_word(it, text)]
        if taken_back:
            items_meant = alike = [it for it in items if self._items.fit(taken_back[0], it)]
        else:
            items_meant = alike or items
        if len(items_meant) != 1 or not self._is_an_item(text, is_alike=bool(alike)):
            return ()
        texts = tuple(self._items.corrected(it, text) if it in items_meant else it for it in items)
        return (Frame(Action.INSTEAD, texts=texts, texts_are_items=True),)

    def _is_an_item(self, text: str, *, is_alike: bool) -> bool:
        """Whether a correction's text is an item, and no command, time or bare number."""
        if self._items.is_no_item(text) or self._is_a_command(text):
            return False
        return self._items.could_correct(text, is_alike=is_alike)


def _about(action: Action, name: str, *items: str) -> Frame:
    return Frame(action, target=words_of(name), texts=items, texts_are_items=True)


def _has_just_changed_a_list(talk: Conversation) -> bool:
    is_the_last_turn = bool(talk.last_list and talk.changes) and talk.last_reply == talk.last_report
    return is_the_last_turn and all(it.call.tool.startswith("list_") for it in talk.changes)
