// The fields of a time, and of its repeats.

import { state } from "../state.js";
import {
  DAYS,
  days,
  duration,
  line,
  missing,
  notesOn,
  number,
  pick,
  put,
  text,
  time,
  worded,
} from "./fields.js";

export const SUN = worded(["dawn", "sunrise", "sunset", "dusk"]);
const TIMES = [["at", "The clock"], ...SUN, ["in_s", "A delay"], ["every_s", "An interval"]];
const REPEATS = [
  ["daily", "Every day"],
  ...worded(["weekdays", "weekends"]),
  ["days", "Some days"],
  ["day", "By days"],
  ["week", "By weeks"],
  ["month", "By months"],
  ["year", "By years"],
];
const USUAL_DAYS = { daily: DAYS, weekdays: DAYS.slice(0, 5), weekends: DAYS.slice(5) };
const NTH = [
  ["", "A date"],
  ...["first", "second", "third", "fourth"].map((word, at) => [`${at + 1}`, `The ${word}…`]),
  ["-1", "The last…"],
];
const OF_THE_DAY = ["date", "days", "repeat", "until"];

function drop(object, keys) {
  for (const key of keys) delete object[key];
}

function setTime(when, sort) {
  const isASpan = sort.endsWith("_s");
  drop(when, ["at", "sun", "in_s", "every_s"]);
  if (isASpan || sort === "at") delete when.offset_s;
  if (isASpan) drop(when, OF_THE_DAY);
  else if (sort !== "at") when.sun = sort;
  notesOn(when).time = sort;
  if (isASpan) notesOn(when).repeats = "";
}

/** The name of the days, if they are a usual set. */
function usualName({ days = [] }) {
  const isSame = (its) => its.length === days.length && its.every((day) => days.includes(day));
  return Object.keys(USUAL_DAYS).find((name) => isSame(USUAL_DAYS[name]));
}

function setRepeats(when, chosen) {
  const sort = chosen in USUAL_DAYS ? "days" : chosen;
  if (chosen === "days" && usualName(when)) delete when.days;
  else if (chosen in USUAL_DAYS) when.days = [...USUAL_DAYS[chosen]];
  const { start = state.agenda.clock.now.slice(0, 10), every = 1 } = when.repeat ?? {};
  drop(when, sort ? ["date", "repeat"] : OF_THE_DAY);
  if (!["days", "week"].includes(sort)) delete when.days;
  if (sort && sort !== "days") when.repeat = { unit: sort, every, start };
  notesOn(when).repeats = sort;
}

function monthFields(when) {
  const { repeat } = when;
  const setNth = (nth) => {
    put(repeat, "nth", nth && Number(nth));
    if (nth) delete repeat.day;
    else delete when.days;
  };
  const day = { min: 1, max: 31, step: 1, placeholder: "As the start" };
  return [
    pick("On", NTH, String(repeat.nth ?? ""), setNth),
    !repeat.nth && number(repeat, "day", "Day of the month", day),
  ];
}

function repeatFields(when, sort) {
  const { repeat } = when;
  const needsDays = sort === "days" || Boolean(repeat?.nth);
  return [
    repeat && [
      number(repeat, "every", `Every … ${sort}s`, { min: 1, max: 366, step: 1, required: true }),
      text(repeat, "start", "Counted from", { type: "date", required: true }),
    ],
    sort === "month" && monthFields(when),
    text(when, "until", "Until (optional)", { type: "date" }),
    (needsDays || sort === "week") && days(when, "Days"),
    needsDays && !when.days?.length && missing("It needs a day."),
  ];
}

/** A trigger counts no time from now, and comes every day unless it has days. */
export function whenFields(when, { isATrigger = false } = {}) {
  const notes = notesOn(when);
  notes.time ??= when.sun ?? ["in_s", "every_s"].find((key) => when[key]) ?? "at";
  notes.repeats ??= when.repeat?.unit ?? (when.days?.length ? "days" : "");
  const times = TIMES.filter(([it]) => !(isATrigger && it === "in_s"));
  const sort = pick("Goes by", times, notes.time, (it) => setTime(when, it));
  if (notes.time === "in_s") return line(sort, duration(when, "in_s", "From now"));
  if (notes.time === "every_s") return line(sort, duration(when, "every_s", "Every"));
  const repeats = isATrigger
    ? [["", "Every day"], ...REPEATS.slice(1)]
    : [["", "Never"], ...REPEATS];
  const shown = (notes.repeats === "days" && usualName(when)) || notes.repeats;
  const offset = { scale: 60, min: -720, max: 720 };
  return [
    line(
      sort,
      when.sun
        ? number(when, "offset_s", "Minutes after (− before)", offset)
        : time(when, "at", "Time"),
    ),
    line(
      pick("Repeats", repeats, shown, (it) => setRepeats(when, it)),
      notes.repeats
        ? repeatFields(when, notes.repeats)
        : text(when, "date", "Only on (optional)", { type: "date" }),
    ),
  ];
}
