"""Tells the owner why a device is guarded, what comes of that, and which guards are in doubt."""

from gateway.commands.guard import guard_of
from gateway.home import Device, Kind
from gateway.home.guards import Certainty, Guard, Source
from gateway.translatable import tr

_WHAT = {
    Guard.WAY_IN: tr("a way in"),
    Guard.SIREN: tr("a siren"),
    Guard.ORDINARY: tr("an ordinary device"),
}
_WHY = {
    Source.KIND: tr("it is of the kind “{text}”"),
    Source.CLASS: tr("it was announced with the class “{text}”"),
    Source.TREATED_AS: tr("it was set up as a garage door"),
    Source.ANNOUNCED_NAME: tr("it was announced as “{text}”"),
    Source.NAME: tr("it was given the name “{text}”"),
    Source.ALIAS: tr("it was given the other name “{text}”"),
    Source.OPTION: tr("it has the option “{text}”"),
    Source.GROUP: tr("it is in the group “{text}”"),
}
_OPENING = tr("Hearth does not open it without a confirmation. Closing needs none.")
_WAY_IN_EFFECTS = {
    Kind.LOCK: tr("Hearth does not unlock it without a confirmation. Locking needs none."),
    Kind.ALARM_CONTROL_PANEL: tr(
        "Hearth does not disarm it without a confirmation. Arming needs none."
    ),
    Kind.COVER: _OPENING,
    Kind.VALVE: _OPENING,
}
_EVERY_COMMAND = tr("Hearth sends it no command without a confirmation.")


def effect_for(device: Device) -> str | None:
    """What `is_risky` makes of its commands. None if its guard was never in question."""
    if device.preferences.risky or any(
        it.preferences.risky or guard_of(it) is not Guard.ORDINARY for it in device.affects
    ):
        return _EVERY_COMMAND
    match guard_of(device):
        case Guard.WAY_IN:
            return _WAY_IN_EFFECTS.get(device.kind, _EVERY_COMMAND)
        case Guard.SIREN:
            return tr("Hearth does not sound it without a confirmation. Stopping needs none.")
    # A group's members have guards of their own.
    is_told = reason_for(device) and not device.members
    return tr("Hearth commands it without asking.") if is_told else None


def reason_for(device: Device) -> str | None:
    """A sentence on its guard. None for a device that nothing speaks for guarding."""
    if chosen := device.preferences.guard_as:
        return tr("You have set it up as {what}.", what=_WHAT[chosen])
    if not (proposal := device.proposal):
        return None
    is_our_word = proposal.source in (Source.KIND, Source.CLASS)
    text = tr(proposal.text) if is_our_word else proposal.text
    what, why = _WHAT[proposal.guard], tr(_WHY[proposal.source], text=text)
    if proposal.holds:
        return tr("Guarded as {what}, since {why}.", what=what, why=why)
    return tr("Not guarded, but it may be {what}, since {why}.", what=what, why=why)


def is_doubtful(device: Device) -> bool:
    """Whether to ask the owner. A setting that is guarded anyway is not worth a question."""
    proposal = device.proposal
    if not proposal or device.preferences.guard_as or device.preferences.risky:
        return False
    return proposal.certainty is not Certainty.SURE and not device.minor
