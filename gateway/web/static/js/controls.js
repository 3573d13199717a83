// Each control is {element, update?}. `run(tool, arguments)` sends a command for the tile's device.

import { h, select, show } from "./dom.js";
import { effects, text } from "./feature-controls.js";
import { icon, iconButton } from "./icons.js";
import { plot } from "./plot.js";
import { slider } from "./slider.js";
import { t } from "./texts.js";
import { withUnit, wordFor } from "./words.js";

const WHITE = "#ffffff";
const COLORS = {
  "#ff0000": (name) => t("{name} red", { name }),
  "#ffa500": (name) => t("{name} orange", { name }),
  "#ffff00": (name) => t("{name} yellow", { name }),
  "#00ff00": (name) => t("{name} green", { name }),
  "#0000ff": (name) => t("{name} blue", { name }),
  "#ff00ff": (name) => t("{name} purple", { name }),
  [WHITE]: (name) => t("{name} white", { name }),
};
const SLIDERS = {
  brightness: ["sun", (name) => t("{name} brightness", { name }), "set_brightness"],
  speed: ["fan", (name) => t("{name} speed", { name }), "set_speed"],
  position: ["cover", (name) => t("{name} position", { name }), "set_position"],
  volume: ["volume", (name) => t("{name} volume", { name }), "set_volume"],
  target_humidity: ["valve", (name) => t("{name} target humidity", { name }), "set_humidity"],
  kelvin: ["climate", (name) => t("{name} white temperature", { name }), "set_white"],
};
const BUTTONS = {
  cover: [
    [t("Open"), "open", "open"],
    [t("Stop"), "stop", "stop"],
    [t("Close"), "close", "closed"],
  ],
  valve: [
    [t("Open"), "open", "open"],
    [t("Close"), "close", "closed"],
  ],
  lock: [
    [t("Lock"), "lock", "locked"],
    [t("Unlock"), "unlock", "unlocked"],
  ],
  vacuum: [
    [t("Start"), "turn_on", "cleaning"],
    [t("Pause"), "pause", "paused"],
    [t("Dock"), "dock", "returning"],
  ],
  lawn_mower: [
    [t("Start"), "turn_on", "mowing"],
    [t("Pause"), "pause", "paused"],
    [t("Dock"), "dock", "returning"],
  ],
  alarm_control_panel: [
    [t("Arm"), "arm", "armed_away"],
    [t("Disarm"), "disarm", "disarmed"],
  ],
};
const SETPOINTS = {
  target: {
    tool: "set_temperature",
    argument: "degrees",
    called: (name) => name,
    shown: (degrees) => `${degrees}°`,
  },
  target_low: {
    tool: "set_temperature_range",
    argument: "low",
    called: (name) => t("{name} low", { name }),
    shown: (degrees) => t("{degrees}° low", { degrees }),
  },
  target_high: {
    tool: "set_temperature_range",
    argument: "high",
    called: (name) => t("{name} high", { name }),
    shown: (degrees) => t("{degrees}° high", { degrees }),
  },
};
const WITH_MODES = ["climate", "water_heater", "select"];
const SETTLE_MS = 350;

function toggle(device, run) {
  const element = h("button.switch", { role: "switch", "aria-label": device.name });
  const set = (on) => element.setAttribute("aria-checked", on);
  element.addEventListener("click", () => {
    const on = element.getAttribute("aria-checked") !== "true";
    set(on);
    run(on ? "turn_on" : "turn_off");
  });
  return { element, update: ({ state }) => set(state.state != null && state.state !== "off") };
}

function level(device, key, run) {
  const [symbol, labelFor, tool] = SLIDERS[key];
  const [min, max, step] = device.can.ranges[key];
  const white = key === "kelvin";
  const control = slider({
    label: labelFor(device.name),
    range: [min, max, white ? 50 : Math.floor(step)],
    unit: white ? " K" : "%",
    look: white ? ".white" : "",
    onchange: (value) => run(tool, { [white ? "kelvin" : "percent"]: value }),
  });
  const isZeroWhenOff = ["brightness", "speed"].includes(key);
  return {
    element: h(".row", icon(symbol), control.element),
    update: ({ state }) => control.set(isZeroWhenOff && state.state === "off" ? 0 : state[key]),
  };
}

function shades(device, run) {
  const choose = (color) => run("set_color", { color });
  const swatches = Object.entries(COLORS).map(([color, labelFor]) =>
    h("button.swatch", {
      "aria-label": labelFor(device.name),
      style: { "--tint": color },
      onclick: () => choose(color),
    }),
  );
  const any = h("input.swatch", {
    type: "color",
    "aria-label": t("{name} colour", { name: device.name }),
    onchange: () => choose(any.value),
  });
  const white = device.can.ranges.kelvin && level(device, "kelvin", run);
  const { name } = device;
  const [label, inFull] = device.can.color
    ? [t("Colour"), t("Colour of {name}", { name })]
    : [t("White"), t("White of {name}", { name })];
  return {
    element: h(
      "details",
      h("summary", { "aria-label": inFull }, label),
      device.can.color && h(".swatches", swatches, any),
      white?.element,
    ),
    update(now) {
      white?.update(now);
      if (document.activeElement !== any) any.value = now.state.color ?? WHITE;
    },
  };
}

function buttons(device, run) {
  const { states, actions } = device.can;
  const offered = BUTTONS[device.kind].filter(
    ([, , needs]) => states.includes(needs) || actions.includes(needs),
  );
  const button = ([label, tool]) =>
    h(
      "button",
      {
        "aria-label": t("{button} {name}", { button: label, name: device.name }),
        onclick: () => run(tool),
      },
      label,
    );
  return { element: h(".row.buttons", offered.map(button)) };
}

function playback(device, run) {
  const { name } = device;
  const labels = {
    previous: t("Previous track on {name}", { name }),
    next: t("Next track on {name}", { name }),
    play: t("Play {name}", { name }),
    pause: t("Pause {name}", { name }),
  };
  const skip = (way) =>
    device.can.actions.includes(way) && iconButton(way, labels[way], () => run(`${way}_track`));
  let verb = "play";
  const middle = iconButton(verb, "", () => run(verb));
  return {
    element: h(".row.buttons", skip("previous"), middle, skip("next")),
    update({ state }) {
      verb = state.state === "playing" ? "pause" : "play";
      show(middle, icon(verb)).setAttribute("aria-label", labels[verb]);
    },
  };
}

function setpoint(device, key, run) {
  const { tool, argument, called, shown } = SETPOINTS[key];
  const name = called(device.name);
  const [low, high, step] = device.can.ranges[key];
  const output = h("output.reading", { "aria-label": t("{name} setpoint", { name }) });
  let [target, timer] = [null, null];
  const paint = () => show(output, target == null ? "–" : shown(withUnit(target)));
  // Several taps make one command.
  const nudge = (direction) => {
    target = Math.min(high, Math.max(low, (target ?? low) + direction * Math.max(step, 0.5)));
    paint();
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      run(tool, { [argument]: target });
    }, SETTLE_MS);
  };
  return {
    element: h(
      ".row.title",
      { "data-repeats": true },
      iconButton("minus", t("Lower {name}", { name }), () => nudge(-1)),
      output,
      iconButton("plus", t("Raise {name}", { name }), () => nudge(1)),
    ),
    update({ state }) {
      if (!timer) target = state[key];
      paint();
    },
  };
}

function mode(device, run) {
  const options = device.can.states.map((it) => [it, wordFor(device, it) || t("None")]);
  const element = select(
    {
      "aria-label": t("{name} mode", { name: device.name }),
      onchange: () =>
        device.kind === "select"
          ? run("select_option", { option: element.value })
          : run("set_mode", { mode: element.value }),
    },
    options,
  );
  return {
    element,
    update({ state }) {
      element.value = state.state;
    },
  };
}

function number(device, run) {
  const [min, max, step] = device.can.ranges.value;
  const onchange = () => input.reportValidity() && run("set_value", { value: Number(input.value) });
  const properties = { type: "number", min, max, step, required: true, onchange };
  const input = h("input.grow", {
    ...properties,
    "aria-label": t("{name} value", { name: device.name }),
  });
  return {
    element: h(".row", input, device.unit),
    update({ state }) {
      if (document.activeElement !== input) input.value = state.value ?? "";
    },
  };
}

function reading() {
  const element = h("p.reading");
  return { element, update: (now) => show(element, withUnit(now.state.value, now.unit)) };
}

/** The control beside the name, if any, and those below it. */
export function controlsOf(device, run) {
  if (device.kind === "sensor") return [null, [reading(), device.unit && plot(device)]];
  if (!device.can) return [null, []];
  const { states, actions, ranges, color } = device.can;
  const verb = device.kind === "scene" ? t("Start#a scene") : t("Press");
  const activate = h(
    "button",
    {
      "aria-label": t("{button} {name}", { button: verb, name: device.name }),
      onclick: () => run("activate"),
    },
    verb,
  );
  const switches = device.kind !== "select" && states.includes("on") && states.includes("off");
  return [
    (switches && toggle(device, run)) || (actions.includes("activate") && { element: activate }),
    [
      device.kind === "media_player" && playback(device, run),
      ...["brightness", "speed", "position", "volume", "target_humidity"].map(
        (key) => ranges[key] && level(device, key, run),
      ),
      (color || ranges.kelvin) && shades(device, run),
      device.can.effects && effects(device, run),
      device.can.text && text(device, run),
      ranges.target && !device.can.only_a_band && setpoint(device, "target", run),
      ...["target_low", "target_high"].map((key) => ranges[key] && setpoint(device, key, run)),
      WITH_MODES.includes(device.kind) && states.length > 0 && mode(device, run),
      ranges.value && number(device, run),
      BUTTONS[device.kind] && buttons(device, run),
    ],
  ];
}
