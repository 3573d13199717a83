"""Puts into words what a Chinese time says by its place: 开十分钟 is how long, 十分钟关 is when."""

import re
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from gateway.language.frames import DEVICE_ACTIONS, Action, Frame, Role
from gateway.language.text import Words, as_written, words_of

from .pack import Pack

_COMMANDS = (*DEVICE_ACTIONS, Action.STOP_LISTENING, Action.SAY)
_SETTING = (Action.TIMER_SET, Action.ALARM_SET, Action.REMIND, Action.ANOTHER)
_ENDING = (Action.ALARM_SKIP, Action.SCHEDULE_PAUSE, Action.ALARM_CANCEL, Action.SCHEDULE_CANCEL)
_MOVING = (Action.ALARM_CHANGE, Action.SCHEDULE_CHANGE)
_BY_AN_AMOUNT = (Action.TIMER_EXTEND, Action.TIMER_SHORTEN)
_BY_A_STEP = (Action.INCREASE, Action.DECREASE)
_WITH_VERBS_OF_ITS_OWN = (Action.TURN_OFF, Action.CLOSE, Action.STOP, Action.LOCK, Action.DOCK)

Labelled = tuple[tuple[str, Role], ...]


@dataclass(frozen=True, slots=True)
class _Run:
    """Words of a time that stand together, and the rest of the clause on either side."""

    words: Words
    before: Labelled
    after: Labelled

    def follows(self, group: frozenset[str]) -> bool:
        """Whether the word before it is of the group, and has no role."""
        return not group.isdisjoint(_unlabelled(self.before[-1:]))


class TimePlaces:
    """Completes a clause's time by the pack's `places`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._places = pack.times["places"]
        self._groups = pack.job_words
        self._gap = words_of(pack.times["gap"])

    def completed(self, frame: Frame) -> Frame:
        runs = _runs_in(frame.labelled)
        if sum((it.words for it in runs), ()) != frame.time:
            return frame
        if frame.action in _COMMANDS:
            return self._of_a_command(frame, runs)
        if frame.action in _SETTING:
            return self._of_a_new_job(frame, runs)
        if frame.action in _ENDING:
            return replace(frame, time=self._together([self._of_a_rest(it) for it in runs]))
        if frame.action in _BY_AN_AMOUNT and runs and self._is_a_goal(runs[-1]):
            return replace(frame, action=Action.TIMER_CHANGE)
        if frame.action in _MOVING and self._says("shifting", frame.unlabelled) and runs:
            is_an_amount = self._fits("length", runs[-1].words)
            if is_an_amount and not self._fits("hour", runs[0].words):
                return replace(frame, time=self._together([it.words for it in runs]))
        return frame

    def _of_a_command(self, frame: Frame, runs: list[_Run]) -> Frame:
        if steps := [it for it in runs if self._is_a_step(frame, it)]:
            before, after = steps[0].before, steps[0].after
            value = tuple((word, Role.VALUE) for word in steps[0].words)
            frame = replace(frame, value=steps[0].words, labelled=before + value + after)
        frame = self._with_points_as_a_number(frame)
        parts = [self._for_a_command(frame, it) for it in runs if it not in steps[:1]]
        if not any(parts) and self._says("putting_off", frame.unlabelled):
            return self._with_no_clear_time(frame)
        return replace(frame, time=self._together(parts))

    def _is_a_step(self, frame: Frame, run: _Run) -> bool:
        """Whether it is the 一点 of 调亮一点."""
        could_be = frame.action in _BY_A_STEP and not frame.value
        has_its_verb = self._says_what_to_do(frame, run.before)
        has_one_after = self._says_what_to_do(frame, run.after)
        return could_be and has_its_verb and not has_one_after and self._fits("a_step", run.words)

    def _with_points_as_a_number(self, frame: Frame) -> Frame:
        """Take the 点 off the value of 音量加两点, which would else be taken for an hour."""
        before = takewhile(lambda it: it[1] is not Role.VALUE, frame.labelled)
        is_a_step = frame.action in _BY_A_STEP and self._fits("points", frame.value)
        if is_a_step and self._says_what_to_do(frame, tuple(before)):
            return replace(frame, value=frame.value[:-1])
        return frame

    def _for_a_command(self, frame: Frame, run: _Run) -> Words:
        words = run.words
        if self._fits("no_time", words):
            return ()
        if frame.action is Action.STOP_LISTENING:
            length = self._without_its_end("within", words) or words
            return self._said("for") + length if self._fits("length", length) else words
        lasts = self._lasts(frame, run)
        if self._fits("length", words) and lasts is not None:
            return self._said("for") + words if lasts else words + self._said("later")
        leads_up_to = self._fits("up_to", words[:1])
        is_not_before = self._says("only_then", _unlabelled(run.after))
        if (leads_up_to and not lasts) or (is_not_before and words[0] in self._groups["until"]):
            return words[1:] if lasts is not None else self._pack.phrases["vague_time"][0]
        if lasts and not leads_up_to and self._is_a_goal(run) and self._fits("hour", words):
            return self._said("until") + words
        return self._without_after(words)

    def _lasts(self, frame: Frame, run: _Run) -> bool | None:
        """Whether the verb comes first, and so goes on for the time. None if there is no verb."""
        if run.follows(self._groups["spending"]):
            return None
        has_a_verb_after = self._says_what_to_do(frame, run.after)
        is_followed = has_a_verb_after and self._says("thereupon", _unlabelled(run.after[:1]))
        if is_followed or self._says("putting_off", _unlabelled(run.before)):
            return False
        before = run.before[:-1] if run.follows(self._groups["goal"]) else run.before
        if self._says_what_to_do(frame, before[-1:]):
            return True
        if has_a_verb_after:
            return False
        return self._says_what_to_do(frame, run.before) or None

    def _says_what_to_do(self, frame: Frame, labelled: Labelled) -> bool:
        listed = self._pack.cues["verbs"]
        own = (listed.get(it, "") for it in (frame.action, f"{frame.action} {frame.topic}"))
        more = self._groups["doing"] if frame.action not in _WITH_VERBS_OF_ITS_OWN else ()
        verbs = {*" ".join(own).split(), *more} - self._groups["weak_verb"]
        has_a_value = any(role is Role.VALUE for _, role in labelled)
        return has_a_value or not verbs.isdisjoint(_unlabelled(labelled))

    def _of_a_new_job(self, frame: Frame, runs: list[_Run]) -> Frame:
        if any(it.follows(self._groups["ahead_of"]) for it in runs):
            # 提前十分钟提醒我 counts back from a time that is not known.
            return self._with_no_clear_time(frame)
        time: Words = ()
        for last, run in zip([None, *runs], runs, strict=False):
            if last:
                time += self._said("and") if self._are_a_list(last, run) else self._gap
            time += self._without_after(run.words[self._fits("up_to", run.words[:1]) :])
        return replace(frame, time=time)

    def _are_a_list(self, first: _Run, second: _Run) -> bool:
        between = {word for word, _ in second.before[len(first.before) + len(first.words) :]}
        joining = self._pack.single_words["conjunction"] | self._groups["listing"]
        are_hours = self._fits("hour", first.words) and self._fits("hour", second.words)
        return are_hours and bool(between) and between <= joining

    def _of_a_rest(self, run: _Run) -> Words:
        words = run.words
        if self._fits("no_time", words):
            return ()
        if day := self._without_its_end("before_a_day", words):
            return self._said("until") + day
        if self._is_a_goal(run):
            return self._said("until") + words[self._fits("up_to", words[:1]) :]
        return self._said("for") + words if self._fits("length", words) else words

    def _is_a_goal(self, run: _Run) -> bool:
        return run.words[0] in self._groups["goal"] or run.follows(self._groups["goal"])

    def _without_after(self, words: Words) -> Words:
        """Return 十点以后 as 十点: that is when it starts."""
        return self._without_its_end("after_an_hour", words) or words

    def _together(self, parts: list[Words]) -> Words:
        return sum((self._gap + it for it in parts if it), ())[len(self._gap) :]

    def _with_no_clear_time(self, frame: Frame) -> Frame:
        return replace(frame, time=self._pack.phrases["vague_time"][0])

    def _says(self, group: str, words: Words) -> bool:
        return not self._groups[group].isdisjoint(words)

    def _said(self, lead: str) -> Words:
        return words_of(self._places[f"said_{lead}"])

    def _fits(self, name: str, words: Words) -> bool:
        text = as_written(self._pack.numbers.as_digits(words))
        return re.fullmatch(self._places[name], text) is not None

    def _without_its_end(self, name: str, words: Words) -> Words:
        """Return all but the last word if the pattern fits, and else none."""
        return words[:-1] if self._fits(name, words) else ()


def _runs_in(labelled: Labelled) -> list[_Run]:
    runs = []
    start = 0
    for role, group in groupby(labelled, lambda pair: pair[1]):
        words = tuple(word for word, _ in group)
        if role is Role.TIME:
            runs.append(_Run(words, labelled[:start], labelled[start + len(words) :]))
        start += len(words)
    return runs


def _unlabelled(labelled: Labelled) -> Words:
    return tuple(word for word, role in labelled if role is Role.NONE)
