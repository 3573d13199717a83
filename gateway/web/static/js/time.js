// Times are the home's, wherever the browser is.

import { h } from "./dom.js";
import { state } from "./state.js";
import { locale, t } from "./texts.js";
import { exactly } from "./words.js";

const [DAY_S, TICK_MS] = [86_400, 250];
export const WEEKDAY_AND_TIME = { weekday: "short", hour: "numeric", minute: "2-digit" };

/** Chinese sets a weekday or a date right against the hour, which is hard to read. */
function written(date, format) {
  return date.toLocaleString(locale, format).replace(/(\p{Script=Han})(\d+:)/u, "$1 $2");
}

export function inHomeTime(moment, format = WEEKDAY_AND_TIME) {
  const date = new Date(moment);
  try {
    return written(date, { ...format, timeZone: state.home.zone });
  } catch {
    // A zone with no name that the browser knows.
    const shifted = new Date(date.getTime() + 1000 * state.home.utc_offset_s);
    return written(shifted, { ...format, timeZone: "UTC" });
  }
}

export function secondsLeft(job) {
  const passed = job.paused ? 0 : (performance.now() - state.agenda.receivedAt) / 1000;
  return job.left_s === null ? null : Math.max(0, Math.ceil(job.left_s - passed));
}

function asOnATimer(seconds) {
  if (seconds >= DAY_S) return exactly(seconds, 2);
  return new Date(1000 * seconds)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
}

/** Only a timer counts in figures. Beside an alarm they would look like a time of day. */
function timeLeft(job) {
  const left = secondsLeft(job);
  if (left === null) return job.paused ? "" : t("Held");
  if (job.kind === "timer") return t("{span} left", { span: asOnATimer(left) });
  const span = exactly(left, 2);
  return job.ends_when.length ? t("In {span} at the latest", { span }) : t("In {span}", { span });
}

export function jobWith(id) {
  return state.agenda.jobs.find((job) => job.id === id);
}

export function countdown(id) {
  return h("p.countdown", { role: "timer", "data-job": id }, timeLeft(jobWith(id)));
}

/** Keeps every countdown inside the element running, until the signal aborts. */
export function runCountdowns(element, signal) {
  const ticking = setInterval(() => {
    for (const counter of element.querySelectorAll(".countdown")) {
      const text = timeLeft(jobWith(counter.dataset.job));
      if (counter.textContent !== text) counter.textContent = text;
    }
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
