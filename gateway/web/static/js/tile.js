import { callTool } from "./commands.js";
import { controlsOf } from "./controls.js";
import { errorLine, h, show } from "./dom.js";
import { favourites } from "./favourites.js";
import { icon, iconButton, iconNameOf } from "./icons.js";
import { state } from "./state.js";
import { t } from "./texts.js";
import { isActive, isInDanger, statusOf } from "./words.js";

// The device's report comes over the live stream, a moment after the answer.
const REPORT_MS = 200;

/** What a tile is built from. While this stays the same, the tile is only updated. */
export function shapeOf({ name, kind, unit, can }) {
  return JSON.stringify([name, kind, unit, can]);
}

export function addressOf(deviceId) {
  return `#/device/${encodeURIComponent(deviceId)}`;
}

/** A device's tile, which `opens` its view. Whatever goes wrong in drawing it stays inside it. */
export function tile(device, opens) {
  const element = h(".tile.card", { role: "group", "aria-label": device.name });
  let inside = null;

  function update() {
    try {
      inside ??= contents(device, element, opens);
      inside.update();
    } catch (error) {
      console.error(error);
      inside?.drop();
      inside = null;
      show(element, h("p.name", device.name), h("p.bad", t("Its report cannot be shown.")));
    }
  }

  update();
  return { element, update, drop: () => inside?.drop(), shape: shapeOf(device) };
}

/** Halfway to white, so that a dark icon can be read on it. */
function tintOf(color) {
  if (!color || color === "#ffffff") return "";
  const channels = color.match(/\w\w/g).map((hex) => (Number.parseInt(hex, 16) + 255) >> 1);
  return `rgb(${channels})`;
}

function contents(device, element, opens) {
  const [emblem, status, error] = [h("span.emblem"), h("p.soft.status"), errorLine()];
  const star = iconButton(
    "star",
    t("Favourite: {name}", { name: device.name }),
    () => favourites.flip(device.id),
    ".star",
  );
  const [beside, below] = controlsOf(device, run);
  const controls = [beside, ...below].filter(Boolean);
  const opener = h(
    opens ? "a.opener" : ".opener",
    { href: opens && addressOf(device.id) },
    emblem,
    h(".grow", h("p.name", device.name), status),
  );
  show(
    element,
    h(".row.head", star, opener, beside?.element),
    below.map((control) => control?.element),
    error,
  );
  let [pending, symbol, last] = [0, null, null];

  async function run(tool, args) {
    pending += 1;
    update();
    if (await error.attempt(() => callTool(tool, device.id, args))) {
      await new Promise((resolve) => setTimeout(resolve, REPORT_MS));
    }
    pending -= 1;
    update();
  }

  /** Why a command failed is no longer news once the device is heard from, or is back. */
  function forgetOldFailure(now, usable) {
    const hasReported = now !== last?.now && now.age_s === 0;
    if (usable && (hasReported || !last?.usable)) show(error);
    last = { now, usable };
  }

  function update() {
    const now = state.devices.get(device.id) ?? device;
    const usable = now.available && state.live;
    forgetOldFailure(now, usable);
    element.setAttribute("aria-busy", pending > 0);
    element.classList.toggle("danger", isInDanger(now));
    element.classList.toggle("active", isActive(now) && state.live && !isInDanger(now));
    element.classList.toggle("offline", !usable);
    status.classList.toggle("bad", usable && now.stale);
    star.setAttribute("aria-pressed", favourites.has(device.id));
    emblem.style.setProperty("--tint", tintOf(now.state.color));
    if (symbol !== iconNameOf(now)) {
      symbol = iconNameOf(now);
      show(emblem, icon(symbol));
    }
    status.textContent = pending ? t("Waiting…") : statusOf(now);
    for (const input of element.querySelectorAll("button:not(.star), input, select"))
      input.disabled = !usable;
    if (!pending) for (const control of controls) control.update?.(now);
  }

  function drop() {
    for (const control of controls) control.drop?.();
  }

  return { update, drop };
}
