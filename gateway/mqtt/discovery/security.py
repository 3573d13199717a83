"""Locks and alarm panels. Hearth has no keypad, and must not become a way around a code."""

from gateway.home import Change, Kind
from gateway.mqtt.message import Outgoing
from gateway.mqtt.template_texts import compiled

from .simple import Worded

_MODES = ("away", "home", "night")
_REMOTE_CODES = ("REMOTE_CODE", "REMOTE_CODE_TEXT")
_ONLY_REPORTED = ("armed_vacation", "armed_custom_bypass", "arming", "disarming", "pending")


class Lock(Worded):
    """A lock."""

    kind = Kind.LOCK

    def describe(self) -> None:
        # ratgdo's lock shuts out the remotes, and locks no door.
        model = self.hardware.model
        if model.lower().startswith("ratgdo"):
            self.device.minor = True
        payloads = self.payloads(lock="LOCK", unlock="UNLOCK")
        commands = {f"{verb}ed": payload for verb, payload in payloads.items()}
        if self._wants_a_code():
            del commands["unlocked"]
            self.notes.append("it cannot be unlocked, since that takes a code")
        self.offer(commands)
        states = ("locked", "locking", "unlocked", "unlocking", "jammed", "open", "opening")
        self.listen_for_words(self.payloads("state", **{state: state.upper() for state in states}))

    def _wants_a_code(self) -> bool:
        code_format = compiled(self.settings.text("code_format"))
        return code_format is None or not code_format.match("")


class AlarmPanel(Worded):
    """An alarm panel, which is armed in a mode or disarmed."""

    kind = Kind.ALARM_CONTROL_PANEL

    def describe(self) -> None:
        settings = self.settings
        features = settings.texts("supported_features", tuple(f"arm_{it}" for it in _MODES))
        payloads = self.payloads("payload_arm", **{it: f"ARM_{it.upper()}" for it in _MODES})
        commands = {f"armed_{it}": payloads[it] for it in _MODES if f"arm_{it}" in features}
        states = (*(f"armed_{it}" for it in _MODES), "disarmed", "triggered", *_ONLY_REPORTED)
        self.listen_for_words({state: state for state in states})
        code = settings.text("code")
        arms_with_a_code = settings.flag("code_arm_required", default=True)
        self._arming_code = code if arms_with_a_code else ""
        if arms_with_a_code and code in _REMOTE_CODES:
            commands.clear()
            self.notes.append("it cannot be armed, since the panel wants its code for that")
        if code and settings.flag("code_disarm_required", default=True):
            self.notes.append("it cannot be disarmed, since that takes a code")
        else:
            commands["disarmed"] = self.payloads(disarm="DISARM")["disarm"]
        self.offer(commands)

    def messages(self, change: Change) -> list[Outgoing]:
        state = str(change.values["state"])
        payload = self.commands[state]
        code = "" if state == "disarmed" else self._arming_code
        return self.command(payload, action=payload, code=code)
