import { api } from "../api.js";
import { say } from "../commands.js";
import { errorLine, h, show } from "../dom.js";
import { entryBox, textInput } from "../forms.js";
import { rows } from "../rows.js";
import { myRoom, on, state } from "../state.js";
import { t } from "../texts.js";
import { runCountdowns } from "../time.js";
import { jobLine, lasting, loadEditor, routineLine, ruleLine, soonestFirst } from "./plan-lines.js";
import { runLine } from "./plan-runs.js";

const RUNS_AT_FIRST = 12;

/** Those that need attention must be on the first page. */
function brokenFirst(plans) {
  return [...plans.filter((it) => it.broken), ...plans.filter((it) => !it.broken)];
}

/** A sentence for each kind of plan. They name this home's devices, and so need no room. */
function examples() {
  const devices = [...state.devices.values()].filter((it) => !it.hidden && !it.minor);
  const light = devices.find((it) => it.kind === "light")?.name;
  const isContact = (it) => it.kind === "binary_sensor" && ["door", "window"].includes(it.class);
  const contact = devices.find(isContact)?.name;
  return {
    jobs: light
      ? t("Turn off {light} in twenty minutes", { light })
      : t("Set a timer for nine minutes"),
    routines: light && t("When I say good night, turn off {light}", { light }),
    rules: light && contact && t("When {contact} opens, turn on {light}", { contact, light }),
  };
}

function clockCard({ trusted, settable }) {
  const error = errorLine();
  const set = () => error.attempt(() => api("clock", { now: Date.now() / 1000 }));
  const about = trusted
    ? t("Hearth goes by the time that it was told.")
    : t("Hearth does not know the time of day, so whatever is set for one is held.");
  return (
    settable &&
    h(
      ".card.invite.row.wrap",
      h("p.grow", about),
      state.home.role === "owner" &&
        h("button.primary", { onclick: set }, t("Use this device's time")),
      error,
    )
  );
}

export function laterView(signal) {
  const [reply, clockPlace] = [h("p.message", { role: "status" }), h(".message")];
  const [zone, error] = [h("p.soft"), errorLine()];
  const input = textInput("", {
    class: "grow",
    "aria-label": t("Plan something"),
    placeholder: t("Set a timer for nine minutes"),
    maxlength: 1000,
  });
  const plan = async (text) => {
    reply.textContent = "";
    reply.textContent = (await say(text, myRoom.get())).speech;
  };
  const hint = (sentence) => {
    const fillIn = () => {
      input.value = sentence;
      input.focus();
    };
    const example = sentence && h("button.chip", { onclick: fillIn }, sentence);
    return h(".row.wrap", h("p.soft", t("None yet.")), example);
  };
  const offered = examples();
  const plans = {
    jobs: rows(jobLine, { empty: hint(offered.jobs) }),
    routines: rows(routineLine, { empty: hint(offered.routines) }),
    rules: rows(ruleLine, { empty: hint(offered.rules) }),
  };
  const runs = rows(runLine, {
    page: RUNS_AT_FIRST,
    empty: h("p.soft", t("Nothing has come due yet.")),
  });

  function draw() {
    if (!state.agenda) return;
    const { clock } = state.agenda;
    const ordered = { ...state.agenda, jobs: soonestFirst(state.agenda.jobs) };
    for (const [kind, list] of Object.entries(plans))
      list.update(brokenFirst(ordered[kind]).map(lasting));
    runs.update([...state.agenda.runs].reverse());
    show(clockPlace, clockCard(clock));
    show(zone, t("Times are the home's, in {zone}.", { zone: clock.zone }));
  }

  const newPlan = async () => (await loadEditor()).newPlan();
  const card = (title, list) => h("section.card.stack", h("h2", title), list.element);
  const element = h(
    ".stack.narrow",
    h(
      ".row.title",
      h("h1", t("Later")),
      h("button", { onclick: () => error.attempt(newPlan) }, t("New plan")),
    ),
    error,
    entryBox(input, t("Plan it"), plan),
    reply,
    clockPlace,
    card(t("Timers and schedules"), plans.jobs),
    card(t("Routines"), plans.routines),
    card(t("Rules"), plans.rules),
    card(t("Lately"), runs),
    zone,
  );
  runCountdowns(element, signal);
  on("agenda", draw, signal);
  draw();
  return element;
}
