// Each control is {element, update?}. `run(tool, arguments)` sends a command for the tile's device.

import { h, select, show } from "./dom.js";
import { effects, text } from "./feature-controls.js";
import { icon, iconButton } from "./icons.js";
import { plot } from "./plot.js";
import { slider } from "./slider.js";
import { capitalized, withUnit } from "./words.js";

const COLORS = {
  Red: "#ff0000",
  Orange: "#ffa500",
  Yellow: "#ffff00",
  Green: "#00ff00",
  Blue: "#0000ff",
  Purple: "#ff00ff",
  White: "#ffffff",
};
const SLIDERS = {
  brightness: ["sun", "brightness", "set_brightness"],
  speed: ["fan", "speed", "set_speed"],
  position: ["cover", "position", "set_position"],
  volume: ["volume", "volume", "set_volume"],
  target_humidity: ["valve", "target humidity", "set_humidity"],
  kelvin: ["climate", "white temperature", "set_white"],
};
const BUTTONS = {
  cover: [
    ["Open", "open", "open"],
    ["Stop", "stop", "stop"],
    ["Close", "close", "closed"],
  ],
  valve: [
    ["Open", "open", "open"],
    ["Close", "close", "closed"],
  ],
  lock: [
    ["Lock", "lock", "locked"],
    ["Unlock", "unlock", "unlocked"],
  ],
  vacuum: [
    ["Start", "turn_on", "cleaning"],
    ["Pause", "pause", "paused"],
    ["Dock", "dock", "returning"],
  ],
  lawn_mower: [
    ["Start", "turn_on", "mowing"],
    ["Pause", "pause", "paused"],
    ["Dock", "dock", "returning"],
  ],
  alarm_control_panel: [
    ["Arm", "arm", "armed_away"],
    ["Disarm", "disarm", "disarmed"],
  ],
};
const SETPOINTS = {
  target: ["", "set_temperature", "degrees"],
  target_low: [" low", "set_temperature_range", "low"],
  target_high: [" high", "set_temperature_range", "high"],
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
  const [symbol, what, tool] = SLIDERS[key];
  const [min, max, step] = device.can.ranges[key];
  const white = key === "kelvin";
  const control = slider({
    label: `${device.name} ${what}`,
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
  const swatches = Object.entries(COLORS).map(([name, color]) =>
    h("button.swatch", {
      "aria-label": `${device.name} ${name.toLowerCase()}`,
      style: { "--tint": color },
      onclick: () => choose(color),
    }),
  );
  const any = h("input.swatch", {
    type: "color",
    "aria-label": `${device.name} colour`,
    onchange: () => choose(any.value),
  });
  const white = device.can.ranges.kelvin && level(device, "kelvin", run);
  const label = device.can.color ? "Colour" : "White";
  return {
    element: h(
      "details",
      h("summary", { "aria-label": `${label} of ${device.name}` }, label),
      device.can.color && h(".swatches", swatches, any),
      white?.element,
    ),
    update(now) {
      white?.update(now);
      if (document.activeElement !== any) any.value = now.state.color ?? COLORS.White;
    },
  };
}

function buttons(device, run) {
  const { states, actions } = device.can;
  const offered = BUTTONS[device.kind].filter(
    ([, , needs]) => states.includes(needs) || actions.includes(needs),
  );
  const button = ([label, tool]) =>
    h("button", { "aria-label": `${label} ${device.name}`, onclick: () => run(tool) }, label);
  return { element: h(".row.buttons", offered.map(button)) };
}

function playback(device, run) {
  const skip = (way) =>
    device.can.actions.includes(way) &&
    iconButton(way, `${capitalized(way)} track on ${device.name}`, () => run(`${way}_track`));
  let verb = "play";
  const middle = iconButton(verb, "", () => run(verb));
  return {
    element: h(".row.buttons", skip("previous"), middle, skip("next")),
    update({ state }) {
      verb = state.state === "playing" ? "pause" : "play";
      show(middle, icon(verb)).setAttribute("aria-label", `${capitalized(verb)} ${device.name}`);
    },
  };
}

function setpoint(device, key, run) {
  const [which, tool, argument] = SETPOINTS[key];
  const name = `${device.name}${which}`;
  const [low, high, step] = device.can.ranges[key];
  const output = h("output.reading", { "aria-label": `${name} setpoint` });
  let [target, timer] = [null, null];
  const paint = () => show(output, target == null ? "–" : `${withUnit(target)}°${which}`);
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
      iconButton("minus", `Lower ${name}`, () => nudge(-1)),
      output,
      iconButton("plus", `Raise ${name}`, () => nudge(1)),
    ),
    update({ state }) {
      if (!timer) target = state[key];
      paint();
    },
  };
}

function mode(device, run) {
  const options = device.can.states.map((it) => [it, capitalized(it) || "None"]);
  const element = select(
    {
      "aria-label": `${device.name} mode`,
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
  const input = h("input.grow", { ...properties, "aria-label": `${device.name} value` });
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
  const verb = device.kind === "scene" ? "Start" : "Press";
  const activate = h(
    "button",
    { "aria-label": `${verb} ${device.name}`, onclick: () => run("activate") },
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
