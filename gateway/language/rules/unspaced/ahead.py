"""Plans a reminder ahead of a time that is said: 明天三点开会，提前十分钟提醒我."""

from dataclasses import replace

from gateway.clock.clock import Clock
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import When
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.plan import Plan
from gateway.language.planning.job_times import as_argument, shifted
from gateway.language.rules.steps import ReadCommand
from gateway.language.text import Sentence, words_of
from gateway.language.words.times import TimeReader

from .patterns import UnspacedPatterns


async def ahead_of_a_time(
    text: str,
    patterns: UnspacedPatterns,
    times: TimeReader,
    clock: Clock,
    context: Context,
    read: ReadCommand,
) -> Plan | None:
    """Plan the reminder for the time itself, and then move it. Raises `DeclinedError`."""
    hit = patterns.whole("ahead", text)
    seconds = times.read(words_of(hit["span"])).seconds if hit else None
    if not (hit and seconds and patterns.within("of_later", hit["before"] + hit["after"])):
        return None
    event = patterns.reworded("event", hit["before"] + hit["after"])
    plan = await read(Sentence.of(patterns.plain("reminder", event=event)), context)
    if not isinstance(plan, Plan) or [it.tool for it in plan.calls] != ["remind"]:
        raise DeclinedError(Decline.LATER)
    (call,) = plan.calls
    when = When.model_validate(call.arguments["when"])
    if not (when.at and (due := when.next_after(clock.now(), clock.place))):
        raise DeclinedError(Decline.LATER)
    earlier = shifted(Job(kind=JobKind.REMINDER, when=when, due=due), -seconds, clock)
    plan.calls = [replace(call, arguments={**call.arguments, "when": as_argument(earlier)})]
    return plan
