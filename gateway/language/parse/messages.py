"""Reads "tell the kids ...": who is addressed, and the whole rest as the message."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from gateway.language.frames import HEADINGS, Action, Frame, Reading, Role, Topic
from gateway.language.planning.planner import Planner
from gateway.language.splitting import is_unspaced
from gateway.language.text import Sentence, Words, as_written, find

from .by_characters import CharacterMatcher, CharacterTemplates
from .patterns import Patterns
from .template import Slot

LONGEST_NAME = 5
"""In words, of a room or a device."""
_SETTING_OFF = (":", ",", '"', "：", "，", "\u201c")
_ADDRESSING = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED, Role.TIME)


class Messages:
    """Matches the exact sentences that pass a message on, and mends a model's reading of one."""

    def __init__(self, planner: Planner, patterns: Patterns) -> None:
        self._pack = pack = planner.resolver.pack
        self._template = CharacterTemplates(pack.messages["rules"]).parse(
            pack.messages["sentences"]
        )
        self._announcements = planner.announcements
        self._groups = planner.announcements.phrases
        self._beside_a_text = frozenset(pack.messages["beside_a_text"])
        self._resolver = planner.resolver
        self._times = planner.times
        self._patterns = patterns

    def match(self, sentence: Sentence) -> Frame | None:
        """Return the frame, if the sentence plainly is a message for someone in this home."""
        matcher = CharacterMatcher(sentence.words, partial(self._slot_ends, sentence))
        for path in matcher.follow([self._template]):
            if len(path) < len(sentence.words):
                continue
            roles = [slot.role if slot else Role.NONE for slot in path]
            text = sentence.part(roles.index(Role.TEXT))
            is_set_off = sentence.text[: text.spans[0][0]].rstrip().endswith(_SETTING_OFF)
            if is_set_off or not self._opens_with("opens_no_text", text.words):
                frame = self._frame_of(sentence, roles)
                return frame if self._is_only_a_message(frame, text) else None
        return None

    def with_whole_text(self, reading: Reading, sentence: Sentence) -> Reading:
        """Return the reading with the words that a model passed over in a message put back."""
        frames: list[Frame] = []
        for frame in reading.frames:
            if frame.action is Action.NONE and frames and _is_a_message(frames[-1]):
                frames[-1] = replace(frames[-1], labelled=frames[-1].labelled + frame.labelled)
            else:
                frames.append(frame)
        whole = (self._whole(it, sentence) if _is_a_message(it) else it for it in frames)
        return replace(reading, frames=tuple(whole))

    def _frame_of(self, sentence: Sentence, roles: list[Role]) -> Frame:
        """Return the frame. An ending such as "every night at eight" is when to speak."""
        words = sentence.words
        for at in range(roles.index(Role.TEXT) + 1, len(words)):
            repeats = Role.TIME not in roles and self._opens_with("repeating", words[at:])
            if repeats and len(words) in self._ends_of_a_time(words, at):
                roles = roles[:at] + [Role.TIME] * (len(words) - at)
        frame = Frame.of(Action.SAY, Topic.NONE, sentence, roles)
        if not frame.retracted:
            return frame
        cut = roles[: roles.index(Role.RETRACTED)].count(Role.TARGET)
        first, last = frame.target[:cut], frame.target[cut:]
        return replace(frame, target=(*first, last[0], *frame.retracted, *last), retracted=())

    def _whole(self, frame: Frame, sentence: Sentence) -> Frame:
        roles = [role for _, role in frame.labelled]
        words = tuple(word for word, _ in frame.labelled)
        marked = [at for at, role in enumerate(roles) if role in (Role.TEXT, Role.NEXT_TEXT)]
        start = self._start_of_text(words, roles, marked[0])
        # Once someone is addressed, a later room is part of the message: "come downstairs".
        is_addressed = Role.TARGET in roles[:start]
        ending = (Role.TIME, Role.EXCEPTION) if is_addressed else _ADDRESSING
        end = next((at for at in range(marked[-1], len(roles)) if roles[at] in ending), len(roles))
        idle = self._pack.single_words["courtesy"] | self._pack.single_words["conjunction"]
        if end < len(roles):
            idle |= self._pack.single_words["filler"]
        while end > marked[-1] + 1 and words[end - 1] in idle:
            end -= 1
        while start < marked[0] and self._is_beside_a_text(words[start]):
            start += 1
        while end > marked[-1] + 1 and self._is_beside_a_text(words[end - 1]):
            end -= 1
        roles[start:end] = [Role.TEXT] * (end - start)
        return Frame.of(frame.action, frame.topic, sentence, roles, frame.start)

    def _is_beside_a_text(self, word: str) -> bool:
        """Whether the word is made of the characters of telling, as 一声 and 广播 are."""
        return self._beside_a_text.issuperset(word)

    def _start_of_text(self, words: Words, roles: Sequence[Role], marked: int) -> int:
        """Return the position after the verb, whoever is addressed, and a "that" or "to"."""
        before = [at + 1 for at in range(marked) if roles[at] in _ADDRESSING]
        verbs = [at + 1 for at in range(marked) if words[at : at + 1] in self._groups["telling"]]
        start = max([*before, *verbs[:1]], default=marked)
        start += start + 1 in verbs
        links = (it for it in self._groups["linking"] if words[start:marked][: len(it)] == it)
        return start + max(map(len, links), default=0)

    def _slot_ends(self, sentence: Sentence, slot: Slot, start: int) -> Iterator[int]:
        """Yield where the slot can end, furthest first."""
        words = sentence.words
        if slot.role is Role.TEXT:
            yield from [len(words)] if start < len(words) else []
        elif slot.role is Role.TIME:
            yield from self._ends_of_a_time(words, start)
        else:
            ends = range(min(start + LONGEST_NAME, len(words)), start, -1)
            yield from (end for end in ends if self._is_a_hearer(sentence.part(start, end)))

    def _ends_of_a_time(self, words: Words, start: int) -> Iterator[int]:
        longest = len(list(takewhile(self._times.may_hold, words[start:])))
        for end in range(start + longest, start, -1):
            time = words[start:end]
            is_whole = time[-1] not in self._pack.single_words["filler"]
            if is_whole and self._pack.speaks_of_later(time) and self._times.read(time).is_a_time:
                yield end

    def _is_a_hearer(self, name: Sentence) -> bool:
        """Whether the words name one who can be told. In "Ben's teacher", "Ben's" does not."""
        last = name.quote(-1, -1)
        has_a_comma = any(map(name.has_a_comma_before, range(1, len(name.words))))
        is_whole = self._pack.without_possessive(last) == last and not has_a_comma
        return is_whole and self._announcements.is_one_hearer(name.words)

    def _is_only_a_message(self, frame: Frame, text: Sentence) -> bool:
        """Whether no part of the text may name a device to command, or say when to speak."""
        words = text.words
        lead = frame.unlabelled
        is_linked = lead[-1:] in self._groups["linking"] or lead[-1:] in self._groups["asked"]
        if not is_linked and self._opens_doubtfully(words):
            return False
        if any(as_written(it) in as_written(words) for it in self._groups["going_on"]):
            return False
        repeats = any(find(words, it) is not None for it in self._groups["repeating"])
        tails = (text.part(at) for at in range(1, len(words)))
        has_a_trigger = any(next(self._patterns.match(it, HEADINGS), None) for it in tails)
        return not (has_a_trigger or (repeats and not frame.time))

    def _opens_doubtfully(self, words: Words) -> bool:
        if self._opens_with("leads_a_time", words) and any(self._ends_of_a_time(words, 0)):
            return True
        return self._opens_with("triggers", words) or self._goes_on_to_a_device(words)

    def _goes_on_to_a_device(self, words: Words) -> bool:
        """Whether it is "tell the kitchen | fan to stop"."""
        links = (at for at in range(len(words)) if words[at : at + 1] in self._groups["linking"])
        rest = words[: next(links, 0)]
        terms = self._resolver.terms
        names = (
            term in terms.nouns or self._resolver.matcher.is_in_a_name(term)
            for term in terms.of_words(rest)
        )
        opens_anew = not self._pack.single_words["article"].isdisjoint(rest[:1])
        return bool(terms.of_words(rest)) and not opens_anew and all(names)

    def _opens_with(self, group: str, words: Words) -> bool:
        return any(_opens(words, it) for it in self._groups[group])


def _opens(words: Words, phrase: Words) -> bool:
    if is_unspaced(phrase[0]):
        return as_written(words).startswith(as_written(phrase))
    return words[: len(phrase)] == phrase


def _is_a_message(frame: Frame) -> bool:
    return frame.action is Action.SAY and bool(frame.texts and frame.labelled)
