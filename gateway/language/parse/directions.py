"""Puts a step's direction right, where the words say it plainly: 太大 is down, and 大一点 up."""

import re
from dataclasses import replace

from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.text import as_written
from gateway.language.words.pack import Pack

_STEPS = (Action.INCREASE, Action.DECREASE)
_FOLLOW_UPS = (Action.MORE, Action.LESS)
_COVERING = (Action.OPEN, Action.CLOSE)


class Directions:
    """Reads the pack's `directions`. A small model mixes up words that differ only in that."""

    def __init__(self, pack: Pack) -> None:
        self._patterns = {
            heading: re.compile(pattern, re.VERBOSE)
            for heading, pattern in pack.cues["directions"].items()
        }

    def put_right(self, frame: Frame) -> Frame:
        if frame.action in _COVERING:
            # 拉起来 draws a curtain shut, and a blind up.
            return self._as_said(frame, _COVERING, (Role.NONE, Role.TARGET))
        # A warmer white has the lower colour temperature.
        if frame.action not in (*_STEPS, *_FOLLOW_UPS) or frame.topic in (Topic.WHITE, Topic.COLOR):
            return frame
        return self._as_said(frame, _STEPS, (Role.NONE, Role.VALUE))

    def _as_said(self, frame: Frame, ways: tuple[Action, ...], telling: tuple[Role, ...]) -> Frame:
        """Return the clause with the one of the ways that the words in those roles say."""
        text = as_written(word if role in telling else "_" for word, role in frame.labelled)
        said = [way for way in ways if self._says(way, frame.topic, text)]
        return replace(frame, action=said[0]) if len(said) == 1 else frame

    def _says(self, step: Action, topic: Topic, text: str) -> bool:
        patterns = map(self._patterns.get, (step, f"{step} {topic}"))
        return any(it and it.search(text) for it in patterns)
