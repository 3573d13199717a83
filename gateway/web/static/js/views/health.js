import { api } from "../api.js";
import { callTool } from "../commands.js";
import { errorLine, h, show, withCode } from "../dom.js";
import { slider } from "../slider.js";
import { state } from "../state.js";
import { capitalized, t, termFor } from "../texts.js";

const [STATUS_MS, FINDINGS_MS] = [1000, 5000];
const MODELS = { chat: t("Chat"), language: t("Language"), speech: t("Speech"), voice: t("Voice") };
const ROUTES = { grammar: t("By pattern"), model: t("By the model"), dialogue: t("Answers") };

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

function findingsCard({ findings }) {
  const line = ({ subject, fact, mend }) =>
    h(
      "li.finding",
      h("p", h("span.badge.bad", termFor("subject", subject)), " ", withCode(fact)),
      h("p.soft", withCode(mend)),
    );
  const faults = findings.filter((it) => it.mend);
  if (!faults.length) return card(t("All is well"), [], h("p.soft", t("Every check has passed.")));
  return card(t("To mend"), [], h("ul.lines", faults.map(line)));
}

function microphoneState(microphone, status) {
  if (status.models.speech?.problem) return h("span.bad", t("Has no speech model"));
  if (microphone.problem) return h("span.bad", t("Gives no sound"));
  const asleep = microphone.phase === "asleep";
  return verdict(
    status.muted,
    t("Muted"),
    asleep ? t("Waits for “{word}”", { word: status.wake_word }) : t("Listening"),
  );
}

function microphoneCard(microphone, status) {
  const loudness = Math.max(0, 1 + Math.log10(microphone.level || 1e-9) / 3);
  const name = termFor("entrance", microphone.name, microphone.name);
  return card(capitalized(name), [
    [t("State"), microphoneState(microphone, status)],
    [t("Room"), microphone.area ?? t("None")],
    [
      t("Level#of sound"),
      h("meter", { value: loudness, "aria-label": t("Level of {name}", { name }) }),
    ],
    [t("Last heard"), microphone.transcript || t("Nothing yet")],
    [
      t("Replies"),
      verdict(microphone.speaker_problem, t("Cannot be played"), status.speech_engine),
    ],
  ]);
}

function cards(status) {
  const devices = [...state.devices.values()];
  const latency = Object.entries(status.latency).map(([route, it]) => [
    ROUTES[route],
    t("{ms} ms ({count} turns)", { ms: it.median_ms.toFixed(1), count: it.turns }),
  ]);
  return [
    card(t("Broker"), [
      [t("Connection"), verdict(status.broker.problem, t("Not connected"), t("Connected"))],
      [t("Devices"), String(devices.length)],
      [t("Offline"), String(devices.filter((it) => !it.available).length)],
    ]),
    card(t("Models"), [
      ...Object.entries(status.models).map(([name, it]) => [
        MODELS[name],
        verdict(
          it.problem,
          it.installed ? t("Not running") : t("Not installed"),
          t("Ready, {size} MB", { size: it.memory_mb }),
        ),
      ]),
      [t("Memory in all"), `${status.memory_mb} MB`],
    ]),
    Object.keys(status.servers).length > 0 &&
      card(
        t("MCP servers"),
        Object.entries(status.servers).map(([name, it]) => [
          name,
          verdict(it.problem, t("Not connected"), t("Connected")),
        ]),
      ),
    card(
      t("Time to understand"),
      latency,
      h(
        "p.soft",
        latency.length ? t("Medians of the latest turns.") : t("Nothing has been said yet."),
      ),
    ),
    status.microphones.map((microphone) => microphoneCard(microphone, status)),
    !status.microphones.length &&
      card(
        t("Microphone"),
        [],
        h("p.soft", withCode(t("None is set up. `hearth mic` helps you choose one."))),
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
    label: t("Volume of Hearth's voice"),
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
    h("h1", t("Health")),
    polled("findings", FINDINGS_MS, (now) => show(findings, findingsCard(now)), signal),
    findings,
    polled("status", STATUS_MS, drawStatus, signal),
    body,
    state.home.has_microphone &&
      h(".columns", card(t("Volume of Hearth's voice"), [], volume.element, volumeError)),
  );
}
