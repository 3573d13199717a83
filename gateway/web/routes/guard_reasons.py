"""Tells the owner why a device is guarded, and which guards are in doubt."""

from gateway.home import Device
from gateway.home.guards import Certainty, Guard, Source

_WHAT = {Guard.WAY_IN: "a way in", Guard.SIREN: "a siren", Guard.ORDINARY: "an ordinary device"}
_WHY = {
    Source.KIND: "it is of the kind “{}”",
    Source.CLASS: "it was announced with the class “{}”",
    Source.TREATED_AS: "it was set up as a garage door",
    Source.ANNOUNCED_NAME: "it was announced as “{}”",
    Source.NAME: "it was given the name “{}”",
    Source.ALIAS: "it was given the other name “{}”",
    Source.OPTION: "it has the option “{}”",
    Source.GROUP: "it is in the group “{}”",
}


def reason_for(device: Device) -> str | None:
    """A sentence on its guard. None for a device that nothing speaks for guarding."""
    if chosen := device.preferences.guard_as:
        return f"You have set it up as {_WHAT[chosen]}."
    if not (proposal := device.proposal):
        return None
    what, why = _WHAT[proposal.guard], _WHY[proposal.source].format(proposal.text)
    if proposal.holds:
        return f"Guarded as {what}, since {why}."
    return f"Not guarded, but it may be {what}, since {why}."


def is_doubtful(device: Device) -> bool:
    """Whether to ask the owner. A setting that is guarded anyway is not worth a question."""
    proposal = device.proposal
    if not proposal or device.preferences.guard_as or device.preferences.risky:
        return False
    return proposal.certainty is not Certainty.SURE and not device.minor
