import { api } from "../api.js";
import { errorLine, h } from "../dom.js";
import { rows } from "../rows.js";
import { on, state } from "../state.js";
import { language, t, termFor } from "../texts.js";
import { inHomeTime, WEEKDAY_AND_TIME } from "../time.js";
import { callInWords, deedOf } from "./call-words.js";
import { correctionsSection, meaningOf } from "./corrections.js";

const [PAGE, MOST_KEPT] = [50, 10_000];
const STAGES = {
  recognize: t("Recognising"),
  understand: t("Understanding"),
  execute: t("Devices"),
};
const ROUTES = {
  grammar: t("Read by pattern"),
  model: t("Read by the model"),
  dialogue: t("Answer to a question"),
  tool: t("Direct command"),
};
const ENTRANCES = new Map([
  ["http", t("Page or HTTP")],
  ["mqtt", "MQTT"],
  ["mcp", "MCP"],
]);
const FAILURES = ["failed", "timeout", "unavailable", "rejected"];

function badge(word) {
  const tone = FAILURES.includes(word)
    ? ".bad"
    : ["done", "confirmed"].includes(word)
      ? ".good"
      : "";
  return h(`span.badge${tone}`, termFor("result", word));
}

function deviceOf(call) {
  return state.devices.get(call.device)?.name ?? call.device;
}

/** The heading of a turn that has no sentence. */
function wordless({ route, calls: [call, ...others] }) {
  if (route !== "tool") return t("Words not kept");
  if (!call || others.length) return t("A control was used");
  const [name, detail] = [deviceOf(call), deedOf(call)];
  return name ? t("{name}: {detail}", { name, detail }) : detail;
}

function callLine(call, colors) {
  return h(
    "li.row",
    h("p.grow", deviceOf(call), " ", h("span.soft", callInWords(call, colors))),
    badge(call.outcome),
  );
}

function fold(title, lines) {
  const code = lines.map((it) => h("p", h("code", it)));
  return lines.length > 0 && h("details.soft", h("summary", title), code);
}

/** The trace is English, so a page in another language keeps all of it folded. */
function trace({ answer: { route, understood }, model_output, reasoning }) {
  const [shown, folded] = language === "en" ? [understood, []] : [[], understood];
  return [
    h(
      "p.row.wrap",
      h("span.badge", ROUTES[route]),
      shown.map((clause) => h("code", clause)),
    ),
    fold(t("The model's output"), model_output),
    fold(t("Why"), [...folded, ...reasoning]),
  ];
}

function timing(timings) {
  const stages = Object.keys(STAGES).filter((stage) => stage in timings);
  const ms = (value) => t("{ms} ms", { ms: value < 10 ? value.toFixed(1) : Math.round(value) });
  return [
    h(
      ".bar",
      { "aria-hidden": "true" },
      stages.map((stage) => h(`span.${stage}`, { style: { flex: `${100 * timings[stage]} 0 0` } })),
    ),
    h(
      "p.row.wrap.soft",
      stages.map((stage) =>
        h("span", h(`span.dot.${stage}`), `${STAGES[stage]} ${ms(timings[stage])}`),
      ),
    ),
  ];
}

function turnCard(turn, markWrong) {
  const { at, entrance, area, text, answer, corrected_to } = turn;
  const when = inHomeTime(at, { ...WEEKDAY_AND_TIME, second: "2-digit" });
  const calls = answer.calls.map((call) => callLine(call, turn.color_names));
  return h(
    "li.card.stack.turn",
    h(
      ".row.wrap",
      h(
        "p.grow.soft.stamp",
        [when, ENTRANCES.get(entrance) ?? termFor("entrance", entrance, entrance), area]
          .filter(Boolean)
          .join(" · "),
      ),
      badge(answer.status),
    ),
    h(
      ".row",
      h("p.heard.grow", text ? `“${text}”` : wordless(answer)),
      text &&
        answer.route !== "dialogue" &&
        h(
          "button.plain",
          { "aria-label": t("Wrong: {text}", { text }), onclick: () => markWrong(turn) },
          t("Wrong?"),
        ),
    ),
    corrected_to !== null && h("p", h("span.badge", t("Corrected")), " ", meaningOf(corrected_to)),
    h("p", answer.speech),
    trace(turn),
    calls.length > 0 && h("ul.stack.turn", calls),
    timing(answer.timings_ms),
  );
}

export function activityView(signal) {
  const [error, corrections] = [errorLine(), correctionsSection()];
  const list = rows((turn) => turnCard(turn, corrections.markWrong), {
    page: PAGE,
    list: h("ol.stack"),
    empty: h("p.soft", t("Nothing has been said lately.")),
  });
  let turns = [];

  function add(turn) {
    if (turn.number <= turns[0]?.number) return;
    turns = [turn, ...turns.slice(0, MOST_KEPT)];
    list.update(turns);
  }

  const load = () =>
    error.attempt(async () => {
      turns = (await api("activity")).turns.reverse();
      list.update(turns);
      await corrections.load();
    });

  on("turn", add, signal);
  on("turn", (turn) => (turn.mark || turn.meaning[0] === "undo") && corrections.load(), signal);
  on("link", () => state.live && load(), signal);
  load();
  return h(".stack.narrow", h("h1", t("Activity")), error, corrections.element, list.element);
}
