// A call of Activity in words: what it did, and each value with its unit or its label.

import { state } from "../state.js";
import { capitalized, t, termFor } from "../texts.js";
import { exactly, withUnit, wordFor } from "../words.js";

const quoted = (text) => `“${text}”`;
const labelled = (name, detail) => t("{name}: {detail}", { name, detail });
const yesOrNo = (value) => (value ? t("Yes#a value") : t("No#a value"));
const degrees = (value, { given, device }) =>
  withUnit(value, given.unit ? `°${given.unit}` : (device?.unit ?? "°"));

// Ids mean nothing to people, and the rest is told by the deed or by another value.
const UNTOLD = ["id", "change", "unit", "setting", "on", "muted"];
const VALUES = new Map(
  Object.entries({
    percent: (value) => withUnit(value, "%"),
    kelvin: (value) => withUnit(value, "K"),
    degrees,
    low: (value, about) => labelled(termFor("argument", "low"), degrees(value, about)),
    high: (value, about) => labelled(termFor("argument", "high"), degrees(value, about)),
    value: (value, { device }) => withUnit(value, device?.unit),
    by: (value, about) => t("by {amount}", { amount: amountOf(Math.abs(value), about) }),
    start: (value) => t("from {amount}", { amount: withUnit(value, "%") }),
    seconds: (value) => exactly(Math.abs(value)),
    transition_s: (value) => value > 0 && labelled(t("Transition"), exactly(value)),
    until: (value) => labelled(termFor("argument", "until"), value.slice(0, 16).replace("T", " ")),
    color: (value, { colors }) => colors[value] ?? value,
    mode: (value, { device }) =>
      termFor("mode", value, device ? wordFor(device, value) : capitalized(value)),
    event: (value) => termFor("sun", value),
    tool: (value) => termFor("tool", value),
    devices: (ids) => ids.map((id) => state.devices.get(id)?.name ?? id).join(t(", ")),
    rooms: (names) => names.join(t(", ")),
    dates: (dates) => dates.join(t(", ")),
    area: String,
    room: String,
    list: String,
    item: quoted,
    name: quoted,
    phrase: quoted,
    text: quoted,
    once: (value) => value && t("Only the next time"),
    yields: (value) => value && t("Give way to people, as a motion light does"),
  }),
);

function amountOf(value, about) {
  const { setting } = about.given;
  if (setting === "target") return degrees(value, about);
  if (setting === "value") return withUnit(value, about.device?.unit);
  return withUnit(value, setting === "kelvin" ? "K" : "%");
}

/** The tool's name, or its opposite where an argument turns it round. */
export function deedOf({ tool, arguments: given }) {
  if (tool === "adjust" && given.by) {
    const setting = termFor("setting", given.setting, given.setting);
    return given.by > 0
      ? t("Raise the {setting}", { setting })
      : t("Lower the {setting}", { setting });
  }
  if (tool === "extend_timer" && given.seconds < 0) return t("Shorten timer");
  if (tool === "set_house_mode" && given.on === false) return t("End the mode");
  if (tool === "mute_microphones" && given.muted === false) return t("Unmute the microphones");
  return termFor("tool", tool);
}

/** Times, triggers and steps are objects, and are left to the reply. */
function withLabel(label, value) {
  if (typeof value === "object") return null;
  return labelled(label, typeof value === "boolean" ? yesOrNo(value) : value);
}

function ownValue(name, value, about) {
  if (UNTOLD.includes(name)) return null;
  if (VALUES.has(name)) return VALUES.get(name)(value, about);
  const label = termFor("argument", name);
  return typeof value === "boolean" ? value && label : withLabel(label, value);
}

/** `colors` has the names of the turn's colours, by their codes. */
export function callInWords(call, colors) {
  const about = { given: call.arguments, device: state.devices.get(call.device), colors };
  // The arguments of another server's tool mean what it likes.
  const isOutside = call.tool.includes(".");
  const values = Object.entries(call.arguments)
    .filter(([, value]) => value !== null && value !== "")
    .map(([name, value]) =>
      isOutside ? withLabel(capitalized(name), value) : ownValue(name, value, about),
    );
  return [deedOf(call), ...values].filter(Boolean).join(" · ");
}
