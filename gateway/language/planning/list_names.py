"""Finds the list that words name, and makes a new list's name of them."""

from collections.abc import Collection, Sequence

from gateway.language.context import Gap, NotFoundError, UnclearError
from gateway.language.reply.wording import sentence_case
from gateway.language.splitting import is_unspaced
from gateway.language.text import Sentence, Words, as_written
from gateway.language.words.normalize import Terms
from gateway.language.words.spelling import mend


def which_list(names: Collection[str]) -> UnclearError:
    unclear = UnclearError(Gap.LIST)
    unclear.options = {name: name for name in names}
    return unclear


class ListFinder:
    """Matches words against the names of lists."""

    def __init__(self, terms: Terms, idle: Collection[str], beside: Sequence[Words] = ()) -> None:
        """`idle` words are no part of a name. Those `beside` one count only if a name has them."""
        self._terms = terms
        self._list = terms.group("list")
        self._idle = frozenset(idle)
        self._noise = self._list | set(terms.of_words(tuple(idle)))
        self._beside = {term for phrase in beside for term in terms.of_words(phrase)}

    def named(self, words: Words, names: Sequence[str]) -> str | None:
        """Return the list that the words name, or None if they say no more than "the list".

        Raises `NotFoundError` or `UnclearError`.
        """
        if exactly := [it for it in names if Sentence.of(it).words == words]:
            return exactly[0]
        if swallowed := self._after_a_lead(words, names):
            return swallowed
        if self._noise.issuperset(terms := self._terms.of_words(words)):
            return None
        fitting = self.fitting(terms, names)
        if not fitting and (self._noise | self._beside).issuperset(terms):
            return None
        if not fitting:
            raise NotFoundError(words)
        if len(fitting) > 1:
            raise which_list(fitting)
        return fitting[0]

    def _after_a_lead(self, words: Words, names: Sequence[str]) -> str | None:
        """Find a name whose start was split off with the word before it: 在家|长会清单."""
        if not (words and is_unspaced(words[0])):
            return None
        said, filler = as_written(words), self._terms.pack.single_words["filler"]
        return next((it for it in names if said[0] in filler and said[1:] == it), None)

    def fitting(self, terms: Words, names: Sequence[str]) -> list[str]:
        said = tuple(term for term in terms if term not in self._noise)
        return self._fitting(said, names, unify=False) or self._fitting(said, names, unify=True)

    def for_groceries(self, names: Sequence[str]) -> str:
        """Return the list that is called just "Shopping" or the like, or else the first."""
        shopping = self.same_as(self._terms.pack.words["shopping_list"], names)
        return shopping or next(iter(names), "")

    def for_tasks(self, names: Sequence[str]) -> str | None:
        """Return the list that is called just "To Do" or the like, if there is one."""
        return self.same_as(self._terms.pack.list_words["task_list"], names)

    def is_a_list(self, words: Words, names: Sequence[str]) -> bool:
        """Whether the words name one of the lists."""
        try:
            return self.named(words, names) is not None
        except NotFoundError:
            return False
        except UnclearError:
            return True

    def is_only_a_list(self, words: Words, names: Sequence[str]) -> bool:
        """Whether the words are "the list" or one list's name, with nothing before or after."""
        filler = self._terms.pack.single_words["filler"]
        terms = self._terms.of_words(words)
        if words[-1] in filler:
            return False
        if self._noise.issuperset(terms):
            return self.says_list(words[-1:])
        return len(self.fitting(terms, names)) == 1 and not self.says_list(words[:-1])

    def says_list(self, words: Words) -> bool:
        return not self._list.isdisjoint(self._terms.of_words(words))

    def same_as(self, name: str, names: Sequence[str]) -> str | None:
        """Return the list whose name differs from this one by no more than "list" or a plural."""
        terms = self._own_terms(name, unify=True)
        return next((it for it in names if self._own_terms(it, unify=True) == terms), None)

    def new_name(self, text: str) -> str:
        """Return a name for words such as "a new camping list", or "" if they hold none."""
        sentence = Sentence.of(text)
        leading = self._idle | self._list | self._terms.pack.single_words["place_lead"]
        kept = [at for at, word in enumerate(sentence.words) if word not in leading]
        return sentence_case(sentence.quote(kept[0], kept[-1])) if kept else ""

    def _own_terms(self, name: str, *, unify: bool) -> set[str]:
        return set(self._terms.of_name(name, unify)) - self._noise

    def _fitting(self, said: Words, names: Sequence[str], *, unify: bool) -> list[str]:
        known = {name: self._own_terms(name, unify=unify) for name in names}
        terms = self._terms.unified(said) if unify else said
        wanted = set(mend(terms, set().union(*known.values()), ()))
        if wholly := [name for name, its in known.items() if wanted == its]:
            return wholly
        if partly := [name for name, its in known.items() if wanted <= its]:
            return partly
        # "The Aldi shopping list" is the list called Aldi.
        bare = wanted - self._beside
        meant = (bare, bare - self._terms.group("list_kind"), bare - self._terms.group("shop"))
        return [name for name, its in known.items() if its and its in meant]
