// A device's value over time, as the history has it, and its shape in a box of 100 by 100.

import { api } from "./api.js";
import { svg } from "./dom.js";

const [DAY_S, QUARTER_S] = [86_400, 900];

export function pathOf(device, what) {
  return `devices/${encodeURIComponent(device.id)}/${what}`;
}

/** Gives nothing if the device has no value that can be plotted. */
export async function fetchSeries(device, query = {}) {
  const series = await wholeSeries(device, query);
  const first = series?.buckets[0]?.start;
  // On the whole period's scale, a new device's first hours would be a speck at the edge.
  const isYoung = first > (series?.start + series?.end) / 2 && first < series.end;
  return isYoung ? { ...series, start: first, isYoung } : series;
}

async function wholeSeries(device, query) {
  try {
    return await api(`${pathOf(device, "series")}?${new URLSearchParams(query)}`);
  } catch (error) {
    if (error.status !== 404) throw error;
    return error.code === "no_history" ? lastDayOf(device) : null;
  }
}

/** With no stored history, Hearth still has one reading for each quarter of an hour. */
async function lastDayOf(device) {
  const { points } = await api(pathOf(device, "history"));
  if (!points.length) return null;
  const end = Math.max(Date.now() / 1000, points[points.length - 1][0]);
  const start = Math.ceil((end - DAY_S) / QUARTER_S) * QUARTER_S;
  const buckets = [];
  for (let at = start; at < end; at += QUARTER_S) {
    const [, value] = points.filter(([time]) => time < at + QUARTER_S).pop() ?? [];
    if (value != null) buckets.push({ start: at, min: value, mean: value, max: value });
  }
  const about = { key: "value", keys: [], unit: device.unit, isOnlyADay: true };
  return { ...about, stepped: true, start, end, step_s: QUARTER_S, buckets };
}

export function extremesOf({ buckets }) {
  return [Math.min(...buckets.map((it) => it.min)), Math.max(...buckets.map((it) => it.max))];
}

/** Where a time and a value lie, in percent from the left and from the top. */
export function placing({ start, end }, [low, high]) {
  return {
    x: (time) => (100 * (Math.min(time, end) - start)) / (end - start),
    y: (value) => (high === low ? 50 : (100 * (high - value)) / (high - low)),
  };
}

/** The buckets in unbroken runs. Nothing is drawn across a time that is not known. */
function runsOf({ buckets, step_s }) {
  const runs = [];
  for (const [at, bucket] of buckets.entries()) {
    if (buckets[at - 1]?.start !== bucket.start - step_s) runs.push([]);
    runs[runs.length - 1].push(bucket);
  }
  return runs;
}

/** The mean as a line, in a band from each bucket's lowest to its highest, so no peak is lost. */
export function shapeOf(series, range) {
  const { x, y } = placing(series, range);
  const { step_s, stepped } = series;
  const point = (time, value) => `${x(time).toFixed(2)} ${y(value).toFixed(2)}`;
  const steps = (run, key) =>
    run.flatMap((it) => [point(it.start, it[key]), point(it.start + step_s, it[key])]);
  const slope = (run, key) => {
    const level = steps(run, key);
    return [level[0], ...run.map((it) => point(it.start + step_s / 2, it[key])), level.pop()];
  };
  const along = stepped ? steps : slope;
  const runs = runsOf(series);
  const band = runs.map(
    (it) => `M${[...along(it, "max"), ...along(it, "min").reverse()].join("L")}z`,
  );
  const line = runs.map((it) => `M${along(it, "mean").join("L")}`);
  return svg(
    "svg",
    { class: "shape", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "band", d: band.join("") }),
    svg("path", { class: "line", d: line.join("") }),
  );
}
