"""Covers and valves."""

from gateway.home import Change, Kind, Range, State
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.values import known, percent, scaled

from .entity import Entity

STATES = ("open", "opening", "closed", "closing", "stopped")


class Opening(Entity):
    """What covers and valves share: open, close, stop and a position."""

    def offer(self, *, positions: bool, stops: bool) -> None:
        self.ends = (
            self.settings.number("position_closed", 0),
            self.settings.number("position_open", 100),
        )
        self.words = self.payloads("state", **{state: state for state in STATES})
        payloads = self.payloads(open="OPEN", close="CLOSE", stop="STOP")
        self.commands: dict[str, str] = {}
        for verb, payload in payloads.items():
            # A payload of null says that the device lacks that command.
            if self.takes() and self.settings.values.get(f"payload_{verb}", payload):
                self.commands["closed" if verb == "close" else verb] = payload
        self.device.states = tuple(s for s in ("open", "closed") if positions or s in self.commands)
        if stops and "stop" in self.commands:
            self.device.actions = ("stop",)
        if positions:
            self.device.ranges["position"] = Range()

    def position_in(self, text: str) -> float | None:
        document = Message("", text).json
        return percent(document.get("position") if isinstance(document, dict) else text, *self.ends)

    def refine(self, values: State) -> State:
        """Work out the state. The position outranks the word, unless that says that it moves."""
        position = values.get("position")
        word = values.get("state", self.device.state.get("state"))
        arrived = (word, position) in (("opening", 100), ("closing", 0)) and "state" not in values
        if position is not None and (arrived or word not in ("opening", "closing")):
            values["state"] = "open" if position else "closed"
        elif values.get("state") == "stopped":
            values["state"] = "closed" if self.device.state.get("position") == 0 else "open"
        return values


class Cover(Opening):
    """A blind, a curtain, a gate or a garage door."""

    kind = Kind.COVER

    def describe(self) -> None:
        self.offer(positions=self.takes("set_position_topic"), stops=True)
        self.listen_for_words(self.words, template_key=self._template_for_words())
        self.listen(
            "state position",
            "position_topic",
            "position_template",
            lambda text: known(position=self.position_in(text)),
        )

    def _template_for_words(self) -> str:
        """The key of the state's template. Z-Wave JS UI uses the wrong one for garage doors."""
        misplaced = "value_template" not in self.settings and "position_topic" not in self.settings
        return "position_template" if misplaced else "value_template"

    def messages(self, change: Change) -> list[Outgoing]:
        word = change.action or str(change.values.get("state"))
        if word in self.commands:
            return self.command(self.commands[word])
        share = change.values["position"]
        ends = {"position_closed": self.ends[0], "position_open": self.ends[1]}
        return self.command(scaled(share, *self.ends), "set_position", position=share, **ends)


class Valve(Opening):
    """A valve, which takes either words or a position."""

    kind = Kind.VALVE

    def describe(self) -> None:
        self.positions = self.settings.flag("reports_position")
        self.device.sleeps = True
        self.offer(positions=self.positions and self.takes(), stops="payload_stop" in self.settings)
        keys = "state position" if self.positions else "state"
        self.listen(keys, "state_topic", "value_template", self._parse)

    def messages(self, change: Change) -> list[Outgoing]:
        if self.positions and not change.action:
            return self.command(scaled(change.values["position"], *self.ends))
        return self.command(self.commands[change.action or str(change.values["state"])])

    def _parse(self, text: str) -> State:
        document = Message("", text).json
        word = document.get("state") if isinstance(document, dict) else text
        return known(
            state=next((state for state, said in self.words.items() if said == word), None),
            position=self.position_in(text) if self.positions else None,
        )
