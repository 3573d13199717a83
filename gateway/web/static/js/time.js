// Times are the home's, wherever the browser is.

import { h } from "./dom.js";
import { state } from "./state.js";
import { locale, t } from "./texts.js";
import { roughly } from "./words.js";

const [DAY_S, TICK_MS] = [86_400, 250];
export const WEEKDAY_AND_TIME = { weekday: "short", hour: "numeric", minute: "2-digit" };

export function inHomeTime(moment, format = WEEKDAY_AND_TIME) {
  const date = new Date(moment);
  try {
    return date.toLocaleString(locale, { ...format, timeZone: state.home.zone });
  } catch {
    // A zone with no name that the browser knows.
    const shifted = new Date(date.getTime() + 1000 * state.home.utc_offset_s);
    return shifted.toLocaleString(locale, { ...format, timeZone: "UTC" });
  }
}

export function secondsLeft(job) {
  const passed = job.paused ? 0 : (performance.now() - state.agenda.receivedAt) / 1000;
  return job.left_s === null ? null : Math.max(0, Math.ceil(job.left_s - passed));
}

function timeLeft(job) {
  const left = secondsLeft(job);
  if (left === null) return job.paused ? "" : t("Held");
  if (left >= DAY_S) return roughly(left);
  return new Date(1000 * left)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
}

export function jobWith(id) {
  return state.agenda.jobs.find((job) => job.id === id);
}

export function countdown(id) {
  return h("span.countdown", { role: "timer", "data-job": id }, timeLeft(jobWith(id)));
}

/** Keeps every countdown inside the element running, until the signal aborts. */
export function runCountdowns(element, signal) {
  const ticking = setInterval(() => {
    for (const counter of element.querySelectorAll(".countdown"))
      counter.textContent = timeLeft(jobWith(counter.dataset.job));
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
