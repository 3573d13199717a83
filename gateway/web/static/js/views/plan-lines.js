// The lines of timers, schedules, routines and rules, for Later and for Home.

import { callTool } from "../commands.js";
import { errorLine, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { countdown, jobWith } from "../time.js";
import { toast } from "../toast.js";
import { runsFold } from "./plan-runs.js";

/** The editor is fetched when it is first wanted, so that Home does not wait for it. */
export function loadEditor() {
  return import("../editor/editor.js").catch(() => {
    throw new Error(t("The editor could not be fetched. Load the page again."));
  });
}

/** A plan without what changes by the second, so that its line is kept. */
export function lasting(plan) {
  const isInABreak = plan.breaks?.some((it) => it.end > state.agenda.clock.now);
  return { ...plan, left_s: undefined, rests: Boolean(plan.paused || isInABreak) };
}

/** A job that is paused keeps its place, or the next tap would land on another's button. */
export function soonestFirst(jobs) {
  const now = Date.parse(state.agenda?.clock.now);
  const left = ({ left_s, due }) => {
    const ahead = (Date.parse(due) - now) / 1000;
    return left_s ?? (ahead > 0 ? ahead : Number.MAX_VALUE);
  };
  return [...jobs].sort((one, other) => left(one) - left(other));
}

function line(title, detail, ...controls) {
  return h(
    "li.row.wrap.entry",
    h(".grow", h("p", title), detail && h("p.soft", detail)),
    h(".row", controls),
  );
}

/** A control link may change only the plans that it has made. */
function mayChange(plan) {
  return state.home.role === "owner" || plan.link === state.home.link;
}

/** A timer has a pause of its own, and what comes only once is moved or cancelled. */
function canRest({ kind, when, paused }) {
  return kind !== "timer" && Boolean(paused || when.days.length || when.repeat || when.every_s);
}

/** Makes a plan's buttons, and then its line, in which they say how they fared. */
function partsOf(plan) {
  const { id, title } = plan;
  const [error, reply] = [errorLine(), h("p.message.soft", { role: "status" })];
  const button = (name, label, work) =>
    iconButton(name, label, () => error.attempt(work), ".plain");
  const call = async (called, args = { id }) => {
    reply.textContent = "";
    reply.textContent = (await callTool(called, null, args)).speech;
  };
  const tool = (name, label, called, args) => button(name, label, () => call(called, args));
  // In words, since the play sign resumes.
  const run = (words, what, ...called) =>
    h(
      "button",
      {
        "aria-label": t("{name}: {detail}", { name: words, detail: what }),
        onclick: () => error.attempt(() => call(...called)),
      },
      words,
    );
  const runOnce = run(t("Run once"), title, "run_plan");
  const hasRuns = mayChange(plan) && !plan.phrase && !plan.follows_on && plan.kind !== "timer";
  return {
    tool,
    run,
    edit: (label) =>
      button("edit", label, async () =>
        (await loadEditor()).editPlan(plan.kind ? jobWith(id) : plan),
      ),
    rest: () =>
      plan.rests
        ? tool("play", t("Resume: {title}", { title }), "resume_plan")
        : tool("pause", t("Pause: {title}", { title }), "pause_plan"),
    remove: (label, called = "cancel", args = { id }) =>
      button(plan.kind === "timer" ? "close" : "bin", label, async () => {
        const { speech } = await callTool(called, null, args);
        toast(speech, () => callTool("restore", null, { id }));
      }),
    line(words, ...contents) {
      const marked = [h("span.badge", t("Paused")), " ", plan.bare_title || words];
      const element = line(plan.paused ? marked : words, ...contents);
      element.classList.toggle("paused", Boolean(plan.paused));
      if (plan.broken)
        element.firstChild.append(h("p.bad", h("span.badge.bad", t("Broken")), " ", plan.broken));
      if (hasRuns) element.append(runsFold(plan, plan.steps.length > 0 && runOnce));
      element.append(error, reply);
      return element;
    },
  };
}

export function jobLine(job) {
  const { id, title, paused } = job;
  const parts = partsOf(job);
  const changes = [
    job.kind === "timer" && [
      paused
        ? parts.tool("play", t("Resume: {title}", { title }), "resume_timer")
        : parts.tool("pause", t("Pause: {title}", { title }), "pause_timer"),
      parts.tool("plus", t("Add a minute: {title}", { title }), "extend_timer", {
        id,
        seconds: 60,
      }),
    ],
    canRest(job) && parts.rest(),
    parts.edit(t("Edit: {title}", { title })),
    parts.remove(t("Cancel: {title}", { title })),
  ];
  const detail = [job.area, job.by].filter(Boolean).join(" · ");
  const element = parts.line(title, detail, mayChange(job) && changes);
  element.querySelector("p").after(countdown(id));
  return element;
}

export function routineLine(routine) {
  const { phrase } = routine;
  const parts = partsOf(routine);
  return parts.line(
    `“${phrase}”`,
    [...routine.steps.map((step) => step.title), routine.by].join(" · "),
    parts.run(t("Run"), phrase, "run_routine", { phrase }),
    mayChange(routine) && [
      parts.edit(t("Edit: {title}", { title: phrase })),
      parts.remove(t("Forget: {text}", { text: phrase }), "forget_routine", { phrase }),
    ],
  );
}

export function planLine(plan) {
  if (plan.kind) return jobLine(plan);
  return plan.phrase ? routineLine(plan) : ruleLine(plan);
}

export function ruleLine(rule) {
  const parts = partsOf(rule);
  return parts.line(
    rule.title,
    rule.by,
    mayChange(rule) && [
      parts.rest(),
      parts.edit(t("Edit: {title}", { title: rule.title })),
      parts.remove(t("Cancel: {title}", { title: rule.title })),
    ],
  );
}
