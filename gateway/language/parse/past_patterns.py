"""Reads the plainer questions about the past, and a few about the whole house, with no model."""

import re
from dataclasses import replace

from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Sentence, Words
from gateway.language.words.past_words import PastWords

from .patterns import LONGEST
from .template import parse_heading
from .unspaced_questions import UnspacedQuestions


class PastPatterns:
    """Labels a question by its opening. Every other word must be a time, a state or a name."""

    def __init__(self, resolver: Resolver) -> None:
        self._matcher = resolver.matcher
        self._pack = resolver.pack
        self._words = PastWords(resolver.pack)
        self._table = table = self._words.table
        self._glue = set(table["glue"].split())
        self._unspaced = UnspacedQuestions(resolver, self._words)

    def warm_up(self) -> None:
        if self._words.script.unspaced:
            self._unspaced.warm_up()

    def match(self, sentence: Sentence) -> Frame | None:
        if self._words.script.applies_to(sentence.words):
            return self._unspaced.match(sentence)
        whole = " ".join(sentence.words)
        text = re.sub(self._table["courtesy"], "", whole)
        for heading, pattern in self._table["present"].items():
            if re.fullmatch(pattern, text):
                return Frame(*parse_heading(heading))
        if len(sentence.words) > LONGEST:
            return None
        for action, pattern in self._table["openings"].items():
            if opening := re.match(rf"(?:{pattern})\b", text):
                start = len(whole[: whole.index(text) + opening.end()].split())
                end = start + len(text[opening.end() :].split())
                return self._frame(Action(action), sentence.part(0, end), start)
        return None

    def _frame(self, action: Action, sentence: Sentence, start: int) -> Frame | None:
        words = sentence.words
        time = self._words.periods.at_the_end_of(words[start:])
        middle = words[start : len(words) - len(time)]
        roles = self._roles(middle)
        if roles is None:
            return None
        roles = [Role.NONE] * start + roles + [Role.TIME] * len(time)
        unused = tuple(word for word, role in zip(words, roles, strict=True) if role is Role.NONE)
        topic = self._words.topic_in(unused)
        frame = Frame.of(action, topic, sentence, roles)
        if self._asks_for_anybody(frame):
            frame = replace(frame, topic=Topic.PRESENCE)
        is_about_a_job = any(
            self._pack.singular(word) in self._pack.words["entry_nouns"] for word in frame.target
        )
        names_something = frame.target or topic is not Topic.NONE
        return frame if names_something and not is_about_a_job and self._is_plain(frame) else None

    def _is_plain(self, frame: Frame) -> bool:
        """Whether it is surely about the past, and no command follows it."""
        text = " ".join(word for word, _ in frame.labelled)
        may_mean_now = not frame.time and re.search(self._table["wanting_a_time"], text)
        refers_back = re.search(self._table["second_clause"], text)
        return not (may_mean_now or refers_back)

    def _asks_for_anybody(self, frame: Frame) -> bool:
        """Whether it asks if someone was in a place."""
        places, name = self._matcher.split(self._matcher.terms.of_words(frame.target))
        says_anybody = not self._pack.single_words["anybody"].isdisjoint(frame.unlabelled)
        return says_anybody and bool(places) and not (name or frame.value)

    def _roles(self, words: Words) -> list[Role] | None:
        """Return each word's role, or None if one is not accounted for."""
        state = self._state_among(words)
        roles = []
        for at, word in enumerate(words):
            if at in state:
                roles.append(Role.VALUE)
            elif self._words.topic_in((word,)) is not Topic.NONE or self._is_glue(words, at):
                roles.append(Role.NONE)
            elif self._matcher.knows(word) or word == self._pack.words["outdoors"]:
                roles.append(Role.TARGET)
            else:
                return None
        # An article belongs to the name that follows it, and to nothing else.
        for at in reversed(range(len(words))):
            leads_nothing = roles[at + 1 : at + 2] != [Role.TARGET]
            if roles[at] is Role.TARGET and leads_nothing and self._is_filler(words[at]):
                roles[at] = Role.NONE
        return roles

    def _is_filler(self, word: str) -> bool:
        groups = self._pack.single_words
        return word in groups["filler"] and word not in groups["pronoun"]

    def _is_glue(self, words: Words, at: int) -> bool:
        """Whether the word only holds the question together. "First floor" is a name."""
        terms = self._matcher.terms
        if words[at] not in self._glue:
            return False
        if words[at] in self._pack.single_words["pronoun"]:
            # The "it" of "how cold was it outside" names nothing.
            places, _ = self._matcher.split(terms.of_words(words[at + 1 :]))
            return bool(places)
        places, _ = self._matcher.split(terms.of_words(words[at : at + 2]))
        return not (places and terms.of_words(words[at : at + 1]) == places[:1])

    def _state_among(self, words: Words) -> range:
        """Return where the state is named: at the end, or else before the name's article."""
        spans = []
        at = 0
        for phrase, state in self._words.states.scan(words):
            spans += [range(at, at + len(phrase))] if state else []
            at += len(phrase)
        articles = self._pack.single_words["article"]
        leading = [it for it in spans if self._glue.issuperset(words[: it.start])]
        trailing = [it for it in spans if it.start and words[it.start - 1] not in articles]
        ending = [it for it in trailing if self._glue.issuperset(words[it.stop :])]
        # In "who opened the door lock", the last word is no state.
        if leading and words[-1] in self._matcher.terms.nouns:
            return leading[0]
        return (ending or leading or [range(0)])[-1]
