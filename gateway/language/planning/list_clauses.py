"""Works out what a clause about a list asks for, where a model's labels are only nearly right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gateway.language.frames import Action, Frame, Role
from gateway.language.text import Words, as_written, find, words_of

from .items import Items
from .list_names import ListFinder

_DELETING = (Action.LIST_REMOVE, Action.LIST_CLEAR, Action.LIST_DELETE)
_CUES = (
    "ticked",
    "things",
    "everything",
    "sparing",
    "sparing_first",
    "implies_shopping",
    "implies_tasks",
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
        self._has = items.has

    def read(self, frame: Frame, names: Sequence[str]) -> ListClause:
        # "The ticked things" and "everything" are no items, and "all of it" is no list.
        texts = frame.texts
        if frame.action in (*_DELETING, *_FINDING, Action.LIST_READ):
            texts = tuple(it for it in texts if not self._items.is_vague(it))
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
        return self._as_meant(clause, frame)

    def _as_meant(self, clause: ListClause, frame: Frame) -> ListClause:
        if clause.action in _ADDING and self._tells_of_buying(frame.unlabelled):
            clause = replace(clause, action=Action.LIST_TICK)
        elif clause.action in _FINDING and self._has("adding_too", frame.unlabelled):
            # A fragment has the action of the clause before it.
            clause = replace(clause, action=Action.LIST_ADD)
        if clause.action in (*_FINDING, *_DELETING):
            clause = self._without_the_spared(clause, frame)
        return self._as_a_deletion(clause) if clause.action in _DELETING else clause

    def by_list(self, frame: Frame, names: Sequence[str]) -> list[Frame]:
        """Return a clause for each list of "add this to one list and that to another"."""
        if frame.action not in (*_ADDING, *_FINDING):
            return [frame]
        for at, (word, role) in enumerate(frame.labelled):
            if role is Role.TEXT or (word,) not in self._groups["joining"]:
                continue
            first = self._part(frame, frame.labelled[:at], frame.texts)
            rest = self._part(frame, frame.labelled[at + 1 :], frame.texts[len(first.texts) :])
            if first.texts and all(self._names_a_list(it.target, names) for it in (first, rest)):
                return [first, *self.by_list(replace(rest, texts=rest.texts or first.texts), names)]
        return [frame]

    def _part(
        self, frame: Frame, labelled: tuple[tuple[str, Role], ...], texts: tuple[str, ...]
    ) -> Frame:
        """Return the part's own texts, and its list. A model may have left that unmarked."""
        words = tuple(word for word, _ in labelled)
        own: list[str] = []
        for text in texts:
            if (at := find(words, words_of(text))) is None:
                break
            own.append(text)
            words = words[at + len(words_of(text)) :]
        target = tuple(word for word, role in labelled if role is Role.TARGET)
        return replace(frame, target=target or words, texts=tuple(own), labelled=labelled)

    def _names_a_list(self, words: Words, names: Sequence[str]) -> bool:
        return self._finder.says_list(words) or self._finder.is_a_list(words, names)

    def _tells_of_buying(self, words: Words) -> bool:
        is_wanted = self._has("wanting", words) or self._has("negation", words)
        return self._has("bought", words) and not is_wanted

    def _without_the_spared(self, clause: ListClause, frame: Frame) -> ListClause:
        """Return the clause without what follows "except" or "but not", however that is marked."""
        if clause.cues >= {"sparing_first", "everything"} and not frame.exception:
            return replace(clause, items=(), spared=clause.items)
        words = tuple(word for word, _ in frame.labelled)
        cuts = [(at, it) for it in self._groups["leaving"] if (at := find(words, it)) is not None]
        if not (cuts or frame.exception):
            return clause
        at, phrase = min(cuts, key=lambda it: (it[0], -len(it[1])), default=(len(words), ()))
        before, after = words[:at], words[at + len(phrase) :]
        items = self._items_before(phrase, before, clause.items)
        if self._has("everything", before) or ("sparing_first" in clause.cues and not items):
            clause = replace(clause, cues=clause.cues | {"everything"})
        is_sweeping = "everything" in clause.cues or clause.action is Action.LIST_CLEAR
        if not (items or is_sweeping or frame.exception):
            return clause
        later = tuple(it for it in clause.items if find(after, words_of(it)) is not None)
        return replace(clause, items=items, spared=self._items_in(after or frame.exception) + later)

    def _items_before(self, phrase: Words, before: Words, items: Sequence[str]) -> tuple[str, ...]:
        heads = (head for it in items for head in self._up_to(phrase, it))
        said = (it for it in heads if find(before, words_of(it)) is not None)
        return tuple(it for it in said if not self._items.is_vague(it))

    def _items_in(self, words: Words) -> tuple[str, ...]:
        """Return the items that the words name, before any "off the list"."""
        ends = (at for at in range(1, len(words)) if self._has("after_items", words[at : at + 1]))
        text = " ".join(words[: next(ends, None)])
        return tuple(self._items.of(Frame(Action.NONE, texts=(text,))))

    def _up_to(self, phrase: Words, item: str) -> tuple[str, ...]:
        words = words_of(item)
        at = find(words, phrase)
        return self._items_in(words[:at]) if at else (item,)

    def _without_vague_words(self, target: Words) -> Words:
        """Return the target without "the ticked things" or "all of it". "The jobs list" stays."""
        kept = []
        for at, word in enumerate(target):
            heads_a_list = self._finder.says_list(target[at + 1 : at + 2])
            is_a_name = heads_a_list and not self._has("everything", (word,))
            if is_a_name or not self._items.is_vague(word):
                kept.append(word)
        return tuple(kept)

    def _with_items_and_list_apart(self, clause: ListClause, names: Sequence[str]) -> ListClause:
        """Return the clause with an item that was taken for the list, or the other way round."""
        finder = self._finder
        target = clause.target
        is_no_list = target and not (finder.says_list(target) or finder.is_a_list(target, names))
        if clause.action in _FINDING and is_no_list and not clause.items:
            return replace(clause, target=(), items=(as_written(target),))
        *items, last = clause.items or ("",)
        if clause.action in _ADDING and items and not target and finder.same_as(last, names):
            return replace(clause, target=words_of(last), items=tuple(items))
        if clause.action in (Action.LIST_CREATE, Action.LIST_RENAME) or len(clause.items) != 1:
            return clause
        item = words_of(clause.items[0])
        is_about_a_list = clause.action in (Action.LIST_DELETE, Action.LIST_CLEAR, Action.LIST_READ)
        is_a_name = finder.same_as(clause.items[0], names) is not None
        if is_about_a_list and is_a_name and not finder.is_a_list(target, names):
            return replace(clause, target=item, items=())
        return clause

    def _as_a_deletion(self, clause: ListClause) -> ListClause:
        """Return the clause with the kind of deletion that its words call for."""
        cues = clause.cues
        if clause.spared:
            return replace(clause, action=Action.LIST_REMOVE if clause.items else Action.LIST_CLEAR)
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
        ends = (*clause.target[:1], *clause.target[-1:])
        is_a_place = self._has("out_of", ends) or clause.cues & {"out_of", "pronoun"}
        return bool(clause.target) and not is_a_place
