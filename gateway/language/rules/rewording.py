"""Puts a sentence, a step or a clause into the plain wording that the readers of rules know."""

from gateway.language.text import Sentence, Words

from .vocabulary import Line, Vocabulary


class Rewording:
    """Applies the pack's rewordings of sentences, steps and clauses, each in turn."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words = vocabulary

    def of_a_sentence(self, line: Line) -> Line:
        """Word "make the hall button toggle the lamp" as a sentence with "when"."""
        preamble = next(self._words.openings("preamble", line.words), None)
        start = len(preamble.words) if preamble else 0
        rest = line.part(start)
        plain = self._by_table("sentence_rewordings", rest)
        if plain is rest:
            return line
        return self._line_of(f"{line.part(0, start).said} {plain.said}") if start else plain

    def of_a_step(self, line: Line) -> Line:
        """Word "the door is to be locked" as "lock the door"."""
        return self._by_table("step_rewordings", line)

    def of_a_told_step(self, line: Line) -> Line:
        """Word "the door gets locked" as "lock the door"."""
        return self._by_table("told_step_rewordings", line)

    def _by_table(self, table: str, line: Line) -> Line:
        words = self._words
        for name, template in words.tables[table].items():
            if found := words.match(name, line.words):
                groups = {group: line.group(found, group).said for group in found.places}
                if found["step"]:
                    groups["step"] = self._as_orders(line.group(found, "step"))
                if found["doing"]:
                    groups["doing"] = words.tables["plain_verbs"][found.text("doing")]
                line = self._line_of(_filled(template, groups))
        return line

    def _as_orders(self, steps: Line) -> str:
        """Word "shuts the blind and dims the lamp" as "shut the blind and dim the lamp"."""
        text, words = steps.said, self._words
        if not words.is_a("does", steps.words[:1]):
            return text
        for at in reversed(range(len(steps))):
            is_first = (
                at == 0 or steps.pauses_before(at) or words.is_a("joiner", steps.words[at - 1 : at])
            )
            if is_first and words.is_a("does", steps.words[at : at + 1]):
                start, end = (it - steps.spans[0][0] for it in steps.spans[at])
                text = text[:start] + words.pack.singular(steps.words[at]) + text[end:]
        return text

    def _line_of(self, text: str) -> Line:
        return Line.of(Sentence.of(text), self._words.pack)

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
