// The banners above every view. A danger has one, whether an alert or only its device tells of it.

import { api } from "./api.js";
import { errorLine, h, show } from "./dom.js";
import { icon } from "./icons.js";
import { state } from "./state.js";
import { t } from "./texts.js";
import { addressOf } from "./tile.js";
import { isInDanger, statusOf } from "./words.js";

const MOST_NAMED = 3;
let drawn = null;

function banner(alerts) {
  const [{ id, device, danger, acknowledged }] = alerts;
  const error = errorLine();
  const texts = [...new Set(alerts.map((it) => it.text))];
  const [named, more] = [texts.slice(0, MOST_NAMED).join(" "), texts.length - MOST_NAMED];
  const acknowledge = async () => {
    for (const it of alerts) await api(`alerts/${encodeURIComponent(it.id)}/acknowledge`, {});
  };
  const button = h(
    "button",
    { onclick: () => error.attempt(acknowledge) },
    danger ? t("Acknowledge") : t("Dismiss"),
  );
  return h(
    danger ? ".card.alert.danger.row.wrap" : ".card.alert.row.wrap",
    danger && icon("danger"),
    h(
      "p.grow",
      h("strong", danger ? h("a", { href: addressOf(device) }, named) : named),
      more > 0 && [" ", t("And {count} more.", { count: more })],
    ),
    id && (acknowledged ? h("span", t("Acknowledged")) : button),
    error,
  );
}

/** A siren that sounds, for one, raises no alert. */
function dangersWithNoAlert(alerted) {
  return [...state.devices.values()]
    .filter((it) => isInDanger(it) && !it.hidden && !alerted.some(({ device }) => device === it.id))
    .map((it) => ({
      device: it.id,
      danger: true,
      text: t("{name}: {detail}", { name: it.name, detail: statusOf(it) }),
    }));
}

/** Shows each danger until it is clear, and the other alerts together until they are dismissed. */
export function showAlerts(place) {
  const alerted = state.alerts.filter((it) => it.danger);
  const dangers = [...alerted, ...dangersWithNoAlert(alerted)];
  const others = state.alerts.filter((it) => !it.danger && !it.acknowledged);
  const groups = [...dangers.map((it) => [it]), others].filter((group) => group.length);
  // A screen reader reads it out whenever it is drawn.
  if (drawn === JSON.stringify(groups)) return;
  drawn = JSON.stringify(groups);
  place.classList.toggle(
    "sounding",
    alerted.some((it) => !it.acknowledged),
  );
  show(place, groups.map(banner));
}
