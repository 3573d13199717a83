import { h, svg } from "./dom.js";
import { isInDanger } from "./words.js";

const PATHS = {
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  talk: "M4 5h16v11H10l-4 4v-4H4z",
  lists: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  later: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  activity: "M5 20V11M12 20V4M19 20v-6",
  setup: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5v4M9 15v4",
  health: "M3 12h4l3-7 4 14 3-7h4",
  light: "M9 17v-2c-1.5-1.2-3-3-3-6a6 6 0 0 1 12 0c0 3-1.5 4.8-3 6v2zM10 21h4",
  switch: "M9 3v5m6-5v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3",
  fan: "M12 12c-5-3-3-9 1-9 3 0 3 5-1 9zm0 0c5-3 9 2 7 5.5-1.5 2.5-6 0-7-5.5zm0 0c0 6-6 7-8 3.5C2.5 13 7 10.5 12 12z",
  cover: "M3 4h18M5 4v11h14V4M5 8h14M5 11.5h14M12 15v5",
  garage: "M3 20V9l9-5 9 5v11M7 20v-9h10v9M7 14h10M7 17h10",
  valve: "M12 3c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11z",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  unlocked: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 7.7-1.5",
  climate: "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0zM12 10v7",
  vacuum: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 15h8",
  media_player: "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-2.5-2.5H9M19 16a2.5 2.5 0 1 1-2.5-2.5H19",
  tv: "M3 5h18v12H3zM8 21h8",
  alarm_control_panel: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z",
  scene: "M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4",
  button: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  sensor: "M4 17a9 9 0 1 1 16 0M12 14l4-5",
  binary_sensor:
    "M12 12h.1M8.5 8.5a5 5 0 0 0 0 7m7-7a5 5 0 0 1 0 7M5.5 5.5a9 9 0 0 0 0 13m13-13a9 9 0 0 1 0 13",
  window: "M5 4h14v16H5zM12 4v16M5 12h14",
  door: "M6 21V3h12v18M4 21h16M14.5 12h.1",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  volume: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M6 6l9 6-9 6zM18 6v12",
  previous: "M18 6l-9 6 9 6zM6 6v12",
  plus: "M12 5v14M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  back: "M15 6l-6 6 6 6",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
  muted: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4M4 3l16 18",
  danger: "M12 3l10 17H2zM12 10v4M12 17h.1",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3L12 17.4l-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};
const OF_KIND = {
  number: "setup",
  select: "lists",
  siren: "volume",
  humidifier: "valve",
  event: "button",
  water_heater: "valve",
  lawn_mower: "vacuum",
  text: "edit",
};
const OF_CLASS = new Map([
  ["temperature", "climate"],
  ["humidity", "valve"],
  ["gate", "garage"],
  ["garage_door", "garage"],
  ...["garage", "tv", "window", "door"].map((name) => [name, name]),
]);

export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}

export function iconNameOf(device) {
  if (device.kind === "lock" && device.state.state === "unlocked") return "unlocked";
  if (isInDanger(device)) return "danger";
  return OF_CLASS.get(device.class) ?? OF_KIND[device.kind] ?? device.kind;
}

export function iconButton(name, label, onclick, classes = "") {
  return h(
    `button.square${classes}`,
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}
