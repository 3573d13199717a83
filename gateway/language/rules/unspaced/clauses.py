"""Reads the clause, the condition of time or the time that begins at one character of a text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gateway.language.context import Decline, DeclinedError, UnclearError
from gateway.language.planning.planner import Planner
from gateway.language.rules.parts import Clause
from gateway.language.rules.statement import Force, Scope, Statement
from gateway.language.rules.statements import Statements
from gateway.language.rules.vocabulary import Line, Vocabulary
from gateway.language.text import Sentence, Words, words_of

from .patterns import Hit

MOST_TRIES = 80


@dataclass(frozen=True, slots=True)
class Wording:
    """Some characters as a clause in the plain words that `Statements` reads."""

    end: int
    words: Words
    has_an_object: bool
    is_at_once: bool
    """Whether it has the word that makes it "as soon as"."""
    scene: str
    """What a scene would be called that has the name of its mode."""


@dataclass(frozen=True, slots=True)
class Read:
    clause: Clause
    end: int
    is_at_once: bool = False


class UnspacedClauses:
    """Puts a subject and a predicate into plain words, in which the names stay as said."""

    def __init__(
        self,
        text: str,
        scope: Scope,
        vocabulary: Vocabulary,
        statements: Statements,
        planner: Planner,
    ) -> None:
        self.text = text
        self._scope = scope
        self._pack = vocabulary.pack
        self._patterns = patterns = vocabulary.unspaced
        self._statements = statements
        self._planner = planner
        self._rows = [
            (patterns.compiled(subject), patterns.compiled(predicate), plain)
            for subject, predicate, plain in patterns.tables["predicates"]
        ]
        self._is = vocabulary.command("is")
        self._tries = 0

    def line(self, start: int, end: int | None = None) -> Line:
        return Line.of(Sentence.of(self.text[start:end]), self._pack)

    def seconds_in(self, span: str) -> float | None:
        return self._statements.seconds_in(words_of(span))

    def follow(self, statement: Statement) -> None:
        """Take it as what a later "it" may mean."""
        if statement.devices:
            self._scope = replace(self._scope, previous=statement)

    def statement(self, at: int) -> Read | None:
        """The longest clause after which something else surely begins, or else the longest."""
        wordings = sorted(self._wordings(at), key=lambda it: -it.end)
        longest = wordings[0].end if wordings else at
        if any(it.has_an_object for it in wordings):
            # The verb of "someone opens the safe" must not be left over as a step.
            wordings = [it for it in wordings if it.has_an_object or it.end == longest]
        sure = [it for it in wordings if self._patterns.at("ends_a_clause", self.text, it.end)]
        for wording in sure + [it for it in wordings if it.end == longest and it not in sure]:
            if said := self._read(wording):
                return Read(Clause(said, wording.words), wording.end, wording.is_at_once)
        return None

    def circumstance(self, at: int) -> Read | None:
        """Read "between ten and six" or "on weekdays". Days with hours are read one by one."""
        days = self._patterns.at("day_and_hours", self.text, at)
        hit = days or self._patterns.at("circumstance", self.text, at)
        if not hit:
            return None
        words = self._words(hit["days"] or self.text[at : hit.end])
        said = self._statements.circumstances.phrase(words)
        return Read(Clause(said), hit.end) if said else None

    def time(self, at: int) -> tuple[Words, int] | None:
        """The words of a time of day, and where it ends."""
        end = self._patterns.past("times", self.text, at)
        words = self._words(self.text[at:end])
        if not words:
            return None
        moment = self._planner.times.read(words)
        return (words, end) if moment.is_a_time and moment.has_an_hour else None

    def _read(self, wording: Wording) -> Statement | None:
        """Raises `DeclinedError` once a tangle of clauses has taken too many tries."""
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise DeclinedError(Decline.TOO_LONG)
        matcher = self._planner.resolver.matcher
        if wording.scene and matcher.names_a_scene_or_button(words_of(wording.scene)):
            return None
        try:
            return self._statements.read(wording.words, self._scope)
        except UnclearError:
            # The steps may yet tell which device is meant.
            return Statement(Force.STATE if self._is in wording.words else Force.EITHER)

    def _wordings(self, at: int) -> Iterator[Wording]:
        text, patterns = self.text, self._patterns
        at = patterns.past("speaks_of_now", text, at)
        for cut in range(at, patterns.past("name", text, at) + 1):
            before = patterns.at("before_a_predicate", text, cut)
            if not before or patterns.at("within_a_number", text, cut):
                continue
            for subjects, predicate, plain in self._rows:
                hit = Hit.of(predicate.match(text, before.end))
                if hit and subjects.fullmatch(text[at:cut]):
                    for end in self._ends_of(hit):
                        yield from self._wording(plain, text[at:cut], before, hit, end)

    def _ends_of(self, predicate: Hit) -> list[int]:
        """Where the clause can end: after the predicate, or after a name that follows it."""
        if "object" not in predicate.places:
            return [predicate.end]
        ends = range(self._patterns.past("name", self.text, predicate.end), predicate.end, -1)
        return [end for end in ends if self._patterns.at("after_an_object", self.text, end)]

    def _wording(
        self, plain: str, subject: str, before: Hit, predicate: Hit, end: int
    ) -> Iterator[Wording]:
        patterns = self._patterns
        after = patterns.at("after_a_predicate", self.text, end)
        name = patterns.reworded("name", subject)
        if before["all"] and name:
            name = patterns.reworded("name", patterns.plain("all", subject=name))
        fields = {
            "subject": " ".join(self._words(name)),
            "object": " ".join(
                self._words(patterns.reworded("name", self.text[predicate.end : end]))
            ),
            "level": " ".join(self._words(patterns.reworded("level", predicate["level"]))),
            "who": patterns.reworded("who", subject),
            "mode": predicate["mode"],
        }
        clause = plain.format(it=fields["subject"] or patterns.plain("it"), **fields)
        for span in filter(None, (before["span"], after["span"] if after else "")):
            if not (seconds := self.seconds_in(span)):
                return
            clause = patterns.plain("held", clause=clause, seconds=f"{seconds:.0f}")
        scene = predicate["mode"] and patterns.plain("scene", mode=predicate["mode"])
        has_an_object, is_at_once = end > predicate.end, bool(before["at_once"])
        words = tuple(clause.split())
        yield Wording(after.end if after else end, words, has_an_object, is_at_once, scene)

    def _words(self, text: str) -> Words:
        return self._pack.numbers.as_digits(words_of(text)) if text else ()
