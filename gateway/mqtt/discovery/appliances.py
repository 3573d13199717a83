"""Fans, humidifiers and media players."""

from gateway.home import Change, Kind, Range
from gateway.mqtt.message import Outgoing
from gateway.mqtt.values import MAX_TEXT, known, percent, scaled

from .entity import Entity


class Fan(Entity):
    """A fan, with or without speeds."""

    kind = Kind.FAN

    def describe(self) -> None:
        self.power = self.payloads(on="ON", off="OFF")
        if self.takes():
            self.device.states = ("on", "off")
        self.listen_for_words(self.power, template_key="state_value_template")
        stopped = self.settings.positive("speed_range_min", 1) - 1
        self.ends = (stopped, self.settings.positive("speed_range_max", 100))
        if self.takes("percentage_command_topic") and self.ends[1] > stopped:
            self.device.ranges["speed"] = Range(0, 100, max(1, 100 / (self.ends[1] - stopped)))
        self.listen_for_number(
            "speed",
            "percentage_state_topic",
            "percentage_value_template",
            lambda text: percent(text, *self.ends),
        )

    def messages(self, change: Change) -> list[Outgoing]:
        power = self.command(self.power[str(change.values["state"])])
        if "speed" not in change.values:
            return power
        speed = self.command(scaled(change.values["speed"], *self.ends), "percentage_command")
        return speed if self.device.state.get("state") == "on" else speed + power


class Humidifier(Entity):
    """A humidifier, with a target humidity."""

    kind = Kind.HUMIDIFIER

    def describe(self) -> None:
        self.power = self.payloads(on="ON", off="OFF")
        if self.takes():
            self.device.states = ("on", "off")
        self.listen_for_words(self.power, template_key="state_value_template")
        if self.takes("target_humidity_command_topic"):
            low = self.settings.number("min_humidity", 0)
            high = self.settings.number("max_humidity", 100)
            self.device.ranges["target_humidity"] = Range(low, high)
        for key, name in (
            ("target_humidity", "target_humidity_state"),
            ("humidity", "current_humidity"),
        ):
            self.listen_for_number(key, f"{name}_topic", f"{name}_template", percent)

    def messages(self, change: Change) -> list[Outgoing]:
        if "target_humidity" in change.values:
            return self.command(change.values["target_humidity"], "target_humidity_command")
        return self.command(self.power[str(change.values["state"])])


class MediaPlayer(Entity):
    """A media player as bkbilly/mqtt_media_player announces it. Home Assistant defines none."""

    kind = Kind.MEDIA_PLAYER

    def describe(self) -> None:
        buttons = {"on": "turn_on", "off": "turn_off", "playing": "play", "paused": "pause"}
        self.buttons = {s: b for s, b in buttons.items() if self.takes(f"command_{b}_topic")}
        self.device.states = tuple(self.buttons)
        self.device.actions = tuple(
            b for b in ("next", "previous") if self.takes(f"command_{b}_topic")
        )
        if self.takes("command_volume_topic"):
            self.device.ranges["volume"] = Range()
        words = {state: state for state in ("playing", "paused", "idle", "off")}
        self.listen_for_words(words, "state_state_topic")
        self.listen_for_number("volume", "state_volume_topic", "", lambda text: percent(text, 0, 1))
        self.listen("title", "state_title_topic", "", lambda text: known(title=text[:MAX_TEXT]))

    def messages(self, change: Change) -> list[Outgoing]:
        if "volume" in change.values:
            return self.command(scaled(change.values["volume"]) / 100, "command_volume")
        button = change.action or self.buttons[str(change.values["state"])]
        payload = self.settings.text(f"command_{button}_payload", button.capitalize())
        return self.command(payload, f"command_{button}")
