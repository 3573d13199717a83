"""Reads the freely written sentences of this folder. Its README has their format."""

import re
from collections.abc import Iterator
from pathlib import Path

from gateway.errors import HearthError
from gateway.language.frames import Action, Role, Topic
from gateway.language.text import words_of
from models.recipe.example import Clause, Example, Token, starting_a_text

FOLDER = Path(__file__).parent
_SPAN = re.compile(
    r"-\{(?P<exception>[^{}]+)\}|~\{(?P<retracted>[^{}]+)\}|\{(?P<target>[^{}]+)\}"
    r"|\[(?P<value>[^\[\]]+)\]|\((?P<time>[^()]+)\)|\"(?P<text>[^\"]+)\"|<(?P<aside>[^<>]+)>"
)
_MARK = re.compile(r"[{}\[\]()<>\"~|]")
_UNMARKED = (Action.NONE, Action.CALCULATE, Action.RANDOM, Action.SUN)


def read_folder(folder: Path = FOLDER) -> list[Example]:
    return [example for path in sorted(folder.glob("*.txt")) for example in read_file(path)]


def read_file(path: Path) -> list[Example]:
    """Return the file's sentences. Raises `HearthError` with every line that is malformed."""
    examples = []
    mistakes = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            examples.append(parse(line))
        except ValueError as error:
            mistakes.append(f"{path.name}, line {number}: {error}: {line}")
    if mistakes:
        raise HearthError("\n".join(mistakes))
    return examples


def parse(line: str) -> Example:
    return tuple(_clause(text) for text in line.split(" | "))


def _clause(text: str) -> Clause:
    heading, _, marked = text.partition(":")
    action_name, _, topic_name = heading.strip().partition(" ")
    action = Action(action_name)
    tokens = tuple(_tokens(marked))
    if not tokens:
        raise ValueError("a clause has no words")
    if action in _UNMARKED and any(role is not Role.NONE for _, role in tokens):
        raise ValueError(f"{action} takes no marks")
    return Clause(action, Topic(topic_name or Topic.NONE), tokens)


def _tokens(marked: str) -> Iterator[Token]:
    for role, text in _spans(marked):
        if _MARK.search(text):
            raise ValueError("a mark is not closed, or is inside another")
        tokens: tuple[Token, ...] = tuple((word, role) for word in words_of(text))
        yield from starting_a_text(tokens) if role is Role.TEXT else tokens


def _spans(marked: str) -> Iterator[tuple[Role, str]]:
    end = 0
    for span in _SPAN.finditer(marked):
        name = str(span.lastgroup)
        yield Role.NONE, marked[end : span.start()]
        yield Role(name), span[name]
        end = span.end()
    yield Role.NONE, marked[end:]
