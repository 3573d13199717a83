"""Lights, in their three schemas."""

import json
from functools import partial
from typing import Any

from gateway import limits
from gateway.home import Change, Kind, Range, State, Value, color
from gateway.mqtt.message import Message, Outgoing, section
from gateway.mqtt.templates import compile_template
from gateway.mqtt.values import (
    MAX_TEXT,
    color_in,
    color_of,
    in_mode,
    known,
    percent,
    scaled,
    to_number,
    to_text,
)

from .entity import Entity

RGB_MODES = frozenset(("rgb", "rgbw", "rgbww", "xy"))
_RGB = ("red", "green", "blue")


class Light(Entity):
    """What the three schemas share: abilities, and the scales of brightness and white."""

    kind = Kind.LIGHT

    def offer(self, *, dims: bool, colors: bool, whites: bool) -> None:
        self.scale = self.settings.positive("brightness_scale", 255)
        self.in_kelvin = self.settings.flag("color_temp_kelvin")
        if self.takes():
            self.device.states = ("on", "off")
        self.device.has_color = colors
        if dims:
            self.device.ranges["brightness"] = Range(0, 100, max(1, 100 / self.scale))
        if whites:
            max_mireds = self.settings.positive("max_mireds", 500)
            min_mireds = self.settings.positive("min_mireds", 153)
            low = self.settings.positive("min_kelvin", 1e6 / max_mireds)
            high = self.settings.positive("max_kelvin", 1e6 / min_mireds)
            self.device.ranges["kelvin"] = Range(*sorted((round(low), round(high))))

    def offer_effects(self) -> None:
        listed = self.settings.texts("effect_list")[: limits.LIGHT_EFFECTS]
        self.device.effects = tuple(it for it in listed if 0 < len(it) <= MAX_TEXT)

    def effect_in(self, said: object) -> State:
        return known(effect=to_text(said) or None) if self.device.effects else {}

    def brightness_of(self, raw: object) -> float | None:
        return percent(raw, 0, self.scale)

    def kelvin_of(self, raw: object) -> float | None:
        number = to_number(raw)
        if number is None or number < 1:
            return None
        return round(number if self.in_kelvin else 1e6 / number)

    def raw_brightness(self, share: Value) -> int:
        return max(1, scaled(share, 0, self.scale))

    def raw_white(self, kelvin: Value) -> int:
        return round(float(kelvin or 1) if self.in_kelvin else 1e6 / float(kelvin or 1))


class JsonLight(Light):
    """A light of the JSON schema: one document holds all values."""

    def describe(self) -> None:
        legacy = {
            m for m in ("brightness", "color_temp", "rgb", "hs", "xy") if self.settings.flag(m)
        }
        self.modes = (set(self.settings.texts("supported_color_modes")) | legacy) - {"onoff"}
        colors = bool(self.modes & (RGB_MODES | {"hs"}))
        self.offer(dims=bool(self.modes), colors=colors, whites="color_temp" in self.modes)
        # Firmware that says nothing of it may pass a transition over, and jump to the goal.
        self.device.has_transition = bool(self.modes) and self.settings.flag("transition")
        keys = ["state", *self.device.ranges]
        if colors:
            keys.append("color")
        if self.settings.flag("effect"):
            self.offer_effects()
        if self.device.effects:
            keys.append("effect")
        self.listen(" ".join(keys), "state_topic", "", self._parse)

    def messages(self, change: Change) -> list[Outgoing]:
        values = _with_power(change)
        document: dict[str, Any] = {"state": str(values["state"]).upper()}
        if "brightness" in values:
            document["brightness"] = self.raw_brightness(values["brightness"])
        if "kelvin" in values:
            document["color_temp"] = self.raw_white(values["kelvin"])
        if "color" in values:
            document["color"] = self._color(str(values["color"]))
        if "color" in values and self.settings.flag("white_value"):
            document["white_value"] = 0
        if "effect" in values:
            document["effect"] = values["effect"]
        if change.transition_s:
            document["transition"] = change.transition_s
        return self.command(json.dumps(document))

    def _color(self, shade: str) -> dict[str, float]:
        """The colour in the light's own mode. A white channel that is left out would stay lit."""
        if "hs" in self.modes:
            return dict(zip("hs", color.to_hs(shade), strict=True))
        if self.modes & RGB_MODES == {"xy"}:
            return dict(zip("xy", color.to_xy(shade), strict=True))
        channels: dict[str, float] = dict(zip("rgb", color.to_rgb(shade), strict=True))
        if "rgbww" in self.modes:
            return channels | {"c": 0, "w": 0}
        return channels | {"w": 0} if "rgbw" in self.modes else channels

    def _parse(self, text: str) -> State:
        document = Message("", text).document
        mode = document.get("color_mode")
        values = known(
            state={"ON": "on", "OFF": "off"}.get(str(document.get("state")).upper()),
            brightness=self.brightness_of(document.get("brightness")),
            kelvin=self.kelvin_of(document.get("color_temp")),
            color=color_in(section(document, "color"), mode),
        )
        values |= self.effect_in(document.get("effect"))
        return in_mode(values, mode if isinstance(mode, str) else None)


class TopicLight(Light):
    """A light of the default schema: a topic for each value."""

    def describe(self) -> None:
        spaces = [
            s for s in ("rgb", "hs", "rgbw", "rgbww", "xy") if self.takes(f"{s}_command_topic")
        ]
        self.space = spaces[0] if spaces else "rgb"
        self.offer(
            dims=self.takes("brightness_command_topic"),
            colors=bool(spaces),
            whites=self.takes("color_temp_command_topic"),
        )
        self.power = self.payloads(on="ON", off="OFF")
        self.listen_for_words(self.power, template_key="state_value_template")
        self._mode: str | None = None
        self._last_colors: State = {}
        for key, name, parse in (
            ("brightness", "brightness", self.brightness_of),
            ("kelvin", "color_temp", self.kelvin_of),
        ):
            self.listen_for_number(key, f"{name}_state_topic", f"{name}_value_template", parse)
        self.listen(
            "color",
            f"{self.space}_state_topic",
            f"{self.space}_value_template",
            self._parse_color,
        )
        if self.takes("effect_command_topic"):
            self.offer_effects()
            self.listen("effect", "effect_state_topic", "effect_value_template", self.effect_in)
        self.listen(
            "", "color_mode_state_topic", "color_mode_value_template", lambda t: {"mode": t}
        )

    def refine(self, values: State) -> State:
        self._last_colors |= {key: values[key] for key in ("color", "kelvin") if key in values}
        if "mode" in values:
            self._mode = str(values.pop("mode"))
            values |= self._last_colors
        return in_mode(values, self._mode) if values.keys() & {"color", "kelvin"} else values

    def messages(self, change: Change) -> list[Outgoing]:
        values = _with_power(change)
        power = self.command(self.power[str(values["state"])])
        order = self.settings.text("on_command_type")
        if values["state"] == "on" and order == "brightness" and "brightness" in self.device.ranges:
            power = []
            if len(values) == 1 or self.device.state.get("state") != "on":
                values.setdefault("brightness", self.device.last_active.get("brightness", 100))
        messages = self._color(str(values["color"])) if "color" in values else []
        if "kelvin" in values:
            messages += self.command(self.raw_white(values["kelvin"]), "color_temp_command")
        if "brightness" in values:
            messages += self.command(
                self.raw_brightness(values["brightness"]), "brightness_command"
            )
        if "effect" in values:
            messages += self.command(values["effect"], "effect_command")
        return power + messages if order == "first" else messages + power

    def _parse_color(self, text: str) -> State:
        parts = text.split(",")
        by_xy = color_in(dict(zip("xy", parts, strict=False)), "xy")
        return known(color=by_xy if self.space == "xy" else color_of([*parts]))

    def _color(self, shade: str) -> list[Outgoing]:
        channels: dict[str, float] = dict(zip(_RGB, color.to_rgb(shade), strict=True))
        if self.space == "rgbw":
            channels |= {"white": 0}
        elif self.space == "rgbww":
            channels |= {"cold_white": 0, "warm_white": 0}
        elif self.space == "hs":
            channels = dict(zip(("hue", "sat"), color.to_hs(shade), strict=True))
        elif self.space == "xy":
            channels = dict(zip("xy", color.to_xy(shade), strict=True))
        return self.command(
            ",".join(map(str, channels.values())), f"{self.space}_command", **channels
        )


class TemplateLight(Light):
    """A light of the template schema: templates write and read its payloads."""

    def describe(self) -> None:
        has = {n: f"{n}_template" in self.settings for n in ("brightness", "red", "color_temp")}
        self.offer(dims=has["brightness"], colors=has["red"], whites=has["color_temp"])
        self.listen_for_words({"on": "on", "off": "off"}, template_key="state_template")
        if has["brightness"]:
            self.listen_for_number(
                "brightness", "state_topic", "brightness_template", self.brightness_of
            )
        if has["color_temp"]:
            self.listen_for_number("kelvin", "state_topic", "color_temp_template", self.kelvin_of)
        self.offer_effects()
        if "effect_template" in self.settings:
            self.listen("effect", "state_topic", "effect_template", self.effect_in)
        if has["red"]:
            for channel in _RGB:
                parse = partial(_channel, channel)
                self.listen("color", "state_topic", f"{channel}_template", parse)

    def refine(self, values: State) -> State:
        shade = color_of([values.pop(channel, None) for channel in _RGB])
        return in_mode(values | known(color=shade), None)

    def messages(self, change: Change) -> list[Outgoing]:
        values = _with_power(change)
        variables: dict[str, object] = {"state": values["state"] == "on"}
        if "brightness" in values:
            variables["brightness"] = self.raw_brightness(values["brightness"])
        if "kelvin" in values:
            variables["color_temp"] = self.raw_white(values["kelvin"])
        if "color" in values:
            channels = (*color.to_rgb(str(values["color"])), *color.to_hs(str(values["color"])))
            variables |= zip(("red", "green", "blue", "hue", "sat"), channels, strict=True)
        if "effect" in values:
            variables["effect"] = values["effect"]
        source = self.settings.text(f"command_{values['state']}_template")
        return self.command(compile_template(source)(variables)) if source else []


def _with_power(change: Change) -> State:
    """The change's values. Home Assistant's lights take every setting as part of turning on."""
    return {"state": "on", **change.values}


def _channel(name: str, text: str) -> State:
    return {name: text}


SCHEMAS: dict[str, type[Light]] = {"json": JsonLight, "template": TemplateLight}
