"""Reads a remark and a bare number, right after a level was set: 不够，七十吧."""

import re

from gateway.language.dialogue import Conversation
from gateway.language.frames import Action, Frame
from gateway.language.text import Sentence, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.values import ValueReader


class NewLevels:
    """Reads the pack's `new_level`. A model takes such a number for a step or an hour."""

    def __init__(self, pack: Pack, values: ValueReader) -> None:
        self._pattern = re.compile(pack.job_patterns["new_level"])
        self._pack = pack
        self._values = values

    def match(self, sentence: Sentence, conversation: Conversation) -> Frame | None:
        last = conversation.frame
        if not last or last.action is not Action.SET or last.time or conversation.entries:
            return None
        found = self._pattern.fullmatch(as_written(sentence.text.split()))
        if not found or self._values.read(last.value).number is None:
            return None
        notches = self._pack.single_words["notches"]
        unit = words_of(found["unit"] or "") or tuple(it for it in last.value if it in notches)
        value = words_of(found["number"]) + unit
        return Frame(Action.SET, last.topic, self._pack.phrases["pronoun"][0], value=value)
