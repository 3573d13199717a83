import { api } from "../api.js";
import { callTool } from "../commands.js";
import { errorLine, h, show } from "../dom.js";
import { slider } from "../slider.js";
import { state } from "../state.js";
import { capitalized, counted } from "../words.js";

const [STATUS_MS, FINDINGS_MS] = [1000, 5000];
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

/** Only the state. The findings say what is wrong, and how to mend it. */
function verdict(isBad, bad, fine) {
  return isBad ? h("span.bad", bad) : h("span.good", fine);
}

/** The words between backticks are to be typed. */
function withCode(text) {
  return text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
}

function findingsCard({ findings }) {
  const line = ({ subject, fact, mend }) =>
    h(
      "li.finding",
      h("p", h("span.badge.bad", capitalized(subject)), " ", withCode(fact)),
      h("p.soft", withCode(mend)),
    );
  const faults = findings.filter((it) => it.mend);
  if (!faults.length) return card("All is well", [], h("p.soft", "Every check has passed."));
  return card("To mend", [], h("ul.lines", faults.map(line)));
}

function microphoneState(microphone, status) {
  if (status.models.speech?.problem) return h("span.bad", "Has no speech model");
  if (microphone.problem) return h("span.bad", "Gives no sound");
  const asleep = microphone.phase === "asleep";
  return verdict(status.muted, "Muted", asleep ? `Waits for “${status.wake_word}”` : "Listening");
}

function microphoneCard(microphone, status) {
  const loudness = Math.max(0, 1 + Math.log10(microphone.level || 1e-9) / 3);
  return card(capitalized(microphone.name), [
    ["State", microphoneState(microphone, status)],
    ["Room", microphone.area ?? "None"],
    ["Level", h("meter", { value: loudness, "aria-label": `Level of ${microphone.name}` })],
    ["Last heard", microphone.transcript || "Nothing yet"],
    ["Replies", verdict(microphone.speaker_problem, "Cannot be played", status.speech_engine)],
  ]);
}

function cards(status) {
  const devices = [...state.devices.values()];
  const latency = Object.entries(status.latency).map(([route, it]) => [
    ROUTES[route],
    `${it.median_ms.toFixed(1)} ms (${counted(it.turns, "turn")})`,
  ]);
  return [
    card("Broker", [
      ["Connection", verdict(status.broker.problem, "Not connected", "Connected")],
      ["Devices", String(devices.length)],
      ["Offline", String(devices.filter((it) => !it.available).length)],
    ]),
    card("Models", [
      ...Object.entries(status.models).map(([name, it]) => [
        MODELS[name],
        verdict(
          it.problem,
          it.installed ? "Not running" : "Not installed",
          `Ready, ${it.memory_mb} MB`,
        ),
      ]),
      ["Memory in all", `${status.memory_mb} MB`],
    ]),
    Object.keys(status.servers).length > 0 &&
      card(
        "MCP servers",
        Object.entries(status.servers).map(([name, it]) => [
          name,
          verdict(it.problem, "Not connected", "Connected"),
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
  ];
}

/** Fetches the path again and again, and draws its answer whenever that differs. */
function polled(path, everyMs, draw, signal) {
  const error = errorLine();
  let last = null;

  async function refresh() {
    if (signal.aborted) return;
    await error.attempt(async () => {
      const now = await api(path);
      if (last !== JSON.stringify(now) && !signal.aborted) draw(now);
      last = JSON.stringify(now);
    });
    setTimeout(refresh, everyMs);
  }

  refresh();
  return error;
}

export function healthView(signal) {
  const [findings, body, volumeError] = [h(".message"), h(".columns"), errorLine()];
  const volume = slider({
    label: "Volume of Hearth's voice",
    range: [0, 100, 5],
    unit: "%",
    onchange: (percent) =>
      volumeError.attempt(() => callTool("set_voice_volume", null, { percent })),
  });
  const drawStatus = (status) => {
    volume.set(status.volume);
    show(body, cards(status));
  };
  return h(
    ".stack",
    h("h1", "Health"),
    polled("findings", FINDINGS_MS, (now) => show(findings, findingsCard(now)), signal),
    findings,
    polled("status", STATUS_MS, drawStatus, signal),
    body,
    state.home.has_microphone &&
      h(".columns", card("Volume of Hearth's voice", [], volume.element, volumeError)),
  );
}
