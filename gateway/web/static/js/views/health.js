import { api } from "../api.js";
import { callTool } from "../commands.js";
import { errorLine, field, h, show } from "../dom.js";
import { state } from "../state.js";
import { capitalized, counted } from "../words.js";

const REFRESH_MS = 1000;
const MODELS = { chat: "Chat", language: "Language", speech: "Speech", voice: "Voice" };
const ROUTES = { grammar: "By pattern", model: "By the model", dialogue: "Answers" };

function card(title, facts, ...more) {
  return h(
    "section.card.stack",
    h("h2", title),
    facts.length > 0 &&
      h(
        "dl.facts",
        facts.map(([name, value]) => [h("dt", name), h("dd", value)]),
      ),
    more,
  );
}

function verdict(problem, fine) {
  return problem ? h("span.bad", capitalized(problem)) : h("span.good", fine);
}

function microphoneCard(microphone, status) {
  const loudness = Math.max(0, 1 + Math.log10(microphone.level || 1e-9) / 3);
  return card(capitalized(microphone.name), [
    [
      "State",
      verdict(
        microphone.problem ?? (status.muted && "muted"),
        microphone.phase === "asleep" ? `Waits for “${status.wake_word}”` : "Listening",
      ),
    ],
    ["Room", microphone.area ?? "None"],
    ["Level", h("meter", { value: loudness, "aria-label": `Level of ${microphone.name}` })],
    ["Last heard", microphone.transcript || "Nothing yet"],
    ["Replies", verdict(microphone.speaker_problem, status.speech_engine)],
  ]);
}

function cards(status) {
  const devices = [...state.devices.values()];
  const latency = Object.entries(status.latency).map(([route, it]) => [
    ROUTES[route],
    `${it.median_ms.toFixed(1)} ms (${counted(it.turns, "turn")})`,
  ]);
  const [unheard, low] = [status.unheard, status.low_batteries].map((ids) =>
    ids.map((id) => state.devices.get(id)?.name ?? id),
  );
  return [
    status.notices.map((notice) => card("Notice", [], h("p.bad", notice))),
    card("Broker", [
      ["Connection", verdict(status.broker.problem, "Connected")],
      ["Devices", String(devices.length)],
      ["Offline", String(devices.filter((it) => !it.available).length)],
    ]),
    card("Models", [
      ...Object.entries(status.models).map(([name, it]) => [
        MODELS[name],
        verdict(it.problem, `Ready, ${it.memory_mb} MB`),
      ]),
      ["Memory in all", `${status.memory_mb} MB`],
    ]),
    Object.keys(status.servers).length > 0 &&
      card(
        "MCP servers",
        Object.entries(status.servers).map(([name, it]) => [
          name,
          verdict(it.problem, "Connected"),
        ]),
      ),
    card(
      "Time to understand",
      latency,
      h("p.soft", latency.length ? "Medians of the latest turns." : "Nothing has been said yet."),
    ),
    status.microphones.map((microphone) => microphoneCard(microphone, status)),
    !status.microphones.length &&
      card(
        "Microphone",
        [],
        h("p.soft", "None is set up. ", h("code", "hearth mic"), " helps you choose one."),
      ),
    low.length > 0 && card("Low batteries", [], h("p", low.join(", "))),
    unheard.length > 0 &&
      card(
        "Names that cannot be heard",
        [],
        h("p", unheard.join(", ")),
        h("p.soft", "Give each an alias in everyday words, under Set-up."),
      ),
  ];
}

export function healthView(signal) {
  const [body, error, volumeError] = [h(".columns"), errorLine(), errorLine()];
  const volume = h("input", {
    type: "range",
    min: 0,
    max: 100,
    step: 5,
    onchange: () =>
      volumeError.attempt(() =>
        callTool("set_voice_volume", null, { percent: Number(volume.value) }),
      ),
  });
  let last = null;

  async function refresh() {
    if (signal.aborted) return;
    await error.attempt(async () => {
      const status = await api("status");
      if (document.activeElement !== volume) volume.value = status.volume;
      if (last !== JSON.stringify(status)) show(body, cards(status));
      last = JSON.stringify(status);
    });
    setTimeout(refresh, REFRESH_MS);
  }

  refresh();
  return h(
    ".stack",
    h("h1", "Health"),
    error,
    body,
    state.home.has_microphone &&
      h(".columns", h(".card", field("Volume of Hearth's voice", volume), volumeError)),
  );
}
