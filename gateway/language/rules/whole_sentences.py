"""Plans what one pattern says of a mode or a stored rule, also with talk around it."""

from collections.abc import Iterator

from gateway.language.context import Context
from gateway.language.plan import Plan

from .editing import Additions
from .listing import Listing
from .modes import ModeCommands
from .remarks import Remarks
from .sensor_questions import SensorQuestions
from .vocabulary import Line, Vocabulary

MOST_WORDS_AMID_TALK = 30


class WholeSentences:
    """Reads the sentences that need no splitting into heads and steps."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        remarks: Remarks,
        modes: ModeCommands,
        additions: Additions,
        listing: Listing,
        sensor_questions: SensorQuestions,
    ) -> None:
        self._words = vocabulary
        self._remarks = remarks
        self.modes = modes
        self.additions = additions
        self._listing = listing
        self._sensor_questions = sensor_questions

    def plan(self, line: Line, context: Context) -> Plan | None:
        """Raises `UnclearError` if several devices fit."""
        if plan := self._of_modes_or_rules(line, context):
            return plan
        if plan := self._sensor_questions.plan(line, context):
            return plan
        if len(line) > MOST_WORDS_AMID_TALK or not self._words.match("of_the_house", line.words):
            return None
        plans = (self._of_modes_or_rules(it, context) for it in self._amid_talk(line))
        return next(filter(None, plans), None)

    def _of_modes_or_rules(self, line: Line, context: Context) -> Plan | None:
        return (
            self.modes.about_modes(line.words)
            or self.modes.plan(line.words)
            or (None if context.recent else self.modes.plan_for_it(line.words))
            or self._listing.plan(line, context)
            or self.additions.managing(line, context)
        )

    def _amid_talk(self, line: Line) -> Iterator[Line]:
        """Yield the parts that have only talk before and after them, the longest first."""
        starts = [at for at in range(len(line)) if self._may_start_at(line, at)]
        ends = [at for at in range(len(line), 0, -1) if self._may_end_at(line, at)]
        spans = [(start, end) for start in starts for end in ends if start < end]
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            yield line.part(start, end)

    def _may_start_at(self, line: Line, at: int) -> bool:
        if at == 0:
            return True
        before, words = line.part(0, at), self._words
        if not self._remarks.is_only_talk(before):
            return False
        if line.pauses_before(at) or words.match("ends_in_so", before.words):
            return True
        pause = max(filter(before.pauses_before, range(at)), default=0)
        if words.match("takes_it_back", before.words[pause:]):
            return False
        is_led_in = words.match("leads_in", before.words)
        return bool(is_led_in or words.opening("verb", line.words[at:]))

    def _may_end_at(self, line: Line, at: int) -> bool:
        after = line.part(at)
        if not after.words:
            return True
        is_set_off = line.pauses_before(at) or self._words.match("opens_talk", after.words)
        return bool(is_set_off) and self._remarks.is_only_talk(after)
