"""Takes a closing "and always so" to mean that a sentence's times of day are for every day."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gateway.language.frames import DEVICE_ACTIONS, Action, Frame
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

_CAN_REPEAT = (*DEVICE_ACTIONS, Action.ALARM_SET, Action.REMIND)


def with_daily_times(
    frames: Sequence[Frame], said: Words, times: TimeReader, pack: Pack
) -> Sequence[Frame]:
    """Return the frames as they are, unless the sentence has the pack's closing."""
    for_good = pack.job_patterns.get("for_good")
    if not (for_good and re.search(for_good["closing"], as_written(said))):
        return frames
    daily = words_of(for_good["said"])
    return [
        replace(it, time=daily + it.time) if _has_only_an_hour(it, times) else it for it in frames
    ]


def _has_only_an_hour(frame: Frame, times: TimeReader) -> bool:
    moment = times.read(frame.time)
    is_bound = moment.has_a_day or moment.repeats or moment.until
    return frame.action in _CAN_REPEAT and moment.has_an_hour and not is_bound
