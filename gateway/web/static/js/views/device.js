// The view that a tile opens.

import { api } from "../api.js";
import { errorLine, h, show } from "../dom.js";
import { icon } from "../icons.js";
import { rows } from "../rows.js";
import { pathOf } from "../series.js";
import { on, state } from "../state.js";
import { t } from "../texts.js";
import { runCountdowns } from "../time.js";
import { changesCard, plotCard } from "./device-history.js";
import { grid, ranked } from "./home-rooms.js";
import { lasting, planLine } from "./plan-lines.js";

const [SETTLE_MS, REFRESH_MS] = [1500, 60_000];

/** The device's other entities, and the plans that use it. */
function relatives(device, signal) {
  const [others, error] = [grid(), errorLine()];
  const plans = rows(planLine, { empty: h("p.soft", t("No plan uses it.")) });
  const section = h(
    "section.room",
    { hidden: true },
    h("h2", t("Belongs with it")),
    others.element,
  );
  let found = null;

  function draw() {
    if (!found || signal.aborted) return;
    const devices = found.devices.map((id) => state.devices.get(id));
    const shown = devices.filter((it) => it && !it.hidden).sort(ranked);
    const { jobs = [], routines = [], rules = [] } = state.agenda ?? {};
    others.show(shown);
    others.refresh();
    section.hidden = !shown.length;
    plans.update(
      [...jobs, ...routines, ...rules].filter((it) => found.plans.includes(it.id)).map(lasting),
    );
  }

  function refresh() {
    draw();
    error.attempt(async () => {
      found = await api(pathOf(device, "relatives"));
      draw();
    });
  }

  for (const name of ["agenda", "home"]) on(name, refresh, signal);
  on("link", draw, signal);
  on("devices", (devices) => others.refresh(devices.map((it) => it.id)), signal);
  signal.addEventListener("abort", () => others.show([]));
  runCountdowns(plans.element, signal);
  refresh();
  return [section, h("section.card.stack", h("h2", t("Plans that use it")), plans.element, error)];
}

/** The plot and, for the owner, the changes. They follow its reports, a moment behind. */
function past(device, signal) {
  const cards = [plotCard(device), state.home.role === "owner" && changesCard(device)].filter(
    Boolean,
  );
  let [timer, isSoon] = [null, false];

  function refresh() {
    for (const card of cards) card.refresh();
    isSoon = false;
    timer = setTimeout(refresh, REFRESH_MS);
  }

  function hear(devices) {
    if (isSoon || !devices.some((it) => it.id === device.id)) return;
    clearTimeout(timer);
    isSoon = true;
    timer = setTimeout(refresh, SETTLE_MS);
  }

  on("devices", hear, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  refresh();
  return cards.map((card) => card.element);
}

export function deviceView(signal, id) {
  const [title, place, own, rest] = [h("h1"), h("p.soft"), grid({ opens: false }), h(".contents")];

  function draw() {
    const device = state.devices.get(id);
    show(title, device?.name ?? t("No such device"));
    show(place, device?.area);
    own.show(device ? [device] : []);
    own.refresh();
    rest.hidden = !device;
    if (device && !rest.firstChild) show(rest, past(device, signal), relatives(device, signal));
  }

  for (const name of ["home", "link"]) on(name, draw, signal);
  on("devices", (devices) => own.refresh(devices.map((it) => it.id)), signal);
  signal.addEventListener("abort", () => own.show([]));
  draw();
  const back = h(
    "a.button.square.plain",
    { href: "#/home", "aria-label": t("Back to Home") },
    icon("back"),
  );
  return h(".stack.narrow.device", h(".row", back, h(".grow", title, place)), own.element, rest);
}
