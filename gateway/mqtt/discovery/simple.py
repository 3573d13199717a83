"""Entities that take commands on one topic."""

import json

from gateway.home import Change, Kind, Range, State
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.templates import compile_template
from gateway.mqtt.values import MAX_TEXT, known, plain_number

from .entity import Entity

MOST_OPTIONS = 200


class Worded(Entity):
    """An entity that takes one payload for each state, which `describe` passes to `offer`."""

    def offer(self, commands: dict[str, str]) -> None:
        self.commands = commands
        if self.takes():
            self.device.states = tuple(commands)

    def messages(self, change: Change) -> list[Outgoing]:
        payload = self.commands[str(change.values["state"])]
        return self.command(payload, action=payload, code=None)


class Switch(Worded):
    """A switch or a plug."""

    kind = Kind.SWITCH

    def describe(self) -> None:
        self.offer(self.payloads(on="ON", off="OFF"))
        self.listen_for_words(self.payloads("state", **self.commands))


class Lock(Worded):
    """A lock."""

    kind = Kind.LOCK

    def describe(self) -> None:
        # ratgdo's lock shuts out the remotes, and locks no door.
        model = self.hardware.model
        if model.lower().startswith("ratgdo"):
            self.device.minor = True
        payloads = self.payloads(lock="LOCK", unlock="UNLOCK")
        self.offer({f"{verb}ed": payload for verb, payload in payloads.items()})
        states = ("locked", "locking", "unlocked", "unlocking", "jammed", "open", "opening")
        self.listen_for_words(self.payloads("state", **{state: state.upper() for state in states}))


class AlarmPanel(Worded):
    """An alarm panel, which is armed in a mode or disarmed."""

    kind = Kind.ALARM_CONTROL_PANEL

    def describe(self) -> None:
        modes = ("away", "home", "night")
        arm = self.payloads("payload_arm", **{mode: f"ARM_{mode.upper()}" for mode in modes})
        commands = {f"armed_{mode}": payload for mode, payload in arm.items()}
        commands["disarmed"] = self.payloads(disarm="DISARM")["disarm"]
        states = (*commands, "armed_vacation", "arming", "disarming", "pending", "triggered")
        self.listen_for_words({state: state for state in states})
        # Hearth has no keypad, and must not become a way around the panel's code.
        if self.settings.text("code") and self.settings.flag("code_disarm_required", default=True):
            del commands["disarmed"]
        self.offer(commands)


class Scene(Entity):
    """A scene, which one payload activates."""

    kind = Kind.SCENE
    payload = ("payload_on", "ON")

    def describe(self) -> None:
        if self.takes():
            self.device.actions = ("activate",)

    def messages(self, _change: Change) -> list[Outgoing]:
        return self.command(self.settings.text(*self.payload))


class Button(Scene):
    """A button that Hearth can press."""

    kind = Kind.BUTTON
    named_after_class = True
    payload = ("payload_press", "PRESS")


class Siren(Worded):
    """A siren, which takes JSON unless it has a template."""

    kind = Kind.SIREN

    def describe(self) -> None:
        self.offer(self.payloads(on="ON", off="OFF"))
        self.words = self.payloads("state", **self.commands)
        self.listen("state", "state_topic", "state_value_template", self._parse)

    def messages(self, change: Change) -> list[Outgoing]:
        state = str(change.values["state"])
        settings = self.settings
        source = settings.text(f"command_{state}_template", settings.text("command_template"))
        value = self.commands[state]
        payload = (
            compile_template(source)({"value": value}) if source else json.dumps({"state": value})
        )
        topic = settings.topic("command_topic")
        return [(topic, payload)] if topic else []

    def _parse(self, text: str) -> State:
        said = str(Message("", text).document.get("state", text))
        return known(
            state=next((state for state, word in self.words.items() if word == said), None)
        )


class Select(Worded):
    """A setting that is one of several options."""

    kind = Kind.SELECT

    def describe(self) -> None:
        options = {it[:MAX_TEXT]: it for it in self.settings.texts("options")[:MOST_OPTIONS]}
        self.offer(options)
        self.listen_for_words(options)


class Number(Entity):
    """A setting that is a number in a range."""

    kind = Kind.NUMBER
    named_after_class = True

    def describe(self) -> None:
        settings = self.settings
        if self.takes():
            low, high = sorted((settings.number("min", 1), settings.number("max", 100)))
            self.device.ranges["value"] = Range(low, high, settings.positive("step", 1))
        self.listen_for_number("value", "state_topic", "value_template", plain_number)

    def messages(self, change: Change) -> list[Outgoing]:
        return self.command(change.values["value"])
