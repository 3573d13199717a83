// A device's past: its plot, and its changes with their causes. Each is {element, refresh}.

import { api } from "../api.js";
import { chart } from "../chart.js";
import { errorLine, h, select, show } from "../dom.js";
import { rows } from "../rows.js";
import { fetchSeries, pathOf } from "../series.js";
import { t, termFor } from "../texts.js";
import { inHomeTime } from "../time.js";
import { nameOfValue, withUnit, wordFor } from "../words.js";

const PAGE = 20;
const MOMENT = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const PERCENTAGES = ["brightness", "speed", "position", "volume", "humidity", "target_humidity"];

export function plotCard(device) {
  const [place, keyPlace, error] = [h(""), h(""), errorLine()];
  const query = { period: "day" };
  let [cursor, asked] = [{}, 0];

  function change(to) {
    Object.assign(query, to);
    cursor = {};
    refresh();
  }

  const periods = ["day", "week", "month"].map((period) =>
    h(
      "button.chip",
      { onclick: () => change({ period }), value: period },
      termFor("period", period),
    ),
  );

  function draw(series) {
    const { key, keys, buckets, isOnlyADay } = series;
    const hadFocus = place.contains(document.activeElement);
    for (const button of periods) {
      button.setAttribute("aria-pressed", button.value === query.period);
      button.hidden = Boolean(isOnlyADay) && button.value !== "day";
    }
    if (keys.length > 1 && !keyPlace.firstChild) {
      const onchange = ({ target }) => change({ key: target.value });
      const options = keys.map((it) => [it, nameOfValue(it)]);
      show(keyPlace, select({ "aria-label": t("Value to plot"), onchange }, options, key));
    }
    const nothing = h("p.soft", t("Nothing was recorded in this time."));
    show(place, buckets.length ? chart(series, device, query.period, cursor) : nothing);
    if (hadFocus) place.querySelector(".area")?.focus({ preventScroll: true });
  }

  async function refresh() {
    asked += 1;
    const turn = asked;
    const isLoaded = await error.attempt(async () => {
      const series = await fetchSeries(device, query);
      if (turn !== asked) return;
      element.hidden = !series;
      if (series) draw(series);
    });
    if (!isLoaded) element.hidden = false;
  }

  const element = h(
    "section.card.stack",
    { hidden: true },
    h(".row.wrap.title", h("h2", t("History")), h(".row", periods)),
    h(".stack", keyPlace, place, error),
  );
  return { element, refresh };
}

function inWords(device, { key, value, color_name }) {
  const name = nameOfValue(key);
  if (value === null) return t("{name} unknown", { name });
  if (key === "state") return wordFor(device, String(value));
  if (key === "available") return termFor("state", value);
  if (key === "running") return value === "on" ? t("Running") : t("Not running");
  const unit = PERCENTAGES.includes(key) ? "%" : key === "kelvin" ? "K" : device.unit;
  const shown = key === "event" ? termFor("gesture", String(value), value) : (color_name ?? value);
  const detail = withUnit(shown, typeof value === "number" && unit);
  return t("{name}: {detail}", { name, detail });
}

export function changesCard(device) {
  const line = ({ at, before, cause, ...change }) =>
    h(
      "li",
      h(
        ".row",
        h("p.grow", inWords(device, change)),
        h("span.soft", inHomeTime(1000 * at, MOMENT)),
      ),
      h(
        "p.soft",
        before === null && cause.by === "unseen" ? t("First seen") : sentenceCase(cause.text),
      ),
    );
  const [list, error] = [rows(line, { page: Number.POSITIVE_INFINITY }), errorLine()];
  let [changes, next] = [[], null];

  async function load(query) {
    const page = await api(`${pathOf(device, "changes")}?${new URLSearchParams(query)}`);
    const isKnown = (one) => changes.some((it) => it.at === one.at && it.key === one.key);
    const fresh = page.changes.filter((it) => !isKnown(it));
    const joinsOn = !query.before && fresh.length < page.changes.length;
    if (query.before) changes = [...changes, ...fresh];
    else changes = joinsOn ? [...fresh, ...changes] : fresh;
    if (!joinsOn) next = page.next;
    list.update(changes);
    older.hidden = next === null;
    element.hidden = !changes.length;
  }

  const showOlder = () => error.attempt(() => load({ limit: PAGE, before: next }));
  const older = h("button", { onclick: showOlder }, t("Show older"));
  const element = h(
    "section.card.stack",
    { hidden: true },
    h("h2", t("Changes")),
    list.element,
    older,
    error,
  );
  // With no history kept there is nothing to show, and the next report tries again.
  return { element, refresh: () => load({ limit: PAGE }).catch(() => {}) };
}

function sentenceCase(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
