import { api } from "../api.js";
import { callTool, say } from "../commands.js";
import { errorLine, form, h, show } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { on, state } from "../state.js";
import { capitalized, roughly } from "../words.js";
import { editJob, editSteps } from "./later-edit.js";

const [MOST_ROWS, MOST_RUNS, DAY_S] = [100, 12, 86_400];

function countdown(job) {
  if (job.left_s === null) return job.paused ? "" : "Held";
  const passed = job.paused ? 0 : (performance.now() - state.agenda.receivedAt) / 1000;
  const left = Math.max(0, Math.ceil(job.left_s - passed));
  if (left >= DAY_S) return roughly(left);
  return new Date(1000 * left)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
}

function card(title, rows, hint) {
  const more = rows.length - MOST_ROWS;
  return h(
    "section.card.stack",
    h("h2", title),
    rows.length
      ? h(
          "ul.lines",
          rows.slice(0, MOST_ROWS).map((row) => row()),
        )
      : h("p.soft", hint),
    more > 0 && h("p.soft", `And ${more} more.`),
  );
}

function line(title, detail, ...controls) {
  return h(
    "li.row.wrap.entry",
    h(".grow", h("p", title), detail && h("p.soft", detail)),
    h(".row", controls),
  );
}

/** A plan's line, with the reason if it is broken. */
function planLine({ broken }, title, detail, ...controls) {
  const element = line(title, detail, ...controls);
  if (broken) element.firstChild.append(h("p.bad", h("span.badge.bad", "Broken"), " ", broken));
  return element;
}

/** A control link may change only the plans that it has made. */
function mayChange(plan) {
  return state.home.role === "owner" || plan.link === state.home.link;
}

/** A timer has a pause of its own, and what comes only once is moved or cancelled. */
function canRest({ kind, when, paused }) {
  return kind !== "timer" && Boolean(paused || when.days.length || when.repeat || when.every_s);
}

/** Only so many rows are shown, and those that need attention must be among them. */
function brokenFirst(plans) {
  return [...plans.filter((it) => it.broken), ...plans.filter((it) => !it.broken)];
}

function runLine({ title, at, ending, speech }) {
  const time = new Date(1000 * at).toLocaleString(undefined, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const tone = { done: ".good", started: "" }[ending] ?? ".bad";
  return line(capitalized(title), `${time} ${speech}`, h(`span.badge${tone}`, capitalized(ending)));
}

export function laterView(signal) {
  const [body, error, reply] = [h(".stack"), errorLine(), h("p.message", { role: "status" })];
  const input = h("input.grow", {
    "aria-label": "Plan something",
    placeholder: "Set a timer for nine minutes",
    maxlength: 1000,
    required: true,
  });
  let counters = [];

  const report = (work, undone) => {
    reply.textContent = "";
    const restore = () => report(() => callTool("restore", null, { id: undone }));
    const undo = undone && h("button", { onclick: restore }, "Undo");
    return error.attempt(async () => show(reply, (await work()).speech, undo && [" ", undo]));
  };
  const button = (name, label, action) => iconButton(name, label, action, ".plain");
  const tool = (name, label, called, args) =>
    button(name, label, () => report(() => callTool(called, null, args)));
  const remove = (label, id, called = "cancel", args = { id }) =>
    button("close", label, () => report(() => callTool(called, null, args), id));
  const rest = ({ id, title, paused, breaks }) =>
    paused || breaks.some((it) => it.end > state.agenda.clock.now)
      ? tool("play", `Resume: ${title}`, "resume_plan", { id })
      : tool("pause", `Pause: ${title}`, "pause_plan", { id });

  function jobLine(job) {
    const { id, title, paused } = job;
    const counter = h("span.countdown", { role: "timer" }, countdown(job));
    counters.push([counter, job]);
    const changes = [
      job.kind === "timer" && [
        paused
          ? tool("play", `Resume: ${title}`, "resume_timer", { id })
          : tool("pause", `Pause: ${title}`, "pause_timer", { id }),
        tool("plus", `Add a minute: ${title}`, "extend_timer", { id, seconds: 60 }),
      ],
      canRest(job) && rest(job),
      button("edit", `Edit: ${title}`, () => editJob(job)),
      remove(`Cancel: ${title}`, id),
    ];
    const detail = [job.area, paused && "Paused"].filter(Boolean).join(" · ");
    return planLine(job, title, detail, counter, mayChange(job) && changes);
  }

  function routineLine(routine) {
    const { phrase } = routine;
    const save = (steps) => callTool("teach_routine", null, { phrase, steps });
    return planLine(
      routine,
      `“${phrase}”`,
      routine.steps.map((step) => step.title).join(" · "),
      tool("play", `Run: ${phrase}`, "run_routine", { phrase }),
      mayChange(routine) && [
        button("edit", `Edit: ${phrase}`, () => editSteps(routine, save)),
        remove(`Forget: ${phrase}`, routine.id, "forget_routine", { phrase }),
      ],
    );
  }

  function ruleLine(rule) {
    const { id, title, trigger, or_when, conditions, once } = rule;
    const save = (steps) =>
      callTool("add_rule", null, { id, trigger, or_when, conditions, once, steps });
    return planLine(
      rule,
      title,
      "",
      mayChange(rule) && [
        rest(rule),
        button("edit", `Edit: ${title}`, () => editSteps(rule, save)),
        remove(`Cancel: ${title}`, id),
      ],
    );
  }

  function clockCard({ trusted, settable }) {
    const set = () => report(() => api("clock", { now: Date.now() / 1000 }));
    const about = trusted
      ? "Hearth goes by the time that it was told."
      : "Hearth does not know the time of day, so whatever is set for one is held.";
    return (
      settable &&
      h(
        ".card.invite.row.wrap",
        h("p.grow", about),
        state.home.role === "owner" &&
          h("button.primary", { onclick: set }, "Use this device's time"),
      )
    );
  }

  function draw() {
    if (!state.agenda) return;
    const { clock, jobs, routines, rules, runs } = state.agenda;
    const each = (items, row) => items.map((item) => () => row(item));
    const focused = body.contains(document.activeElement) && document.activeElement.ariaLabel;
    counters = [];
    show(
      body,
      clockCard(clock),
      card(
        "Timers and schedules",
        each(brokenFirst(jobs), jobLine),
        "Try “turn off the lights in twenty minutes”.",
      ),
      card(
        "Routines",
        each(brokenFirst(routines), routineLine),
        "Try “when I say good night, turn off the lights”.",
      ),
      card(
        "Rules",
        each(brokenFirst(rules), ruleLine),
        "Try “when the back door opens, turn on the porch light”.",
      ),
      card("Lately", each(runs.slice(-MOST_RUNS).reverse(), runLine), "Nothing has come due yet."),
      h("p.soft", `Times are in ${clock.zone}.`),
    );
    if (focused)
      [...body.querySelectorAll("button")].find((it) => it.ariaLabel === focused)?.focus();
  }

  const ticking = setInterval(() => {
    for (const [counter, job] of counters) counter.textContent = countdown(job);
  }, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  on("agenda", draw, signal);
  draw();
  const plan = async () => {
    if (await report(() => say(input.value))) input.value = "";
  };
  return h(
    ".stack.narrow",
    h("h1", "Later"),
    form(
      ".row",
      plan,
      input,
      h("button.square.primary", { "aria-label": "Plan it" }, icon("plus")),
    ),
    error,
    reply,
    body,
  );
}
