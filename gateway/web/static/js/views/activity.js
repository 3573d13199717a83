import { api } from "../api.js";
import { errorLine, h } from "../dom.js";
import { rows } from "../rows.js";
import { on, state } from "../state.js";
import { inHomeTime, WEEKDAY_AND_TIME } from "../time.js";
import { capitalized } from "../words.js";
import { correctionsSection, meaningOf } from "./corrections.js";

const [PAGE, MOST_KEPT] = [50, 10_000];
const CORRECTED = "corrected to: ";
const STAGES = { recognize: "Recognising", understand: "Understanding", execute: "Devices" };
const ROUTES = { grammar: "Pattern", model: "Model", dialogue: "Answer", tool: "Control" };
const ENTRANCES = new Map([
  ["http", "Page or HTTP"],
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
  return h(`span.badge${tone}`, capitalized(word));
}

function deviceOf(call) {
  return state.devices.get(call.device)?.name ?? call.device;
}

/** The heading of a turn that has no sentence. */
function wordless({ route, calls: [call, ...others] }) {
  if (route !== "tool") return "Words not kept";
  if (!call || others.length) return "A control was used";
  return [deviceOf(call), capitalized(call.tool)].filter(Boolean).join(": ");
}

function callLine(call) {
  const details = [
    call.tool.replaceAll("_", " "),
    ...Object.entries(call.arguments)
      .filter(([key, value]) => key !== "id" && typeof value !== "object")
      .map(([, value]) => value),
  ].join(" · ");
  return h(
    "li.row",
    h("p.grow", deviceOf(call), " ", h("span.soft", details)),
    badge(call.outcome),
  );
}

function timing(timings) {
  const stages = Object.keys(STAGES).filter((stage) => stage in timings);
  const ms = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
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
  const { at, entrance, area, text, answer } = turn;
  const when = inHomeTime(at, { ...WEEKDAY_AND_TIME, second: "2-digit" });
  const meant = turn.reasoning.find((it) => it.startsWith(CORRECTED))?.slice(CORRECTED.length);
  return h(
    "li.card.stack.turn",
    h(
      ".row.wrap",
      h(
        "p.grow.soft.stamp",
        [when, ENTRANCES.get(entrance) ?? entrance, area].filter(Boolean).join(" · "),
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
          { "aria-label": `Wrong: ${text}`, onclick: () => markWrong(turn) },
          "Wrong?",
        ),
    ),
    meant !== undefined && h("p", h("span.badge", "Corrected"), " ", meaningOf(meant)),
    h("p", answer.speech),
    h(
      "p.row.wrap",
      h("span.badge", ROUTES[answer.route]),
      answer.understood.map((clause) => h("code", clause)),
    ),
    turn.model_output.length > 0 &&
      h(
        "details.soft",
        h("summary", "The model's output"),
        turn.model_output.map((it) => h("p", h("code", it))),
      ),
    turn.reasoning.length > 0 &&
      h(
        "details.soft",
        h("summary", "Why"),
        turn.reasoning.map((it) => h("p", h("code", it))),
      ),
    answer.calls.length > 0 && h("ul.stack.turn", answer.calls.map(callLine)),
    timing(answer.timings_ms),
  );
}

export function activityView(signal) {
  const [error, corrections] = [errorLine(), correctionsSection()];
  const list = rows((turn) => turnCard(turn, corrections.markWrong), {
    page: PAGE,
    list: h("ol.stack"),
    empty: h("p.soft", "Nothing has been said lately."),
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
  return h(".stack.narrow", h("h1", "Activity"), error, corrections.element, list.element);
}
