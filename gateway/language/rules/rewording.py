"""Puts a sentence or a clause into the plain wording that the other readers of rules know."""

from gateway.language.text import Sentence, Words

from .vocabulary import Line, Vocabulary


class Rewording:
    """Applies the pack's `sentence_rewordings` and `clause_rewordings`, each in turn."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words = vocabulary

    def of_a_sentence(self, line: Line) -> Line:
        """Word "make the hall button toggle the lamp" as a sentence with "when"."""
        words = self._words
        for name, template in words.tables["sentence_rewordings"].items():
            if found := words.match(name, line.words):
                groups = {group: line.group(found, group).said for group in found.places}
                line = Line.of(Sentence.of(_filled(template, groups)), words.pack)
        return line

    def of_a_clause(self, clause: Words) -> Words:
        """Word "it is 80 or more" as "it is at least 80"."""
        for name, template in self._words.tables["clause_rewordings"].items():
            if found := self._words.match(name, clause):
                groups = {group: found.text(group) for group in found.places}
                clause = tuple(_filled(template, groups).split())
        return clause


class _OrNothing(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return ""


def _filled(template: str, groups: dict[str, str]) -> str:
    return template.format_map(_OrNothing(groups)).strip(" ,")
