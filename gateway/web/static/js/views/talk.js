import { api, randomId } from "../api.js";
import { expiryOf } from "../commands.js";
import { EXPIRED } from "../dialog.js";
import { field, form, h, select, show, withCode } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { obstacle, record } from "../recorder.js";
import { myRoom, roomChoices, state } from "../state.js";
import { t } from "../texts.js";

const LIKE_A_PIN = /^(\d[\s-]*){4,}$/;
const [KEPT, HOLD_MS, SLOW_MS] = [100, 500, 1200];
const EXAMPLES = [
  [
    (it) => it.kind === "light",
    ({ name, state }) =>
      state.state === "on" ? t("Turn off {name}", { name }) : t("Turn on {name}", { name }),
  ],
  [(it) => it.can?.color, ({ name }) => t("Make {name} blue", { name })],
  [
    (it) => it.kind === "cover" && it.can?.ranges.position,
    ({ name }) => t("Open {name} halfway", { name }),
  ],
  [(it) => it.can?.ranges.target, ({ name }) => t("Turn {name} up a bit", { name })],
  [(it) => it.kind === "lock", ({ name }) => t("Is {name} locked?", { name })],
  [(it) => it.kind === "sensor", ({ name }) => t("What does {name} say?", { name })],
  [(it) => it.kind === "light", () => t("Which lights are on?")],
];

// The conversation outlives the view, with its question and with what is typed.
const conversation_id = randomId();
const log = h(".conversation", { role: "log", "aria-label": t("Conversation") });
const chips = h(".row.wrap");
const input = h("input.grow", {
  "aria-label": t("Say something"),
  placeholder: t("Say something"),
  maxlength: 1000,
  autocomplete: "off",
  enterkeyhint: "send",
});
let [answers, expiry] = [null, null];

function add(text, classes = "") {
  const bubble = h(`p.bubble${classes}`, text);
  log.append(bubble);
  while (log.children.length > KEPT) log.firstChild.remove();
  return bubble;
}

/** Once there is a conversation, they would push it off a phone's screen. */
function examples() {
  const devices = [...state.devices.values()].filter(
    (it) => it.available && !it.hidden && !it.minor,
  );
  const sentences = EXAMPLES.flatMap(([fits, sentence]) =>
    devices.filter(fits).slice(0, 1).map(sentence),
  );
  return [...(log.children.length ? [] : sentences), t("What can you do?")];
}

function whyNot(home) {
  const secure = `https://${location.hostname}:${home.tls_port}/`;
  return {
    no_model: withCode(
      t("To speak here, Hearth needs its speech model: run `hearth models pull`."),
    ),
    no_support: t("This browser cannot record sound."),
    no_https: [
      t("Browsers allow the microphone only over HTTPS."),
      " ",
      home.tls_port
        ? h("a", { href: secure }, t("Open the secure page and sign in there."))
        : withCode(t("Set `http.tls: true` in Hearth's configuration to get it.")),
    ],
  }[obstacle(home)];
}

function offer() {
  const chip = (text) => h("button.chip", { type: "button", onclick: () => say(text) }, text);
  show(chips, (answers ?? examples()).map(chip));
}

function showTheEnd() {
  if (input.isConnected) scrollTo(0, document.documentElement.scrollHeight);
}

/** The box stays masked, since the PIN may still be typed into it. */
function expire() {
  answers = null;
  add(EXPIRED, ".soft");
  offer();
}

function takeQuestion(answer, sentAt) {
  const isUnmasked = input.type === "password" && !answer.wants_pin;
  if (isUnmasked && /\d/.test(input.value)) input.value = "";
  input.type = answer.wants_pin ? "password" : "text";
  answers = {
    needs_confirmation: answer.wants_pin ? [t("Cancel")] : [t("Yes"), t("No")],
    needs_clarification: [t("Never mind")],
  }[answer.status];
  clearTimeout(expiry);
  if (answers) expiry = setTimeout(expire, expiryOf(answer, sentAt) - Date.now());
}

/** Gives whether Hearth answered. */
async function converse(mine, request) {
  const [reply, sentAt] = [add("…", ".soft"), Date.now()];
  const slow = setTimeout(() => show(reply, t("Thinking…")), SLOW_MS);
  for (const chip of chips.children) chip.disabled = true;
  showTheEnd();
  const answer = await request().catch((error) => ({ error }));
  clearTimeout(slow);
  if ("transcript" in answer) mine.textContent = answer.transcript || "…";
  reply.className = answer.error || answer.status === "failed" ? "bubble bad" : "bubble";
  reply.textContent = answer.error?.message ?? answer.speech;
  if (!answer.error) takeQuestion(answer, sentAt);
  if (state.home) offer();
  showTheEnd();
  return !answer.error;
}

function say(text, isSecret = false) {
  if (chips.contains(document.activeElement)) input.focus({ preventScroll: true });
  return converse(add(isSecret ? "••••" : text, ".mine"), () =>
    api("ask", { text, area: myRoom.get(), conversation_id }),
  );
}

async function sayWhatIsTyped() {
  const text = input.value.trim();
  const isSecret = input.type === "password" || LIKE_A_PIN.test(text.normalize("NFKC"));
  input.value = "";
  const isLost = text && !(await say(text, isSecret));
  if (isLost && !isSecret && !input.value) input.value = text;
}

function play(sound) {
  const query = new URLSearchParams({ area: myRoom.get() ?? "", conversation_id });
  converse(add("…", ".mine"), () => api(`listen?${query}`, sound));
}

export function talkView(signal) {
  const room = select(
    { onchange: () => myRoom.set(room.value) },
    roomChoices(t("No room")),
    myRoom.get(),
  );
  const push = pushToTalk(play, signal);
  const composer = form(
    ".row",
    // Not awaited: "stop" must not wait for the sentence before it.
    () => void sayWhatIsTyped(),
    input,
    h("button.square.primary", { "aria-label": t("Send") }, icon("send")),
    push,
  );
  const note = whyNot(state.home);
  push.disabled = Boolean(note);
  offer();
  if (log.children.length) requestAnimationFrame(showTheEnd);
  return h(
    ".stack.narrow",
    h(".row.title", h("h1", t("Talk")), field(t("I am in"), room)),
    log,
    chips,
    composer,
    h("p.soft", note ?? t("Hold the microphone while you speak, or tap it before and after.")),
  );
}

function pushToTalk(play, signal) {
  let [recording, pressedAt] = [null, 0];
  const button = iconButton(
    "microphone",
    t("Push to talk"),
    (event) => event.detail === 0 && void flip(),
    ".push",
  );
  button.setAttribute("aria-pressed", false);

  async function flip() {
    if (recording) return recording.abort();
    recording = new AbortController();
    try {
      const sound = await record(recording.signal, () => button.setAttribute("aria-pressed", true));
      if (sound && !signal.aborted) play(sound);
    } catch (error) {
      const reasons = {
        NotAllowedError: t("The browser was not allowed to use the microphone."),
        NotFoundError: t("This device has no microphone."),
      };
      add(reasons[error.name] ?? t("Nothing was recorded. Try again."), ".bad");
    }
    recording = null;
    button.setAttribute("aria-pressed", false);
  }

  signal.addEventListener("abort", () => recording?.abort());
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
