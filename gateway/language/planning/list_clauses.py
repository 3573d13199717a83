"""Works out what a clause about a list asks for, where a model's labels are only nearly right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gateway.language.frames import Action, Frame
from gateway.language.text import Words, find, words_of

from .items import Items
from .list_names import ListFinder

_DELETING = (Action.LIST_REMOVE, Action.LIST_CLEAR, Action.LIST_DELETE)
_CUES = (
    "ticked",
    "things",
    "everything",
    "sparing",
    "negation",
    "out_of",
    "counting",
    "back",
    "pronoun",
)
_ADDING = (Action.LIST_ADD, Action.LIST_HINT)
_FINDING = (Action.LIST_REMOVE, Action.LIST_TICK, Action.LIST_UNTICK)


@dataclass(frozen=True, slots=True)
class ListClause:
    """A clause whose action, list and items agree with its words."""

    action: Action
    target: Words
    items: tuple[str, ...]
    cues: frozenset[str]
    """The groups of the pack's lists of which it has a word, outside its items."""
    spared: tuple[str, ...] = ()
    """The items that stay when the others go."""
    is_a_guess: bool = False


class ListClauses:
    """Reads frames as `ListClause`s."""

    def __init__(self, items: Items, finder: ListFinder) -> None:
        self._items = items
        self._finder = finder
        self._groups = items.groups
        vague = ("ticked", "things", "everything", "article", "pronoun", "about_things")
        self._vague = {word for name in vague for it in self._groups[name] for word in it}

    def read(self, frame: Frame, names: Sequence[str]) -> ListClause:
        # "The ticked things" and "everything" are no items, and "all of it" is no list.
        texts = frame.texts
        if frame.action in (*_DELETING, *_FINDING, Action.LIST_READ):
            texts = tuple(it for it in texts if not self._vague.issuperset(words_of(it)))
        vague_words = words_of(" ".join(it for it in frame.texts if it not in texts))
        target = frame.target
        if frame.action not in _ADDING and not self._finder.is_a_list(target, names):
            target = self._without_vague_words(target)
        words = (
            frame.unlabelled + vague_words + tuple(it for it in frame.target if it not in target)
        )
        cues = {name for name in _CUES if self._has(name, words)}
        if self._has("lists", words + frame.target):
            cues.add("lists")
        items = tuple(self._items.of(replace(frame, texts=texts)))
        clause = ListClause(frame.action, target, items, frozenset(cues))
        clause = self._with_items_and_list_apart(clause, names)
        return self._as_a_deletion(clause, frame) if clause.action in _DELETING else clause

    def _without_vague_words(self, target: Words) -> Words:
        """Return the target without "the ticked things" or "all of it". "The jobs list" stays."""
        kept = []
        for at, word in enumerate(target):
            heads_a_list = self._finder.says_list(target[at + 1 : at + 2])
            if word not in self._vague or (heads_a_list and not self._has("everything", (word,))):
                kept.append(word)
        return tuple(kept)

    def _has(self, group: str, words: Words) -> bool:
        return any(find(words, phrase) is not None for phrase in self._groups[group])

    def _with_items_and_list_apart(self, clause: ListClause, names: Sequence[str]) -> ListClause:
        """Return the clause with an item that was taken for the list, or the other way round."""
        finder = self._finder
        target = clause.target
        is_no_list = target and not (finder.says_list(target) or finder.is_a_list(target, names))
        if clause.action in _FINDING and is_no_list and not clause.items:
            return replace(clause, target=(), items=(" ".join(target),))
        if clause.action in (Action.LIST_CREATE, Action.LIST_RENAME) or len(clause.items) != 1:
            return clause
        item = words_of(clause.items[0])
        is_about_a_list = clause.action in (Action.LIST_DELETE, Action.LIST_CLEAR, Action.LIST_READ)
        is_a_name = finder.same_as(clause.items[0], names) is not None
        if is_about_a_list and is_a_name and not finder.is_a_list(target, names):
            return replace(clause, target=item, items=())
        return clause

    def _as_a_deletion(self, clause: ListClause, frame: Frame) -> ListClause:
        """Return the clause with the kind of deletion that its words call for."""
        cues = clause.cues
        if frame.exception:
            spared = self._items.of(Frame(frame.action, texts=(" ".join(frame.exception),)))
            return replace(clause, action=Action.LIST_CLEAR, items=(), spared=tuple(spared))
        is_sweeping = "everything" in cues or clause.action is Action.LIST_CLEAR
        if clause.items and is_sweeping and "sparing" in cues:
            return replace(clause, action=Action.LIST_CLEAR, items=(), spared=clause.items)
        if clause.items:
            return replace(clause, action=Action.LIST_REMOVE)
        is_a_removal = clause.action is Action.LIST_REMOVE
        if "things" in cues or (is_a_removal and cues & {"everything", "ticked"}):
            return replace(clause, action=Action.LIST_CLEAR)
        if is_a_removal and self._has_only_a_list(clause):
            return replace(clause, action=Action.LIST_DELETE, is_a_guess=True)
        return clause

    def _has_only_a_list(self, clause: ListClause) -> bool:
        """Whether it is "remove the list", and not "remove it from the list"."""
        is_a_place = self._has("out_of", clause.target[:1]) or clause.cues & {"out_of", "pronoun"}
        return bool(clause.target) and not is_a_place
