"""Reads from the history what a question about the past needs, and has the answer worded."""

import logging
from dataclasses import replace

from gateway.clock.clock import Clock
from gateway.home.past import AVAILABLE, Span
from gateway.language.context import Decline, DeclinedError
from gateway.language.inquiry import Absence, Inquiry, Period
from gateway.language.past.change_answers import ChangeAnswers
from gateway.language.past.reading_answers import ReadingAnswers
from gateway.language.past.telling import Telling
from gateway.language.past.timeline import Timeline, last_absence
from gateway.language.reply.wording import Wording
from gateway.store.files import StoreError

from .recorder import Recorder

log = logging.getLogger(__name__)

MOST_CHANGES = 10_000


class Recall:
    def __init__(self, recorder: Recorder, wording: Wording, clock: Clock) -> None:
        self._recorder = recorder
        self._wording = wording
        self._clock = clock

    async def answer(self, inquiry: Inquiry) -> str:
        """Raises `DeclinedError` if the history cannot be read."""
        try:
            tell = self._about_an_absence if inquiry.away else self._sentences
            sentences = await tell(inquiry)
        except StoreError as error:
            log.warning("Could not read the history: %s", error)
            raise DeclinedError(Decline.NO_HISTORY) from error
        if not self._clock.trusted:
            sentences.append(self._wording.say("answer", "unsure_of_the_time"))
        return self._wording.paragraph(dict.fromkeys(filter(None, sentences)))

    async def _about_an_absence(self, inquiry: Inquiry) -> list[str]:
        """Answer for the last time that nobody was home, and say which time that was."""
        telling = Telling(self._wording, self._clock, await self._recorder.watched())
        reports = [
            await self._recorder.changes(it.id, MOST_CHANGES, ("state",)) for it in inquiry.away
        ]
        span = last_absence(reports, telling.now)
        if not (span and inquiry.period and (absence := inquiry.period.absence)):
            return [telling.say("never_away"), telling.gaps_in(None)]
        if absence is Absence.SINCE_LEAVING:
            span = Span(span.start, telling.now)
        period = Period(span, self._wording.say("past", absence))
        key = "away_from" if span.end == telling.now else "away_from_to"
        which = telling.say(key, start=telling.time(span.start), end=telling.time(span.end))
        return [*await self._sentences(replace(inquiry, period=period)), which]

    async def _sentences(self, inquiry: Inquiry) -> list[str]:
        recorder = self._recorder
        watched = await recorder.watched()
        if inquiry.asks.is_about_readings and inquiry.period:
            span = inquiry.period.span
            buckets = {
                it: await recorder.readings(it.device.id, it.key, span) for it in inquiry.subjects
            }
            telling = Telling(self._wording, self._clock, watched)
            return ReadingAnswers(inquiry, buckets, telling).answer()
        lines = []
        for subject in inquiry.subjects:
            keys = (subject.key, AVAILABLE)
            changes = await recorder.changes(subject.device.id, MOST_CHANGES, keys)
            if len(changes) == MOST_CHANGES:
                oldest = changes[-1].at
                watched = [Span(max(it.start, oldest), it.end) for it in watched if it.end > oldest]
            if pause := recorder.pause_of(subject.device.id):
                changes.insert(0, pause)
            lines.append(Timeline(subject, changes, self._clock.now()))
        return ChangeAnswers(inquiry, lines, Telling(self._wording, self._clock, watched)).answer()
