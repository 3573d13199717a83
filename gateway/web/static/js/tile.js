import { callTool } from "./commands.js";
import { controlsOf } from "./controls.js";
import { errorLine, h, show } from "./dom.js";
import { icon, iconNameOf } from "./icons.js";
import { state } from "./state.js";
import { isActive, statusOf } from "./words.js";

// The device's report comes over the live stream, a moment after the answer.
const REPORT_MS = 200;

/** What a tile is built from. While this stays the same, the tile is only updated. */
export function shapeOf({ name, kind, unit, can }) {
  return JSON.stringify([name, kind, unit, can]);
}

export function tile(device) {
  const [emblem, status, error] = [h("span.emblem"), h("p.soft"), errorLine()];
  const [beside, below] = controlsOf(device, run);
  const controls = [beside, ...below].filter(Boolean);
  const element = h(
    ".tile.card",
    { role: "group", "aria-label": device.name },
    h(".row.head", emblem, h(".grow", h("p.name", device.name), status), beside?.element),
    below.map((control) => control?.element),
    error,
  );
  let [pending, symbol] = [0, null];

  async function run(tool, args) {
    pending += 1;
    update();
    if (await error.attempt(() => callTool(tool, device.id, args))) {
      await new Promise((resolve) => setTimeout(resolve, REPORT_MS));
    }
    pending -= 1;
    update();
  }

  function update() {
    const now = state.devices.get(device.id) ?? device;
    const usable = now.available && state.live;
    element.setAttribute("aria-busy", pending > 0);
    element.classList.toggle("active", isActive(now) && state.live);
    element.classList.toggle("offline", !usable);
    status.classList.toggle("bad", usable && now.stale);
    const { color } = now.state;
    emblem.style.setProperty(
      "--tint",
      color && color !== "#ffffff" ? `color-mix(in srgb, ${color} 55%, white)` : "",
    );
    if (symbol !== iconNameOf(now)) {
      symbol = iconNameOf(now);
      show(emblem, icon(symbol));
    }
    status.textContent = pending ? "Waiting…" : statusOf(now);
    for (const input of element.querySelectorAll("button, input, select")) input.disabled = !usable;
    if (!pending) for (const control of controls) control.update?.(now);
  }

  function drop() {
    for (const control of controls) control.drop?.();
  }

  update();
  return { element, update, drop, shape: shapeOf(device) };
}
