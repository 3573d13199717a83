"""Mends a clause about a job whose words say more than its reader's labels do."""

from dataclasses import replace

from gateway.clock.when import DAY_S
from gateway.language.frames import Action, Frame, Role
from gateway.language.text import Words, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .job_clause import MOVING, RESTING
from .job_people import People
from .job_times import length_in

_AS_A_REST = {
    Action.ALARM_CANCEL: Action.ALARM_SKIP,
    Action.SCHEDULE_CANCEL: Action.SCHEDULE_PAUSE,
    **{action: action for action in RESTING},
}
_ABOUT_AN_ALARM = (Action.ALARM_CHANGE, Action.ALARM_SKIP, Action.ALARM_CANCEL, Action.ALARM_ASK)


class JobFrames:
    """Gives a clause the action, the target and the time that its words call for."""

    def __init__(self, pack: Pack, times: TimeReader, people: People) -> None:
        self._pack = pack
        self._groups = pack.job_words
        self._times = times
        self._people = people

    def mended(self, frame: Frame) -> Frame:
        frame = self._with_what_is_kept(self._as_a_rest(frame))
        return self._with_its_person(self._as_a_shift(self._with_more_days(frame)))

    def _as_a_rest(self, frame: Frame) -> Frame:
        """Return "cancel it until Monday" and "turn it off for a week" as a pause."""
        if frame.action not in _AS_A_REST:
            return frame
        passed_over = tuple(it for it in frame.unlabelled if it in self._groups["until"])
        words = frame.target + passed_over + frame.time
        for at, word in enumerate(words):
            if word not in self._groups["until"] | self._groups["lasting"]:
                continue
            moment = self._times.read(words[at:])
            if word in self._groups["until"] or (moment.seconds or 0) >= DAY_S:
                action = _AS_A_REST[frame.action]
                return replace(frame, action=action, target=words[:at], time=words[at:])
        is_a_skip = not self._groups["skipping"].isdisjoint(frame.unlabelled)
        return replace(frame, action=_AS_A_REST[frame.action]) if is_a_skip else frame

    def _with_what_is_kept(self, frame: Frame) -> Frame:
        """Take the chicken out of the target of "keep the chicken but cancel the pasta"."""
        kept: list[str] = []
        target: list[str] = []
        is_keeping = False
        for word, role in frame.labelled if frame.action.endswith("_cancel") else ():
            if word in self._groups["keeping"]:
                is_keeping = True
            elif role is Role.TARGET:
                (kept if is_keeping else target).append(word)
            elif kept:
                is_keeping = False
        if not (kept and target):
            return frame
        return replace(frame, target=tuple(target), exception=frame.exception + tuple(kept))

    def _with_more_days(self, frame: Frame) -> Frame:
        """Return "I want my alarm on Sundays too" as a change."""
        if frame.action not in (Action.ALARM_SET, Action.ALARM_CHANGE, Action.ALARM_SKIP):
            return frame
        said = frame.unlabelled + frame.time
        time = frame.time or words_of(" ".join(frame.texts))
        time = tuple(word for word in time if word not in self._groups["adding"])
        moment = self._times.read(time)
        if self._groups["adding"].isdisjoint(said) or not moment.days or moment.has_an_hour:
            return frame
        is_wanted = not self._groups["wanting"].isdisjoint(said)
        if not (is_wanted and self._groups["refusing"].isdisjoint(said)):
            return frame
        return replace(frame, action=Action.ALARM_CHANGE, time=time, texts=())

    def _as_a_shift(self, frame: Frame) -> Frame:
        """Return "an hour later on Friday" as a change by an hour to Friday's job."""
        said = frame.unlabelled + frame.time
        directions = self._groups["shifting"]
        is_waking = frame.action is Action.ALARM_SET and not self._groups["addressing"].isdisjoint(
            frame.unlabelled
        )
        if directions.isdisjoint(said) or not (is_waking or frame.action in MOVING):
            return frame
        action = Action.ALARM_CHANGE if is_waking else frame.action
        for amount, day in self._cuts(frame.time):
            moment = self._times.read(day)
            is_a_day = moment.is_a_time and moment.has_a_day and not moment.has_an_hour
            if (is_a_day or not day) and length_in(amount, self._times, self._pack):
                direction = tuple(word for word in day if word in directions)
                day_alone = tuple(word for word in day if word not in directions)
                target = frame.target + day_alone
                return replace(frame, action=action, target=target, time=amount + direction)
        return frame

    def _cuts(self, words: Words) -> list[tuple[Words, Words]]:
        """Return each way to cut the words in two, in both orders."""
        cuts = [(words[:at], words[at:]) for at in range(len(words), 0, -1)]
        return cuts + [(second, first) for first, second in cuts]

    def _with_its_person(self, frame: Frame) -> Frame:
        """Put the Ben of "don't wake Ben" into the description of the alarm."""
        people = self._people.addressed(frame) if frame.action in _ABOUT_AN_ALARM else ()
        names = (it for it in people if not self._people.is_the_speaker(it))
        others = tuple(word for it in names for word in words_of(it) if word not in frame.target)
        return replace(frame, target=others + frame.target)
