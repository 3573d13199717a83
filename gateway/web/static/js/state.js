import { events } from "./api.js";

const RETRY_MS = [300, 3000];

/** What the live stream has said. `changes` sends each of its events, and link. */
export const state = {
  home: null,
  devices: new Map(),
  lists: {},
  ticked: {},
  agenda: null,
  live: false,
};
const changes = new EventTarget();

export function on(name, listener, signal) {
  changes.addEventListener(name, (event) => listener(event.detail), { signal });
}

function announce(name, detail) {
  changes.dispatchEvent(new CustomEvent(name, { detail }));
}

function setLive(live) {
  if (state.live === live) return;
  state.live = live;
  announce("link");
}

function take(name, data) {
  if (name === "home") {
    state.home = data;
    state.devices = new Map(data.devices.map((device) => [device.id, device]));
  } else if (name === "devices") {
    for (const device of data) state.devices.set(device.id, device);
  } else if (name === "lists") {
    state.lists = data;
  } else if (name === "ticked") {
    state.ticked = data;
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
      for await (const [name, data] of events()) {
        delay = RETRY_MS[0];
        take(name, data);
      }
    } catch (error) {
      if (error.status === 401) return;
    }
    state.live = false;
    announce("link");
    await new Promise((resolve) => setTimeout(resolve, delay));
    delay = Math.min(2 * delay, RETRY_MS[1]);
  }
}

export function roomChoices(none) {
  return [["", none], ...state.home.areas.map((area) => [area.name, area.name])];
}

export function matching(devices, query) {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (!words.length) return devices;
  return devices.filter((device) => {
    const about = plain(`${device.name} ${device.area ?? ""} ${device.kind}`);
    return words.every((word) => about.includes(word));
  });
}
