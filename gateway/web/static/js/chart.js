// A plot with its scale and its times, and the value under the finger.

import { h } from "./dom.js";
import { extremesOf, placing, shapeOf } from "./series.js";
import { state } from "./state.js";
import { t } from "./texts.js";
import { inHomeTime } from "./time.js";
import { withUnit, wordFor } from "./words.js";

const [HOUR_S, DAY_S] = [3600, 86_400];
const HOUR = { hour: "numeric", minute: "2-digit" };
const DATE = { day: "numeric", month: "short" };
// The seconds from one mark of time to the next, how a mark reads, and how many fit on a phone.
const MARKS = [
  ...[0.25, 1, 3, 6].map((hours) => [hours * HOUR_S, HOUR, 4]),
  [DAY_S, { weekday: "short" }, 7],
  [7 * DAY_S, DATE, Number.POSITIVE_INFINITY],
];
const STEPS_OF_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
// A series of states is 1 while the device is active. These are the words for 0 and 1.
const POLES = {
  cover: ["closed", "open"],
  valve: ["closed", "open"],
  lock: ["locked", "unlocked"],
  vacuum: ["resting", "working"],
  lawn_mower: ["resting", "working"],
  media_player: ["resting", "on"],
  alarm_control_panel: ["disarmed", "armed"],
};

/** Round values, from one at or under the lowest to one at or over the highest. */
function levelsFor([low, high]) {
  const spread = high - low || Math.abs(high) / 10 || 1;
  const power = 10 ** Math.floor(Math.log10(spread / 4));
  // A level has at most two decimals.
  const step = Math.max(0.01, power * [1, 2, 5, 10].find((it) => it * power >= spread / 4));
  const margin = high === low ? 1 : 0;
  const [first, last] = [Math.floor(low / step) - margin, Math.ceil(high / step) + margin];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

function timeMarks({ start, end }) {
  const [every, format] = MARKS.find(([its, , most]) => end - start <= its * most);
  const offset = state.home.utc_offset_s;
  // Across a change of summer time, a midnight is an hour off. Noon still has the right day.
  const named = every < DAY_S ? 0 : 12 * HOUR_S;
  const marks = [];
  for (let at = Math.ceil((start + offset) / every) * every - offset; at < end; at += every)
    marks.push([at, inHomeTime(1000 * (at + named), format).replace(/:00(?=\s)/, "")]);
  return marks;
}

/** The levels of the scale, and the words for a level, for a bucket and for the whole. */
function scaleOf(series, device) {
  if (series.key === "state") {
    const words = (POLES[device.kind] ?? ["off", "on"]).map((it) => wordFor(device, it));
    const share = (mean) =>
      t("{state} {percent}% of the time", {
        state: words[1],
        percent: Math.max(mean && 1, Math.round(100 * mean)),
      });
    const total = series.buckets.reduce((sum, it) => sum + it.mean, 0);
    return {
      levels: [0, 1],
      ofLevel: (level) => words[level],
      ofBucket: ({ min, mean, max }) => (min === max ? words[max] : share(mean)),
      whole: share(total / series.buckets.length),
    };
  }
  const inUnit = (value) => withUnit(value, series.key === "kelvin" ? "K" : series.unit);
  const [low, high] = extremesOf(series);
  return {
    levels: levelsFor([low, high]),
    ofLevel: inUnit,
    ofBucket: ({ min, mean, max }) =>
      min === max
        ? inUnit(max)
        : t("{low} to {high}, mean {mean}", {
            low: withUnit(min),
            high: inUnit(max),
            mean: withUnit(mean),
          }),
    whole:
      low === high
        ? t("Steady at {value}", { value: inUnit(low) })
        : t("From {low} to {high}", { low: withUnit(low), high: inUnit(high) }),
  };
}

/** `cursor.at` is the time that is pointed at, which outlasts a chart that is drawn anew. */
export function chart(series, device, period, cursor) {
  const { start, end, step_s, buckets } = series;
  const { levels, ofLevel, ofBucket, whole } = scaleOf(series, device);
  const range = [levels[0], levels[levels.length - 1]];
  const { x, y } = placing(series, range);
  const lastStart = start + step_s * Math.ceil((end - start) / step_s - 1);
  const [value, moment, needle] = [h("strong", whole), h("span.soft"), h(".needle")];

  function pointAt(time) {
    const at = Math.min(lastStart, Math.max(start, step_s * Math.floor(time / step_s)));
    const bucket = buckets.find((it) => it.start === at);
    const from = inHomeTime(1000 * at, {
      weekday: "short",
      ...(period !== "day" && DATE),
      ...HOUR,
    });
    cursor.at = at;
    value.textContent = bucket ? ofBucket(bucket) : t("Not known");
    moment.textContent = t("{start} to {end}", {
      start: from,
      end: inHomeTime(1000 * Math.min(end, at + step_s), HOUR),
    });
    needle.style.setProperty("left", `${(x(at) + x(at + step_s)) / 2}%`);
    needle.hidden = false;
    area.setAttribute("aria-valuenow", at);
    area.setAttribute(
      "aria-valuetext",
      t("{name}: {detail}", { name: moment.textContent, detail: value.textContent }),
    );
  }

  function onpointermove({ clientX }) {
    const { left, width } = area.getBoundingClientRect();
    pointAt(start + ((end - start) * (clientX - left)) / width);
  }

  function onkeydown(event) {
    if (!STEPS_OF_KEYS[event.key]) return;
    event.preventDefault();
    pointAt(cursor.at ? cursor.at + step_s * STEPS_OF_KEYS[event.key] : end);
  }

  const area = h(
    ".area",
    {
      role: "slider",
      tabindex: 0,
      "aria-label": t("Time in the plot"),
      "aria-valuemin": start,
      "aria-valuemax": lastStart,
      "aria-valuenow": lastStart,
      "aria-valuetext": whole,
      onpointerdown: onpointermove,
      onpointermove,
      onkeydown,
    },
    levels.map((it) => h(".level", { style: { top: `${y(it)}%` } })),
    timeMarks(series).map(([at, label]) =>
      h(".mark", { style: { left: `${x(at)}%` } }, h("span", label)),
    ),
    shapeOf(series, range),
    needle,
  );
  const scale = h(
    ".scale",
    [...levels].reverse().map((it) => h("span", ofLevel(it))),
  );
  needle.hidden = true;
  moment.textContent = series.isYoung
    ? t("Known since {time}.", { time: inHomeTime(1000 * start, { ...DATE, ...HOUR }) })
    : t("Touch the plot to read a value.");
  if (cursor.at) pointAt(cursor.at);
  return h(
    series.key === "state" ? ".chart.states" : ".chart",
    h("p.readout", value, moment),
    scale,
    area,
  );
}
