import { callTool } from "../commands.js";
import { dialog } from "../dialog.js";
import { field, h } from "../dom.js";
import { capitalized } from "../words.js";

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

function ticks(legend, options) {
  const boxes = options.map(([, checked]) => h("input", { type: "checkbox", checked }));
  return {
    element: h(
      "fieldset.row.wrap",
      h("legend", legend),
      options.map(([label], at) => h("label.row", boxes[at], label)),
    ),
    among: (items) => items.filter((_, at) => boxes[at].checked),
  };
}

function spanFields(job) {
  const key = job.when.every_s ? "every_s" : "in_s";
  const seconds = job.when.every_s ?? job.left_s ?? job.when.in_s;
  const value = Math.max(1, Math.round(seconds / 60));
  const minutes = h("input", { type: "number", min: 0.1, step: "any", required: true, value });
  return {
    body: [field(job.when.every_s ? "Minutes between" : "Minutes from now", minutes)],
    when: () => ({ [key]: 60 * minutes.value }),
  };
}

function clockFields({ when, due }) {
  const time = when.sun
    ? h("input", { type: "number", required: true, value: when.offset_s / 60 })
    : h("input", { type: "time", required: true, value: when.at.slice(0, 5) });
  const hour = () => (when.sun ? { sun: when.sun, offset_s: 60 * time.value } : { at: time.value });
  const timeField = field(when.sun ? `Minutes after ${when.sun}` : "Time", time);
  // A fortnightly, monthly or yearly repeat is kept as it is.
  if (when.repeat) return { body: [timeField], when: () => ({ ...when, ...hour() }) };
  const date = h("input", { type: "date", value: due.slice(0, 10) });
  const repeat = ticks(
    "Or repeat on",
    DAYS.map((day) => [capitalized(day), when.days.includes(day)]),
  );
  return {
    body: [timeField, field("Date", date), repeat.element],
    when() {
      const days = repeat.among(DAYS);
      const onDays = days.length ? { days, until: when.until } : { date: date.value || null };
      return { ...hour(), ...onDays };
    },
  };
}

export function editJob(job) {
  const { body, when } = job.when.at || job.when.sun ? clockFields(job) : spanFields(job);
  const name = h("input", { value: job.name, maxlength: 200 });
  const named = job.kind !== "command" && field(job.kind === "reminder" ? "Text" : "Name", name);
  dialog(job.title, "Save", [named, body], () =>
    callTool("reschedule", null, { id: job.id, when: when(), name: name.value.trim() || null }),
  );
}

/** `save` takes the calls that are kept. */
export function editSteps({ title, steps }, save) {
  const kept = ticks(
    "Steps to keep",
    steps.map((step) => [step.title, true]),
  );
  const hint = h("p.soft", "To add a step, say the whole sentence anew.");
  dialog(title, "Save", [kept.element, hint], () => {
    const calls = kept.among(steps).map((step) => step.call);
    if (!calls.length) throw new Error("Keep at least one step.");
    return save(calls);
  });
}
