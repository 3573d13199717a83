import { api } from "../api.js";
import { errorLine, h, show } from "../dom.js";
import { on, state } from "../state.js";
import { capitalized } from "../words.js";
import { correctionsSection } from "./corrections.js";

const KEPT = 200;
const STAGES = { recognize: "Recognising", understand: "Understanding", execute: "Devices" };
const ROUTES = { grammar: "Pattern", model: "Model", dialogue: "Answer", tool: "Control" };
const ENTRANCES = new Map([
  ["http", "HTTP"],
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

function callLine(call) {
  const details = [
    call.tool.replaceAll("_", " "),
    ...Object.values(call.arguments).filter((it) => typeof it !== "object"),
  ].join(" · ");
  return h(
    "li.row",
    h("p.grow", state.devices.get(call.device)?.name ?? call.device, " ", h("span.soft", details)),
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
  const when = new Date(at).toLocaleString(undefined, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
    second: "2-digit",
  });
  const wordless = answer.route === "tool" ? "A control was used" : "Words not kept";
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
      h("p.heard.grow", text ? `“${text}”` : wordless),
      text &&
        answer.route !== "dialogue" &&
        h(
          "button.plain",
          { "aria-label": `Wrong: ${text}`, onclick: () => markWrong(turn) },
          "Wrong?",
        ),
    ),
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
  const [list, error] = [h("ol.stack"), errorLine()];
  const empty = h("p.soft", { hidden: true }, "Nothing has been said lately.");
  const corrections = correctionsSection();
  let newest = 0;

  function add(turn) {
    if (turn.number <= newest) return;
    newest = turn.number;
    empty.hidden = true;
    list.prepend(turnCard(turn, corrections.markWrong));
    list.children[KEPT]?.remove();
  }

  const load = () =>
    error.attempt(async () => {
      const { turns } = await api("activity");
      newest = 0;
      empty.hidden = false;
      show(list);
      turns.slice(-KEPT).forEach(add);
      await corrections.load();
    });

  on("turn", add, signal);
  on("turn", (turn) => (turn.mark || turn.meaning[0] === "undo") && corrections.load(), signal);
  on("link", () => state.live && load(), signal);
  load();
  return h(".stack.narrow", h("h1", "Activity"), error, corrections.element, empty, list);
}
