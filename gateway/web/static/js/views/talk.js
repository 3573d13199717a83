import { api, randomId } from "../api.js";
import { field, form, h, select, show } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { obstacle, record } from "../recorder.js";
import { roomChoices, state } from "../state.js";

const ROOM_KEY = "hearth.room";
const [KEPT, HOLD_MS, SLOW_MS] = [100, 500, 1200];
const EXAMPLES = [
  [
    (it) => it.kind === "light",
    (it) => `Turn ${it.state.state === "on" ? "off" : "on"} ${it.name}`,
  ],
  [(it) => it.can?.color, (it) => `Make ${it.name} blue`],
  [(it) => it.kind === "cover" && it.can?.ranges.position, (it) => `Open ${it.name} halfway`],
  [(it) => it.can?.ranges.target, (it) => `Turn ${it.name} up a bit`],
  [(it) => it.kind === "lock", (it) => `Is ${it.name} locked?`],
  [(it) => it.kind === "sensor", (it) => `What does ${it.name} say?`],
  [(it) => it.kind === "light", () => "Which lights are on?"],
];

// The conversation outlives the view, so that a look at another one does not lose it.
const conversation_id = randomId();
const log = h(".conversation", { role: "log", "aria-label": "Conversation" });

function add(text, classes = "") {
  const bubble = h(`p.bubble${classes}`, text);
  log.append(bubble);
  while (log.children.length > KEPT) log.firstChild.remove();
  return bubble;
}

function examples() {
  const devices = [...state.devices.values()].filter(
    (it) => it.available && !it.hidden && !it.minor,
  );
  const sentences = EXAMPLES.flatMap(([fits, sentence]) =>
    devices.filter(fits).slice(0, 1).map(sentence),
  );
  return [...sentences, "What can you do?"];
}

function whyNot(home) {
  const secure = `https://${location.hostname}:${home.tls_port}/`;
  return {
    no_model: [
      "To speak here, Hearth needs its speech model: run ",
      h("code", "hearth models pull"),
      ".",
    ],
    no_support: "This browser cannot record sound.",
    no_https: [
      "Browsers allow the microphone only over HTTPS. ",
      home.tls_port
        ? h("a", { href: secure }, "Open the secure page and sign in there.")
        : ["Set ", h("code", "http.tls: true"), " in Hearth's configuration to get it."],
    ],
  }[obstacle(home)];
}

export function talkView(signal) {
  const room = select(
    { onchange: () => localStorage.setItem(ROOM_KEY, room.value) },
    roomChoices("No room"),
    localStorage.getItem(ROOM_KEY),
  );
  const input = h("input.grow", {
    "aria-label": "Say something",
    placeholder: "Say something",
    maxlength: 1000,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const chips = h(".row.wrap");
  const offer = (texts) =>
    show(
      chips,
      texts.map((text) => h("button.chip", { type: "button", onclick: () => say(text) }, text)),
    );

  async function converse(mine, request) {
    const reply = add("…", ".soft");
    const slow = setTimeout(() => show(reply, "Thinking…"), SLOW_MS);
    try {
      const answer = await request();
      if ("transcript" in answer) mine.textContent = answer.transcript || "…";
      reply.className = `bubble ${answer.status === "failed" ? "bad" : ""}`;
      reply.textContent = answer.speech;
      input.type = answer.wants_pin ? "password" : "text";
      const asking = {
        needs_confirmation: answer.wants_pin ? ["Cancel"] : ["Yes", "No"],
        needs_clarification: ["Never mind"],
      };
      offer(asking[answer.status] ?? examples());
    } catch (error) {
      reply.className = "bubble bad";
      reply.textContent = error.message;
    }
    clearTimeout(slow);
    composer.scrollIntoView({ block: "nearest" });
  }

  function say(text, secret = false) {
    if (!text.trim()) return;
    if (chips.contains(document.activeElement)) input.focus({ preventScroll: true });
    input.value = "";
    converse(add(secret ? "••••" : text, ".mine"), () =>
      api("ask", { text, area: room.value || null, conversation_id }),
    );
  }

  function play(sound) {
    const query = new URLSearchParams({ area: room.value, conversation_id });
    converse(add("…", ".mine"), () => api(`listen?${query}`, sound));
  }

  const push = pushToTalk(play, signal);
  const composer = form(
    ".row",
    () => say(input.value, input.type === "password"),
    input,
    h("button.square.primary", { "aria-label": "Send" }, icon("send")),
    push,
  );
  const note = whyNot(state.home);
  push.disabled = Boolean(note);
  offer(examples());
  return h(
    ".stack.narrow",
    h(".row.title", h("h1", "Talk"), field("I am in", room)),
    log,
    chips,
    composer,
    h("p.soft", note ?? "Hold the microphone while you speak, or tap it before and after."),
  );
}

function pushToTalk(play, signal) {
  let [recording, pressedAt] = [null, 0];
  const button = iconButton(
    "microphone",
    "Push to talk",
    (event) => event.detail === 0 && flip(),
    ".push",
  );
  button.setAttribute("aria-pressed", false);

  async function flip() {
    if (recording) return recording.abort();
    recording = new AbortController();
    try {
      const sound = await record(AbortSignal.any([recording.signal, signal]), () =>
        button.setAttribute("aria-pressed", true),
      );
      if (sound && !signal.aborted) play(sound);
    } catch (error) {
      const reasons = {
        NotAllowedError: "The browser was not allowed to use the microphone.",
        NotFoundError: "This device has no microphone.",
      };
      add(reasons[error.name] ?? "Nothing was recorded. Try again.", ".bad");
    }
    recording = null;
    button.setAttribute("aria-pressed", false);
  }

  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("pointerdown", (event) => {
    if (button.disabled) return;
    button.setPointerCapture(event.pointerId);
    pressedAt = Date.now();
    flip();
  });
  button.addEventListener(
    "pointerup",
    () => Date.now() - pressedAt > HOLD_MS && recording?.abort(),
  );
  return button;
}
