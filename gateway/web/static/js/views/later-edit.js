import { api } from "../api.js";
import { callTool } from "../commands.js";
import { editDialog } from "../dialog.js";
import { field, h } from "../dom.js";
import { textInput, ticks } from "../forms.js";
import { secondsLeft } from "../time.js";
import { capitalized } from "../words.js";

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

async function fetchPlan(kind, id) {
  return (await api("agenda"))[kind].find((it) => it.id === id);
}

function spanFields(job) {
  const key = job.when.every_s ? "every_s" : "in_s";
  const seconds = job.when.every_s ?? secondsLeft(job) ?? job.when.in_s;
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
  const date = h("input", { type: "date", value: when.days.length ? "" : due.slice(0, 10) });
  const repeat = ticks(
    "Or repeat on",
    DAYS.map((day) => [capitalized(day), when.days.includes(day)]),
  );
  // It is one or the other, and the form shows which.
  date.addEventListener("input", () => {
    if (date.value) for (const box of repeat.boxes) box.checked = false;
  });
  repeat.element.addEventListener("change", () => {
    date.value = "";
  });
  return {
    body: [timeField, field("Once, on", date), repeat.element],
    when() {
      const days = repeat.among(DAYS);
      if (!days.length && !date.value) throw new Error("Give a date, or tick a day.");
      return { ...hour(), ...(days.length ? { days, until: when.until } : { date: date.value }) };
    },
  };
}

/** What a change of name or of time would overwrite. A timer's end moves without its `when`. */
function editable(job) {
  return job && { name: job.name, when: [job.when, job.kind === "timer" && job.due], job };
}

/** Another time leaves a paused job paused. */
async function move(job, when) {
  const { id } = job;
  if (job.kind === "timer" && job.paused)
    return callTool("extend_timer", null, { id, seconds: when.in_s - job.left_s });
  await callTool("reschedule", null, { id, when });
  if (job.paused) await callTool("pause_plan", null, { id });
}

export function editJob(job) {
  const { id } = job;
  const { body, when } = job.when.at || job.when.sun ? clockFields(job) : spanFields(job);
  const name = textInput(job.name);
  const named = job.kind !== "command" && field(job.kind === "reminder" ? "Text" : "Name", name);
  return editDialog(job.title, [named, body], {
    // Saving a broken job approves it anew, so its time counts as changed.
    always: job.broken ? ["when"] : [],
    entered: () => ({ name: name.value.trim(), when: when() }),
    was: editable(job),
    fetchStored: async () => editable(await fetchPlan("jobs", id)),
    async save(changes, stored) {
      if ("name" in changes) await callTool("rename_plan", null, { id, name: changes.name });
      if ("when" in changes) await move(stored.job, changes.when);
    },
  });
}

/** `save` takes the calls that are kept, and the plan as it is stored. */
function editSteps(kind, plan, save) {
  const kept = ticks(
    "Steps to keep",
    plan.steps.map((step) => [step.title, true]),
  );
  const hint = h("p.soft", "To add a step, say the whole sentence anew.");
  return editDialog(plan.title, [kept.element, hint], {
    always: plan.broken ? ["steps"] : [],
    entered: () => ({ steps: kept.among(plan.steps).map((step) => step.call) }),
    was: plan,
    fetchStored: () => fetchPlan(kind, plan.id),
    save({ steps }, stored) {
      if (!steps.length) throw new Error("Keep at least one step.");
      return save(steps, stored);
    },
  });
}

export function editRoutine(routine) {
  return editSteps("routines", routine, (steps, { phrase }) =>
    callTool("teach_routine", null, { phrase, steps }),
  );
}

export function editRule(rule) {
  return editSteps("rules", rule, (steps, { id, trigger, or_when, conditions, once }) =>
    callTool("add_rule", null, { id, trigger, or_when, conditions, once, steps }),
  );
}
