import { capitalized, locale, t, termFor } from "./texts.js";

const CONTACT = [t("Open#a state"), t("Closed")];
const DANGERS = new Map([
  ["smoke", [t("Smoke detected"), t("Clear")]],
  ["gas", [t("Gas detected"), t("Clear")]],
  ["carbon_monoxide", [t("Carbon monoxide detected"), t("Clear")]],
  ["heat", [t("Too hot"), t("Normal")]],
  ["moisture", [t("Leak detected"), t("Dry")]],
  ["safety", [t("Unsafe"), t("Safe")]],
  ["tamper", [t("Tampered with"), t("Clear")]],
]);
const BINARY = new Map([
  ...["door", "window", "garage_door", "opening"].map((name) => [name, CONTACT]),
  ["lock", [t("Unlocked"), t("Locked")]],
  ["motion", [t("Motion"), t("Clear#of people")]],
  ["occupancy", [t("Occupied"), t("Clear#of people")]],
  ["presence", [t("Home#not away"), t("Away")]],
  ["battery", [t("Low"), t("Fine")]],
  ["problem", [t("Problem"), t("Fine")]],
  ...DANGERS,
]);
const SPANS = [
  [86_400, (count) => t("{count} days", { count })],
  [3600, (count) => t("{count} hours", { count })],
  [60, (count) => t("{count} minutes", { count })],
  [1, (count) => t("{count} seconds", { count })],
];
const RESTING = [
  undefined,
  null,
  "off",
  "closed",
  "locked",
  "docked",
  "idle",
  "paused",
  "disarmed",
];

/** What people call one of a device's values, by its key. */
export function nameOfValue(key) {
  return termFor("value", key);
}

/** What people call a kind or a class of device. */
export function nameOfSort(sort) {
  return termFor("sort", sort);
}

/** A state in the words of its sort of device: a door's "on" is "Open". */
export function wordFor(device, word) {
  if (device?.kind === "select") return capitalized(word);
  const pair = device?.kind === "binary_sensor" && BINARY.get(device.class);
  return pair?.[["on", "off"].indexOf(word)] ?? termFor("state", word);
}

export function withUnit(value, unit) {
  if (value == null) return t("Unknown");
  const text =
    typeof value === "number" ? value.toLocaleString(locale, { maximumFractionDigits: 2 }) : value;
  return unit ? `${text}${unit === "%" ? "" : " "}${unit}` : text;
}

export function isActive(device) {
  const isKnown = device.available && !device.stale && device.kind !== "select";
  return isKnown && !RESTING.includes(device.state.state);
}

/** By its last report, however old: a silent detector has not said that the danger is over. */
export function isInDanger(device) {
  const { state } = device.state;
  if (device.kind === "alarm_control_panel") return state === "triggered";
  const warns =
    device.kind === "binary_sensor" ? DANGERS.has(device.class) : device.kind === "siren";
  return warns && state === "on";
}

export function roughly(seconds) {
  const [size, inWords] = SPANS.find(([size]) => seconds >= size || size === 1);
  return inWords(Math.floor(seconds / size));
}

/** "1 hour 30 minutes". With `most`, only so many neighbouring units, from the largest. */
export function exactly(seconds, most = SPANS.length) {
  const first = SPANS.findIndex(([size]) => seconds >= size || size === 1);
  let rest = seconds;
  const parts = SPANS.slice(first, first + most).map(([size, inWords]) => {
    const count = size === 1 ? Math.round(10 * rest) / 10 : Math.floor(rest / size);
    rest -= count * size;
    return (count > 0 || seconds < 1) && inWords(count);
  });
  return parts.filter(Boolean).join(" ");
}

export function statusOf(device) {
  const status = lastStatusOf(device);
  if (!device.available || !device.stale) return status;
  const span = roughly(device.age_s);
  if (!status) return t("Stale: {span} ago", { span });
  return t("Was {status}, {span} ago", { status: status.toLowerCase(), span });
}

function lastStatusOf(device) {
  const { state, brightness, speed, position, current, title, event } = device.state;
  if (!device.available) return t("Offline");
  if (["scene", "button"].includes(device.kind)) return nameOfSort(device.kind);
  if (["sensor", "number", "text"].includes(device.kind)) return "";
  if (device.kind === "event")
    return event == null ? t("Not pressed yet") : termFor("gesture", event);
  if (state == null) return current == null ? t("State unknown") : withUnit(current, device.unit);
  if (device.tracker) return state === "on" ? t("Home#not away") : t("Away");
  if (device.kind === "binary_sensor") return wordFor(device, state);
  const level = state === "on" && (device.can?.ranges.brightness ? brightness : speed);
  const detail =
    (level && `${level}%`) ||
    (position > 0 && position < 100 && `${position}%`) ||
    (current != null && t("now {reading}", { reading: withUnit(current, device.unit) })) ||
    (state === "playing" && title);
  return [wordFor(device, String(state)), detail].filter(Boolean).join(" · ");
}
