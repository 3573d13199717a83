const CONTACT = ["Open", "Closed"];
const DANGERS = new Map([
  ["smoke", ["Smoke detected", "Clear"]],
  ["gas", ["Gas detected", "Clear"]],
  ["carbon_monoxide", ["Carbon monoxide detected", "Clear"]],
  ["heat", ["Too hot", "Normal"]],
  ["moisture", ["Leak detected", "Dry"]],
  ["safety", ["Unsafe", "Safe"]],
  ["tamper", ["Tampered with", "Clear"]],
]);
const BINARY = new Map([
  ...["door", "window", "garage_door", "opening"].map((name) => [name, CONTACT]),
  ["lock", ["Unlocked", "Locked"]],
  ["motion", ["Motion", "Clear"]],
  ["occupancy", ["Occupied", "Clear"]],
  ["presence", ["Home", "Away"]],
  ["battery", ["Low", "Fine"]],
  ["problem", ["Problem", "Fine"]],
  ...DANGERS,
]);
const VALUE_NAMES = new Map([
  ["current", "Temperature"],
  ["kelvin", "White"],
  ["color", "Colour"],
  ["value", "Reading"],
  ["online", "Connection"],
  ["available", "Connection"],
]);
const SORT_NAMES = new Map([
  ["binary_sensor", "On/off sensor"],
  ["event", "Remote"],
  ["climate", "Thermostat"],
  ["tv", "TV"],
]);
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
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

export function capitalized(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** What people call one of a device's values, by its key. */
export function nameOfValue(key) {
  return VALUE_NAMES.get(key) ?? capitalized(key);
}

/** What people call a kind or a class of device. */
export function nameOfSort(sort) {
  return SORT_NAMES.get(sort) ?? capitalized(sort);
}

/** A state in the words of its sort of device: a door's "on" is "Open". */
export function wordFor(device, word) {
  const pair = device?.kind === "binary_sensor" && BINARY.get(device.class);
  return pair?.[["on", "off"].indexOf(word)] ?? capitalized(word);
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function withUnit(value, unit) {
  if (value == null) return "Unknown";
  const text =
    typeof value === "number"
      ? value.toLocaleString(undefined, { maximumFractionDigits: 2 })
      : value;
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
  const [size, unit] = UNITS.find(([size]) => seconds >= size) ?? [1, "second"];
  return counted(Math.floor(seconds / size), unit);
}

export function statusOf(device) {
  const status = lastStatusOf(device);
  if (!device.available || !device.stale) return status;
  return `${status ? `Was ${status.toLowerCase()},` : "Stale:"} ${roughly(device.age_s)} ago`;
}

function lastStatusOf(device) {
  const { state, brightness, speed, position, current, title } = device.state;
  if (!device.available) return "Offline";
  if (["scene", "button"].includes(device.kind)) return capitalized(device.kind);
  if (["sensor", "number", "text"].includes(device.kind)) return "";
  if (device.kind === "event") return capitalized(device.state.event ?? "not pressed yet");
  if (state == null) return current == null ? "State unknown" : withUnit(current, device.unit);
  if (device.tracker) return state === "on" ? "Home" : "Away";
  if (device.kind === "binary_sensor") return wordFor(device, state);
  const level = state === "on" && (device.can?.ranges.brightness ? brightness : speed);
  const detail =
    (level && `${level}%`) ||
    (position > 0 && position < 100 && `${position}%`) ||
    (current != null && `now ${withUnit(current, device.unit)}`) ||
    (state === "playing" && title);
  return [capitalized(String(state)), detail].filter(Boolean).join(" · ");
}
