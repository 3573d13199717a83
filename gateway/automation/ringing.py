"""Keeps what rings on the disk, so that a restart does not silence it."""

from gateway.clock.entries import Ending

from .runner import AutomationRunner

RESUME_WITHIN_S = 900


async def resume_ringing(runner: AutomationRunner) -> None:
    """Ring again what nobody had answered, or report it as missed if that was long ago."""
    agenda = runner.agenda
    for stored in list(runner.records.rings.values()):
        if agenda.clock.now() - stored.run.at < RESUME_WITHIN_S:
            agenda.ring(stored.job, stored.speech)
        else:
            speech = runner.replies.wording.say("ending", "unanswered")
            await runner.report(
                stored.run.model_copy(update={"ending": Ending.MISSED, "speech": speech})
            )


async def end_ringing(runner: AutomationRunner) -> None:
    """Silence what has rung for long enough, and forget what is silent."""
    agenda = runner.agenda
    for ring in list(agenda.ringing.values()):
        if ring.until_uptime <= agenda.clock.uptime():
            agenda.silence(ring.job.id)
    if silent := [it for it in runner.records.rings.values() if it.id not in agenda.ringing]:
        await runner.keep([], silent)
