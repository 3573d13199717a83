// How plans have run: the lines of runs, and the fold under a plan that shows its own.

import { api } from "../api.js";
import { errorLine, h, show } from "../dom.js";
import { on } from "../state.js";
import { capitalized, t, termFor } from "../texts.js";
import { inHomeTime } from "../time.js";

export function runLine({ title, at, ending, speech }) {
  const tone = { done: ".good", started: "", skipped: "" }[ending] ?? ".bad";
  const detail = [inHomeTime(1000 * at), speech].filter(Boolean).join(" · ");
  return h(
    "li.row",
    h(".grow", title && h("p", capitalized(title)), h("p.soft", detail)),
    h(`span.badge${tone}`, termFor("result", ending)),
  );
}

/** A plan's last runs, and what holds it back. They are fetched while the fold is open. */
export function runsFold(plan, ...controls) {
  const [content, error] = [h(".stack"), errorLine()];
  let following = null;

  async function load() {
    const { runs, hindrances } = await api(`plans/${encodeURIComponent(plan.id)}/runs`);
    const lines = runs.reverse().map((run) => runLine({ ...run, title: "" }));
    show(
      content,
      hindrances.map((it) => h("p", it)),
      lines.length ? h("ul.lines", lines) : h("p.soft", t("It has not come due or fired lately.")),
    );
  }

  function refresh() {
    if (fold.isConnected) error.attempt(load);
    else following.abort();
  }

  function ontoggle() {
    following?.abort();
    if (!fold.open) return;
    following = new AbortController();
    on("agenda", refresh, following.signal);
    refresh();
  }

  const summary = h(
    "summary",
    { "aria-label": t("Runs: {title}", { title: plan.title }) },
    t("Runs"),
  );
  const fold = h(
    "details.runs",
    { ontoggle },
    summary,
    h(".stack", content, error, h(".row", controls)),
  );
  return fold;
}
