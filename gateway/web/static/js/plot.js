import { api } from "./api.js";
import { show, svg } from "./dom.js";
import { withUnit } from "./words.js";

const [WIDTH, HEIGHT, MARGIN] = [240, 40, 4];
const [DAY_S, SHORTEST_S, REFETCH_MS] = [86_400, 600, 60_000];

const visibility = new IntersectionObserver((entries) => {
  for (const entry of entries) entry.target.setVisible(entry.isIntersecting);
});

/** The last day of a reading, fetched only while it can be seen. */
export function plot(device) {
  const element = svg("svg", {
    class: "plot",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "No readings yet",
  });
  let [points, value, fetchedAt, visible] = [[], null, 0, false];

  async function refresh() {
    if (!visible) return;
    if (Date.now() - fetchedAt > REFETCH_MS) {
      fetchedAt = Date.now();
      points = (
        await api(`devices/${encodeURIComponent(device.id)}/history`).catch(() => ({ points }))
      ).points;
    }
    const all = [
      ...points,
      [Math.max(Date.now() / 1000, points[points.length - 1]?.[0] ?? 0), value],
    ];
    draw(
      element,
      all.filter(([, it]) => typeof it === "number"),
      device.unit,
    );
  }

  element.setVisible = (now) => {
    visible = now;
    refresh();
  };
  visibility.observe(element);
  return {
    element,
    update(now) {
      value = now.state.value;
      refresh();
    },
    drop: () => visibility.unobserve(element),
  };
}

function draw(element, points, unit) {
  if (!points.length) return;
  const values = points.map(([, value]) => value);
  const [low, high, end] = [Math.min(...values), Math.max(...values), points[points.length - 1][0]];
  const span = Math.min(DAY_S, Math.max(SHORTEST_S, end - points[0][0]));
  const x = (time) => Math.max(0, WIDTH * (1 - (end - time) / span)).toFixed(1);
  const y = (value) =>
    (high === low
      ? HEIGHT / 2
      : MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low)
    ).toFixed(1);
  const line = `M0 ${y(values[0])}${points.map(([time, value]) => `L${x(time)} ${y(value)}`).join("")}`;
  element.setAttribute(
    "aria-label",
    `From ${withUnit(low, unit)} to ${withUnit(high, unit)} in the last day`,
  );
  show(
    element,
    svg("path", { d: `${line}V${HEIGHT}H0z` }),
    svg("path", { class: "line", d: line }),
  );
}
