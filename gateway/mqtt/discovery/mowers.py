"""Robot lawn mowers."""

from gateway.home import Change, Kind
from gateway.mqtt.message import Outgoing

from .entity import Entity

_ACTIVITIES = ("mowing", "paused", "returning", "docked", "idle", "error")
_COMMANDS = {"mowing": "start_mowing", "paused": "pause", "returning": "dock", "idle": "stop"}


class LawnMower(Entity):
    """A mower, with a topic for each command. The payload is the command's own name."""

    kind = Kind.LAWN_MOWER

    def describe(self) -> None:
        self.device.states = tuple(
            state for state, name in _COMMANDS.items() if self.takes(f"{name}_command_topic")
        )
        words = {activity: activity for activity in _ACTIVITIES}
        self.listen_for_words(words, "activity_state_topic", "activity_value_template")

    def messages(self, change: Change) -> list[Outgoing]:
        name = _COMMANDS[str(change.values["state"])]
        return self.command(name, f"{name}_command")
