import { api } from "./api.js";
import { errorLine, h, show } from "./dom.js";

const MOST_NAMED = 3;

function banner(alerts) {
  const [{ danger, acknowledged }] = alerts;
  const error = errorLine();
  const texts = [...new Set(alerts.map((it) => it.text))];
  const more = texts.length - MOST_NAMED;
  const acknowledge = async () => {
    for (const { id } of alerts) await api(`alerts/${encodeURIComponent(id)}/acknowledge`, {});
  };
  return h(
    danger ? ".card.alert.danger.row.wrap" : ".card.alert.row.wrap",
    h(
      "p.grow",
      h("strong", texts.slice(0, MOST_NAMED).join(" ")),
      more > 0 && ` And ${more} more.`,
    ),
    acknowledged
      ? h("span", "Acknowledged")
      : h(
          "button",
          { onclick: () => error.attempt(acknowledge) },
          danger ? "Acknowledge" : "Dismiss",
        ),
    error,
  );
}

/** Shows each danger until it is clear, and the other alerts together until they are dismissed. */
export function showAlerts(place, alerts) {
  const dangers = alerts.filter((it) => it.danger).map((it) => [it]);
  const others = alerts.filter((it) => !it.danger && !it.acknowledged);
  show(place, [...dangers, others].filter((group) => group.length).map(banner));
}
