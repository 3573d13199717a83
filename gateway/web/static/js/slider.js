import { h } from "./dom.js";

const [SLACK_PX, THUMB_PX] = [8, 22];

/**
 * A slider with its number. A browser's own jumps to a finger that only wants to scroll, so that
 * one is left to the keyboard, and the pointer is followed here.
 */
export function slider({ label, range: [min, max, step], unit, look = "", onchange }) {
  const input = h(`input.slider${look}`, { type: "range", min, max, step, "aria-label": label });
  const [track, number] = [h(".track", input), h("span.amount", { "aria-hidden": "true" })];
  let [known, start, isDragged] = [null, null, false];

  function paint(value) {
    input.value = value ?? min;
    input.style.setProperty("--at", `${(100 * (input.value - min)) / (max - min)}%`);
    number.textContent = value == null ? "–" : `${Math.round(value)}${unit}`;
  }

  function moveTo({ clientX }) {
    const { left, width } = track.getBoundingClientRect();
    input.value = min + ((max - min) * (clientX - left - THUMB_PX / 2)) / (width - THUMB_PX);
    paint(input.value);
  }

  const send = () => onchange(Number(input.value));
  const listeners = {
    pointerdown(event) {
      start = input.disabled || event.button ? null : event;
      isDragged = false;
    },
    pointermove(event) {
      if (!start || !event.buttons) return;
      const across = Math.abs(event.clientX - start.clientX);
      const down = Math.abs(event.clientY - start.clientY);
      isDragged ||= across > SLACK_PX && across > 2 * down;
      if (!isDragged) return;
      track.setPointerCapture(event.pointerId);
      moveTo(event);
    },
    pointerup() {
      if (start && isDragged) send();
      start = null;
    },
    pointercancel() {
      start = null;
      paint(known);
    },
    click(event) {
      if (input.disabled || isDragged || event.target !== track) return;
      moveTo(event);
      send();
    },
    input: () => paint(input.value),
    change: send,
  };
  for (const entry of Object.entries(listeners)) track.addEventListener(...entry);
  return {
    element: h(".row.grow", track, number),
    set(value) {
      known = value;
      if (!(start && isDragged)) paint(value);
    },
  };
}
