"""Reads one statement, by whichever reader can account for all of its words."""

from gateway.language.planning.planner import Planner
from gateway.language.text import Words, words_of

from .ambient import Circumstances
from .modes import ModeNames
from .readings import Readings
from .rewording import Rewording
from .sensors import Buttons, Sensing
from .statement import Scope, Statement
from .states import States
from .vocabulary import Line, Vocabulary
from .watched import WatchedDevices


class Statements:
    """Reads a clause that says how the home is, or what happens in it."""

    def __init__(self, vocabulary: Vocabulary, planner: Planner, modes: ModeNames) -> None:
        self.watched = watched = WatchedDevices(planner.resolver, vocabulary)
        self.circumstances = Circumstances(vocabulary, planner.times, modes, watched)
        self._words = vocabulary
        self._times = planner.times
        self._rewording = Rewording(vocabulary)
        self._states = States(vocabulary, watched)
        self._readers = (
            self.circumstances,
            Readings(vocabulary, watched),
            Sensing(vocabulary, watched),
            Buttons(vocabulary, watched),
            self._states,
        )

    def words_of(self, line: Line) -> Words:
        """The line's words, with "the door's open" as "the door is open"."""
        words: list[str] = []
        for at, word in enumerate(line.words):
            following = line.words[at + 1 : at + 2]
            is_short = (
                line.ends_in_apostrophe_s(at) and following and self._may_follow_is(following)
            )
            if is_short:
                words += [
                    *self._words.pack.numbers.as_digits((word[:-1],)),
                    self._words.command("is"),
                ]
            else:
                words.append(word)
        return tuple(words)

    def _may_follow_is(self, word: Words) -> bool:
        groups = ("above", "below", "present", "absent", "vacant", "moving")
        return self._states.knows(word[0]) or any(self._words.is_a(it, word) for it in groups)

    def read(self, words: Words, scope: Scope) -> Statement | None:
        """The statement that all the words make, if any. Raises `UnclearError`."""
        if self._words.match("coming_in", words) and (moves := self._in_the_steps_room(scope)):
            return moves
        plain = self._rewording.of_a_clause(words)
        return self._read(plain, scope) or (self._read(words, scope) if plain != words else None)

    def _in_the_steps_room(self, scope: Scope) -> Statement | None:
        """Who "comes in" where the steps' room has a motion sensor comes into that room."""
        if scope.commanded is None:
            return self._read(words_of(self._words.command("motion")), scope)
        rooms = {device.area for device in scope.commanded}
        if len(rooms) != 1 or not (room := rooms.pop()):
            return None
        return self._read(words_of(self._words.command("motion_in", room=room)), scope)

    def _read(self, words: Words, scope: Scope) -> Statement | None:
        found = self._words.match("duration", words)
        if not found:
            return self._without_a_span(words, scope)
        if self._words.match("looks_ahead", words):
            # "Is still open in ten minutes" is a check for later, unlike "has not moved in".
            return None
        seconds = self.seconds_in(found["span"])
        said = self._without_a_span(found["before"] + found["after"], scope)
        if not (said and seconds):
            return None
        # An "it" that is not bound yet has neither form.
        return said.held_for(seconds) if said.trigger or said.condition else said

    def seconds_in(self, span: Words) -> float | None:
        return self._times.read(span).seconds

    def _without_a_span(self, words: Words, scope: Scope) -> Statement | None:
        if not words:
            return None
        return next(filter(None, (it.statement(words, scope) for it in self._readers)), None)
