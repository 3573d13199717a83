"""Sentence templates: their parser and their matcher.

`(a|b)` is a choice, `[a]` is optional, and `{name}` is an open slot that takes words.

`Templates` reads those of the language pack and the training recipe. There a slot's name is a
role, `{role: a b}` gives fixed words a role, `<name>` is a named rule, and each line is one more
choice. `Phrasing` reads one that a user wrote, whose slots have any name and whose text is free.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from gateway.errors import HearthError
from gateway.language.frames import Action, Role, Topic
from gateway.language.splitting import is_unspaced
from gateway.language.text import Sentence, Words, words_of

MOST_SLOTS = 3
"""The most slots that a user's template may have."""
MOST_WORDS = 40
"""The longest sentence that a user's template is tried on."""

_PACK_TOKEN = re.compile(r"\{\w+[:}]|<\w+>|[()\[\]|}]|[^\s()\[\]|{}<>]+|\S")
_USER_TOKEN = re.compile(r"\{(?P<slot>[^{}]*)\}|(?P<sign>[(){}\[\]|])|(?P<text>[^(){}\[\]|]+)")
_STRAY_SIGNS = (")", "]", "}", "{", "<", ">")
_OPENER_OF = {")": "(", "]": "["}


class TemplateError(HearthError):
    """A template is malformed."""


@dataclass(frozen=True)
class Choice:
    """Sequences of nodes, one of which is said."""

    options: tuple[tuple["Node", ...], ...]

    @cached_property
    def openings(self) -> tuple["Openings", ...]:
        """For each option, the words that it can begin with."""
        return tuple(_openings_of(option) for option in self.options)

    @cached_property
    def needs(self) -> tuple["Needs", ...]:
        """For each option, the words that it cannot do without."""
        return tuple(_needs_of(option) for option in self.options)

    @cached_property
    def by_opening(self) -> dict[str, tuple[int, ...]]:
        """By a word, the places of the options that may fit there. `_ANY_WORD` is for the rest."""
        words = {_ANY_WORD}.union(*self.openings)
        return {
            word: tuple(
                at
                for at, openings in enumerate(self.openings)
                if not openings.isdisjoint((word, _ANY_WORD, _NO_WORD))
            )
            for word in words
        }


@dataclass(frozen=True, slots=True)
class Slot:
    """Words that have a role: those of `body`, or any words if there is no body."""

    role: Role
    body: Choice | None = None
    name: str = ""
    """What a user's template calls it."""


Node = str | Choice | Slot
Path = tuple[Slot | None, ...]
"""One way through a template: for each word that was passed, the slot that took it, if any."""
Needs = tuple[frozenset[str], ...]
"""Sets of words, of each of which a sentence must have one."""
Openings = frozenset[str]
_ANY_WORD = "{}"
_NO_WORD = ""
"""In `Openings`, for an open slot and for what can be passed with no word at all."""


class Templates:
    """Parses the templates of a language pack, which may use the named `rules`."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._sources = dict(rules)
        self._rules: dict[str, Choice] = {}
        self._parsed: dict[str, Choice] = {}

    def parse(self, source: str) -> Choice:
        if source not in self._parsed:
            lines = filter(str.strip, source.splitlines())
            parsed = [_parse(self._tokens(line), line) for line in lines]
            options = tuple((line,) for line in parsed)
            self._parsed[source] = parsed[0] if len(parsed) == 1 else Choice(options)
        return self._parsed[source]

    def rule(self, name: str) -> Choice:
        if name not in self._rules:
            if name not in self._sources:
                raise TemplateError(f"the rule <{name}> is missing, or uses itself")
            self._rules[name] = self.parse(self._sources.pop(name))
        return self._rules[name]

    def _tokens(self, line: str) -> Iterator[Node]:
        for token in _PACK_TOKEN.findall(line):
            if token.startswith("<") and token.endswith(">"):
                yield self.rule(token[1:-1])
            elif token.startswith("{") and token.endswith("}"):
                yield Slot(_role_of(token, line))
            elif is_unspaced(token):
                yield from words_of(token)
            else:
                yield token.replace("'", "")


def templates_with(rules: Mapping[str, str]) -> Templates:
    """The templates of a pack's file, which all of that pack's readers share."""
    return _shared(tuple(rules.items()))


@lru_cache(maxsize=16)
def _shared(rules: tuple[tuple[str, str], ...]) -> Templates:
    return Templates(dict(rules))


class Phrasing:
    """A sentence template that a user wrote. A malformed one raises `ValueError`."""

    def __init__(self, source: str) -> None:
        tokens = list(_user_tokens(source))
        slots = [token for token in tokens if isinstance(token, Slot)]
        has_words = any(words_of(part["text"] or "") for part in _USER_TOKEN.finditer(source))
        if len(slots) > MOST_SLOTS or not has_words:
            raise ValueError(f"should have words of its own, and at most {MOST_SLOTS} slots")
        try:
            self._template = _parse(iter(_with_matching_openers(tokens)), source)
        except TemplateError:
            raise ValueError("has unbalanced brackets") from None

    def match(self, sentence: Sentence) -> dict[str, str] | None:
        """Return each slot's words as they were spelt, or None if the sentence does not fit.

        An earlier slot takes as few words as it can.
        """
        length = len(sentence.words)
        if length > MOST_WORDS:
            return None
        matcher = TemplateMatcher(
            sentence.words, lambda _slot, start: range(start + 1, length + 1), best_only=True
        )
        for path in matcher.follow([self._template]):
            if len(path) == length:
                return _texts_by_slot(path, sentence)
        return None


class TemplateMatcher:
    """Follows templates along the words of one sentence.

    `slot_ends` gives the positions at which an open slot can end, from the one at which it starts.

    With `best_only`, a choice or slot is tried only once at each position. That keeps the best
    path and bounds the time, for one template in which no rule is used twice.
    """

    def __init__(
        self,
        words: Words,
        slot_ends: Callable[[Slot, int], Iterable[int]],
        *,
        best_only: bool = False,
    ) -> None:
        self._words = words
        self.said = frozenset(words)
        self._slot_ends = slot_ends
        self._best_only = best_only
        self._tried: set[tuple[int, int]] = set()

    def follow(
        self, nodes: Iterable[Node], start: Path = (), inside: Slot | None = None
    ) -> list[Path]:
        """Return the paths that go on from `start` through all the nodes, best first."""
        paths = [start]
        for node in nodes:
            paths = [longer for path in paths for longer in self._pass(node, path, inside)]
            if not paths:
                break
        return paths

    def _pass(self, node: Node, path: Path, inside: Slot | None) -> list[Path]:
        at = len(path)
        if isinstance(node, str):
            is_next_word = at < len(self._words) and self._words[at] == node
            return [(*path, inside)] if is_next_word else []
        if self._best_only:
            if (id(node), at) in self._tried:
                return []
            self._tried.add((id(node), at))
        if isinstance(node, Choice):
            return self._choose(node, path, inside)
        if node.body:
            return self._pass(node.body, path, node)
        return [path + (node,) * (end - at) for end in self._slot_ends(node, at)]

    def _choose(self, choice: Choice, path: Path, inside: Slot | None) -> list[Path]:
        """Follow the options that can begin with the next word, and lack none that they need."""
        word = self._words[len(path)] if len(path) < len(self._words) else _ANY_WORD
        paths: list[Path] = []
        for at in choice.by_opening.get(word) or choice.by_opening[_ANY_WORD]:
            if not choice.options[at]:
                paths.append(path)
            elif not any(map(self.said.isdisjoint, choice.needs[at])):
                paths += self.follow(choice.options[at], path, inside)
        return paths


def _needs_of(nodes: Iterable[Node]) -> Needs:
    return tuple(words for node in nodes for words in _needs_of_one(node))


def _needs_of_one(node: Node) -> Needs:
    """The words without which no sentence fits the node."""
    choice = node.body if isinstance(node, Slot) else node
    if isinstance(choice, str):
        return (frozenset([choice]),)
    if choice is None or not all(choice.needs):
        return ()
    if len(choice.needs) == 1:
        return choice.needs[0]
    return (frozenset[str]().union(*(min(it, key=len) for it in choice.needs)),)


def _openings_of(nodes: Iterable[Node]) -> Openings:
    found: set[str] = set()
    for node in nodes:
        choice = node.body if isinstance(node, Slot) else node
        if isinstance(choice, Choice):
            openings = frozenset[str]().union(*choice.openings)
        else:
            openings = frozenset([choice or _ANY_WORD])
        found |= openings - {_NO_WORD}
        if _NO_WORD not in openings:
            return frozenset(found)
    return frozenset({*found, _NO_WORD})


def parse_heading(heading: str) -> tuple[Action, Topic]:
    """Return the action and the optional topic that head a group of templates."""
    action, _, topic = heading.partition(" ")
    return Action(action), Topic(topic or Topic.NONE)


def _parse(tokens: Iterator[Node], line: str, closer: str | None = None) -> Choice:
    """Read the tokens up to `closer`, or all of them. A token is a sign or a finished node."""
    options: list[list[Node]] = [[]]
    while (token := next(tokens, None)) != closer:
        if token is None or token in _STRAY_SIGNS:
            raise TemplateError(f"unbalanced brackets in {line.strip()!r}")
        if token == "|":
            options.append([])
        else:
            options[-1].append(_parse_node(token, tokens, line))
    return Choice(tuple(map(tuple, options)))


def _parse_node(token: Node, tokens: Iterator[Node], line: str) -> Node:
    if token == "(":
        return _parse(tokens, line, ")")
    if token == "[":
        body = _parse(tokens, line, "]")
        return Choice(((body,), ()))
    if isinstance(token, str) and token.startswith("{"):
        body = _parse(tokens, line, "}")
        return Slot(_role_of(token, line), body)
    return token


def _role_of(token: str, line: str) -> Role:
    try:
        return Role(token[1:-1])
    except ValueError as error:
        raise TemplateError(f"unknown role {token!r} in {line.strip()!r}") from error


def _user_tokens(source: str) -> Iterator[Node]:
    for part in _USER_TOKEN.finditer(source):
        if part["slot"]:
            yield Slot(Role.TEXT, name=part["slot"].strip())
        elif part["sign"]:
            yield part["sign"]
        elif part["text"]:
            yield from words_of(part["text"])


def _with_matching_openers(tokens: list[Node]) -> list[Node]:
    """Return the tokens with each opening bracket changed to match the one that closes it.

    Users' files may hold `(a]` or `{a]`, which both mean `[a]`.
    """
    matched = list(tokens)
    open_at: list[int] = []
    for at, token in enumerate(tokens):
        if token in ("(", "[", "{", "}"):
            open_at.append(at)
        elif isinstance(token, str) and token in _OPENER_OF and open_at:
            matched[open_at.pop()] = _OPENER_OF[token]
    return matched


def _texts_by_slot(path: Path, sentence: Sentence) -> dict[str, str]:
    texts = {}
    start = 0
    for _, run in groupby(path, key=id):
        end = start + len(list(run))
        if slot := path[start]:
            texts[slot.name] = sentence.quote(start, end - 1)
        start = end
    return texts
