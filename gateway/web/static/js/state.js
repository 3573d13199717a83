import { keepingPlace } from "./rows.js";
import { listen } from "./stream.js";

const RETRY_MS = [300, 3000];
const RETURN_MS = 10_000;
const ROOM_KEY = "hearth.room";

/** What the live stream has said. `changes` sends each of its events, and link. */
export const state = {
  home: null,
  devices: new Map(),
  lists: {},
  ticked: {},
  alerts: [],
  agenda: null,
  live: false,
};
const changes = new EventTarget();
let [areReturning, returnTimer] = [false, null];

export function on(name, listener, signal) {
  changes.addEventListener(name, (event) => listener(event.detail), { signal });
}

export function announce(name, detail) {
  keepingPlace(() => changes.dispatchEvent(new CustomEvent(name, { detail })));
}

function setLive(live) {
  if (state.live === live) return;
  state.live = live;
  announce("link");
}

/** After a restart the devices come back one by one. Meanwhile the absent keep their places. */
function takeHome(home) {
  const absent = areReturning ? [...state.devices.values()] : [];
  const devices = [
    ...absent.map((it) => ({ ...it, available: false, absent: true })),
    ...home.devices,
  ];
  const areas = [...(areReturning ? state.home.areas : []), ...home.areas];
  state.devices = new Map(devices.map((device) => [device.id, device]));
  state.home = { ...home, areas: [...new Map(areas.map((it) => [it.name, it])).values()] };
  clearTimeout(returnTimer);
  if (areReturning && home.connected) returnTimer = setTimeout(forgetTheAbsent, RETURN_MS, home);
}

function forgetTheAbsent(home) {
  areReturning = false;
  take("home", { ...home, devices: [...state.devices.values()].filter((it) => !it.absent) });
}

function take(name, data) {
  if (name === "home") {
    takeHome(data);
  } else if (name === "devices") {
    for (const device of data) state.devices.set(device.id, device);
  } else if (["lists", "ticked", "alerts"].includes(name)) {
    state[name] = data;
  } else if (name === "agenda") {
    state.agenda = { ...data, receivedAt: performance.now() };
  }
  setLive(true);
  announce(name, data);
}

/** Follows the gateway through restarts, and returns only when the token is refused. */
export async function follow() {
  let delay = RETRY_MS[0];
  for (;;) {
    try {
      await listen((name, data) => {
        delay = RETRY_MS[0];
        take(name, data);
      });
    } catch (error) {
      if (error.status === 401) return;
    }
    clearTimeout(returnTimer);
    areReturning = Boolean(state.home);
    state.live = false;
    announce("link");
    await new Promise((resolve) => setTimeout(resolve, delay));
    delay = Math.min(2 * delay, RETRY_MS[1]);
  }
}

export function roomChoices(none) {
  return [["", none], ...state.home.areas.map((area) => [area.name, area.name])];
}

/** The room that this browser's user has said that they are in, if it still exists. */
export const myRoom = {
  get: () => state.home.areas.find((it) => it.name === localStorage.getItem(ROOM_KEY))?.name,
  set: (name) => localStorage.setItem(ROOM_KEY, name),
};
