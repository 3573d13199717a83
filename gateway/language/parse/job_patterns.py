"""Matches the exact sentences about timers, alarms, reminders, schedules and rules."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.planning.job_mentions import JobMentions
from gateway.language.planning.job_times import length_in
from gateway.language.text import Sentence, Words
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .patterns import LONGEST, Patterns
from .shortlist import Shortlist
from .template import Slot, TemplateMatcher, Templates, templates_with
from .unspaced_times import UnspacedTimes

LONGEST_NAME = 3
LONGEST_UNSPACED_NAME = 5
LONGEST_DESCRIPTION = 12
# The kinds that an action's description may name. A name alone is looked for among the first.
_KINDS = {
    "timer": ("timer",),
    "alarm": ("alarm",),
    "schedule": ("reminder", "rule", "anything"),
}
_FOR_ANY_KIND = (Action.SCHEDULE_RESUME, Action.SCHEDULE_NAME)
_ASKING_WHEN = (Action.ALARM_ASK, Action.SCHEDULE_ASK)
_WITH_A_LENGTH = (Action.TIMER_EXTEND, Action.TIMER_SHORTEN)


def _lines_of(pack: Pack, templates: Templates, *parts: str) -> Shortlist[Action]:
    return Shortlist(
        (Action(action), templates.parse(line))
        for part in parts
        for action, source in pack.job_patterns[part].items()
        for line in source.splitlines()
    )


class JobPatterns:
    """The pack's patterns for jobs. In them `{exception}` is a room, or whose room, to ring in."""

    def __init__(
        self, pack: Pack, patterns: Patterns, times: TimeReader, mentions: JobMentions
    ) -> None:
        templates = templates_with(pack.job_patterns["rules"])
        self._while_ringing = _lines_of(pack, templates, "while_ringing")
        self._sentences = _lines_of(pack, templates, "first", "sentences")
        self._before = [patterns.before, templates.parse(pack.job_patterns["opening"])]
        self._after = [templates.parse(pack.job_patterns["closing"]), patterns.after]
        self._unspaced = UnspacedTimes(pack, times)
        self._pack = pack
        self._groups = pack.job_words
        self._keeping = pack.job_words["keeping"]
        self._times = times
        self._mentions = mentions

    def match(self, sentence: Sentence) -> Frame | None:
        """Return the first frame that fits. A second would only be a worse way to cut the words."""
        words = sentence.words
        if len(words) > LONGEST:
            return None
        matcher = TemplateMatcher(words, partial(self._slot_ends, words))
        lines = self._sentences.for_words(matcher.said)
        if self._mentions.something_rings:
            lines = self._while_ringing.for_words(matcher.said) + lines
        if not lines:
            return None
        starts = dict.fromkeys(matcher.follow(self._before))
        for action, template in lines:
            for start in starts:
                for path in matcher.follow([template, *self._after], start):
                    roles = [slot.role if slot else Role.NONE for slot in path]
                    if len(path) == len(words) and self._is_sound(action, sentence, roles):
                        roles = [Role.TARGET if it is Role.EXCEPTION else it for it in roles]
                        return self._pack.completed(Frame.of(action, Topic.NONE, sentence, roles))
        return None

    def _slot_ends(self, words: Words, slot: Slot, start: int) -> Iterator[int]:
        """Yield where the slot can end. A time takes as many words as it can, the others as few."""
        if slot.role is Role.TIME:
            longest = len(list(takewhile(self._times.may_hold, words[start:])))
            ends = range(start + longest, start, -1)
            yield from (end for end in ends if self._is_a_time(words, start, end))
        elif slot.role is Role.EXCEPTION:
            ends = range(start + 1, len(words) + 1)
            yield from (end for end in ends if self._mentions.is_a_room(words[start:end]))
        else:
            most = LONGEST_DESCRIPTION if slot.role is Role.TARGET else LONGEST
            yield from range(start + 1, min(start + most, len(words)) + 1)

    def _is_a_time(self, words: Words, start: int, end: int) -> bool:
        time = words[start:end]
        if self._times.is_unspaced(words):
            is_a_goal = time[0] in self._groups["goal"]
            return not is_a_goal and self._unspaced.is_whole(words, start, end)
        is_cut_off = time[-1] in self._groups["ends_no_time"]
        return not is_cut_off and all(it.is_a_time for it in self._times.read_all(time))

    def _is_sound(self, action: Action, sentence: Sentence, roles: list[Role]) -> bool:
        words = sentence.words
        spans = {
            role: tuple(word for word, its in zip(words, roles, strict=True) if its is role)
            for role in (Role.TARGET, Role.TIME, Role.TEXT)
        }
        target, time, text = spans.values()
        if text and not self._is_a_text(action, text):
            return False
        if text and self._times.is_unspaced(words) and not self._is_set_off(sentence, roles):
            return False
        text_comes_first = text and time and roles.index(Role.TEXT) < roles.index(Role.TIME)
        if action is Action.REMIND and text_comes_first and not self._starts_well(time):
            return False
        if time and not self._suits(action, time, target):
            return False
        return all(self._describes(action, it, words) for it in self._targets(words, roles))

    def _is_set_off(self, sentence: Sentence, roles: list[Role]) -> bool:
        """Whether a text holds nothing else, and a comma divides it from a time right after it."""
        first = roles.index(Role.TEXT)
        end = first + roles.count(Role.TEXT)
        if roles[end : end + 1] == [Role.TIME] and not sentence.has_a_comma_before(end):
            return False
        return not re.search(self._pack.job_patterns["no_text"], sentence.quote(first, end - 1))

    def _targets(self, words: Words, roles: list[Role]) -> list[Words]:
        """Return the description, and apart from it that of a job which is to be kept."""
        pairs = list(zip(words, roles, strict=True))
        keeps = (at for at, it in enumerate(pairs) if it[1] is Role.NONE and it[0] in self._keeping)
        cut = next(keeps, 0)
        parts = (pairs[:cut], pairs[cut:])
        targets = (tuple(word for word, role in it if role is Role.TARGET) for it in parts)
        return list(filter(None, targets))

    def _describes(self, action: Action, target: Words, words: Words) -> bool:
        if action.endswith("_cancel") and not self._mentions.is_surely_no_device(target, words):
            return False
        if self._times.is_unspaced(target) and not self._suits_unspaced(action, target):
            return False
        if action in _ASKING_WHEN and self._mentions.only_points(target):
            return False  # "What time is it" is a question of its own.
        kinds = _KINDS[action.partition("_")[0]]
        if action in _FOR_ANY_KIND:
            kinds += ("timer", "alarm")
        return self._mentions.describes(target, kinds)

    def _suits_unspaced(self, action: Action, target: Words) -> bool:
        """Whether the description ends in its noun, and neither denies nor questions the verb."""
        nouns = (at for at, word in enumerate(target) if self._mentions.is_a_noun(word))
        after_the_noun = target[next(nouns, len(target)) + 1 :]
        is_a_verb = target[0] in self._groups["noun_or_verb"]
        if not (is_a_verb or self._groups["after_a_noun"].issuperset(after_the_noun)):
            return False
        asks = not self._groups["what"].isdisjoint(target) and not action.endswith("_ask")
        return not asks and self._groups["in_no_description"].isdisjoint(target)

    def _is_a_text(self, action: Action, text: Words) -> bool:
        if action is Action.SCHEDULE_NAME:
            return text[0] not in self._groups["starts_no_name"]
        if action is Action.REMIND:
            return text[-1:] not in self._pack.phrases["lasting"]
        is_a_time = self._times.read(text).is_a_time
        longest = LONGEST_UNSPACED_NAME if self._times.is_unspaced(text) else LONGEST_NAME
        is_plain = self._groups["no_name"].isdisjoint(text) and len(text) <= longest
        return is_plain and not is_a_time

    def _starts_well(self, time: Words) -> bool:
        """Whether the time has taken no word of the text, as "on" in "the oven on at six"."""
        groups = self._groups
        first, second = (*time, "")[:2]
        if first in groups["article"]:
            # "The day after tomorrow" is a time, and the "the day" of "plan the day at six" none.
            return self._times.read(time) != self._times.read(time[2:])
        is_a_particle = first in groups["preposition"] and second in groups["starts_a_time"]
        return not is_a_particle and first not in groups["starts_no_time"]

    def _suits(self, action: Action, time: Words, target: Words) -> bool:
        """Whether the action takes such a time. A timer takes a length, or else an exact hour."""
        if action in _WITH_A_LENGTH:
            has_a_unit = self._times.read(time).seconds is not None
            return has_a_unit or bool(target and length_in(time, self._times, self._pack))
        if action is Action.SNOOZE:
            moment = self._times.read(time)
            return moment.until or moment.seconds is not None
        if action is Action.TIMER_SET:
            moment = self._times.read(time)
            return bool(length_in(time, self._times, self._pack) or len(moment.terms) > 1)
        return True
