// The fields of a time, and of its repeats.

import { state } from "../state.js";
import { t } from "../texts.js";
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

export const SUN = worded(["dawn", "sunrise", "sunset", "dusk"], "sun");
const TIMES = [
  ["at", t("The clock")],
  ...SUN,
  ["in_s", t("A delay")],
  ["every_s", t("An interval")],
];
const REPEATS = [
  ["daily", t("Every day")],
  ["weekdays", t("Weekdays")],
  ["weekends", t("Weekends")],
  ["days", t("Chosen days of the week")],
  ["day", t("Every few days")],
  ["week", t("Every few weeks")],
  ["month", t("Monthly, or every few months")],
  ["year", t("Yearly, or every few years")],
];
const USUAL_DAYS = { daily: DAYS, weekdays: DAYS.slice(0, 5), weekends: DAYS.slice(5) };
const NTH = [
  ["", t("A date")],
  ["1", t("The first…")],
  ["2", t("The second…")],
  ["3", t("The third…")],
  ["4", t("The fourth…")],
  ["-1", t("The last…")],
];
const EVERY = {
  day: t("Every … days"),
  week: t("Every … weeks"),
  month: t("Every … months"),
  year: t("Every … years"),
};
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
  const day = { min: 1, max: 31, step: 1, placeholder: t("As the start") };
  return [
    pick(t("On#which day"), NTH, String(repeat.nth ?? ""), setNth),
    !repeat.nth && number(repeat, "day", t("Day of the month"), day),
  ];
}

function repeatFields(when, sort) {
  const { repeat } = when;
  const needsDays = sort === "days" || Boolean(repeat?.nth);
  return [
    repeat && [
      number(repeat, "every", EVERY[sort], { min: 1, max: 366, step: 1, required: true }),
      text(repeat, "start", t("Counted from"), { type: "date", required: true }),
    ],
    sort === "month" && monthFields(when),
    text(when, "until", t("Until (optional)"), { type: "date" }),
    (needsDays || sort === "week") && days(when, t("Days")),
    needsDays && !when.days?.length && missing(t("It needs a day.")),
  ];
}

/** A trigger counts no time from now, and comes every day unless it has days. */
export function whenFields(when, { isATrigger = false } = {}) {
  const notes = notesOn(when);
  notes.time ??= when.sun ?? ["in_s", "every_s"].find((key) => when[key]) ?? "at";
  notes.repeats ??= when.repeat?.unit ?? (when.days?.length ? "days" : "");
  const times = TIMES.filter(([it]) => !(isATrigger && it === "in_s"));
  const sort = pick(t("Goes by"), times, notes.time, (it) => setTime(when, it));
  if (notes.time === "in_s") return line(sort, duration(when, "in_s", t("From now")));
  if (notes.time === "every_s") return line(sort, duration(when, "every_s", t("Every")));
  const repeats = isATrigger
    ? [["", t("Every day")], ...REPEATS.slice(1)]
    : [["", t("Never")], ...REPEATS];
  const shown = (notes.repeats === "days" && usualName(when)) || notes.repeats;
  const offset = { scale: 60, min: -720, max: 720 };
  return [
    line(
      sort,
      when.sun
        ? number(when, "offset_s", t("Minutes after (− before)"), offset)
        : time(when, "at", t("Time")),
    ),
    line(
      pick(t("Repeats"), repeats, shown, (it) => setRepeats(when, it)),
      notes.repeats
        ? repeatFields(when, notes.repeats)
        : text(when, "date", t("Only on (optional)"), { type: "date" }),
    ),
  ];
}
